//! The journal, and what is derived from it.

mod event;
mod journal;
mod summary;

pub(crate) use event::{Attempt, Daily, Entry, Event, Level, Outcome, Time};
pub(crate) use journal::{Journal, JournalError};
pub(crate) use summary::Summary;
