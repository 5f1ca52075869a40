//! The words and figures of the progress screen.

pub(crate) mod charts;

use chrono::NaiveDate;

use super::{count, practice, puzzle, quiz};
use crate::progress::{Summary, Tally};
use crate::trainer::practice::Subject;
use crate::trainer::quiz::{Drill, Rule};

pub(crate) const PAGES: [&str; 4] = ["Overview", "Activity", "Puzzles", "Quiz"];
pub(crate) const RATING: &str = "Rating over time";
pub(crate) const NO_RATING: &str =
    "Your first try at each puzzle moves your rating. Choose Train to begin.";
pub(crate) const WEAKEST: &str = "Your weakest: press a number to practise";
pub(crate) const NO_WEAKNESS: &str = "No weak spot shows yet.";
pub(crate) const ACTIVITY: &str = "Puzzles, questions and lesson steps, day by day";
pub(crate) const NO_PUZZLES: &str = "No puzzle tried yet.";
pub(crate) const NO_QUIZ: &str = "No question answered yet.";
pub(crate) const ABOUT_PUZZLES: &str =
    "First tries solved with no miss or hint, and their mean time.";

/// Each figure with its name.
pub(crate) fn figures(summary: &Summary, today: NaiveDate) -> [(&'static str, String); 4] {
    let (solved, tried) = (summary.puzzles_solved(), summary.puzzles_attempted());
    let (right, asked) = (summary.quiz_correct(), summary.quiz_answers());
    [
        ("Daily streak", count(summary.streak(today), "day")),
        ("Puzzles", format!("{solved} solved, of {tried} tried")),
        ("Lessons", format!("{} done", summary.lessons_done())),
        (
            "Quiz",
            format!("{right} right, of {}", count(asked, "question")),
        ),
    ]
}

pub(crate) fn headline(summary: &Summary, due: usize) -> String {
    format!(
        "{} · {} due",
        practice::rating(&summary.rating),
        count(due, "review")
    )
}

pub(crate) fn group(subject: &Subject) -> &'static str {
    match subject {
        Subject::Puzzles(topic) => puzzle::topic_group(topic),
        Subject::Rule(rule) => quiz::drill_title(rule.drill()),
    }
}

/// Its name within its group.
pub(crate) fn name(subject: &Subject) -> String {
    match subject {
        Subject::Puzzles(topic) => crate::content::plain(&puzzle::topic(topic)),
        Subject::Rule(rule) => quiz::rule_title(*rule),
    }
}

pub(crate) fn weakness(subject: &Subject, tally: Tally) -> String {
    let (right, tried) = tally.lately();
    let kind = match subject {
        Subject::Rule(Rule::Moves(_)) => "moves quiz",
        Subject::Rule(rule) if rule.drill() == Drill::Kanji => "kanji quiz",
        Subject::Rule(_) => "quiz",
        Subject::Puzzles(_) => "puzzles",
    };
    format!(
        "{} ({kind}): {right} right of the last {tried}",
        name(subject)
    )
}

/// " 75%   9 of 12  0:41"
pub(crate) fn accuracy(subject: &Subject, tally: Tally) -> String {
    let percent = (100.0 * f64::from(tally.right) / f64::from(tally.tried)).round();
    let seconds = tally
        .seconds()
        .filter(|_| matches!(subject, Subject::Puzzles(_)));
    let time = seconds.map(|seconds| format!("{:>2}:{:02}", seconds / 60, seconds % 60));
    format!(
        "{percent:>3}% {:>3} of {:<3} {}",
        tally.right,
        tally.tried,
        time.unwrap_or_default()
    )
}
