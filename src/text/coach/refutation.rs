//! A failed check in full: the defence, where going on leads, and what was missing.

use super::Stage;
use crate::shogi::Position;
use crate::text::{Wording, on, say};
use crate::tsume::explain::{Change, FollowUp, Refutation};

impl Wording {
    pub(crate) fn refutation(
        self,
        before: &Position,
        refutation: &Refutation,
        stage: Stage,
    ) -> String {
        let &Refutation { check, reply, .. } = refutation;
        let failure = self.failure(before, check, reply, None, stage);
        let rest = [
            self.dead_end(before, refutation),
            self.what_was_missing(before, refutation),
        ];
        self.sentences([failure].into_iter().chain(rest.into_iter().flatten()))
    }

    /// Where going on leads, unless the failure says so already.
    pub(crate) fn dead_end(self, before: &Position, refutation: &Refutation) -> Option<String> {
        let Some(FollowUp { moves, end }) = &refutation.follow_up else {
            return Some(say!(self, "coach-no-mate"));
        };
        let (count, squares) = (end.exits().len(), self.any_of(end.exits()));
        (!moves.is_empty()).then(|| {
            let moves = self.moves(before, &refutation.whole_line())[2..].join(" ");
            say!(
                self,
                "coach-dead-end",
                moves,
                end = end.id(),
                count,
                squares
            )
        })
    }

    /// What was missing, if that was proved.
    pub(crate) fn what_was_missing(
        self,
        before: &Position,
        refutation: &Refutation,
    ) -> Option<String> {
        let (mv, missing) = (refutation.check, refutation.missing.as_ref()?);
        let (check, plies) = (self.mv(before, mv), missing.plies);
        Some(match missing.change {
            Change::Guard(square) => {
                let piece = on(before, square);
                say!(self, "coach-missing-guard", check, plies, piece)
            }
            Change::OwnPiece(square) => {
                let piece = on(before, square);
                say!(self, "coach-missing-own-piece", check, plies, piece)
            }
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
        })
    }
}
