//! `komadai stats`

use std::collections::BTreeMap;
use std::{panic, thread};

use chrono::Local;
use serde_json::{Value, json};

use super::{Context, Status};
use crate::app::Route;
use crate::content::pack::PuzzleKind;
use crate::progress::{GameResult, Journal};
use crate::text::{padded, say, stats};
use crate::trainer::lesson::Course;
use crate::trainer::library::Library;
use crate::trainer::practice;
use crate::trainer::review::Due;
use crate::trainer::settings::Settings;

/// Where a learner stands today.
pub(super) struct Standing {
    pub(super) journal: Journal,
    due: usize,
}

impl Standing {
    pub(super) fn of(
        mut journal: Journal,
        settings: &Settings,
        library: &Library,
        course: &Course,
    ) -> Standing {
        journal.assume_start(settings.starting_rating());
        let today = Local::now().date_naive();
        let due = Due::on(today, journal.summary(), library, course, settings).len();
        Standing { journal, due }
    }

    pub(super) fn as_json(&self) -> Value {
        let summary = self.journal.summary();
        let ratings = PuzzleKind::ALL.map(|it| (it.id(), summary.rating_for(it.id()).points()));
        let results = GameResult::ALL.map(GameResult::id).into_iter();
        let games = results.zip(GameResult::tally(summary.games_against_the_computer()));
        json!({
            "puzzles_attempted": summary.puzzles_attempted(),
            "puzzles_solved": summary.puzzles_solved(),
            "lessons_done": summary.lessons_done(),
            "streak": summary.streak(Local::now().date_naive()),
            "rating": summary.rating.points(),
            "ratings": BTreeMap::from(ratings),
            "due": self.due,
            "games": BTreeMap::from_iter(games),
        })
    }
}

pub(super) fn run(context: &Context) -> anyhow::Result<Status> {
    if !context.json && context.has_terminal() {
        return context.open([Route::Stats(0)]);
    }
    let (folder, wording) = (&context.folder, context.wording());
    // The library takes as long to read as a long journal, so the two are read at once.
    let (course, journal, library) = thread::scope(|scope| {
        let library = scope.spawn(|| context.library());
        (
            context.course(),
            Journal::open(folder.journal()),
            library.join(),
        )
    });
    let library = library.unwrap_or_else(|cause| panic::resume_unwind(cause));
    let standing = Standing::of(journal?, &context.settings, &library, &course);
    // The program is about to end, and freeing each puzzle would take a tenth of its time.
    std::mem::forget(library);
    let skipped = standing.journal.skipped_lines();
    context.tell_of_skipped(say!(wording, "notices-journal"), skipped);
    if folder.profile().name().is_none() && !folder.exists() && !folder.learners().is_empty() {
        context.notice(say!(wording, "profile-none-named"));
    }
    if context.json {
        context.print_json(&standing.as_json())?;
        return Ok(Status::Done);
    }
    let summary = standing.journal.summary();
    context.print(stats::headline(wording, summary, standing.due))?;
    let mut figures = stats::figures(wording, summary, Local::now().date_naive());
    figures.extend(stats::other_ratings(wording, summary));
    for (subject, tally) in practice::weakest(summary) {
        let weakness = stats::weakness(wording, &subject, tally);
        figures.push((say!(wording, "stats-to-practise"), weakness));
    }
    for (name, figure) in figures {
        context.print(format!("{}  {figure}", padded(&name, 12)))?;
    }
    Ok(Status::Done)
}
