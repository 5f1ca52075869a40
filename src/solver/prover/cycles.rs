//! Failures by repetition. An attack that only leads back to a position on the path fails *if*
//! that position does. Such conditional failures are kept out of the table, and settled together
//! as in Tarjan's search for strongly connected components: they come true when everything that
//! they lean on has failed too, and are forgotten as soon as something that they lean on has not.

use super::trail::Trail;
use crate::shogi::{Hand, zobrist};
use crate::solver::table::{Circle, Fact, Table};

/// Why an attack fails on the present path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Repetition {
    /// It returns to the path, with no more in hand.
    OfPath,
    /// It reaches a position that has failed conditionally.
    OfFailure,
}

struct Level {
    /// How many conditional failures there were when the search entered this position.
    failures_before: usize,
    /// The least depth that a conditional failure found since then leans on.
    leans_on: usize,
    leant_on: bool,
    /// A hash of the positions above this one.
    above: u64,
}

#[derive(Default)]
pub(super) struct Cycles {
    path: Trail,
    levels: Vec<Level>,
    failures: Trail,
    /// A hash of all the positions on the path.
    hash: u64,
}

/// How the search of a position ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    Failed,
    FailedConditionally,
    Otherwise,
}

impl Cycles {
    #[inline(always)]
    pub(super) fn enter(&mut self, key: u64, hand: Hand) {
        self.path.push(key, hand, 0);
        self.levels.push(Level {
            failures_before: self.failures.len(),
            leans_on: usize::MAX,
            leant_on: false,
            above: self.hash,
        });
        self.hash ^= zobrist::mix(key ^ u64::from(hand.bits()));
    }

    /// Does a child of the latest position repeat? If so, that position now leans on the cause.
    #[inline(always)]
    pub(super) fn repetition(
        &mut self,
        key: u64,
        hand: Hand,
        circle: Option<Circle>,
    ) -> Option<Repetition> {
        let (depth, repetition) = if let Some(depth) = self.path.find(key, hand) {
            self.levels[depth].leant_on = true;
            (depth, Repetition::OfPath)
        } else if let Some(index) = self.failures.find(key, hand) {
            let above = self
                .levels
                .partition_point(|level| level.failures_before <= index);
            let depth = above.checked_sub(1)?;
            (
                depth.min(self.levels[depth].leans_on),
                Repetition::OfFailure,
            )
        } else {
            let depth = self.levels.len().checked_sub(circle?.length.into())?;
            if self.circle_from(depth) != circle {
                return None;
            }
            self.levels[depth..]
                .iter_mut()
                .for_each(|level| level.leant_on = true);
            (depth, Repetition::OfFailure)
        };
        let level = self.levels.last_mut()?;
        level.leans_on = level.leans_on.min(depth);
        Some(repetition)
    }

    fn circle_from(&self, depth: usize) -> Option<Circle> {
        Some(Circle {
            hash: (self.hash ^ self.levels.get(depth)?.above) & Circle::HASH_BITS,
            length: u8::try_from(self.levels.len() - depth).ok()?,
        })
    }

    /// Leaves the latest position, and says what it leans on above it.
    #[inline(always)]
    pub(super) fn leave(
        &mut self,
        exit: Exit,
        work: u32,
        table: &Table,
        filled: &mut usize,
    ) -> Leaning {
        let (Some(mark), Some(level)) = (self.path.pop(), self.levels.pop()) else {
            return Leaning::Nothing;
        };
        self.hash = level.above;
        let refuted = level.leant_on && exit == Exit::Otherwise;
        let closed = level.leans_on >= self.levels.len();
        if refuted || closed {
            while self.failures.len() > level.failures_before {
                if let Some(failure) = self.failures.pop().filter(|_| !refuted) {
                    *filled += usize::from(table.store(
                        failure.key,
                        failure.hand,
                        failure.work,
                        Fact::NoMate,
                    ));
                }
            }
            return Leaning::Nothing;
        }
        if let Some(parent) = self.levels.last_mut() {
            parent.leans_on = parent.leans_on.min(level.leans_on);
        }
        if exit == Exit::FailedConditionally {
            self.failures.push(mark.key, mark.hand, work);
        }
        Leaning::On(self.circle_from(level.leans_on))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Leaning {
    /// A failure is final.
    Nothing,
    /// A failure holds after these positions, unless they are too many to record.
    On(Option<Circle>),
}
