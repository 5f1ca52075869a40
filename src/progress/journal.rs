//! The append-only file of events, which several trainers may share.

#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Entry, Event, Merged, Summary, Time, merge};

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    format: u64,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum JournalError {
    #[error("{}: this journal has format {format}, and this komadai reads format {FORMAT}; install a newer komadai", path.display())]
    Newer { path: PathBuf, format: u64 },
    #[error("{}: this is not a komadai journal: none of its lines can be read as an event", path.display())]
    NotAJournal { path: PathBuf },
    #[error("{}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
}

/// The default journal has no file, and lasts as long as the program.
#[derive(Debug, Default)]
pub(crate) struct Journal {
    path: Option<PathBuf>,
    entries: Vec<Entry>,
    summary: Summary,
    skipped_lines: Vec<usize>,
    read: Bookmark,
}

/// How much of the file has been taken in.
#[derive(Debug, Default)]
struct Bookmark {
    bytes: u64,
    lines: usize,
    /// The last line has no line end, so whatever is appended must begin with one.
    in_mid_line: bool,
}

impl Journal {
    /// Reads the journal. Its file is not made until there is something to record.
    pub(crate) fn open(path: &Path) -> Result<Journal, JournalError> {
        let mut journal = Journal {
            path: Some(path.to_owned()),
            ..Journal::default()
        };
        match File::open(path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
            opened => {
                let file = opened.map_err(io_error(path))?;
                file.lock_shared().map_err(io_error(path))?;
                journal.catch_up(&file, path)?;
            }
        }
        Ok(journal)
    }

    /// Appends an event and syncs it. If that fails, the event still counts until the program ends.
    pub(crate) fn record(&mut self, at: Time, event: Event) -> Result<(), JournalError> {
        let entry = Entry::new(at, event);
        let saved = match self.path.clone() {
            Some(path) => self.append(&entry, &path),
            None => Ok(()),
        };
        self.add(entry);
        saved
    }

    /// Appends the events of another journal that are not here yet. `name` is for its faults.
    pub(crate) fn merge(path: &Path, other: &str, name: &Path) -> Result<Merged, JournalError> {
        let mut theirs = Journal::default();
        for (number, line) in (1..).zip(other.lines()) {
            theirs.take_in(line.trim(), number, name)?;
        }
        if theirs.entries.is_empty() && !theirs.skipped_lines.is_empty() {
            return Err(JournalError::NotAJournal {
                path: name.to_owned(),
            });
        }
        let (mut ours, mut held) = (Journal::default(), Vec::new());
        let mut file = open_locked(path).map_err(io_error(path))?;
        file.read_to_end(&mut held).map_err(io_error(path))?;
        ours.catch_up(&file, path)?;
        let lines = merge::missing(&String::from_utf8_lossy(&held), other);
        if !lines.is_empty() {
            let written = ours.write(&lines.join("\n"), &file);
            written
                .and_then(|()| file.sync_data())
                .map_err(io_error(path))?;
        }
        Ok(Merged {
            added: lines.len(),
            known: theirs.entries.len().saturating_sub(lines.len()),
            skipped_lines: theirs.skipped_lines,
        })
    }

    /// Every event, oldest first.
    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(crate) fn summary(&self) -> &Summary {
        &self.summary
    }

    /// The numbers of the lines that could not be read.
    pub(crate) fn skipped_lines(&self) -> &[usize] {
        &self.skipped_lines
    }

    fn add(&mut self, entry: Entry) {
        self.summary.add(&entry);
        self.entries.push(entry);
    }

    fn append(&mut self, entry: &Entry, path: &Path) -> Result<(), JournalError> {
        let file = open_locked(path).map_err(io_error(path))?;
        self.catch_up(&file, path)?;
        let line = serde_json::to_string(entry).map_err(io::Error::from);
        let written = line.and_then(|line| self.write(&line, &file));
        written
            .and_then(|()| file.sync_data())
            .map_err(io_error(path))
    }

    fn write(&mut self, lines: &str, mut file: impl Write) -> io::Result<()> {
        let mut text = String::new();
        if self.read.in_mid_line {
            text.push('\n');
        }
        if self.read.bytes == 0 {
            text += &(serde_json::to_string(&Header { format: FORMAT })? + "\n");
        }
        text += lines;
        text.push('\n');
        file.write_all(text.as_bytes())?;
        self.read = Bookmark {
            bytes: self.read.bytes + text.len() as u64,
            lines: self.read.lines + text.trim_start().lines().count(),
            in_mid_line: false,
        };
        Ok(())
    }

    /// Takes in what has been appended since the last look, perhaps by another trainer.
    fn catch_up(&mut self, mut file: &File, path: &Path) -> Result<(), JournalError> {
        if file.metadata().map_err(io_error(path))?.len() < self.read.bytes {
            // The learner deleted or cut the file: it is the truth, not our memory of it.
            *self = Journal {
                path: self.path.take(),
                ..Journal::default()
            };
        }
        file.seek(SeekFrom::Start(self.read.bytes))
            .map_err(io_error(path))?;
        let (mut reader, known) = (BufReader::with_capacity(1 << 16, file), self.entries.len());
        let mut line = Vec::new();
        while reader
            .read_until(b'\n', &mut line)
            .map_err(io_error(path))?
            > 0
        {
            let number = self.read.lines + usize::from(!self.read.in_mid_line);
            let (text, _) = encoding_rs::UTF_8.decode_with_bom_removal(&line);
            self.take_in(text.trim(), number, path)?;
            self.read = Bookmark {
                bytes: self.read.bytes + line.len() as u64,
                lines: number,
                in_mid_line: !line.ends_with(b"\n"),
            };
            line.clear();
        }
        let mut unseen = known;
        if self.entries[known..].iter().any(|entry| entry.merged) {
            merge::interleave(&mut self.entries);
            (self.summary, unseen) = (Summary::default(), 0);
        }
        for entry in &self.entries[unseen..] {
            self.summary.add(entry);
        }
        Ok(())
    }

    fn take_in(&mut self, line: &str, number: usize, path: &Path) -> Result<(), JournalError> {
        if let Ok(entry) = Entry::parse(line) {
            self.entries.push(entry);
        } else if let Ok(Header { format }) = serde_json::from_str(line) {
            if format > FORMAT {
                return Err(JournalError::Newer {
                    path: path.to_owned(),
                    format,
                });
            }
        } else if !line.is_empty() {
            self.skipped_lines.push(number);
        }
        Ok(())
    }
}

fn open_locked(path: &Path) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let file = File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(path)?;
    file.lock()?;
    Ok(file)
}

fn io_error(path: &Path) -> impl Fn(io::Error) -> JournalError {
    |cause| JournalError::Io {
        path: path.to_owned(),
        cause,
    }
}
