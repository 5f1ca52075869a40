//! The learner's Elo rating. A first attempt is one game against the puzzle.

use chrono::NaiveDate;

/// Of a learner of whom nothing is known.
const START: u32 = 1000;
const FLOOR: f64 = 300.0;
/// No puzzle is harder, and no learner starts higher, whatever a file says.
const HARDEST: u32 = 4000;
const MOST_CHANGE: f64 = 60.0;
const PROVISIONAL_GAMES: usize = 20;
/// Elo's K falls from the first to the second. At the first, missing a puzzle that training chose costs just the
/// most change, so the limit does not favour wins over losses.
const FIRST_K: f64 = 80.0;
const LAST_K: f64 = 40.0;
const K_LOST_A_GAME: f64 = 0.5;

/// The rating after a first attempt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rated {
    pub(crate) date: NaiveDate,
    pub(crate) points: u32,
    puzzle: u32,
    score: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct Rating {
    start: u32,
    now: f64,
    history: Vec<Rated>,
}

impl Default for Rating {
    fn default() -> Rating {
        Rating {
            start: START,
            now: START.into(),
            history: Vec::new(),
        }
    }
}

impl Rating {
    /// `score` is from 0 for a loss to 1 for a win.
    pub(super) fn add(&mut self, date: NaiveDate, puzzle: u32, score: f64) {
        let gap = f64::from(puzzle.min(HARDEST)) - self.now;
        let expected = 1.0 / (1.0 + 10_f64.powf(gap / 400.0));
        let k = (FIRST_K - K_LOST_A_GAME * self.history.len() as f64).max(LAST_K);
        let change = (k * (score - expected)).clamp(-MOST_CHANGE, MOST_CHANGE);
        self.now = (self.now + change).max(FLOOR);
        self.history.push(Rated {
            date,
            points: self.points(),
            puzzle,
            score,
        });
    }

    /// Replays every game from another starting rating.
    pub(super) fn start_from(&mut self, start: u32) {
        (self.start, self.now) = (start, f64::from(start.min(HARDEST)).max(FLOOR));
        for game in std::mem::take(&mut self.history) {
            self.add(game.date, game.puzzle, game.score);
        }
    }

    pub(super) fn start(&self) -> u32 {
        self.start
    }

    pub(crate) fn points(&self) -> u32 {
        self.now.round() as u32
    }

    /// Does it still rest on too few puzzles to mean much?
    pub(crate) fn is_provisional(&self) -> bool {
        self.history.len() < PROVISIONAL_GAMES
    }

    pub(crate) fn history(&self) -> &[Rated] {
        &self.history
    }

    /// The rating of a puzzle that the learner solves with this chance.
    pub(crate) fn puzzle_solved_with(&self, chance: f64) -> u32 {
        (self.now - 400.0 * (chance / (1.0 - chance)).log10()) as u32
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::shogi::testing::seeded;

    #[test]
    fn no_puzzle_moves_it_over_60_points_or_under_the_floor_or_the_wrong_way() {
        let mut rng = seeded(1);
        for start in [0, 400, 900, u32::MAX] {
            let mut rating = Rating::default();
            rating.start_from(start);
            for games in 0..300 {
                assert_eq!(rating.is_provisional(), games < 20);
                let puzzle = *[0, 400, 1000, 2300, u32::MAX].choose(&mut rng).unwrap();
                let (before, won) = (rating.points(), rng.random_bool(0.3));
                rating.add(NaiveDate::MIN, puzzle, f64::from(won));
                let after = rating.points();
                assert!(after.abs_diff(before) <= 60 && after >= 300);
                assert!(after == before || won == (after > before));
            }
        }
    }
}
