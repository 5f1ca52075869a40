//! What one line of KIF or KI2 is.

use std::time::Duration;

use crate::notation::japanese::{is_mark, looks_like_a_move, player, take_square};
use crate::notation::normalised;
use crate::notation::record::ending_words;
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
    /// A KIF move or a known ending, in [`normalised`] characters, and its time.
    Numbered(usize, String, Option<Duration>),
    /// Any other text after a number: an ending if it stands among the moves.
    NumberedText(usize, String),
    /// KI2 moves.
    Marked(&'a str),
    Variation(usize),
    /// `まで…`
    Summary(&'a str),
    /// A move with no number or mark.
    StrayMove,
    Unknown,
}

/// The number that a text starts with, and the rest.
fn take_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = text[..text.len() - rest.len()].parse().ok()?;
    Some((number, rest))
}

/// Parts `７六歩(77) ( 0:16/00:00:16)+` into the move and the time that it took.
fn split_time(text: &str) -> (&str, Option<Duration>) {
    let text = text.trim_end_matches(['+', ' ']);
    let opening = text.find(':').and_then(|colon| text[..colon].rfind('('));
    let Some((written, clock)) = opening.map(|at| text.split_at(at)) else {
        return (text, None);
    };
    let spent = clock[1..].split(['/', ')']).next().unwrap_or_default();
    let seconds = spent.split(':').try_fold(0u32, |total, part| {
        total
            .checked_mul(60)?
            .checked_add(part.trim().parse().ok()?)
    });
    (
        written,
        seconds.map(|seconds| Duration::from_secs(seconds.into())),
    )
}

/// Is this normalised text a move or a known ending, as opposed to a player's name or a remark?
fn is_listed(text: &str) -> bool {
    let text = text.trim().trim_start_matches(is_mark);
    let first = text.split(' ').next().unwrap_or_default();
    let is_western = first.len() <= 8 && first.is_ascii() && !ending_words::could_be_one(first);
    looks_like_a_move(text) || ending_words::is_known(text) || is_western && first == text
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
            Some(sign)
                if is_mark(sign) && normalised(line).split(is_mark).skip(1).any(is_listed) =>
            {
                Line::Marked(line)
            }
            _ if line.starts_with("まで") && !line.starts_with("までの") => {
                Line::Summary(line)
            }
            _ => (Line::by_its_words(&normalised(line)))
                .or_else(|| Line::with_colon(line))
                .unwrap_or_else(|| match looks_like_a_move(&normalised(line)) {
                    true => Line::StrayMove,
                    false => Line::Unknown,
                }),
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
                let (text, time) = split_time(rest);
                return Some(match is_listed(text) {
                    true => Line::Numbered(number, text.trim().to_owned(), time),
                    false => Line::NumberedText(number, text.trim().to_owned()),
                });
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
        // A hand or a handicap that was passed over for want of a colon would change the position.
        let spaced = line.split_once(' ').filter(|(name, _)| {
            let is_short = name.chars().count() <= "攻め方の持ち駒".chars().count();
            is_short
                && ["持駒", "持ち駒", "手合割"]
                    .iter()
                    .any(|it| name.ends_with(it))
        });
        let colon = line.split_once(['：', ':']);
        let (name, value) = (colon.or(spaced)).filter(|(_, value)| !value.starts_with("//"))?;
        let (name, value) = (name.trim(), value.trim());
        let mut hand_words = ["持駒", "持ち駒"].into_iter();
        Some(match hand_words.find_map(|word| name.strip_suffix(word)) {
            Some(owner) => Line::Hand(owner.trim_end_matches('の'), value),
            None if name == "手合割" || name == "手合" => Line::Handicap(value),
            None if name == "手番" => player(value).map_or(Line::Unknown, Line::Turn),
            // A move that has lost its number or its mark still has a colon in its time.
            None if looks_like_a_move(&normalised(name)) && name.contains('(') => Line::StrayMove,
            None => Line::Header(name, value),
        })
    }
}

pub(crate) fn is_declaration(line: &str) -> bool {
    line.starts_with("#KIF v") || line.starts_with("#KI2 v")
}

/// Could only KIF or KI2 have this line?
pub(crate) fn is_telling(line: &str) -> bool {
    is_declaration(line)
        || !line.is_ascii()
            && match Line::of(line) {
                Line::Handicap(_) | Line::Hand(..) | Line::Heading | Line::Marked(_) => true,
                Line::Numbered(_, text, _) => !text.is_ascii(),
                Line::Row(cells) => !cells.contains(|c: char| c.is_ascii_alphabetic() && c != 'v'),
                _ => false,
            }
}
