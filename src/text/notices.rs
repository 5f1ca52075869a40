//! Trouble with files and terminals.

use std::fmt::Display;

use super::count;
use crate::content::FileError;
use crate::content::saving::Backup;
use crate::progress::{JournalError, Merged};

pub(crate) const JOURNAL: &str = "progress.jsonl";

pub(crate) const NO_TERMINAL: &str = "the trainer's screens need a terminal, and this is not one. \
These commands need none: moves, perft, solve, check, verify and compose; and daily, quiz and stats with --json";

pub(crate) const DEFENDER_GOT_THE_REST: &str =
    "the defender's hand was empty, so under tsume rules it gets all the other pieces";

pub(crate) fn not_saved(error: &JournalError) -> String {
    format!("You can go on, but your progress is not being saved. {error}")
}

pub(crate) fn setting_not_saved(fault: &FileError) -> String {
    format!("The change lasts only until you quit. {fault}")
}

pub(crate) fn backed_up(backup: &Backup) -> String {
    format!(
        "the file was in {} and is now in {}; the old one is kept as {}",
        backup.old_encoding,
        backup.new_encoding,
        backup.path.display()
    )
}

pub(crate) fn skipped_lines(file: impl Display, lines: &[usize]) -> Option<String> {
    let first = lines.first()?;
    Some(match lines.len() {
        1 => format!("Line {first} of {file} cannot be read, and was skipped."),
        many => format!(
            "{many} lines of {file} cannot be read, from line {first} on, and were skipped."
        ),
    })
}

pub(crate) fn merged(merged: &Merged) -> String {
    format!(
        "Added {}, besides {} that you already had.",
        count(merged.added, "event"),
        merged.known
    )
}

pub(crate) fn broken_files(first: &FileError, faults: usize) -> String {
    match faults - 1 {
        0 => first.to_string(),
        more => format!("{first}. Press ? for {}.", count(more, "more fault")),
    }
}

pub(crate) fn too_small(width: usize, height: usize) -> String {
    format!("Please make the window at least {width} by {height}.")
}
