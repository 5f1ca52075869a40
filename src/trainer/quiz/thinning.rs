//! The easy tier: the same question, with the pieces that have no part in it taken off the board.

use std::cmp::Reverse;

use super::legality::{Legality, Unstoppable};
use super::question::{Answer, Question, Task};
use crate::shogi::{Bitboard, Color, Hand, Kind, Square};

/// What a question is about, and so what taking a piece off must not change.
#[derive(PartialEq)]
struct Invariants {
    checkers: Bitboard,
    is_mate: bool,
    drop: Option<Legality>,
    unstoppable: Option<Unstoppable>,
    is_playable: bool,
    solution: Option<Answer>,
}

impl Invariants {
    fn of(question: &Question) -> Invariants {
        let (position, task) = (&question.position, question.task);
        let dropped = match task {
            Task::MarkDrops { kind } | Task::JudgeDrop { kind } => Some(kind),
            Task::ChoosePieces { key } | Task::StopCheck { key } => Some(key),
            _ => None,
        };
        Invariants {
            checkers: position.checkers(),
            is_mate: position.is_checkmate(),
            drop: dropped.map(|kind| question.legality(kind, question.point)),
            unstoppable: Unstoppable::of(position),
            is_playable: matches!(task, Task::Promote { to } if question.move_to(to).1.is_none()),
            // Each piece that goes leaves one more square to drop on.
            solution: (!matches!(task, Task::MarkDrops { .. })).then(|| question.solution()),
        }
    }
}

/// Up to this many pieces the learner is Black, so that the board's labels run as in the lessons.
const MOST_AS_BLACK: u32 = 12;

impl Question {
    /// With at most so many pieces on the board, or as few as the question needs. The farthest from its point go first.
    pub(super) fn thinned(mut self, most: u32) -> Question {
        if most <= MOST_AS_BLACK && self.position.turn() == Color::White {
            self = self.swapped().unwrap_or(self);
        }
        let invariants = Invariants::of(&self);
        while self.position.occupied().len() > most {
            let is_spare = |&square: &Square| {
                square != self.point && self.position.kind_at(square) != Some(Kind::King)
            };
            let mut spare = Vec::from_iter(self.position.occupied().filter(is_spare));
            spare.sort_by_key(|square| Reverse(square.distance(self.point)));
            let mut thinner = spare.into_iter().filter_map(|square| self.without(square));
            match thinner.find(|question| Invariants::of(question) == invariants) {
                Some(question) => self = question,
                None => break,
            }
        }
        self
    }

    /// The same, for the other side.
    fn swapped(&self) -> Option<Question> {
        let task = match self.task {
            Task::Promote { to } => Task::Promote { to: to.rotated() },
            Task::NameSquare { options } => Task::NameSquare {
                options: options.map(Square::rotated),
            },
            task => task,
        };
        Some(Question {
            position: self.position.setup().swapped().validate().ok()?,
            rule: self.rule,
            task,
            point: self.point.rotated(),
        })
    }

    /// The opponent is left with that one piece in hand. With none, a pawn drop might leave no move without giving
    /// check, and programs differ on whether that is legal.
    fn without(&self, square: Square) -> Option<Question> {
        let kind = self.position.kind_at(square)?.unpromoted();
        let mut setup = self.position.setup();
        setup.set(square, None);
        setup.set_hand(!setup.turn(), Hand::default().plus(kind));
        let position = setup.validate().ok()?;
        Some(Question { position, ..*self })
    }
}
