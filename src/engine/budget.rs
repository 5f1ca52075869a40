//! How long a search may go on.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use web_time::Instant;

use super::skill::Skill;
use crate::solver::{Limits, Search};

pub(super) const MATE_TABLE_MIB: usize = 16;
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

/// A budget cut down to a level, with its clock running.
pub(super) struct SearchLimits {
    pub(super) skill: Skill,
    pub(super) time: Option<Duration>,
    pub(super) started: Instant,
    pub(super) stop: Arc<AtomicBool>,
}

impl SearchLimits {
    pub(super) fn expected_nodes(&self) -> u64 {
        let millis = self.time.map_or(u64::MAX, |time| time.as_millis() as u64);
        (millis.saturating_mul(NODES_A_MILLISECOND)).min(self.skill.nodes)
    }

    /// A table is zeroed when it is made, which would take longer than a weak level's whole search.
    pub(super) fn mate_search(&self) -> Search {
        let bytes = self.expected_nodes().saturating_mul(64);
        Search::new(bytes.min(MATE_TABLE_MIB as u64 * (1 << 20)) as usize)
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
