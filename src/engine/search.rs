//! The game search: iterative deepening, which asks the mate solver about each move before trusting it.

mod alpha_beta;
mod move_ordering;
mod quiescence;
mod transposition;
mod tree;
mod window;

use std::cmp::Reverse;

use super::analysis::{Analysis, Score, Variation};
use super::budget::SearchLimits;
use super::network::{MovePrior, evaluate};
use super::static_exchange::static_exchange;
use crate::shogi::game::Game;
use crate::shogi::{Move, Position};
use crate::solver::{FutilityRule, Search, Stopped};
use alpha_beta::late_move_reduction;
use move_ordering::MoveKey;
pub(super) use move_ordering::is_sound_capture;
use tree::Tree;
use window::{WIN, WIN_THRESHOLD, Window};

/// A mate that only the solver sees is far off, and so better than one that the search sees.
const MATED_LATER: i32 = -WIN_THRESHOLD - 1;
/// How far from its last score the best move is first looked for.
const ASPIRATION: i32 = 120;

pub(super) struct Candidate {
    pub(super) mv: Move,
    /// Added to its score, unless that is a forced result.
    pub(super) bonus: i32,
    /// Exact only for the best ones.
    score: i32,
    /// What is expected after it.
    line: Vec<Move>,
    /// Does it let the other side mate? Asked once, when it first looks good.
    allows_mate: Option<bool>,
}

impl Candidate {
    pub(super) fn new(mv: Move, bonus: i32) -> Candidate {
        Candidate {
            mv,
            bonus,
            score: 0,
            line: Vec::new(),
            allows_mate: None,
        }
    }
}

struct Root<'a> {
    position: &'a Position,
    limits: &'a SearchLimits,
    tree: Tree<'a>,
    solver: Search,
    /// The best so far are first.
    candidates: Vec<Candidate>,
    /// How many of them get an exact score.
    lines: usize,
}

/// There is at least one candidate. It reports after each depth.
pub(super) fn search(
    game: &Game,
    mut candidates: Vec<Candidate>,
    lines: usize,
    limits: &SearchLimits,
    report: &dyn Fn(&Analysis),
) -> Analysis {
    let position = game.position();
    let prior = MovePrior::new(position, game.moves().last().copied());
    candidates.sort_by_cached_key(|it| match is_sound_capture(position, it.mv) {
        true => Reverse((1, static_exchange(position, it.mv))),
        false => Reverse((0, prior.of(it.mv))),
    });
    let lines = lines.clamp(1, candidates.len());
    for candidate in &mut candidates[..lines] {
        candidate.score = evaluate(position);
    }
    let mut root = Root {
        position,
        limits,
        tree: Tree::new(game, limits),
        solver: limits.mate_search(),
        candidates,
        lines,
    };
    let mut depth = 0;
    while depth < limits.skill.depth && root.deepen(depth + 1).is_ok() {
        depth += 1;
        report(&root.analysis(depth));
        if (root.candidates[..lines].iter()).all(|it| it.score.abs() > WIN_THRESHOLD) {
            break;
        }
    }
    root.analysis(depth.max(1))
}

fn with_bonus(score: i32, bonus: i32) -> i32 {
    score + bonus * i32::from(score.abs() < WIN_THRESHOLD - 500)
}

impl Root<'_> {
    fn analysis(&self, depth: u8) -> Analysis {
        let variation = |it: &Candidate| {
            let score = match it.score {
                score if score >= WIN_THRESHOLD => Score::Winning,
                score if score <= -WIN_THRESHOLD => Score::Losing,
                score => Score::Points(score),
            };
            Variation::new(score, [&[it.mv], &it.line[..]].concat())
        };
        let best = &self.candidates[..self.lines];
        Analysis {
            variations: best.iter().map(variation).collect(),
            depth,
            nodes: self.tree.nodes,
        }
    }

    /// A round that is cut short still counts, since it begins with the best moves of the last.
    fn deepen(&mut self, depth: u8) -> Result<(), Stopped> {
        self.tree.root_depth = depth.into();
        for index in 0..self.candidates.len() {
            let to_beat = match index < self.lines {
                true => -WIN,
                false => self.candidates[self.lines - 1].score,
            };
            if self.candidates[index].allows_mate == Some(true) && to_beat >= MATED_LATER {
                continue;
            }
            let next = self.position.after(self.candidates[index].mv);
            let mut score = self.score(index, &next, depth.into(), to_beat)?;
            if score > to_beat && score < WIN_THRESHOLD && self.allows_mate(index, &next) {
                score = score.min(MATED_LATER);
            }
            if score > to_beat {
                let candidate = &mut self.candidates[index];
                candidate.score = score;
                candidate.line.clone_from(&self.tree.frames[1].line);
                let better = self.candidates[..index.min(self.lines)].iter();
                let place = better.take_while(|it| it.score >= score).count();
                self.candidates[place..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// With its bonus, and exact if it is above `to_beat`.
    fn score(
        &mut self,
        index: usize,
        next: &Position,
        depth: i32,
        to_beat: i32,
    ) -> Result<i32, Stopped> {
        let Candidate {
            mv, bonus, score, ..
        } = self.candidates[index];
        (self.tree).descend(0, Some(mv), MoveKey::of(self.position, mv));
        let whole = Window {
            alpha: with_bonus(to_beat, -bonus),
            beta: WIN,
            depth,
            ply: 0,
        };
        let is_first = index < self.lines;
        if is_first && depth >= 4 && score.abs() < WIN_THRESHOLD - 500 {
            let (alpha, beta) = (score - bonus - ASPIRATION, score - bonus + ASPIRATION);
            let narrow = Window {
                alpha,
                beta,
                ..whole
            };
            let score = self.tree.try_move(next, narrow, true, 0)?;
            if alpha < score && score < beta {
                return Ok(with_bonus(score, bonus));
            }
        }
        let is_quiet = !next.in_check() && self.position.kind_at(mv.to()).is_none();
        let reduction = late_move_reduction(depth, index as i32, 0) - i32::from(!is_quiet);
        let score = self.tree.try_move(next, whole, is_first, reduction)?;
        Ok(with_bonus(score, bonus))
    }

    fn allows_mate(&mut self, index: usize, next: &Position) -> bool {
        let plies = self.limits.skill.mate_plies;
        *self.candidates[index].allows_mate.get_or_insert_with(|| {
            if plies < 3 || next.king(self.position.turn()).is_none() {
                return false;
            }
            (self.solver).begin(next, FutilityRule::Strict, &self.limits.for_solver(64));
            let mates = match plies > Search::LONGEST_EXACT {
                true => self.solver.has_mate(next),
                false => (self.solver.mating_check(next, plies)).map(|check| check.is_some()),
            };
            self.tree.nodes += self.solver.nodes();
            mates == Ok(true)
        })
    }
}
