//! How long a search may go on.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use web_time::Instant;

use super::skill::Skill;
use crate::shogi::Move;
use crate::shogi::game::Game;
use crate::solver::{FutilityRule, Limits, Outcome, Problem, Rules, Search, Solver};

const MATE_TABLE_BYTES: u64 = 16 << 20;
/// For sizing a table, and the solver's share of the work, when only a time is given.
const NODES_A_MILLISECOND: u64 = 400;

/// When to stop thinking, if the level has not stopped by then.
#[derive(Clone, Debug, Default)]
pub(crate) struct Budget {
    pub(crate) time: Option<Duration>,
    pub(crate) nodes: Option<u64>,
    pub(crate) depth: Option<u8>,
    pub(crate) stop: Arc<AtomicBool>,
}

impl Budget {
    /// The nodes for a first look at a position. Tests think less, so that they stay quick.
    pub(crate) const QUICK: u64 = if cfg!(test) { 4_000 } else { 50_000 };
    /// The nodes on which a move is called wrong.
    pub(crate) const VERDICT: u64 = 3 * Budget::QUICK;

    pub(crate) fn nodes(nodes: u64, stop: &Arc<AtomicBool>) -> Budget {
        Budget {
            nodes: Some(nodes),
            stop: stop.clone(),
            ..Budget::default()
        }
    }

    /// So many times as much, in whatever it is counted.
    pub(crate) fn times(&self, factor: u32) -> Budget {
        Budget {
            time: self.time.map(|time| time.saturating_mul(factor)),
            nodes: self.nodes.map(|nodes| nodes.saturating_mul(factor.into())),
            ..self.clone()
        }
    }
}

/// A budget cut down to a level, with its clock running.
pub(super) struct SearchLimits {
    pub(super) skill: Skill,
    pub(super) time: Option<Duration>,
    pub(super) started: Instant,
    pub(super) stop: Arc<AtomicBool>,
}

impl SearchLimits {
    pub(super) fn new(mut skill: Skill, budget: Budget) -> SearchLimits {
        skill.nodes = skill.nodes.min(budget.nodes.unwrap_or(u64::MAX));
        skill.depth = skill.depth.min(budget.depth.unwrap_or(u8::MAX)).max(1);
        SearchLimits {
            skill,
            time: budget.time,
            started: Instant::now(),
            stop: budget.stop,
        }
    }

    pub(super) fn expected_nodes(&self) -> u64 {
        let millis = self.time.map_or(u64::MAX, |time| time.as_millis() as u64);
        (millis.saturating_mul(NODES_A_MILLISECOND)).min(self.skill.nodes)
    }

    pub(super) fn expected_time(&self) -> Duration {
        Duration::from_millis(self.expected_nodes() / NODES_A_MILLISECOND)
    }

    /// A table is zeroed when it is made, which would take longer than a weak level's whole search.
    pub(super) fn mate_search(&self) -> Search {
        let bytes = self.expected_nodes().saturating_mul(16);
        Search::new(bytes.min(MATE_TABLE_BYTES) as usize)
    }

    /// A mate by checks that the solver finds with its share of the work. Below the top level, only its first move.
    pub(super) fn mate(&self, game: &Game) -> Option<Vec<Move>> {
        let (position, mut search) = (game.position(), self.mate_search());
        let problem = Problem::literal(position.clone(), Rules::Game).ok()?;
        search.begin(position, FutilityRule::Strict, &self.for_solver(8));
        let line = if self.skill.mate_plies > Search::LONGEST_EXACT {
            search.has_mate(position).ok().filter(|&mates| mates)?;
            match (Solver::with_hash(4).solve(&problem, &self.for_solver(2))).outcome {
                Outcome::Mate { line, .. } => line,
                _ => return None,
            }
        } else {
            let plies = search.shortest_within(position, self.skill.mate_plies);
            vec![search.mating_check(position, plies.ok()??).ok()??]
        };
        // The solver knows no history, and perpetual check loses.
        (game.occurrences(&position.after(*line.first()?)) < 2).then_some(line)
    }

    /// One part in `share` of the whole, for the mate solver.
    pub(super) fn for_solver(&self, share: u32) -> Limits {
        let nodes = (self.expected_nodes() / u64::from(share)).clamp(100, 200_000);
        let limits = Limits::none().nodes(nodes).cancelled_by(self.stop.clone());
        match self.time {
            Some(time) => limits.time(time.saturating_sub(self.started.elapsed()) / 3),
            None => limits,
        }
    }
}

/// How long to think with this much on the clock, and this much more for each move. A margin is kept.
pub(crate) fn time_for_a_move(left: Duration, each_move: Duration) -> Duration {
    let time = left / 40 + each_move;
    time - (time / 8).min(Duration::from_millis(80))
}
