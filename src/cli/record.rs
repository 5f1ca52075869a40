//! Record files as arguments.

use std::io;
use std::path::Path;

use anyhow::bail;

use super::context::complain;
use super::{Context, Status};
use crate::content::collection::is_pack;
use crate::content::pack::{Pack, Puzzle};
use crate::content::record::FileNotice;
use crate::content::{FileError, Source};
use crate::notation::record::{ParsedRecord, Record};
use crate::progress::JournalError;
use crate::shogi::Position;
use crate::text::{record as words, say};

pub(super) fn source(path: &Path) -> Result<Source, FileError> {
    match path == Path::new("-") {
        true => Source::read_from("standard input", io::stdin()),
        false if path.is_dir() => {
            Err(FileError::new(path.display(), "this is a folder").help("name one file in it"))
        }
        false => Source::read(path),
    }
}

/// Reports the faults, and says how the command stands after them.
pub(super) fn report(faults: Vec<FileError>) -> Status {
    let statuses = faults.into_iter().map(|fault| {
        complain(&fault.into());
        Status::BadInput
    });
    statuses.max().unwrap_or(Status::Done)
}

/// It is no fault of one record, and the next would meet it too: a closed pipe, a full disk, a limit.
fn ends_the_file(error: &anyhow::Error) -> bool {
    error.is::<io::Error>() || error.is::<FileError>() || error.is::<JournalError>()
}

impl Context {
    /// Answers for each record in a file. A bad one hides no other.
    pub(super) fn each_record(
        &self,
        source: &Source,
        mut answer: impl FnMut(ParsedRecord) -> anyhow::Result<()>,
    ) -> anyhow::Result<Status> {
        let mut status = None;
        for reading in Record::read_all(source.text()) {
            let fault = match reading {
                Ok(reading) => {
                    let span = reading.span.clone();
                    match answer(reading) {
                        Err(error) if ends_the_file(&error) => return Err(error),
                        outcome => outcome.err().map(|error| (span, format!("{error:#}"))),
                    }
                }
                Err(error) => Some((error.span, words::cause(&error.cause, self.wording()))),
            };
            let fault = fault.map(|(span, cause)| source.error(span, cause));
            status = status.max(Some(report(Vec::from_iter(fault))));
        }
        status.ok_or_else(|| FileError::new(source.name(), "there is no position in it").into())
    }

    pub(super) fn tell_of_reading(&self, notices: &[FileNotice]) {
        notices
            .iter()
            .for_each(|it| self.notice(words::notice(self.wording(), it)));
    }

    /// The record, after a notice of what was assumed, and of any illegal move that ended it.
    pub(super) fn kept(&self, source: &Source, reading: ParsedRecord) -> Record {
        self.tell_of_reading(&source.notices_of(&reading));
        for illegal in reading.illegal {
            let said = words::cut_short(&illegal.cause, self.wording());
            self.notice(source.error(illegal.span, said));
        }
        reading.record
    }

    /// Answers for each position of `FILE` or `FILE@PLIES`: a problem's start, or else where the moves lead.
    /// With it comes the puzzle, if the file makes one of that position.
    pub(super) fn each_position_in(
        &self,
        argument: &str,
        mut answer: impl FnMut(Position, Option<Puzzle>) -> anyhow::Result<()>,
    ) -> anyhow::Result<Status> {
        let numbered = (argument.rsplit_once('@'))
            .filter(|_| !Path::new(argument).exists())
            .and_then(|(file, plies)| Some((file, Some(plies.parse::<usize>().ok()?))));
        let (file, chosen) = numbered.unwrap_or((argument, None));
        let source = source(Path::new(file))?;
        let at = |record: &Record, plies| match record.positions().nth(plies) {
            Some(position) => Ok(position),
            None => {
                let count = record.main.steps.len();
                bail!(say!(self.wording(), "record-too-short", count))
            }
        };
        if is_pack(&source) {
            let (pack, mut faults) = Pack::read(&source);
            for puzzle in pack.puzzles {
                let plies = chosen.unwrap_or(0);
                let position = at(&puzzle.to_record(), plies);
                match position.and_then(|position| answer(position, puzzle.after(plies))) {
                    Err(error) if ends_the_file(&error) => return Err(error),
                    Err(error) => {
                        faults.push(FileError::new(file, format!("{}: {error:#}", puzzle.id)))
                    }
                    Ok(()) => {}
                }
            }
            return Ok(report(faults));
        }
        let is_lines = source.is_bare_sfen();
        self.each_record(&source, |reading| {
            if let (Some(illegal), true, "-") = (reading.illegal.first(), is_lines, file) {
                bail!(words::cause(&illegal.cause, self.wording()));
            }
            let record = self.kept(&source, reading);
            let (plies, is_start) = (record.main.steps.len(), !is_lines && record.is_problem());
            if chosen.is_none() && plies > 0 && !is_lines && !is_start {
                self.notice(say!(
                    self.wording(),
                    "record-last-position-taken",
                    file,
                    plies
                ));
            }
            let plies = chosen.unwrap_or(if is_start { 0 } else { plies });
            let puzzle =
                (is_start || plies == 0).then(|| Puzzle::in_file(&source, &record, None).ok());
            answer(
                at(&record, plies)?,
                puzzle.flatten().and_then(|it| it.after(plies)),
            )
        })
    }
}
