//! Searching ever deeper, and asking the mate solver about each move before trusting it.

use std::cmp::Reverse;

use super::tree::{DECIDED, Tree, WIN, Window};
use super::{Allowance, Choice, Decision, MATE_TABLE_MIB, Score, at_a_glance};
use crate::shogi::game::Game;
use crate::shogi::{Move, Position};
use crate::solver::{FutilityRule, Search, Stopped};

/// A mate that only the solver sees is far off, and so better than one that the search sees.
const MATED_LATER: i32 = -DECIDED - 1;

pub(super) struct Candidate {
    pub(super) mv: Move,
    /// Added to its score, unless that is a forced result.
    pub(super) liking: i32,
    /// Does it let the other side mate? Asked once, when it first looks best.
    fatal: Option<bool>,
}

impl Candidate {
    pub(super) fn new(mv: Move, liking: i32) -> Candidate {
        Candidate {
            mv,
            liking,
            fatal: None,
        }
    }
}

struct Root<'a> {
    position: &'a Position,
    allowance: &'a Allowance,
    tree: Tree<'a>,
    solver: Search,
    /// The best so far is first.
    candidates: Vec<Candidate>,
    score: i32,
}

/// There is at least one candidate.
pub(super) fn search(
    game: &Game,
    mut candidates: Vec<Candidate>,
    allowance: &Allowance,
    report: &dyn Fn(&Decision),
) -> Decision {
    let position = game.position();
    candidates.sort_by_cached_key(|it| Reverse(at_a_glance(position, it.mv) + it.liking));
    let mut root = Root {
        position,
        allowance,
        tree: Tree::new(game, allowance),
        solver: Search::new(MATE_TABLE_MIB << 20),
        score: at_a_glance(position, candidates[0].mv),
        candidates,
    };
    let mut depth = 0;
    while depth < allowance.skill.depth && root.deepen(depth + 1).is_ok() {
        depth += 1;
        report(&root.decision(depth));
        if root.score.abs() > DECIDED {
            break;
        }
    }
    root.decision(depth.max(1))
}

impl Root<'_> {
    fn decision(&self, depth: u8) -> Decision {
        let best = self.candidates[0].mv;
        Decision {
            choice: Choice::Move(best),
            principal_variation: self.tree.principal_variation(self.position, best, depth),
            score: match self.score {
                score if score > DECIDED => Score::Winning,
                score if score < -DECIDED => Score::Losing,
                score => Score::Points(score),
            },
            depth,
            nodes: self.tree.nodes,
        }
    }

    /// A round that is cut short still counts, since it begins with the best move of the last.
    fn deepen(&mut self, depth: u8) -> Result<(), Stopped> {
        let mut alpha = -WIN;
        for index in 0..self.candidates.len() {
            let Candidate { mv, liking, fatal } = self.candidates[index];
            if fatal == Some(true) && alpha >= MATED_LATER {
                continue;
            }
            let next = self.position.after(mv);
            let liked =
                |score: i32, liking| score + liking * i32::from(score.abs() < DECIDED - 500);
            let window = Window {
                alpha: liked(alpha, -liking),
                beta: WIN,
                depth: depth.into(),
                ply: 0,
            };
            let is_quiet = !next.in_check() && self.position.kind_at(mv.to()).is_none();
            let reduction = i32::from(is_quiet && depth >= 3 && index >= 6);
            let mut score = liked(
                self.tree.try_move(&next, window, index == 0, reduction)?,
                liking,
            );
            if score > alpha && score < DECIDED && self.is_fatal(index, &next) {
                score = score.min(MATED_LATER);
            }
            if score > alpha {
                (alpha, self.score) = (score, score);
                self.candidates[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    fn is_fatal(&mut self, index: usize, next: &Position) -> bool {
        let plies = self.allowance.skill.mate_plies;
        *self.candidates[index].fatal.get_or_insert_with(|| {
            if plies < 3 || next.king(self.position.turn()).is_none() {
                return false;
            }
            self.solver
                .begin(next, FutilityRule::Strict, &self.allowance.for_solver(64));
            let mates = match plies > Search::LONGEST_EXACT {
                true => self.solver.has_mate(next),
                false => self
                    .solver
                    .mating_check(next, plies)
                    .map(|check| check.is_some()),
            };
            self.tree.nodes += self.solver.nodes();
            mates == Ok(true)
        })
    }
}
