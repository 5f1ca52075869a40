//! The shapes by which a move attacks.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::A_PIECE;
use crate::engine::static_exchange::{capture_value, piece_at_stake, static_exchange};
use crate::shogi::attacks::{attacks, between, ray};
use crate::shogi::{Bitboard, Color, Kind, Move, Position, Square};

/// The squares are those after the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Motif {
    Capture(Square),
    /// The more valuable first.
    Fork([Square; 2]),
    /// The move attacks the first piece, which shields the second.
    Pin([Square; 2]),
    /// The same, where the first is the more valuable.
    Skewer([Square; 2]),
    Discovery {
        attacker: Square,
        target: Square,
    },
    /// The piece has no move that does not lose material.
    Trap(Square),
    Attack(Square),
    Promotion(Square),
}

fn value(position: &Position, square: Square) -> i32 {
    position.kind_at(square).map_or(0, capture_value)
}

/// This side's king if it is in check, and those of its other pieces, pawns aside, that could be taken at a profit.
fn endangered(position: &Position, color: Color) -> Bitboard {
    position
        .side(color)
        .only(|square| match position.kind_at(square) {
            Some(Kind::King) => color == position.turn() && position.in_check(),
            Some(Kind::Pawn) => false,
            _ => piece_at_stake(position, square) >= A_PIECE,
        })
}

/// The most valuable of the player to move's pieces that could be taken at a profit, if after this move none can.
pub(crate) fn saved_piece(position: &Position, mv: Move) -> Option<Square> {
    let (us, after) = (position.turn(), position.after(mv));
    let piece = endangered(position, us).max_by_key(|&square| value(position, square))?;
    (!position.in_check() && endangered(&after, us).is_empty()).then_some(piece)
}

impl Motif {
    /// The threats that a legal move makes, the most telling first.
    pub(crate) fn all_of(position: &Position, mv: Move) -> Vec<Motif> {
        let (after, to, them) = (position.after(mv), mv.to(), !position.turn());
        let (targets, reached) = (endangered(&after, them), after.attacks_from(to));
        let mut attacked = Vec::from_iter(targets & reached);
        attacked.sort_by_key(|&square| Reverse(value(&after, square)));
        let mut motifs = Vec::from_iter(attacked.first_chunk().copied().map(Motif::Fork));
        for target in targets {
            let is_uncovered =
                |&from: &Square| mv.origin().is_some_and(|it| between(from, target).has(it));
            let mut attackers = after.attackers(target, !them).without(Bitboard::of(to));
            motifs.extend(
                (attackers.find(is_uncovered))
                    .map(|attacker| Motif::Discovery { attacker, target }),
            );
        }
        motifs.extend(
            (reached & after.side(them)).filter_map(|front| in_line(&after, to, front, targets)),
        );
        attacked.retain(|&square| after.kind_at(square) != Some(Kind::King));
        let is_trapped = |&&square: &&Square| {
            let mut moves = after.legal_moves().into_iter();
            !after.in_check()
                && !moves.any(|mv| mv.origin() == Some(square) && static_exchange(&after, mv) >= 0)
        };
        motifs.extend(attacked.iter().find(is_trapped).copied().map(Motif::Trap));
        motifs.extend(attacked.first().copied().map(Motif::Attack));
        motifs
    }

    /// The pieces that it is about.
    pub(crate) fn targets(self) -> Vec<Square> {
        match self {
            Motif::Fork(both) | Motif::Pin(both) | Motif::Skewer(both) => both.into(),
            Motif::Capture(target)
            | Motif::Discovery { target, .. }
            | Motif::Trap(target)
            | Motif::Attack(target)
            | Motif::Promotion(target) => vec![target],
        }
    }
}

/// A pin or a skewer of `front`, which the piece on `from` attacks.
fn in_line(position: &Position, from: Square, front: Square, targets: Bitboard) -> Option<Motif> {
    let them = position.turn();
    let kind = position.kind_at(front).filter(|&it| it != Kind::Pawn)?;
    if targets.has(front) && position.shields(them).has(front) {
        return Some(Motif::Pin([front, position.king(them)?]));
    }
    let lifted = position.occupied().without(Bitboard::of(front));
    let beyond =
        attacks(position.piece_at(from)?, from, lifted).without(position.attacks_from(from));
    let behind = (beyond & ray(from, front) & position.side(them)).first()?;
    let mut guards = position.attackers(behind, them);
    let is_guarded = guards.any(|guard| guard != front);
    let profit = value(position, behind) - value(position, from) * i32::from(is_guarded);
    match capture_value(kind) >= value(position, behind) {
        _ if profit < A_PIECE => None,
        true => targets.has(front).then_some(Motif::Skewer([front, behind])),
        false => Some(Motif::Pin([front, behind])),
    }
}
