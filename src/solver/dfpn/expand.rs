//! Listing a node's children, and finding out what is already known of each.

use super::delayed_moves::{self, Place};
use super::node::{Decision, Node, ProofNumbers};
use super::repetition::Repetition;
use super::{Dfpn, initial_numbers, proof_hand};
use crate::shogi::{Hand, Move};
use crate::solver::network::Accumulator;
use crate::solver::transposition::{Lookup, Mate, TranspositionTable};

impl Dfpn {
    /// Lists the children of the latest node.
    #[inline(always)]
    pub(super) fn expand(&mut self, table: &TranspositionTable) {
        let Some(node) = self.path.last() else { return };
        let (first, salt) = (node.first_child, self.salt);
        let (children, delayed) = (&mut self.children, &mut self.delayed);
        let add = |mv: Move, place: Place| match children[first..].last_mut() {
            Some(leader) if place == Place::Follows => {
                delayed.push(mv);
                leader.delayed.end += 1;
            }
            _ => {
                let next = delayed.len() as u32;
                let child = node.child(mv, salt, next..next);
                table.prefetch(child.key);
                children.push(child);
            }
        };
        match node.attacking {
            true => delayed_moves::each_check(&node.position, add),
            false => delayed_moves::each_defence(&node.position, add),
        }
    }

    /// Brings the latest node's children up to date, from this one up to `end` or their own.
    #[inline(always)]
    pub(super) fn update_children(
        &mut self,
        table: &TranspositionTable,
        mut index: usize,
        end: usize,
    ) {
        let mut accumulator = None;
        while index < self.children.len().min(end) {
            match self.update_child(table, index, &mut accumulator) {
                Some(decision) => self.replace_decided(index, decision),
                None => index += 1,
            }
        }
    }

    /// Replaces a decided child by the next move that was delayed behind it, or else by the last child.
    #[inline(always)]
    pub(super) fn replace_decided(&mut self, index: usize, decision: Decision) {
        let Some(node) = self.path.last_mut() else {
            return;
        };
        let decided = &mut self.children[index];
        node.back_up(decided.mv, decision);
        if node.decision.is_some() {
            self.children.truncate(node.first_child);
        } else if let Some(next) = decided.delayed.next() {
            *decided = node.child(
                self.delayed[next as usize],
                self.salt,
                decided.delayed.clone(),
            );
        } else {
            self.children.swap_remove(index);
        }
    }

    /// A child's decision; or else it sets the child's numbers.
    #[inline(always)]
    fn update_child(
        &mut self,
        table: &TranspositionTable,
        index: usize,
        accumulator: &mut Option<Accumulator>,
    ) -> Option<Decision> {
        let (node, child) = (self.path.last()?, &mut self.children[index]);
        let partial = match table.look_up(child.key, child.hand) {
            Lookup::Mate { hand, mate, .. } => return Some(Decision::Mate { hand, mate }),
            Lookup::NoMate { hand } => {
                return Some(Decision::NoMate {
                    hand,
                    conditional: false,
                });
            }
            Lookup::Unknown(partial) => partial,
        };
        if let Some(repetition) =
            self.repetitions
                .repetition(child.key, child.hand, partial.path_suffix)
        {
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
        let stored = ProofNumbers {
            phi: partial.proof_number,
            delta: partial.disproof_number,
        }
        .seen_by(node.attacking);
        if partial.work > 0 {
            (child.work, child.depth, child.numbers) = (partial.work, partial.depth, stored);
            return None;
        }
        if child.numbers.phi == 0 {
            if accumulator.is_none() {
                *accumulator = Accumulator::of(&node.position, node.attacker());
            }
            match evaluate_leaf(node, child.mv, accumulator.as_ref()?) {
                Ok(numbers) => child.numbers = numbers,
                Err(mate) => return Some(mate),
            }
        }
        child.numbers = ProofNumbers {
            phi: stored.phi.max(child.numbers.phi),
            delta: stored.delta.max(child.numbers.delta),
        };
        None
    }
}

/// The initial numbers of a new move, unless it is mate.
#[inline(always)]
fn evaluate_leaf(
    node: &Node,
    mv: Move,
    accumulator: &Accumulator,
) -> Result<ProofNumbers, Decision> {
    let position = &node.position;
    if !node.attacking {
        return Ok(initial_numbers::defence(accumulator.defence(position, mv)));
    }
    let evasions = accumulator.king_safety.evasions(position, mv);
    if accumulator.king_safety.may_mate(mv, evasions) {
        let next = position.after(mv);
        if next.is_checkmate() {
            let mate = Mate {
                plies: 0,
                tsume_plies: 0,
                check: None,
                spare_capture: false,
            };
            return Err(Decision::Mate {
                hand: proof_hand::against_all_defences(&next, Hand::EMPTY),
                mate,
            });
        }
    }
    Ok(initial_numbers::check(
        accumulator.check(position, mv, evasions),
        evasions.flights.len(),
    ))
}
