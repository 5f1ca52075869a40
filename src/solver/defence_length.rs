//! How long a defence lasts, with futile interpositions set aside.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::futility::{FutilityRule, recaptures};
use super::horizon::Horizon;
use super::limits::Stopped;
use super::search::Search;
use super::transposition::Lookup;
use crate::shogi::{Move, Position};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Failure {
    /// It is mated in time.
    Beaten,
    Futile,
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

    /// Why a defence does not last more than `plies`, if it does not. Both reasons may hold.
    pub(super) fn failure_of(
        &mut self,
        position: &Position,
        defence: Move,
        plies: u16,
    ) -> Result<Option<Failure>, Stopped> {
        // A no takes far longer than a yes, so the question that df-pn has said yes to comes first.
        let looks_futile = plies < Search::DFPN_FROM
            || (recaptures(position, defence, self.futility).iter()).any(|(_, next)| {
                matches!(
                    self.look_up_within(next, Horizon(plies)),
                    Lookup::Mate { .. }
                )
            });
        Ok(
            if looks_futile && self.is_futile(position, defence, plies)? {
                Some(Failure::Futile)
            } else if self.is_beaten(position, defence, plies)? {
                Some(Failure::Beaten)
            } else if !looks_futile && self.is_futile(position, defence, plies)? {
                Some(Failure::Futile)
            } else {
                None
            },
        )
    }

    /// How long the defender, to move and in check, lasts, if that is at most `limit` plies.
    pub(crate) fn defence_length(
        &mut self,
        position: &Position,
        limit: u16,
    ) -> Result<Option<u16>, Stopped> {
        self.length_of(position, position.legal_moves(), limit)
    }

    /// The same if these were the only defences. The length rises from one real defence to the next,
    /// and a block is set aside only if it is futile at a length so reached.
    fn length_of(
        &mut self,
        position: &Position,
        defences: Vec<Move>,
        limit: u16,
    ) -> Result<Option<u16>, Stopped> {
        let (mut blocks, mut others): (Vec<Move>, _) = (defences.into_iter())
            .partition(|&defence| self.futility.may_be_futile(position, defence));
        // Only the longest of those that are real in any case needs its exact length.
        others.sort_by_cached_key(|&defence| Reverse(self.known_length(&position.after(defence))));
        let mut plies = 0;
        for defence in others {
            let Some(length) = self.quickest_mate(position, &[defence], plies..=limit)? else {
                return Ok(None);
            };
            plies = length;
        }
        loop {
            blocks = self.filter_moves(blocks, |search, block| {
                Ok(search.failure_of(position, block, plies)?.is_none())
            })?;
            if blocks.is_empty() {
                return Ok(Some(plies));
            }
            let Some(length) = self.quickest_mate(position, &blocks, plies + 2..=limit)? else {
                return Ok(None);
            };
            plies = length;
        }
    }

    /// How long the table's proof takes.
    fn known_length(&self, position: &Position) -> Option<u16> {
        match self.look_up(position) {
            Lookup::Mate { mate, .. } => Some(mate.relaxed_plies),
            _ => None,
        }
    }

    /// The first of these lengths within which one of the defences is mated.
    fn quickest_mate(
        &mut self,
        position: &Position,
        defences: &[Move],
        lengths: RangeInclusive<u16>,
    ) -> Result<Option<u16>, Stopped> {
        for plies in lengths.step_by(2) {
            for &defence in defences {
                if self.is_beaten(position, defence, plies)? {
                    return Ok(Some(plies));
                }
            }
        }
        Ok(None)
    }

    /// When the defender lasts exactly `plies`: is this a real defence that lasts as long?
    pub(crate) fn is_longest_defence(
        &mut self,
        position: &Position,
        defence: Move,
        plies: u16,
    ) -> Result<bool, Stopped> {
        let Some(sooner) = plies.checked_sub(2) else {
            return Ok(false);
        };
        if self.is_beaten(position, defence, sooner)?
            || !self.is_beaten(position, defence, plies)?
        {
            return Ok(false);
        }
        if !self.is_futile(position, defence, sooner)? {
            return Ok(true);
        }
        let shorter = self.filter_moves(position.legal_moves(), |search, other| {
            search.is_beaten(position, other, sooner)
        })?;
        let reached = self.length_of(position, shorter, sooner)?.unwrap_or(0);
        Ok(!self.is_futile(position, defence, reached)?)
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
