//! What other programs can do with a record, beyond the methods that the trainer itself uses.

use std::str::FromStr;

use thiserror::Error;

use super::{Cause, Encoding, Ending, Format, Note, Record};
use crate::notation::error::play_numbered;
use crate::notation::{PositionError, decode, lines_joined, plain};
use crate::shogi::{Color, Move, Position};

/// Why a record cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    line: usize,
    cause: Cause,
}

impl ReadError {
    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

fn read(text: &str) -> impl Iterator<Item = Result<Record, ReadError>> {
    let (mut line, mut counted) = (1, 0);
    Record::read_all(text).map(move |reading| {
        reading.map(|reading| reading.record).map_err(|error| {
            let before = text.get(counted..error.span.start).unwrap_or_default();
            (line, counted) = (line + before.matches('\n').count(), counted + before.len());
            let cause = error.cause;
            ReadError { line, cause }
        })
    })
}

/// The first record of a text in any [`Format`].
impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Record, ReadError> {
        let (line, cause) = (1, Cause::NoPosition);
        (read(&plain(text)).next()).unwrap_or(Err(ReadError { line, cause }))
    }
}

impl Record {
    /// The records in a file, whose format and encoding are found from its content. A bad one hides no other.
    ///
    /// A line that is no part of the format is kept as a comment. If the last move is illegal, the record
    /// has the moves before it and ends in an [`Ending::Foul`].
    ///
    /// ```
    /// use komadai::notation::Record;
    ///
    /// let records = Record::read(b"PI\n+\n+7776FU\n/\nPI\n+\n+7776KI\n");
    /// assert_eq!(records[0].as_ref().unwrap().moves()[0].to_string(), "7g7f");
    /// let error = records[1].as_ref().unwrap_err();
    /// assert_eq!(error.to_string(), "line 7: that piece is not on 7g");
    /// ```
    pub fn read(file: &[u8]) -> Vec<Result<Record, ReadError>> {
        read(&plain(&decode(file).0)).collect()
    }

    /// A record of these moves, or the first of them that is illegal.
    ///
    /// ```
    /// use komadai::notation::{Ending, Format, Record};
    /// use komadai::shogi::{Color, Position};
    ///
    /// let mut record = Record::from_moves(Position::start(), &["7g7f".parse()?])?;
    /// record.set_player(Color::White, "Bo");
    /// record.set_ending(Some(Ending::Resigned));
    /// assert!(record.to_text(Format::Csa).ends_with("N-Bo\nPI\n+\n+7776FU\n%TORYO\n"));
    /// # Ok::<(), komadai::notation::PositionError>(())
    /// ```
    pub fn from_moves(start: Position, moves: &[Move]) -> Result<Record, PositionError> {
        let mut position = start.clone();
        for (number, &mv) in (1..).zip(moves) {
            position = play_numbered(&position, number, mv)?;
        }
        Ok(Record::new(start, moves))
    }

    /// The text of a file in UTF-8. What the format cannot hold is left out.
    pub fn to_text(&self, format: Format) -> String {
        format.write(self, Encoding::Utf8)
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// A player's name.
    pub fn player(&self, color: Color) -> Option<&str> {
        self.players[color].as_deref()
    }

    /// Names a player. An empty name is none.
    pub fn set_player(&mut self, color: Color, name: &str) {
        let name = lines_joined(name).trim().to_owned();
        self.players[color] = Some(name).filter(|name| !name.is_empty());
    }

    /// The lines of comment on the main line after so many moves, where 0 is the start.
    pub fn comments(&self, plies: usize) -> impl Iterator<Item = &str> {
        let on_moves = self.main.steps.iter().map(|step| &step.notes);
        let notes = std::iter::once(&self.main.notes).chain(on_moves).nth(plies);
        notes.into_iter().flatten().filter_map(Note::comment)
    }

    /// Each variation as a whole line from the start.
    pub fn variations(&self) -> impl Iterator<Item = Vec<Move>> {
        self.variations.iter().scan(self.moves(), |line, branch| {
            line.truncate(branch.after);
            line.extend(branch.steps.iter().map(|step| step.mv));
            Some(line.clone())
        })
    }

    /// How the main line ends, if the record says.
    pub fn ending(&self) -> Option<Ending> {
        self.main.ending
    }

    /// Says how the main line ends.
    pub fn set_ending(&mut self, ending: Option<Ending>) {
        (self.main.ending, self.main.ending_word) = (ending, None);
    }

    /// Who won, by the record's ending.
    pub fn winner(&self) -> Option<Color> {
        self.ending()?.winner(self.positions().last()?.turn())
    }
}
