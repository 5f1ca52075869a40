//! How long a defence lasts, with futile interpositions set aside.

use super::futility::{FutilityRule, recaptures};
use super::limits::Stopped;
use super::search::Search;
use crate::shogi::{Move, Position};

/// How long a defender in check lasts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DefenceLength {
    pub(crate) plies: u16,
    /// The real defences that last that long; none if it is mate already.
    pub(crate) longest: Vec<Move>,
}

impl Search {
    pub(crate) fn futility(&self) -> FutilityRule {
        self.futility
    }

    /// Asks under another rule, on the same table and budget.
    pub(crate) fn with_futility<T>(
        &mut self,
        futility: FutilityRule,
        work: impl FnOnce(&mut Search) -> T,
    ) -> T {
        let usual = std::mem::replace(&mut self.futility, futility);
        let answer = work(self);
        self.futility = usual;
        answer
    }

    /// The capture after which, with the piece handed back, the defender lasts at most `plies`.
    pub(crate) fn futile_by(
        &mut self,
        position: &Position,
        defence: Move,
        plies: u16,
    ) -> Result<Option<Move>, Stopped> {
        for (capture, next) in recaptures(position, defence, self.futility) {
            // Blocks and captures that repeat a position prove nothing. What is found on the
            // way then depends on where the cycle was entered, and is not stored.
            if self.blocked.contains(&(next.key() ^ u64::from(plies))) {
                self.blocks_cycled = true;
                continue;
            }
            self.blocked.push(next.key() ^ u64::from(plies));
            let lost = self.is_lost(&next, plies);
            self.blocked.pop();
            self.blocks_cycled &= !self.blocked.is_empty();
            if lost? {
                return Ok(Some(capture));
            }
        }
        Ok(None)
    }

    pub(super) fn is_futile(
        &mut self,
        position: &Position,
        defence: Move,
        plies: u16,
    ) -> Result<bool, Stopped> {
        Ok(self.futile_by(position, defence, plies)?.is_some())
    }

    /// How long the defender, to move and in check, lasts, if that is at most `limit` plies.
    ///
    /// The length rises from one real defence to the next, and a block is set aside only if it is
    /// futile at a length so reached.
    pub(crate) fn defence_length(
        &mut self,
        position: &Position,
        limit: u16,
    ) -> Result<Option<DefenceLength>, Stopped> {
        let mut left = position.legal_moves();
        let mut reached = DefenceLength {
            plies: 0,
            longest: Vec::new(),
        };
        loop {
            let plies = reached.plies;
            left = self.filter_moves(left, |search, defence| {
                Ok(!search.is_futile(position, defence, plies)?)
            })?;
            if left.is_empty() {
                return Ok(Some(reached));
            }
            reached.longest.clear();
            while reached.longest.is_empty() {
                if limit - reached.plies < 2 {
                    return Ok(None);
                }
                reached.plies += 2;
                let plies = reached.plies;
                reached.longest = self.filter_moves(left.clone(), |search, defence| {
                    search.is_beaten(position, defence, plies)
                })?;
            }
            left.retain(|defence| !reached.longest.contains(defence));
        }
    }

    /// The moves that pass a test that needs the search.
    pub(crate) fn filter_moves(
        &mut self,
        moves: Vec<Move>,
        mut test: impl FnMut(&mut Search, Move) -> Result<bool, Stopped>,
    ) -> Result<Vec<Move>, Stopped> {
        let mut passed = Vec::new();
        for mv in moves {
            if test(self, mv)? {
                passed.push(mv);
            }
        }
        Ok(passed)
    }
}
