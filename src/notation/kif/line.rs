//! What one line of KIF or KI2 is.

use super::{is_mark, player};
use crate::notation::japanese::take_square;
use crate::notation::normalised;
use crate::shogi::{Color, Square};

#[derive(Debug)]
pub(super) enum Line<'a> {
    /// A blank line, a `#` line, or a wish about the display.
    Skipped,
    /// `#KIF version=2.0`, at the top of a record.
    Declaration,
    Comment(&'a str),
    Bookmark(&'a str),
    Header(&'a str, &'a str),
    Handicap(&'a str),
    /// The owner's word, and the pieces.
    Hand(&'a str, &'a str),
    /// The numbers above the board, or its frame.
    Border {
        reversed: bool,
    },
    Row(&'a str),
    Turn(Color),
    /// `手数＝12 △３四歩 まで`: how the diagram came about.
    Played(usize, Option<Square>),
    /// `手数----指手--`, above KIF's moves.
    Heading,
    /// A KIF move or ending, with its time, in [`normalised`] characters.
    Numbered(usize, String),
    /// KI2 moves.
    Marked(&'a str),
    Variation(usize),
    /// `まで…`
    Summary(&'a str),
    Unknown,
}

/// The number that a text starts with, and the rest.
fn take_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = text[..text.len() - rest.len()].parse().ok()?;
    Some((number, rest))
}

impl<'a> Line<'a> {
    pub(super) fn of(line: &'a str) -> Line<'a> {
        let mut signs = line.chars();
        match signs.next() {
            _ if is_declaration(line) => Line::Declaration,
            None | Some('#' | '＃') => Line::Skipped,
            Some('*' | '＊') => Line::Comment(signs.as_str()),
            Some('&' | '＆') => Line::Bookmark(signs.as_str()),
            Some('|' | '｜') => Line::Row(signs.as_str()),
            Some(sign) if is_mark(sign) => Line::Marked(line),
            _ if line.starts_with("まで") => Line::Summary(line),
            _ => (Line::by_its_words(&normalised(line)))
                .or_else(|| Line::with_colon(line))
                .unwrap_or(Line::Unknown),
        }
    }

    fn by_its_words(line: &str) -> Option<Line<'a>> {
        let packed: String = line.split_whitespace().collect();
        if packed == "987654321" || packed == "123456789" {
            let reversed = packed.starts_with('1');
            return Some(Line::Border { reversed });
        }
        if let Some((number, rest)) = take_number(line) {
            let rest = rest.strip_prefix('.').unwrap_or(rest);
            if rest.starts_with(|c: char| c.is_whitespace() || is_mark(c)) {
                return Some(Line::Numbered(number, rest.trim().to_owned()));
            }
        }
        if let Some(rest) = packed.strip_prefix("変化:") {
            return Some(take_number(rest).map_or(Line::Unknown, |(n, _)| Line::Variation(n)));
        }
        if let Some(rest) = line.strip_prefix("手数=") {
            let (number, rest) = take_number(rest.trim())?;
            let last = take_square(rest.trim().trim_start_matches(is_mark));
            return Some(Line::Played(number, last.map(|(square, _)| square)));
        }
        match packed.as_str() {
            "盤面反転" | "盤面回転" => Some(Line::Skipped),
            _ if packed.starts_with("手数-") => Some(Line::Heading),
            _ if packed.starts_with("+-") => Some(Line::Border { reversed: false }),
            _ => player(packed.strip_suffix('番')?).map(Line::Turn),
        }
    }

    fn with_colon(line: &'a str) -> Option<Line<'a>> {
        let (name, value) = line.split_once(['：', ':'])?;
        let (name, value) = (name.trim(), value.trim());
        let mut hand_words = ["持駒", "持ち駒"].into_iter();
        Some(match hand_words.find_map(|word| name.strip_suffix(word)) {
            Some(owner) => Line::Hand(owner.trim_end_matches('の'), value),
            None if name == "手合割" || name == "手合" => Line::Handicap(value),
            None if name == "手番" => player(value).map_or(Line::Unknown, Line::Turn),
            // A move that has lost its number or its mark still has a colon in its time.
            None if take_square(&normalised(name)).is_some() && name.contains('(') => Line::Unknown,
            None => Line::Header(name, value),
        })
    }
}

pub(in crate::notation) fn is_declaration(line: &str) -> bool {
    line.starts_with("#KIF v") || line.starts_with("#KI2 v")
}

/// Could only KIF or KI2 have this line?
pub(in crate::notation) fn is_telling(line: &str) -> bool {
    is_declaration(line)
        || !line.is_ascii()
            && match Line::of(line) {
                Line::Handicap(_) | Line::Hand(..) | Line::Heading | Line::Marked(_) => true,
                Line::Numbered(_, text) => !text.is_ascii(),
                Line::Row(cells) => !cells.contains(|c: char| c.is_ascii_alphabetic() && c != 'v'),
                _ => false,
            }
}
