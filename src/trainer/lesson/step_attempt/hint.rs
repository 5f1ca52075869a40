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
        let of_move = |mv: Option<&Move>| {
            mv.map(|&mv| {
                if whole {
                    StepHint::Move(mv)
                } else {
                    StepHint::Mover(mv)
                }
            })
        };
        self.hint = match &self.step().task {
            Task::Mark { .. } if whole => Some(StepHint::Squares(self.wanted())),
            Task::Mark { .. } => Some(StepHint::Count(self.wanted().len())),
            Task::Place { .. } => Some(StepHint::Squares(self.homes())),
            Task::Move(goal) => of_move(
                goal.solutions(self.position(), self.lesson.promotion)
                    .first(),
            ),
            _ => match self.hunt().map(Hunt::route) {
                Some(StarRoute::Found(route)) => of_move(route.first()),
                _ => None,
            },
        };
        self.mistake = None;
    }
}
