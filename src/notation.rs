//! Positions, moves and whole records as text.
//!
//! [`Position`] and [`Setup`](crate::shogi::Setup) parse from and display as
//! SFEN; [`Move`] and [`Square`] as USI. This module holds
//! their errors. A [`Record`] is a game or a problem, read from and written as KIF, KI2, CSA or JKF.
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

mod cleaning;
mod csa;
pub(crate) mod diagram;
mod error;
pub(crate) mod japanese;
mod jkf;
mod kif;
pub(crate) mod record;
pub(crate) mod sfen;
pub(crate) mod usi;
pub(crate) mod western;

pub(crate) use cleaning::{boundary, decode, lines_joined, normalised, one_line, plain, shortened};
pub use error::PositionError;
pub use record::{Encoding, Ending, Format, ReadError, Record};
pub use usi::UsiError;

use crate::shogi::{Move, Position, Square};
use cleaning::{excerpt, packed};
use western::MoveError;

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
