//! The report on a class, for a teacher to read.

use super::puzzle::{goal_of, theme_name};
use super::{Wording, say};
use crate::content::one_line;
use crate::content::pack::Puzzle;
use crate::trainer::attempt::WrongAnswer;
use crate::trainer::class::{Column, Learner, Work};

/// What stands for it in the table, which the message `class-key` explains.
pub(crate) fn sign(work: Option<&Work>) -> String {
    match work {
        None => "·".into(),
        Some(work) if !work.is_solved => "✗".into(),
        Some(work) if work.gave_up => "!".into(),
        Some(work) if work.misses > 0 => work.misses.min(99).to_string(),
        Some(work) if work.hints > 0 => "?".into(),
        Some(_) => "✓".into(),
    }
}

/// Its title, or else its goal.
pub(crate) fn name(wording: Wording, column: &Column) -> String {
    match &column.puzzle {
        Some(puzzle) => {
            (puzzle.title.clone()).unwrap_or_else(|| goal_of(wording, puzzle, puzzle.length()))
        }
        None => one_line(&column.id),
    }
}

/// "G*4b", or "G*3b, after G*5c K-4a".
pub(crate) fn wrong_answer(wording: Wording, puzzle: &Puzzle, answer: &WrongAnswer) -> String {
    let line = match answer {
        &WrongAnswer::Claim { mates } => return say!(wording, "class-claim", mates),
        WrongAnswer::Line(line) => line,
    };
    let mut before = wording.moves(puzzle.position(), line);
    let played = before.pop().unwrap_or_default();
    match before.is_empty() {
        true => played,
        false => say!(
            wording,
            "class-later-move",
            played,
            before = before.join(" ")
        ),
    }
}

/// "deflection (1 of 3), head gold (2 of 4)"
pub(crate) fn weak_themes(wording: Wording, learner: &Learner) -> String {
    wording.series(learner.weak_themes.iter().map(|(id, tally)| {
        let (name, (right, tried)) = (one_line(&theme_name(wording, id)), tally.lately());
        say!(wording, "class-weak-theme", name, right, tried)
    }))
}
