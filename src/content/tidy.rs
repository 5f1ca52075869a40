//! Users' text, made fit to show.

pub(crate) use crate::notation::plain;

/// [`plain`] text on one line, with one space between its words.
pub(crate) fn one_line(text: &str) -> String {
    plain(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The last start of a character that is not after byte `at`.
pub(super) fn boundary(text: &str, at: usize) -> usize {
    let mut earlier = (0..=at.min(text.len())).rev();
    earlier.find(|&at| text.is_char_boundary(at)).unwrap_or(0)
}

/// The text without its middle, if it is longer than `most_bytes`.
pub(super) fn shortened(text: &str, most_bytes: usize) -> String {
    if text.len() <= most_bytes {
        return text.to_owned();
    }
    let head = &text[..boundary(text, most_bytes / 2)];
    let tail = &text[boundary(text, text.len() - most_bytes / 2)..];
    format!("{head} ... {tail}")
}
