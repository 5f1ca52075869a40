//! The facts behind a verdict. Each is read off the position by the rules core, with no search.

mod failure;
mod idea;
mod king_cover;
#[cfg(test)]
mod tests;

pub(crate) use failure::{Cause, Failure, Freedom, Sequel};
pub(crate) use idea::Idea;
pub(crate) use king_cover::{Cover, FalseDefence, KingCover};

use crate::shogi::{Bitboard, Color, Position, Square};

/// The pieces that keep the defender's king off a square. The king shields no square behind it.
fn covering(position: &Position, square: Square, defender: Color) -> Bitboard {
    let king = position.king(defender).into_iter().collect();
    position.attackers_through(square, !defender, position.occupied().without(king))
}
