//! Positions and record files as arguments.

use std::io;
use std::path::Path;

use anyhow::{Context as _, anyhow, bail};

use super::{Context, Status, report_faults};
use crate::content::collection::is_pack;
use crate::content::pack::{Pack, Puzzle};
use crate::content::{FileError, Source, plain};
use crate::notation::PositionError;
use crate::notation::record::{ParsedRecord, Record};
use crate::progress::JournalError;
use crate::shogi::{Illegal, Move, Position};
use crate::solver::{Problem, Rules};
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

/// No SFEN holds a dot or an @, so this was meant as a file even if there is none.
fn is_file_name(argument: &str) -> bool {
    argument.contains(['.', '@']) && !argument.contains(" b ") && !argument.contains(" w ")
}

/// It is no fault of one record, and the next would meet it too: a closed pipe, a full disk, a limit.
fn ends_the_file(error: &anyhow::Error) -> bool {
    error.is::<io::Error>() || error.is::<FileError>() || error.is::<JournalError>()
}

impl Context {
    /// The one position that a POSITION argument names.
    pub(super) fn position(&self, argument: &str) -> anyhow::Result<Position> {
        let mut found = Vec::new();
        let status = self.each_position(argument, |position| {
            found.push(position);
            Ok(())
        })?;
        match (found.pop(), found.is_empty(), status) {
            (Some(position), true, Status::Done) => Ok(position),
            _ => bail!(say!(self.wording(), "cli-not-one-position", argument)),
        }
    }

    /// Answers for each position that a POSITION argument names. A bad line hides no other.
    pub(super) fn each_position(
        &self,
        argument: &str,
        mut answer: impl FnMut(Position) -> anyhow::Result<()>,
    ) -> anyhow::Result<Status> {
        self.each_given(argument, |position, _| answer(position))
    }

    /// The same as mate problems, under the chosen rules or else those that their file gives them.
    pub(super) fn each_puzzle(
        &self,
        argument: &str,
        rules: Option<Rules>,
        mut answer: impl FnMut(Puzzle) -> anyhow::Result<()>,
    ) -> anyhow::Result<Status> {
        self.each_given(argument, |position, puzzle| {
            let puzzle =
                puzzle.map_or_else(|| Problem::new(position, None).map(Puzzle::new), Ok)?;
            answer(puzzle.under(rules))
        })
    }

    fn each_given(
        &self,
        argument: &str,
        mut answer: impl FnMut(Position, Option<Puzzle>) -> anyhow::Result<()>,
    ) -> anyhow::Result<Status> {
        let is_file = Path::new(argument).exists() || is_file_name(argument);
        match argument == "-" || (is_file && argument != "startpos") {
            true => self.each_position_in(argument, answer),
            false => answer(self.parse(&plain(argument))?, None).map(|()| Status::Done),
        }
    }

    fn parse(&self, text: &str) -> anyhow::Result<Position> {
        text.parse().map_err(|error| match error {
            PositionError::IllegalMove {
                number,
                mv,
                position,
                reason,
            } => self.illegal(number, &position, mv, reason),
            PositionError::Incomplete => {
                let fault = error.to_string();
                anyhow!(say!(self.wording(), "cli-needs-quotes", fault))
            }
            other => other.into(),
        })
    }

    /// An illegal move among those of an argument.
    pub(super) fn illegal(
        &self,
        number: usize,
        position: &Position,
        mv: Move,
        reason: Illegal,
    ) -> anyhow::Error {
        let said = words::illegal_move(self.wording(), number, position, mv, reason);
        anyhow!(said)
    }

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
            status = status.max(Some(report_faults(fault)));
        }
        status.ok_or_else(|| FileError::new(source.name(), "there is no position in it").into())
    }

    /// The record, after a notice of what was assumed, and of any illegal move that ended it.
    pub(super) fn record_of(&self, source: &Source, reading: ParsedRecord) -> Record {
        self.tell_of_reading(&source.notices_of(&reading));
        for illegal in reading.illegal {
            let said = words::cut_short(&illegal.cause, self.wording());
            self.notice(source.error(illegal.span, said));
        }
        reading.record
    }

    /// Answers for each position of `FILE` or `FILE@PLIES`: a problem's start, or else where the moves lead.
    /// With it comes the puzzle, if the file makes one of that position.
    fn each_position_in(
        &self,
        argument: &str,
        mut answer: impl FnMut(Position, Option<Puzzle>) -> anyhow::Result<()>,
    ) -> anyhow::Result<Status> {
        let numbered = (argument.rsplit_once('@'))
            .filter(|_| !Path::new(argument).exists())
            .and_then(|(file, plies)| Some((file, Some(plies.parse::<usize>().ok()?))));
        let (file, chosen) = numbered.unwrap_or((argument, None));
        let (source, wording) = (source(Path::new(file))?, self.wording());
        let at = |record: &Record, plies| {
            let too_short = || say!(wording, "record-too-short", count = record.main.steps.len());
            record.positions().nth(plies).with_context(too_short)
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
            return Ok(report_faults(faults));
        }
        let is_lines = source.is_bare_sfen();
        self.each_record(&source, |reading| {
            if let (Some(illegal), true, "-") = (reading.illegal.first(), is_lines, file) {
                bail!(words::cause(&illegal.cause, wording));
            }
            let record = self.record_of(&source, reading);
            let (plies, is_start) = (record.main.steps.len(), !is_lines && record.is_problem());
            if chosen.is_none() && plies > 0 && !is_lines && !is_start {
                self.notice(say!(wording, "record-last-position-taken", file, plies));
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
