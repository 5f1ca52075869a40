//! What is left of the work that a teacher has set, and handing it in.

use std::sync::Arc;

use super::library::{Library, Set};
use crate::progress::{Event, Summary};

/// The last in order of name comes first, as week 10 before week 9.
pub(crate) fn open<'a>(
    library: &'a Library,
    summary: &Summary,
) -> impl Iterator<Item = &'a Arc<Set>> {
    library
        .homework()
        .rev()
        .filter(|set| !set.is_solved(summary))
}

fn done<'a>(library: &'a Library, summary: &Summary) -> impl Iterator<Item = &'a str> {
    let solved = library.homework().filter(|set| set.is_solved(summary));
    solved.filter_map(|set| set.title())
}

pub(crate) fn awaits_handing_in(library: &Library, summary: &Summary) -> bool {
    done(library, summary).any(|title| !summary.handed_in.contains(title))
}

/// It is recorded before the journal is copied, so that the copy says whose it is.
pub(crate) fn hand_in(name: &str, library: &Library, summary: &Summary) -> Event {
    Event::HandIn {
        name: name.into(),
        homework: done(library, summary).map(String::from).collect(),
    }
}
