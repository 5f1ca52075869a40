//! What was wrong with an answer in a lesson.

mod moves;
mod squares;

use crate::content::lesson::Task;
use crate::shogi::{Color, Illegal, Move, Position, Square};
use crate::text::Wording;
use crate::trainer::lesson::{Exercise, Mistake};

/// Wording, and the position that the sentence is about.
#[derive(Clone, Copy)]
struct Speaker<'a> {
    wording: Wording,
    position: &'a Position,
}

impl Wording {
    /// What the rules say of the exercise's mistake, then what the teacher foresaw.
    pub(crate) fn mistake(self, exercise: &Exercise) -> Option<String> {
        let speaker = Speaker {
            wording: self,
            position: exercise.position(),
        };
        let foreseen = exercise.foreseen().map(|text| self.taught(text));
        let said = match (exercise.mistake()?, &exercise.step().task) {
            (Mistake::Missed(..) | Mistake::Choice(_), _) if foreseen.is_some() => return foreseen,
            (Mistake::Illegal(mv, reason), _) => speaker.illegal(mv, reason),
            (Mistake::Missed(mv, condition), _) => speaker.missed(mv, condition),
            (Mistake::Captured(mv, reply), _) => speaker.captured(mv, reply),
            (Mistake::Stranded(_, stars), _) => speaker.stranded(stars),
            (Mistake::Marks { wrong, missing }, Task::Mark { goal, .. }) => {
                let position = &goal.position;
                Speaker {
                    position,
                    ..speaker
                }
                .marks(goal, wrong, missing)
            }
            (Mistake::Misplaced(piece, square), Task::Place { goal, .. }) => {
                speaker.misplaced(piece, square, goal)
            }
            _ => "Not that one. Look at the board again, and try another.".into(),
        };
        Some(
            [Some(said), foreseen]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" "),
        )
    }
}

impl Speaker<'_> {
    fn square(self, square: Square) -> String {
        self.wording.square(square)
    }

    /// "gold on 5e".
    fn on(self, square: Square) -> String {
        self.wording.piece_on(self.position, square)
    }

    /// The learner is Black, so a rule that White would break must not speak of "your" pieces.
    fn illegal(self, mv: Move, reason: Illegal) -> String {
        let to = self.square(mv.to());
        match (self.position.turn(), reason) {
            (_, Illegal::CannotReach) if mv.origin() == Some(mv.to()) => {
                format!("The {} stands there already.", self.on(mv.to()))
            }
            (Color::White, Illegal::KingInCheck { checker }) => format!(
                "After a move to {to}, the {} would attack White's king.",
                self.on(checker)
            ),
            (Color::White, Illegal::OwnPiece) => {
                format!("White's own {} is in the way.", self.on(mv.to()))
            }
            (Color::White, Illegal::TwoPawns { other }) => {
                format!("White already has a {}, on that file.", self.on(other))
            }
            _ => self.wording.illegal(self.position, mv, reason),
        }
    }
}
