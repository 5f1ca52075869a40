//! The built-in player: the mate solver first, then a search, with the mistakes of its level.

mod alpha_beta;
mod iterative_deepening;
mod move_ordering;
#[cfg(test)]
mod tests;
mod transposition;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use web_time::Instant;

use super::budget::{Budget, MATE_TABLE_MIB, SearchLimits};
use super::choice::{Choice, Score, SearchResult};
use super::skill::{Skill, SkillLevel};
use crate::shogi::game::Game;
use crate::shogi::{Kind, Move, Square};
use crate::solver::{FutilityRule, Outcome, Problem, Rules, Search, Solver};
use iterative_deepening::{Candidate, static_score};

/// For so many moves every level chooses more freely, so that games differ.
const OPENING: usize = 16;
const OPENING_NOISE: i32 = 25;
/// For so many moves building its castle earns a bonus.
const CASTLING: usize = 40;

/// The same game, level and seed give the same decision, unless time or `stop` cuts it short.
pub(crate) fn decide(game: &Game, level: SkillLevel, seed: u64, budget: Budget) -> SearchResult {
    decide_among(&[], game, level, seed, budget, &|_| {})
}

/// The same among `only`, which are legal, unless there are none. It reports after each depth.
pub(crate) fn decide_among(
    only: &[Move],
    game: &Game,
    level: SkillLevel,
    seed: u64,
    budget: Budget,
    report: &dyn Fn(&SearchResult),
) -> SearchResult {
    let (position, mut skill) = (game.position(), level.skill());
    skill.nodes = skill.nodes.min(budget.nodes.unwrap_or(u64::MAX));
    skill.depth = skill.depth.min(budget.depth.unwrap_or(u8::MAX)).max(1);
    if game.moves().len() < OPENING {
        skill.noise = skill.noise.max(OPENING_NOISE);
    }
    let search_limits = SearchLimits {
        skill,
        time: budget.time,
        started: Instant::now(),
        stop: budget.stop,
    };
    let at_once = |choice, score| SearchResult {
        choice,
        principal_variation: match choice {
            Choice::Move(mv) => vec![mv],
            _ => Vec::new(),
        },
        score,
        depth: 1,
        nodes: 0,
    };
    if only.is_empty() && game.declaration().wins() {
        return at_once(Choice::Declare, Score::Winning);
    }
    let mut rng = ChaCha8Rng::seed_from_u64(seed ^ position.key() ^ game.moves().len() as u64);
    let skips_search = rng.random_bool(skill.no_search_chance);
    if let Some(check) = mating_check(game, &search_limits)
        && (only.is_empty() || only.contains(&check))
    {
        return at_once(Choice::Move(check), Score::Winning);
    }
    let candidates = candidates(game, only, skill, &mut rng);
    let rough_score =
        |candidate: &&Candidate| static_score(position, candidate.mv) + candidate.bonus;
    match candidates.iter().max_by_key(rough_score) {
        None => at_once(Choice::Resign, Score::Losing),
        Some(best) if skips_search || candidates.len() == 1 && only.is_empty() => {
            let score = Score::Points(static_score(position, best.mv));
            at_once(Choice::Move(best.mv), score)
        }
        Some(_) => iterative_deepening::search(game, candidates, &search_limits, report),
    }
}

fn mating_check(game: &Game, search_limits: &SearchLimits) -> Option<Move> {
    let (position, limits) = (game.position(), search_limits.for_solver(8));
    let problem = Problem::literal(position.clone(), Rules::Game).ok()?;
    let check = if search_limits.skill.mate_plies > Search::LONGEST_EXACT {
        match (Solver::with_hash(MATE_TABLE_MIB).solve(&problem, &limits)).outcome {
            Outcome::Mate { line, .. } => *line.first()?,
            _ => return None,
        }
    } else {
        let mut search = search_limits.mate_search();
        search.begin(position, FutilityRule::Strict, &limits);
        let plies = search.shortest_within(position, search_limits.skill.mate_plies);
        search.mating_check(position, plies.ok()??).ok()??
    };
    // The solver knows no history, and perpetual check loses.
    (game.occurrences(&position.after(check)) < 2).then_some(check)
}

/// The moves that it thinks of, each with a partly random bonus. Empty only if none is legal.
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
        let chance = skill.miss_chance / if Some(mv.to()) == last { 3.0 } else { 1.0 };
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
        let bonus = rng.random_range(-skill.noise..=skill.noise) - 40 * i32::from(undoes);
        Candidate::new(mv, bonus + castle_bonus(game, mv))
    };
    moves.into_iter().map(candidate).collect()
}

/// A search puts off whatever it could as well do later, and so would never get round to its castle.
fn castle_bonus(game: &Game, mv: Move) -> i32 {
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
