//! Choosing what to practise: a puzzle of the right difficulty, and the learner's weak spots.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::library::{Library, Topic};
use super::quiz::Rule;
use super::settings::{Experience, Settings};
use crate::content::pack::{Puzzle, PuzzleKind};
use crate::progress::{Summary, Tally};
use crate::shogi::Kind;

/// The chance of a clean solution that training aims at.
const TARGET: f64 = 0.75;
/// The choice is among this many puzzles, those rated nearest to the aim.
const CHOICE: usize = 24;
/// How often an early built-in puzzle is chosen, beside any other.
const EARLY_WEIGHT: f64 = 0.25;
/// The lesson that lets each other kind into training, and how often that is chosen beside mates.
const TAUGHT_BY: [(PuzzleKind, &str, u32); 4] = [
    (PuzzleKind::Tactic, "forks", 2),
    (PuzzleKind::Brinkmate, "surround", 1),
    (PuzzleKind::Defend, "running-early", 1),
    (PuzzleKind::MateOrNot, "who-is-faster", 1),
];
const MATE_WEIGHT: u32 = 3;
const WEAKEST: usize = 3;
/// Fewer answers than this show no weakness.
const EVIDENCE: u32 = 3;

/// The wanted puzzles rated nearest to `aim`, from a pool that has its easiest first.
pub(super) fn nearest(
    pool: &[Arc<Puzzle>],
    aim: u32,
    wanted: impl Fn(&Puzzle) -> bool,
) -> Vec<&Arc<Puzzle>> {
    let rating = |puzzle: &Puzzle| puzzle.rating.unwrap_or(u32::MAX);
    let (easier, harder) = pool.split_at(pool.partition_point(|puzzle| rating(puzzle) < aim));
    let wanted = |puzzle: &&Arc<Puzzle>| wanted(puzzle);
    let mut near: Vec<_> = easier.iter().rev().filter(wanted).take(CHOICE).collect();
    near.extend(harder.iter().filter(wanted).take(CHOICE));
    near.sort_by_key(|puzzle| rating(puzzle).abs_diff(aim));
    near.truncate(CHOICE);
    near
}

pub(super) fn favour(puzzle: &Puzzle) -> f64 {
    if puzzle.is_early { EARLY_WEIGHT } else { 1.0 }
}

/// The share of misses lately. With little evidence it stays near what training aims at.
fn miss_rate(tally: Tally) -> f64 {
    const PRIOR: f64 = 4.0;
    let (right, tried) = tally.lately();
    (f64::from(tried - right) + PRIOR * (1.0 - TARGET)) / (f64::from(tried) + PRIOR)
}

fn last_mover(puzzle: &Puzzle) -> Option<Kind> {
    let line = puzzle.main_line();
    puzzle.position().after_all(line).kind_at(line.last()?.to())
}

/// The puzzles of one kind to choose from: mates, or a kind whose lesson is done. Whoever knows the rules needs none for tactics.
pub(crate) fn pool<'a>(
    library: &'a Library,
    summary: &Summary,
    settings: &Settings,
    rng: &mut impl Rng,
) -> &'a [Arc<Puzzle>] {
    let is_a_player = settings.experience == Some(Experience::KnowsRules);
    let taught = TAUGHT_BY.into_iter().filter(|&(kind, lesson, _)| {
        summary.knows(lesson) || kind == PuzzleKind::Tactic && is_a_player
    });
    let weighted = |(kind, _, weight)| Some((&library.set(&Topic::Kind(kind))?.puzzles, weight));
    let mut pools = Vec::from_iter(taught.filter_map(weighted));
    if pools.is_empty() {
        return &library.mates;
    }
    pools.push((&library.mates, MATE_WEIGHT));
    (pools.choose_weighted(rng, |&(_, weight)| weight)).map_or(&library.mates, |&(pool, _)| pool)
}

/// The puzzle to train on after the one with the id `last`: an unseen one, while there are any.
pub(crate) fn choose<'a>(
    pool: &'a [Arc<Puzzle>],
    summary: &Summary,
    last: Option<&str>,
    rng: &mut impl Rng,
) -> Option<&'a Arc<Puzzle>> {
    let aim = summary
        .rating_for(pool.first()?.kind.id())
        .puzzle_solved_with(TARGET);
    let other = |puzzle: &Puzzle| Some(puzzle.id.as_str()) != last;
    let mut near = nearest(pool, aim, |puzzle| {
        other(puzzle) && !summary.attempted(&puzzle.id)
    });
    if near.is_empty() {
        near = nearest(pool, aim, other);
    }
    let latest = summary.latest_puzzles.iter().map(String::as_str);
    for id in last.into_iter().chain(latest) {
        let seen = pool.iter().find(|puzzle| puzzle.id == id);
        let seen = seen.and_then(|puzzle| last_mover(puzzle));
        let differs = |puzzle: &&Arc<Puzzle>| last_mover(puzzle) != seen;
        if seen.is_some() && near.iter().any(differs) {
            near.retain(differs);
        }
    }
    let weight = |puzzle: &&Arc<Puzzle>| {
        let tallies = puzzle
            .themes
            .iter()
            .map(|theme| summary.by_theme.get(theme));
        let rates = tallies.map(|tally| miss_rate(tally.copied().unwrap_or_default()));
        rates.reduce(f64::max).unwrap_or(1.0 - TARGET).powi(2) * favour(puzzle)
    };
    near.choose_weighted(rng, weight)
        .ok()
        .copied()
        .or(pool.first())
}

/// Something that can be practised on its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Puzzles(Topic),
    Rule(Rule),
}

/// Every length, kind, theme and rule that the learner has met, in that order.
pub(crate) fn tallies(summary: &Summary) -> Vec<(Subject, Tally)> {
    let lengths =
        (summary.by_length.iter()).map(|(&plies, tally)| (Topic::Length(plies.into()), tally));
    let themes = (summary.by_theme.iter()).map(|(id, tally)| (Topic::Theme(id.clone()), tally));
    let rules = Rule::all()
        .filter_map(|rule| Some((Subject::Rule(rule), *summary.by_rule.get(rule.id())?)));
    let kinds = PuzzleKind::all_but_mate()
        .filter_map(|kind| Some((Topic::Kind(kind), summary.by_kind.get(kind.id())?)));
    let topics = lengths
        .chain(kinds)
        .chain(themes)
        .map(|(topic, tally)| (Subject::Puzzles(topic), *tally));
    topics.chain(rules).collect()
}

/// The themes that have been missed lately more often than training aims at, the worst first. A teacher has only a
/// week's work to go by, so one answer is enough.
pub(crate) fn weak_themes(summary: &Summary) -> Vec<(String, Tally)> {
    let all = summary.by_theme.iter().map(|(id, &it)| (id.clone(), it));
    worst(
        all.filter(|&(_, it)| miss_rate(it) > 1.0 - TARGET)
            .collect(),
    )
}

fn worst<T>(mut weak: Vec<(T, Tally)>) -> Vec<(T, Tally)> {
    weak.sort_by(|(_, a), (_, b)| miss_rate(*b).total_cmp(&miss_rate(*a)));
    weak.truncate(WEAKEST);
    weak
}

/// What has been missed most lately, the worst first.
pub(crate) fn weakest(summary: &Summary) -> Vec<(Subject, Tally)> {
    let mut weak = tallies(summary);
    weak.retain(
        |(_, tally)| matches!(tally.lately(), (right, tried @ EVIDENCE..) if right < tried),
    );
    worst(weak)
}
