//! About ten minutes for each day: something to learn, to solve, to review and to practise.

use super::review::Due;
use super::settings::{Experience, Settings};
use crate::progress::{Daily, Level, Summary};

/// In minutes, and all guesses. A puzzle other than the daily counts as one.
const IN_ALL: usize = 10;
const A_LESSON: usize = 4;
const A_QUIZ: usize = 2;
/// However long the rest takes, there is room for so many reviews, and as many new puzzles.
const FEWEST_PUZZLES: usize = 2;
const MOST_REVIEWS: usize = 5;
/// After either, a newcomer has seen drops and a mate.
const LESSONS_BEFORE_PUZZLES: [&str; 2] = ["mate", "chess-drops"];
/// More than a few lucky dailies.
const SOLVED_WITHOUT_LESSONS: usize = 10;

/// Of lessons or puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Quota {
    pub(crate) done: usize,
    pub(crate) wanted: usize,
}

impl Quota {
    pub(crate) fn left(self) -> usize {
        self.wanted.saturating_sub(self.done)
    }
}

#[derive(Debug)]
pub(crate) struct Today {
    pub(crate) lessons: Quota,
    /// It is not wanted of someone who cannot yet know what it asks.
    pub(crate) daily: Quota,
    pub(crate) reviews: Quota,
    pub(crate) new_puzzles: Quota,
    /// The reviews that are left, or once they are done a sitting of any others.
    pub(crate) to_review: Due,
    pub(crate) minutes_left: usize,
}

impl Today {
    pub(crate) fn new(
        daily: Daily,
        mut due: Due,
        has_a_lesson: bool,
        summary: &Summary,
        settings: &Settings,
    ) -> Today {
        let day = summary.on(daily.date);
        let can_solve = settings.experience != Some(Experience::New)
            || !has_a_lesson
            || summary.puzzles_solved() >= SOLVED_WITHOUT_LESSONS
            || LESSONS_BEFORE_PUZZLES.iter().any(|it| summary.knows(it));
        let lessons = Quota {
            done: day.lessons,
            wanted: if can_solve {
                usize::from(has_a_lesson || day.lessons > 0)
            } else {
                IN_ALL / A_LESSON
            },
        };
        let a_daily = match daily.level {
            Level::Beginner => 1,
            Level::Intermediate | Level::Endgame => 2,
            Level::Advanced => 3,
        };
        let daily = Quota {
            done: summary.daily_solved(daily).into(),
            wanted: can_solve.into(),
        };
        let spare = IN_ALL.saturating_sub(A_LESSON * lessons.wanted + a_daily * daily.wanted);
        let room = (spare.saturating_sub(FEWEST_PUZZLES)).clamp(FEWEST_PUZZLES, MOST_REVIEWS);
        // What is done is no longer due, so their sum stays the same all day.
        let reviews = Quota {
            done: day.reviews,
            wanted: room.min(day.reviews + due.puzzles.len()),
        };
        let new_puzzles = Quota {
            done: day.new_puzzles,
            wanted: usize::from(can_solve)
                * spare.saturating_sub(reviews.wanted).max(FEWEST_PUZZLES),
        };
        let quiz = A_QUIZ * usize::from(!due.rules.is_empty());
        match reviews.left() + quiz {
            0 => due = due.one_sitting(),
            _ => due.puzzles.truncate(reviews.left()),
        }
        Today {
            minutes_left: A_LESSON * lessons.left()
                + a_daily * daily.left()
                + reviews.left()
                + quiz
                + new_puzzles.left(),
            lessons,
            daily,
            reviews,
            new_puzzles,
            to_review: due,
        }
    }

    pub(crate) fn reviews_are_done(&self) -> bool {
        self.reviews.left() == 0 && self.to_review.rules.is_empty()
    }
}
