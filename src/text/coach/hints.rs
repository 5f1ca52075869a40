//! The four hints.

use crate::shogi::{Move, Position};
use crate::text::{Wording, on, say};
use crate::trainer::hints::Hint;
use crate::tsume::explain::Idea;

impl Wording {
    /// None for the idea, which each goal tells in its own way.
    pub(crate) fn move_hint(self, position: &Position, mv: Move, hint: Hint) -> Option<String> {
        Some(match (hint, mv) {
            (Hint::Idea, _) => return None,
            (Hint::Piece, Move::Drop { kind, .. }) => say!(self, "coach-hint-drop", piece = kind),
            (Hint::Piece, Move::Board { from, .. }) => {
                say!(self, "coach-hint-piece", piece = on(position, from))
            }
            (Hint::Square, _) => say!(self, "coach-hint-square", to = mv.to()),
            (Hint::Move, _) => say!(self, "coach-hint-move", check = self.mv(position, mv)),
        })
    }

    pub(crate) fn idea(self, idea: Idea) -> String {
        match idea {
            Idea::BlockExit(exit) => say!(self, "coach-idea-block-exit", exit),
            Idea::CoverExit(exit) => say!(self, "coach-idea-cover-exit", exit),
            Idea::Guard(square, piece) => say!(self, "coach-idea-guard", piece, square),
            Idea::Support(square) => say!(self, "coach-idea-support", square),
            Idea::Gain(piece) => say!(self, "coach-idea-gain", piece),
            Idea::Clear { own } => say!(self, "coach-idea-clear", own),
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
