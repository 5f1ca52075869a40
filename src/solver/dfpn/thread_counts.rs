//! How many threads are in each position, so that each can choose another.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

const BUCKETS: usize = 1 << 16;

/// By the low bits of a position's key: how many threads have it on their path.
pub(crate) struct ThreadCounts(Box<[AtomicU8]>);

impl Default for ThreadCounts {
    fn default() -> ThreadCounts {
        ThreadCounts(
            std::iter::repeat_with(AtomicU8::default)
                .take(BUCKETS)
                .collect(),
        )
    }
}

impl ThreadCounts {
    /// A position with less work behind it is not counted.
    pub(super) const MIN_WORK: u32 = 64;

    pub(super) fn enter(&self, key: u64) {
        self.0[key as usize % BUCKETS].fetch_add(1, Relaxed);
    }

    pub(super) fn leave(&self, key: u64) {
        self.0[key as usize % BUCKETS].fetch_sub(1, Relaxed);
    }

    pub(super) fn is_at(&self, key: u64) -> bool {
        self.0[key as usize % BUCKETS].load(Relaxed) > 0
    }
}
