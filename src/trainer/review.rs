//! The missed puzzles, drills and quiz rules that are due to come back.

use std::sync::Arc;

use chrono::NaiveDate;

use super::lesson::Course;
use super::library::Library;
use super::quiz::{Drill, Rule};
use super::settings::Settings;
use crate::content::pack::Puzzle;
use crate::progress::Summary;

/// So that the plan stays short after a long break.
const PUZZLES_A_SITTING: usize = 10;
/// A puzzle rated more than this above the learner is solved less than once in twenty tries.
const REACH: u32 = 500;

/// The longest overdue first. What can no longer be served, such as a deleted puzzle, is left out,
/// and so is what is not yet within reach.
#[derive(Clone, Debug, Default)]
pub(crate) struct Due {
    pub(crate) puzzles: Vec<Arc<Puzzle>>,
    pub(crate) rules: Vec<Rule>,
}

impl Due {
    pub(crate) fn on(
        today: NaiveDate,
        summary: &Summary,
        library: &Library,
        course: &Course,
        settings: &Settings,
    ) -> Due {
        let drill = |id| course.drill(id).map(Arc::new);
        let puzzles = summary.missed_puzzles.due(today).into_iter();
        let rules = summary.missed_rules.due(today).into_iter();
        Due {
            puzzles: puzzles
                .filter_map(|id| library.puzzle(id).cloned().or_else(|| drill(id)))
                .filter(|puzzle| waits_for(puzzle, summary).is_none())
                .collect(),
            rules: rules
                .filter_map(Rule::from_id)
                .filter(|rule| !(settings.ascii && rule.drill() == Drill::Kanji))
                .collect(),
        }
    }

    pub(crate) fn one_sitting(mut self) -> Due {
        self.puzzles.truncate(PUZZLES_A_SITTING);
        self
    }

    pub(crate) fn len(&self) -> usize {
        self.puzzles.len() + self.rules.len()
    }
}

/// A mate from a game has no rating. This curve follows the built-in puzzles' median for each length.
pub(crate) fn usual_rating(plies: usize) -> u32 {
    (500.0 + 700.0 * (plies.div_ceil(2) as f64).ln()) as u32
}

/// The rating at which a puzzle comes within reach, if the learner is not there yet.
pub(crate) fn waits_for(puzzle: &Puzzle, summary: &Summary) -> Option<u32> {
    let rating = puzzle
        .rating
        .or_else(|| puzzle.length().map(usual_rating))?;
    Some(rating.saturating_sub(REACH))
        .filter(|&needed| needed > summary.rating_for(puzzle.kind.id()).points())
}

/// The mirror image of how it was seen last, so that the idea is recalled and not the squares.
pub(crate) fn returning(puzzle: &Puzzle, summary: &Summary) -> Puzzle {
    let card = summary.missed_puzzles.card(&puzzle.id);
    match card.is_none_or(|card| card.returns.is_multiple_of(2)) {
        true => puzzle.mirrored().unwrap_or_else(|| puzzle.clone()),
        false => puzzle.clone(),
    }
}
