//! A failed check in full: the defence, where going on leads, and what was missing.

use super::Stage;
use crate::shogi::{Move, Position};
use crate::text::{Wording, on, say};
use crate::tsume::explain::{Change, FollowUp, Missing, Refutation};

impl Wording {
    pub(crate) fn refutation(
        self,
        before: &Position,
        refutation: &Refutation,
        stage: Stage,
    ) -> String {
        let &Refutation { check, reply, .. } = refutation;
        let dead_end = match &refutation.follow_up {
            // The failure says so already.
            Some(FollowUp { moves, .. }) if moves.is_empty() => String::new(),
            Some(FollowUp { end, .. }) => {
                let moves = self.moves(before, &refutation.whole_line())[2..].join(" ");
                say!(
                    self,
                    "coach-dead-end",
                    moves,
                    end = end.id(),
                    count = end.exits().len()
                )
            }
            None => say!(self, "coach-no-mate"),
        };
        let missing = refutation
            .missing
            .as_ref()
            .map(|it| self.missing(before, check, it));
        let failure = self.failure(before, check, reply, None, stage);
        self.sentences([failure, dead_end].into_iter().chain(missing))
    }

    fn missing(self, before: &Position, mv: Move, missing: &Missing) -> String {
        let (check, plies) = (self.mv(before, mv), missing.plies);
        match missing.change {
            Change::Guard(square) => say!(
                self,
                "coach-missing-guard",
                check,
                plies,
                piece = on(before, square)
            ),
            Change::OwnPiece(square) => say!(
                self,
                "coach-missing-own-piece",
                check,
                plies,
                piece = on(before, square)
            ),
            Change::Blocked(square, piece) => {
                say!(self, "coach-missing-blocked", check, plies, square, piece)
            }
            Change::Covered {
                square,
                from,
                kind: piece,
            } => {
                let takes = before.after(mv).side(before.turn()).has(square);
                say!(
                    self,
                    "coach-missing-covered",
                    check,
                    plies,
                    square,
                    from,
                    piece,
                    takes
                )
            }
            Change::InHand(piece) => {
                let held = before.hand(before.turn()).count(piece);
                say!(self, "coach-missing-in-hand", check, plies, piece, held)
            }
        }
    }
}
