//! Reading mode: both sides' moves go into a draft, which is judged only when it is whole.

use super::{Attempt, Phase};
use crate::shogi::{Move, Position};
use crate::trainer::goal::{Effect, Goal, Judged, Ruling, Submission};

impl<G: Goal> Attempt<G> {
    pub(crate) fn draft(&self) -> &[Move] {
        &self.draft
    }

    pub(crate) fn reply_replaced(&self) -> bool {
        self.reply_replaced
    }

    /// The position that the learner has in mind.
    pub(crate) fn imagined(&self) -> Position {
        self.line_end().after_all(&self.draft)
    }

    /// Adds a move, unless the goal objects to it. Tells whether the draft is whole.
    pub(crate) fn write(&mut self, mv: Move) -> bool {
        let (position, is_learners) = (self.imagined(), self.draft.len().is_multiple_of(2));
        (self.latest, self.reply_replaced) = (None, false);
        if let Some(verdict) = G::objection(&position, mv, is_learners) {
            self.latest = Some(Judged {
                position,
                mv,
                verdict,
            });
            return false;
        }
        self.draft.push(mv);
        let plies = self.line.len() + self.draft.len();
        is_learners && (self.imagined().is_checkmate() || Some(plies) == self.length())
    }

    /// The draft's first move. The learner's own reply is preferred.
    pub(crate) fn draft_submission(&self) -> Option<Submission> {
        if self.phase != Phase::Solving {
            return None;
        }
        let mut submission = self.submission(*self.draft.first()?);
        submission.preferred_reply = self.draft.get(1).copied().or(submission.preferred_reply);
        Some(submission)
    }

    /// The rest of the draft stands only after a best move and a best reply.
    pub(super) fn follow_draft(&mut self, verdict: &G::Verdict) {
        let rest = std::mem::take(&mut self.draft);
        if let (Effect::Best, [_, reply, rest @ ..]) = (verdict.effect(), &rest[..]) {
            self.reply_replaced = verdict.reply() != Some(*reply);
            self.draft
                .extend(rest.iter().filter(|_| !self.reply_replaced));
        }
    }
}
