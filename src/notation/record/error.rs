use thiserror::Error;

use super::Span;
use super::builder::{MOST_NESTED, MOST_PLIES};
use super::format::MOST_FAULTS;
use super::text::{LONGEST_LINE, MOST_LINES};
use crate::notation::PositionError;
use crate::notation::jkf::MOST_VALUES;
use crate::notation::western::MoveError;
use crate::shogi::{Color, Impossible, Square};

/// What is wrong with a record, and where in its text.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{cause}")]
pub(crate) struct RecordError {
    pub(crate) span: Span,
    pub(crate) cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum Cause {
    /// Also an impossible position, and an illegal move.
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error("this looks like a move, but has no number or ▲ before it; a comment starts with *")]
    StrayMove,
    #[error("this is not JSON Kifu Format: {0}")]
    NotJkf(String),
    #[error("the record has more values than the limit of {MOST_VALUES}")]
    TooManyValues,
    #[error("this is no statement of CSA; a comment starts with '")]
    NotCsa,
    #[error("this is no KIF, KI2, CSA, JKF, SFEN or USI record, and no board diagram")]
    NoFormat,
    #[error("this is not JSON with a \"start\" and a list of \"moves\"")]
    NotJson,
    #[error("this is no standard handicap, so the record needs a board diagram")]
    UnknownHandicap,
    #[error("the board needs 9 rows, but has {0}")]
    RowCount(usize),
    #[error("a row needs 9 squares, but this has {0}")]
    RowWidth(usize),
    #[error("the board must be drawn from Black's side, with file 9 on the left and rank 1 on top")]
    BoardOrder,
    #[error("{0:?} is not a piece")]
    Piece(String),
    #[error("{0:?} is not a piece in hand with its count, such as 金 or 歩十二")]
    Hand(String),
    #[error("this names no player's hand; write 先手の持駒 or 後手の持駒")]
    HandOwner,
    #[error("this part of the position is given twice")]
    Repeated,
    #[error("{0} already holds a piece")]
    Occupied(Square),
    #[error("that piece is not on {0}")]
    NotThere(Square),
    #[error("the starting position is missing")]
    NoPosition,
    #[error("a line with + or - must say who moves first")]
    NoTurn,
    #[error("the position must come before the moves")]
    PositionAfterMoves,
    #[error("move {number} cannot be read as {example}")]
    NotAMove {
        number: usize,
        example: &'static str,
    },
    #[error("move {number} does not fit the position: {error}")]
    Move { number: usize, error: MoveError },
    #[error("move {number} is marked as the other player's, but {turn} is to move")]
    OutOfTurn { number: usize, turn: Color },
    #[error("move {0} should come next")]
    Numbering(usize),
    #[error("a move follows the end of the game")]
    AfterEnding,
    #[error("the line before this variation has no such move")]
    NoSuchBranch,
    #[error("the record is longer than the limit of {MOST_PLIES} plies")]
    TooLong,
    #[error("variations are nested deeper than the limit of {MOST_NESTED}")]
    TooDeep,
    #[error("the record has more lines than the limit of {MOST_LINES}")]
    TooManyLines,
    #[error("this line is longer than the limit of {} MiB", LONGEST_LINE >> 20)]
    LongLine,
    #[error("after {MOST_FAULTS} records that cannot be read, the rest of the file is not tried")]
    TooManyFaults,
}

impl Cause {
    pub(in crate::notation) fn at(self, span: &Span) -> RecordError {
        RecordError {
            span: span.clone(),
            cause: self,
        }
    }
}

impl From<Impossible> for Cause {
    fn from(faults: Impossible) -> Cause {
        Cause::Position(faults.into())
    }
}
