//! The win by declaration, for a king that has entered the far camp.

use crate::shogi::{Bitboard, Color, Kind, Position};

/// How the player to move stands on each condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Declaration {
    pub(crate) king_entered: bool,
    pub(crate) in_check: bool,
    /// In the zone, besides the king.
    pub(crate) pieces: usize,
    /// Of those pieces and the hand.
    pub(crate) points: usize,
    pub(crate) points_needed: usize,
}

fn points(kind: Kind) -> usize {
    match kind.unpromoted() {
        Kind::Rook | Kind::Bishop => 5,
        _ => 1,
    }
}

impl Declaration {
    pub(crate) const PIECES_NEEDED: usize = 10;

    pub(crate) fn of(position: &Position) -> Declaration {
        let us = position.turn();
        let entered = (position.side(us) & Bitboard::zone(us))
            .filter_map(|square| position.kind_at(square))
            .filter(|&kind| kind != Kind::King);
        let (pieces, on_board) =
            entered.fold((0, 0), |(count, sum), kind| (count + 1, sum + points(kind)));
        let held = position.hand(us).iter();
        let in_hand = held.map(|(kind, count)| points(kind) * usize::from(count));
        Declaration {
            king_entered: position.king(us).is_some_and(|king| king.in_zone(us)),
            in_check: position.in_check(),
            pieces,
            points: on_board + in_hand.sum::<usize>(),
            points_needed: match us {
                Color::Black => 28,
                Color::White => 27,
            },
        }
    }

    pub(crate) fn wins(self) -> bool {
        self.king_entered
            && !self.in_check
            && self.pieces >= Declaration::PIECES_NEEDED
            && self.points >= self.points_needed
    }
}
