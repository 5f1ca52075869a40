//! Listing a node's children, and finding out what is already known of each.

use super::cycles::Repetition;
use super::moves::{self, Place};
use super::node::{Decision, Node, Numbers};
use super::{Prover, estimate, hands};
use crate::shogi::{Hand, Move};
use crate::solver::intuition::Intuition;
use crate::solver::table::{Known, Mate, Table};

impl Prover {
    /// Lists the children of the latest node.
    #[inline(always)]
    pub(super) fn expand(&mut self, table: &Table) {
        let Some(node) = self.path.last() else { return };
        let (first, salt) = (node.first_child, self.salt);
        let (children, waiting) = (&mut self.children, &mut self.waiting);
        let add = |mv: Move, place: Place| match children[first..].last_mut() {
            Some(leader) if place == Place::Follows => {
                waiting.push(mv);
                leader.waiting.end += 1;
            }
            _ => {
                let next = waiting.len() as u32;
                let child = node.child(mv, salt, next..next);
                table.prefetch(child.key);
                children.push(child);
            }
        };
        match node.attacking {
            true => moves::each_check(&node.position, add),
            false => moves::each_defence(&node.position, add),
        }
    }

    /// Brings the latest node's children up to date, from this one up to `end` or their own.
    #[inline(always)]
    pub(super) fn settle(&mut self, table: &Table, mut index: usize, end: usize) {
        let mut intuition = None;
        while index < self.children.len().min(end) {
            match self.examine(table, index, &mut intuition) {
                Some(decision) => self.retire(index, decision),
                None => index += 1,
            }
        }
    }

    /// Replaces a decided child by the next move that waits behind it, or else by the last child.
    #[inline(always)]
    pub(super) fn retire(&mut self, index: usize, decision: Decision) {
        let Some(node) = self.path.last_mut() else {
            return;
        };
        let decided = &mut self.children[index];
        node.learn(decided.mv, decision);
        if node.decision.is_some() {
            self.children.truncate(node.first_child);
        } else if let Some(next) = decided.waiting.next() {
            *decided = node.child(
                self.waiting[next as usize],
                self.salt,
                decided.waiting.clone(),
            );
        } else {
            self.children.swap_remove(index);
        }
    }

    /// A child's decision; or else it sets the child's numbers.
    #[inline(always)]
    fn examine(
        &mut self,
        table: &Table,
        index: usize,
        intuition: &mut Option<Intuition>,
    ) -> Option<Decision> {
        let (node, child) = (self.path.last()?, &mut self.children[index]);
        let open = match table.look_up(child.key, child.hand) {
            Known::Mate { hand, mate, .. } => return Some(Decision::Mate { hand, mate }),
            Known::NoMate { hand } => {
                return Some(Decision::NoMate {
                    hand,
                    conditional: false,
                });
            }
            Known::Open(open) => open,
        };
        if let Some(repetition) = self.cycles.repetition(child.key, child.hand, open.circle) {
            // A return to the path would be one with any larger hand too.
            let hand = if repetition == Repetition::OfPath {
                Hand::UNLIMITED
            } else {
                child.hand
            };
            return Some(Decision::NoMate {
                hand,
                conditional: true,
            });
        }
        let stored = Numbers {
            win: open.proof,
            lose: open.disproof,
        }
        .seen_by(node.attacking);
        if open.work > 0 {
            (child.work, child.depth, child.numbers) = (open.work, open.depth, stored);
            return None;
        }
        if child.numbers.win == 0 {
            if intuition.is_none() {
                *intuition = Intuition::of(&node.position, node.attacker());
            }
            match first_look(node, child.mv, intuition.as_ref()?) {
                Ok(numbers) => child.numbers = numbers,
                Err(mate) => return Some(mate),
            }
        }
        child.numbers = Numbers {
            win: stored.win.max(child.numbers.win),
            lose: stored.lose.max(child.numbers.lose),
        };
        None
    }
}

/// The starting numbers of a new move, unless it is mate.
#[inline(always)]
fn first_look(node: &Node, mv: Move, intuition: &Intuition) -> Result<Numbers, Decision> {
    let position = &node.position;
    if !node.attacking {
        return Ok(estimate::defence(intuition.defence(position, mv)));
    }
    let answers = intuition.siege.answers(position, mv);
    if intuition.siege.may_mate(mv, answers) {
        let next = position.after(mv);
        if next.is_checkmate() {
            let mate = Mate {
                plies: 0,
                brief: 0,
                check: None,
                spare_capture: false,
            };
            return Err(Decision::Mate {
                hand: hands::against_all_defences(&next, Hand::EMPTY),
                mate,
            });
        }
    }
    Ok(estimate::check(
        intuition.check(position, mv, answers),
        answers.flights.len(),
    ))
}
