//! The words of a game's analysis.

mod summary;
mod tactic;

pub(crate) use summary::{errors, habit, moment};

use super::{Wording, on, say};
use crate::engine::tactic::{A_PIECE, Motif, Tactic};
use crate::engine::{Judgement, Score, piece_at_stake};
use crate::shogi::{Move, Position};
use crate::trainer::analysis::{AnalysedMove, Cause, Mistake};

/// Only a forced result is 0 or 100.
pub(crate) fn percent(score: Score) -> u32 {
    let percent = (100.0 * score.chances()).round() as u32;
    match score {
        Score::Points(_) => percent.clamp(1, 99),
        _ => percent,
    }
}

/// As books print it after a move.
pub(crate) fn mark(judgement: Judgement) -> &'static str {
    match judgement {
        Judgement::Inaccuracy => "?!",
        Judgement::Mistake => "?",
        Judgement::Blunder => "??",
    }
}

impl Wording {
    pub(crate) fn mistake_heading(self, ply: usize, mistake: &Mistake) -> String {
        let (played, judgement) = (
            self.mv(&mistake.position, mistake.mv()),
            mistake.judgement.id(),
        );
        say!(self, "mistake-heading", ply, played, judgement)
    }

    pub(crate) fn chances_lost(self, mistake: &Mistake) -> String {
        let (before, after) = (percent(mistake.best.score), percent(mistake.played.score));
        say!(
            self,
            "mistake-chances",
            side = mistake.position.turn(),
            before,
            after
        )
    }

    /// It does not give the better move away.
    pub(crate) fn cause(self, mistake: &Mistake) -> String {
        let (position, line) = (&mistake.position, mistake.played_line());
        let mut written = self.moves(position, line).into_iter();
        let (side, played, reply) = (position.turn(), written.next(), written.next());
        match &mistake.cause {
            Some(Cause::MateMissed(plies)) => say!(self, "cause-mate-missed", side, played, plies),
            Some(Cause::MateAllowed(plies)) => say!(self, "cause-mate-allowed", played, plies),
            Some(Cause::ThreatIgnored(plies)) => say!(self, "cause-threat-ignored", played, plies),
            Some(Cause::BrinkmateMissed) => say!(self, "cause-brinkmate-missed", side),
            Some(Cause::BrinkmateAllowed) => say!(self, "cause-brinkmate-allowed", played, reply),
            Some(Cause::ThreatMissed) => say!(self, "cause-threat-missed", side, played),
            Some(Cause::ThreatAllowed) => say!(self, "cause-threat-allowed", played, reply),
            Some(it @ Cause::Missed(_)) => {
                say!(self, "cause-missed", played, cause = it.kind().id())
            }
            Some(Cause::Allowed(tactic)) => self.allowed(position, line[0], tactic),
            None => say!(self, "cause-none"),
        }
    }

    /// What a move lets the other side win.
    pub(crate) fn allowed(self, position: &Position, mv: Move, tactic: &Tactic) -> String {
        let (after, played) = (position.after(mv), self.mv(position, mv));
        let answering = self.after(Some(mv), &after);
        let reply = answering.mv(&after, tactic.line[0]);
        let how = match tactic.motif {
            Some(Motif::Capture(square)) => {
                let piece = on(&after, square);
                if square == mv.to() {
                    say!(self, "cause-moved-into-capture", played, piece, reply)
                } else if piece_at_stake(position, square) >= A_PIECE {
                    say!(self, "cause-left-under-attack", played, piece, reply)
                } else {
                    say!(self, "cause-exposed", played, piece, reply)
                }
            }
            _ => self.sentences([
                say!(self, "cause-allowed", played, reply),
                answering.means(&after, tactic),
            ]),
        };
        let line = [&[mv], &tactic.line[..]].concat();
        self.sentences([how, self.material_won(position, &line, after.turn())])
    }

    /// None if the line has no more moves than have been named.
    fn line_from(self, mistake: &Mistake, line: &[Move]) -> Option<String> {
        let written = (line.len() > 1).then(|| self.line(&mistake.position, line));
        written.map(|line| say!(self, "mistake-line", line))
    }

    pub(crate) fn punishment(self, mistake: &Mistake) -> Option<String> {
        let is_a_miss = mistake.cause.as_ref().is_some_and(Cause::is_a_miss);
        self.line_from(mistake, mistake.played_line())
            .filter(|_| !is_a_miss)
    }

    pub(crate) fn better(self, mistake: &Mistake) -> String {
        let (position, best) = (&mistake.position, mistake.best.moves[0]);
        let why = match &mistake.cause {
            Some(Cause::Missed(tactic)) => self.tactic(position, tactic),
            _ => self
                .reason(position, best, &mistake.reason)
                .unwrap_or_default(),
        };
        self.sentences([
            say!(self, "mistake-better", best = self.mv(position, best)),
            why,
        ])
    }

    /// All that there is to say of a move.
    pub(crate) fn analysed(self, position: &Position, analysed: &AnalysedMove) -> String {
        let Some(mistake) = &analysed.mistake else {
            let (played, best) = (analysed.played, analysed.best.moves.first().copied());
            let is_best = best.is_none_or(|best| best == played);
            let (played, best) = (
                self.mv(position, played),
                best.map(|mv| self.mv(position, mv)),
            );
            return say!(self, "mistake-none", played, best, is_best);
        };
        let sentence = |text: String| say!(self, "as-sentence", text);
        let better_line = self.line_from(mistake, mistake.better_line());
        let parts = [
            Some(self.cause(mistake)),
            self.punishment(mistake).map(sentence),
            Some(self.better(mistake)),
            better_line.map(sentence),
        ];
        self.sentences(parts.into_iter().flatten())
    }
}
