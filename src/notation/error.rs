use thiserror::Error;

use super::UsiError;
use crate::shogi::{Illegal, Impossible, Move, Position};

/// Why text does not give a position.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The board, the turn or the hands are missing.
    #[error(
        "a SFEN needs a board, the side to move and the hands, as in \"4k4/9/4P4/9/9/9/9/9/9 b G\""
    )]
    Incomplete,
    /// The board has this many ranks, not nine.
    #[error("the board needs 9 ranks with / between them, but has {0}")]
    RankCount(usize),
    /// A text diagram has this many rows, not nine.
    #[error("the diagram needs 9 rows of squares, but has {0}")]
    RowCount(usize),
    /// A rank does not have nine squares.
    #[error("rank {rank} needs 9 squares, but has {squares}")]
    RankWidth {
        /// The rank's letter.
        rank: char,
        /// How many squares it has.
        squares: usize,
    },
    /// This text on the board names no piece.
    #[error("{0:?} is not a piece: use P L N S G B R K, with + before a promoted one")]
    Piece(String),
    /// This text names no player.
    #[error("the side to move must be b or w, not {0:?}")]
    Turn(String),
    /// This text is no list of pieces in hand.
    #[error("{0:?} is not a list of pieces in hand, such as G2Pr, or - for none")]
    Hands(String),
    /// This word follows a complete position.
    #[error("unexpected {0:?} after the position; moves follow the word \"moves\"")]
    Trailing(String),
    /// The text reads well, but no such position can be.
    #[error(transparent)]
    Impossible(#[from] Impossible),
    /// A word after `moves` is no move.
    #[error(transparent)]
    Move(#[from] UsiError),
    /// A move after `moves` breaks a rule.
    #[error("move {number}, {mv}, is illegal: {}", reason.id())]
    IllegalMove {
        /// Its place in the list, from 1.
        number: usize,
        /// The move.
        mv: Move,
        /// The position in which it was tried.
        position: Box<Position>,
        /// The rule.
        reason: Illegal,
    },
}

/// [`Position::play`] for the move with this number in a list.
pub(super) fn play_numbered(
    position: &Position,
    number: usize,
    mv: Move,
) -> Result<Position, PositionError> {
    position
        .play(mv)
        .map_err(|reason| PositionError::IllegalMove {
            number,
            mv,
            position: Box::new(position.clone()),
            reason,
        })
}
