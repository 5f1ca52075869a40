use super::each_version;
use crate::shogi::attacks::between;
use crate::shogi::{Bitboard, Kind, Move, Piece, Position, Square};

impl Position {
    /// Is the player to move in check, with no legal move?
    pub fn is_checkmate(&self) -> bool {
        let mut answered = !self.in_check();
        self.each_evasion(|_| answered = true);
        !answered
    }

    /// Every legal answer to the check: king moves and captures first, then interpositions.
    pub(crate) fn each_evasion(&self, mut emit: impl FnMut(Move)) {
        self.each_board_evasion(&mut emit);
        let gap = self.check_gap();
        if !gap.is_empty() {
            for (kind, _) in self.hand(self.turn()).iter() {
                for to in self.drop_squares(kind, gap) {
                    emit(Move::Drop { kind, to });
                }
            }
        }
    }

    /// The answers to the check that move a piece on the board.
    #[inline]
    pub(crate) fn each_board_evasion(&self, mut emit: impl FnMut(Move)) {
        let us = self.turn();
        let (Some(king), Some(checker)) = (self.king(us), self.checkers().first()) else {
            return;
        };
        for to in self.king_escapes(king) {
            emit(Move::Board {
                from: king,
                to,
                promote: false,
            });
        }
        if self.checkers().has_several() {
            return;
        }
        // A pinned piece cannot leave its line, and the check comes along another.
        let stuck = self.shields(us) | Bitboard::of(king);
        let mut reach = |to: Square| {
            for from in self.attackers(to, us).without(stuck) {
                let kind = self.kind_at(from).unwrap_or(Kind::Gold);
                each_version(Piece::new(us, kind), from, to, &mut emit);
            }
        };
        reach(checker);
        between(king, checker).for_each(reach);
    }

    /// The squares where a piece would block the check; none if it is a contact or double check.
    #[inline]
    pub(crate) fn check_gap(&self) -> Bitboard {
        match (self.king(self.turn()), self.checkers().first()) {
            (Some(king), Some(checker)) if !self.checkers().has_several() => between(king, checker),
            _ => Bitboard::EMPTY,
        }
    }
}
