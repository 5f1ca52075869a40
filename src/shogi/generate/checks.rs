use super::each_version;
use crate::shogi::attacks::{attacking, ray, reach};
use crate::shogi::{Bitboard, Color, Kind, Move, Piece, Position, Square};

/// By the king's square and the attacker: where a piece that is no slider must stand to check in one move.
static STEPPER_RANGE: [[Bitboard; 2]; 81] = {
    let mut table = [[Bitboard::EMPTY; 2]; 81];
    let mut entry = 0;
    while entry < 81 * 81 * 2 {
        let (king, from) = (
            Square::from_index(entry / 162),
            Square::from_index(entry / 2 % 81),
        );
        let attacker = Color::ALL[entry % 2];
        let below = from.rank_for(attacker) as i8 - king.rank_for(attacker) as i8;
        if king.file().abs_diff(from.file()) <= 2 && below >= -2 && below <= 4 {
            table[king.index()][entry % 2].0 |= 1 << from.index();
        }
        entry += 1;
    }
    table
};

impl Position {
    /// Every legal move that gives check.
    pub fn checks(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_check(|mv| moves.push(mv));
        moves
    }

    #[inline(always)]
    pub(crate) fn each_check(&self, mut emit: impl FnMut(Move)) {
        let us = self.turn();
        let Some(king) = self.king(!us) else { return };
        self.each_board_check(&mut emit);
        let empty = if self.in_check() {
            self.check_gap()
        } else {
            !self.occupied()
        };
        for kind in Kind::IN_HAND {
            if self.hand(us).has(kind) {
                let checking = attacking(Piece::new(us, kind), king, self.occupied());
                for to in self.drop_squares(kind, checking & empty) {
                    emit(Move::Drop { kind, to });
                }
            }
        }
    }

    /// The checks that move a piece on the board.
    #[inline(always)]
    pub(crate) fn each_board_check(&self, mut emit: impl FnMut(Move)) {
        let us = self.turn();
        let Some(king) = self.king(!us) else { return };
        let occupied = self.occupied();
        let uncovering = self.shields(!us);
        let candidates = STEPPER_RANGE[king.index()][us as usize] | self.sliders() | uncovering;
        let (pinned, answers) = (self.shields(us), self.checkers() | self.check_gap());
        for from in candidates & self.side(us) {
            let Some(kind) = self.kind_at(from) else {
                continue;
            };
            let piece = Piece::new(us, kind);
            let near = reach(Piece::new(!us, kind), king)
                | reach(Piece::new(!us, kind.promoted_if(true)), king);
            if !reach(piece, from).meets(near) && !uncovering.has(from) {
                continue;
            }
            let mut targets = match self.king(us) {
                Some(own) if own == from => self.king_escapes(own),
                _ if self.checkers().has_several() => continue,
                Some(own) if pinned.has(from) => self.destinations(piece, from) & ray(own, from),
                _ => self.destinations(piece, from),
            };
            if self.in_check() && kind != Kind::King {
                targets &= answers;
            }
            if uncovering.has(from) {
                for to in targets.without(ray(king, from)) {
                    each_version(piece, from, to, &mut emit);
                }
                targets &= ray(king, from);
            }
            if !targets.meets(near) {
                continue;
            }
            let promoting = kind.promoted().map_or(Bitboard::EMPTY, |promoted| {
                let zone = Bitboard::zone(us);
                let allowed = if zone.has(from) {
                    targets
                } else {
                    targets & zone
                };
                allowed & attacking(Piece::new(us, promoted), king, occupied)
            });
            // A piece that attacks something is never dead.
            let plain = targets & attacking(piece, king, occupied);
            for to in promoting | plain {
                for (promote, squares) in [(true, promoting), (false, plain)] {
                    if squares.has(to) {
                        emit(Move::Board { from, to, promote });
                    }
                }
            }
        }
    }
}
