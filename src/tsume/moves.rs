//! Small facts about a move, and the orders in which a person looks at moves.

use crate::shogi::{Kind, Move, Position, Square};

pub(super) fn dropped(mv: Move) -> Option<Kind> {
    match mv {
        Move::Drop { kind, .. } => Some(kind),
        Move::Board { .. } => None,
    }
}

/// Does the move leave this square, or arrive on it?
pub(super) fn touches(mv: Move, square: Square) -> bool {
    mv.to() == square || mv.origin() == Some(square)
}

/// The same move with the other choice about promoting, if there is a choice.
pub(super) fn other_version(position: &Position, mv: Move) -> Option<Move> {
    let Move::Board { from, to, promote } = mv else {
        return None;
    };
    let promote = !promote;
    let other = Move::Board { from, to, promote };
    position.play(other).is_ok().then_some(other)
}

/// The position after a move, if that is legal and a check.
pub(super) fn after_check(position: &Position, mv: Move) -> Option<Position> {
    position.play(mv).ok().filter(Position::in_check)
}

/// The checks, the most tempting first: those that win a piece, lose none, and leave the king the least room.
pub(super) fn most_tempting_first(position: &Position) -> Vec<Move> {
    let mut checks = position.checks();
    checks.sort_by_cached_key(|&check| {
        let checked = position.after(check);
        let (mut flights, mut is_taken, mut is_blocked) = (0, false, false);
        checked.each_evasion(|defence| match defence.origin() {
            _ if checked.checkers().has(defence.to()) => is_taken = true,
            from if from == checked.king(checked.turn()) => flights += 1,
            _ => is_blocked = true,
        });
        let takes = position.occupied().has(check.to());
        (
            position.declines_for_nothing(check),
            flights + 2 * i32::from(is_blocked) + 5 * i32::from(is_taken) - 3 * i32::from(takes),
            !check.promotes(),
            position.moved_kind(check),
        )
    });
    checks
}

/// The answers to a check, the plainest first: the fewest checks can follow it.
pub(super) fn plainest_first(checked: &Position) -> Vec<Move> {
    let mut defences = checked.legal_moves();
    defences.sort_by_cached_key(|&defence| {
        (
            checked.check_gap().has(defence.to()),
            checked.after(defence).checks().len(),
            !checked.checkers().has(defence.to()),
            defence.is_drop().then(|| checked.moved_kind(defence)),
        )
    });
    defences
}

/// The moves of the defender, in the order in which a person looks at them.
pub(super) fn most_natural_first(position: &Position) -> Vec<Move> {
    if position.in_check() {
        return plainest_first(position);
    }
    let (king, mut moves) = (position.king(position.turn()), position.legal_moves());
    moves.sort_by_cached_key(|&mv| {
        let distance = king.map_or(0, |king| king.distance(mv.to()));
        (
            position.declines_for_nothing(mv),
            distance > 2,
            !position.occupied().has(mv.to()),
            mv.is_drop(),
            distance,
            position.moved_kind(mv),
        )
    });
    moves
}
