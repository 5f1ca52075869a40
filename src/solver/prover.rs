//! Depth-first proof-number search: is there a mate at all, of any length?
//!
//! The path is a stack of its own, so no line is too long for it and the search can pause anywhere.

mod cycles;
mod estimate;
mod expand;
mod hands;
mod node;
mod trail;

use cycles::{Cycles, Exit};
use node::{Child, Decision, Lost, Node, Numbers, Survey, UNIT};

use super::table::{Fact, Known, MAX_NUMBER, Table};
use crate::shogi::{Color, Move, Position};

/// No path grows longer, so that memory stays bounded. What lies beyond stays undecided.
const MAX_DEPTH: usize = 20_000;

#[derive(Default)]
pub(super) struct Prover {
    path: Vec<Node>,
    /// The undecided children of every node on the path, in the path's order.
    children: Vec<Child>,
    waiting: Vec<Move>,
    cycles: Cycles,
    salt: u64,
    nodes: u64,
    /// How many positions were searched for the first time.
    fresh: u64,
    /// Table slots taken since the table was last told.
    filled: usize,
}

impl Prover {
    /// Begins on a position with either player to move. `salt` is mixed into every key.
    pub(super) fn start(&mut self, table: &Table, position: &Position, attacker: Color, salt: u64) {
        self.salt = salt;
        let (work, depth) =
            match table.look_up(position.board_key() ^ salt, position.hand(attacker)) {
                Known::Open(open) => (open.work, open.depth),
                _ => (0, u16::MAX),
            };
        self.enter(
            table,
            position.clone(),
            position.turn() == attacker,
            Numbers::UNLIMITED,
            (work, depth),
        );
    }

    /// Searches up to this many nodes more. Gives the nodes used, and whether there is a mate once that is known.
    pub(super) fn run(&mut self, table: &Table, nodes: u64) -> (u64, Option<bool>) {
        let (before, mut answer) = (self.nodes, None);
        while self.nodes - before < nodes && !self.path.is_empty() {
            answer = self.step(table);
        }
        table.add_filled(std::mem::take(&mut self.filled));
        (self.nodes - before, answer)
    }

    /// Backs out of an unfinished search, leaving its numbers in the table for another time.
    pub(super) fn abandon(&mut self, table: &Table) {
        while let Some(node) = self.path.last() {
            let numbers = Survey::of(&self.children[node.first_child..]).numbers;
            self.leave(table, numbers);
        }
        table.add_filled(std::mem::take(&mut self.filled));
    }

    /// Goes down to the best child or back up to the parent. Gives the root's answer on leaving it.
    #[inline]
    fn step(&mut self, table: &Table) -> Option<bool> {
        let depth = self.path.len();
        let node = self.path.last_mut()?;
        let children = &self.children[node.first_child..];
        let survey = Survey::of(children);
        let Some(best) = children.get(survey.best) else {
            return self.leave(table, survey.numbers);
        };
        if depth >= MAX_DEPTH {
            return self.leave(
                table,
                Numbers {
                    win: MAX_NUMBER,
                    lose: MAX_NUMBER,
                },
            );
        }
        let Numbers { win, lose } = survey.numbers;
        if win >= node.limit.win || lose >= node.limit.lose {
            // A child that was also searched nearer the root may be counting this very node. Such
            // numbers can rise for ever with nothing new searched, so the limits give way.
            let may_cycle = |child: &Child| child.depth < node.least_depth;
            if self.fresh > node.fresh_before || !children.iter().any(may_cycle) {
                return self.leave(table, survey.numbers);
            }
            node.limit.win = node.limit.win.max(win + 1);
            node.limit.lose = node.limit.lose.max(lose + 1);
        }
        node.current = node.first_child + survey.best;
        let limit = survey.limit_for_best(node.limit).flipped();
        let (next, attacking) = (node.position.after(best.mv), !node.attacking);
        self.enter(table, next, attacking, limit, (best.work, best.depth));
        None
    }

    #[inline]
    fn enter(
        &mut self,
        table: &Table,
        position: Position,
        attacking: bool,
        limit: Numbers,
        (work, depth): (u32, u16),
    ) {
        let attacker = if attacking {
            position.turn()
        } else {
            !position.turn()
        };
        self.cycles
            .enter(position.board_key() ^ self.salt, position.hand(attacker));
        let fresh_before = self.fresh;
        self.fresh += u64::from(work == 0);
        self.path.push(Node {
            attacking,
            limit,
            first_child: self.children.len(),
            first_waiting: self.waiting.len(),
            current: 0,
            least_depth: depth.min(self.path.len() as u16),
            work_offset: work.wrapping_sub(self.nodes as u32),
            fresh_before,
            decision: None,
            lost: Lost::none(&position, attacking),
            position,
        });
        self.nodes += 1;
        self.expand(table);
    }

    /// Stores the latest node and reports it to its parent. `numbers` counts only if it is undecided.
    #[inline]
    fn leave(&mut self, table: &Table, numbers: Numbers) -> Option<bool> {
        let node = self.path.last()?;
        let exhausted = self.children.len() == node.first_child;
        let mut decision = node
            .decision
            .or_else(|| exhausted.then(|| node.exhausted()));
        let work = node.work_offset.wrapping_add(self.nodes as u32);
        let exit = match decision {
            Some(Decision::NoMate {
                conditional: true, ..
            }) => Exit::FailedConditionally,
            Some(Decision::NoMate { .. }) => Exit::Failed,
            _ => Exit::Otherwise,
        };
        let closed = self.cycles.leave(exit, work, table, &mut self.filled);
        if let Some(Decision::NoMate { conditional, .. }) = &mut decision {
            *conditional &= !closed;
        }

        let (position, depth) = (&node.position, node.least_depth);
        let held = position.hand(if node.attacking {
            position.turn()
        } else {
            !position.turn()
        });
        let (hand, fact) = match decision {
            Some(Decision::Mate { hand, mate }) => (hand, Fact::Mate(mate)),
            Some(Decision::NoMate {
                hand,
                conditional: false,
            }) => (hand, Fact::NoMate),
            // On another path it may mate after all, but it is a poor thing to try first.
            Some(Decision::NoMate { .. }) => {
                let parent = self.path.iter().rev().nth(1);
                let before = parent.map_or(0, |p| {
                    self.children[p.current].numbers.seen_by(p.attacking).win
                });
                (
                    held,
                    Fact::Open {
                        proof: (before + before / 2 + UNIT).min(MAX_NUMBER),
                        disproof: 1,
                        depth,
                    },
                )
            }
            None => {
                let Numbers {
                    win: proof,
                    lose: disproof,
                } = numbers.seen_by(node.attacking);
                (
                    held,
                    Fact::Open {
                        proof,
                        disproof,
                        depth,
                    },
                )
            }
        };
        self.filled += usize::from(table.store(position.board_key() ^ self.salt, hand, work, fact));
        self.children.truncate(node.first_child);
        self.waiting.truncate(node.first_waiting);
        self.path.truncate(self.path.len() - 1);

        let Some(parent) = self.path.last() else {
            return decision.map(|decision| matches!(decision, Decision::Mate { .. }));
        };
        let index = parent.current;
        match decision {
            Some(decision) => {
                let replaced = !self.children[index].waiting.is_empty();
                self.retire(index, decision);
                let mut siege = None;
                while replaced
                    && index < self.children.len()
                    && !self.settle(table, index, &mut siege)
                {}
            }
            None => {
                let child = &mut self.children[index];
                (child.numbers, child.work, child.depth) = (numbers.flipped(), work, depth);
            }
        }
        None
    }
}
