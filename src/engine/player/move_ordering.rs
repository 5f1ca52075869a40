//! Which moves to try first.

use crate::engine::static_exchange::{capture_value, material_gain, static_exchange};
use crate::shogi::{Kind, Move, Position};

const HASH_MOVE: i32 = 1 << 30;
const WINNING: i32 = 1 << 24;
/// The moves from here up are never pruned or reduced.
pub(super) const KILLER: i32 = 1 << 20;
const HISTORY_LIMIT: i32 = 1 << 13;
/// A move starts on one of the squares, or drops one of the kinds.
const ORIGINS: usize = 81 + Kind::IN_HAND.len();

/// The quiet moves that have refuted others.
pub(super) struct MoveOrdering {
    killers: Vec<[Option<Move>; 2]>,
    history: Vec<i16>,
}

/// The richest victim first, by the cheapest piece.
pub(super) fn capture_rank(position: &Position, mv: Move) -> i32 {
    16 * material_gain(position, mv) - position.moved_kind(mv).map_or(0, capture_value).min(3000)
}

/// Removes and gives the move of the highest rank.
pub(super) fn take_best(moves: &mut Vec<(i32, Move)>, from: usize) -> Option<(i32, Move)> {
    let best = (from..moves.len()).max_by_key(|&index| moves[index].0)?;
    Some(moves.swap_remove(best))
}

fn history_index(position: &Position, mv: Move) -> usize {
    let origin = match mv {
        Move::Board { from, .. } => from.index(),
        Move::Drop { kind, .. } => 81 + kind as usize,
    };
    (position.turn() as usize * ORIGINS + origin) * 81 + mv.to().index()
}

impl MoveOrdering {
    pub(super) fn new(plies: usize) -> MoveOrdering {
        MoveOrdering {
            killers: vec![[None; 2]; plies],
            history: vec![0; 2 * ORIGINS * 81],
        }
    }

    pub(super) fn rank(
        &self,
        position: &Position,
        mv: Move,
        hash_move: Option<Move>,
        ply: usize,
    ) -> i32 {
        if Some(mv) == hash_move {
            HASH_MOVE
        } else if !mv.is_drop()
            && material_gain(position, mv) > 0
            && static_exchange(position, mv) >= 0
        {
            WINNING + capture_rank(position, mv)
        } else if self.killers[ply].contains(&Some(mv)) {
            KILLER
        } else {
            let king = position.king(!position.turn());
            let remoteness = king.map_or(0, |king| i32::from(king.distance(mv.to())));
            let prior = if mv.is_drop() { -8 * remoteness } else { 0 };
            prior + i32::from(self.history[history_index(position, mv)])
        }
    }

    pub(super) fn record_cutoff(&mut self, position: &Position, mv: Move, depth: i32, ply: usize) {
        if self.killers[ply][0] != Some(mv) {
            self.killers[ply] = [Some(mv), self.killers[ply][0]];
        }
        self.adjust(position, mv, 32 * depth * depth);
    }

    pub(super) fn record_failure(&mut self, position: &Position, mv: Move, depth: i32) {
        self.adjust(position, mv, -4 * depth * depth);
    }

    fn adjust(&mut self, position: &Position, mv: Move, change: i32) {
        let entry = &mut self.history[history_index(position, mv)];
        let (old, change) = (i32::from(*entry), change.clamp(-1024, 1024));
        *entry = (old + change - old * change.abs() / HISTORY_LIMIT) as i16;
    }
}
