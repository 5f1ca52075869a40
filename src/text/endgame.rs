//! Brinkmates, defences and mate-or-not: verdicts, hints and flaws.

use super::coach::guarded_checker;
use super::composition::theme_explanation;
use super::puzzle::goal_of;
use super::{Wording, say};
use crate::content::assessment::Surveyed;
use crate::content::pack::PuzzleKind;
use crate::shogi::{Kind, Move, Position};
use crate::trainer::goal::EndgameIdea;
use crate::tsume::Verdict;
use crate::tsume::endgame::{
    Case, DecidingCheck, EndgameFlaw, EndgameVerdict, MOST_DEFENCES, Oversight, Shape,
};

impl Wording {
    /// The verdict on `mv`, played in `position`, and what comes next.
    pub(crate) fn endgame_verdict(
        self,
        position: &Position,
        mv: Move,
        verdict: &EndgameVerdict,
    ) -> String {
        use EndgameVerdict::*;
        let next = || self.continuation(position, mv, verdict).swap_remove(0);
        let next = match *verdict {
            Brinkmate {
                reply: Some(_),
                mate,
                ..
            } => say!(self, "endgame-now-mate", reply = next(), mate),
            Forcing { plies, .. } => say!(self, "endgame-now-brinkmate", reply = next(), plies),
            Unproved { reply: Some(_) } => say!(self, "endgame-goes-on", reply = next()),
            Holds { goes_on: true, .. } => say!(self, "endgame-next-try", check = next()),
            _ => String::new(),
        };
        self.sentences([self.finding(position, mv, verdict), next])
    }

    /// Each move that the verdict has after `mv`.
    fn continuation(self, position: &Position, mv: Move, verdict: &EndgameVerdict) -> Vec<String> {
        let after = position.after(mv);
        self.after(Some(mv), &after).moves(&after, &verdict.line())
    }

    /// What a move that works achieves.
    pub(crate) fn endgame_note(self, case: &Case) -> String {
        self.finding(&case.position, case.mv, &case.verdict)
    }

    /// All that is said of a move in an explanation.
    pub(crate) fn endgame_case(self, case: &Case) -> String {
        let oversight = self.defence_oversight(&case.position, case.mv, &case.verdict);
        self.sentences([self.endgame_note(case), oversight.unwrap_or_default()])
    }

    fn finding(self, position: &Position, mv: Move, verdict: &EndgameVerdict) -> String {
        use EndgameVerdict::*;
        let played = self.mv(position, mv);
        let after = || position.after(mv);
        // None for a check.
        let threatened = |mate: &[Move]| Some(self.line(&after().passed()?, mate));
        let written = || self.continuation(position, mv, verdict);
        match verdict {
            &Illegal(reason) => self.illegal(position, mv, reason),
            Unknown => self.verdict(position, mv, Verdict::Unknown),
            Mating(Verdict::NotCheck) => say!(self, "endgame-check-now", played),
            &Mating(verdict) => self.verdict(position, mv, verdict),
            Brinkmate { threat, .. } => say!(
                self,
                "endgame-brinkmate",
                played,
                threat = threatened(threat)
            ),
            Forcing {
                is_slower: true, ..
            } => say!(self, "endgame-slower", played),
            Forcing { threat, .. } => {
                say!(self, "endgame-forcing", played, threat = threatened(threat))
            }
            Unproved { .. } => say!(self, "endgame-unproved", played),
            NoThreat => say!(self, "endgame-no-threat", played),
            &Parried {
                ref threat,
                reply: mv,
                plies,
            } => {
                let reply = written().concat();
                let lenient =
                    (after().after(mv).in_check()).then(|| say!(self, "endgame-books-are-lenient"));
                let said = match threatened(threat) {
                    Some(_) if threat.is_empty() => {
                        say!(self, "endgame-not-enough", played, reply, plies)
                    }
                    Some(threat) => say!(self, "endgame-parried", played, threat, reply, plies),
                    None => say!(self, "endgame-chases", played, reply, plies),
                };
                self.sentences([said, lenient.unwrap_or_default()])
            }
            Holds { goes_on, .. } => {
                let best_try = match &written()[..] {
                    _ if *goes_on => String::new(),
                    _ if after().in_check() => say!(self, "endgame-only-check"),
                    [check, reply] => say!(self, "endgame-try-fails", check, reply),
                    _ if after().checks().is_empty() => say!(self, "endgame-no-check-left"),
                    _ => String::new(),
                };
                self.sentences([say!(self, "endgame-holds", played), best_try])
            }
            Mated { mate, .. } => {
                let futile = !after().after_all(mate).is_checkmate();
                say!(
                    self,
                    "endgame-mated",
                    played,
                    mate = written().join(" "),
                    futile
                )
            }
        }
    }

    /// What a defence that is mated has overlooked.
    pub(crate) fn defence_oversight(
        self,
        position: &Position,
        mv: Move,
        verdict: &EndgameVerdict,
    ) -> Option<String> {
        let EndgameVerdict::Mated { mate, oversight } = verdict else {
            return None;
        };
        let after = position.after(mv);
        let piece = after.kind_at(mv.to());
        let check = self.answer(position, mv, *mate.first()?);
        Some(match *oversight {
            Oversight::SameThreat => say!(self, "endgame-same-threat", check),
            Oversight::GivesPiece(piece) => say!(self, "endgame-gives-piece", piece),
            Oversight::FillsExit(square) => say!(self, "endgame-fills-exit", piece, square),
            Oversight::LeavesPost(square) => {
                say!(
                    self,
                    "endgame-leaves-post",
                    piece = position.moved_kind(mv),
                    square
                )
            }
            Oversight::IsTaken => say!(self, "endgame-is-taken", piece),
            Oversight::SpendsPiece(piece) => say!(self, "endgame-spends-piece", piece),
            Oversight::OtherMate(threat) => {
                let threat = self.mv(&position.passed()?, threat);
                say!(self, "endgame-other-mate", threat, check)
            }
            Oversight::RunsOut => self.runs_out(position, mv, &after.after_all(mate)),
        })
    }

    fn runs_out(self, position: &Position, mv: Move, mated: &Position) -> String {
        let square = mv.to();
        let moves = position.moved_kind(mv) == Some(Kind::King);
        let takes = position.occupied().has(square);
        let guarded = guarded_checker(mated)
            .map(|(square, guard)| say!(self, "endgame-cannot-take", square, guard));
        self.sentences([
            say!(self, "endgame-runs-out", moves, takes, square),
            guarded.unwrap_or_default(),
        ])
    }

    pub(crate) fn endgame_idea(self, idea: &EndgameIdea) -> String {
        let about = |shape: Option<Shape>| shape.map(|it| theme_explanation(self, it.id()));
        match idea {
            &EndgameIdea::Mate(idea) => self.idea(idea),
            &EndgameIdea::Attack(shape) => {
                about(shape).unwrap_or_else(|| say!(self, "endgame-idea-threaten"))
            }
            EndgameIdea::Defence(shape, threat) => {
                let threat = threat
                    .as_ref()
                    .map(|(passed, mate)| self.line(passed, mate));
                let threat = threat.map(|threat| say!(self, "endgame-idea-threat", threat));
                let idea = about(*shape).unwrap_or_else(|| say!(self, "endgame-idea-defend"));
                self.sentences([threat.unwrap_or_default(), idea])
            }
        }
    }

    /// They read the same whether there is a mate or not.
    pub(crate) fn deciding_check_hints(
        self,
        position: &Position,
        deciding_check: DecidingCheck,
    ) -> Vec<String> {
        let line = Vec::from_iter(
            [deciding_check.check]
                .into_iter()
                .chain(deciding_check.reply),
        );
        let mut written = self.moves(position, &line).into_iter();
        vec![
            say!(self, "endgame-hint-method"),
            say!(self, "endgame-hint-check", check = written.next()),
            say!(self, "endgame-hint-reply", reply = written.next()),
        ]
    }

    /// "brinkmate in 1, sound".
    pub(crate) fn endgame_standing(self, surveyed: &Surveyed) -> String {
        let (puzzle, flaws) = (&surveyed.puzzle, surveyed.proved_flaws().count());
        let goal = match puzzle.kind {
            PuzzleKind::Tactic => return say!(self, "tactic-standing", flaws),
            PuzzleKind::MateOrNot if !puzzle.unproved => {
                say!(self, "endgame-answer", mates = !puzzle.solution.is_empty())
            }
            _ => goal_of(self, puzzle, puzzle.length()),
        };
        say!(
            self,
            "endgame-standing",
            goal,
            flaws,
            proved = !puzzle.unproved
        )
    }

    /// `write` gives a move of a line from the start, by its index.
    pub(crate) fn endgame_flaw(
        self,
        surveyed: &Surveyed,
        flaw: EndgameFlaw,
        write: impl Fn(&[Move], usize) -> String,
    ) -> String {
        match flaw {
            EndgameFlaw::HasMate => say!(self, "endgame-flaw-has-mate"),
            EndgameFlaw::NoBrinkmate(plies) => say!(self, "endgame-flaw-no-brinkmate", plies),
            EndgameFlaw::Safe => say!(self, "endgame-flaw-safe"),
            EndgameFlaw::Lost => say!(self, "endgame-flaw-lost"),
            EndgameFlaw::NoCheck => say!(self, "endgame-flaw-no-check"),
            EndgameFlaw::WrongAnswer(ply) => {
                let (number, played) = (ply + 1, write(&surveyed.stored, ply));
                say!(self, "endgame-flaw-wrong-answer", number, played)
            }
            EndgameFlaw::WrongMate => say!(self, "endgame-flaw-wrong-mate"),
            EndgameFlaw::Shorter(mv) => {
                say!(self, "endgame-flaw-shorter", played = write(&[mv], 0))
            }
            EndgameFlaw::SecondSolution(mv) => {
                say!(self, "endgame-flaw-second", played = write(&[mv], 0))
            }
            EndgameFlaw::ManyDefences(count) => {
                say!(self, "endgame-flaw-many", count, most = MOST_DEFENCES)
            }
            EndgameFlaw::Over => say!(self, "tactic-flaw-over"),
            EndgameFlaw::NoClearBest(mv) => {
                say!(self, "tactic-flaw-no-clear-best", played = write(&[mv], 0))
            }
            EndgameFlaw::NoChoice => say!(self, "endgame-flaw-no-choice"),
            EndgameFlaw::Unproved => say!(self, "endgame-flaw-unproved"),
        }
    }

    /// Those that are proved, in the learner's notation.
    pub(crate) fn endgame_flaws(self, surveyed: &Surveyed) -> Vec<String> {
        let write = |line: &[Move], ply| {
            self.moves(surveyed.puzzle.position(), line)
                .swap_remove(ply)
        };
        Vec::from_iter(
            surveyed
                .proved_flaws()
                .map(|flaw| self.endgame_flaw(surveyed, flaw, write)),
        )
    }
}
