//! Trouble with files and terminals.

use std::fmt::Display;

use super::{Wording, say};
use crate::content::FileError;
use crate::content::saving::Backup;
use crate::progress::{JournalError, Merged};

pub(crate) fn not_saved(wording: Wording, error: &JournalError) -> String {
    say!(wording, "notices-not-saved", fault = error.to_string())
}

pub(crate) fn setting_not_saved(wording: Wording, fault: &FileError) -> String {
    let fault = fault.to_string();
    say!(wording, "notices-setting-not-saved", fault)
}

pub(crate) fn backed_up(wording: Wording, backup: &Backup) -> String {
    let (old, new) = (backup.old_encoding, backup.new_encoding);
    say!(
        wording,
        "notices-backed-up",
        old,
        new,
        path = backup.path.display()
    )
}

pub(crate) fn skipped_lines(
    wording: Wording,
    file: impl Display,
    lines: &[usize],
) -> Option<String> {
    let (first, count, file) = (lines.first()?, lines.len(), file.to_string());
    Some(say!(wording, "notices-skipped-lines", count, first, file))
}

pub(crate) fn merged(wording: Wording, merged: &Merged) -> String {
    let (added, known) = (merged.added, merged.known);
    say!(wording, "notices-merged", added, known)
}

pub(crate) fn broken_files(wording: Wording, first: &FileError, faults: usize) -> String {
    let (fault, more) = (first.to_string(), faults - 1);
    say!(wording, "notices-broken-files", fault, more)
}
