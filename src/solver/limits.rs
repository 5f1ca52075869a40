use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

/// When a search gives up. Only a limit in nodes gives the same answer on every run.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Limits {
    time: Option<Duration>,
    nodes: Option<u64>,
    cancel: Option<Arc<AtomicBool>>,
    progress: Option<Arc<AtomicU64>>,
}

impl Limits {
    /// Search until there is an answer.
    pub fn none() -> Limits {
        Limits::default()
    }

    /// Stop this long after the search starts.
    pub fn time(mut self, time: Duration) -> Limits {
        self.time = Some(time);
        self
    }

    /// Stop after about this many nodes.
    pub fn nodes(mut self, nodes: u64) -> Limits {
        self.nodes = Some(nodes);
        self
    }

    /// Stop soon after another thread sets this flag.
    pub fn cancelled_by(mut self, flag: Arc<AtomicBool>) -> Limits {
        self.cancel = Some(flag);
        self
    }

    /// Keep the number of nodes searched so far in this counter, for another thread to show.
    pub fn reporting_to(mut self, counter: Arc<AtomicU64>) -> Limits {
        self.progress = Some(counter);
        self
    }
}

/// A limit was reached before the question was answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// Counts nodes against the limits.
#[derive(Debug, Default)]
pub(super) struct Meter {
    limits: Limits,
    deadline: Option<Instant>,
    pub(super) nodes: u64,
    /// The node count at which the present part of the work stops, whatever the limits allow.
    pub(super) allowance: u64,
    next_look: u64,
    expired: bool,
}

impl Meter {
    /// The clock is read once in this many nodes.
    const LOOK_EVERY: u64 = 512;

    pub(super) fn start(limits: &Limits) -> Meter {
        Meter {
            deadline: limits.time.and_then(|t| Instant::now().checked_add(t)),
            allowance: limits.nodes.unwrap_or(u64::MAX),
            limits: limits.clone(),
            ..Meter::default()
        }
    }

    #[inline]
    pub(super) fn spend(&mut self, nodes: u64) -> Result<(), Stopped> {
        self.nodes += nodes;
        if self.nodes >= self.next_look {
            self.look();
        }
        if self.expired || self.nodes > self.allowance {
            return Err(Stopped);
        }
        Ok(())
    }

    #[cold]
    fn look(&mut self) {
        self.next_look = self.nodes + Meter::LOOK_EVERY;
        if let Some(counter) = &self.limits.progress {
            counter.store(self.nodes, Ordering::Relaxed);
        }
        self.expired = self.interrupted();
    }

    /// Has the time run out, or was the search cancelled?
    pub(super) fn interrupted(&self) -> bool {
        let cancelled = |flag: &Arc<AtomicBool>| flag.load(Ordering::Relaxed);
        self.limits.cancel.as_ref().is_some_and(cancelled)
            || self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}
