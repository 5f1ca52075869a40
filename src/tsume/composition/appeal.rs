//! Which checks a person tries first.

use super::line::Turn;
use crate::shogi::{Kind, Move, Position};

/// Roughly what a piece is worth, in pawns.
pub(super) const fn worth(kind: Kind) -> i32 {
    match kind {
        Kind::Pawn => 1,
        Kind::Lance | Kind::Knight => 3,
        Kind::Silver => 5,
        Kind::Bishop => 8,
        Kind::Rook | Kind::Horse => 10,
        Kind::Dragon => 12,
        _ => 6,
    }
}

/// How inviting a check looks before any reading: it takes something, promotes, gives nothing
/// away, comes close and leaves the king little room.
fn appeal(position: &Position, check: Move) -> i32 {
    let (after, to) = (position.after(check), check.to());
    let Some(king) = after.king(after.turn()) else {
        return 0;
    };
    let (mut flights, mut is_lost) = (0, false);
    after.each_board_evasion(|defence| {
        is_lost |= defence.to() == to;
        flights += i32::from(defence.to() != to && defence.origin() == Some(king));
    });
    let offered = after.kind_at(to).filter(|_| is_lost);
    let is_backed = !after.attackers(to, position.turn()).is_empty();
    let loss = offered.map_or(0, |kind| worth(kind) + if is_backed { 1 } else { 6 });
    let gain = position.kind_at(to).map_or(0, |kind| 3 + worth(kind));
    let is_indirect = !after.checkers().has(to) || king.distance(to) > 2;
    gain - loss - 2 * flights + 2 * i32::from(check.promotes()) - 3 * i32::from(is_indirect)
}

/// The other checks at one turn, counted by idea.
#[derive(Clone, Copy, Debug)]
pub(super) struct Distractions {
    pub(super) all: i32,
    /// Those that look better than the solution's move.
    pub(super) likelier: i32,
}

impl Distractions {
    pub(super) fn at(turn: Turn) -> Distractions {
        let (others, own) = (turn.other_checks(), appeal(turn.before, turn.check));
        let likelier = others
            .iter()
            .copied()
            .filter(|&other| appeal(turn.before, other) > own);
        Distractions {
            likelier: turn.ideas(likelier).len() as i32,
            all: turn.ideas(others).len() as i32,
        }
    }
}

/// The answers to the check that a solver has to read. All the drops count as one.
pub(super) fn variations(turn: Turn) -> i32 {
    let mut moves = Vec::new();
    turn.after
        .each_board_evasion(|defence| moves.push((defence.origin(), defence.to())));
    moves.dedup();
    moves.len() as i32 + i32::from(!turn.after.check_gap().is_empty())
}
