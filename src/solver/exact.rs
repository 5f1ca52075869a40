//! Depth-limited search: is there a mate within so many plies? Its answers are exact.

use super::defence_length::Failure;
use super::futility::FutilityRule;
use super::horizon::Horizon;
use super::king_safety::KingSafety;
use super::limits::Stopped;
use super::network::Accumulator;
use super::search::Search;
use super::transposition::{Bounds, Fact, Lookup};
use crate::shogi::{Hand, Move, Position};

/// From this many plies up, asking the network which check to try first saves more than it costs.
const SORT_CHECKS_FROM: u16 = 5;

impl Search {
    /// From this many plies up, asking df-pn first saves more than it costs.
    pub(super) const DFPN_FROM: u16 = 6;
    /// This search recurses, and gives up on lengths that a thread's stack might not hold.
    pub(crate) const LONGEST_EXACT: u16 = 201;

    /// The fewest plies in which the player to move mates, if that is at most `limit`.
    pub(crate) fn shortest_within(
        &mut self,
        position: &Position,
        limit: u16,
    ) -> Result<Option<u16>, Stopped> {
        for plies in (1..=limit).step_by(2) {
            if self.mating_check(position, plies)?.is_some() {
                return Ok(Some(plies));
            }
            if matches!(self.look_up(position), Lookup::NoMate { .. }) {
                break;
            }
        }
        Ok(None)
    }

    /// A check that mates within an odd number of plies.
    pub(crate) fn mating_check(
        &mut self,
        position: &Position,
        plies: u16,
    ) -> Result<Option<Move>, Stopped> {
        self.counter.spend(1)?;
        if plies <= 1 {
            return self.mate_in_one(position);
        }
        if plies > Search::LONGEST_EXACT {
            return Err(Stopped);
        }
        let key = self.exact_key(position);
        let mut bounds = self.table.bounds(key);
        if plies >= bounds.at_most {
            return Ok(bounds.best);
        }
        if plies < bounds.at_least {
            return Ok(None);
        }
        let mut first = bounds.best;
        if plies >= Search::DFPN_FROM {
            if !self.has_mate_within(position, Horizon(plies))? {
                return Ok(None);
            }
            match self.look_up(position) {
                Lookup::Mate { mate, .. } if mate.plies <= plies => return Ok(mate.check),
                Lookup::Mate { mate, .. } => first = mate.check,
                _ => {}
            }
        }
        let before = self.nodes();
        let found = self.with_list(|search, start| {
            search.list_checks(position, first, plies);
            for index in start..search.moves.len() {
                let check = search.moves[index];
                if search.is_lost(&position.after(check), plies - 1)? {
                    return Ok(Some(check));
                }
            }
            Ok(None)
        })?;
        match found {
            Some(_) => (bounds.at_most, bounds.best) = (plies, found),
            None => bounds.at_least = plies.saturating_add(2),
        }
        self.remember(key, bounds, before);
        Ok(found)
    }

    /// Does the defender, to move and in check, last at most an even number of plies?
    pub(crate) fn is_lost(&mut self, position: &Position, plies: u16) -> Result<bool, Stopped> {
        let can_block = self.futility != FutilityRule::Strict && !position.check_gap().is_empty();
        if plies == 0 && !can_block {
            return Ok(position.is_checkmate());
        }
        if plies == 0 && position.can_flee_or_capture() {
            return Ok(false);
        }
        self.counter.spend(1)?;
        let key = self.exact_key(position);
        let mut bounds = self.table.bounds(key);
        if plies >= bounds.at_most || plies < bounds.at_least {
            return Ok(plies >= bounds.at_most);
        }
        if plies >= Search::DFPN_FROM {
            if !self.has_mate_within(position, Horizon(plies))? {
                return Ok(false);
            }
            if matches!(self.look_up(position), Lookup::Mate { mate, .. } if mate.plies <= plies) {
                return Ok(true);
            }
        }
        let (before, slot) = (self.nodes(), usize::from(plies) % self.killers.len());
        let lost = self.with_list(|search, start| {
            search.list_defences(position, bounds.best.or(search.killers[slot]));
            let mut needs_futility = false;
            for index in start..search.moves.len() {
                let defence = search.moves[index];
                let Some(failure) = search.failure_of(position, defence, plies)? else {
                    (bounds.best, search.killers[slot]) = (Some(defence), Some(defence));
                    return Ok(false);
                };
                needs_futility |= failure == Failure::Futile;
            }
            // A block may be futile at this length, and yet real at the length that the others last.
            Ok(!needs_futility || plies == 0 || search.defence_length(position, plies)?.is_some())
        })?;
        match lost {
            true => bounds.at_most = plies,
            false => bounds.at_least = plies.saturating_add(2),
        }
        self.remember(key, bounds, before);
        Ok(lost)
    }

    /// Is this defence mated within `plies`, itself included?
    pub(super) fn is_beaten(
        &mut self,
        position: &Position,
        defence: Move,
        plies: u16,
    ) -> Result<bool, Stopped> {
        Ok(plies >= 2
            && self
                .mating_check(&position.after(defence), plies - 1)?
                .is_some())
    }

    fn mate_in_one(&mut self, position: &Position) -> Result<Option<Move>, Stopped> {
        self.with_list(|search, start| {
            let mut king_safety = None;
            position.each_check(|check| {
                let king_safety =
                    king_safety.get_or_insert_with(|| KingSafety::of(position, position.turn()));
                if (king_safety.as_ref()).is_some_and(|it| it.may_mate_with(position, check)) {
                    search.moves.push(check);
                }
            });
            for index in start..search.moves.len() {
                let check = search.moves[index];
                if search.is_lost(&position.after(check), 0)? {
                    return Ok(Some(check));
                }
            }
            Ok(None)
        })
    }

    /// Runs `work` with the index from which it may add to the move list, and removes what it added.
    #[inline(always)]
    fn with_list<T>(&mut self, work: impl FnOnce(&mut Search, usize) -> T) -> T {
        let start = self.moves.len();
        let result = work(self, start);
        self.moves.truncate(start);
        result
    }

    /// The checks, the likeliest first.
    fn list_checks(&mut self, position: &Position, first: Option<Move>, plies: u16) {
        let start = self.moves.len();
        position.each_check(|check| self.moves.push(check));
        if plies >= SORT_CHECKS_FROM
            && self.moves.len() > start + 1
            && let Some(accumulator) = Accumulator::of(position, position.turn())
        {
            self.moves[start..].sort_by_cached_key(|&check| match Some(check) == first {
                true => i32::MIN,
                false => {
                    accumulator
                        .check(
                            position,
                            check,
                            accumulator.king_safety.evasions(position, check),
                        )
                        .no_mate_logit
                }
            });
        }
    }

    /// The defences: captures first, then the king's moves, then blocks.
    fn list_defences(&mut self, position: &Position, first: Option<Move>) {
        let start = self.moves.len();
        let mut front = start;
        position.each_evasion(|defence| {
            self.moves.push(defence);
            if position.checkers().has(defence.to()) {
                self.moves[front..].rotate_right(1);
                front += 1;
            }
        });
        let list = &mut self.moves[start..];
        if let Some(index) = list.iter().position(|&defence| Some(defence) == first) {
            list[..=index].rotate_right(1);
        }
    }

    /// A larger hand can make a tsume mate longer, so lengths are keyed by the exact hands.
    #[inline(always)]
    fn exact_key(&self, position: &Position) -> u64 {
        position.key() ^ self.attack().salt
    }

    #[inline(always)]
    fn remember(&mut self, key: u64, bounds: Bounds, nodes_before: u64) {
        if !self.blocks_cycled {
            let work = u32::try_from(self.nodes() - nodes_before).unwrap_or(u32::MAX);
            self.table
                .store_alone(key, Hand::EMPTY, work, Fact::Length(bounds));
        }
    }
}
