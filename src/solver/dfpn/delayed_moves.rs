//! Delayed move generation: a node's moves, in groups.
//!
//! Only the first of a group is searched until it is found to lose; the
//! others then mostly lose in the same way, which the table already knows.

use crate::shogi::{Bitboard, Kind, Move, Position, Square};

/// The order in which pieces are tried as blocks: those that help the attacker least come first.
const BLOCKS: [Kind; 7] = [
    Kind::Pawn,
    Kind::Lance,
    Kind::Knight,
    Kind::Silver,
    Kind::Gold,
    Kind::Bishop,
    Kind::Rook,
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Leads,
    /// It joins the group of the move before it.
    Follows,
}

#[inline(always)]
pub(super) fn each_check(position: &Position, mut emit: impl FnMut(Move, Place)) {
    position.each_check(
        #[inline(always)]
        |mv| emit(mv, place_of(position, mv)),
    );
}

/// The checks that capture on this square.
#[inline(always)]
pub(super) fn each_capture(position: &Position, square: Square, mut emit: impl FnMut(Move, Place)) {
    position.each_board_check(|mv| {
        if mv.to() == square {
            emit(mv, place_of(position, mv));
        }
    });
}

#[inline(always)]
pub(super) fn each_defence(position: &Position, mut emit: impl FnMut(Move, Place)) {
    position.each_board_evasion(
        #[inline(always)]
        |mv| emit(mv, place_of(position, mv)),
    );
    let (us, gap) = (position.turn(), position.check_gap());
    let (Some(king), Some(first)) = (position.king(us), gap.first()) else {
        return;
    };
    let mut nearest_first = [None; 7];
    for (slot, square) in nearest_first.iter_mut().zip(gap) {
        *slot = Some(square);
    }
    if first < king {
        nearest_first.reverse();
    }
    let legal = BLOCKS.map(|kind| {
        if position.hand(us).has(kind) {
            position.drop_squares(kind, gap)
        } else {
            Bitboard::EMPTY
        }
    });
    let guarded = gap.only(
        #[inline(always)]
        |to| !position.attackers(to, us).is_empty(),
    );
    // Each guarded square leads a group. The drops that simply hang come last of all.
    let mut place = Place::Leads;
    for squares in [guarded, gap.without(guarded)] {
        for to in nearest_first
            .into_iter()
            .flatten()
            .filter(|&to| squares.has(to))
        {
            if guarded.has(to) {
                place = Place::Leads;
            }
            for (&kind, _) in BLOCKS.iter().zip(legal).filter(|(_, legal)| legal.has(to)) {
                emit(
                    Move::Drop { kind, to },
                    std::mem::replace(&mut place, Place::Follows),
                );
            }
        }
    }
}

/// A declined promotion that only gives up moves follows the promotion, which is generated just
/// before it. So does a lance that stays a lance with one square left before it.
#[inline(always)]
fn place_of(position: &Position, mv: Move) -> Place {
    let strands_a_lance = || {
        matches!(mv, Move::Board { from, to, promote: false }
            if position.kind_at(from) == Some(Kind::Lance) && to.rank_for(position.turn()) == 2)
    };
    match position.declines_for_nothing(mv) || strands_a_lance() {
        true => Place::Follows,
        false => Place::Leads,
    }
}
