//! A stack of positions that can be searched by board.

use crate::shogi::Hand;
use crate::solver::horizon::Horizon;

const BUCKETS: usize = 1 << 12;

pub(super) struct PositionStack {
    /// By the low bits of the key: one more than the index of the latest such position.
    latest: Box<[u32; BUCKETS]>,
    visits: Vec<Visit>,
}

#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub(super) key: u64,
    pub(super) hand: Hand,
    pub(super) horizon: Horizon,
    pub(super) work: u32,
    earlier: u32,
}

impl Default for PositionStack {
    fn default() -> PositionStack {
        PositionStack {
            latest: Box::new([0; BUCKETS]),
            visits: Vec::new(),
        }
    }
}

impl PositionStack {
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.visits.len()
    }

    #[inline(always)]
    pub(super) fn push(&mut self, key: u64, hand: Hand, horizon: Horizon, work: u32) {
        let latest = &mut self.latest[key as usize % BUCKETS];
        self.visits.push(Visit {
            key,
            hand,
            horizon,
            work,
            earlier: *latest,
        });
        *latest = self.visits.len() as u32;
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<Visit> {
        let visit = self.visits.pop()?;
        self.latest[visit.key as usize % BUCKETS] = visit.earlier;
        Some(visit)
    }

    /// The index of the latest position with this board in which the attacker had at least this hand and horizon.
    #[inline(always)]
    pub(super) fn find(&self, key: u64, hand: Hand, horizon: Horizon) -> Option<usize> {
        let mut link = self.latest[key as usize % BUCKETS];
        while let Some(index) = (link as usize).checked_sub(1) {
            let visit = self.visits[index];
            if visit.key == key && visit.hand.covers(hand) && visit.horizon >= horizon {
                return Some(index);
            }
            link = visit.earlier;
        }
        None
    }
}
