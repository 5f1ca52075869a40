//! The append-only file of events, which several trainers may share.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Entry, Event, Summary, Time};

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    format: u64,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum JournalError {
    #[error("{}: this journal has format {format}, and this komadai reads format {FORMAT}; install a newer komadai", path.display())]
    Newer { path: PathBuf, format: u64 },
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
        let entry = Entry { at, event };
        let saved = match self.path.clone() {
            Some(path) => self.append(&entry, &path),
            None => Ok(()),
        };
        self.add(entry);
        saved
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
        self.write(entry, &file).map_err(io_error(path))
    }

    fn write(&mut self, entry: &Entry, mut file: &File) -> io::Result<()> {
        let mut text = String::new();
        if self.read.in_mid_line {
            text.push('\n');
        }
        if self.read.bytes == 0 {
            text += &(serde_json::to_string(&Header { format: FORMAT })? + "\n");
        }
        text += &(serde_json::to_string(entry)? + "\n");
        file.write_all(text.as_bytes())?;
        self.read = Bookmark {
            bytes: self.read.bytes + text.len() as u64,
            lines: self.read.lines + text.trim_start().lines().count(),
            in_mid_line: false,
        };
        file.sync_data()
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
        let mut reader = BufReader::new(file);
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
        Ok(())
    }

    fn take_in(&mut self, line: &str, number: usize, path: &Path) -> Result<(), JournalError> {
        if let Ok(entry) = serde_json::from_str(line) {
            self.add(entry);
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

#[cfg(test)]
mod tests {
    use super::*;

    fn finish(journal: &mut Journal, lesson: &str) -> Result<(), JournalError> {
        let at = "2026-03-01T09:30:00+09:00".parse().unwrap();
        journal.record(
            at,
            Event::Lesson {
                lesson: lesson.into(),
            },
        )
    }

    fn scratch() -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("progress.jsonl");
        (folder, path)
    }

    #[test]
    fn the_stored_form_reads_and_writes_back_the_same() {
        let stored = r#"{"format":1}
{"at":"2026-03-01T09:30:00+09:00","event":"step","lesson":"pawn","step":"push"}
{"at":"2026-03-01T09:31:00+09:00","event":"lesson","lesson":"pawn"}
{"at":"2026-03-01T09:32:00+09:00","event":"quiz","drill":"drops","rules":["two-pawns"],"missed":["two-pawns"],"correct":false}
{"at":"2026-03-01T09:33:00.250+09:00","event":"attempt","puzzle":"head-gold","outcome":"gave-up","misses":1,"hints":2,"millis":8000,"rating":400,"daily":{"date":"2026-03-01","level":"beginner"}}
"#;
        let (folder, path) = scratch();
        fs::write(&path, stored).unwrap();
        let copy_path = folder.path().join("new/copy.jsonl");
        let mut copy = Journal::open(&copy_path).unwrap();
        for entry in Journal::open(&path).unwrap().entries() {
            copy.record(entry.at, entry.event.clone()).unwrap();
        }
        assert_eq!(fs::read_to_string(copy_path).unwrap(), stored);
    }

    #[test]
    fn a_write_torn_at_any_byte_loses_only_its_own_event() {
        let (_folder, path) = scratch();
        let mut journal = Journal::open(&path).unwrap();
        finish(&mut journal, "歩").unwrap();
        let whole = fs::read(&path).unwrap();
        for cut in 0..=whole.len() {
            fs::write(&path, &whole[..cut]).unwrap();
            finish(&mut Journal::open(&path).unwrap(), "gold").unwrap();
            let reopened = Journal::open(&path).unwrap();
            assert!(reopened.summary().lesson_done("gold"), "cut at {cut}");
            assert_eq!(reopened.summary().lesson_done("歩"), cut >= whole.len() - 1);
            assert!(fs::read(&path).unwrap().starts_with(&whole[..cut]));
        }
    }

    #[test]
    fn unreadable_lines_are_named_and_later_events_ignored() {
        let (_folder, path) = scratch();
        let text = "\u{feff}{\"format\":1}\r\n\r\nnonsense\r\n{\"at\":\"2026-03-01T09:30:00Z\",\"event\":\"game\"}\r\n";
        fs::write(&path, text).unwrap();
        assert_eq!(Journal::open(&path).unwrap().skipped_lines(), [3]);
    }

    #[test]
    fn two_trainers_see_each_others_events_once() {
        let (_folder, path) = scratch();
        let mut first = Journal::open(&path).unwrap();
        let mut second = Journal::open(&path).unwrap();
        finish(&mut first, "pawn").unwrap();
        finish(&mut second, "gold").unwrap();
        finish(&mut first, "rook").unwrap();
        assert_eq!(first.entries().len(), 3);
        assert_eq!(Journal::open(&path).unwrap().entries(), first.entries());
        assert_eq!(
            fs::read_to_string(&path).unwrap().matches("format").count(),
            1
        );
    }

    #[test]
    fn a_newer_journal_is_refused_untouched() {
        let (_folder, path) = scratch();
        let mut opened_before = Journal::open(&path).unwrap();
        fs::write(&path, "{\"format\":2}\n").unwrap();
        assert!(matches!(
            Journal::open(&path),
            Err(JournalError::Newer { format: 2, .. })
        ));
        assert!(finish(&mut opened_before, "pawn").is_err());
        assert!(opened_before.summary().lesson_done("pawn"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "{\"format\":2}\n");
    }
}
