//! The attacks round the defending king, worked out once for all the moves of a position.

use crate::shogi::attacks::{attacks, between, neighbours, ray, vicinity};
use crate::shogi::{Bitboard, Color, Kind, Move, Piece, Position, Square};

pub(super) struct KingSafety {
    pub(super) attacker: Color,
    pub(super) king: Square,
    /// What the attacker's sliders and nearby pieces attack.
    pub(super) covered: Bitboard,
    pub(super) covered_twice: Bitboard,
    /// Where the king could step now.
    free: Bitboard,
    /// The board without the king, which shields no square from a slider.
    occupied: Bitboard,
    sliders: Bitboard,
    /// The squares between the king and the sliders aimed at it: where pins and discoveries come from.
    lines: Bitboard,
}

/// The evasions that a check seems to leave.
#[derive(Clone, Copy)]
pub(super) struct Evasions {
    /// The free squares that the checking piece leaves free, its own aside.
    pub(super) flights: Bitboard,
    /// The pieces that attack it, the king aside.
    pub(super) guards: Bitboard,
    /// Another piece covers its square. This is sure only of a drop next to the king.
    pub(super) supported: bool,
}

impl KingSafety {
    #[inline(always)]
    pub(super) fn of(position: &Position, attacker: Color) -> Option<KingSafety> {
        let king = position.king(!attacker)?;
        let occupied = position.occupied() ^ Bitboard::of(king);
        let sliders = position.sliders() & position.side(attacker);
        let [mut covered, mut covered_twice, mut lines] = [Bitboard::EMPTY; 3];
        for from in position.side(attacker) & vicinity(king) | sliders {
            let kind = position.kind_at(from).unwrap_or(Kind::Pawn);
            let attacked = attacks(Piece::new(attacker, kind), from, occupied);
            covered_twice |= covered & attacked;
            covered |= attacked;
        }
        for slider in position.sliders_aimed_at(king, attacker) {
            lines |= between(king, slider);
        }
        let free = neighbours(king).without(position.side(!attacker) | covered);
        Some(KingSafety {
            attacker,
            king,
            covered,
            covered_twice,
            free,
            occupied,
            sliders,
            lines,
        })
    }

    #[inline(always)]
    fn flights(&self, position: &Position, check: Move) -> Bitboard {
        let kind = position.moved_kind(check).unwrap_or(Kind::Pawn);
        let piece = Piece::new(self.attacker, kind.promoted_if(check.promotes()));
        let to = check.to();
        self.free
            .without(attacks(piece, to, self.occupied) | Bitboard::of(to))
    }

    #[inline(always)]
    pub(super) fn evasions(&self, position: &Position, check: Move) -> Evasions {
        let to = check.to();
        Evasions {
            flights: self.flights(position, check),
            guards: position
                .attackers(to, !self.attacker)
                .without(Bitboard::of(self.king)),
            supported: if check.is_drop() {
                self.covered
            } else {
                self.covered_twice
            }
            .has(to),
        }
    }

    /// [`KingSafety::may_mate`], with the cheap test first.
    #[inline(always)]
    pub(super) fn may_mate_with(&self, position: &Position, check: Move) -> bool {
        self.may_close(check, self.flights(position, check))
            && self.may_mate(check, self.evasions(position, check))
    }

    /// False only if one of these flights surely stays open. The piece that moves may uncover a slider.
    #[inline(always)]
    fn may_close(&self, check: Move, mut flights: Bitboard) -> bool {
        flights.all(|flight| {
            check
                .origin()
                .is_some_and(|from| ray(flight, from).meets(self.sliders))
        })
    }

    /// False only if the king can surely flee, or the checking piece surely be taken.
    #[inline(always)]
    pub(super) fn may_mate(&self, check: Move, evasions: Evasions) -> bool {
        let may_be_double = check.origin().is_some_and(|from| self.lines.has(from));
        let king_takes =
            check.is_drop() && !evasions.supported && neighbours(self.king).has(check.to());
        (may_be_double || evasions.guards.without(self.lines).is_empty())
            && !king_takes
            && self.may_close(check, evasions.flights)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shogi::testing::{random_skirmish, seeded};

    #[test]
    fn no_mate_is_ruled_out() {
        let mut rng = seeded(5);
        let (mut mates, mut ruled_out) = (0, 0);
        for round in 0..40_000 {
            let position = random_skirmish(&mut rng, round % 2 == 0);
            let king_safety = KingSafety::of(&position, Color::Black).unwrap();
            for check in position.checks() {
                let is_mate = !position.after(check).can_flee_or_capture();
                let may_mate = king_safety.may_mate(check, king_safety.evasions(&position, check));
                assert!(may_mate || !is_mate, "{position} {check}");
                mates += u32::from(is_mate);
                ruled_out += u32::from(!may_mate);
            }
        }
        assert!(
            mates > 1000 && ruled_out > 10 * mates,
            "{mates} {ruled_out}"
        );
    }
}
