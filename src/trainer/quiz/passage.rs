//! How a move passes the promotion zone.

use super::rule::Promotion;
use crate::shogi::{Piece, Square};

/// Why a move on the board may, must or cannot promote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Passage {
    Enters,
    Inside,
    Leaves,
    DeadEnd,
    Outside,
    NoOtherFace,
    AlreadyPromoted,
}

impl Passage {
    pub(super) const ALL: [Passage; 7] = [
        Passage::Enters,
        Passage::Inside,
        Passage::Leaves,
        Passage::DeadEnd,
        Passage::Outside,
        Passage::NoOtherFace,
        Passage::AlreadyPromoted,
    ];

    pub(crate) fn of(piece: Piece, from: Square, to: Square) -> Passage {
        match (from.in_zone(piece.color), to.in_zone(piece.color)) {
            _ if piece.kind.is_promoted() => Passage::AlreadyPromoted,
            _ if piece.kind.promoted().is_none() => Passage::NoOtherFace,
            _ if piece.is_dead_on(to) => Passage::DeadEnd,
            (false, true) => Passage::Enters,
            (true, true) => Passage::Inside,
            (true, false) => Passage::Leaves,
            (false, false) => Passage::Outside,
        }
    }

    pub(crate) fn promotion(self) -> Promotion {
        match self {
            Passage::Enters | Passage::Inside | Passage::Leaves => Promotion::May,
            Passage::DeadEnd => Promotion::Must,
            Passage::Outside | Passage::NoOtherFace | Passage::AlreadyPromoted => Promotion::Cannot,
        }
    }
}
