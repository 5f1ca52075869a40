//! The puzzle of the day.

use crate::content::{self, pack::Puzzle};
use crate::progress::Daily;

/// The same for everyone on a given date and level.
pub(crate) fn puzzle(daily: Daily) -> Puzzle {
    content::daily::puzzle_on(daily.date, daily.level.id())
        .expect("a test holds that each id of a daily order is a built-in puzzle")
}
