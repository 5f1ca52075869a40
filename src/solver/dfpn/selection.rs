//! Combining the numbers of a node's children, and choosing the next one to search.

use super::node::{Child, ProofNumbers};
use crate::solver::transposition::MAX_NUMBER;

/// The constants of one player's nodes. They were tuned together with those of `initial_numbers`.
struct Tuning {
    /// What each child but the hardest adds, and how many sixteenths of its own number besides.
    per_child: u32,
    share: u32,
    /// What a child adds for the moves that are delayed behind it.
    per_delayed: u32,
    /// How far a child is searched past the runner-up: a fixed amount, and sixty-fourths of its number.
    margin: u32,
    margin_share: u32,
    /// How many eighths harder a child seems while another thread is in it.
    busy_share: u32,
}

const ATTACKER: Tuning = Tuning {
    per_child: 11,
    share: 3,
    per_delayed: 0,
    margin: 10,
    margin_share: 17,
    busy_share: 12,
};
const DEFENDER: Tuning = Tuning {
    per_child: 11,
    share: 4,
    per_delayed: 11,
    margin: 30,
    margin_share: 1,
    busy_share: 0,
};
/// No child's share is taken of more than this.
const SHARED_UP_TO: u32 = 850;
const BUSY_PENALTY: u32 = 20;

#[inline(always)]
fn tuning(attacking: bool) -> Tuning {
    if attacking { ATTACKER } else { DEFENDER }
}

pub(super) struct Selection {
    pub(super) numbers: ProofNumbers,
    pub(super) best: usize,
    /// The number at which the best child should make way for another.
    switch_at: u32,
    largest_delta: u32,
}

impl Selection {
    /// A plain sum would count twice the branches that rejoin, and grow without bound in a long
    /// problem. So the hardest child counts in full, and each other one for a limited part.
    #[inline(always)]
    pub(super) fn of(children: &[Child], attacking: bool) -> Selection {
        let tuning = tuning(attacking);
        let part = |delta: u32| tuning.per_child + delta.min(SHARED_UP_TO) * tuning.share / 16;
        let (mut largest_delta, mut parts) = (0, 0);
        for child in children {
            largest_delta = largest_delta.max(child.numbers.delta);
            parts += part(child.numbers.delta)
                + u32::from(!child.delayed.is_empty()) * tuning.per_delayed;
        }
        let delta = (largest_delta + parts)
            .saturating_sub(part(largest_delta))
            .min(MAX_NUMBER);
        let (best, phi, second) = two_least(children.iter().map(|child| child.numbers.phi));
        Selection {
            numbers: ProofNumbers { phi, delta },
            best,
            switch_at: with_margin(second, attacking),
            largest_delta,
        }
    }

    /// Chooses again, avoiding the children that another thread is in, as far as `threshold` allows.
    pub(super) fn avoid_busy(
        &mut self,
        children: &[Child],
        attacking: bool,
        threshold: ProofNumbers,
        is_busy: impl Fn(&Child) -> bool,
    ) {
        let (best, _, second) = two_least(children.iter().map(|child| match child.numbers.phi {
            phi if phi >= threshold.phi => u32::MAX,
            phi if is_busy(child) => phi + phi * tuning(attacking).busy_share / 8 + BUSY_PENALTY,
            phi => phi,
        }));
        (self.best, self.switch_at) = (best, with_margin(second, attacking));
    }

    /// How far the best child may be searched before the node must look again.
    #[inline(always)]
    pub(super) fn threshold_for_best(&self, threshold: ProofNumbers) -> ProofNumbers {
        ProofNumbers {
            phi: threshold.phi.min(self.switch_at),
            delta: threshold.delta - (self.numbers.delta - self.largest_delta),
        }
    }
}

/// Going a little past the runner-up saves switching back and forth between the two.
#[inline(always)]
fn with_margin(second: u32, attacking: bool) -> u32 {
    let tuning = tuning(attacking);
    second.saturating_add(second.min(MAX_NUMBER) * tuning.margin_share / 64 + tuning.margin)
}

/// The index of the least, the least, and the next.
#[inline(always)]
fn two_least(numbers: impl Iterator<Item = u32>) -> (usize, u32, u32) {
    let (mut best, mut least, mut second) = (0, u32::MAX, u32::MAX);
    for (index, number) in numbers.enumerate() {
        second = second.min(number.max(least));
        if number < least {
            (best, least) = (index, number);
        }
    }
    (best, least, second)
}
