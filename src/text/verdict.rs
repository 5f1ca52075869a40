//! What the judge found of a move.

use super::Wording;
use super::pieces::name;
use crate::shogi::{Kind, Move, Position};
use crate::tsume::Verdict;

impl Wording {
    /// The verdict on `mv`, played in `position`.
    pub(crate) fn verdict(self, position: &Position, mv: Move, verdict: Verdict) -> String {
        let written = self.mv(position, mv);
        let defence = |reply| self.defence(&position.after(mv), reply);
        match verdict {
            Verdict::Illegal(reason) => self.illegal(position, mv, reason),
            Verdict::NotCheck => {
                format!(
                    "{written} is legal, but it is not check. In a mate puzzle, every move of yours must attack the king."
                )
            }
            Verdict::Solved { futile: None } => format!("{written} is checkmate (tsumi)."),
            Verdict::Solved {
                futile: Some((block, _)),
            } => format!(
                "{written} is mate. A block on {} would just be captured, so it does not count (mudaai).",
                self.square(block.to())
            ),
            Verdict::OnTrack {
                reply,
                length: Some(plies),
            } => format!(
                "{written} is right. In reply, {}. Now mate in {}.",
                defence(reply),
                plies.saturating_sub(2).max(1)
            ),
            Verdict::OnTrack {
                reply,
                length: None,
            } => {
                format!("{written} forces mate. In reply, {}.", defence(reply))
            }
            Verdict::Slower {
                reply,
                length,
                shortest,
            } => {
                let slower = match (length, shortest) {
                    (Some(length), Some(shortest)) => {
                        format!(
                            "{} moves later: in {length}, and there is a mate in {shortest}",
                            length.saturating_sub(shortest)
                        )
                    }
                    (None, Some(shortest)) => format!("there is a quicker mate, in {shortest}"),
                    (_, None) => "there is a quicker way".into(),
                };
                format!(
                    "{written} still mates, but {slower}. In reply, {}.",
                    defence(reply)
                )
            }
            Verdict::Wrong { reply } => {
                format!(
                    "After {written} {}",
                    self.failure(position, mv, reply, true)
                )
            }
            Verdict::NotShortest {
                reply: Some(reply),
                shortest,
            } => format!(
                "{written} does not mate in {shortest}: {}",
                self.failure(position, mv, reply, false)
            ),
            Verdict::NotShortest { shortest, .. } => {
                format!("{written} does not mate in {shortest}.")
            }
            Verdict::Unknown => format!("There was not enough time to judge {written}."),
        }
    }

    /// "the king escapes to 1c".
    pub(super) fn defence(self, checked: &Position, reply: Move) -> String {
        let (piece, to) = (checked.moved_kind(reply), self.square(reply.to()));
        let mover = piece.map_or("piece", name);
        match checked.kind_at(reply.to()) {
            Some(taken) => format!("the {mover} takes your {} on {to}", name(taken)),
            None if piece == Some(Kind::King) => format!("the king runs to {to}"),
            None if reply.is_drop() => format!("a {mover} is dropped on {to} to block"),
            None => format!("the {mover} blocks on {to}"),
        }
    }
}
