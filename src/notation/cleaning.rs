//! Users' text, made fit to read and to show.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use unicode_normalization::UnicodeNormalization;

/// Longer than any word of any notation.
const QUOTED_CHARS: usize = 40;

/// As much of a word as an error quotes.
pub(super) fn excerpt(word: &str) -> String {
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
pub(super) fn packed(text: &str) -> String {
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

/// [`plain`] text with a space for each line end.
pub(crate) fn lines_joined(text: &str) -> String {
    plain(text).replace('\n', " ")
}

/// [`plain`] text on one line, with one space between its words.
pub(crate) fn one_line(text: &str) -> String {
    plain(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The last start of a character that is not after byte `at`.
pub(crate) fn boundary(text: &str, at: usize) -> usize {
    let mut earlier = (0..=at.min(text.len())).rev();
    earlier.find(|&at| text.is_char_boundary(at)).unwrap_or(0)
}

/// The text without its middle, if it is longer than `most_bytes`.
pub(crate) fn shortened(text: &str, most_bytes: usize) -> String {
    if text.len() <= most_bytes {
        return text.to_owned();
    }
    let head = &text[..boundary(text, most_bytes / 2)];
    let tail = &text[boundary(text, text.len() - most_bytes / 2)..];
    format!("{head} ... {tail}")
}
