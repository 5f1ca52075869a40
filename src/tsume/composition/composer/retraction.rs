//! Playing backwards: the checks and defences that could have led to a position. Black attacks.

use super::mutation::{completed, may_stand};
use crate::shogi::attacks::attacking;
use crate::shogi::{Bitboard, Color, Kind, Move, Piece, Position, Setup, Square};

/// A piece comes from no further than this.
const LONGEST_MOVE: u8 = 5;

/// Positions with Black to move, each with the check that gives `checked`.
pub(super) fn undo_checks(checked: &Position) -> Vec<(Position, Move)> {
    // Unless the checking piece itself has just moved, the move uncovered it.
    let movers = match checked.checkers().meets(checked.sliders()) {
        true => checked.side(Color::Black),
        false => checked.checkers(),
    };
    let arrivals = movers.flat_map(|to| undo_arrivals(checked, to));
    arrivals
        .filter_map(|(earlier, check)| Some((completed(earlier)?, check)))
        .collect()
}

/// Positions with White in check, each with the move by one of `defenders` that gives `later`.
pub(super) fn undo_defences(later: &Position, defenders: Bitboard) -> Vec<(Position, Move)> {
    let mut found = Vec::new();
    let Some(king) = later.king(Color::White) else {
        return found;
    };
    let mut keep = |mut setup: Setup, defence| {
        setup.set_turn(Color::White);
        let checked = completed(setup).filter(Position::in_check);
        found.extend(checked.map(|checked| (checked, defence)));
    };
    for to in defenders {
        let offers = Kind::ALL.map(|kind| Piece::new(Color::Black, kind));
        let checks_from_there = |&offer: &Piece| {
            may_stand(offer.kind)
                && (to == king || attacking(offer, king, later.occupied()).has(to))
        };
        let offers = offers.into_iter().filter(checks_from_there).map(Some);
        for (setup, defence) in undo_moves(later, to) {
            for captured in offers.clone().chain([None]) {
                let mut setup = setup.clone();
                setup.set(to, captured);
                keep(setup, defence);
            }
        }
        if let Some((setup, block)) = undo_drop(later, to) {
            keep(setup, block);
        }
    }
    found
}

/// The ways in which Black's piece could have come to `to`.
fn undo_arrivals(checked: &Position, to: Square) -> Vec<(Setup, Move)> {
    let hand = checked.hand(Color::Black);
    let mut found = Vec::from_iter(undo_drop(checked, to));
    for (setup, check) in undo_moves(checked, to) {
        for (kind, _) in hand.iter() {
            let mut setup = setup.clone();
            setup.set(to, Some(Piece::new(Color::White, kind)));
            setup.set_hand(Color::Black, hand.minus(kind));
            found.push((setup, check));
        }
        found.push((setup, check));
    }
    for (setup, _) in &mut found {
        setup.set_turn(Color::Black);
    }
    found
}

fn undo_drop(position: &Position, to: Square) -> Option<(Setup, Move)> {
    let Piece { color, kind } = position.piece_at(to)?;
    Kind::IN_HAND.contains(&kind).then(|| {
        let mut setup = position.setup();
        setup.set(to, None);
        setup.set_hand(color, setup.hand(color).plus(kind));
        (setup, Move::Drop { kind, to })
    })
}

/// The piece on `to` put back on each square that it could have come from, with either face.
fn undo_moves(position: &Position, to: Square) -> Vec<(Setup, Move)> {
    let mut found = Vec::new();
    let Some(now) = position.piece_at(to) else {
        return found;
    };
    let mut lifted = position.setup();
    lifted.set(to, None);
    let plain = Piece::new(now.color, now.kind.unpromoted());
    for piece in [now].into_iter().chain((plain != now).then_some(plain)) {
        let promote = piece != now;
        let origins: Bitboard = attacking(piece, to, position.occupied());
        for from in origins.without(position.occupied()) {
            if from.distance(to) <= LONGEST_MOVE && (!promote || piece.may_promote(from, to)) {
                let mut setup = lifted.clone();
                setup.set(from, Some(piece));
                found.push((setup, Move::Board { from, to, promote }));
            }
        }
    }
    found
}
