//! From a written Japanese move to the move that was meant.

use super::{Arrivals, NUMERALS, is_mark, name, read_numeral};
use crate::notation::packed;
use crate::notation::usi::letters;
use crate::notation::western::{self, MoveError};
use crate::shogi::{Kind, Move, Position, Square};

const OTHER_NAMES: [(&str, Kind); 5] = [
    ("王", Kind::King),
    ("竜", Kind::Dragon),
    ("杏", Kind::PromotedLance),
    ("圭", Kind::PromotedKnight),
    ("全", Kind::PromotedSilver),
];

/// A move as written, before it meets a position.
struct Written {
    to: Square,
    kind: Kind,
    side: Option<char>,
    motion: Option<char>,
    promote: Option<bool>,
    drop: bool,
    from: Option<Square>,
}

pub(crate) fn take_kind(text: &str) -> Option<(Kind, &str)> {
    let names = Kind::ALL.map(|kind| (name(kind), kind));
    let mut names = names.into_iter().chain(OTHER_NAMES);
    names.find_map(|(name, kind)| Some((kind, text.strip_prefix(name)?)))
}

pub(crate) fn take_square(text: &str) -> Option<(Square, &str)> {
    let mut chars = text.chars();
    let (file, rank) = (chars.next()?.to_digit(10)?, chars.next()?);
    let rank = read_numeral(rank).map(u32::from).or(rank.to_digit(10))?;
    Some((Square::new(file as u8, rank as u8)?, chars.as_str()))
}

/// Was this normalised text meant as a move, however damaged?
pub(crate) fn looks_like_a_move(text: &str) -> bool {
    let text: String = text.split_whitespace().collect();
    let text = text.trim_start_matches(is_mark);
    let is_figure = |c: char| c.is_ascii_digit() || NUMERALS.contains(&c);
    let is_piece = |text: &str| take_kind(text).is_some();
    let rest = text.trim_start_matches(is_figure);
    let figures: Vec<_> = text[..text.len() - rest.len()].chars().collect();
    let has_origin = |bytes: &[u8]| matches!(bytes, [b'(', b'1'..=b'9', b'1'..=b'9', b')']);
    match (&figures[..], text.strip_prefix(['同', '仝'])) {
        (_, Some(rest)) => rest.is_empty() || is_piece(rest),
        ([.., '0'..='9', rank], _) if NUMERALS.contains(rank) => true,
        ([_, _, ..], _) if is_piece(rest) => true,
        _ => {
            let mut endings = text.char_indices().take(4).map(|(at, _)| &text[at..]);
            endings.any(is_piece) && text.as_bytes().windows(4).any(has_origin)
        }
    }
}

/// Removes one of `signs` from the front of `text`.
fn take_sign(text: &mut &str, signs: &str) -> Option<char> {
    let sign = text.chars().next().filter(|&sign| signs.contains(sign))?;
    *text = &text[sign.len_utf8()..];
    Some(sign)
}

fn parse(mut text: &str, previous: Option<Square>) -> Option<Written> {
    let stated = take_square(text);
    text = stated.map_or(text, |(_, rest)| rest);
    let same = take_sign(&mut text, "同仝").and(previous);
    let to = stated.map(|(square, _)| square).or(same)?;
    let (kind, mut text) = take_kind(text)?;
    let side = take_sign(&mut text, "左右直");
    let motion =
        take_sign(&mut text, "上引寄行").map(|sign| if sign == '行' { '上' } else { sign });
    let drop = take_sign(&mut text, "打").is_some();
    let (text, origin) = text.split_once('(').unwrap_or((text, ""));
    let promote = match text {
        "" => None,
        "成" => Some(true),
        "不成" | "生" => Some(false),
        _ => return None,
    };
    let from = match origin {
        "" | "00)" => None,
        _ => Some(western::read_square(origin.strip_suffix(')')?)?),
    };
    Some(Written {
        to,
        kind,
        side,
        motion,
        promote,
        drop: drop || origin == "00)",
        from,
    })
}

/// Kitao–Kawasaki is Western notation with a kanji for the letter, and no square on a recapture.
fn as_western(text: &str, previous: Option<Square>) -> Option<String> {
    let (kind, rest) = take_kind(text)?;
    let mut rest = rest.replace(['(', ')'], "");
    if rest.trim_end_matches(['+', '=']).ends_with('x') {
        rest = rest.replace('x', &format!("x{}", previous?));
    }
    Some(format!("{}{rest}", letters(kind)))
}

/// Reads a move of the player to move. `previous` is where the move before it arrived, for `同`.
/// The move may be illegal: it is the one that was meant, so that [`Position::play`] can say why.
pub(crate) fn read(
    position: &Position,
    text: &str,
    previous: Option<Square>,
) -> Result<Move, MoveError> {
    let text = packed(text);
    let text = text.trim_start_matches(is_mark);
    if let Some(text) = as_western(text, previous) {
        return western::read(position, &text);
    }
    let written = parse(text, previous).ok_or(MoveError::Unreadable)?;
    resolve(position, written)
}

fn resolve(position: &Position, written: Written) -> Result<Move, MoveError> {
    let Written { to, kind, .. } = written;
    let promote = written.promote == Some(true);
    let drop = Move::Drop { kind, to };
    let may_be_drop = written.side.or(written.motion).is_none()
        && written.promote.is_none()
        && written.from.is_none()
        && Kind::IN_HAND.contains(&kind);
    if written.drop {
        return may_be_drop.then_some(drop).ok_or(MoveError::Unreadable);
    }
    if let Some(from) = written.from {
        return match position.kind_at(from) {
            Some(there) if there != kind => Err(MoveError::NoSuchPiece { kind }),
            _ => Ok(Move::Board { from, to, promote }),
        };
    }
    let arrivals = Arrivals::new(position, kind, to);
    let fitting: Vec<_> = (arrivals.origins)
        .filter(|&from| written.side.is_none() || written.side == arrivals.side(from))
        .filter(|&from| written.motion.is_none() || written.motion == Some(arrivals.motion(from)))
        .map(|from| Move::Board { from, to, promote })
        .collect();
    // Some writers do not count a pinned piece as a rival, and so leave out the sign or the 打.
    let legal = |mv: &Move| position.play(*mv).is_ok();
    let candidates: Vec<_> = fitting.iter().copied().filter(legal).collect();
    let held = may_be_drop && position.hand(position.turn()).has(kind);
    match (&candidates[..], fitting.first()) {
        (&[only], _) => Ok(only),
        ([_, _, ..], _) => Err(MoveError::Ambiguous { candidates }),
        (_, None) if held => Ok(drop),
        _ if held && legal(&drop) => Ok(drop),
        (_, Some(&illegal)) => Ok(illegal),
        _ if !arrivals.origins.is_empty() => Err(MoveError::NoneReaches { kind, to }),
        _ => western::read(position, &format!("{}-{to}", letters(kind))),
    }
}
