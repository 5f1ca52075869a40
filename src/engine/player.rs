//! The built-in player: the mate solver first, then a search, with the mistakes of its level.

#[cfg(test)]
mod tests;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::analysis::{Analysis, Choice, Score, Variation};
use super::budget::{Budget, SearchLimits};
use super::network::evaluate;
use super::opening::book_move;
use super::search::{Candidate, search};
use super::skill::{Skill, SkillLevel};
use super::static_exchange::{material, material_gain, static_exchange};
use crate::shogi::attacks::neighbours;
use crate::shogi::game::Game;
use crate::shogi::{Kind, Move, Position, Square};

/// For so many moves every level chooses more freely, so that games differ.
const OPENING: usize = 16;
const OPENING_NOISE: i32 = 25;
/// For so many moves building its castle earns a bonus.
const CASTLING: usize = 40;

/// The same game, level and seed give the same decision, unless time or `stop` cuts it short.
pub(crate) fn decide(game: &Game, level: SkillLevel, seed: u64, budget: Budget) -> Choice {
    decide_among(&[], game, level, seed, budget, &|_| {}).choice()
}

/// The same among `only`, which are legal, unless there are none. It reports after each depth.
pub(crate) fn decide_among(
    only: &[Move],
    game: &Game,
    level: SkillLevel,
    seed: u64,
    budget: Budget,
    report: &dyn Fn(&Analysis),
) -> Analysis {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let uses_book = only.is_empty() && level <= SkillLevel::LAST_WITH_A_BOOK;
    match uses_book.then(|| book_move(game, &mut rng)).flatten() {
        Some(mv) => Analysis::without_search(Variation::new(Score::Points(0), vec![mv])),
        None => think(only, game, level, seed, budget, report),
    }
}

/// The same without the book.
pub(super) fn think(
    only: &[Move],
    game: &Game,
    level: SkillLevel,
    seed: u64,
    budget: Budget,
    report: &dyn Fn(&Analysis),
) -> Analysis {
    let (position, mut skill) = (game.position(), level.skill());
    if game.moves().len() < OPENING {
        skill.noise = skill.noise.max(OPENING_NOISE);
    }
    let limits = SearchLimits::new(skill, budget);
    let without_search = |score, moves| Analysis::without_search(Variation::new(score, moves));
    if only.is_empty() && game.declaration().wins() {
        return without_search(Score::Winning, Vec::new());
    }
    let mut rng = ChaCha8Rng::seed_from_u64(seed ^ position.key() ^ game.moves().len() as u64);
    let skips_search = rng.random_bool(skill.no_search_chance);
    if let Some(line) = limits.mate(game)
        && (only.is_empty() || only.contains(&line[0]))
    {
        return without_search(Score::Winning, line);
    }
    let candidates = candidates(game, only, skill, &mut rng);
    if !skips_search && (candidates.len() > 1 || !only.is_empty()) {
        return search(game, candidates, 1, &limits, report);
    }
    match (candidates.iter()).max_by_key(|it| static_score(position, it.mv) + it.bonus) {
        None => without_search(Score::Losing, Vec::new()),
        Some(&Candidate { mv, .. }) => {
            without_search(Score::Points(static_score(position, mv)), vec![mv])
        }
    }
}

/// A move as a beginner sees it: a neighbour might take the piece, but nothing from afar or elsewhere is noticed.
fn static_score(position: &Position, mv: Move) -> i32 {
    let next = position.after(mv);
    let watched = (next.attackers(mv.to(), next.turn())).meets(neighbours(mv.to()));
    let risk = material_gain(position, mv) - static_exchange(position, mv);
    // The network sees what is in danger, so a beginner heeds it little.
    let heeded = (evaluate(&next) - material(&next)) / 8;
    -material(&next) - heeded - risk * i32::from(watched)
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
        let is_easily_missed =
            mv.is_drop() && !is_rook_drop(position, mv) || position.kind_at(mv.to()).is_some();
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
        let bonus = bonus + castle_bonus(game, mv) + rook_bonus(position, skill, mv);
        Candidate::new(mv, bonus)
    };
    moves.into_iter().map(candidate).collect()
}

fn is_rook_drop(position: &Position, mv: Move) -> bool {
    mv.is_drop() && position.moved_kind(mv) == Some(Kind::Rook)
}

/// A beginner cannot wait to drop a rook in the enemy camp. One ply is too few to see the dragon that it makes.
fn rook_bonus(position: &Position, skill: Skill, mv: Move) -> i32 {
    let (us, to) = (position.turn(), mv.to());
    let is_tempting =
        is_rook_drop(position, mv) && to.in_zone(us) && position.attackers(to, !us).is_empty();
    300 * i32::from(is_tempting && skill.depth == 1)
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
