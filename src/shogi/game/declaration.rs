//! The win by declaration, for a king that has entered the far camp.

use crate::shogi::{Bitboard, Color, Hand, Kind, Position};

/// How the player to move stands on each condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Declaration {
    pub(crate) king_entered: bool,
    pub(crate) in_check: bool,
    /// In the zone, besides the king.
    pub(crate) pieces: usize,
    /// Of those pieces and the hand, and for White also of the handicap.
    pub(crate) points: usize,
    pub(crate) points_needed: usize,
}

fn points(kind: Kind) -> usize {
    match kind.unpromoted() {
        Kind::Rook | Kind::Bishop => 5,
        _ => 1,
    }
}

fn points_of(pieces: Hand) -> usize {
    let each = pieces.iter();
    each.map(|(kind, count)| points(kind) * usize::from(count))
        .sum()
}

/// The pieces that White gave up before a game from this position.
pub(super) fn handicap_of(start: &Position) -> Hand {
    let missing = start.setup().unused();
    // In mid-game, only what is missing can tell: no pawn, and no more than one player's pieces.
    let fits = |(kind, count): (Kind, u8)| kind != Kind::Pawn && count <= kind.in_set() / 2;
    let is_handicap = match start.is_unmoved() {
        true => start.is_handicap_start(),
        false => missing.iter().all(fits),
    };
    if is_handicap { missing } else { Hand::EMPTY }
}

impl Declaration {
    pub(crate) const PIECES_NEEDED: usize = 10;

    /// `handicap` is the [`Game::handicap`](super::Game::handicap) of the game.
    pub(crate) fn of(position: &Position, handicap: Hand) -> Declaration {
        let us = position.turn();
        let entered = (position.side(us) & Bitboard::zone(us))
            .filter_map(|square| position.kind_at(square))
            .filter(|&kind| kind != Kind::King);
        let (pieces, on_board) =
            entered.fold((0, 0), |(count, sum), kind| (count + 1, sum + points(kind)));
        let (given_up, points_needed) = match us {
            Color::Black => (0, 28),
            Color::White => (points_of(handicap), 27),
        };
        Declaration {
            king_entered: position.king(us).is_some_and(|king| king.in_zone(us)),
            in_check: position.in_check(),
            pieces,
            points: on_board + points_of(position.hand(us)) + given_up,
            points_needed,
        }
    }

    pub(crate) fn wins(self) -> bool {
        self.king_entered
            && !self.in_check
            && self.pieces >= Declaration::PIECES_NEEDED
            && self.points >= self.points_needed
    }
}
