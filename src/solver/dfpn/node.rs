//! One position on the search path, and what its children have shown so far.

use std::ops::Range;

use super::proof_hand;
use crate::shogi::{Color, Hand, Move, Position};
use crate::solver::transposition::Mate;

/// Proof and disproof numbers, as the player to move sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ProofNumbers {
    /// The proof number at an OR node (the attacker's), and the disproof number at an AND node.
    pub(super) phi: u32,
    /// The other of the two.
    pub(super) delta: u32,
}

impl ProofNumbers {
    pub(super) const UNLIMITED: ProofNumbers = ProofNumbers {
        phi: u32::MAX,
        delta: u32::MAX,
    };

    /// The same for the other player.
    #[inline(always)]
    pub(super) fn flipped(self) -> ProofNumbers {
        ProofNumbers {
            phi: self.delta,
            delta: self.phi,
        }
    }

    /// Turns the attacker's view into that of the player to move, and back.
    #[inline(always)]
    pub(super) fn seen_by(self, attacking: bool) -> ProofNumbers {
        if attacking { self } else { self.flipped() }
    }
}

/// A decided position.
#[derive(Clone, Copy, Debug)]
pub(super) enum Decision {
    Mate {
        hand: Hand,
        mate: Mate,
    },
    /// Conditional if it holds only for the present path.
    NoMate {
        hand: Hand,
        conditional: bool,
    },
}

/// A move whose result is unknown.
#[derive(Clone)]
pub(super) struct Child {
    pub(super) mv: Move,
    pub(super) key: u64,
    pub(super) hand: Hand,
    /// For the player who makes the move. Zero until it is looked up.
    pub(super) numbers: ProofNumbers,
    pub(super) work: u32,
    pub(super) depth: u16,
    /// Similar moves that take its place, one at a time, if it loses.
    pub(super) delayed: Range<u32>,
}

pub(super) struct Node {
    pub(super) position: Position,
    pub(super) key: u64,
    pub(super) attacking: bool,
    /// The search of this node ends when either number reaches its threshold.
    pub(super) threshold: ProofNumbers,
    pub(super) first_child: usize,
    pub(super) first_delayed: usize,
    /// The child being searched.
    pub(super) current: usize,
    pub(super) least_depth: u16,
    pub(super) work_before: u32,
    /// The node count when this visit began.
    pub(super) entered: u64,
    pub(super) decision: Option<Decision>,
    pub(super) lost: LosingMoves,
}

/// What the moves that lose have in common.
pub(super) struct LosingMoves {
    hand: Hand,
    conditional: bool,
    plies: u16,
    tsume_plies: u16,
    /// The longest that the defence lasts after an interposition is captured to no purpose.
    tsume_plies_after_block: u16,
}

impl LosingMoves {
    #[inline(always)]
    pub(super) fn none(position: &Position, attacking: bool) -> LosingMoves {
        LosingMoves {
            hand: if attacking {
                proof_hand::pool(position)
            } else {
                Hand::EMPTY
            },
            conditional: false,
            plies: 0,
            tsume_plies: 0,
            tsume_plies_after_block: 0,
        }
    }
}

impl Node {
    #[inline(always)]
    pub(super) fn attacker(&self) -> Color {
        if self.attacking {
            self.position.turn()
        } else {
            !self.position.turn()
        }
    }

    /// The attacker's hand.
    #[inline(always)]
    pub(super) fn hand(&self) -> Hand {
        self.position.hand(self.attacker())
    }

    #[inline(always)]
    pub(super) fn child(&self, mv: Move, salt: u64, delayed: Range<u32>) -> Child {
        Child {
            mv,
            key: self.position.board_key_after(mv) ^ salt,
            hand: if self.attacking {
                proof_hand::after_check(&self.position, mv)
            } else {
                self.hand()
            },
            numbers: ProofNumbers { phi: 0, delta: 0 },
            work: 0,
            depth: u16::MAX,
            delayed,
        }
    }

    /// Takes in the decision of the position after a move.
    #[inline(always)]
    pub(super) fn back_up(&mut self, mv: Move, decision: Decision) {
        let (position, lost) = (&self.position, &mut self.lost);
        match (self.attacking, decision) {
            (true, Decision::Mate { hand, mate }) => {
                let held = position.hand(position.turn());
                let mate = Mate {
                    plies: mate.plies.saturating_add(1),
                    tsume_plies: mate.tsume_plies.saturating_add(1),
                    check: Some(mv),
                    spare_capture: position.kind_at(mv.to()).is_some() && held.covers(hand),
                };
                let hand = proof_hand::before_check(position, mv, hand);
                self.decision = Some(Decision::Mate { hand, mate });
            }
            (true, Decision::NoMate { hand, conditional }) => {
                lost.hand = lost
                    .hand
                    .intersection(proof_hand::before_check(position, mv, hand));
                lost.conditional |= conditional;
            }
            (false, Decision::Mate { hand, mate }) => {
                lost.hand = lost.hand.union(hand);
                lost.plies = lost.plies.max(mate.plies.saturating_add(1));
                let retaken = mate.spare_capture && mate.check.map(Move::to) == Some(mv.to());
                if retaken && position.check_gap().has(mv.to()) {
                    lost.tsume_plies_after_block = lost
                        .tsume_plies_after_block
                        .max(mate.tsume_plies.saturating_sub(1));
                } else {
                    lost.tsume_plies = lost.tsume_plies.max(mate.tsume_plies.saturating_add(1));
                }
            }
            (false, Decision::NoMate { hand, conditional }) => {
                let hand = proof_hand::before_escape(position, mv, hand);
                self.decision = Some(Decision::NoMate { hand, conditional });
            }
        }
    }

    /// The decision when every move has lost.
    #[inline(always)]
    pub(super) fn exhausted(&self) -> Decision {
        let lost = &self.lost;
        if self.attacking {
            let hand = proof_hand::against_all_checks(&self.position, lost.hand);
            return Decision::NoMate {
                hand,
                conditional: lost.conditional,
            };
        }
        let futile = lost.tsume_plies_after_block <= lost.tsume_plies;
        Decision::Mate {
            hand: proof_hand::against_all_defences(&self.position, lost.hand),
            mate: Mate {
                plies: lost.plies,
                tsume_plies: if futile {
                    lost.tsume_plies
                } else {
                    lost.tsume_plies_after_block.saturating_add(2)
                },
                check: None,
                spare_capture: false,
            },
        }
    }
}
