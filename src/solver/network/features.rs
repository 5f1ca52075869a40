//! What the network sees. Every square is taken relative to the defending king, with the attacker
//! at the bottom and the nearer edge on the right, so that all four symmetric positions look alike.

use crate::shogi::attacks::{neighbours, ring, vicinity};
use crate::shogi::{Bitboard, Color, Kind, Move, Position, Square};
use crate::solver::king_safety::{Evasions, KingSafety};

/// Seven by seven round the king.
const PLACES: usize = 49;

const KING_SQUARE: usize = 0;
const NEAR_PIECE: usize = KING_SQUARE + 5 * 9;
const FAR_SLIDER: usize = NEAR_PIECE + 2 * 14 * PLACES;
const IN_HAND: usize = FAR_SLIDER + 2 * 14;
const COVER: usize = IN_HAND + 7 * 4;
const CIRCUMSTANCE: usize = COVER + 3 * PLACES;
const ARRIVES: usize = CIRCUMSTANCE + 3;
const LEAVES: usize = ARRIVES + 14 * PLACES;
const DROPPED: usize = LEAVES + 14 * PLACES;
const CAPTURED: usize = DROPPED + 7 * 2;
const FLIGHT: usize = CAPTURED + 14;
const EXCHANGE: usize = FLIGHT + PLACES;
const DEFENDS: usize = EXCHANGE + 14 * 3 * 2 * 2;
const DEFENDER_LEAVES: usize = DEFENDS + 14 * PLACES;
const TAKEN: usize = DEFENDER_LEAVES + 14 * PLACES;
const CHECKER: usize = TAKEN + 14;
const BLOCK: usize = CHECKER + 14 * PLACES;
pub(super) const COUNT: usize = BLOCK + 2 * 2;

/// By the attacker and the king's square: the place of each square, the far ones pulled in to the rim.
static PLACE: [[[u8; 81]; 81]; 2] = {
    const fn within_three(offset: i8, flip: bool) -> u8 {
        let offset = if flip { -offset } else { offset };
        (if offset < -3 {
            0
        } else if offset > 3 {
            6
        } else {
            offset + 3
        }) as u8
    }
    let mut table = [[[0; 81]; 81]; 2];
    let mut entry = 0;
    while entry < 2 * 81 * 81 {
        let (white, king, square) = (
            entry / (81 * 81),
            Square::from_index(entry / 81 % 81),
            Square::from_index(entry % 81),
        );
        let across = within_three(square.file() as i8 - king.file() as i8, king.file() > 5);
        let down = within_three(square.rank() as i8 - king.rank() as i8, white == 1);
        table[white][king.index()][square.index()] = across * 7 + down;
        entry += 1;
    }
    table
};

#[inline(always)]
fn places(attacker: Color, king: Square) -> impl Fn(Square) -> usize {
    let row = &PLACE[attacker as usize][king.index()];
    move |square| usize::from(row[square.index()])
}

#[inline(always)]
fn kind_at(position: &Position, square: Square) -> usize {
    position.kind_at(square).map_or(0, |kind| kind as usize)
}

#[inline(always)]
pub(super) fn of_position(
    position: &Position,
    king_safety: &KingSafety,
    mut emit: impl FnMut(usize),
) {
    let (attacker, king) = (king_safety.attacker, king_safety.king);
    let place = places(attacker, king);
    let from_edge = usize::from(king.file().min(10 - king.file()) - 1);
    emit(KING_SQUARE + from_edge * 9 + usize::from(king.rank_for(attacker) - 1));
    for (side, color) in [attacker, !attacker].into_iter().enumerate() {
        for square in position.side(color) & vicinity(king) {
            emit(NEAR_PIECE + (side * 14 + kind_at(position, square)) * PLACES + place(square));
        }
        for square in (position.side(color) & position.sliders()).without(vicinity(king)) {
            emit(FAR_SLIDER + side * 14 + kind_at(position, square));
        }
    }
    for kind in Kind::IN_HAND {
        let count = position.hand(attacker).count(kind);
        if count > 0 {
            emit(IN_HAND + kind as usize * 4 + usize::from(count.min(4) - 1));
        }
    }
    for square in neighbours(king) & king_safety.covered {
        emit(COVER + usize::from(king_safety.covered_twice.has(square)) * PLACES + place(square));
    }
    for square in ring(king) & king_safety.covered {
        emit(COVER + 2 * PLACES + place(square));
    }
    if position.pawns(attacker).meets(Bitboard::file_of(king)) {
        emit(CIRCUMSTANCE);
    }
    if position.turn() != attacker {
        emit(CIRCUMSTANCE + 1);
        for square in position.checkers() {
            emit(CHECKER + kind_at(position, square) * PLACES + place(square));
        }
    }
}

#[inline(always)]
pub(super) fn of_check(
    position: &Position,
    king_safety: &KingSafety,
    check: Move,
    evasions: Evasions,
    mut emit: impl FnMut(usize),
) {
    let (to, place) = (check.to(), places(king_safety.attacker, king_safety.king));
    let kind = position.moved_kind(check).unwrap_or(Kind::Pawn);
    let arriving = kind.promoted_if(check.promotes()) as usize;
    emit(ARRIVES + arriving * PLACES + place(to));
    emit(match check.origin() {
        Some(from) => LEAVES + kind as usize * PLACES + place(from),
        None => {
            DROPPED
                + kind as usize * 2
                + usize::from(position.hand(king_safety.attacker).count(kind) > 1)
        }
    });
    if let Some(captured) = position.kind_at(to) {
        emit(CAPTURED + captured as usize);
    }
    for square in evasions.flights {
        emit(FLIGHT + place(square));
    }
    let guards =
        usize::from(!evasions.guards.is_empty()) + usize::from(evasions.guards.has_several());
    let adjacent = usize::from(neighbours(king_safety.king).has(to));
    emit(EXCHANGE + ((arriving * 3 + guards) * 2 + adjacent) * 2 + usize::from(evasions.supported));
}

#[inline(always)]
pub(super) fn of_defence(
    position: &Position,
    king_safety: &KingSafety,
    defence: Move,
    mut emit: impl FnMut(usize),
) {
    let (to, place) = (defence.to(), places(king_safety.attacker, king_safety.king));
    let kind = position.moved_kind(defence).unwrap_or(Kind::Pawn);
    emit(DEFENDS + kind.promoted_if(defence.promotes()) as usize * PLACES + place(to));
    if let Some(from) = defence.origin() {
        emit(DEFENDER_LEAVES + kind as usize * PLACES + place(from));
    }
    if let Some(captured) = position.kind_at(to) {
        emit(TAKEN + captured as usize);
    } else if kind != Kind::King {
        let guards = position.attackers(to, position.turn());
        let guarded = if defence.is_drop() {
            !guards.is_empty()
        } else {
            guards.has_several()
        };
        emit(BLOCK + usize::from(guarded) * 2 + usize::from(king_safety.covered_twice.has(to)));
    }
}
