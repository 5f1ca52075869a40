//! Iterative deepening, which asks the mate solver about each move before trusting it.

use std::cmp::Reverse;

use super::alpha_beta::{AlphaBeta, WIN, WIN_THRESHOLD, Window};
use crate::engine::budget::SearchLimits;
use crate::engine::choice::{Choice, Score, SearchResult};
use crate::engine::evaluation::evaluate;
use crate::engine::static_exchange::{material_gain, static_exchange};
use crate::shogi::attacks::neighbours;
use crate::shogi::game::Game;
use crate::shogi::{Move, Position};
use crate::solver::{FutilityRule, Search, Stopped};

/// A mate that only the solver sees is far off, and so better than one that the search sees.
const MATED_LATER: i32 = -WIN_THRESHOLD - 1;

pub(super) struct Candidate {
    pub(super) mv: Move,
    /// Added to its score, unless that is a forced result.
    pub(super) bonus: i32,
    /// Does it let the other side mate? Asked once, when it first looks best.
    allows_mate: Option<bool>,
}

impl Candidate {
    pub(super) fn new(mv: Move, bonus: i32) -> Candidate {
        Candidate {
            mv,
            bonus,
            allows_mate: None,
        }
    }
}

struct Root<'a> {
    position: &'a Position,
    search_limits: &'a SearchLimits,
    alpha_beta: AlphaBeta<'a>,
    solver: Search,
    /// The best so far is first.
    candidates: Vec<Candidate>,
    score: i32,
}

/// There is at least one candidate.
pub(super) fn search(
    game: &Game,
    mut candidates: Vec<Candidate>,
    search_limits: &SearchLimits,
    report: &dyn Fn(&SearchResult),
) -> SearchResult {
    let position = game.position();
    candidates.sort_by_cached_key(|it| Reverse(static_score(position, it.mv) + it.bonus));
    let mut root = Root {
        position,
        search_limits,
        alpha_beta: AlphaBeta::new(game, search_limits),
        solver: search_limits.mate_search(),
        score: static_score(position, candidates[0].mv),
        candidates,
    };
    let mut depth = 0;
    while depth < search_limits.skill.depth && root.deepen(depth + 1).is_ok() {
        depth += 1;
        report(&root.result(depth));
        if root.score.abs() > WIN_THRESHOLD {
            break;
        }
    }
    root.result(depth.max(1))
}

impl Root<'_> {
    fn result(&self, depth: u8) -> SearchResult {
        let best = self.candidates[0].mv;
        SearchResult {
            choice: Choice::Move(best),
            principal_variation: self
                .alpha_beta
                .principal_variation(self.position, best, depth),
            score: match self.score {
                score if score > WIN_THRESHOLD => Score::Winning,
                score if score < -WIN_THRESHOLD => Score::Losing,
                score => Score::Points(score),
            },
            depth,
            nodes: self.alpha_beta.nodes,
        }
    }

    /// A round that is cut short still counts, since it begins with the best move of the last.
    fn deepen(&mut self, depth: u8) -> Result<(), Stopped> {
        let mut alpha = -WIN;
        for index in 0..self.candidates.len() {
            let Candidate {
                mv,
                bonus,
                allows_mate,
            } = self.candidates[index];
            if allows_mate == Some(true) && alpha >= MATED_LATER {
                continue;
            }
            let next = self.position.after(mv);
            let with_bonus =
                |score: i32, bonus| score + bonus * i32::from(score.abs() < WIN_THRESHOLD - 500);
            let window = Window {
                alpha: with_bonus(alpha, -bonus),
                beta: WIN,
                depth: depth.into(),
                ply: 0,
            };
            let is_quiet = !next.in_check() && self.position.kind_at(mv.to()).is_none();
            let reduction = i32::from(is_quiet && depth >= 3 && index >= 6);
            let mut score = with_bonus(
                self.alpha_beta
                    .try_move(&next, window, index == 0, reduction)?,
                bonus,
            );
            if score > alpha && score < WIN_THRESHOLD && self.allows_mate(index, &next) {
                score = score.min(MATED_LATER);
            }
            if score > alpha {
                (alpha, self.score) = (score, score);
                self.candidates[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    fn allows_mate(&mut self, index: usize, next: &Position) -> bool {
        let plies = self.search_limits.skill.mate_plies;
        *self.candidates[index].allows_mate.get_or_insert_with(|| {
            if plies < 3 || next.king(self.position.turn()).is_none() {
                return false;
            }
            self.solver.begin(
                next,
                FutilityRule::Strict,
                &self.search_limits.for_solver(64),
            );
            let mates = match plies > Search::LONGEST_EXACT {
                true => self.solver.has_mate(next),
                false => self
                    .solver
                    .mating_check(next, plies)
                    .map(|check| check.is_some()),
            };
            self.alpha_beta.nodes += self.solver.nodes();
            mates == Ok(true)
        })
    }
}

/// A move as a beginner sees it: a neighbour might take the piece, but nothing from afar or elsewhere is noticed.
pub(super) fn static_score(position: &Position, mv: Move) -> i32 {
    let next = position.after(mv);
    let watched = (next.attackers(mv.to(), next.turn())).meets(neighbours(mv.to()));
    let risk = material_gain(position, mv) - static_exchange(position, mv);
    -evaluate(&next) - risk * i32::from(watched)
}
