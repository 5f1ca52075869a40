//! The words of training, reviews, reading mode, playout and the timed run.

use chrono::{NaiveDate, TimeDelta};

use super::{Wording, puzzle, say};
use crate::content::pack::Puzzle;
use crate::progress::{Rating, Summary};
use crate::trainer::goal::Judged;
use crate::trainer::library::Topic;
use crate::trainer::playout::Exchange;
use crate::trainer::review::{self, Due};
use crate::trainer::timed_run::{MISSES, TIME, TimedRun};
use crate::tsume::Verdict;

pub(crate) fn training(wording: Wording, topic: Option<&Topic>) -> String {
    match topic.map(|topic| puzzle::topic(wording, topic)) {
        Some(topic) => say!(wording, "practice-train-topic", topic),
        None => say!(wording, "practice-train"),
    }
}

pub(crate) fn rating(wording: Wording, rating: &Rating) -> String {
    let (points, provisional) = (rating.points(), rating.is_provisional());
    say!(wording, "practice-rating", points, provisional)
}

pub(crate) fn rating_change(wording: Wording, (before, after): (u32, u32), now: &Rating) -> String {
    let change = format!("{:+}", i64::from(after) - i64::from(before));
    let provisional = now.is_provisional();
    say!(
        wording,
        "practice-rating-change",
        points = after,
        change,
        provisional
    )
}

pub(crate) fn comes_back(
    wording: Wording,
    puzzle: &Puzzle,
    summary: &Summary,
    today: NaiveDate,
) -> Option<String> {
    let days = (summary.missed_puzzles.card(&puzzle.id)?.due - today).num_days();
    match review::waits_for(puzzle, summary) {
        Some(points) => Some(say!(wording, "practice-comes-back-at", points)),
        None => (days > 0).then(|| say!(wording, "practice-comes-back", days)),
    }
}

pub(crate) fn left_to_review(wording: Wording, due: &Due) -> String {
    say!(wording, "practice-left-to-review", count = due.len())
}

/// "2 puzzles and 1 rule".
pub(crate) fn due(wording: Wording, due: &Due) -> String {
    wording.counts([
        ("practice-due-puzzles", due.puzzles.len()),
        ("practice-due-rules", due.rules.len()),
    ])
}

pub(crate) fn lesson_on(wording: Wording, title: Option<&str>) -> String {
    match title {
        Some(title) => say!(wording, "practice-lesson-on", title),
        None => say!(wording, "practice-no-lesson"),
    }
}

pub(crate) fn run_rules(wording: Wording) -> String {
    let minutes = TIME.num_minutes();
    say!(wording, "practice-run-rules", minutes, misses = MISSES)
}

pub(crate) fn clock(wording: Wording, left: TimeDelta) -> String {
    let seconds = (left.num_milliseconds() + 999) / 1000;
    let time = format!("{}:{:02}", seconds / 60, seconds % 60);
    say!(wording, "practice-time-left", time)
}

pub(crate) fn run_score(wording: Wording, run: &TimedRun) -> String {
    let (solved, missed, misses) = (run.solved(), run.missed().len(), MISSES);
    say!(wording, "practice-run-score", solved, missed, misses)
}

/// `best` is the best run before this one.
pub(crate) fn run_result(wording: Wording, run: &TimedRun, best: Option<u32>) -> String {
    let (solved, timeout) = (run.solved(), run.left().is_zero());
    let result = say!(wording, "practice-run-result", solved, timeout);
    match solved > best.unwrap_or(0) {
        true => wording.sentences([result, say!(wording, "practice-best-yet")]),
        false => result,
    }
}

/// A row of a table.
pub(crate) fn best_run(wording: Wording, solved: u32, date: NaiveDate) -> String {
    let (solved, date) = (format!("{solved:>3}"), puzzle::date(wording, date));
    say!(wording, "practice-best-run", solved, date)
}

impl Wording {
    pub(crate) fn exchange(self, exchange: &Exchange) -> String {
        let (position, defence, answer) = match exchange {
            Exchange::Judged(judged) => {
                return self.verdict(&judged.position, judged.mv, judged.verdict);
            }
            Exchange::Defended {
                position,
                defence,
                answer,
            } => (position, defence, answer),
        };
        let (last, defence) = (Some(*defence), self.mv(position, *defence));
        let Some(Judged {
            position,
            mv,
            verdict,
        }) = answer.as_deref()
        else {
            return say!(self, "practice-no-answer", defence);
        };
        let check = self.after(last, position).mv(position, *mv);
        match verdict {
            Verdict::Solved { futile } => {
                let block = futile.map(|(block, _)| block.to());
                say!(self, "practice-mated", defence, check, block)
            }
            Verdict::OnTrack {
                length: Some(plies),
                ..
            } => say!(self, "practice-mate-in", defence, plies, check),
            _ => say!(self, "practice-still-mates", defence, check),
        }
    }
}
