//! What a format cannot hold. It is found by reading back what was written, so it cannot go stale.

use std::collections::HashSet;

use super::{Encoding, Format, Note, Record};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Loss {
    Variations,
    Comments,
    Bookmarks,
    Times,
    Ending,
    Players,
    Header(String),
    /// A key of a pack or of its puzzles.
    Key(&'static str),
}

impl Format {
    /// What of this record would not survive in this format.
    pub(crate) fn losses(self, record: &Record) -> Vec<Loss> {
        let written = self.write(record, Encoding::Utf8);
        match Record::read_all(&written).next() {
            Some(Ok(reading)) => record.lost_in(&reading.record),
            _ => record.lost_in(&Record::new(record.start.clone(), &[])),
        }
    }
}

impl Record {
    /// What this has and its copy lacks.
    pub(crate) fn lost_in(&self, copy: &Record) -> Vec<Loss> {
        let notes = |record: &Record, wanted: fn(&&Note) -> bool| {
            let on_moves = record.main.steps.iter().flat_map(|step| &step.notes);
            let all = record.main.notes.iter().chain(on_moves);
            all.filter(wanted).count()
        };
        let fewer = |wanted| notes(copy, wanted) < notes(self, wanted);
        let mut steps = self.main.steps.iter().zip(&copy.main.steps);
        let checks = [
            (
                Loss::Variations,
                copy.variations.len() < self.variations.len(),
            ),
            (Loss::Comments, fewer(|note| note.comment().is_some())),
            (Loss::Bookmarks, fewer(|note| note.comment().is_none())),
            (Loss::Times, steps.any(|(ours, its)| ours.time != its.time)),
            (Loss::Ending, self.main.ending != copy.main.ending),
            (Loss::Players, self.players != copy.players),
        ];
        let kept: HashSet<_> = copy.headers.iter().map(|(_, value)| value).collect();
        let headers = self
            .headers
            .iter()
            .filter(|(_, value)| !kept.contains(value));
        let lost = checks.into_iter().filter(|(_, lost)| *lost);
        lost.map(|(loss, _)| loss)
            .chain(headers.map(|(name, _)| Loss::Header(name.clone())))
            .collect()
    }
}
