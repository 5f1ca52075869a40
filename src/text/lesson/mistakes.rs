//! What was wrong with an answer in a lesson.

mod moves;
mod squares;

use crate::content::lesson::Task;
use crate::shogi::{Color, Illegal, Move, Position};
use crate::text::argument::mover;
use crate::text::{Wording, on, say};
use crate::trainer::lesson::{Mistake, StepAttempt};

impl Wording {
    /// What the rules say of the attempt's mistake, then what the teacher foresaw.
    pub(crate) fn mistake(self, attempt: &StepAttempt) -> Option<String> {
        let position = attempt.position();
        let foreseen = attempt.foreseen().map(|text| self.taught(text));
        let said = match (attempt.mistake()?, &attempt.step().task) {
            (Mistake::Missed(..) | Mistake::Choice(_), _) if foreseen.is_some() => return foreseen,
            (Mistake::Illegal(mv, reason), _) => self.illegal_in_lesson(position, mv, reason),
            (Mistake::Missed(mv, condition), _) => self
                .after(attempt.step().last_move, position)
                .missed(position, mv, condition),
            (Mistake::Captured(mv, reply), _) => {
                let after = position.after(mv);
                let (capturer, moved) = (mover(&after, reply), on(&after, mv.to()));
                say!(self, "mistake-captured", capturer, moved)
            }
            (Mistake::Stranded(_, stars), _) => {
                say!(self, "mistake-stranded", star = stars.first())
            }
            (Mistake::Marks { wrong, missing }, Task::Mark { goal, .. }) => {
                self.marks(goal, wrong, missing)
            }
            (Mistake::Misplaced(piece, square), Task::Place { goal, .. }) => {
                self.misplaced(piece, square, goal)
            }
            _ => say!(self, "mistake-other"),
        };
        Some(self.sentences([said].into_iter().chain(foreseen)))
    }

    /// The learner is Black, so a rule that White would break must not speak of "your" pieces.
    fn illegal_in_lesson(self, position: &Position, mv: Move, reason: Illegal) -> String {
        let (to, piece) = (mv.to(), on(position, mv.to()));
        match (position.turn(), reason) {
            (_, Illegal::CannotReach) if mv.origin() == Some(to) => {
                say!(self, "mistake-there-already", piece)
            }
            (Color::White, Illegal::KingInCheck { checker }) => {
                let checker = on(position, checker);
                say!(self, "mistake-white-in-check", to, checker)
            }
            (Color::White, Illegal::OwnPiece) => say!(self, "mistake-whites-own-piece", piece),
            (Color::White, Illegal::TwoPawns { other }) => {
                say!(self, "mistake-whites-two-pawns", other)
            }
            _ => self.illegal(position, mv, reason),
        }
    }
}
