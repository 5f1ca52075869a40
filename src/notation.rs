//! Positions and moves as text.
//!
//! [`Position`] and [`Setup`](crate::shogi::Setup) parse from and display as
//! SFEN; [`Move`] and [`Square`] as USI. This module holds
//! their errors.
//!
//! ```
//! use komadai::shogi::Position;
//!
//! let position: Position = "startpos moves 7g7f 3c3d".parse()?;
//! assert_eq!(
//!     position.to_string(),
//!     "lnsgkgsnl/1r5b1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL b - 1"
//! );
//! # Ok::<(), komadai::notation::PositionError>(())
//! ```

mod csa;
pub(crate) mod diagram;
mod error;
pub(crate) mod japanese;
mod kif;
pub(crate) mod record;
pub(crate) mod sfen;
pub(crate) mod usi;
pub(crate) mod western;

pub use error::PositionError;
pub use usi::UsiError;

use unicode_normalization::UnicodeNormalization;

use crate::shogi::{Move, Position, Square};
use western::MoveError;

/// Longer than any word of any notation.
const QUOTED_CHARS: usize = 40;

/// As much of a word as an error quotes.
fn excerpt(word: &str) -> String {
    word.chars().take(QUOTED_CHARS).collect()
}

/// Text as it was meant: full-width letters, digits and spaces become plain ones.
pub(crate) fn normalised(text: &str) -> String {
    text.nfkc().collect()
}

/// A move in any notation, which may be illegal. `previous` is where the last move arrived.
pub(crate) fn read_move(
    position: &Position,
    text: &str,
    previous: Option<Square>,
) -> Result<Move, MoveError> {
    match western::read(position, text) {
        Err(MoveError::Unreadable) if !normalised(text).is_ascii() => {
            japanese::read(position, text, previous)
        }
        western => western,
    }
}
