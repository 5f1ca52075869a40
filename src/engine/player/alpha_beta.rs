//! Alpha-beta search, with quiescence at its leaves.

use std::sync::atomic::Ordering::Relaxed;

use super::move_ordering::{KILLER, MoveOrdering, capture_rank, take_best};
use super::transposition::{Bound, Entry, TranspositionTable};
use crate::engine::budget::SearchLimits;
use crate::engine::evaluation::evaluate;
use crate::engine::static_exchange::{captures, material_gain, static_exchange};
use crate::shogi::game::{Declaration, Game};
use crate::shogi::{Color, Hand, Move, Position};
use crate::solver::{FutilityRule, Limits, Search, Stopped};

/// Less one for each ply that it takes.
pub(super) const WIN: i32 = 32_000;
/// Beyond this a score is a forced result.
pub(super) const WIN_THRESHOLD: i32 = 31_000;
const MAX_PLY: usize = 96;
/// How much worse than level it must stand before it settles for a repetition.
const CONTEMPT: i32 = 300;
/// Further back than this, a repetition is not looked for.
const REPETITION_PLIES: usize = 32;
/// After so many captures in a row, only the last piece moved is taken.
const FREE_CAPTURES: i32 = 4;

pub(super) struct AlphaBeta<'a> {
    search_limits: &'a SearchLimits,
    pub(super) nodes: u64,
    us: Color,
    handicap: Hand,
    table: TranspositionTable,
    ordering: MoveOrdering,
    /// Asked only for mates in 1, which need no table.
    solver: Search,
    /// The key of each position before the present one, and whether it was a check.
    path: Vec<(u64, bool)>,
    /// The move lists of the nodes on the path, one after another.
    moves: Vec<(i32, Move)>,
}

/// Where a node is in the tree, and the scores between which its own matters.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
    pub(super) depth: i32,
    pub(super) ply: usize,
}

impl Window {
    fn below(self, plies: i32) -> Window {
        Window {
            alpha: -self.beta,
            beta: -self.alpha,
            depth: self.depth - plies,
            ply: self.ply + 1,
        }
    }

    /// Asks only whether the score is above `alpha`.
    fn above(self, alpha: i32) -> Window {
        let beta = alpha + 1;
        Window {
            alpha,
            beta,
            ..self
        }
    }

    fn lost(self) -> i32 {
        self.ply as i32 - WIN
    }
}

/// Moves a forced result by some plies: the table counts them from the node, the search from the root.
fn shifted(score: i32, plies: i32) -> i32 {
    score + score.signum() * plies * i32::from(score.abs() > WIN_THRESHOLD)
}

impl AlphaBeta<'_> {
    pub(super) fn new<'a>(game: &Game, search_limits: &'a SearchLimits) -> AlphaBeta<'a> {
        let mut solver = Search::new(1 << 16);
        solver.begin(game.position(), FutilityRule::Strict, &Limits::none());
        let history = game.positions().iter();
        AlphaBeta {
            search_limits,
            nodes: 0,
            us: game.turn(),
            handicap: game.handicap(),
            table: TranspositionTable::for_nodes(search_limits.expected_nodes()),
            ordering: MoveOrdering::new(MAX_PLY),
            solver,
            path: history.map(|at| (at.key(), at.in_check())).collect(),
            moves: Vec::new(),
        }
    }

    /// The line from `first` on, as far as the table still has it.
    pub(super) fn principal_variation(&self, root: &Position, first: Move, depth: u8) -> Vec<Move> {
        let steps = std::iter::successors(Some((first, root.after(first))), |(_, position)| {
            let best = self.table.get(position.key())?.best?;
            Some((best, position.play(best).ok()?))
        });
        steps.take(depth.into()).map(|(mv, _)| mv).collect()
    }

    fn visit(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        let SearchLimits {
            skill,
            time,
            started,
            stop,
        } = self.search_limits;
        let is_late = || stop.load(Relaxed) || time.is_some_and(|time| started.elapsed() >= time);
        match self.nodes > skill.nodes || self.nodes.is_multiple_of(64) && is_late() {
            true => Err(Stopped),
            false => Ok(()),
        }
    }

    /// The score of the move that led to `next`. All but the first are expected to fail, and tried cheaply.
    pub(super) fn try_move(
        &mut self,
        next: &Position,
        window: Window,
        first: bool,
        reduction: i32,
    ) -> Result<i32, Stopped> {
        if !first {
            let probe = window.above(window.alpha);
            let mut score = -self.search(next, probe.below(1 + reduction))?;
            if score > window.alpha && reduction > 0 {
                score = -self.search(next, probe.below(1))?;
            }
            if score <= window.alpha || score >= window.beta {
                return Ok(score);
            }
        }
        Ok(-self.search(next, window.below(1))?)
    }

    /// A position that comes again is scored as if it came four times.
    fn repetition(&self, position: &Position) -> Option<i32> {
        let (key, recent) = (
            position.key(),
            self.path.iter().rev().take(REPETITION_PLIES),
        );
        let length = recent.clone().position(|&(earlier, _)| earlier == key)? + 1;
        let checks = |skip| (recent.clone().take(length).skip(skip).step_by(2)).all(|at| at.1);
        Some(match (checks(0), checks(1)) {
            (true, _) => -WIN_THRESHOLD,
            (_, true) => WIN_THRESHOLD,
            _ if position.turn() == self.us => -CONTEMPT,
            _ => CONTEMPT,
        })
    }

    fn wins_at_once(&mut self, position: &Position) -> bool {
        let us = position.turn();
        let has_entered = position.king(us).is_some_and(|king| king.in_zone(us));
        has_entered && Declaration::of(position, self.handicap).wins()
            || self.search_limits.skill.mate_plies > 0
                && matches!(self.solver.mating_check(position, 1), Ok(Some(_)))
    }

    fn search(&mut self, position: &Position, mut window: Window) -> Result<i32, Stopped> {
        if let Some(score) = self.repetition(position) {
            return Ok(score);
        }
        if window.depth <= 0 || window.ply >= MAX_PLY {
            window.depth = 0;
            return self.quiesce(position, window, None);
        }
        self.visit()?;
        let (key, ply) = (position.key(), window.ply as i32);
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| i32::from(entry.depth) >= window.depth) {
            let score = shifted(entry.score.into(), -ply);
            match entry.bound {
                Bound::Lower if score < window.beta => {}
                Bound::Upper if score > window.alpha => {}
                _ => return Ok(score),
            }
        }
        if known.is_none() && self.wins_at_once(position) {
            return Ok(WIN - ply - 1);
        }
        let start = self.moves.len();
        self.path.push((key, position.in_check()));
        let result = self.expand(position, window, known.and_then(|entry| entry.best));
        self.path.pop();
        self.moves.truncate(start);
        let (score, best) = result?;
        self.table.put(Entry {
            key,
            best: best.or(known.and_then(|entry| entry.best)),
            score: shifted(score, ply) as i16,
            depth: window.depth as i8,
            bound: match best {
                _ if score >= window.beta => Bound::Lower,
                Some(_) => Bound::Exact,
                None => Bound::Upper,
            },
        });
        Ok(score)
    }

    /// Static and searched null-move pruning: would the position do even without a move?
    fn null_move_cutoff(
        &mut self,
        position: &Position,
        window: Window,
        static_eval: i32,
    ) -> Result<bool, Stopped> {
        let Window {
            alpha, beta, depth, ..
        } = window;
        if beta - alpha > 1
            || beta.abs() >= WIN_THRESHOLD
            || static_eval < beta
            || position.in_check()
        {
            return Ok(false);
        }
        if depth <= 3 && static_eval - 350 * depth >= beta {
            return Ok(true);
        }
        match position.passed().filter(|_| depth >= 2) {
            Some(passed) => Ok(-self.search(&passed, window.below(3 + depth / 4))? >= beta),
            None => Ok(false),
        }
    }

    /// The score, and the move that gave it if that was above `alpha`.
    fn expand(
        &mut self,
        position: &Position,
        mut window: Window,
        hash_move: Option<Move>,
    ) -> Result<(i32, Option<Move>), Stopped> {
        let (static_eval, Window { depth, ply, .. }) = (evaluate(position), window);
        if self.null_move_cutoff(position, window, static_eval)? {
            return Ok((window.beta, None));
        }
        let start = self.moves.len();
        position.each_legal_move(|mv| {
            if !position.declines_for_nothing(mv) {
                let rank = self.ordering.rank(position, mv, hash_move, ply);
                self.moves.push((rank, mv));
            }
        });
        self.moves[start..].sort_unstable_by_key(|&(rank, _)| rank);
        let (mut top, mut best, mut tried) = (window.lost(), None, 0);
        for index in (start..self.moves.len()).rev() {
            let (rank, mv) = self.moves[index];
            let (next, is_quiet) = (position.after(mv), material_gain(position, mv) == 0);
            let no_check = !next.in_check() && !position.in_check();
            if rank < KILLER && top > -WIN_THRESHOLD && depth <= 4 {
                let is_late = tried >= 6 + 5 * depth * depth;
                let is_below_margin = static_eval + 120 + 200 * depth <= window.alpha;
                let affordable = if no_check {
                    250 * (depth - 1)
                } else {
                    600 * (depth - 1) + 250
                };
                if no_check && is_quiet && (is_late || is_below_margin)
                    || static_exchange(position, mv) < -affordable
                {
                    continue;
                }
            }
            let reduction = match rank < KILLER && no_check && depth >= 3 {
                true => {
                    i32::from(tried >= 3)
                        + i32::from(tried >= 12 && depth >= 4)
                        + i32::from(tried >= 30 && depth >= 6)
                }
                false => 0,
            };
            let extends = next.in_check() && ply < 12 && static_exchange(position, mv) >= 0;
            let deeper = Window {
                depth: depth + i32::from(extends),
                ..window
            };
            let score = self.try_move(&next, deeper, tried == 0, reduction)?;
            (top, tried) = (top.max(score), tried + 1);
            if score > window.alpha {
                (window.alpha, best) = (score, Some(mv));
            }
            match (score >= window.beta, is_quiet) {
                (true, true) => self.ordering.record_cutoff(position, mv, depth, ply),
                (false, true) => self.ordering.record_failure(position, mv, depth),
                _ => {}
            }
            if score >= window.beta {
                break;
            }
        }
        Ok((top, best))
    }

    /// Plays out captures and answers to checks, until the position is quiet.
    fn quiesce(
        &mut self,
        position: &Position,
        mut window: Window,
        last: Option<Move>,
    ) -> Result<i32, Stopped> {
        self.visit()?;
        let (start, in_check) = (self.moves.len(), position.in_check());
        let static_eval = if in_check {
            window.lost()
        } else {
            evaluate(position)
        };
        if static_eval >= window.beta || window.ply >= 2 * MAX_PLY {
            return Ok(static_eval);
        }
        if window.depth == 0 && self.wins_at_once(position) {
            return Ok(-window.lost() - 1);
        }
        let mut add = |mv| self.moves.push((capture_rank(position, mv), mv));
        match in_check {
            true => position.each_legal_move(add),
            false => captures(position, |mv| {
                if window.depth > -FREE_CAPTURES || last.is_some_and(|last| last.to() == mv.to()) {
                    add(mv);
                }
            }),
        }
        let mut top = static_eval;
        while top < window.beta
            && let Some((_, mv)) = take_best(&mut self.moves, start)
        {
            window.alpha = window.alpha.max(top);
            let gain = material_gain(position, mv);
            let is_pruned = match in_check {
                true => {
                    gain == 0
                        && top > -WIN_THRESHOLD
                        && position.king(position.turn()) != mv.origin()
                }
                false => {
                    static_eval + gain + 200 <= window.alpha || static_exchange(position, mv) < 0
                }
            };
            if !is_pruned {
                top = top.max(-self.quiesce(&position.after(mv), window.below(1), Some(mv))?);
            }
        }
        self.moves.truncate(start);
        Ok(top)
    }
}
