//! Home's first place: a welcome, and after that what there is to do today.

use std::sync::Arc;

use super::entry::{Entry, daily, entry, hand_in, language, next_lesson, train};
use crate::app::context::Context;
use crate::app::route::{Route, Series};
use crate::app::screens::files::backup_is_due;
use crate::app::view::say;
use crate::text::practice;
use crate::trainer::homework;
use crate::trainer::library::Set;
use crate::trainer::settings::Experience;
use crate::trainer::today::Quota;

/// So that Today does not scroll. The rest waits its turn, and is under Puzzles.
const MOST_HOMEWORK: usize = 3;

pub(super) fn is_first_run(context: &Context) -> bool {
    context.settings.experience.is_none() && context.journal().entries().is_empty()
}

fn welcome(context: &Context) -> Vec<Entry> {
    let wording = context.wording();
    // The course is read only once this is chosen.
    let mut new = entry!(wording, "home-new", "home-new-about", Route::Course);
    let mut player = entry!(
        wording,
        "home-knows-rules",
        "home-knows-rules-about",
        daily(context).route
    );
    (new.experience, player.experience) = (Some(Experience::New), Some(Experience::KnowsRules));
    new.row.header = Some(say!(wording, "home-welcome"));
    let first = [new, player].into_iter().chain(homework(context));
    first.chain([language(context)]).collect()
}

/// What is left of it, and then the handing in.
fn homework(context: &Context) -> Vec<Entry> {
    let (wording, summary) = (context.wording(), context.summary());
    let Some(library) = context.library_if_read() else {
        return Vec::new();
    };
    let entry = |set: &Arc<Set>| {
        let name = say!(wording, "homework-entry", title = set.title());
        let route = Route::of_set(Arc::clone(set), summary);
        Entry::new(name, say!(wording, "homework-about"), route).detail(format!(
            "{} / {}",
            set.solved(summary),
            set.puzzles.len()
        ))
    };
    let is_to_send =
        context.folder.profile().name().is_none() && homework::awaits_handing_in(library, summary);
    let open = homework::open(library, summary).take(MOST_HOMEWORK);
    (open.map(entry))
        .chain(is_to_send.then(|| hand_in(context)))
        .collect()
}

/// What is still to do comes first. A row that is done still leads to more of the same.
pub(super) fn entries(context: &Context) -> Vec<Entry> {
    if is_first_run(context) {
        return welcome(context);
    }
    let (wording, today) = (context.wording(), context.plan_for_today());
    let ticked = |is_done: bool| {
        move |mut entry: Entry| {
            entry.row.done = is_done;
            entry
        }
    };
    let mut lesson = next_lesson(context);
    // A tick beside the next lesson's title would say that this one is done.
    if let Some(Entry { row, .. }) = lesson.as_mut().filter(|_| today.lessons.left() == 0) {
        row.about = say!(wording, "lesson-next-lesson", title = row.detail);
        (row.label, row.done) = (say!(wording, "home-lessons"), true);
        row.detail = format!("{0} / {0}", today.lessons.wanted);
    }
    let reviews = (today.to_review.len() > 0).then(|| {
        let route = Route::Puzzle(Series::Reviews(today.to_review.clone()));
        entry!(wording, "home-reviews", "home-reviews-about", route)
            .detail(practice::due(wording, &today.to_review))
    });
    let Quota { done, wanted } = today.new_puzzles;
    let training =
        (wanted > 0).then(|| train(context).detail(format!("{} / {wanted}", done.min(wanted))));
    let mut plan = Vec::from_iter((today.daily.wanted > 0).then(|| daily(context)));
    plan.extend(reviews.map(ticked(today.reviews_are_done())));
    plan.extend(training.map(ticked(done >= wanted)));
    let knows_the_rules = context.settings.experience == Some(Experience::KnowsRules);
    let place = if knows_the_rules { plan.len() } else { 0 };
    plan.splice(place..place, lesson);
    plan.sort_by_key(|entry| entry.row.done);
    plan[0].row.header = Some(say!(
        wording,
        "home-minutes-left",
        minutes = today.minutes_left
    ));

    let mut others = Vec::from_iter((today.daily.wanted == 0).then(|| daily(context)));
    others.extend(backup_is_due(context).then(|| {
        entry!(
            wording,
            "files-back-up",
            "files-back-up-about",
            Route::Files
        )
    }));
    if let Some(first) = others.first_mut() {
        first.row.header = Some(say!(wording, "home-for-later"));
    }
    homework(context)
        .into_iter()
        .chain(plan)
        .chain(others)
        .collect()
}
