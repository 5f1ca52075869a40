//! The four hints.

use crate::shogi::Move;
use crate::text::Wording;
use crate::text::pieces::name;
use crate::trainer::hints::{Hint, Hints};
use crate::tsume::explain::Idea;

impl Wording {
    pub(crate) fn puzzle_hint(self, hints: &Hints, hint: Hint) -> String {
        match (hint, hints.check) {
            (Hint::Idea, _) => self.idea(hints.idea),
            (Hint::Piece, Move::Drop { kind, .. }) => format!("Drop a {}.", name(kind)),
            (Hint::Piece, Move::Board { from, .. }) => {
                format!("Move your {}.", self.piece_on(&hints.position, from))
            }
            (Hint::Square, check) => format!("It goes to {}.", self.square(check.to())),
            (Hint::Move, check) => format!("Play {}.", self.mv(&hints.position, check)),
        }
    }

    fn idea(self, idea: Idea) -> String {
        match idea {
            Idea::DoubleCheck => "Check with two pieces at once.".into(),
            Idea::DiscoveredCheck => "Move one piece so that another gives check.".into(),
            Idea::Close { exits } if exits.is_empty() => {
                "The king cannot move. Find a check that keeps it so and cannot be taken.".into()
            }
            Idea::Close { exits } => {
                format!(
                    "Your check must also take {} from the king.",
                    self.squares(exits)
                )
            }
            Idea::Lure => "Give up a piece, to draw the king onto its square.".into(),
            Idea::Offer => "Give up a piece, to make a defender move.".into(),
            Idea::Capture => "Begin with a capture.".into(),
            Idea::ForceBlock => "Check from afar, and be ready for a block.".into(),
            Idea::Drive { last: Some(kind) } => {
                format!(
                    "Drive the king first, and keep a {} for the end.",
                    name(kind)
                )
            }
            Idea::Drive { last: None } => {
                "Drive the king to a square where you can mate it.".into()
            }
        }
    }
}
