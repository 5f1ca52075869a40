//! A row of home, and those that more than one place has.

use std::rc::Rc;

use crate::app::context::Context;
use crate::app::route::{Route, Series};
use crate::app::view::{Row, say};
use crate::content::pack::PuzzleKind;
use crate::trainer::settings::Experience;

pub(super) struct Entry {
    pub row: Row,
    pub route: Route,
    /// Choosing it answers the first run's question.
    pub experience: Option<Experience>,
}

/// From the ids of its name and of what it is for.
macro_rules! entry {
    ($wording:expr, $name:literal, $about:literal, $route:expr) => {
        Entry::new(say!($wording, $name), say!($wording, $about), $route)
    };
}

pub(super) use entry;

impl Entry {
    pub(super) fn new(name: String, about: String, route: Route) -> Entry {
        Entry {
            row: Row::new(name, "").about(about),
            route,
            experience: None,
        }
    }

    pub(super) fn detail(mut self, detail: String) -> Entry {
        self.row.detail = detail;
        self
    }
}

pub(super) fn daily(context: &Context) -> Entry {
    let (wording, daily) = (context.wording(), context.daily());
    let route = Route::Puzzle(Series::Daily(daily));
    let mut entry = entry!(wording, "home-daily", "home-daily-about", route);
    entry.row.done = context.summary().daily_solved(daily);
    entry.detail(say!(wording, "puzzle-level-length", level = daily.level))
}

pub(super) fn next_lesson(context: &Context) -> Option<Entry> {
    let (wording, audience) = (context.wording(), context.audience());
    let lesson = context.next_lesson(audience)?;
    let route = Route::Lesson(Rc::clone(lesson), audience, None);
    let about = match lesson.is_a_test() {
        true => say!(wording, "lesson-test-about"),
        false => say!(wording, "home-next-lesson-about"),
    };
    Some(Entry::new(say!(wording, "home-next-lesson"), about, route).detail(lesson.title.clone()))
}

/// Nothing, until there is one.
pub(super) fn rating(kind: PuzzleKind, context: &Context) -> String {
    let (wording, rating) = (context.wording(), context.summary().rating_for(kind.id()));
    let provisional = rating.is_provisional();
    let rating = (rating.history().last())
        .map(|rated| say!(wording, "home-rating", points = rated.points, provisional));
    rating.unwrap_or_default()
}

pub(super) fn train(context: &Context) -> Entry {
    entry!(
        context.wording(),
        "home-train",
        "home-train-about",
        Route::Puzzle(Series::Training(None, None))
    )
    .detail(rating(PuzzleKind::Mate, context))
}

pub(super) fn hand_in(context: &Context) -> Entry {
    entry!(
        context.wording(),
        "homework-hand-in",
        "homework-hand-in-about",
        Route::HandIn
    )
}

pub(super) fn language(context: &Context) -> Entry {
    entry!(
        context.wording(),
        "home-language",
        "home-language-about",
        Route::Languages
    )
    .detail(context.language().name())
}
