//! Fitting words to a terminal.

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
    fn padding_counts_columns() {
        assert_eq!(
            ["G*2b", "２二金", "２二金打"].map(|it| padded(it, 7)),
            ["G*2b   ", "２二金 ", "２二金打"]
        );
    }
}
