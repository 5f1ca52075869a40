//! The defender's half of shortening.

use std::cmp::Reverse;

use super::{Pending, Shortener, Tail};
use crate::shogi::{Move, Position};
use crate::solver::futility::{FutilityRule, recaptures};
use crate::solver::horizon::Horizon;
use crate::solver::limits::Stopped;
use crate::solver::transposition::Lookup;

/// A composer's main line uses up the hand. A line that leaves a piece is taken for a side line
/// unless it is this many plies longer.
const SPARE_PIECE: i32 = 16;
/// A side line that is not shortened has to be gone through, so it is worth more nodes.
const SIDE_LINE: u64 = 4;

impl Shortener<'_> {
    pub(super) fn defend(
        &mut self,
        position: &Position,
        horizon: Horizon,
    ) -> Result<Tail, Pending> {
        if self.search.is_lost(position, 0)? {
            return Ok(self.end_of_line(position));
        }
        let (mut longest, mut blocks) = (None, Vec::new());
        for defence in self.likeliest_first(position) {
            let mut handed_back = Vec::new();
            for (_, next) in recaptures(position, defence, self.search.futility) {
                if self.finds_mate(&next, Horizon::UNLIMITED, 1)? {
                    handed_back.push(next);
                }
            }
            match handed_back.is_empty() {
                true => longest = self.longer(position, defence, horizon, longest)?,
                false => blocks.push((defence, handed_back)),
            }
        }
        for (block, handed_back) in blocks {
            let plies = longest.map_or(0, |tail: Tail| tail.plies);
            if !self.any_ends_within(&handed_back, plies)? {
                longest = self.longer(position, block, horizon, longest)?;
            }
        }
        Ok(longest.ok_or(Stopped)?)
    }

    /// The defence that was hardest to mate is most likely the main line.
    fn likeliest_first(&self, position: &Position) -> Vec<Move> {
        let mut defences = position.legal_moves();
        defences.sort_by_cached_key(|&defence| {
            let work = match self.search.look_up(&position.after(defence)) {
                Lookup::Mate { work, .. } => work,
                _ => 0,
            };
            let known = (self.known_tail(position, defence)).map(|tail| self.score(tail));
            let is_block = position.check_gap().has(defence.to());
            (Reverse(known), is_block, Reverse(work))
        });
        defences
    }

    fn any_ends_within(&mut self, positions: &[Position], plies: u16) -> Result<bool, Stopped> {
        for position in positions {
            let ends = match plies {
                0 => self.search.is_lost(position, 0)?,
                _ => self.finds_mate(position, Horizon(plies), SIDE_LINE)?,
            };
            if ends {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The line of this defence, or the `longest` so far if that makes the better main line.
    fn longer(
        &mut self,
        position: &Position,
        defence: Move,
        horizon: Horizon,
        longest: Option<Tail>,
    ) -> Result<Option<Tail>, Pending> {
        let next = position.after(defence);
        if let (Some(tail), None) = (longest, self.known_tail(position, defence)) {
            self.finds_mate(&next, Horizon(tail.plies - 1), SIDE_LINE)?;
            if self
                .estimate(&next)
                .is_some_and(|it| self.score(it.led_by(defence)) <= self.score(tail))
            {
                return Ok(longest);
            }
        }
        // The horizon may have counted neither a block nor its capture.
        let horizon = match self.search.futility.may_be_futile(position, defence) {
            true => horizon.before(1),
            false => horizon.after(1),
        };
        let tail = self.tail(position, defence, horizon)?;
        Ok(longest
            .filter(|&it| self.score(it) >= self.score(tail))
            .or(Some(tail)))
    }

    /// What the table's proof promises.
    fn estimate(&self, position: &Position) -> Option<Tail> {
        match self.search.look_up(position) {
            Lookup::Mate { hand, mate, .. } => Some(Tail {
                plies: mate.relaxed_plies,
                first: mate.check,
                spare: hand != position.hand(position.turn()),
            }),
            _ => None,
        }
    }

    fn score(&self, tail: Tail) -> i32 {
        let is_composed = self.search.futility != FutilityRule::Strict;
        i32::from(tail.plies) - i32::from(tail.spare && is_composed) * SPARE_PIECE
    }
}
