//! Japanese notation, as the Japan Shogi Association writes it: `▲７六歩`, `△同銀`, `▲５八金右`,
//! `▲２二角成`. KIF's `７六歩(77)` and Kitao–Kawasaki's `歩-76` are read too.

mod reading;
#[cfg(test)]
mod tests;

pub(crate) use reading::read;
pub(super) use reading::{looks_like_a_move, take_kind, take_square};

use std::cmp::Ordering;

use crate::shogi::{Bitboard, Color, Kind, Move, Piece, Position, Square};

const FILES: [char; 9] = ['１', '２', '３', '４', '５', '６', '７', '８', '９'];
pub(super) const NUMERALS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];

/// A piece's name in a written move.
pub(crate) fn name(kind: Kind) -> &'static str {
    const NAMES: [&str; 14] = [
        "歩", "香", "桂", "銀", "金", "角", "飛", "玉", "と", "成香", "成桂", "成銀", "馬", "龍",
    ];
    NAMES[kind as usize]
}

/// The numeral of a square's rank, `一` to `九`.
pub(crate) fn rank_numeral(square: Square) -> char {
    NUMERALS[usize::from(square.rank() - 1)]
}

/// The number that one of `一` to `九` stands for.
pub(super) fn read_numeral(sign: char) -> Option<u8> {
    (1..)
        .zip(NUMERALS)
        .find_map(|(number, numeral)| (numeral == sign).then_some(number))
}

/// `７六`: the file's digit, then the rank's numeral.
pub(crate) fn square(square: Square) -> String {
    String::from_iter([FILES[usize::from(square.file() - 1)], rank_numeral(square)])
}

/// A square in any notation, Japanese too: `7f`, `76`, `7六`. The text is normalised.
pub(crate) fn read_any_square(text: &str) -> Option<Square> {
    let digit = |sign| read_numeral(sign).map_or(sign, |number| char::from(b'0' + number));
    super::western::read_square(&String::from_iter(text.chars().map(digit)))
}

/// The player whose moves a sign marks.
pub(super) fn marked(sign: char) -> Option<Color> {
    match sign {
        '▲' | '▼' | '☗' => Some(Color::Black),
        '△' | '▽' | '☖' => Some(Color::White),
        _ => None,
    }
}

pub(super) fn is_mark(sign: char) -> bool {
    marked(sign).is_some()
}

/// The player whom a word names.
pub(super) fn player(word: &str) -> Option<Color> {
    match word {
        "先手" | "下手" => Some(Color::Black),
        "後手" | "上手" => Some(Color::White),
        _ => None,
    }
}

/// What the players are called in an even game, or else in a handicap game.
pub(super) fn player_word(color: Color, handicap: bool) -> &'static str {
    match (color, handicap) {
        (Color::Black, false) => "先手",
        (Color::White, false) => "後手",
        (Color::Black, true) => "下手",
        (Color::White, true) => "上手",
    }
}

/// Writes a move of the player to move. `previous` is where the move before it arrived, for `同`.
pub(crate) fn write(position: &Position, mv: Move, previous: Option<Square>) -> String {
    let mut text = String::from(match position.turn() {
        Color::Black => '▲',
        Color::White => '△',
    });
    let to = mv.to();
    match previous {
        Some(previous) if previous == to => text.push('同'),
        _ => text.push_str(&square(to)),
    }
    let Some(kind) = position.moved_kind(mv) else {
        return text;
    };
    text.push_str(name(kind));
    let arrivals = Arrivals::new(position, kind, to);
    match mv {
        Move::Drop { .. } if arrivals.origins.is_empty() => {}
        Move::Drop { .. } => text.push('打'),
        Move::Board { from, promote, .. } => {
            text.extend(arrivals.telling_apart(from));
            if promote {
                text.push('成');
            } else if arrivals.piece.may_promote(from, to) {
                text.push_str("不成");
            }
        }
    }
    text
}

/// The like pieces that could arrive on one square, pinned or not.
struct Arrivals {
    piece: Piece,
    to: Square,
    origins: Bitboard,
}

impl Arrivals {
    fn new(position: &Position, kind: Kind, to: Square) -> Arrivals {
        let piece = Piece::new(position.turn(), kind);
        let origins = position.squares_of(piece) & position.attackers(to, piece.color);
        Arrivals { piece, to, origins }
    }

    /// `上` forward, `引` backward or `寄` sideways.
    fn motion(&self, from: Square) -> char {
        let color = self.piece.color;
        match self.to.rank_for(color).cmp(&from.rank_for(color)) {
            Ordering::Less => '上',
            Ordering::Equal => '寄',
            Ordering::Greater => '引',
        }
    }

    /// `左` from the mover's left, `右` from the right, or `直` straight forward.
    /// A dragon or a horse is compared with its twin, not with the destination.
    fn side(&self, from: Square) -> Option<char> {
        let twinned = matches!(self.piece.kind, Kind::Dragon | Kind::Horse);
        let twin = self.origins.without(Bitboard::of(from)).first();
        let other = twin.filter(|_| twinned).unwrap_or(self.to);
        let leftward = match self.piece.color {
            Color::Black => from.file().cmp(&other.file()),
            Color::White => other.file().cmp(&from.file()),
        };
        match leftward {
            Ordering::Greater => Some('左'),
            Ordering::Less => Some('右'),
            Ordering::Equal => (self.motion(from) == '上').then_some('直'),
        }
    }

    /// The fewest signs that single out the piece on `from`.
    fn telling_apart(&self, from: Square) -> Vec<char> {
        let (side, motion) = (self.side(from), self.motion(from));
        let mut rivals = self.origins.without(Bitboard::of(from));
        if rivals.is_empty() {
            Vec::new()
        } else if rivals.into_iter().all(|other| self.motion(other) != motion) {
            vec![motion]
        } else if rivals.all(|other| self.side(other) != side) {
            Vec::from_iter(side)
        } else {
            side.into_iter().chain([motion]).collect()
        }
    }
}
