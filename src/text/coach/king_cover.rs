//! What holds the king in.

use crate::shogi::{Bitboard, Color, Position, Square};
use crate::text::argument::PieceOn;
use crate::text::{Wording, on, say};
use crate::tsume::explain::{Cover, FalseDefence, KingCover};

/// Where the piece that checks stands, and the piece that keeps the king from taking it.
pub(in crate::text) fn guarded_checker(mated: &Position) -> Option<(Square, PieceOn)> {
    let checker = mated.checkers().first()?;
    let guard = KingCover::around(mated, mated.turn()).coverer(checker)?;
    Some((checker, on(mated, guard)))
}

impl Wording {
    /// A sentence for each piece that covers; and first, in a `mate`, for each that checks and each defence that only seems one.
    pub(crate) fn king_cover(
        self,
        position: &Position,
        defender: Color,
        mate: bool,
    ) -> Vec<String> {
        let (cover, mut said) = (KingCover::around(position, defender), Vec::new());
        if mate {
            let checks = |checker| say!(self, "coach-checks", piece = on(position, checker));
            said.extend(position.checkers().map(checks));
            let false_defences = cover.false_defences.iter();
            said.extend(false_defences.map(|&it| self.false_defence(position, it)));
        }
        for coverer in cover.coverers() {
            let (piece, covered) = (on(position, coverer), cover.with(Cover::By(coverer)));
            let squares = self.squares(covered.without(position.occupied()));
            let guarded = self.and(self.pieces_on(position, covered & position.occupied()));
            said.push(match (squares.is_empty(), guarded.is_empty()) {
                (_, true) => say!(self, "coach-covers", piece, squares),
                (true, _) => say!(self, "coach-guards", piece, guarded),
                _ => say!(self, "coach-covers-and-guards", piece, squares, guarded),
            });
        }
        let (own, free) = (cover.with(Cover::Own), cover.with(Cover::Free));
        if !own.is_empty() {
            let (count, squares) = (own.len(), self.squares(own));
            said.push(say!(self, "coach-own-pieces", count, squares));
        }
        if !free.is_empty() {
            said.push(say!(self, "coach-free", squares = self.any_of(free)));
        }
        said
    }

    /// "the gold on 5e" for each square, as items of a list.
    pub(in crate::text) fn pieces_on(self, position: &Position, squares: Bitboard) -> Vec<String> {
        let item = |square| say!(self, "the-piece-on", piece = on(position, square));
        squares.map(item).collect()
    }

    pub(super) fn any_of(self, squares: Bitboard) -> String {
        self.or(squares.map(|square| self.square(square)))
    }

    fn false_defence(self, mated: &Position, defence: FalseDefence) -> String {
        match defence {
            FalseDefence::DoubleCheck => say!(self, "coach-double-check"),
            FalseDefence::Pinned { piece, to, by } => {
                let (piece, pinner) = (on(mated, piece), on(mated, by));
                let takes = mated.occupied().has(to);
                say!(self, "coach-pinned", piece, takes, to, pinner)
            }
            FalseDefence::OutOfReach(near) => {
                let pieces = self.and(self.pieces_on(mated, near));
                say!(self, "coach-out-of-reach", count = near.len(), pieces)
            }
            FalseDefence::Blocks(on) => {
                say!(self, "coach-futile-blocks", squares = self.any_of(on))
            }
            FalseDefence::NoBlock => say!(self, "coach-no-block"),
        }
    }
}
