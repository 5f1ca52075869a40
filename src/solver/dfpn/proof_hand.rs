//! Proof hands and disproof hands: the least that a mate needs, and the most that an escape allows.
//! Both are the attacker's hand. The defender holds the rest, since no piece leaves the game.

use crate::shogi::attacks::attacking;
use crate::shogi::{Bitboard, Color, Hand, Kind, Move, Piece, Position};

/// Both hands together.
#[inline(always)]
pub(super) fn pool(position: &Position) -> Hand {
    position.hand(Color::Black).sum(position.hand(Color::White))
}

/// The attacker's hand after the attacker's move.
#[inline(always)]
pub(super) fn after_check(position: &Position, check: Move) -> Hand {
    let hand = position.hand(position.turn());
    match (check, position.kind_at(check.to())) {
        (Move::Drop { kind, .. }, _) => hand.minus(kind),
        (_, Some(captured)) => hand.plus(captured.unpromoted()),
        _ => hand,
    }
}

/// The hand before a check that leads to `hand` after it.
#[inline(always)]
pub(super) fn before_check(position: &Position, check: Move, hand: Hand) -> Hand {
    match (check, position.kind_at(check.to())) {
        (Move::Drop { kind, .. }, _) => hand.plus(kind),
        (_, Some(captured)) => hand.minus(captured.unpromoted()),
        _ => hand,
    }
}

/// With every defence mated: the attacker must also keep from the defender each kind that could block.
#[inline(always)]
pub(super) fn against_all_defences(position: &Position, mut needed: Hand) -> Hand {
    let (defender, gap) = (position.turn(), position.check_gap());
    if !gap.is_empty() {
        for (kind, count) in position.hand(!defender).iter() {
            if !position.hand(defender).has(kind) && !position.drop_squares(kind, gap).is_empty() {
                needed = needed.with(kind, count);
            }
        }
    }
    needed
}

/// With every check refuted: the attacker must still lack each kind that would give a new check.
#[inline(always)]
pub(super) fn against_all_checks(position: &Position, mut allowed: Hand) -> Hand {
    let attacker = position.turn();
    let Some(king) = position.king(!attacker) else {
        return allowed;
    };
    let occupied = position.occupied();
    for kind in Kind::IN_HAND {
        if allowed.has(kind) && !position.hand(attacker).has(kind) {
            let two_pawns =
                kind == Kind::Pawn && position.pawns(attacker).meets(Bitboard::file_of(king));
            if !two_pawns && attacking(Piece::new(attacker, kind), king, occupied).meets(!occupied)
            {
                allowed = allowed.with(kind, 0);
            }
        }
    }
    allowed
}

/// With one defence that holds: the defender must keep the piece that it drops.
#[inline(always)]
pub(super) fn before_escape(position: &Position, defence: Move, allowed: Hand) -> Hand {
    let pool = pool(position);
    allowed.intersection(match defence {
        Move::Drop { kind, .. } => pool.minus(kind),
        Move::Board { .. } => pool,
    })
}
