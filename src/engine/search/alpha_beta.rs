//! Principal variation search, with its pruning and reductions.

use super::move_ordering::{Context, MoveKey, MovePicker, Stage};
use super::tree::{MAX_PLY, Tree};
use super::window::{WIN_THRESHOLD, Window};
use crate::engine::static_exchange::{material_gain, static_exchange};
use crate::shogi::{Move, Position};
use crate::solver::Stopped;

/// What is known of a node before its moves are tried.
#[derive(Clone, Copy)]
struct Node {
    static_eval: i32,
    hash_move: Option<Move>,
    /// It stands better than two plies ago.
    is_improving: bool,
}

/// Late moves, and those that the prior and the histories think little of, are searched less deeply.
pub(super) fn late_move_reduction(depth: i32, tried: i32, unlikelihood: i32) -> i32 {
    // Four times the binary logarithm.
    let log = |count: i32| (count.clamp(1, 200).pow(4)).ilog2() as i32;
    (log(depth) * log(tried + 1) * 12 + unlikelihood.min(8_000) / 4) / 1024
}

impl Tree<'_> {
    /// The score of a move that leads to `next`. All but the first are expected to fail, and tried cheaply.
    pub(super) fn try_move(
        &mut self,
        next: &Position,
        window: Window,
        first: bool,
        reduction: i32,
    ) -> Result<i32, Stopped> {
        if !first {
            let probe = window.null();
            let reduction = reduction.min(window.depth - 2).max(0);
            let mut score = -self.search(next, probe.below(1 + reduction))?;
            if score > window.alpha && reduction > 0 {
                score = -self.search(next, probe.below(1))?;
            }
            if score <= window.alpha || !window.is_principal() {
                return Ok(score);
            }
        }
        Ok(-self.search(next, window.below(1))?)
    }

    fn search(&mut self, position: &Position, mut window: Window) -> Result<i32, Stopped> {
        self.frames[window.ply].line.clear();
        if let Some(score) = self.repetition(position, window.ply) {
            return Ok(score);
        }
        if window.depth <= 0 || window.ply >= MAX_PLY {
            return self.quiesce(position, Window { depth: 0, ..window });
        }
        let (known, static_eval) = match self.enter(position, window)? {
            Ok(found) => found,
            Err(score) => return Ok(score),
        };
        let earlier = (window.ply.checked_sub(2)).map(|ply| self.frames[ply].static_eval);
        self.frames[window.ply].static_eval = static_eval;
        let node = Node {
            static_eval,
            hash_move: (known.and_then(|entry| entry.best)).filter(|&mv| position.play(mv).is_ok()),
            is_improving: earlier.is_none_or(|earlier| static_eval > earlier),
        };
        window.depth -= i32::from(node.hash_move.is_none() && window.depth >= 5);
        let start = self.ordering.moves.len();
        self.push_position(position);
        let result = self.expand(position, window, node);
        self.pop_position();
        self.ordering.moves.truncate(start);
        let (score, best) = result?;
        self.store(
            position,
            window,
            static_eval,
            score,
            best.or(node.hash_move),
        );
        Ok(score)
    }

    /// Static and searched null-move pruning: would the position do even without a move?
    fn null_move_cutoff(
        &mut self,
        position: &Position,
        window: Window,
        node: Node,
    ) -> Result<Option<i32>, Stopped> {
        let (Window { beta, depth, .. }, lead) = (window, node.static_eval - window.beta);
        if window.is_principal() || beta.abs() >= WIN_THRESHOLD || lead < 0 {
            return Ok(None);
        }
        if depth <= 6 && lead >= 180 * depth - 80 * i32::from(node.is_improving) {
            return Ok(Some(beta + lead / 2));
        }
        let may_pass = depth >= 2 && self.frames[window.ply].context.last.is_some();
        let Some(passed) = position.passed().filter(|_| may_pass) else {
            return Ok(None);
        };
        self.descend(window.ply, None, MoveKey::default());
        let reduction = 4 + depth / 4 + (lead / 300).min(2);
        let score = -self.search(&passed, window.below(reduction))?;
        Ok((score >= beta).then_some(score.min(beta + lead)))
    }

    /// The score, and the move that gave it if that was above `alpha`.
    fn expand(
        &mut self,
        position: &Position,
        mut window: Window,
        node: Node,
    ) -> Result<(i32, Option<Move>), Stopped> {
        if let Some(score) = self.null_move_cutoff(position, window, node)? {
            return Ok((score, None));
        }
        let (Window { depth, ply, .. }, is_principal) = (window, window.is_principal());
        let context = self.frames[ply].context;
        let enough = (4 + depth * depth) * (2 + i32::from(node.is_improving)) / 2;
        let mut picker = MovePicker::new(&self.ordering, node.hash_move);
        let (mut top, mut best, mut tried) = (window.lost(), None, 0);
        let (mut failed, mut failures) = ([MoveKey::default(); 24], 0);
        while let Some((mv, unlikelihood)) = picker.next(&mut self.ordering, position, context) {
            let is_late = picker.stage == Stage::Rest;
            let may_prune = is_late && top > -WIN_THRESHOLD;
            if may_prune && (tried >= enough || unlikelihood > 1_500 + 1_500 * depth) {
                break;
            }
            let next = position.after(mv);
            let reduction = match is_late {
                true => late_move_reduction(depth, tried, unlikelihood) - i32::from(is_principal),
                false => 0,
            };
            tried += 1;
            if may_prune && is_futile(position, mv, &next, window, node, reduction) {
                continue;
            }
            let extends = next.in_check()
                && ply < 2 * self.root_depth
                && (is_principal || tried <= 2)
                && static_exchange(position, mv) >= 0;
            let deeper = Window {
                depth: depth + i32::from(extends),
                ..window
            };
            let key = MoveKey::of(position, mv);
            self.descend(ply, Some(mv), key);
            let score = self.try_move(&next, deeper, tried == 1, reduction)?;
            top = top.max(score);
            if score > window.alpha {
                (window.alpha, best) = (score, Some(mv));
                if is_principal {
                    self.extend_line(ply, mv);
                }
            }
            let is_quiet = position.kind_at(mv.to()).is_none();
            if score >= window.beta {
                if is_quiet {
                    self.reward(mv, key, &failed[..failures], context, depth);
                }
                break;
            }
            if is_quiet && failures < failed.len() {
                (failed[failures], failures) = (key, failures + 1);
            }
        }
        Ok((top, best))
    }

    fn reward(&mut self, mv: Move, key: MoveKey, failed: &[MoveKey], context: Context, depth: i32) {
        let bonus = (150 * depth).min(1_000);
        self.ordering.record_killer(mv, context.ply);
        self.ordering.adjust(key, context, bonus);
        for &key in failed {
            self.ordering.adjust(key, context, -bonus);
        }
    }
}

/// Is a late move too slow to catch up, or does it give away too much, for the depth that is left?
fn is_futile(
    position: &Position,
    mv: Move,
    next: &Position,
    window: Window,
    node: Node,
    reduction: i32,
) -> bool {
    let depth = (window.depth - 1 - reduction).max(0);
    if next.in_check() || position.in_check() {
        return static_exchange(position, mv) < -500 * window.depth;
    }
    node.static_eval + material_gain(position, mv) + 200 + 200 * depth <= window.alpha
        || static_exchange(position, mv) < -100 * (depth + 1) * (depth + 1) - 150 * depth
}
