//! Games seldom offer a pawn-drop mate or a double check, so an attack is carried on until one does.

use super::game::risk;
use super::random::Random;
use crate::shogi::attacks::{ray, reach};
use crate::shogi::{Bitboard, Kind, Move, Piece, Position, Setup, Square};

/// More changes than this, and the position would no longer look like its game.
const MOST_CHANGES: usize = 3;
const TRIES: usize = 60;

/// A position in which a pawn dropped before the enemy king has exactly this many answers.
/// With `pin`, a defender that attacks the pawn is pinned first.
pub(super) fn near_pawn_drop_mate(
    position: &Position,
    answers: usize,
    pin: bool,
    random: &mut Random,
) -> Option<Position> {
    let us = position.turn();
    let king = position.king(!us)?;
    let front = reach(Piece::new(!us, Kind::Pawn), king).first()?;
    if position.in_check() || position.occupied().has(front) {
        return None;
    }
    let mut position = with_pawn_to_drop(position, front)?;
    if pin {
        let capturer = random.pick(position.attackers(front, !us).without(Bitboard::of(king)))?;
        position = with_slider_behind(&position, capturer, random)?;
    }
    let mut left = count_answers(&position, front);
    for _ in 0..MOST_CHANGES {
        if left <= answers {
            break;
        }
        (position, left) = (0..TRIES).find_map(|_| {
            let changed = change(&position, king, front, random)?;
            let now = count_answers(&changed, front);
            (answers..left).contains(&now).then_some((changed, now))
        })?;
    }
    (left == answers).then_some(position)
}

fn count_answers(position: &Position, to: Square) -> usize {
    let kind = Kind::Pawn;
    position.after(Move::Drop { kind, to }).legal_moves().len()
}

/// As if the pawn on the king's file had been exchanged.
fn with_pawn_to_drop(position: &Position, front: Square) -> Option<Position> {
    let us = position.turn();
    let mut setup = position.setup();
    if let Some(pawn) = (position.pawns(us) & Bitboard::file_of(front)).first() {
        capture(&mut setup, pawn)?;
    }
    let position = setup.validate().ok()?;
    (position.hand(us).has(Kind::Pawn) && !position.in_check()).then_some(position)
}

/// A position in which the mover has a piece that checks and uncovers a second check.
pub(super) fn prepare_double_check(position: &Position, random: &mut Random) -> Option<Position> {
    let origins: Bitboard = position
        .checks()
        .into_iter()
        .filter_map(Move::origin)
        .collect();
    with_slider_behind(position, random.pick(origins)?, random)
}

/// Aims a rook or a bishop at the enemy king, through the one piece on `shield`.
fn with_slider_behind(
    position: &Position,
    shield: Square,
    random: &mut Random,
) -> Option<Position> {
    let us = position.turn();
    let behind = ray(position.king(!us)?, shield).without(position.occupied());
    let mut aimed = Vec::new();
    for kind in [Kind::Rook, Kind::Bishop] {
        let mut setup = position.setup();
        if let Some(slider) = (position.moving_like(kind) & position.side(us)).first() {
            capture(&mut setup, slider)?;
        }
        if let Ok(lifted) = setup.validate() {
            let squares = behind & reach(Piece::new(us, kind), shield);
            aimed.extend(squares.filter_map(|square| bring(&lifted, kind, square, random)));
        }
    }
    aimed.retain(|position| position.shields(!us).has(shield) && !position.in_check());
    random.pick(aimed)
}

/// One step of the attack: a defender of the pawn's square is taken, or an attacker comes near.
fn change(
    position: &Position,
    king: Square,
    front: Square,
    random: &mut Random,
) -> Option<Position> {
    let us = position.turn();
    if random.one_in(6) {
        let stay = position.shields(!us) | Bitboard::of(king);
        let mut setup = position.setup();
        capture(
            &mut setup,
            random.pick(position.attackers(front, !us).without(stay))?,
        )?;
        return setup.validate().ok().filter(|next| !next.in_check());
    }
    let near = |&square: &Square| square != front && square.distance(front) <= 2;
    let square = random.pick((!position.occupied()).filter(near))?;
    bring(position, random.one_of(&Kind::IN_HAND), square, random)
}

/// Puts an attacker on a square where it is not simply lost. It comes from either hand.
fn bring(position: &Position, kind: Kind, square: Square, random: &mut Random) -> Option<Position> {
    let us = position.turn();
    let kept = u8::from(kind == Kind::Pawn);
    let giver = [us, !us]
        .into_iter()
        .find(|&color| position.hand(color).count(kind) > kept)?;
    let promote = square.in_zone(us) && random.one_in(2);
    let piece = Piece::new(us, kind.promoted_if(promote));
    let doubles_pawn =
        piece.kind == Kind::Pawn && Some(square.file()) == position.king(!us).map(Square::file);
    if doubles_pawn || risk(position, piece, square, position.occupied()) > 0 {
        return None;
    }
    let mut setup = position.setup();
    setup.set_hand(giver, position.hand(giver).minus(kind));
    setup.set(square, Some(piece));
    setup.validate().ok()
}

/// Moves a piece from the board to the hand of the player to move.
fn capture(setup: &mut Setup, square: Square) -> Option<()> {
    let kind = setup.piece_at(square)?.kind.unpromoted();
    setup.set(square, None);
    setup.set_hand(setup.turn(), setup.hand(setup.turn()).plus(kind));
    Some(())
}
