//! Puzzles for tests.

use std::sync::LazyLock;

use super::Puzzle;
use crate::solver::Problem;

/// Mate in 3: G*5c, and the other gold in front of wherever the king goes.
pub(crate) const TWO_GOLDS: &str = "9/4k4/9/4P4/9/9/9/9/9 b 2G";
/// Mate in 1 by 1e2d, after which only futile blocks remain.
pub(crate) const FUTILE: &str = "7l1/7pk/9/9/8+P/9/9/9/8L b -";

pub(crate) fn puzzle(sfen: &str, solution: &str) -> Puzzle {
    Puzzle {
        solution: solution
            .split_whitespace()
            .map(|mv| mv.parse().unwrap())
            .collect(),
        ..Puzzle::new(Problem::new(sfen.parse().unwrap(), None).unwrap())
    }
}

/// Read once, since nearly every test of a screen wants them.
pub(super) static BUILT_IN: LazyLock<super::AllPacks> =
    LazyLock::new(super::loading::read_built_in);
