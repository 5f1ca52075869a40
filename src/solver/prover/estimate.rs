//! Starting numbers for a move that was never searched, for the player who makes it.

use super::node::{Numbers, UNIT};
use crate::shogi::attacks::neighbours;
use crate::shogi::{Bitboard, Move, Position};
use crate::solver::siege::Siege;

/// A check is as hard to prove as it leaves the defender answers.
#[inline]
pub(super) fn check(position: &Position, siege: &Siege, check: Move, flights: Bitboard) -> Numbers {
    let to = check.to();
    let guards = position
        .attackers(to, !position.turn())
        .without(Bitboard::of(siege.king));
    let supported = siege.supports(check);
    let other = !neighbours(siege.king).has(to) || !supported;
    let answers = flights.len() + guards.len() + u32::from(other);
    let captures = position.kind_at(to).is_some();
    Numbers {
        win: UNIT * answers.max(1),
        lose: UNIT * (1 + u32::from(captures) + u32::from(supported)),
    }
}

#[inline]
pub(super) fn defence(position: &Position, defence: Move) -> Numbers {
    let (win, lose) = match defence {
        _ if position.kind_at(defence.to()).is_some() => (1, 2),
        Move::Board { from, .. } if position.king(position.turn()) == Some(from) => (1, 1),
        _ => (2, 1),
    };
    Numbers {
        win: win * UNIT,
        lose: lose * UNIT,
    }
}
