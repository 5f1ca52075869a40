//! The learner's Glicko-2 rating. A first attempt is one game against the puzzle.

use chrono::NaiveDate;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

const START: f64 = 1000.0;
const FLOOR: f64 = 100.0;
/// Puzzles' ratings are estimates.
const PUZZLE_DEVIATION: f64 = 80.0;
/// No puzzle is harder, whatever a pack says.
const HARDEST: u32 = 4000;
const SETTLED_DEVIATION: f64 = 110.0;
const LONGEST_BREAK_DAYS: i64 = 365;

/// The rating after a first attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rated {
    pub(crate) date: NaiveDate,
    pub(crate) points: u32,
}

#[derive(Debug)]
pub(crate) struct Rating {
    now: Glicko2Rating,
    history: Vec<Rated>,
}

impl Default for Rating {
    fn default() -> Rating {
        Rating {
            now: Glicko2Rating {
                rating: START,
                ..Glicko2Rating::new()
            },
            history: Vec::new(),
        }
    }
}

impl Rating {
    pub(super) fn add(&mut self, date: NaiveDate, puzzle: u32, won: bool) {
        // Each day away makes the rating less certain, and so quicker to move.
        let away = self
            .history
            .last()
            .map_or(0, |last| (date - last.date).num_days());
        for _ in 1..away.min(LONGEST_BREAK_DAYS) {
            self.now = decay_deviation(&self.now);
        }
        let puzzle = Glicko2Rating {
            rating: puzzle.min(HARDEST).into(),
            deviation: PUZZLE_DEVIATION,
            ..Glicko2Rating::new()
        };
        let outcome = if won { Outcomes::WIN } else { Outcomes::LOSS };
        self.now = glicko2(&self.now, &puzzle, &outcome, &Glicko2Config::new()).0;
        self.now.rating = self.now.rating.max(FLOOR);
        let points = self.points();
        self.history.push(Rated { date, points });
    }

    pub(crate) fn points(&self) -> u32 {
        self.now.rating.round() as u32
    }

    /// Is it still too uncertain to mean much?
    pub(crate) fn is_provisional(&self) -> bool {
        self.now.deviation > SETTLED_DEVIATION
    }

    pub(crate) fn history(&self) -> &[Rated] {
        &self.history
    }

    /// The rating of a puzzle that the learner solves with this chance.
    pub(crate) fn puzzle_solved_with(&self, chance: f64) -> u32 {
        (self.now.rating - 400.0 * (chance / (1.0 - chance)).log10()) as u32
    }
}
