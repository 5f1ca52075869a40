//! Hints for one position, given one at a time.

use crate::shogi::{Move, Position};
use crate::tsume::explain::Idea;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    Idea,
    Piece,
    Square,
    Move,
}

const ORDER: [Hint; 4] = [Hint::Idea, Hint::Piece, Hint::Square, Hint::Move];

#[derive(Clone, Debug)]
pub(crate) struct Hints {
    pub(crate) position: Position,
    /// The first move of a shortest mate.
    pub(crate) check: Move,
    pub(crate) idea: Idea,
    given: usize,
}

impl Hints {
    /// From a mating line, with no hint given yet.
    pub(crate) fn new(position: Position, line: &[Move]) -> Option<Hints> {
        let (&check, rest) = line.split_first()?;
        Some(Hints {
            idea: Idea::of(&position, check, rest),
            position,
            check,
            given: 0,
        })
    }

    pub(crate) fn given(&self) -> &[Hint] {
        &ORDER[..self.given]
    }

    pub(crate) fn has_more(&self) -> bool {
        self.given < ORDER.len()
    }

    /// Tells whether there was one more to give.
    pub(crate) fn give(&mut self) -> bool {
        let more = self.has_more();
        self.given += usize::from(more);
        more
    }
}
