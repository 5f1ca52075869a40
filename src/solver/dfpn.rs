//! Depth-first proof-number search (df-pn): is there a mate at all, of any length?
//!
//! The path is a stack of its own, so no line is too long for it and the search can pause anywhere.
//! The whole of a step is inlined, so that it can be compiled a second time for newer processors.

mod delayed_moves;
mod expand;
mod initial_numbers;
mod node;
mod position_stack;
mod proof_hand;
mod repetition;
mod selection;
mod thread_counts;

use std::ops::Range;
use std::sync::Arc;

use node::{Child, Decision, LosingMoves, Node, ProofNumbers, Step};
use repetition::{Dependency, Exit, Repetitions};
use selection::Selection;
pub(super) use thread_counts::ThreadCounts;

use super::futility::FutilityRule;
use super::horizon::Horizon;
use super::transposition::{Fact, Lookup, MAX_NUMBER, TranspositionTable};
use crate::shogi::{Color, Move, Position};

/// No path grows longer, so that memory stays bounded. What lies beyond stays unknown.
const MAX_DEPTH: usize = 10_000;
/// What a failure by repetition adds to a proof number. On another path the position may mate
/// after all, but it is a poor thing to try first.
const REPETITION_PENALTY: u32 = 8;
/// After this many nodes below a child, other threads may well have changed its siblings.
const SIBLINGS_GO_STALE: u64 = 150;

/// What all the positions of one search have in common.
#[derive(Clone, Copy)]
pub(super) struct Attack {
    pub(super) attacker: Color,
    pub(super) futility: FutilityRule,
    /// Mixed into every key.
    pub(super) salt: u64,
}

#[derive(Default)]
pub(super) struct Dfpn {
    path: Vec<Node>,
    /// The children, of unknown result, of every node on the path, in the path's order.
    children: Vec<Child>,
    delayed: Vec<Move>,
    /// The children of the latest node that have yet to be looked up.
    outdated: Range<usize>,
    repetitions: Repetitions,
    thread_counts: Option<Arc<ThreadCounts>>,
    salt: u64,
    futility: FutilityRule,
    nodes: u64,
    /// The node count when a position was last searched for the first time.
    last_new_node: u64,
    /// Thresholds rise until the search comes to a new position or decides one, as in the
    /// threshold controlling algorithm (TCA).
    raising_thresholds: bool,
    /// Table slots taken since the table was last told.
    filled: usize,
}

impl Dfpn {
    /// One of several that share a table.
    pub(super) fn sharing(thread_counts: Arc<ThreadCounts>) -> Dfpn {
        Dfpn {
            thread_counts: Some(thread_counts),
            ..Dfpn::default()
        }
    }

    /// Begins on a position with either player to move.
    pub(super) fn start(
        &mut self,
        table: &TranspositionTable,
        position: &Position,
        Attack {
            attacker,
            salt,
            futility,
        }: Attack,
        horizon: Horizon,
    ) {
        (self.salt, self.futility, self.raising_thresholds) = (salt, futility, false);
        let key = position.board_key() ^ salt;
        let past = match table.look_up(key, position.hand(attacker), horizon) {
            Lookup::Unknown(partial) => (partial.work, partial.depth),
            _ => (0, u16::MAX),
        };
        self.enter(
            table,
            position.clone(),
            position.turn() == attacker,
            (key, horizon, None),
            ProofNumbers::UNLIMITED,
            past,
        );
    }

    /// Searches up to this many nodes more. Gives the nodes used, and whether there is a mate once that is known.
    pub(super) fn run(&mut self, table: &TranspositionTable, nodes: u64) -> (u64, Option<bool>) {
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::is_x86_feature_detected as has;
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
            fn run_wide(
                dfpn: &mut Dfpn,
                table: &TranspositionTable,
                nodes: u64,
            ) -> (u64, Option<bool>) {
                dfpn.run_inline(table, nodes)
            }
            if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
                // SAFETY: this processor has every instruction that the function was compiled for.
                return unsafe { run_wide(self, table, nodes) };
            }
        }
        self.run_inline(table, nodes)
    }

    #[inline(always)]
    fn run_inline(&mut self, table: &TranspositionTable, nodes: u64) -> (u64, Option<bool>) {
        let (before, mut answer) = (self.nodes, None);
        while !self.path.is_empty() {
            let Range { start, end } = std::mem::take(&mut self.outdated);
            self.update_children(table, start, end);
            if self.nodes - before >= nodes {
                break;
            }
            if let Some(numbers) = self.descend(table) {
                answer = self.leave(table, numbers);
            }
        }
        table.add_filled(std::mem::take(&mut self.filled));
        (self.nodes - before, answer)
    }

    /// The position that the search has come to.
    #[cfg(test)]
    pub(super) fn latest(&self) -> Option<&Position> {
        self.path.last().map(|node| &node.position)
    }

    /// Backs out of an unfinished search, leaving its numbers in the table for another time.
    pub(super) fn abandon(&mut self, table: &TranspositionTable) {
        self.unwind(table, 0);
    }

    /// Backs out of the first position on the path that another thread has decided.
    pub(super) fn unwind_decided(&mut self, table: &TranspositionTable) {
        let decided = |node: &Node| {
            !matches!(
                table.look_up(node.key, node.hand(), node.horizon),
                Lookup::Unknown(_)
            )
        };
        if let Some(depth) = self.path.iter().skip(1).position(decided) {
            self.unwind(table, depth + 1);
            self.outdated = self.path[depth].first_child..usize::MAX;
        }
    }

    fn unwind(&mut self, table: &TranspositionTable, depth: usize) {
        while let Some(node) = self.path.last().filter(|_| self.path.len() > depth) {
            let (first, attacking) = (node.first_child, node.attacking);
            let Range { start, end } = std::mem::take(&mut self.outdated);
            self.update_children(table, start, end);
            self.leave(
                table,
                Selection::of(&self.children[first..], attacking).numbers,
            );
        }
        table.add_filled(std::mem::take(&mut self.filled));
    }

    /// Goes down to the best child; or gives the latest node's numbers if it is time to leave it.
    #[inline(always)]
    fn descend(&mut self, table: &TranspositionTable) -> Option<ProofNumbers> {
        if self.path.len() >= MAX_DEPTH {
            return Some(ProofNumbers {
                phi: MAX_NUMBER,
                delta: MAX_NUMBER,
            });
        }
        let node = self.path.last_mut()?;
        let children = &self.children[node.first_child..];
        let mut selection = Selection::of(children, node.attacking);
        let ProofNumbers { phi, delta } = selection.numbers;
        if children.is_empty() {
            return Some(selection.numbers);
        }
        if phi >= node.threshold.phi || delta >= node.threshold.delta {
            // A child that was also searched nearer the root may be counting this very node. Such
            // numbers can rise for ever with nothing new searched.
            let may_cycle = |child: &Child| child.depth < node.least_depth;
            self.raising_thresholds |=
                self.last_new_node < node.entered && children.iter().any(may_cycle);
            if !self.raising_thresholds {
                return Some(selection.numbers);
            }
            node.threshold = ProofNumbers {
                phi: node.threshold.phi.max(phi + 1),
                delta: node.threshold.delta.max(delta + 1),
            };
        }
        if let Some(thread_counts) = &self.thread_counts {
            let is_busy = |child: &Child| {
                child.work >= ThreadCounts::MIN_WORK && thread_counts.is_at(child.key)
            };
            if is_busy(&children[selection.best]) {
                selection.avoid_busy(children, node.attacking, node.threshold, is_busy);
            }
        }
        node.current = node.first_child + selection.best;
        let (best, threshold) = (
            &children[selection.best],
            selection.threshold_for_best(node.threshold).flipped(),
        );
        let (next, attacking) = (node.position_after(best), !node.attacking);
        let block = (best.step == Step::Block).then_some(best.mv);
        let place = (best.key, node.horizon.after(best.step.plies()), block);
        self.enter(
            table,
            next,
            attacking,
            place,
            threshold,
            (best.work, best.depth),
        );
        None
    }

    #[inline(always)]
    fn enter(
        &mut self,
        table: &TranspositionTable,
        position: Position,
        attacking: bool,
        (key, horizon, block): (u64, Horizon, Option<Move>),
        threshold: ProofNumbers,
        (work, depth): (u32, u16),
    ) {
        self.nodes += 1;
        if work == 0 {
            (self.last_new_node, self.raising_thresholds) = (self.nodes, false);
        }
        if let Some(thread_counts) = self
            .thread_counts
            .as_ref()
            .filter(|_| work >= ThreadCounts::MIN_WORK)
        {
            thread_counts.enter(key);
        }
        self.repetitions.enter(
            key,
            position.hand(if attacking {
                position.turn()
            } else {
                !position.turn()
            }),
            horizon,
        );
        self.outdated = self.children.len()..usize::MAX;
        self.path.push(Node {
            key,
            attacking,
            horizon,
            block,
            threshold,
            first_child: self.children.len(),
            first_delayed: self.delayed.len(),
            current: 0,
            least_depth: depth.min(self.path.len() as u16),
            work_before: work,
            entered: self.nodes,
            decision: None,
            lost: LosingMoves::none(&position, attacking),
            position,
        });
        self.expand(table);
    }

    /// Stores the latest node and reports it to its parent, or gives the answer if it is the root.
    /// `numbers` count only if its result is unknown.
    #[inline(always)]
    fn leave(&mut self, table: &TranspositionTable, numbers: ProofNumbers) -> Option<bool> {
        let node = self.path.last()?;
        let exhausted = self.children.len() == node.first_child;
        let mut decision = node
            .decision
            .or_else(|| exhausted.then(|| node.exhausted()));
        let spent = self.nodes - node.entered + 1;
        let work = u32::try_from(spent + u64::from(node.work_before)).unwrap_or(u32::MAX);
        let exit = match decision {
            Some(Decision::NoMate {
                conditional: true, ..
            }) => Exit::FailedConditionally,
            Some(Decision::NoMate { .. }) => Exit::Failed,
            _ => Exit::Otherwise,
        };
        let dependency = self.repetitions.leave(exit, work, table, &mut self.filled);
        if let Some(Decision::NoMate { conditional, .. }) = &mut decision {
            *conditional &= dependency != Dependency::Nothing;
        }
        self.raising_thresholds &= decision.is_none();

        let (parent, depth) = (self.path.iter().rev().nth(1), node.least_depth);
        let class = node.horizon.class();
        let (hand, fact) = match decision {
            Some(Decision::Mate { hand, mate }) => (hand, Fact::Mate(mate)),
            Some(Decision::NoMate {
                hand,
                within,
                conditional: false,
            }) => (hand, Fact::NoMate(within)),
            Some(Decision::NoMate { .. }) => {
                let before = parent.map_or(0, |p| {
                    self.children[p.current].numbers.seen_by(p.attacking).phi
                });
                let proof_number = (before + REPETITION_PENALTY).min(MAX_NUMBER);
                match (dependency, u16::try_from(proof_number)) {
                    (Dependency::On(Some(path_suffix)), Ok(proof_number)) => (
                        node.hand(),
                        Fact::Repetition {
                            class,
                            proof_number,
                            path_suffix,
                        },
                    ),
                    _ => (
                        node.hand(),
                        Fact::Unknown {
                            class,
                            proof_number,
                            disproof_number: 1,
                            depth,
                        },
                    ),
                }
            }
            None => {
                let ProofNumbers {
                    phi: proof_number,
                    delta: disproof_number,
                } = numbers.seen_by(node.attacking);
                (
                    node.hand(),
                    Fact::Unknown {
                        class,
                        proof_number,
                        disproof_number,
                        depth,
                    },
                )
            }
        };
        self.filled += usize::from(table.store(node.key, hand, work, fact));
        if let Some(thread_counts) = self
            .thread_counts
            .as_ref()
            .filter(|_| node.work_before >= ThreadCounts::MIN_WORK)
        {
            thread_counts.leave(node.key);
        }
        self.children.truncate(node.first_child);
        self.delayed.truncate(node.first_delayed);
        self.path.truncate(self.path.len() - 1);

        let Some(&Node {
            current,
            first_child,
            ..
        }) = self.path.last()
        else {
            return decision.map(|decision| matches!(decision, Decision::Mate { .. }));
        };
        let child = &mut self.children[current];
        match decision {
            Some(decision) => {
                if !child.delayed.is_empty() {
                    self.outdated = current..current + 1;
                }
                self.replace_decided(current, decision);
            }
            None => (child.numbers, child.work, child.depth) = (numbers.flipped(), work, depth),
        }
        if self.thread_counts.is_some() && spent >= SIBLINGS_GO_STALE {
            self.outdated = first_child..usize::MAX;
        }
        None
    }
}
