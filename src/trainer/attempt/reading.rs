//! Reading mode: both sides' moves go into a draft, which is judged only when it is whole.

use super::{Attempt, Judged, Phase, Question};
use crate::shogi::{Move, Position};
use crate::tsume::Verdict;

impl Attempt {
    pub(crate) fn draft(&self) -> &[Move] {
        &self.draft
    }

    pub(crate) fn defence_replaced(&self) -> bool {
        self.defence_replaced
    }

    /// The position that the learner has in mind.
    pub(crate) fn imagined(&self) -> Position {
        self.position_at(self.line.len()).after_all(&self.draft)
    }

    /// Adds a move, unless it is illegal or the attacker's and no check. Tells whether the draft is whole.
    pub(crate) fn write(&mut self, mv: Move) -> bool {
        let (position, attacks) = (self.imagined(), self.draft.len().is_multiple_of(2));
        self.defence_replaced = false;
        let verdict = match position.play(mv) {
            Err(illegal) => Verdict::Illegal(illegal),
            Ok(next) if attacks && !next.in_check() => Verdict::NotCheck,
            Ok(next) => {
                self.latest = None;
                self.draft.push(mv);
                let plies = self.line.len() + self.draft.len();
                return attacks && (next.is_checkmate() || Some(plies) == self.length());
            }
        };
        self.latest = Some(Judged {
            position,
            mv,
            verdict,
        });
        false
    }

    /// What to ask the judge about the draft's first check. The learner's own defence is preferred.
    pub(crate) fn draft_question(&self) -> Option<Question> {
        let check = self
            .draft
            .first()
            .filter(|_| self.phase == Phase::Solving)?;
        let mut question = self.question(*check);
        question.stored_reply = self.draft.get(1).copied().or(question.stored_reply);
        Some(question)
    }

    /// The rest of the draft stands only after a right check and a longest defence.
    pub(super) fn follow_draft(&mut self, verdict: Verdict) {
        let rest = std::mem::take(&mut self.draft);
        if let (Verdict::OnTrack { reply, .. }, [_, defence, rest @ ..]) = (verdict, &rest[..]) {
            self.defence_replaced = reply != *defence;
            self.draft.extend(rest.iter().filter(|_| reply == *defence));
        }
    }
}
