//! What the judge found of a move.

use super::coach::Stage;
use super::{Wording, say};
use crate::shogi::{Kind, Move, Position};
use crate::tsume::Verdict;

impl Wording {
    /// The verdict on `mv`, played in `position`.
    pub(crate) fn verdict(self, position: &Position, mv: Move, verdict: Verdict) -> String {
        let check = self.mv(position, mv);
        let answered = |said, reply| self.sentences([said, self.reply(&position.after(mv), reply)]);
        match verdict {
            Verdict::Illegal(reason) => self.illegal(position, mv, reason),
            Verdict::NotCheck => say!(self, "verdict-not-check", check),
            Verdict::Solved { futile } => match futile.map(|(block, _)| block.to()) {
                Some(block) => say!(self, "verdict-mate-but-for-futile", check, block),
                None => say!(self, "verdict-mate", check),
            },
            Verdict::OnTrack { reply, length } => match length {
                Some(length) => {
                    let plies = length.saturating_sub(2).max(1);
                    let right = answered(say!(self, "verdict-right", check), reply);
                    self.sentences([right, say!(self, "verdict-now-mate-in", plies)])
                }
                None => self.sentences([
                    answered(say!(self, "verdict-forces-mate", check), reply),
                    say!(self, "verdict-length-unproved"),
                ]),
            },
            Verdict::Slower {
                reply,
                length,
                shortest,
            } => {
                let slower = match length.zip(shortest) {
                    Some((plies, shortest)) => {
                        let later = plies.saturating_sub(shortest);
                        say!(self, "verdict-later", check, later, plies, shortest)
                    }
                    None => say!(self, "verdict-slower", check, shortest),
                };
                answered(slower, reply)
            }
            Verdict::Wrong { reply } => self.failure(position, mv, reply, None, Stage::Open),
            Verdict::NotShortest { reply, shortest } => match reply {
                Some(reply) => self.failure(position, mv, reply, Some(shortest), Stage::Open),
                None => say!(self, "verdict-not-shortest", check, plies = shortest),
            },
            Verdict::Unknown => say!(self, "verdict-unknown", check),
        }
    }

    fn reply(self, checked: &Position, reply: Move) -> String {
        let (piece, to) = (checked.moved_kind(reply), reply.to());
        match checked.kind_at(to) {
            Some(taken) => say!(self, "verdict-reply-takes", piece, taken, to),
            None if piece == Some(Kind::King) => say!(self, "verdict-reply-runs", to),
            None if reply.is_drop() => say!(self, "verdict-reply-drops", piece, to),
            None => say!(self, "verdict-reply-blocks", piece, to),
        }
    }
}
