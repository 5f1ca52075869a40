//! Why a legal move is not the one that was asked for.

use crate::content::lesson::Condition;
use crate::shogi::{Move, Position};
use crate::text::lesson::could_promote;
use crate::text::{Wording, on, say};

impl Wording {
    pub(in crate::text::lesson) fn missed(
        self,
        before: &Position,
        mv: Move,
        condition: Condition,
    ) -> String {
        let (after, to) = (&before.after(mv), mv.to());
        let (piece, moved) = (before.moved_kind(mv), on(after, to));
        match condition {
            Condition::Legal | Condition::Safe => say!(self, "mistake-not-safe", moved),
            Condition::Is(_) => say!(self, "mistake-other-move", played = self.mv(before, mv)),
            Condition::Piece(wanted) => say!(self, "mistake-other-kind", piece, wanted),
            Condition::From(squares) => match (squares.first(), squares.has_several()) {
                (Some(from), false) => {
                    say!(self, "mistake-move-instead", wanted = on(before, from))
                }
                _ => say!(self, "mistake-other-piece", piece),
            },
            Condition::To(squares) if !squares.has_several() => {
                say!(self, "mistake-go-instead", to, wanted = squares.first())
            }
            Condition::To(_) => say!(self, "mistake-other-square", piece, to),
            Condition::Drop => say!(self, "mistake-no-drop"),
            Condition::Capture(_) => say!(self, "mistake-other-capture", taken = on(before, to)),
            Condition::Win => say!(self, "mistake-wins-nothing"),
            Condition::Promote if could_promote(before, mv) => {
                say!(self, "mistake-did-not-promote", piece)
            }
            Condition::Promote => say!(self, "mistake-cannot-promote", piece),
            Condition::Decline => say!(self, "mistake-did-not-decline", piece),
            Condition::Mate if after.in_check() => self.way_out(after),
            Condition::DiscoveredCheck if after.in_check() => {
                say!(self, "mistake-direct-check", moved)
            }
            Condition::DoubleCheck if after.in_check() => say!(self, "mistake-single-check"),
            Condition::DiscoveredCheck => say!(self, "mistake-uncovers-nothing", piece, to),
            Condition::Check | Condition::Mate | Condition::DoubleCheck => {
                say!(self, "mistake-no-check", moved)
            }
            Condition::Threat => {
                say!(
                    self,
                    "mistake-no-threat",
                    played = self.mv(before, mv),
                    checks = after.in_check()
                )
            }
            Condition::Block => say!(self, "mistake-no-block"),
            Condition::Attack(squares) => {
                let missed = squares.without(after.attacks_from(to));
                let targets = self.or(self.pieces_on(after, missed));
                say!(self, "mistake-no-attack", moved, targets)
            }
            Condition::Guarded => say!(self, "mistake-unguarded", moved),
            Condition::Fork => {
                let attacked = after.attacks_from(to) & after.side(after.turn());
                let target = attacked.first().map(|square| on(after, square));
                say!(self, "mistake-no-fork", moved, target)
            }
            Condition::Pin => say!(self, "mistake-no-pin", moved),
            Condition::Skewer if after.in_check() => say!(self, "mistake-nothing-behind"),
            Condition::Skewer => say!(self, "mistake-no-skewer", moved),
        }
    }

    /// How the side in check gets out of it: by a capture if it can, else by flight, else by a block.
    fn way_out(self, position: &Position) -> String {
        let mut replies = position.legal_moves();
        let flees = |reply: &Move| reply.origin() == position.king(position.turn());
        replies.sort_by_key(|reply| (!position.checkers().has(reply.to()), !flees(reply)));
        match replies.first() {
            Some(&Move::Board { from, to, .. }) if position.checkers().has(to) => {
                let (piece, checker) = (on(position, from), on(position, to));
                say!(self, "mistake-can-capture", piece, checker)
            }
            Some(reply) if flees(reply) => say!(self, "mistake-can-flee", to = reply.to()),
            Some(&reply) => {
                let piece = position.moved_kind(reply);
                say!(self, "mistake-can-block", piece, to = reply.to())
            }
            None => say!(self, "mistake-is-mate"),
        }
    }
}
