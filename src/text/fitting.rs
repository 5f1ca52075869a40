//! Fitting words to a terminal.

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

/// With spaces after it, up to this many columns.
pub(crate) fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// A text in parts, of which those that are true must stay on one line: P-7f, ▲７六歩打 or ７六.
pub(crate) fn unbreakable(text: &str) -> Vec<(&str, bool)> {
    let length = |rest: &str, belongs: &dyn Fn(char) -> bool| {
        rest.find(|it| !belongs(it)).unwrap_or(rest.len())
    };
    let (mut parts, mut plain_from, mut at) = (Vec::new(), 0, 0);
    while let Some(first) = text[at..].chars().next() {
        let (rest, after_first) = (&text[at..], &text[at + first.len_utf8()..]);
        let is_numeral = |it| "一二三四五六七八九".contains(it);
        let digits = length(rest, &|it| it.is_ascii_digit());
        let counter = rest[digits..]
            .chars()
            .next()
            .filter(|it| ('ぁ'..='鿿').contains(it));
        let (taken, is_whole) = match first {
            '▲' | '△' => {
                let is_of_a_move = |it| {
                    is_numeral(it)
                        || "１２３４５６７８９同歩香桂銀金角飛玉成馬龍打不右左上引寄直".contains(it)
                };
                (first.len_utf8() + length(after_first, &is_of_a_move), true)
            }
            '１'..='９' if after_first.starts_with(is_numeral) => (2 * first.len_utf8(), true),
            // A number keeps its counter: 3手.
            '0'..='9' if counter.is_some() => (digits + counter.map_or(0, char::len_utf8), true),
            _ => {
                let word = &rest[..length(rest, &|it| {
                    it.is_ascii_alphanumeric() || "+-*=".contains(it)
                })];
                let is_a_move = word.len() < 12
                    && word.contains(['-', '+'])
                    && word.contains(|it: char| it.is_ascii_digit());
                (word.len().max(first.len_utf8()), is_a_move)
            }
        };
        if is_whole {
            parts.extend([(&text[plain_from..at], false), (&rest[..taken], true)]);
            plain_from = at + taken;
        }
        at += taken;
    }
    parts.push((&text[plain_from..], false));
    parts.retain(|(part, _)| !part.is_empty());
    parts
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
    fn a_move_is_never_broken() {
        let whole = |text| {
            Vec::from_iter(
                unbreakable(text)
                    .into_iter()
                    .filter_map(|it| it.1.then_some(it.0)),
            )
        };
        assert_eq!(whole("A well-known +R-3b, then 7g7f."), ["+R-3b"]);
        assert_eq!(
            whole("▲２二金打は７六の12枚で△同玉。"),
            ["▲２二金打", "７六", "12枚", "△同玉"]
        );
    }

    #[test]
    fn padding_counts_columns() {
        assert_eq!(
            ["G*2b", "２二金", "２二金打"].map(|it| padded(it, 7)),
            ["G*2b   ", "２二金 ", "２二金打"]
        );
    }
}
