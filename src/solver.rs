//! Mate search: whether there is a mate of any length, and the shortest one.
//!
//! ```
//! use komadai::solver::{Limits, Outcome, Problem, Solver};
//!
//! let problem = Problem::new("4k4/9/4P4/9/9/9/9/9/9 b G 1".parse()?, None)?;
//! let solution = Solver::new().shortest(&problem, &Limits::none());
//! let Outcome::Mate { line, shortest, .. } = solution.outcome else { panic!() };
//! assert_eq!(line, ["G*5b".parse()?]);
//! assert!(shortest);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod defence_length;
#[allow(unsafe_code)]
mod dfpn;
mod exact;
mod futility;
mod horizon;
mod king_safety;
mod limits;
mod line;
mod network;
mod parallel;
mod principal_variation;
mod problem;
mod search;
mod shortening;
#[cfg(test)]
pub(crate) mod tests;
mod transposition;

pub(crate) use futility::FutilityRule;
pub use limits::Limits;
pub(crate) use limits::Stopped;
pub use problem::{NoKing, Problem, Rules, UnknownRules};
pub(crate) use search::Search;

use std::fmt;

use crate::shogi::Move;

/// The nodes that [`Solver::solve`] spends on proving its mate the shortest.
const NODES_FOR_SHORTEST: u64 = 100_000;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The attacker can force mate.
    #[non_exhaustive]
    Mate {
        /// Both players' moves, to the mate. The rules core has replayed them.
        line: Vec<Move>,
        /// Is it proved to be the shortest mate against the longest defence?
        shortest: bool,
    },
    /// Proved: there is no mate of any length.
    NoMate,
    /// A limit was reached first.
    Unknown,
}

/// The outcome of a search, and its cost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// What it found.
    pub outcome: Outcome,
    /// How many positions it searched.
    pub nodes: u64,
}

/// A mate solver. Each problem starts afresh, so one thread always gives the same answer.
///
/// ```
/// use komadai::solver::{Limits, Outcome, Problem, Solver};
///
/// // A lone gold is simply taken.
/// let problem = Problem::new("4k4/9/9/9/9/9/9/9/9 b G".parse()?, None)?;
/// let solution = Solver::with_hash(16).solve(&problem, &Limits::none());
/// assert_eq!(solution.outcome, Outcome::NoMate);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    search: Search,
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Solver")
            .field("threads", &self.search.threads))
        .finish_non_exhaustive()
    }
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new()
    }
}

impl Solver {
    /// The size, in MiB, up to which the table of [`Solver::new`] grows.
    pub const DEFAULT_HASH: usize = 512;

    /// A solver on one thread.
    pub fn new() -> Solver {
        Solver::with_hash(Solver::DEFAULT_HASH)
    }

    /// A solver whose table grows up to this many MiB. A small one is slower, never wrong.
    pub fn with_hash(mebibytes: usize) -> Solver {
        Solver {
            search: Search::new(mebibytes.saturating_mul(1 << 20)),
        }
    }

    /// Proves on this many threads, which share the table.
    #[must_use]
    pub fn threads(mut self, count: usize) -> Solver {
        self.search.threads = count;
        self
    }

    /// Finds a mate of any length or proves that there is none.
    pub fn solve(&mut self, problem: &Problem, limits: &Limits) -> Solution {
        self.answer(problem, limits, |_| NODES_FOR_SHORTEST)
    }

    /// The same, and goes on until the mate is proved shortest or a limit is reached.
    pub fn shortest(&mut self, problem: &Problem, limits: &Limits) -> Solution {
        self.answer(problem, limits, |_| u64::MAX)
    }

    /// [`Solver::solve`] for a caller that wants the line at once: only a short one is proved shortest.
    pub(crate) fn solve_quickly(&mut self, problem: &Problem, limits: &Limits) -> Solution {
        self.answer(problem, limits, |plies| match plies {
            ..=7 => NODES_FOR_SHORTEST,
            _ => 0,
        })
    }

    fn answer(
        &mut self,
        problem: &Problem,
        limits: &Limits,
        nodes_for_shortest: fn(usize) -> u64,
    ) -> Solution {
        self.search.clear();
        self.search
            .begin(problem.position(), problem.rules().into(), limits);
        let outcome = match self
            .search
            .best_line(problem.position(), nodes_for_shortest)
        {
            Ok(Some((line, shortest))) if problem.ends_in_mate(&line) => {
                Outcome::Mate { line, shortest }
            }
            Ok(None) => Outcome::NoMate,
            _ => Outcome::Unknown,
        };
        Solution {
            outcome,
            nodes: self.search.nodes(),
        }
    }
}
