//! What a move does. Each of these sentences follows one that names the move.

use std::cmp::Reverse;

use super::percent;
use crate::engine::capture_value;
use crate::engine::tactic::{Motif, Tactic, trade};
use crate::shogi::{Color, Kind, Move, Position};
use crate::text::{Wording, on, say};
use crate::trainer::analysis::Reason;
use crate::trainer::goal::TacticVerdict;

impl Wording {
    fn motif(self, position: &Position, mv: Move, motif: Motif) -> String {
        let after = position.after(mv);
        let two = |id, [first, second]: [_; 2]| {
            let (first, second) = (on(&after, first), on(&after, second));
            say!(self, id, first, second)
        };
        match motif {
            Motif::Capture(square) => say!(self, "tactic-capture", piece = on(position, square)),
            Motif::Fork(both) => two("tactic-fork", both),
            Motif::Pin(both) => two("tactic-pin", both),
            Motif::Skewer(both) => two("tactic-skewer", both),
            Motif::Discovery { attacker, target } => two("tactic-discovery", [attacker, target]),
            Motif::Trap(square) => say!(self, "tactic-trap", piece = on(&after, square)),
            Motif::Attack(square) => say!(self, "tactic-attack", piece = on(&after, square)),
            Motif::Promotion(square) => say!(self, "tactic-promotion", piece = on(&after, square)),
        }
    }

    /// How a tactic works.
    pub(super) fn means(self, start: &Position, tactic: &Tactic) -> String {
        let (lead, mv) = (&tactic.line[..tactic.key], tactic.line[tactic.key]);
        let mut written = self.moves(start, &tactic.line[..=tactic.key]);
        let key = written.pop();
        let then = (written.split_first())
            .map(|(_, rest)| say!(self, "tactic-then", line = rest.join(" "), key));
        let motif = tactic
            .motif
            .map(|it| self.motif(&start.after_all(lead), mv, it));
        self.sentences(then.into_iter().chain(motif))
    }

    /// What one side takes in a line, if it takes anything.
    pub(super) fn material_won(self, start: &Position, line: &[Move], side: Color) -> String {
        let mut taken = trade(start, line).map(|mut kinds| {
            kinds.sort_by_key(|&kind| Reverse(capture_value(kind)));
            let named =
                |same: &[Kind]| say!(self, "held-pieces", piece = same[0], count = same.len());
            (!kinds.is_empty()).then(|| self.and(kinds.chunk_by(Kind::eq).map(named)))
        });
        taken.rotate_left(usize::from(side != start.turn()));
        match taken {
            [Some(won), given] => say!(self, "tactic-wins", side, won, given),
            _ => String::new(),
        }
    }

    pub(crate) fn tactic(self, start: &Position, tactic: &Tactic) -> String {
        let is_said = matches!(tactic.motif, Some(Motif::Capture(_))) && tactic.line.len() == 1;
        let won = (!is_said).then(|| self.material_won(start, &tactic.line, start.turn()));
        self.sentences([self.means(start, tactic), won.unwrap_or_default()])
    }

    pub(crate) fn reason(self, position: &Position, mv: Move, reason: &Reason) -> Option<String> {
        let after = position.after(mv);
        Some(match reason {
            Reason::Mates => say!(self, "reason-mates", at_once = after.is_checkmate()),
            Reason::Brinkmate => say!(self, "reason-brinkmate"),
            Reason::StopsMate => say!(self, "reason-stops-mate"),
            Reason::AnswersCheck => say!(self, "reason-answers-check"),
            Reason::Wins(tactic) => self.tactic(position, tactic),
            &Reason::Saves(square) => say!(self, "reason-saves", piece = on(position, square)),
            Reason::ThreatensMate => say!(self, "reason-threatens-mate"),
            &Reason::Makes(motif) => self.motif(position, mv, motif),
            &Reason::Opens(square) => say!(self, "reason-opens", piece = on(&after, square)),
            Reason::Castles => say!(self, "reason-castles"),
            Reason::Defends => say!(self, "reason-defends"),
            Reason::Attacks => say!(self, "reason-attacks"),
            Reason::PushesRookPawn => say!(self, "reason-rook-pawn"),
            Reason::Develops => say!(self, "reason-develops", piece = position.moved_kind(mv)),
            Reason::None => return None,
        })
    }

    pub(crate) fn solution_move(self, position: &Position, mv: Move, reason: &Reason) -> String {
        let named = say!(self, "tactic-good", played = self.mv(position, mv));
        self.sentences([named, self.reason(position, mv, reason).unwrap_or_default()])
    }

    pub(crate) fn tactic_verdict(
        self,
        position: &Position,
        mv: Move,
        verdict: &TacticVerdict,
    ) -> String {
        let played = || self.mv(position, mv);
        match verdict {
            &TacticVerdict::Illegal(reason) => self.illegal(position, mv, reason),
            TacticVerdict::Good {
                reason,
                is_other: false,
                ..
            } => self.solution_move(position, mv, reason),
            TacticVerdict::Good { reason, .. } => self.sentences([
                say!(self, "tactic-as-good", played = played()),
                self.reason(position, mv, reason).unwrap_or_default(),
            ]),
            TacticVerdict::Playable => say!(self, "tactic-playable", played = played()),
            TacticVerdict::Bad(mistake) => {
                let (before, after) = (percent(mistake.best.score), percent(mistake.played.score));
                let cause = mistake.cause.is_some().then(|| self.cause(mistake));
                self.sentences([
                    cause.unwrap_or_default(),
                    say!(self, "tactic-bad", before, after),
                ])
            }
        }
    }
}
