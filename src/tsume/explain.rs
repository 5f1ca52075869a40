//! The facts behind a verdict. Each is read off the position by the rules core, or proved by the solver.

mod explainer;
mod failure;
mod follow_up;
mod idea;
mod king_cover;
mod missing;
mod purpose;
#[cfg(test)]
mod tests;

pub(super) use explainer::mating_line;
pub(crate) use explainer::{Explainer, Explanation, Refutation, Variation};
pub(crate) use failure::{Cause, Failure, Freedom, Sequel};
pub(crate) use follow_up::FollowUp;
pub(crate) use idea::Idea;
pub(crate) use king_cover::{Cover, FalseDefence, KingCover};
pub(crate) use missing::{Change, Missing};
pub(crate) use purpose::{Aim, Purpose};

use crate::shogi::attacks::neighbours;
use crate::shogi::{Bitboard, Color, Illegal, Kind, Move, Position, Square};
use crate::solver::Search;

/// The pieces that keep the defender's king off a square. The king shields no square behind it.
pub(super) fn covering(position: &Position, square: Square, defender: Color) -> Bitboard {
    let king = position.king(defender).into_iter().collect();
    position.attackers_through(square, !defender, position.occupied().without(king))
}

/// Where the player to move may not drop a pawn, because it would mate.
pub(super) fn pawn_drop_mate(position: &Position) -> Option<Square> {
    neighbours(position.king(!position.turn())?).find(|&to| {
        let kind = Kind::Pawn;
        let drop = position.play(Move::Drop { kind, to });
        matches!(drop, Err(Illegal::PawnDropMate { .. }))
    })
}

/// Whether the attacker can force mate, if these nodes settle it.
pub(super) fn mates(search: &mut Search, position: &Position, nodes: u64) -> Option<bool> {
    search.probe_mate(position, nodes).ok().flatten()
}
