//! Marking many squares with few keys.

use crate::shogi::{Bitboard, Square};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Marking {
    markable: Bitboard,
    marked: Bitboard,
    /// Whether a drag marks or clears: it does what its first square did.
    brush: bool,
}

impl Marking {
    pub(crate) fn new(markable: Bitboard) -> Marking {
        Marking {
            markable,
            marked: Bitboard::EMPTY,
            brush: true,
        }
    }

    pub(crate) fn marked(self) -> Bitboard {
        self.marked
    }

    pub(crate) fn toggle(&mut self, square: Square) {
        self.brush = !self.marked.has(square);
        self.drag(square);
    }

    pub(crate) fn drag(&mut self, square: Square) {
        self.set(Bitboard::of(square), self.brush);
    }

    pub(crate) fn toggle_file(&mut self, through: Square) {
        self.toggle_line(Bitboard::file_of(through));
    }

    pub(crate) fn toggle_rank(&mut self, through: Square) {
        self.toggle_line(
            Square::all()
                .filter(|square| square.rank() == through.rank())
                .collect(),
        );
    }

    pub(crate) fn invert(&mut self) {
        self.marked ^= self.markable;
    }

    /// Clears a line that has any mark. So "all, less this rank, less that file" works where they cross.
    fn toggle_line(&mut self, line: Bitboard) {
        self.set(line, !self.marked.meets(line));
    }

    fn set(&mut self, squares: Bitboard, marked: bool) {
        self.marked = match marked {
            true => self.marked | (squares & self.markable),
            false => self.marked.without(squares),
        };
    }
}
