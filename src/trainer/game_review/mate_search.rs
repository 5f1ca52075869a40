//! The review's questions to the solver. Each has a few nodes of its own, and the hard ones share a reserve.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::{Escape, Mate};
use crate::engine::{Budget, Choice, SkillLevel, decide};
use crate::shogi::game::Game;
use crate::shogi::{Move, Position};
use crate::solver::{FutilityRule, Limits, Problem, Search};

const TABLE_MIB: usize = 64;
const QUICK: u64 = 4_000;
/// The most that one question draws from the reserve.
const THOROUGH: u64 = 250_000;
const RESERVE_A_PLY: u64 = 8_000;
const LEAST_RESERVE: u64 = 1_500_000;
/// A depth-limited search finds these even where df-pn loses its way.
const SHORT: u16 = 5;

pub(super) struct MateSearch {
    search: Search,
    stop: Arc<AtomicBool>,
    /// What the reserve holds for each of the two stages: finding mates, and looking into them.
    full_reserve: u64,
    reserve: u64,
}

impl MateSearch {
    pub(super) fn new(plies: usize, stop: Arc<AtomicBool>) -> MateSearch {
        let reserve = LEAST_RESERVE.max(RESERVE_A_PLY * plies as u64);
        MateSearch {
            search: Search::new(TABLE_MIB << 20),
            stop,
            full_reserve: reserve,
            reserve,
        }
    }

    fn limits(&self, extra: u64) -> Limits {
        let nodes = QUICK + extra.min(self.reserve);
        Limits::none().nodes(nodes).cancelled_by(self.stop.clone())
    }

    fn charge(&mut self, nodes: u64) {
        self.reserve = self.reserve.saturating_sub(nodes.saturating_sub(QUICK));
    }

    /// Does the player to move in `start` force mate from `position`?
    fn has_mate(&mut self, start: &Position, position: &Position, extra: u64) -> Option<bool> {
        if start.king(!start.turn()).is_none() {
            return Some(false);
        }
        self.search
            .begin(start, FutilityRule::Strict, &self.limits(extra));
        let answer = self.search.has_mate(position).ok();
        self.charge(self.search.nodes());
        answer
    }

    fn has_short_mate(&mut self, position: &Position) -> bool {
        self.search
            .begin(position, FutilityRule::Strict, &self.limits(QUICK));
        matches!(self.search.shortest_within(position, SHORT), Ok(Some(_)))
    }

    /// The easy positions first, so that the hard ones know how many they must share with.
    pub(super) fn each_has_mate(&mut self, positions: &[Position]) -> Vec<Option<bool>> {
        let mut answers: Vec<_> = positions
            .iter()
            .map(|at| self.has_mate(at, at, 0))
            .collect();
        for most in [THOROUGH / 8, THOROUGH] {
            let mut open = answers.iter().filter(|answer| answer.is_none()).count() as u64;
            for (answer, at) in answers
                .iter_mut()
                .zip(positions)
                .filter(|it| it.0.is_none())
            {
                let share = most.min(self.reserve / open);
                *answer = (self.has_mate(at, at, share))
                    .or_else(|| self.has_short_mate(at).then_some(true));
                open -= 1;
            }
        }
        self.reserve += self.full_reserve;
        answers
    }

    pub(super) fn keeps_mate(&mut self, before: &Position, after: &Position) -> Option<bool> {
        match after.in_check() {
            true => self.has_mate(before, after, THOROUGH.min(self.reserve / 4)),
            false => Some(false),
        }
    }

    /// The line of a mate that has been found, whose proof is still in the table unless it has been dropped.
    pub(super) fn mate(&mut self, problem: Problem) -> Option<Mate> {
        let position = problem.position();
        let usual = self.limits(THOROUGH.min(self.reserve / 6));
        // Reading a line out is paid for even when the reserve is empty.
        let attempts = [usual.clone(), usual.nodes(THOROUGH)];
        let (line, shortest) = attempts.iter().find_map(|limits| {
            self.search.begin(position, FutilityRule::Strict, limits);
            let found = self.search.best_line(position, |_| u64::MAX);
            self.charge(self.search.nodes());
            found.ok().flatten()
        })?;
        problem.ends_in_mate(&line).then_some(Mate {
            problem,
            line,
            shortest,
        })
    }

    /// The player's own choice comes first, and checks, which may only put the mate off, last.
    pub(super) fn escape(&mut self, position: &Position) -> Escape {
        let budget = Budget::nodes(2 * QUICK, &self.stop);
        let liked = decide(&Game::new(position.clone()), SkillLevel::BEST, 0, budget);
        let mut moves = position.legal_moves();
        moves.sort_by_cached_key(|&mv: &Move| {
            (position.after(mv).in_check(), Choice::Move(mv) != liked)
        });
        let (mut outcome, mut spent) = (Escape::Impossible, 0);
        let allowed = (self.reserve / 4).clamp(4 * QUICK, THOROUGH / 4);
        for mv in moves {
            let next = position.after(mv);
            match self.has_mate(&next, &next, 0) {
                Some(false) => return Escape::By(mv),
                Some(true) => {}
                None => outcome = Escape::NotFound,
            }
            spent += self.search.nodes();
            if spent > allowed {
                return Escape::NotFound;
            }
        }
        outcome
    }
}
