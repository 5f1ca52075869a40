//! Failures by repetition. An attack that only leads back to a position on the path fails *if*
//! that position does. Such conditional failures are kept out of the table, and settled together
//! as in Tarjan's search for strongly connected components: they come true when everything that
//! they lean on has failed too, and are forgotten as soon as something that they lean on has not.

use super::trail::Trail;
use crate::shogi::Hand;
use crate::solver::table::{Fact, Table};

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
}

#[derive(Default)]
pub(super) struct Cycles {
    path: Trail,
    levels: Vec<Level>,
    failures: Trail,
}

/// How the search of a position ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    Failed,
    FailedConditionally,
    Otherwise,
}

impl Cycles {
    #[inline]
    pub(super) fn enter(&mut self, key: u64, hand: Hand) {
        self.path.push(key, hand, 0);
        self.levels.push(Level {
            failures_before: self.failures.len(),
            leans_on: usize::MAX,
            leant_on: false,
        });
    }

    /// Does a child of the latest position repeat? If so, that position now leans on the cause.
    #[inline]
    pub(super) fn repetition(&mut self, key: u64, hand: Hand) -> Option<Repetition> {
        let (depth, repetition) = if let Some(depth) = self.path.find(key, hand) {
            self.levels[depth].leant_on = true;
            (depth, Repetition::OfPath)
        } else {
            let index = self.failures.find(key, hand)?;
            let above = self
                .levels
                .partition_point(|level| level.failures_before <= index);
            (above.saturating_sub(1), Repetition::OfFailure)
        };
        let level = self.levels.last_mut()?;
        level.leans_on = level.leans_on.min(depth);
        Some(repetition)
    }

    /// Leaves the latest position. True if it leans on nothing above it, so that a failure is final.
    #[inline]
    pub(super) fn leave(
        &mut self,
        exit: Exit,
        work: u32,
        table: &Table,
        filled: &mut usize,
    ) -> bool {
        let (Some(mark), Some(level)) = (self.path.pop(), self.levels.pop()) else {
            return true;
        };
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
        } else if let Some(parent) = self.levels.last_mut() {
            parent.leans_on = parent.leans_on.min(level.leans_on);
            if exit == Exit::FailedConditionally {
                self.failures.push(mark.key, mark.hand, work);
            }
        }
        closed
    }
}
