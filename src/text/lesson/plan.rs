//! What is said of a move in a step that the engine judges.

use crate::shogi::{Move, Position};
use crate::text::{Wording, say};
use crate::trainer::analysis::Reason;
use crate::trainer::goal::GuidedVerdict;

impl Wording {
    pub(crate) fn planned_move(
        self,
        position: &Position,
        mv: Move,
        note: Option<&str>,
        reason: &Reason,
    ) -> String {
        let (played, note) = (self.mv(position, mv), note.map(|it| self.taught(it)));
        let why = note.or_else(|| self.reason(position, mv, reason));
        say!(self, "plan-move", played, why)
    }

    pub(crate) fn guided_verdict(
        self,
        position: &Position,
        mv: Move,
        verdict: &GuidedVerdict,
    ) -> String {
        let played = || self.mv(position, mv);
        let answer = |reply: Move| {
            let reply = self.answer(position, mv, reply);
            say!(self, "plan-reply", side = !position.turn(), reply)
        };
        match verdict {
            &GuidedVerdict::Illegal(reason) => self.illegal(position, mv, reason),
            GuidedVerdict::Follows { reply, notes, .. } => {
                let [own, on_reply] = notes.each_ref().map(|it| Some(self.taught(it.as_ref()?)));
                self.sentences([
                    own.unwrap_or_else(|| say!(self, "plan-follows", played = played())),
                    reply.map(answer).unwrap_or_default(),
                    on_reply.unwrap_or_default(),
                ])
            }
            GuidedVerdict::AsGood(reason) => self.sentences([
                say!(self, "plan-as-good", played = played()),
                self.reason(position, mv, reason).unwrap_or_default(),
            ]),
            &GuidedVerdict::Other { is_sound, unmet } => self.sentences([
                say!(self, "plan-other", played = played(), is_sound),
                (unmet.map(|it| self.missed(position, mv, it))).unwrap_or_default(),
            ]),
            GuidedVerdict::Bad(mistake) => self.cause(mistake),
            GuidedVerdict::Foreseen(text) => self.taught(text),
            &GuidedVerdict::GoesOn(reply) => answer(reply),
            GuidedVerdict::Met => say!(self, "plan-met", played = played()),
            &GuidedVerdict::Lost(reply) => self.sentences([answer(reply), say!(self, "plan-lost")]),
        }
    }
}
