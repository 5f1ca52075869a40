//! `komadai stats`

use chrono::Local;
use serde_json::json;

use super::{Context, Status};
use crate::progress::Journal;
use crate::text::{home, notices};
use crate::ui::Start;

/// Nothing moves the rating or schedules a review yet, so every learner has a newcomer's.
const RATING: u32 = 1000;
const DUE: usize = 0;

pub(super) fn run(context: &Context) -> anyhow::Result<Status> {
    if !context.json && context.has_terminal() {
        return context.open(Start::Stats);
    }
    let journal = Journal::open(&context.folder.journal())?;
    if let Some(skipped) = notices::skipped_lines(journal.skipped_lines()) {
        context.notice(skipped);
    }
    let (summary, today) = (journal.summary(), Local::now().date_naive());
    if context.json {
        context.print_json(&json!({
            "puzzles_attempted": summary.puzzles_attempted(),
            "puzzles_solved": summary.puzzles_solved(),
            "lessons_done": summary.lessons_done(),
            "streak": summary.streak(today),
            "rating": RATING,
            "due": DUE,
        }))?;
    } else {
        for (name, figure) in home::progress(summary, today) {
            context.print(format!("{name:<14}{figure}"))?;
        }
    }
    Ok(Status::Done)
}
