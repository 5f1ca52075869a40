//! Failures by repetition, the graph history interaction (GHI) problem.
//!
//! An attack that only leads back to a position on the path fails *if*
//! that position does. Such conditional failures are kept out of the table, and settled together
//! as in Tarjan's search for strongly connected components: they come true when everything that
//! they depend on has failed too, and are forgotten as soon as something that they depend on has not.

use super::position_stack::PositionStack;
use crate::shogi::{Hand, zobrist};
use crate::solver::horizon::Horizon;
use crate::solver::transposition::{Fact, PathSuffix, TranspositionTable};

/// Why an attack fails on the present path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Repetition {
    /// It returns to the path, with no more in hand.
    OfPath,
    /// It reaches a position that has failed conditionally.
    OfFailure,
}

struct Frame {
    /// How many conditional failures there were when the search entered this position.
    failures_before: usize,
    /// The least depth that a conditional failure found since then depends on.
    depends_on: usize,
    depended_on: bool,
    /// A hash of the positions above this one.
    above: u64,
}

#[derive(Default)]
pub(super) struct Repetitions {
    path: PositionStack,
    frames: Vec<Frame>,
    failures: PositionStack,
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

impl Repetitions {
    #[inline(always)]
    pub(super) fn enter(&mut self, key: u64, hand: Hand, horizon: Horizon) {
        self.path.push(key, hand, horizon, 0);
        self.frames.push(Frame {
            failures_before: self.failures.len(),
            depends_on: usize::MAX,
            depended_on: false,
            above: self.hash,
        });
        self.hash ^= zobrist::mix(key ^ u64::from(hand.bits()) ^ u64::from(horizon.0) << 32);
    }

    /// Does a child of the latest position repeat? If so, that position now depends on the cause.
    #[inline(always)]
    pub(super) fn repetition(
        &mut self,
        key: u64,
        hand: Hand,
        horizon: Horizon,
        path_suffix: Option<PathSuffix>,
    ) -> Option<Repetition> {
        let (depth, repetition) = if let Some(depth) = self.path.find(key, hand, horizon) {
            self.frames[depth].depended_on = true;
            (depth, Repetition::OfPath)
        } else if let Some(index) = self.failures.find(key, hand, horizon) {
            let above = self
                .frames
                .partition_point(|frame| frame.failures_before <= index);
            let depth = above.checked_sub(1)?;
            (
                depth.min(self.frames[depth].depends_on),
                Repetition::OfFailure,
            )
        } else {
            let depth = self.frames.len().checked_sub(path_suffix?.length.into())?;
            if self.suffix_from(depth) != path_suffix {
                return None;
            }
            self.frames[depth..]
                .iter_mut()
                .for_each(|frame| frame.depended_on = true);
            (depth, Repetition::OfFailure)
        };
        let frame = self.frames.last_mut()?;
        frame.depends_on = frame.depends_on.min(depth);
        Some(repetition)
    }

    fn suffix_from(&self, depth: usize) -> Option<PathSuffix> {
        Some(PathSuffix {
            hash: (self.hash ^ self.frames.get(depth)?.above) & PathSuffix::HASH_BITS,
            length: u8::try_from(self.frames.len() - depth).ok()?,
        })
    }

    /// Leaves the latest position, and says what it depends on above it.
    #[inline(always)]
    pub(super) fn leave(
        &mut self,
        exit: Exit,
        work: u32,
        table: &TranspositionTable,
        filled: &mut usize,
    ) -> Dependency {
        let (Some(visit), Some(frame)) = (self.path.pop(), self.frames.pop()) else {
            return Dependency::Nothing;
        };
        self.hash = frame.above;
        let refuted = frame.depended_on && exit == Exit::Otherwise;
        let closed = frame.depends_on >= self.frames.len();
        if refuted || closed {
            while self.failures.len() > frame.failures_before {
                if let Some(failure) = self.failures.pop().filter(|_| !refuted) {
                    *filled += usize::from(table.store(
                        failure.key,
                        failure.hand,
                        failure.work,
                        Fact::NoMate(failure.horizon),
                    ));
                }
            }
            return Dependency::Nothing;
        }
        if let Some(parent) = self.frames.last_mut() {
            parent.depends_on = parent.depends_on.min(frame.depends_on);
        }
        if exit == Exit::FailedConditionally {
            self.failures
                .push(visit.key, visit.hand, visit.horizon, work);
        }
        Dependency::On(self.suffix_from(frame.depends_on))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dependency {
    /// A failure is final.
    Nothing,
    /// A failure holds after these positions, unless they are too many to record.
    On(Option<PathSuffix>),
}
