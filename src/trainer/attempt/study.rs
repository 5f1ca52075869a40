//! Solving a puzzle once for ourselves, since what its pack says may be missing or wrong.

use crate::content::pack::Puzzle;
use crate::shogi::Move;
use crate::solver::{self, Limits, Solver};
use crate::tsume::{Judge, Verdict, composition};

/// What the solver makes of the puzzle as a whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Study {
    Mate(Vec<Move>),
    NoMate,
    TooHard,
}

impl Study {
    /// The stored solution if the judge agrees with every move of it, and otherwise the solver's.
    pub(crate) fn of(puzzle: &Puzzle, judge: &mut Judge, limits: &Limits) -> Study {
        if agrees_with_solution(puzzle, judge, limits) {
            return Study::Mate(puzzle.main_line().to_vec());
        }
        if let Some(line) = judge.best_line(puzzle.position(), limits) {
            return Study::Mate(line);
        }
        match Solver::with_hash(16).solve(&puzzle.problem, limits).outcome {
            solver::Outcome::Mate { line, .. } => Study::Mate(line),
            solver::Outcome::NoMate => Study::NoMate,
            solver::Outcome::Unknown => Study::TooHard,
        }
    }

    /// Gives a puzzle the solution that was found, and the themes and rating that its pack left out.
    pub(crate) fn complete(&self, puzzle: &mut Puzzle, limits: &Limits) {
        let Study::Mate(solution) = self else {
            return;
        };
        // A composer's line that is kept beside the shortest one stays.
        match puzzle.shortest.is_empty() {
            true => puzzle.solution.clone_from(solution),
            false => puzzle.shortest.clone_from(solution),
        }
        puzzle.unproved = false;
        if puzzle.rating.is_none()
            && let Some(found) = composition::annotate(&puzzle.problem, solution, limits)
        {
            puzzle.rating = Some(found.rating);
            if puzzle.themes.is_empty() {
                puzzle.themes = found.theme_ids();
            }
        }
    }
}

fn agrees_with_solution(puzzle: &Puzzle, judge: &mut Judge, limits: &Limits) -> bool {
    let mut position = puzzle.position().clone();
    for turn in puzzle.main_line().chunks(2) {
        match (
            judge.judge_preferring(&position, turn[0], turn.get(1).copied(), limits),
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
