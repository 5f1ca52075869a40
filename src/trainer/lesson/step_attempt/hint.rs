//! Help with a step.

use super::StepAttempt;
use crate::content::lesson::{Hunt, StarRoute, Task};
use crate::shogi::{Bitboard, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepHint {
    /// The piece that makes this move.
    Mover(Move),
    Move(Move),
    /// How many squares are to be marked.
    Count(u32),
    Squares(Bitboard),
}

impl StepAttempt {
    /// A nudge, and the answer when asked again.
    pub(crate) fn ask_for_hint(&mut self) {
        self.find_hint(self.hint.is_some());
    }

    pub(crate) fn show_answer(&mut self) {
        self.find_hint(true);
    }

    fn find_hint(&mut self, whole: bool) {
        if self.solved {
            return;
        }
        let of_move = if whole {
            StepHint::Move
        } else {
            StepHint::Mover
        };
        self.hint = match &self.step().task {
            Task::Mark { .. } if whole => Some(StepHint::Squares(self.wanted())),
            Task::Mark { .. } => Some(StepHint::Count(self.wanted().len())),
            Task::Place { .. } => Some(StepHint::Squares(self.homes())),
            Task::Move(goal) => {
                let solutions = goal.solutions(self.position(), self.lesson.promotion);
                solutions.first().copied().map(of_move)
            }
            _ => match self.hunt().map(Hunt::route) {
                Some(StarRoute::Found(route)) => route.first().copied().map(of_move),
                _ => None,
            },
        };
        self.mistake = None;
    }
}
