//! Squares, piece letters and moves in USI notation.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use super::excerpt;
use crate::shogi::{Kind, Move, Square};

/// Text that is no USI square or move.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum UsiError {
    /// It should have been a square.
    #[error("{0:?} is not a square such as 7g")]
    Square(String),
    /// It should have been a move.
    #[error("{0:?} is not a move such as 7g7f, 8h2b+ or G*5b")]
    Move(String),
}

/// The capital letter of a kind, after a `+` if it is promoted.
pub(crate) fn letters(kind: Kind) -> &'static str {
    const LETTERS: [&str; 14] = [
        "P", "L", "N", "S", "G", "B", "R", "K", "+P", "+L", "+N", "+S", "+B", "+R",
    ];
    LETTERS[kind as usize]
}

/// The unpromoted kind that a letter of either case names.
pub(crate) fn kind_of(letter: char) -> Option<Kind> {
    Kind::ALL
        .into_iter()
        .find(|&kind| letters(kind).chars().eq([letter.to_ascii_uppercase()]))
}

/// The kind with these [`letters`], in either case.
pub(crate) fn read_kind(text: &str) -> Option<Kind> {
    let is_named = |&kind: &Kind| letters(kind).eq_ignore_ascii_case(text);
    Kind::ALL.into_iter().find(is_named)
}

fn square_of(file: u8, rank: u8) -> Option<Square> {
    Square::new(file.wrapping_sub(b'0'), rank.wrapping_sub(b'a' - 1))
}

fn move_of(text: &[u8]) -> Option<Move> {
    match *text {
        [letter @ b'A'..=b'Z', b'*', file, rank] => Some(Move::Drop {
            kind: kind_of(letter.into())?,
            to: square_of(file, rank)?,
        }),
        [a, b, c, d] | [a, b, c, d, b'+'] => Some(Move::Board {
            from: square_of(a, b)?,
            to: square_of(c, d)?,
            promote: text.len() == 5,
        }),
        _ => None,
    }
}

impl FromStr for Square {
    type Err = UsiError;

    fn from_str(text: &str) -> Result<Square, UsiError> {
        let square = match *text.as_bytes() {
            [file, rank] => square_of(file, rank),
            _ => None,
        };
        square.ok_or_else(|| UsiError::Square(excerpt(text)))
    }
}

impl FromStr for Move {
    type Err = UsiError;

    fn from_str(text: &str) -> Result<Move, UsiError> {
        move_of(text.as_bytes()).ok_or_else(|| UsiError::Move(excerpt(text)))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Move::Drop { kind, to } => write!(f, "{}*{to}", letters(kind)),
            Move::Board { from, to, promote } => {
                write!(f, "{from}{to}{}", if promote { "+" } else { "" })
            }
        }
    }
}
