//! `komadai stats`

use chrono::Local;
use serde_json::json;

use super::{Context, Status};
use crate::progress::Journal;
use crate::text::{notices, stats};
use crate::trainer::library::Library;
use crate::trainer::practice;
use crate::trainer::review::Due;
use crate::ui::Start;

pub(super) fn run(context: &Context) -> anyhow::Result<Status> {
    if !context.json && context.has_terminal() {
        return context.open(Start::Stats);
    }
    let journal = Journal::open(&context.folder.journal())?;
    if let Some(skipped) = notices::skipped_lines(notices::JOURNAL, journal.skipped_lines()) {
        context.notice(skipped);
    }
    let (summary, today) = (journal.summary(), Local::now().date_naive());
    let library = Library::load(&context.folder.puzzles());
    let due = Due::on(today, summary, &library, &context.settings).len();
    if context.json {
        context.print_json(&json!({
            "puzzles_attempted": summary.puzzles_attempted(),
            "puzzles_solved": summary.puzzles_solved(),
            "lessons_done": summary.lessons_done(),
            "streak": summary.streak(today),
            "rating": summary.rating.points(),
            "due": due,
        }))?;
    } else {
        context.print(stats::headline(summary, due))?;
        for (name, figure) in stats::figures(summary, today) {
            context.print(format!("{name:<14}{figure}"))?;
        }
        for (subject, tally) in practice::weakest(summary) {
            context.print(format!(
                "{:<14}{}",
                "To practise",
                stats::weakness(&subject, tally)
            ))?;
        }
    }
    Ok(Status::Done)
}
