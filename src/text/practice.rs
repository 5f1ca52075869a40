//! The words of training, reviews, reading mode, sparring and the timed run.

use chrono::{NaiveDate, TimeDelta};

use super::{Wording, count, list, puzzle};
use crate::progress::Rating;
use crate::trainer::attempt::Judged;
use crate::trainer::library::Topic;
use crate::trainer::review::Due;
use crate::trainer::run::{MISSES, Run, TIME};
use crate::trainer::sparring::Exchange;
use crate::tsume::Verdict;

pub(crate) const REVIEW: &str = "Review";
pub(crate) const RETURNING: &str =
    "You missed this one before. Left and right are exchanged each time it comes back.";
pub(crate) const REVIEWS_DONE: &str = "That was the last review for now.";
pub(crate) const NO_PUZZLES: &str = "There are no such puzzles any more.";

pub(crate) const OFFER_READING: &str = "Press m to solve it in your head, as from a book.";
pub(crate) const READING: &str =
    "Reading mode: the board stands still. Enter both sides' moves; they are judged at the end.";
pub(crate) const BETTER_DEFENCE: &str = "Yours was not the best defence. Read on from this one.";

pub(crate) const PLAY_ON: (&str, &str) = (
    "Playing on",
    "Try any check, and the best defence answers. Nothing here counts as a miss.",
);
pub(crate) const DEFEND: (&str, &str) = (
    "Your turn to defend",
    "Try any defence, and the solver shows how it is mated. Press u for an earlier turn.",
);
pub(crate) const THEMES: &str = "The ideas of this puzzle";

pub(crate) const RUN: &str = "Timed run";
pub(crate) const BEST_RUNS: &str = "Your best runs";
pub(crate) const START: &str = "Start";
pub(crate) const RUN_AGAIN: &str = "Run again";
pub(crate) const MISSED_IN_RUN: &str = "Missed in the run";

pub(crate) fn training(topic: Option<&Topic>) -> String {
    topic.map_or("Train".into(), |topic| {
        format!("Train · {}", puzzle::topic(topic))
    })
}

pub(crate) fn rating(rating: &Rating) -> String {
    let note = if rating.is_provisional() {
        " (provisional)"
    } else {
        ""
    };
    format!("Rating {}{note}", rating.points())
}

pub(crate) fn rating_change(before: u32, after: u32) -> String {
    format!(
        "Your rating: {after} ({:+})",
        i64::from(after) - i64::from(before)
    )
}

pub(crate) fn comes_back(due: NaiveDate, today: NaiveDate) -> Option<String> {
    match (due - today).num_days() {
        ..1 => None,
        1 => Some("It comes back tomorrow.".into()),
        days => Some(format!("It comes back in {days} days.")),
    }
}

pub(crate) fn left_to_review(due: &Due) -> String {
    match due.len() {
        0 => "The last one".into(),
        more => format!("{more} more"),
    }
}

/// "2 puzzles and 1 rule".
pub(crate) fn due(due: &Due) -> String {
    let kinds = [(due.puzzles.len(), "puzzle"), (due.rules.len(), "rule")].into_iter();
    let some = kinds.filter(|&(number, _)| number > 0);
    list(some.map(|(number, noun)| count(number, noun)), "and")
}

pub(crate) fn reading_turn(attacks: bool) -> &'static str {
    if attacks {
        "Next: your check."
    } else {
        "Next: the defence."
    }
}

pub(crate) fn lesson_on(title: Option<&str>) -> String {
    title.map_or("No lesson teaches it.".into(), |title| {
        format!("Lesson: {title}")
    })
}

pub(crate) fn run_rules() -> String {
    format!(
        "Solve as many puzzles as you can in {} minutes. They get harder as you go, and {MISSES} \
        misses end the run. A skip is a miss. There are no hints, and your rating does not move.",
        TIME.num_minutes()
    )
}

pub(crate) fn clock(left: TimeDelta) -> String {
    let seconds = (left.num_milliseconds() + 999) / 1000;
    format!("{}:{:02} left", seconds / 60, seconds % 60)
}

pub(crate) fn run_score(run: &Run) -> String {
    format!(
        "{} solved · {} of {MISSES} misses",
        run.solved(),
        run.missed().len()
    )
}

/// `best` is the best run before this one.
pub(crate) fn run_result(run: &Run, best: Option<u32>) -> String {
    let end = if run.left().is_zero() {
        "Time is up"
    } else {
        "The run is over"
    };
    let record = if run.solved() > best.unwrap_or(0) {
        " That is your best yet!"
    } else {
        ""
    };
    format!("{end}: you solved {}.{record}", run.solved())
}

pub(crate) fn review_misses(misses: usize) -> String {
    format!("Look again at {}", count(misses, "miss"))
}

pub(crate) fn best_run(solved: u32, date: NaiveDate) -> String {
    format!("{solved:>3} solved   {}", puzzle::date(date))
}

impl Wording {
    pub(crate) fn exchange(self, exchange: &Exchange) -> String {
        let (position, defence, answer) = match exchange {
            Exchange::Judged(Judged {
                position,
                mv,
                verdict,
            }) => {
                return self.verdict(position, *mv, *verdict);
            }
            Exchange::Defended {
                position,
                defence,
                answer,
            } => (position, defence, answer),
        };
        let defence = self.mv(position, *defence);
        let Some(Judged {
            position,
            mv,
            verdict,
        }) = answer.as_deref()
        else {
            return format!("The solver found no answer to {defence} in time.");
        };
        let check = self.mv(position, *mv);
        match verdict {
            Verdict::Solved { .. } => {
                format!("After {defence}, {}", self.verdict(position, *mv, *verdict))
            }
            Verdict::OnTrack {
                length: Some(plies),
                ..
            } => {
                format!("After {defence} it is mate in {plies}, starting with {check}.")
            }
            _ => format!("After {defence}, {check} still forces mate."),
        }
    }
}
