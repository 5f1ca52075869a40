//! Piece values, and static exchange evaluation (SEE).

use crate::shogi::{Bitboard, Kind, Move, Piece, Position, Square};

const fn on_board(kind: Kind) -> i32 {
    match kind {
        Kind::Pawn => 100,
        Kind::Lance => 290,
        Kind::Knight => 340,
        Kind::Silver => 490,
        Kind::Gold => 550,
        Kind::Bishop => 780,
        Kind::Rook => 940,
        Kind::King => 0,
        Kind::Tokin | Kind::PromotedLance | Kind::PromotedKnight => 490,
        Kind::PromotedSilver => 530,
        Kind::Horse => 1040,
        Kind::Dragon => 1240,
    }
}

/// A piece in hand can go anywhere, and so is worth more.
const fn in_hand(kind: Kind) -> i32 {
    on_board(kind.unpromoted()) * 9 / 8
}

/// A capture counts twice: one side loses the piece, and the other gets it.
pub(crate) const fn capture_value(kind: Kind) -> i32 {
    match kind {
        Kind::King => 20_000,
        _ => on_board(kind) + in_hand(kind),
    }
}

/// The player to move's pieces, less the other's.
pub(super) fn material(position: &Position) -> i32 {
    let of = |color| {
        let board = (position.side(color)).filter_map(|square| position.kind_at(square));
        let hand = position.hand(color).iter();
        board.map(on_board).sum::<i32>()
            + (hand.map(|(kind, count)| in_hand(kind) * i32::from(count))).sum::<i32>()
    };
    of(position.turn()) - of(!position.turn())
}

/// What a move wins at once, by capture and promotion.
pub(crate) fn material_gain(position: &Position, mv: Move) -> i32 {
    let promotion = (position.moved_kind(mv)).map_or(0, |kind| {
        on_board(kind.promoted_if(mv.promotes())) - on_board(kind)
    });
    promotion + position.kind_at(mv.to()).map_or(0, capture_value)
}

/// What a move wins once both sides have captured on its square for as long as that pays. Pins are ignored.
pub(super) fn static_exchange(position: &Position, mv: Move) -> i32 {
    let (Some(kind), to) = (position.moved_kind(mv), mv.to()) else {
        return 0;
    };
    let lifted = mv.origin().map_or(Bitboard::EMPTY, Bitboard::of);
    let victim = Piece::new(position.turn(), kind.promoted_if(mv.promotes()));
    material_gain(position, mv) - exchange(position, to, victim, lifted)
}

/// What the piece on this square would cost its owner if the other side were to move, by the same count.
pub(crate) fn piece_at_stake(position: &Position, square: Square) -> i32 {
    (position.piece_at(square)).map_or(0, |piece| {
        exchange(position, square, piece, Bitboard::EMPTY)
    })
}

#[inline(always)]
fn exchange(position: &Position, to: Square, victim: Piece, lifted: Bitboard) -> i32 {
    let mut occupied = position.occupied().without(lifted | Bitboard::of(to));
    let (mut victim, mut side) = (victim.kind, !victim.color);
    let (mut taken, mut count) = ([0; 16], 0);
    while count < taken.len() {
        let attackers = position.attackers_through(to, side, occupied) & occupied;
        let pieces = attackers.filter_map(|from| Some((position.kind_at(from)?, from)));
        let Some((cheapest, from)) = pieces.min_by_key(|&(kind, _)| capture_value(kind)) else {
            break;
        };
        taken[count] = capture_value(victim);
        (victim, side, count) = (cheapest, !side, count + 1);
        occupied ^= Bitboard::of(from);
    }
    (taken[..count].iter().rev()).fold(0, |later, now| (now - later).max(0))
}

/// The legal captures, each promoting if it can.
pub(crate) fn captures(position: &Position, mut emit: impl FnMut(Move)) {
    let us = position.turn();
    for to in position.side(!us) {
        for from in position.attackers(to, us) {
            let piece = Piece::new(us, position.kind_at(from).unwrap_or(Kind::King));
            if keeps_king_safe(position, from, to) {
                let promote = piece.may_promote(from, to);
                emit(Move::Board { from, to, promote });
            }
        }
    }
}

fn keeps_king_safe(position: &Position, from: Square, to: Square) -> bool {
    let us = position.turn();
    position.king(us).is_none_or(|king| {
        let king = if king == from { to } else { king };
        let occupied = position.occupied() ^ Bitboard::of(from);
        let checkers = position.attackers_through(king, !us, occupied);
        checkers.without(Bitboard::of(to)).is_empty()
    })
}

/// What a legal capture wins after the best legal recaptures on its square.
pub(crate) fn capture_gain(position: &Position, capture: Move) -> i32 {
    let next = position.after(capture);
    let mut cheapest: Option<Move> = None;
    let cost = |mv| next.moved_kind(mv).map(capture_value);
    captures(&next, |reply| {
        if reply.to() == capture.to() && cheapest.is_none_or(|best| cost(reply) < cost(best)) {
            cheapest = Some(reply);
        }
    });
    material_gain(position, capture) - cheapest.map_or(0, |reply| capture_gain(&next, reply).max(0))
}

/// The most that the player to move wins by any capture, or 0.
pub(crate) fn best_capture(position: &Position) -> i32 {
    let mut best = 0;
    captures(position, |mv| best = best.max(capture_gain(position, mv)));
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shogi::testing::{random_game, seeded};

    #[test]
    fn the_captures_are_those_among_the_legal_moves() {
        for position in (0..8).flat_map(|seed| random_game(&mut seeded(seed), 200)) {
            let mut expected = position.legal_moves();
            expected.retain(|mv| position.kind_at(mv.to()).is_some());
            // The promoting version comes first.
            expected.dedup_by_key(|mv| (mv.origin(), mv.to()));
            let mut found = Vec::new();
            captures(&position, |mv| found.push(mv));
            expected.sort();
            found.sort();
            assert_eq!(found, expected, "{position}");
        }
    }

    #[test]
    fn a_piece_behind_joins_the_exchange_and_a_pinned_one_does_not() {
        let (mv, pawn) = ("5f5e".parse().unwrap(), capture_value(Kind::Pawn));
        let gains = |board: &str| {
            let position = format!("{board} b - 1").parse().unwrap();
            (static_exchange(&position, mv), capture_gain(&position, mv))
        };
        let lost = pawn - capture_value(Kind::Silver);
        assert_eq!(gains("8k/9/9/4g4/4p4/4S4/9/9/K8"), (lost, lost));
        assert_eq!(gains("8k/9/9/4g4/4p4/4S4/9/9/K3L4"), (pawn, pawn));
        assert_eq!(gains("9/9/9/R3g3k/4p4/4S4/9/9/K8"), (lost, pawn));
    }
}
