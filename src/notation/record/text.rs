//! The lines of a text with their places, and the limits on them.

use std::ops::Range;

use super::{Cause, RecordError};

/// Bytes of the text that was read.
pub(crate) type Span = Range<usize>;

pub(super) const MOST_LINES: usize = 1_000_000;
/// In bytes. The longest record takes far less, even on one line.
pub(super) const LONGEST_LINE: usize = 1 << 20;

/// Refuses a record whose comments, variations or rows alone could fill the memory.
pub(crate) fn check_size(text: &str, part: &Span) -> Result<(), RecordError> {
    match lines_of(text, part.clone()).nth(MOST_LINES) {
        Some((span, _)) => Err(Cause::TooManyLines.at(&span)),
        None => Ok(()),
    }
}

/// Refuses a text with a line that no record could have, before any reader makes copies of it.
pub(super) fn check_line_lengths(text: &str) -> Result<(), RecordError> {
    match lines_of(text, 0..text.len()).find(|(_, line)| line.len() > LONGEST_LINE) {
        Some((span, _)) => Err(Cause::LongLine.at(&(span.start..span.start))),
        None => Ok(()),
    }
}

/// The lines of a part of `text` that are not blank, trimmed, each with its place in `text`.
pub(crate) fn lines_of(text: &str, part: Span) -> impl Iterator<Item = (Span, &str)> {
    pieces_of(text, part, '\n').filter(|(_, line)| !line.is_empty())
}

/// The same for any separator, with the blank pieces kept.
pub(crate) fn pieces_of(
    text: &str,
    part: Span,
    separator: char,
) -> impl Iterator<Item = (Span, &str)> {
    let mut next = part.start;
    text[part].split(separator).map(move |piece| {
        let start = next + piece.len() - piece.trim_start().len();
        next += piece.len() + separator.len_utf8();
        let piece = piece.trim();
        (start..start + piece.len(), piece)
    })
}
