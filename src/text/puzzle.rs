//! The words of the puzzle, browse and calendar screens.

use chrono::{Datelike, NaiveDate};

use super::{Wording, composition, say};
use crate::content::pack::{Puzzle, PuzzleKind, theme_ids};
use crate::progress::Daily;
use crate::trainer::library::{LONG, Topic};

/// The goal with the length that is known, or else with the puzzle's own if that is only an estimate.
pub(crate) fn goal_of(wording: Wording, puzzle: &Puzzle, plies: Option<usize>) -> String {
    match puzzle.length().filter(|_| puzzle.length_is_unproved()) {
        Some(plies) => say!(wording, "puzzle-goal-unproved", kind = puzzle.kind, plies),
        None => say!(wording, "puzzle-goal", kind = puzzle.kind, plies),
    }
}

pub(crate) fn task_of(wording: Wording, puzzle: &Puzzle, plies: Option<usize>) -> String {
    let checked = puzzle.position().in_check();
    match puzzle.kind {
        PuzzleKind::Brinkmate => say!(wording, "puzzle-task-brinkmate", plies),
        PuzzleKind::Defend => say!(wording, "puzzle-task-defend", checked),
        PuzzleKind::MateOrNot => say!(wording, "puzzle-task-mate-or-not"),
        PuzzleKind::Tactic => say!(
            wording,
            "tactic-task",
            has_theme = !puzzle.themes.is_empty()
        ),
        PuzzleKind::Plan => wording.taught(puzzle.plan.as_ref().map_or("", |it| &it.task)),
        _ => mate_task(wording, plies),
    }
}

fn mate_task(wording: Wording, plies: Option<usize>) -> String {
    let (checks, replies) = plies.map(|all| (all.div_ceil(2), all / 2)).unzip();
    say!(wording, "puzzle-task-mate", plies, checks, replies)
}

pub(crate) fn solved(wording: Wording, misses: u32, hints: u32) -> String {
    let (misses, hints) = (misses as usize, hints as usize);
    match wording.counts([("puzzle-misses", misses), ("puzzle-hints", hints)]) {
        none if none.is_empty() => say!(wording, "puzzle-solved"),
        helps => say!(wording, "puzzle-solved-after", helps),
    }
}

pub(crate) fn streak(wording: Wording, days: usize) -> String {
    say!(wording, "puzzle-streak", days)
}

pub(crate) fn date(wording: Wording, date: NaiveDate) -> String {
    let (day, month, year) = (date.day(), date.month(), date.year());
    say!(wording, "date-long", day, month, year)
}

pub(crate) fn daily_title(wording: Wording, daily: Daily) -> String {
    let date = date(wording, daily.date);
    say!(wording, "puzzle-daily-title", date, level = daily.level)
}

fn is_ours(theme: &str) -> bool {
    theme_ids().any(|id| id == theme)
}

/// A learner's pack may have themes of its own, which go by their ids.
pub(super) fn theme_name(wording: Wording, id: &str) -> String {
    match is_ours(id) {
        true => composition::theme_name(wording, id),
        false => id.to_lowercase(),
    }
}

pub(crate) fn themes(wording: Wording, ids: &[String]) -> Option<String> {
    let themes = wording.and(ids.iter().map(|id| theme_name(wording, id)));
    (!ids.is_empty()).then(|| say!(wording, "puzzle-themes", count = ids.len(), themes))
}

pub(crate) fn rating(wording: Wording, rating: u32) -> String {
    say!(wording, "puzzle-rating", rating)
}

pub(crate) fn credit(wording: Wording, puzzle: &Puzzle) -> Option<String> {
    match (&puzzle.author, &puzzle.source) {
        (Some(author), Some(source)) => Some(say!(wording, "puzzle-by-and-from", author, source)),
        (Some(author), None) => Some(say!(wording, "puzzle-by", author)),
        (None, Some(source)) => computer_game(wording, source).or_else(|| Some(source.clone())),
        (None, None) => None,
    }
}

/// The built-in packs say this in English.
fn computer_game(wording: Wording, source: &str) -> Option<String> {
    let (game, number) = source
        .strip_prefix("From computer game ")?
        .split_once(", move ")?;
    Some(say!(wording, "composition-from-game", game, number))
}

/// Among mates of one length, the hand tells them apart and gives nothing away.
pub(crate) fn in_list(wording: Wording, puzzle: &Puzzle, topic: &Topic) -> String {
    let hand = puzzle.position().hand(puzzle.position().turn());
    match (&puzzle.title, topic) {
        (Some(title), _) => title.clone(),
        (
            None,
            Topic::Length(..LONG)
            | Topic::Kind(PuzzleKind::Defend | PuzzleKind::MateOrNot | PuzzleKind::Tactic),
        ) => {
            say!(wording, "puzzle-with-hand", hand = wording.hand(hand))
        }
        (None, _) => goal_of(wording, puzzle, puzzle.length()),
    }
}

pub(crate) fn topic(wording: Wording, topic: &Topic) -> String {
    match topic {
        Topic::Path => say!(wording, "puzzle-path"),
        Topic::GameLike => say!(wording, "puzzle-game-like"),
        Topic::FromGames => say!(wording, "puzzle-from-games"),
        Topic::Kind(kind) => say!(wording, "puzzle-kind", kind),
        Topic::Length(LONG) => say!(wording, "puzzle-long", plies = LONG),
        Topic::Length(plies) => say!(wording, "puzzle-goal", kind = PuzzleKind::Mate, plies),
        Topic::Theme(id) => say!(wording, "as-heading", text = theme_name(wording, id)),
        Topic::Pack(title) => title.clone(),
    }
}

pub(crate) fn topic_group(wording: Wording, topic: &Topic) -> String {
    match topic {
        Topic::Length(_) => say!(wording, "puzzle-by-length"),
        Topic::Theme(_) => say!(wording, "puzzle-by-theme"),
        Topic::Pack(_) => say!(wording, "puzzle-own-packs"),
        Topic::Path => say!(wording, "puzzle-in-order"),
        Topic::GameLike | Topic::FromGames | Topic::Kind(PuzzleKind::Tactic) => {
            say!(wording, "puzzle-for-games")
        }
        Topic::Kind(_) => say!(wording, "puzzle-endgames"),
    }
}

pub(crate) fn about_topic(wording: Wording, topic: &Topic) -> String {
    match topic {
        Topic::Length(LONG) => mate_task(wording, None),
        Topic::Length(plies) => mate_task(wording, Some(*plies)),
        Topic::Kind(kind) => say!(wording, "puzzle-about-kind", kind),
        Topic::Theme(id) if is_ours(id) => composition::theme_explanation(wording, id),
        Topic::Theme(_) => say!(wording, "puzzle-about-own-theme"),
        Topic::Pack(_) => say!(wording, "puzzle-about-own-pack"),
        Topic::Path => say!(wording, "puzzle-about-path"),
        Topic::GameLike => say!(wording, "puzzle-about-game-like"),
        Topic::FromGames => say!(wording, "puzzle-about-from-games"),
    }
}

pub(crate) fn tally(wording: Wording, solved: usize, total: usize) -> String {
    say!(wording, "puzzle-tally", solved, total)
}
