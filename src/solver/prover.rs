//! Depth-first proof-number search: is there a mate at all, of any length?
//!
//! The path is a stack of its own, so no line is too long for it and the search can pause anywhere.
//! The whole of a step is inlined, so that it can be compiled a second time for newer processors.

mod crowd;
mod cycles;
mod estimate;
mod expand;
mod hands;
mod moves;
mod node;
mod survey;
mod trail;

use std::ops::Range;
use std::sync::Arc;

pub(super) use crowd::Crowd;
use cycles::{Cycles, Exit, Leaning};
use node::{Child, Decision, Lost, Node, Numbers};
use survey::Survey;

use super::table::{Fact, Known, MAX_NUMBER, Table};
use crate::shogi::{Color, Move, Position};

/// No path grows longer, so that memory stays bounded. What lies beyond stays undecided.
const MAX_DEPTH: usize = 10_000;
/// What a failure by repetition adds to a proof number. On another path the position may mate
/// after all, but it is a poor thing to try first.
const CIRCLE_PENALTY: u32 = 8;
/// After this many nodes below a child, other threads may well have changed its siblings.
const SIBLINGS_GO_STALE: u64 = 150;

#[derive(Default)]
pub(super) struct Prover {
    path: Vec<Node>,
    /// The undecided children of every node on the path, in the path's order.
    children: Vec<Child>,
    waiting: Vec<Move>,
    /// The children of the latest node that have yet to be looked up.
    unsettled: Range<usize>,
    cycles: Cycles,
    crowd: Option<Arc<Crowd>>,
    salt: u64,
    nodes: u64,
    /// The node count when a position was last searched for the first time.
    last_fresh: u64,
    /// Limits give way until the search comes to a new position or decides one.
    insisting: bool,
    /// Table slots taken since the table was last told.
    filled: usize,
}

impl Prover {
    /// One of several that share a table.
    pub(super) fn among(crowd: Arc<Crowd>) -> Prover {
        Prover {
            crowd: Some(crowd),
            ..Prover::default()
        }
    }

    /// Begins on a position with either player to move. `salt` is mixed into every key.
    pub(super) fn start(&mut self, table: &Table, position: &Position, attacker: Color, salt: u64) {
        (self.salt, self.insisting) = (salt, false);
        let past = match table.look_up(position.board_key() ^ salt, position.hand(attacker)) {
            Known::Open(open) => (open.work, open.depth),
            _ => (0, u16::MAX),
        };
        self.enter(
            table,
            position.clone(),
            position.turn() == attacker,
            Numbers::UNLIMITED,
            past,
        );
    }

    /// Searches up to this many nodes more. Gives the nodes used, and whether there is a mate once that is known.
    pub(super) fn run(&mut self, table: &Table, nodes: u64) -> (u64, Option<bool>) {
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::is_x86_feature_detected as has;
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
            fn run_wide(prover: &mut Prover, table: &Table, nodes: u64) -> (u64, Option<bool>) {
                prover.run_inline(table, nodes)
            }
            if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
                // SAFETY: this processor has every instruction that the function was compiled for.
                return unsafe { run_wide(self, table, nodes) };
            }
        }
        self.run_inline(table, nodes)
    }

    #[inline(always)]
    fn run_inline(&mut self, table: &Table, nodes: u64) -> (u64, Option<bool>) {
        let (before, mut answer) = (self.nodes, None);
        while !self.path.is_empty() {
            let Range { start, end } = std::mem::take(&mut self.unsettled);
            self.settle(table, start, end);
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
    pub(super) fn abandon(&mut self, table: &Table) {
        self.retreat(table, 0);
    }

    /// Backs out of the first position on the path that another thread has decided.
    pub(super) fn catch_up(&mut self, table: &Table) {
        let decided = |node: &Node| !matches!(table.look_up(node.key, node.hand()), Known::Open(_));
        if let Some(depth) = self.path.iter().skip(1).position(decided) {
            self.retreat(table, depth + 1);
            self.unsettled = self.path[depth].first_child..usize::MAX;
        }
    }

    fn retreat(&mut self, table: &Table, depth: usize) {
        while let Some(node) = self.path.last().filter(|_| self.path.len() > depth) {
            let (first, attacking) = (node.first_child, node.attacking);
            let Range { start, end } = std::mem::take(&mut self.unsettled);
            self.settle(table, start, end);
            self.leave(
                table,
                Survey::of(&self.children[first..], attacking).numbers,
            );
        }
        table.add_filled(std::mem::take(&mut self.filled));
    }

    /// Goes down to the best child; or gives the latest node's numbers if it is time to leave it.
    #[inline(always)]
    fn descend(&mut self, table: &Table) -> Option<Numbers> {
        if self.path.len() >= MAX_DEPTH {
            return Some(Numbers {
                win: MAX_NUMBER,
                lose: MAX_NUMBER,
            });
        }
        let node = self.path.last_mut()?;
        let children = &self.children[node.first_child..];
        let mut survey = Survey::of(children, node.attacking);
        let Numbers { win, lose } = survey.numbers;
        if children.is_empty() {
            return Some(survey.numbers);
        }
        if win >= node.limit.win || lose >= node.limit.lose {
            // A child that was also searched nearer the root may be counting this very node. Such
            // numbers can rise for ever with nothing new searched.
            let may_cycle = |child: &Child| child.depth < node.least_depth;
            self.insisting |= self.last_fresh < node.entered && children.iter().any(may_cycle);
            if !self.insisting {
                return Some(survey.numbers);
            }
            node.limit = Numbers {
                win: node.limit.win.max(win + 1),
                lose: node.limit.lose.max(lose + 1),
            };
        }
        if let Some(crowd) = &self.crowd {
            let is_busy =
                |child: &Child| child.work >= Crowd::NOTABLE_WORK && crowd.is_at(child.key);
            if is_busy(&children[survey.best]) {
                survey.shun(children, node.attacking, node.limit, is_busy);
            }
        }
        node.current = node.first_child + survey.best;
        let (best, limit) = (
            &children[survey.best],
            survey.limit_for_best(node.limit).flipped(),
        );
        let (next, attacking) = (node.position.after(best.mv), !node.attacking);
        self.enter(table, next, attacking, limit, (best.work, best.depth));
        None
    }

    #[inline(always)]
    fn enter(
        &mut self,
        table: &Table,
        position: Position,
        attacking: bool,
        limit: Numbers,
        (work, depth): (u32, u16),
    ) {
        self.nodes += 1;
        if work == 0 {
            (self.last_fresh, self.insisting) = (self.nodes, false);
        }
        let key = position.board_key() ^ self.salt;
        if let Some(crowd) = self.crowd.as_ref().filter(|_| work >= Crowd::NOTABLE_WORK) {
            crowd.enter(key);
        }
        self.cycles.enter(
            key,
            position.hand(if attacking {
                position.turn()
            } else {
                !position.turn()
            }),
        );
        self.unsettled = self.children.len()..usize::MAX;
        self.path.push(Node {
            key,
            attacking,
            limit,
            first_child: self.children.len(),
            first_waiting: self.waiting.len(),
            current: 0,
            least_depth: depth.min(self.path.len() as u16),
            work_before: work,
            entered: self.nodes,
            decision: None,
            lost: Lost::none(&position, attacking),
            position,
        });
        self.expand(table);
    }

    /// Stores the latest node and reports it to its parent, or gives the answer if it is the root.
    /// `numbers` count only if it is undecided.
    #[inline(always)]
    fn leave(&mut self, table: &Table, numbers: Numbers) -> Option<bool> {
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
        let leaning = self.cycles.leave(exit, work, table, &mut self.filled);
        if let Some(Decision::NoMate { conditional, .. }) = &mut decision {
            *conditional &= leaning != Leaning::Nothing;
        }
        self.insisting &= decision.is_none();

        let (parent, depth) = (self.path.iter().rev().nth(1), node.least_depth);
        let (hand, fact) = match decision {
            Some(Decision::Mate { hand, mate }) => (hand, Fact::Mate(mate)),
            Some(Decision::NoMate {
                hand,
                conditional: false,
            }) => (hand, Fact::NoMate),
            Some(Decision::NoMate { .. }) => {
                let before = parent.map_or(0, |p| {
                    self.children[p.current].numbers.seen_by(p.attacking).win
                });
                let proof = (before + CIRCLE_PENALTY).min(MAX_NUMBER);
                match (leaning, u16::try_from(proof)) {
                    (Leaning::On(Some(circle)), Ok(proof)) => {
                        (node.hand(), Fact::Circular { proof, circle })
                    }
                    _ => (
                        node.hand(),
                        Fact::Open {
                            proof,
                            disproof: 1,
                            depth,
                        },
                    ),
                }
            }
            None => {
                let Numbers {
                    win: proof,
                    lose: disproof,
                } = numbers.seen_by(node.attacking);
                (
                    node.hand(),
                    Fact::Open {
                        proof,
                        disproof,
                        depth,
                    },
                )
            }
        };
        self.filled += usize::from(table.store(node.key, hand, work, fact));
        if let Some(crowd) = self
            .crowd
            .as_ref()
            .filter(|_| node.work_before >= Crowd::NOTABLE_WORK)
        {
            crowd.leave(node.key);
        }
        self.children.truncate(node.first_child);
        self.waiting.truncate(node.first_waiting);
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
                if !child.waiting.is_empty() {
                    self.unsettled = current..current + 1;
                }
                self.retire(current, decision);
            }
            None => (child.numbers, child.work, child.depth) = (numbers.flipped(), work, depth),
        }
        if self.crowd.is_some() && spent >= SIBLINGS_GO_STALE {
            self.unsettled = first_child..usize::MAX;
        }
        None
    }
}
