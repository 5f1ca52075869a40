//! The append-only file of events, which several trainers may share.

mod file;
#[cfg(test)]
mod tests;

use std::io;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::parse::Parser;
use super::{Entry, Event, Merged, Summary, merge};
use crate::platform::{Location, Time};
use file::Locked;

const FORMAT: u64 = 1;
/// A file with more unreadable lines than this is something else.
const MOST_SKIPPED: usize = 10_000;

#[derive(Deserialize)]
struct Header {
    format: u64,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum JournalError {
    #[error("{}: this journal has format {format}, and this komadai reads format {FORMAT}; install a newer komadai", path.display())]
    Newer { path: PathBuf, format: u64 },
    #[error("{}: this is not a komadai journal: its lines cannot be read as events", path.display())]
    NotAJournal { path: PathBuf },
    #[error("{}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
}

/// The default journal has no file, and lasts as long as the program.
#[derive(Debug, Default)]
pub(crate) struct Journal {
    file: Option<Location>,
    entries: Vec<Entry>,
    summary: Summary,
    skipped_lines: Vec<usize>,
    /// Of the file, when it was last read or written.
    size: u64,
    /// Events that could not be written yet, and count all the same.
    unsaved: Vec<Entry>,
    /// Where the rating starts, while no event says so.
    assumed_start: Option<u32>,
}

impl Journal {
    /// Reads the journal. Its file is not made until there is something to record.
    pub(crate) fn open(file: impl Into<Location>) -> Result<Journal, JournalError> {
        let mut journal = Journal::default();
        journal.file = Some(file.into());
        journal.read_again().map(|()| journal)
    }

    /// Where the rating starts, unless the journal says otherwise. It is stored with the next event.
    pub(crate) fn assume_start(&mut self, rating: Option<u32>) {
        self.assumed_start = rating;
        if let Some(rating) = rating.filter(|_| !self.summary.has_start) {
            self.summary.start_from(rating);
        }
    }

    /// Appends an event and syncs it. If that fails, it still counts, and is written with the next one.
    pub(crate) fn record(&mut self, at: Time, event: Event) -> Result<(), JournalError> {
        // The start goes into the journal, so that the rating is the same beside any settings.
        let is_rated = matches!(&event, Event::Attempt(attempt) if attempt.rating.is_some());
        let is_due = !self.summary.has_start && (is_rated || self.assumed_start.is_some());
        let rating = self.summary.rating.start();
        let start = is_due.then_some(Event::Start { rating });
        for event in start.into_iter().chain([event]) {
            let entry = Entry::new(at, event);
            self.summary.add(&entry);
            self.unsaved.push(entry.clone());
            self.entries.push(entry);
        }
        self.flush()
    }

    /// Appends the events of another journal that are not here yet. `name` is for its faults.
    pub(crate) fn merge(
        file: impl Into<Location>,
        other: &str,
        name: &Path,
    ) -> Result<Merged, JournalError> {
        let location = &file.into();
        let path = location.path();
        let theirs = Contents::of(other.lines().map(Ok), name)?;
        if theirs.entries.is_empty() && !theirs.skipped_lines.is_empty() {
            return Err(not_a_journal(name));
        }
        let file = Locked::for_appending(location).map_err(io_error(path))?;
        let ours = || file.lines().map_err(io_error(path));
        // A newer journal, or a file that is none, is refused before anything is written.
        Contents::of(ours()?, path)?;
        let lines = merge::missing(ours()?, other).map_err(io_error(path))?;
        if !lines.is_empty() {
            write(&file, &lines.join("\n")).map_err(io_error(path))?;
        }
        Ok(Merged {
            added: lines.len(),
            known: theirs.entries.len().saturating_sub(lines.len()),
            skipped_lines: theirs.skipped_lines,
        })
    }

    /// Takes in what another trainer, or a merge, has added to the file.
    pub(crate) fn read_again(&mut self) -> Result<(), JournalError> {
        let Some(location) = self.file.clone() else {
            return Ok(());
        };
        let path = location.path();
        match Locked::for_reading(&location) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(()),
            file => self.catch_up(&file.map_err(io_error(path))?, path),
        }
    }

    /// Every event, oldest first.
    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(crate) fn summary(&self) -> &Summary {
        &self.summary
    }

    /// Is a file with this name and this beginning meant as one?
    pub(crate) fn is_one(name: &str, beginning: &str) -> bool {
        let first_key = beginning
            .trim_start()
            .strip_prefix('{')
            .map(str::trim_start);
        name.to_lowercase().contains(".jsonl")
            || first_key.is_some_and(|it| it.starts_with("\"format\""))
    }

    /// Reads another's journal, which must be there, and be one.
    pub(crate) fn inspect(file: &Location) -> Result<Journal, JournalError> {
        let (mut journal, path) = (Journal::default(), file.path());
        journal.catch_up(&Locked::for_reading(file).map_err(io_error(path))?, path)?;
        match journal.entries.is_empty() && !journal.skipped_lines.is_empty() {
            true => Err(not_a_journal(path)),
            false => Ok(journal),
        }
    }

    /// The file as it is now, with no event half written.
    pub(crate) fn copy(file: &Location) -> Result<Vec<u8>, JournalError> {
        let copy = Locked::for_reading(file).and_then(|file| file.bytes());
        copy.map_err(io_error(file.path()))
    }

    /// The numbers of the lines that could not be read.
    pub(crate) fn skipped_lines(&self) -> &[usize] {
        &self.skipped_lines
    }

    /// Writes the unsaved events, all or none.
    fn flush(&mut self) -> Result<(), JournalError> {
        if let Some(location) = &self.file.clone().filter(|_| !self.unsaved.is_empty()) {
            let path = location.path();
            let file = Locked::for_appending(location).map_err(io_error(path))?;
            self.catch_up(&file, path)?;
            let lines: Result<Vec<_>, _> = self.unsaved.iter().map(serde_json::to_string).collect();
            let written =
                (lines.map_err(io::Error::from)).and_then(|it| write(&file, &it.join("\n")));
            self.size = written.map_err(io_error(path))?;
        }
        self.unsaved.clear();
        Ok(())
    }

    /// Reads the file afresh if another trainer, or an editor, has changed it.
    fn catch_up(&mut self, file: &Locked, path: &Path) -> Result<(), JournalError> {
        let size = file.size().map_err(io_error(path))?;
        if size == self.size {
            return Ok(());
        }
        let read = Contents::of(file.lines().map_err(io_error(path))?, path)?;
        (self.entries, self.skipped_lines, self.size) = (read.entries, read.skipped_lines, size);
        self.entries.extend_from_slice(&self.unsaved);
        if self.entries.iter().any(|entry| entry.merged) {
            merge::interleave(&mut self.entries);
        }
        self.summary = Summary::default();
        for entry in &self.entries {
            self.summary.add(entry);
        }
        self.assume_start(self.assumed_start);
        Ok(())
    }
}

impl Drop for Journal {
    /// The last chance for what a full disk held up. Its failure has been reported already.
    fn drop(&mut self) {
        let _ = self.flush();
    }
}

/// What some lines of a journal hold.
#[derive(Default)]
struct Contents {
    entries: Vec<Entry>,
    skipped_lines: Vec<usize>,
}

impl Contents {
    fn of(
        lines: impl Iterator<Item = io::Result<impl AsRef<str>>>,
        path: &Path,
    ) -> Result<Contents, JournalError> {
        let (mut contents, mut parser) = (Contents::default(), Parser::default());
        for (number, line) in (1..).zip(lines) {
            let line = line.map_err(io_error(path))?;
            let line = line.as_ref().trim();
            if line.is_empty() {
                continue;
            } else if let Ok(entry) = parser.entry(line) {
                contents.entries.push(entry);
            } else if let Ok(Header { format }) = serde_json::from_str(line) {
                if format > FORMAT {
                    let path = path.to_owned();
                    return Err(JournalError::Newer { path, format });
                }
            } else if contents.skipped_lines.len() < MOST_SKIPPED {
                contents.skipped_lines.push(number);
            } else {
                return Err(not_a_journal(path));
            }
        }
        Ok(contents)
    }
}

/// Appends lines, after the header if they are the first, and tells the file's new size.
fn write(file: &Locked, lines: &str) -> io::Result<u64> {
    match file.size()? {
        0 => file.append(&format!("{{\"format\":{FORMAT}}}\n{lines}\n"))?,
        _ => file.append(&format!("{lines}\n"))?,
    }
    file.size()
}

fn not_a_journal(path: &Path) -> JournalError {
    let path = path.to_owned();
    JournalError::NotAJournal { path }
}

fn io_error(path: &Path) -> impl Fn(io::Error) -> JournalError {
    |cause| JournalError::Io {
        path: path.to_owned(),
        cause,
    }
}
