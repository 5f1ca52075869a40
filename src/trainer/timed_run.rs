//! The timed run: ever harder puzzles, until the time or the misses are used up.

use std::collections::HashSet;
use std::sync::Arc;

use chrono::TimeDelta;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::practice::{favour, nearest};
use crate::content::pack::Puzzle;
use crate::platform::Time;
use crate::progress::Event;

pub(crate) const TIME: TimeDelta = TimeDelta::minutes(5);
pub(crate) const MISSES: usize = 3;
const FIRST_RATING: u32 = 400;
const RATING_STEP: u32 = 40;

#[derive(Debug)]
pub(crate) struct TimedRun {
    left: TimeDelta,
    clock: Time,
    rng: ChaCha8Rng,
    served: HashSet<String>,
    stopped: bool,
    solved: u32,
    missed: Vec<Arc<Puzzle>>,
}

impl TimedRun {
    pub(crate) fn new(seed: u64, now: Time) -> TimedRun {
        TimedRun {
            left: TIME,
            clock: now,
            rng: ChaCha8Rng::seed_from_u64(seed),
            served: HashSet::new(),
            stopped: false,
            solved: 0,
            missed: Vec::new(),
        }
    }

    /// A clock that is set back gives no time.
    pub(crate) fn tick(&mut self, now: Time) {
        self.left -= (now - self.clock).clamp(TimeDelta::zero(), self.left);
        self.clock = now;
    }

    pub(crate) fn stop(&mut self) {
        self.stopped = true;
    }

    pub(crate) fn left(&self) -> TimeDelta {
        self.left
    }

    pub(crate) fn solved(&self) -> u32 {
        self.solved
    }

    pub(crate) fn missed(&self) -> &[Arc<Puzzle>] {
        &self.missed
    }

    /// The next puzzle from a pool that has its easiest first, unless the run is over.
    pub(crate) fn serve(&mut self, pool: &[Arc<Puzzle>]) -> Option<Arc<Puzzle>> {
        if self.stopped || self.left.is_zero() || self.missed.len() >= MISSES {
            return None;
        }
        let aim = FIRST_RATING + RATING_STEP * self.solved;
        let fresh = |puzzle: &Puzzle| puzzle.rating.is_some() && !self.served.contains(&puzzle.id);
        let near = nearest(pool, aim, fresh);
        let puzzle = Arc::clone(near.choose_weighted(&mut self.rng, |it| favour(it)).ok()?);
        self.served.insert(puzzle.id.clone());
        Some(puzzle)
    }

    pub(crate) fn score(&mut self, puzzle: &Arc<Puzzle>, solved: bool) {
        match solved {
            true => self.solved += 1,
            false => self.missed.push(Arc::clone(puzzle)),
        }
    }

    pub(crate) fn event(&self) -> Event {
        Event::Run {
            solved: self.solved,
        }
    }
}
