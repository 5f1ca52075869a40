//! Fitting words to a terminal.

use std::fmt::Display;

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use super::Wording;
use crate::shogi::Color;

pub(crate) fn side(wording: Wording, color: Color) -> String {
    wording.noun("side", color, None)
}

/// With spaces after it, up to this many columns.
pub(crate) fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// "1 move", "3 moves", "2 misses".
pub(crate) fn count(number: usize, noun: &str) -> String {
    match number {
        1 => format!("1 {noun}"),
        _ if noun.ends_with('s') => format!("{number} {noun}es"),
        _ => format!("{number} {noun}s"),
    }
}

/// "a", "a and b", "a, b and c".
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        only => only.unwrap_or_default(),
    }
}

/// The nearest ASCII. Accents go, and so do kanji, which our texts always give beside a reading.
pub(crate) fn ascii(text: &str) -> String {
    let mut plain = String::new();
    let mut dropped = false;
    for symbol in text.nfkd() {
        let symbol = match symbol {
            '‘' | '’' => '\'',
            '“' | '”' => '"',
            '–' | '—' | '·' | '─' => '-',
            '×' | '✗' => 'x',
            '★' | '●' | '•' => '*',
            '→' | '▸' => '>',
            '←' => '<',
            '↑' => '^',
            '↓' => 'v',
            '✓' => '+',
            '○' => 'O',
            '◆' => '@',
            '\u{300}'..='\u{36f}' => continue,
            other => other,
        };
        match symbol {
            _ if !symbol.is_ascii() => {
                dropped = true;
                continue;
            }
            ' ' | ',' if dropped && plain.ends_with([' ', '(']) => continue,
            ')' if dropped && plain.ends_with('(') => {
                plain.truncate(plain[..plain.len() - 1].trim_end().len());
            }
            ')' if dropped => plain = format!("{})", plain.trim_end_matches([' ', ','])),
            _ => plain.push(symbol),
        }
        dropped = false;
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ascii_leaves_no_hole_where_a_kanji_was() {
        assert_eq!(ascii("dragon (龍 ryū)"), "dragon (ryu)");
        assert_eq!(ascii("the gold (金) – “kin”…"), "the gold - \"kin\"...");
        assert_eq!(ascii("pawn (fu, 歩) or (歩, fu)"), "pawn (fu) or (fu)");
    }

    #[test]
    fn lists_and_counts_read_as_english() {
        assert_eq!(list(["a"], "or"), "a");
        assert_eq!(list(["a", "b", "c"], "or"), "a, b or c");
        assert_eq!([count(1, "miss"), count(2, "miss")], ["1 miss", "2 misses"]);
    }
}
