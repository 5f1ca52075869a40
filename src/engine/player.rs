//! The built-in player: the mate solver first, then a search, with the slips of its level.

mod ordering;
mod root;
mod table;
#[cfg(test)]
mod tests;
mod tree;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::evaluation::evaluate;
use super::exchange::{booty, exchange};
use super::skill::{Skill, SkillLevel};
use crate::shogi::attacks::neighbours;
use crate::shogi::game::{Declaration, Game};
use crate::shogi::{Kind, Move, Position, Square};
use crate::solver::{FutilityRule, Limits, Outcome, Problem, Rules, Search, Solver};
use root::Candidate;

const MATE_TABLE_MIB: usize = 16;
/// For sizing a table, and the solver's share of the work, when only a time is given.
const NODES_A_MILLISECOND: u64 = 400;
/// For so many moves every level chooses more freely, so that games differ.
const OPENING: usize = 16;
const OPENING_WHIM: i32 = 25;
/// For so many moves it is keen to build its castle.
const CASTLING: usize = 40;

/// When to stop thinking, if the level has not stopped by then.
#[derive(Clone, Debug, Default)]
pub(crate) struct Budget {
    pub(crate) time: Option<Duration>,
    pub(crate) nodes: Option<u64>,
    pub(crate) depth: Option<u8>,
    pub(crate) stop: Arc<AtomicBool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Move(Move),
    Declare,
    Resign,
}

/// For the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    /// A pawn is 100.
    Points(i32),
    Winning,
    Losing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Decision {
    pub(crate) choice: Choice,
    /// The chosen move, and the play that is expected after it.
    pub(crate) principal_variation: Vec<Move>,
    pub(crate) score: Score,
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
}

/// A budget cut down to a level, with its clock running.
struct Allowance {
    skill: Skill,
    time: Option<Duration>,
    started: Instant,
    stop: Arc<AtomicBool>,
}

impl Allowance {
    fn expected_nodes(&self) -> u64 {
        let millis = self.time.map_or(u64::MAX, |time| time.as_millis() as u64);
        (millis.saturating_mul(NODES_A_MILLISECOND)).min(self.skill.nodes)
    }

    /// One part in `share` of the whole, for the mate solver.
    fn for_solver(&self, share: u32) -> Limits {
        let nodes = (self.expected_nodes() / u64::from(share)).clamp(100, 200_000);
        let limits = Limits::none().nodes(nodes).cancelled_by(self.stop.clone());
        match self.time {
            Some(time) => limits.time(time.saturating_sub(self.started.elapsed()) / 3),
            None => limits,
        }
    }
}

/// The same game, level and seed give the same decision, unless time or `stop` cuts it short.
pub(crate) fn decide(game: &Game, level: SkillLevel, seed: u64, budget: Budget) -> Decision {
    decide_among(&[], game, level, seed, budget, &|_| {})
}

/// The same among `only`, which are legal, unless there are none. It reports after each depth.
pub(crate) fn decide_among(
    only: &[Move],
    game: &Game,
    level: SkillLevel,
    seed: u64,
    budget: Budget,
    report: &dyn Fn(&Decision),
) -> Decision {
    let (position, mut skill) = (game.position(), level.skill());
    skill.nodes = skill.nodes.min(budget.nodes.unwrap_or(u64::MAX));
    skill.depth = skill.depth.min(budget.depth.unwrap_or(u8::MAX)).max(1);
    if game.moves().len() < OPENING {
        skill.whim = skill.whim.max(OPENING_WHIM);
    }
    let allowance = Allowance {
        skill,
        time: budget.time,
        started: Instant::now(),
        stop: budget.stop,
    };
    let at_once = |choice, score| Decision {
        choice,
        principal_variation: match choice {
            Choice::Move(mv) => vec![mv],
            _ => Vec::new(),
        },
        score,
        depth: 1,
        nodes: 0,
    };
    if only.is_empty() && Declaration::of(position).wins() {
        return at_once(Choice::Declare, Score::Winning);
    }
    let mut rng = ChaCha8Rng::seed_from_u64(seed ^ position.key() ^ game.moves().len() as u64);
    let hasty = rng.random_bool(skill.haste);
    if let Some(check) = mating_check(game, &allowance)
        && (only.is_empty() || only.contains(&check))
    {
        return at_once(Choice::Move(check), Score::Winning);
    }
    let candidates = candidates(game, only, skill, &mut rng);
    let glance = |candidate: &&Candidate| at_a_glance(position, candidate.mv) + candidate.liking;
    match candidates.iter().max_by_key(glance) {
        None => at_once(Choice::Resign, Score::Losing),
        Some(best) if hasty || candidates.len() == 1 && only.is_empty() => {
            let score = Score::Points(at_a_glance(position, best.mv));
            at_once(Choice::Move(best.mv), score)
        }
        Some(_) => root::search(game, candidates, &allowance, report),
    }
}

fn mating_check(game: &Game, allowance: &Allowance) -> Option<Move> {
    let (position, limits) = (game.position(), allowance.for_solver(8));
    let problem = Problem::literal(position.clone(), Rules::Game).ok()?;
    let check = if allowance.skill.mate_plies > Search::LONGEST_EXACT {
        match (Solver::with_hash(MATE_TABLE_MIB).solve(&problem, &limits)).outcome {
            Outcome::Mate { line, .. } => *line.first()?,
            _ => return None,
        }
    } else {
        let mut search = Search::new(MATE_TABLE_MIB << 20);
        search.begin(position, FutilityRule::Strict, &limits);
        let plies = search.shortest_within(position, allowance.skill.mate_plies);
        search.mating_check(position, plies.ok()??).ok()??
    };
    // The solver knows no history, and checks that go round in a circle lose.
    (game.occurrences(&position.after(check)) < 2).then_some(check)
}

/// The moves that it thinks of, each with how much it happens to like it. Empty only if none is legal.
fn candidates(game: &Game, only: &[Move], skill: Skill, rng: &mut ChaCha8Rng) -> Vec<Candidate> {
    let position = game.position();
    let mut moves = position.legal_moves();
    moves.retain(|&mv| match only {
        // The rare mate that needs such a move is the solver's to find.
        [] => !position.declines_for_nothing(mv),
        _ => only.contains(&mv),
    });
    let last = game.moves().last().map(|mv| mv.to());
    keep_if_any(&mut moves, |mv| {
        let is_easily_missed = mv.is_drop() || position.kind_at(mv.to()).is_some();
        // Nobody fails to look at the piece that has just moved.
        let chance = skill.oversight / if Some(mv.to()) == last { 3.0 } else { 1.0 };
        !(is_easily_missed && rng.random_bool(chance))
    });
    keep_if_any(&mut moves, |mv| {
        let next = position.after(mv);
        !next.in_check() || game.occurrences(&next) < 2
    });
    let own_last = game.moves().iter().rev().nth(1);
    let candidate = |mv: Move| {
        let undoes = own_last
            .is_some_and(|&last| mv.origin() == Some(last.to()) && last.origin() == Some(mv.to()));
        let liking = rng.random_range(-skill.whim..=skill.whim) - 40 * i32::from(undoes);
        Candidate::new(mv, liking + urge_to_castle(game, mv))
    };
    moves.into_iter().map(candidate).collect()
}

/// A search puts off whatever it could as well do later, and so would never get round to its castle.
fn urge_to_castle(game: &Game, mv: Move) -> i32 {
    let position = game.position();
    let (Some(from), Some(king)) = (mv.origin(), position.king(position.turn())) else {
        return 0;
    };
    let outward = |square: Square| square.file().abs_diff(5).min(3);
    match position.kind_at(from) {
        _ if game.moves().len() >= CASTLING || mv.to().rank_for(position.turn()) < 7 => 0,
        Some(Kind::King) if outward(mv.to()) > outward(from) => 70,
        Some(Kind::Gold | Kind::Silver)
            if outward(king) >= 2 && mv.to().distance(king) < from.distance(king) =>
        {
            35
        }
        _ => 0,
    }
}

fn keep_if_any(moves: &mut Vec<Move>, mut keep: impl FnMut(Move) -> bool) {
    let kept: Vec<_> = moves.iter().copied().filter(|&mv| keep(mv)).collect();
    if !kept.is_empty() {
        *moves = kept;
    }
}

/// A move as a beginner sees it: a neighbour might take the piece, but nothing from afar or elsewhere is noticed.
fn at_a_glance(position: &Position, mv: Move) -> i32 {
    let next = position.after(mv);
    let watched = (next.attackers(mv.to(), next.turn())).meets(neighbours(mv.to()));
    let risk = booty(position, mv) - exchange(position, mv);
    -evaluate(&next) - risk * i32::from(watched)
}

/// How long to think with this much on the clock, and this much more for each move. A margin is kept.
pub(crate) fn time_for_a_move(left: Duration, each_move: Duration) -> Duration {
    let time = left / 40 + each_move;
    time - (time / 8).min(Duration::from_millis(80))
}
