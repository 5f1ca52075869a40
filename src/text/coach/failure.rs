//! Why a check fails.

use crate::shogi::{Move, Position};
use crate::text::argument::mover;
use crate::text::{Wording, on, say};
use crate::tsume::explain::{Cause, Failure, Freedom, Sequel};

/// While a puzzle is open, nothing is said that names another first move, since that may be the key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Open,
    Over,
}

impl Wording {
    /// What the rules alone show. `plies` is the length in which `mv` does not mate. Without one, it does not mate at all.
    pub(in crate::text) fn failure(
        self,
        before: &Position,
        mv: Move,
        reply: Move,
        plies: Option<u16>,
        stage: Stage,
    ) -> String {
        let end = before.after(mv).after(reply);
        if let Some(checker) = end.checkers().first() {
            let (check, reply) = (self.mv(before, mv), self.answer(before, mv, reply));
            let (piece, stops) = (on(&end, checker), end.checks().is_empty());
            return say!(self, "coach-counter-check", check, reply, piece, stops);
        }
        let Failure { cause, sequel } = Failure::of(before, mv, reply);
        let (check, checked, to) = (self.mv(before, mv), before.after(mv), reply.to());
        let (piece, dropped) = (checked.moved_kind(reply), reply.is_drop());
        let taken = on(&checked, to);
        let blocks = || say!(self, "coach-blocks", check, plies, dropped, piece, to);
        let cause = match cause {
            Cause::King(Freedom::Sacrifice) => {
                say!(self, "coach-king-takes-sacrifice", check, plies, taken)
            }
            Cause::King(freedom) => {
                let mover = mover(before, mv).unwrap_or(taken);
                let (why, piece) = match freedom {
                    Freedom::Unguarded | Freedom::Sacrifice | Freedom::NeverCovered => {
                        ("never", mover)
                    }
                    Freedom::WrongFace if stage == Stage::Open => ("never", mover),
                    Freedom::WrongFace if mv.promotes() => ("promoted", mover),
                    Freedom::WrongFace => ("unpromoted", mover),
                    Freedom::Abandoned { from } => ("left", on(before, from)),
                    Freedom::CutOff { slider } => ("blocked", on(before, slider)),
                };
                match checked.occupied().has(to) {
                    true if why == "never" && freedom != Freedom::Unguarded => {
                        say!(self, "coach-king-breaks-out", check, plies, taken)
                    }
                    true => say!(self, "coach-king-takes", check, plies, taken, why, piece),
                    false => say!(self, "coach-king-runs", check, plies, to, why, piece),
                }
            }
            Cause::Capture { unpinned } => {
                let piece = mover(&checked, reply);
                say!(self, "coach-captures", check, plies, piece, taken, unpinned)
            }
            Cause::GuardedBlock { guard } => {
                let guard = on(&checked.after(reply), guard);
                say!(
                    self,
                    "coach-blocks-guarded",
                    check,
                    plies,
                    dropped,
                    piece,
                    to,
                    guard
                )
            }
            Cause::BlockWithExit { exit } => {
                let checker = checked.checkers().first().map(|at| on(&checked, at));
                self.sentences([blocks(), say!(self, "coach-exit", checker, exit)])
            }
            Cause::Block => blocks(),
        };
        let sequel = match sequel {
            Some(Sequel::Spent { kind, mate }) => {
                say!(self, "coach-spent", piece = kind, square = mate)
            }
            Some(Sequel::PawnDropMate { square }) => say!(self, "coach-pawn-drop-mate", square),
            Some(Sequel::NoCheck) => say!(self, "coach-no-check"),
            None => return cause,
        };
        self.sentences([cause, sequel])
    }
}
