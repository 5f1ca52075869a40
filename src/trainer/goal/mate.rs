//! The goal of a mate problem: check on every move, until it is mate.

use serde::{Deserialize, Serialize};

use super::{Effect, Goal, Ruling, Study, Submission};
use crate::content::pack::Puzzle;
use crate::shogi::{Move, Position};
use crate::solver::{Limits, Rules};
use crate::tsume::explain::{Explainer, Idea};
use crate::tsume::{Judge, Verdict, composition};

/// The nodes that a first study spends on proving its length.
const FIRST_STUDY: u64 = 300_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct Mate {
    judge: Judge,
    rules: Rules,
    /// The line that the last study could not prove. Unlike a composer's, it gives way to the next guess.
    guess: Vec<Move>,
}

impl Ruling for Verdict {
    fn effect(&self) -> Effect {
        match self {
            Verdict::Illegal(_) | Verdict::NotCheck | Verdict::Unknown => Effect::Void,
            Verdict::OnTrack { .. } => Effect::Best,
            Verdict::Slower { .. } => Effect::Slower,
            Verdict::Wrong { .. } | Verdict::NotShortest { .. } => Effect::Fails,
            Verdict::Solved { .. } => Effect::Solves,
        }
    }

    fn reply(&self) -> Option<Move> {
        Verdict::reply(*self)
    }

    fn is_provisional(&self) -> bool {
        matches!(
            self,
            Verdict::Unknown | Verdict::OnTrack { length: None, .. }
        )
    }

    /// A futile block, and its capture.
    fn sequel(&self) -> Option<(Move, Move)> {
        match *self {
            Verdict::Solved { futile } => futile,
            _ => None,
        }
    }
}

impl Goal for Mate {
    type Verdict = Verdict;
    type Idea = Idea;

    fn new(puzzle: &Puzzle) -> Mate {
        let rules = puzzle.problem.rules();
        Mate {
            judge: Judge::new(rules),
            rules,
            guess: Vec::new(),
        }
    }

    fn objection(position: &Position, mv: Move, is_learners: bool) -> Option<Verdict> {
        match position.play(mv) {
            Err(illegal) => Some(Verdict::Illegal(illegal)),
            Ok(next) => (is_learners && !next.in_check()).then_some(Verdict::NotCheck),
        }
    }

    fn judge(&mut self, submission: &Submission, limits: &Limits) -> Verdict {
        self.judge.judge_preferring(
            &submission.position,
            submission.mv,
            submission.preferred_reply,
            limits,
        )
    }

    fn best_line(&mut self, position: &Position, limits: &Limits) -> Option<Vec<Move>> {
        self.judge.best_line(position, limits)
    }

    fn study(&mut self, puzzle: &mut Puzzle, limits: &Limits) -> Study {
        self.study_for(puzzle, FIRST_STUDY, limits)
    }

    fn study_further(&mut self, puzzle: &mut Puzzle, limits: &Limits) -> Study {
        self.study_for(puzzle, u64::MAX, limits)
    }

    fn idea(&mut self, position: &Position, first: Move, rest: &[Move], limits: &Limits) -> Idea {
        Explainer::new(self.rules, limits).idea(position, first, rest)
    }
}

impl Mate {
    fn study_for(
        &mut self,
        puzzle: &mut Puzzle,
        nodes_for_shortest: u64,
        limits: &Limits,
    ) -> Study {
        let study = self.solve(puzzle, nodes_for_shortest, limits);
        if let (Study::Solution(solution), None) = (&study, puzzle.rating)
            && let Some(found) = composition::annotate(&puzzle.problem, solution, limits)
        {
            puzzle.rating = Some(found.rating);
            if puzzle.themes.is_empty() {
                puzzle.themes = found.theme_ids();
            }
        }
        study
    }

    /// The stored solution unless the solver proves a better one. The puzzle is brought up to date.
    pub(crate) fn solve(
        &mut self,
        puzzle: &mut Puzzle,
        nodes_for_shortest: u64,
        limits: &Limits,
    ) -> Study {
        let stored = puzzle.main_line().to_vec();
        let is_forced = self.judge.is_forced(&puzzle.problem, &stored, limits);
        let found = self
            .judge
            .mate(puzzle.position(), nodes_for_shortest, limits);
        let (line, is_shortest) = match found {
            Ok(Some((line, true))) => {
                let agrees =
                    is_forced && stored.len() == line.len() && self.agrees_with(puzzle, limits);
                (if agrees { stored } else { line }, true)
            }
            Ok(Some((line, false))) if !is_forced || stored == self.guess => {
                self.guess.clone_from(&line);
                (line, false)
            }
            _ if is_forced => (stored, false),
            Ok(None) => return Study::Unsolvable,
            _ => return Study::TooHard,
        };
        // A composer's line that is kept beside the shortest one stays.
        match puzzle.shortest.is_empty() {
            true => puzzle.solution.clone_from(&line),
            false => puzzle.shortest.clone_from(&line),
        }
        (puzzle.unproved, puzzle.estimated) = (false, !is_shortest);
        Study::Solution(line)
    }

    fn agrees_with(&mut self, puzzle: &Puzzle, limits: &Limits) -> bool {
        let mut position = puzzle.position().clone();
        for turn in puzzle.main_line().chunks(2) {
            let (mv, stored) = (turn[0], turn.get(1).copied());
            match self.judge.judge_preferring(&position, mv, stored, limits) {
                Verdict::Solved { .. } if stored.is_none() => return true,
                Verdict::OnTrack { reply, .. } if Some(reply) == stored => {
                    position = position.after(mv).after(reply);
                }
                _ => break,
            }
        }
        false
    }
}
