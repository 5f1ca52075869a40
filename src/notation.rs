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

pub use error::PositionError;
pub use record::{Encoding, Ending, Format, ReadError, Record};
pub use usi::UsiError;

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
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
    match text.is_ascii() {
        true => text.to_owned(),
        false => text.nfkc().collect(),
    }
}

/// [`normalised`], and without any spaces.
fn packed(text: &str) -> String {
    normalised(text).split_whitespace().collect()
}

/// A short text has too few kanji to be recognised without the hint at its country.
pub(crate) fn decode(bytes: &[u8]) -> (Cow<'_, str>, &'static encoding_rs::Encoding) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = (detector.guess(Some(b"jp"), Utf8Detection::Allow)).decode(bytes);
    (text, encoding)
}

/// Text that is safe to show: one kind of line end and of space, composed accents, and no control characters.
pub(crate) fn plain(text: &str) -> String {
    // Most lines of most files need nothing.
    text.split_inclusive('\n').map(plain_line).collect()
}

fn plain_line(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
        return text.into();
    }
    let invisible = |c| matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    text.replace("\r\n", "\n")
        .chars()
        .filter_map(|c| match c {
            '\n' | '\r' => Some('\n'),
            c if c.is_whitespace() => Some(' '),
            c if c.is_control() || invisible(c) => None,
            c => Some(c),
        })
        .nfc()
        .collect()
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
