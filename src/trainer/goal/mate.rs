//! The goal of a mate problem: check on every move, until it is mate.

use super::{Effect, Goal, Ruling, Study, Submission};
use crate::content::pack::Puzzle;
use crate::shogi::{Move, Position};
use crate::solver::{Limits, Outcome, Rules, Solver};
use crate::tsume::explain::{Explainer, Idea};
use crate::tsume::{Judge, Verdict, composition};

pub(crate) struct Mate {
    judge: Judge,
    rules: Rules,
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
        let solution = match self.solve(puzzle, limits) {
            Study::Solution(line) => line,
            unsolved => return unsolved,
        };
        // A composer's line that is kept beside the shortest one stays.
        match puzzle.shortest.is_empty() {
            true => puzzle.solution.clone_from(&solution),
            false => puzzle.shortest.clone_from(&solution),
        }
        puzzle.unproved = false;
        if puzzle.rating.is_none()
            && let Some(found) = composition::annotate(&puzzle.problem, &solution, limits)
        {
            puzzle.rating = Some(found.rating);
            if puzzle.themes.is_empty() {
                puzzle.themes = found.theme_ids();
            }
        }
        Study::Solution(solution)
    }

    fn idea(&mut self, position: &Position, first: Move, rest: &[Move], limits: &Limits) -> Idea {
        Explainer::new(self.rules, limits).idea(position, first, rest)
    }
}

impl Mate {
    /// The stored solution if the judge agrees with every move of it, and otherwise the solver's.
    pub(crate) fn solve(&mut self, puzzle: &Puzzle, limits: &Limits) -> Study {
        let stored = self
            .agrees_with(puzzle, limits)
            .then(|| puzzle.main_line().to_vec());
        match stored.or_else(|| self.best_line(puzzle.position(), limits)) {
            Some(line) => Study::Solution(line),
            None => match Solver::with_hash(16).solve(&puzzle.problem, limits).outcome {
                Outcome::Mate { line, .. } => Study::Solution(line),
                Outcome::NoMate => Study::Unsolvable,
                Outcome::Unknown => Study::TooHard,
            },
        }
    }

    fn agrees_with(&mut self, puzzle: &Puzzle, limits: &Limits) -> bool {
        let mut position = puzzle.position().clone();
        for turn in puzzle.main_line().chunks(2) {
            match (
                self.judge
                    .judge_preferring(&position, turn[0], turn.get(1).copied(), limits),
                turn,
            ) {
                (Verdict::Solved { .. }, [_]) => return true,
                (Verdict::OnTrack { reply, .. }, &[mv, stored]) if reply == stored => {
                    position = position.after(mv).after(reply);
                }
                _ => break,
            }
        }
        false
    }
}
