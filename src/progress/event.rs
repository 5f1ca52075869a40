//! What a line of the journal holds. These names are a stored format: add to them, never rename.

use std::sync::Arc;

use chrono::{NaiveDate, TimeDelta};
use serde::{Deserialize, Serialize};

use super::PlayedGame;
use crate::platform::Time;

/// Of rules or themes. A journal has the same few lists over and over, so its events share them.
pub(crate) type Ids = Arc<[String]>;

/// One line of the journal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) at: Time,
    #[serde(flatten)]
    pub(crate) event: Event,
    /// It came from another machine's journal.
    #[serde(default, skip_serializing)]
    pub(super) merged: bool,
}

impl Entry {
    pub(super) fn new(at: Time, event: Event) -> Entry {
        Entry {
            at,
            event,
            merged: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub(crate) enum Event {
    /// One step of a lesson was completed.
    Step { lesson: String, step: String },
    /// A lesson was completed.
    Lesson { lesson: String },
    /// A quiz question was answered.
    Quiz {
        drill: String,
        /// The rules that the question tested.
        rules: Ids,
        /// Those of them that the answer got wrong.
        #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
        missed: Ids,
        correct: bool,
    },
    /// A puzzle was solved, given up, or left after work on it had begun.
    Attempt(Attempt),
    /// A puzzle was kept for review, such as a mate that was missed in a game. It is due at once.
    Saved { puzzle: String },
    /// A lesson's step was learned that comes back as a drill, first on the next day.
    Drill { puzzle: String },
    /// A placement test ended, and showed these lessons to be known. Only the latest counts.
    Placed { known: Vec<String> },
    /// A game ended. If it is taken back and ends again, the later event counts.
    Game(PlayedGame),
    /// A timed run ended.
    Run { solved: u32 },
    /// The journal was copied for a teacher, with the titles of the homework that was done by then.
    HandIn {
        name: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        homework: Vec<String>,
    },
    /// The rating from which all attempts are replayed, wherever this stands. Only the first counts.
    Start { rating: u32 },
    /// An event that a later release added to this format.
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub(crate) puzzle: String,
    /// The puzzle's kind, unless it is a mate. Each kind has a rating of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) kind: Option<String>,
    pub(crate) outcome: Outcome,
    pub(crate) misses: u32,
    /// The first few of them: the moves from the puzzle's position in USI, or `mate` or `no-mate` for such a claim.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) wrong: Vec<String>,
    pub(crate) hints: u32,
    /// From when the puzzle was shown until the time of the entry.
    pub(crate) millis: u32,
    /// The puzzle's rating on that day, so that history does not move when a puzzle is rated anew or deleted.
    /// Without it the attempt is not rated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rating: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) daily: Option<Daily>,
    /// The local date on which it was shown, if a midnight or a change of time zone has passed since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) began: Option<NaiveDate>,
    /// The length of the puzzle's mate.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) plies: Option<u16>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub(crate) themes: Ids,
}

impl Attempt {
    /// Solved with no miss and no hint.
    pub(crate) fn is_clean(&self) -> bool {
        self.outcome == Outcome::Solved && self.misses == 0 && self.hints == 0
    }

    /// What it counts for in the rating. Each hint costs a quarter of a win, so being told the move is a loss.
    pub(super) fn score(&self) -> f64 {
        match (self.outcome, self.misses) {
            (Outcome::Solved, 0) => (1.0 - 0.25 * f64::from(self.hints)).max(0.0),
            _ => 0.0,
        }
    }

    /// The day that this attempt, ended `at`, adds to the streak. Midnight in mid-puzzle does not take it away.
    pub(super) fn streak_day(&self, at: Time) -> Option<NaiveDate> {
        let date = self.daily?.date;
        let began = at.checked_sub_signed(TimeDelta::milliseconds(self.millis.into()))?;
        let on_its_day =
            (began.date_naive()..=at.date_naive()).contains(&date) || self.began == Some(date);
        (self.outcome == Outcome::Solved && on_its_day).then_some(date)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Outcome {
    Solved,
    GaveUp,
    Left,
}

/// Which daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Daily {
    pub(crate) date: NaiveDate,
    pub(crate) level: Level,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Level {
    #[default]
    Beginner,
    Intermediate,
    Advanced,
    /// A brinkmate, a defence and a mate-or-not in turn.
    Endgame,
}

impl Level {
    pub(crate) const ALL: [Level; 4] = [
        Level::Beginner,
        Level::Intermediate,
        Level::Advanced,
        Level::Endgame,
    ];

    /// The next, or after the last the first.
    pub(crate) fn next(self) -> Level {
        Level::ALL[(self as usize + 1) % Level::ALL.len()]
    }

    /// The name in files and on the command line.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Level::Beginner => "beginner",
            Level::Intermediate => "intermediate",
            Level::Advanced => "advanced",
            Level::Endgame => "endgame",
        }
    }
}
