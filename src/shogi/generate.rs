//! Move generators. Each gives only legal moves, declined promotions included, to a callback.

mod checks;
mod evasions;
#[cfg(test)]
mod tests;

use super::attacks::{attacks, neighbours, ray, reach};
use super::{Bitboard, Kind, Move, Piece, Position, Square};

impl Position {
    /// Every legal move, declined promotions included, in no promised order.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_legal_move(|mv| moves.push(mv));
        moves
    }

    /// The number of move sequences of this length, for checking one move generator against another.
    ///
    /// ```
    /// assert_eq!(komadai::shogi::Position::start().perft(3), 25_470);
    /// ```
    pub fn perft(&self, depth: u32) -> u64 {
        let mut nodes = 0;
        match depth {
            0 => nodes = 1,
            1 => self.each_legal_move(|_| nodes += 1),
            _ => self.each_legal_move(|mv| nodes += self.after(mv).perft(depth - 1)),
        }
        nodes
    }

    pub(crate) fn each_legal_move(&self, mut emit: impl FnMut(Move)) {
        if self.in_check() {
            return self.each_evasion(emit);
        }
        let us = self.turn();
        let shields = self.shields(us);
        for from in self.side(us) {
            let Some(kind) = self.kind_at(from) else {
                continue;
            };
            let piece = Piece::new(us, kind);
            let targets = match self.king(us) {
                Some(king) if king == from => self.king_escapes(king),
                Some(king) if shields.has(from) => self.destinations(piece, from) & ray(king, from),
                _ => self.destinations(piece, from),
            };
            for to in targets {
                each_version(piece, from, to, &mut emit);
            }
        }
        for (kind, _) in self.hand(us).iter() {
            for to in self.drop_squares(kind, !self.occupied()) {
                emit(Move::Drop { kind, to });
            }
        }
    }

    #[inline(always)]
    fn destinations(&self, piece: Piece, from: Square) -> Bitboard {
        attacks(piece, from, self.occupied()).without(self.side(piece.color))
    }

    /// Where the king of the player to move, standing on `king`, may go.
    #[inline(always)]
    pub(crate) fn king_escapes(&self, king: Square) -> Bitboard {
        let us = self.turn();
        let occupied = self.occupied() ^ Bitboard::of(king);
        neighbours(king).without(self.side(us)).only(
            #[inline(always)]
            |to| self.attackers_through(to, !us, occupied).is_empty(),
        )
    }

    /// Those of some empty squares where the player to move may drop a kind, if it leaves no check.
    #[inline(always)]
    pub(crate) fn drop_squares(&self, kind: Kind, empty: Bitboard) -> Bitboard {
        let us = self.turn();
        let squares = empty & Bitboard::alive(Piece::new(us, kind));
        if kind != Kind::Pawn {
            return squares;
        }
        let squares = squares.without(self.pawns(us).whole_files());
        if let Some(king) = self.king(!us)
            && let Some(to) = (reach(Piece::new(!us, kind), king) & squares).first()
            && self.pawn_drop_mates(to, king)
        {
            return squares ^ Bitboard::of(to);
        }
        squares
    }

    /// Would a pawn dropped on `to`, in front of the enemy king, leave it no answer?
    fn pawn_drop_mates(&self, to: Square, king: Square) -> bool {
        let us = self.turn();
        let occupied = self.occupied() ^ Bitboard::of(to) ^ Bitboard::of(king);
        let covered = |square| !self.attackers_through(square, us, occupied).is_empty();
        // A piece that shields its king along the pawn's file stays on that line as it captures.
        let pinned = || self.shields(!us).without(Bitboard::file_of(to));
        covered(to)
            && self.attackers(to, !us).without(pinned()) == Bitboard::of(king)
            && neighbours(king).without(self.side(!us)).all(covered)
    }
}

/// Emits a board move with and without promotion, as far as each is allowed.
#[inline(always)]
fn each_version(piece: Piece, from: Square, to: Square, emit: &mut impl FnMut(Move)) {
    if piece.may_promote(from, to) {
        emit(Move::Board {
            from,
            to,
            promote: true,
        });
    }
    if !piece.is_dead_on(to) {
        emit(Move::Board {
            from,
            to,
            promote: false,
        });
    }
}
