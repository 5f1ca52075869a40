//! Marking many squares with few keys.

use crate::shogi::{Bitboard, Square};

#[derive(Clone, Debug)]
pub(crate) struct Marking {
    markable: Bitboard,
    marked: Bitboard,
    earlier: Vec<Bitboard>,
    /// Whether a drag marks or clears: it does what its first square did.
    drag_marks: bool,
}

impl Marking {
    pub(crate) fn new(markable: Bitboard) -> Marking {
        Marking {
            markable,
            marked: Bitboard::EMPTY,
            earlier: Vec::new(),
            drag_marks: true,
        }
    }

    pub(crate) fn marked(&self) -> Bitboard {
        self.marked
    }

    pub(crate) fn toggle(&mut self, square: Square) {
        self.earlier.push(self.marked);
        self.drag_marks = !self.marked.has(square);
        self.drag(square);
    }

    pub(crate) fn drag(&mut self, square: Square) {
        self.set(Bitboard::of(square), self.drag_marks);
    }

    pub(crate) fn toggle_file(&mut self, through: Square) {
        self.toggle_line(Bitboard::file_of(through));
    }

    pub(crate) fn toggle_rank(&mut self, through: Square) {
        self.toggle_line(Bitboard::rank_of(through));
    }

    pub(crate) fn invert(&mut self) {
        self.earlier.push(self.marked);
        self.marked ^= self.markable;
    }

    /// A whole drag is one step.
    pub(crate) fn undo(&mut self) {
        self.marked = self.earlier.pop().unwrap_or(self.marked);
    }

    /// Clears a line that has any mark. So "all, less this rank, less that file" works where they cross.
    pub(crate) fn toggle_line(&mut self, line: Bitboard) {
        self.earlier.push(self.marked);
        self.set(line, !self.marked.meets(line));
    }

    fn set(&mut self, squares: Bitboard, marked: bool) {
        self.marked = match marked {
            true => self.marked | (squares & self.markable),
            false => self.marked.without(squares),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(name: &str) -> Square {
        name.parse().unwrap()
    }

    #[test]
    fn lines_drags_and_inverting_touch_only_markable_squares() {
        let markable = !Bitboard::of(square("5e"));
        let mut marking = Marking::new(markable);
        marking.invert();
        marking.toggle_rank(square("1a"));
        marking.toggle_file(square("5i"));
        let expected = Square::all().filter(|square| square.rank() != 1 && square.file() != 5);
        assert_eq!(marking.marked(), expected.collect());
        marking.toggle_file(square("5i"));
        assert_eq!(marking.marked().len(), 64 + 8);

        let mut marking = Marking::new(markable);
        marking.toggle(square("4e"));
        ["5e", "6e", "4e"]
            .map(square)
            .into_iter()
            .for_each(|to| marking.drag(to));
        assert_eq!(
            marking.marked(),
            ["4e", "6e"].map(square).into_iter().collect()
        );
    }
}
