//! How the defending king is hemmed in, worked out once for all of the attacker's checks.

use crate::shogi::attacks::{attacks, neighbours, surroundings};
use crate::shogi::{Bitboard, Kind, Move, Piece, Position, Square};

pub(super) struct Siege {
    pub(super) king: Square,
    /// Where the king could step now.
    pub(super) free: Bitboard,
    /// The board without the king, which shields no square from a slider.
    occupied: Bitboard,
    covered: Bitboard,
    covered_twice: Bitboard,
    /// A piece that leaves one of these squares may lengthen a slider's reach.
    slider_lines: Bitboard,
}

impl Siege {
    /// For a position with the attacker to move.
    #[inline]
    pub(super) fn of(position: &Position, king: Square) -> Siege {
        let us = position.turn();
        let occupied = position.occupied() ^ Bitboard::of(king);
        let sliders = position.sliders() & position.side(us);
        let [mut covered, mut covered_twice] = [Bitboard::EMPTY; 2];
        let mut cover = |from: Square| {
            let kind = position.kind_at(from).unwrap_or(Kind::Pawn);
            let attacked = attacks(Piece::new(us, kind), from, occupied);
            covered_twice |= covered & attacked;
            covered |= attacked;
            attacked
        };
        let slider_lines = sliders.fold(Bitboard::EMPTY, |lines, from| lines | cover(from));
        for from in (position.side(us) & surroundings(king)).without(sliders) {
            cover(from);
        }
        Siege {
            king,
            free: neighbours(king).without(position.side(!us) | covered),
            occupied,
            covered,
            covered_twice,
            slider_lines,
        }
    }

    /// The free squares that the checking piece leaves free, its own aside.
    #[inline]
    pub(super) fn flights(&self, position: &Position, check: Move) -> Bitboard {
        let kind = position.moved_kind(check).unwrap_or(Kind::Pawn);
        let piece = Piece::new(position.turn(), kind.promoted_if(check.promotes()));
        let to = check.to();
        self.free
            .without(attacks(piece, to, self.occupied) | Bitboard::of(to))
    }

    /// Does another piece cover the square where the check lands? Sure only for a drop near the king.
    #[inline]
    pub(super) fn supports(&self, check: Move) -> bool {
        match check {
            Move::Drop { to, .. } => self.covered.has(to),
            Move::Board { to, .. } => self.covered_twice.has(to),
        }
    }

    /// False only if the king can surely step out of this check.
    #[inline]
    pub(super) fn may_trap(&self, check: Move, flights: Bitboard) -> bool {
        check
            .origin()
            .is_some_and(|from| self.slider_lines.has(from))
            || flights.is_empty()
                && (self.supports(check) || !neighbours(self.king).has(check.to()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shogi::Color;
    use crate::shogi::testing::{random_skirmish, seeded};

    #[test]
    fn no_check_that_traps_the_king_is_ruled_out() {
        let mut rng = seeded(5);
        let (mut trapping, mut ruled_out) = (0, 0);
        for round in 0..20_000 {
            let position = random_skirmish(&mut rng, round % 2 == 0);
            let king = position.king(Color::White).unwrap();
            let siege = Siege::of(&position, king);
            for check in position.checks() {
                let traps = position.after(check).king_escapes(king).is_empty();
                let may_trap = siege.may_trap(check, siege.flights(&position, check));
                assert!(may_trap || !traps, "{position} {check}");
                trapping += u32::from(traps);
                ruled_out += u32::from(!may_trap);
            }
        }
        assert!(trapping > 1000 && ruled_out > trapping);
    }
}
