//! Finding puzzles in games: one from each, and so that the pack has every length.

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::appeal::Distractions;
use super::line::Line;
use super::{Annotation, annotate, in_order};
use crate::shogi::{Color, Move, Position};
use crate::solver::{FutilityRule, Limits, Problem, Rules, Search, Stopped};

/// Each length, its percentage of a pack, and the percentage of those in which the check that looks best fails.
/// They add up to a little more than a pack, so that the scarcest class need not be filled.
const LENGTHS: [(u16, usize, usize); 6] = [
    (1, 13, 10),
    (3, 24, 52),
    (5, 25, 62),
    (7, 18, 72),
    (9, 13, 72),
    (11, 10, 75),
];
const LONGEST: u16 = LENGTHS[LENGTHS.len() - 1].0;
/// The mates of one game that are looked into.
const ENDINGS: usize = 4;
/// The nodes to see that there is a mate, to probe each first check, to decide it, and for all of one position.
const NODES_TO_FIND: u64 = 500;
const NODES_FOR_PROBE: u64 = 100;
const NODES_FOR_VERDICT: u64 = 30_000;
const NODES: u64 = 300_000;
/// With fewer wrong checks there is nothing to choose.
const FEWEST_WRONG_CHECKS: i32 = 2;

/// A mate under game rules with one right first move. Black attacks, whichever side did in the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameMate {
    pub(crate) problem: Problem,
    pub(crate) annotation: Annotation,
    /// Both count from 1.
    pub(crate) game: usize,
    pub(crate) move_number: usize,
}

/// What a pack has a share of.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Class {
    plies: u16,
    is_deceptive: bool,
}

impl Class {
    fn of(line: &Line) -> Class {
        Class {
            plies: line.plies(),
            is_deceptive: Distractions::at(line.first_turn()).likelier > 0,
        }
    }

    fn quota(self, count: usize) -> usize {
        let (_, share, deceptive) = LENGTHS[usize::from(self.plies / 2)];
        let part = if self.is_deceptive {
            deceptive
        } else {
            100 - deceptive
        };
        (count * share * part).div_ceil(100 * 100)
    }
}

/// `count` mates, the easiest first and the same on any number of threads. `play` gives the positions
/// of the game with a number, and `progress` hears how many mates there are so far.
pub(crate) fn mine(
    count: usize,
    play: impl Fn(usize) -> Vec<Position> + Sync,
    threads: usize,
    mut progress: impl FnMut(usize),
) -> Vec<GameMate> {
    let (mut found, mut taken) = (Vec::new(), HashMap::<Class, usize>::new());
    let new_worker = || {
        let (mut search, play) = (Search::new(Search::SMALL_TABLE), &play);
        move |index: usize| (index + 1, puzzles_of(&mut search, &play(index + 1)))
    };
    in_order(usize::MAX, threads, new_worker, |(game, mates)| {
        let percent_filled = |line: &Line| {
            let class = Class::of(line);
            100 * taken.get(&class).unwrap_or(&0) / class.quota(count)
        };
        let wanted = mates.iter().filter(|(_, line)| percent_filled(line) < 100);
        let best = wanted.min_by_key(|(_, line)| percent_filled(line));
        if let Some((move_number, line)) = best
            && let Ok(problem) = Problem::literal(line.start().clone(), Rules::Game)
            && let Some(annotation) = annotate(&problem, line.moves(), &Limits::none())
        {
            *taken.entry(Class::of(line)).or_default() += 1;
            found.push(GameMate {
                problem,
                annotation,
                game,
                move_number: *move_number,
            });
            progress(found.len());
        }
        match found.len() < count {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        }
    });
    found.sort_by_key(|mate| mate.annotation.rating);
    found
}

/// Each with its move number. The players overlook most mates, so the solver plays those out, for both sides.
fn puzzles_of(search: &mut Search, game: &[Position]) -> Vec<(usize, Line)> {
    let (mut found, mut endings) = (Vec::new(), 0);
    for (number, position) in (1..).zip(game) {
        let Ok(Some(ending)) = played_out(search, position) else {
            continue;
        };
        for turn in ending.turns().filter(|turn| turn.left <= LONGEST) {
            let puzzle = search.try_within(NODES, |search| puzzle_at(search, turn.before));
            found.extend(puzzle.flatten().map(|line| (number + turn.ply, line)));
        }
        endings += 1;
        if endings == ENDINGS {
            break;
        }
    }
    found
}

/// The mate that the player to move has, as Black's.
fn played_out(search: &mut Search, position: &Position) -> Result<Option<Line>, Stopped> {
    let start = match position.turn() {
        Color::Black => position.clone(),
        Color::White => position.setup().swapped().validate().map_err(|_| Stopped)?,
    };
    search.clear();
    search.begin(&start, FutilityRule::Strict, &Limits::none());
    if search.probe_mate(&start, NODES_TO_FIND)? != Some(true) {
        return Ok(None);
    }
    let moves = search.shortened_line(&start, NODES_FOR_PROBE, NODES_TO_FIND * 4)?;
    Ok(Line::new(&start, &moves))
}

/// The main line, if the mate makes a puzzle.
fn puzzle_at(search: &mut Search, start: &Position) -> Result<Option<Line>, Stopped> {
    if start.in_check() {
        return Ok(None);
    }
    // Most positions have a second mate that a brief search finds.
    for nodes in [NODES_FOR_PROBE, NODES_FOR_VERDICT] {
        let mut mating = Vec::new();
        for check in start.checks() {
            let mates = search.probe_mate(&start.after(check), nodes)?;
            mating.extend((mates == Some(true)).then_some(check));
            if has_several_ideas(&mating) || mates.is_none() && nodes == NODES_FOR_VERDICT {
                return Ok(None);
            }
        }
    }
    let Some(plies) = search.shortest_within(start, LONGEST)? else {
        return Ok(None);
    };
    let line = Line::new(start, &search.principal_variation(start, plies)?);
    // A length that useless blocks make up would mislead.
    let without_futile_blocks = search.with_futility(FutilityRule::Wide, |search| {
        search.shortest_within(start, plies)
    })?;
    Ok(line.filter(|line| {
        without_futile_blocks == Some(plies)
            && Distractions::at(line.first_turn()).all >= FEWEST_WRONG_CHECKS
    }))
}

/// One move may mate whether it promotes or not.
fn has_several_ideas(checks: &[Move]) -> bool {
    let idea = |check: &Move| (check.origin().ok_or(*check), check.to());
    checks
        .windows(2)
        .any(|pair| idea(&pair[0]) != idea(&pair[1]))
}
