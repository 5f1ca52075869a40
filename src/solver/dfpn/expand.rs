//! Listing a node's children, and finding out what is already known of each.

use super::delayed_moves::{self, Place};
use super::node::{Child, Decision, Node, ProofNumbers, Step, block_key};
use super::repetition::Repetition;
use super::{Dfpn, initial_numbers, proof_hand};
use crate::shogi::{Hand, Move};
use crate::solver::horizon::Horizon;
use crate::solver::king_safety::KingSafety;
use crate::solver::network::Accumulator;
use crate::solver::transposition::{Lookup, Mate, TranspositionTable};

impl Dfpn {
    /// Lists the children of the latest node.
    #[inline(always)]
    pub(super) fn expand(&mut self, table: &TranspositionTable) {
        let [.., node] = &self.path[..] else { return };
        let (first, salt, futility) = (node.first_child, self.salt, self.futility);
        let (children, delayed) = (&mut self.children, &mut self.delayed);
        let mut add = |mv: Move, step: Step, place: Place| match children[first..].last_mut() {
            Some(leader) if place == Place::Follows && leader.step == step => {
                delayed.push(mv);
                leader.delayed.end += 1;
            }
            _ => {
                let next = delayed.len() as u32;
                let child = node.child(mv, step, salt, next..next);
                table.prefetch(child.key);
                children.push(child);
            }
        };
        let position = &node.position;
        if let (Some(block), [.., parent, _]) = (node.block, &self.path[..]) {
            delayed_moves::each_capture(position, block.to(), |capture, place| {
                if futility.may_capture(parent.position.checkers(), capture) {
                    add(capture, Step::HandBack, place);
                }
            });
        }
        // A move that the horizon leaves no time for.
        let mut beyond = None;
        let is_last = node.attacking && node.horizon <= Horizon(2);
        let king_safety = is_last
            .then(|| KingSafety::of(position, position.turn()))
            .flatten();
        let add_in_time = |mv: Move, place: Place| {
            let step = node.step(mv, futility);
            let in_time = node.horizon >= Horizon(step.plies())
                && king_safety
                    .as_ref()
                    .is_none_or(|it| it.may_mate_with(position, mv));
            match in_time {
                true => add(mv, step, place),
                false => beyond = Some(mv),
            }
        };
        match node.attacking {
            true => delayed_moves::each_check(position, add_in_time),
            false => delayed_moves::each_defence(position, add_in_time),
        }
        if let (Some(mv), [.., node]) = (beyond, &mut self.path[..]) {
            if node.attacking {
                node.lost.end_at(node.horizon);
            } else {
                self.children.truncate(first);
                let hand = proof_hand::before_escape(&node.position, mv, Hand::UNLIMITED);
                node.decision = Some(Decision::no_mate(hand, node.horizon));
            }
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
        node.back_up(decided.mv, decided.step, decision, self.futility);
        if node.decision.is_some() {
            self.children.truncate(node.first_child);
        } else if let Some(next) = decided.delayed.next() {
            let mv = self.delayed[next as usize];
            *decided = node.child(mv, decided.step, self.salt, decided.delayed.clone());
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
        let horizon = node.horizon.after(child.step.plies());
        if child.step == Step::Block {
            let key = child.key ^ block_key(child.mv.to());
            match table.look_up(key, child.hand, Horizon::UNLIMITED) {
                Lookup::Mate { hand, mate, .. } => {
                    let mate = node.counting_defence(child.mv, mate, self.futility);
                    if Horizon(mate.relaxed_plies) <= horizon {
                        return Some(Decision::Mate { hand, mate });
                    }
                }
                Lookup::NoMate { hand, within } => return Some(Decision::no_mate(hand, within)),
                Lookup::Unknown(_) => {}
            }
        }
        let partial = match table.look_up(child.key, child.hand, horizon) {
            Lookup::Mate { hand, mate, .. } => return Some(Decision::Mate { hand, mate }),
            Lookup::NoMate { hand, within } => return Some(Decision::no_mate(hand, within)),
            Lookup::Unknown(partial) => partial,
        };
        if let Some(repetition) =
            self.repetitions
                .repetition(child.key, child.hand, horizon, partial.path_suffix)
        {
            // A return to the path would be one with any larger hand too.
            let hand = if repetition == Repetition::OfPath {
                Hand::UNLIMITED
            } else {
                child.hand
            };
            return Some(Decision::NoMate {
                hand,
                within: horizon,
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
            match evaluate_leaf(node, child, horizon, accumulator) {
                Ok(numbers) => {
                    child.numbers =
                        initial_numbers::within(numbers.seen_by(node.attacking), horizon)
                            .seen_by(node.attacking);
                }
                Err(decision) => return decision,
            }
        }
        child.numbers = ProofNumbers {
            phi: stored.phi.max(child.numbers.phi),
            delta: stored.delta.max(child.numbers.delta),
        };
        None
    }
}

/// The initial numbers of a new move, unless it is decided at a glance.
#[inline(always)]
fn evaluate_leaf(
    node: &Node,
    child: &Child,
    horizon: Horizon,
    accumulator: &mut Option<Accumulator>,
) -> Result<ProofNumbers, Option<Decision>> {
    let (position, mv) = (&node.position, child.mv);
    let mated = |next| {
        let mate = Mate {
            plies: 0,
            relaxed_plies: 0,
            check: None,
            spare_capture: false,
        };
        let hand = proof_hand::against_all_defences(next, Hand::EMPTY);
        Err(Some(Decision::Mate { hand, mate }))
    };
    if node.attacking && horizon == Horizon(0) {
        let next = node.position_after(child);
        return match (next.can_flee_or_capture(), next.is_checkmate()) {
            (true, _) => Err(Some(Decision::no_mate(Hand::UNLIMITED, horizon))),
            (_, true) => mated(&next),
            _ => Ok(ProofNumbers { phi: 1, delta: 1 }),
        };
    }
    if accumulator.is_none() {
        *accumulator = Accumulator::of(position, node.attacker());
    }
    let accumulator = accumulator.as_ref().ok_or(None)?;
    if !node.attacking {
        return Ok(initial_numbers::defence(accumulator.defence(position, mv)));
    }
    let evasions = accumulator.king_safety.evasions(position, mv);
    if accumulator.king_safety.may_mate(mv, evasions) {
        let next = node.position_after(child);
        if next.is_checkmate() {
            return mated(&next);
        }
    }
    Ok(initial_numbers::check(
        accumulator.check(position, mv, evasions),
        evasions.flights.len(),
    ))
}
