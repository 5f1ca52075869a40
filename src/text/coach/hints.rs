//! The four hints.

use crate::shogi::Move;
use crate::text::{Wording, on, say};
use crate::trainer::hints::{Hint, Hints};
use crate::tsume::explain::Idea;

impl Wording {
    pub(crate) fn puzzle_hint(self, hints: &Hints, hint: Hint) -> String {
        let position = &hints.position;
        match (hint, hints.check) {
            (Hint::Idea, _) => self.idea(hints.idea),
            (Hint::Piece, Move::Drop { kind, .. }) => say!(self, "coach-hint-drop", piece = kind),
            (Hint::Piece, Move::Board { from, .. }) => {
                say!(self, "coach-hint-piece", piece = on(position, from))
            }
            (Hint::Square, check) => say!(self, "coach-hint-square", to = check.to()),
            (Hint::Move, mv) => say!(self, "coach-hint-move", check = self.mv(position, mv)),
        }
    }

    fn idea(self, idea: Idea) -> String {
        match idea {
            Idea::DoubleCheck => say!(self, "coach-idea-double-check"),
            Idea::DiscoveredCheck => say!(self, "coach-idea-discovered-check"),
            Idea::Close { exits } if exits.is_empty() => say!(self, "coach-idea-keep-closed"),
            Idea::Close { exits } => say!(self, "coach-idea-close", squares = self.squares(exits)),
            Idea::Lure => say!(self, "coach-idea-lure"),
            Idea::Offer => say!(self, "coach-idea-offer"),
            Idea::Capture => say!(self, "coach-idea-capture"),
            Idea::ForceBlock => say!(self, "coach-idea-force-block"),
            Idea::Drive { last } => say!(self, "coach-idea-drive", last),
        }
    }
}
