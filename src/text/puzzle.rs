//! The words of the puzzle, browse and calendar screens.

use chrono::NaiveDate;

use super::{capitalised, composition, count, list};
use crate::content::pack::Puzzle;
use crate::progress::{Daily, Level};
use crate::trainer::library::{LONG, Topic};
use crate::tsume::composition::Theme;

pub(crate) const THINKING: &str = "Thinking…";
pub(crate) const READING: &str = "Reading the packs…";
pub(crate) const SOLUTION: &str = "The solution";
pub(crate) const STEP_THROUGH: &str = "Step through it with the arrows, then try it yourself.";
pub(crate) const TRY_AGAIN: &str = "Enter takes it back.";
pub(crate) const PLAY_ON: &str = "Play on, or press u to look for the short way.";
pub(crate) const NO_MATE: &str = "This puzzle has no mate: the defender survives every series of checks. Its position needs mending.";
pub(crate) const TOO_HARD: &str =
    "The solver found no solution in time. `komadai solve` can search for longer.";
pub(crate) const GAME_RULES: &str = "As in a game, every block counts as a move.";
pub(crate) const SOLVED_BEFORE: &str = "✓ You have solved this one.";
pub(crate) const NOT_TODAYS: &str =
    "This is not today's puzzle, so it leaves your streak as it is.";
pub(crate) const NOT_YET: &str = "That day has not come yet.";
pub(crate) const CALENDAR_KEY: [(&str, &str); 2] =
    [("★", "solved on its day"), ("✓", "solved later")];

pub(crate) fn goal(plies: Option<usize>) -> String {
    plies.map_or("Find the mate".into(), |plies| format!("Mate in {plies}"))
}

pub(crate) fn task(plies: Option<usize>) -> String {
    match plies {
        Some(1) => "Find the move that checks the king and leaves it no defence.".into(),
        Some(3) => "Check, meet the best reply, and mate.".into(),
        Some(plies) => format!(
            "Check on every move. You have {}, and the defender {}.",
            plies.div_ceil(2),
            plies / 2
        ),
        None => "Check on every move, until the king has no defence.".into(),
    }
}

pub(crate) fn solved(misses: u32, hints: u32) -> String {
    let helps = [(misses, "miss"), (hints, "hint")]
        .into_iter()
        .filter(|&(number, _)| number > 0);
    match list(
        helps.map(|(number, noun)| count(number as usize, noun)),
        "and",
    ) {
        none if none.is_empty() => "Solved!".into(),
        helps => format!("Solved, after {helps}."),
    }
}

pub(crate) fn streak(days: usize) -> String {
    match days {
        0 => "No streak yet".into(),
        _ => format!("Streak: {}", count(days, "day")),
    }
}

pub(crate) fn level(level: Level) -> String {
    capitalised(level.id())
}

pub(crate) fn level_length(level: Level) -> &'static str {
    match level {
        Level::Beginner => "mate in 1",
        Level::Intermediate => "mate in 3",
        Level::Advanced => "mate in 5 or more",
    }
}

pub(crate) fn date(date: NaiveDate) -> String {
    date.format("%-d %B %Y").to_string()
}

pub(crate) fn daily_title(daily: Daily) -> String {
    format!(
        "Daily puzzle · {} · {}",
        date(daily.date),
        level(daily.level)
    )
}

/// A learner's pack may have themes of its own, which go by their ids.
fn theme_name(id: &str) -> String {
    Theme::from_id(id)
        .map_or(id, |theme| composition::theme_name(theme))
        .to_lowercase()
}

pub(crate) fn themes(ids: &[String]) -> Option<String> {
    let names = list(ids.iter().map(|id| theme_name(id)), "and");
    (!ids.is_empty()).then(|| {
        format!(
            "{}: {names}.",
            if ids.len() > 1 { "Themes" } else { "Theme" }
        )
    })
}

pub(crate) fn rating(rating: u32) -> String {
    format!("Estimated rating {rating}")
}

pub(crate) fn credit(puzzle: &Puzzle) -> Option<String> {
    match (&puzzle.author, &puzzle.source) {
        (Some(author), Some(source)) => Some(format!("By {author}, {source}")),
        (Some(author), None) => Some(format!("By {author}")),
        (None, source) => source.clone(),
    }
}

pub(crate) fn topic(topic: &Topic) -> String {
    match topic {
        Topic::Length(LONG) => format!("Mate in {LONG} or more"),
        Topic::Length(plies) => goal(Some(*plies)),
        Topic::Theme(id) => capitalised(&theme_name(id)),
        Topic::Pack { title, .. } => title.clone(),
    }
}

pub(crate) fn topic_group(topic: &Topic) -> &'static str {
    match topic {
        Topic::Length(_) => "By length",
        Topic::Theme(_) => "By theme",
        Topic::Pack { own: true, .. } => "Your packs",
        Topic::Pack { own: false, .. } => "Built-in packs",
    }
}

pub(crate) fn about_topic(topic: &Topic) -> String {
    match topic {
        Topic::Length(LONG) => task(None),
        Topic::Length(plies) => task(Some(*plies)),
        Topic::Theme(id) => Theme::from_id(id)
            .map_or(
                "A theme from your own packs.",
                composition::theme_explanation,
            )
            .into(),
        Topic::Pack { own: true, .. } => "From the puzzles folder in your data folder.".into(),
        Topic::Pack { own: false, .. } => "Composed and checked by computer.".into(),
    }
}

pub(crate) fn tally(solved: usize, total: usize) -> String {
    format!("{solved} of {total} solved")
}
