use super::each_version;
use crate::shogi::attacks::between;
use crate::shogi::{Bitboard, Kind, Move, Piece, Position};

impl Position {
    /// Is the player to move in check, with no legal move?
    pub fn is_checkmate(&self) -> bool {
        if !self.in_check() || self.can_flee_or_capture() {
            return false;
        }
        let mut answered = false;
        if !self.check_gap().is_empty() {
            self.each_evasion(|_| answered = true);
        }
        !answered
    }

    /// Does the check have an answer that is no interposition?
    #[inline(always)]
    pub(crate) fn can_flee_or_capture(&self) -> bool {
        let us = self.turn();
        let (Some(king), Some(checker)) = (self.king(us), self.checkers().first()) else {
            return true;
        };
        let capturers = self.attackers(checker, us).without(Bitboard::of(king));
        let can_capture = !capturers.is_empty()
            && !self.checkers().has_several()
            && !capturers.without(self.shields(us)).is_empty();
        can_capture || !self.king_escapes(king).is_empty()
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
    #[inline(always)]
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
        for to in std::iter::once(checker).chain(between(king, checker)) {
            for from in self.attackers(to, us).without(stuck) {
                let kind = self.kind_at(from).unwrap_or(Kind::Gold);
                each_version(Piece::new(us, kind), from, to, &mut emit);
            }
        }
    }

    /// The squares where a piece would block the check; none if it is a contact or double check.
    #[inline(always)]
    pub(crate) fn check_gap(&self) -> Bitboard {
        match (self.king(self.turn()), self.checkers().first()) {
            (Some(king), Some(checker)) if !self.checkers().has_several() => between(king, checker),
            _ => Bitboard::EMPTY,
        }
    }
}
