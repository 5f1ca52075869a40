//! One position on the search path, and what its children have shown so far.

use std::ops::Range;

use super::proof_hand;
use crate::shogi::{Color, Hand, Move, Position, Square, zobrist};
use crate::solver::futility::FutilityRule;
use crate::solver::horizon::Horizon;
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
        within: Horizon,
        conditional: bool,
    },
}

impl Decision {
    /// A failure on any path.
    #[inline(always)]
    pub(super) fn no_mate(hand: Hand, within: Horizon) -> Decision {
        Decision::NoMate {
            hand,
            within,
            conditional: false,
        }
    }
}

/// What a move is to the count of plies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Plain,
    /// An interposition that may prove futile. Its ply is counted with the check that answers it.
    Block,
    /// That answer.
    AfterBlock,
    /// The capture of a block, with the piece handed back. Neither move counts.
    HandBack,
}

impl Step {
    #[inline(always)]
    pub(super) fn plies(self) -> u16 {
        match self {
            Step::Block | Step::HandBack => 0,
            Step::Plain => 1,
            Step::AfterBlock => 2,
        }
    }
}

/// Sets the position after a [`Step::Block`] apart from the same one reached in another way.
#[inline(always)]
pub(super) fn block_key(square: Square) -> u64 {
    zobrist::mix(!(square.index() as u64))
}

/// A move whose result is unknown.
#[derive(Clone)]
pub(super) struct Child {
    pub(super) mv: Move,
    pub(super) step: Step,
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
    pub(super) horizon: Horizon,
    /// The [`Step::Block`] that led here.
    pub(super) block: Option<Move>,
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
    within: Horizon,
    conditional: bool,
    plies: u16,
    relaxed_plies: u16,
}

impl LosingMoves {
    #[inline(always)]
    pub(super) fn end_at(&mut self, horizon: Horizon) {
        self.within = self.within.min(horizon);
    }

    #[inline(always)]
    pub(super) fn none(position: &Position, attacking: bool) -> LosingMoves {
        LosingMoves {
            hand: if attacking {
                proof_hand::pool(position)
            } else {
                Hand::EMPTY
            },
            conditional: false,
            within: Horizon::UNLIMITED,
            plies: 0,
            relaxed_plies: 0,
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
    pub(super) fn step(&self, mv: Move, futility: FutilityRule) -> Step {
        match self.attacking {
            true if self.block.is_some() => Step::AfterBlock,
            false
                if self.horizon != Horizon::UNLIMITED
                    && futility.may_be_futile(&self.position, mv) =>
            {
                Step::Block
            }
            _ => Step::Plain,
        }
    }

    #[inline(always)]
    pub(super) fn child(&self, mv: Move, step: Step, salt: u64, delayed: Range<u32>) -> Child {
        let key = self.position.board_key_after(mv) ^ salt;
        Child {
            mv,
            step,
            key: match step {
                Step::Block => key ^ block_key(mv.to()),
                _ => key,
            },
            hand: if self.attacking && step != Step::HandBack {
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

    #[inline(always)]
    pub(super) fn position_after(&self, child: &Child) -> Position {
        let mut next = self.position.after(child.mv);
        if child.step == Step::HandBack
            && let Some(kind) = self.position.kind_at(child.mv.to())
        {
            next.hand_over(self.position.turn(), kind.unpromoted());
        }
        next
    }

    /// The mate after a defence, with the defence counted in. If it is a block whose capture the proof
    /// has no use for, the piece could be handed back.
    #[inline(always)]
    pub(super) fn counting_defence(
        &self,
        defence: Move,
        mate: Mate,
        futility: FutilityRule,
    ) -> Mate {
        let is_futile = mate.spare_capture
            && futility.may_be_futile(&self.position, defence)
            && (mate.check).is_some_and(|check| {
                check.to() == defence.to() && futility.may_capture(self.position.checkers(), check)
            });
        match is_futile {
            true => handed_back(mate.plies - 1, mate.relaxed_plies - 1, mate.check),
            false => Mate {
                plies: mate.plies.saturating_add(1),
                relaxed_plies: mate.relaxed_plies.saturating_add(1),
                ..mate
            },
        }
    }

    /// Takes in the decision of the position after a move.
    #[inline(always)]
    pub(super) fn back_up(
        &mut self,
        mv: Move,
        step: Step,
        decision: Decision,
        futility: FutilityRule,
    ) {
        let position = &self.position;
        let before_check = |hand| match step {
            Step::HandBack => hand,
            _ => proof_hand::before_check(position, mv, hand),
        };
        match (self.attacking, decision) {
            (true, Decision::Mate { hand, mate }) => {
                let mate = match step {
                    Step::HandBack => handed_back(mate.plies, mate.relaxed_plies, Some(mv)),
                    _ => Mate {
                        plies: mate.plies.saturating_add(step.plies()),
                        relaxed_plies: mate.relaxed_plies.saturating_add(step.plies()),
                        check: Some(mv),
                        spare_capture: (position.kind_at(mv.to()))
                            .is_some_and(|kind| !hand.has(kind.unpromoted())),
                    },
                };
                let hand = before_check(hand);
                self.decision = Some(Decision::Mate { hand, mate });
            }
            (
                true,
                Decision::NoMate {
                    hand,
                    within,
                    conditional,
                },
            ) => {
                self.lost.hand = self.lost.hand.intersection(before_check(hand));
                self.lost.end_at(within.before(step.plies()));
                self.lost.conditional |= conditional;
            }
            (false, Decision::Mate { hand, mate }) => {
                let mate = match step {
                    Step::Block => mate,
                    _ => self.counting_defence(mv, mate, futility),
                };
                let lost = &mut self.lost;
                lost.hand = lost.hand.union(hand);
                lost.plies = lost.plies.max(mate.plies);
                lost.relaxed_plies = lost.relaxed_plies.max(mate.relaxed_plies);
            }
            (
                false,
                Decision::NoMate {
                    hand,
                    within,
                    conditional,
                },
            ) => {
                self.decision = Some(Decision::NoMate {
                    hand: proof_hand::before_escape(position, mv, hand),
                    within: within.before(step.plies()),
                    conditional,
                });
            }
        }
    }

    /// The decision when every move has lost.
    #[inline(always)]
    pub(super) fn exhausted(&self) -> Decision {
        let lost = &self.lost;
        if self.attacking {
            return Decision::NoMate {
                hand: proof_hand::against_all_checks(&self.position, lost.hand),
                within: lost.within,
                conditional: lost.conditional,
            };
        }
        Decision::Mate {
            hand: proof_hand::against_all_defences(&self.position, lost.hand),
            mate: Mate {
                plies: lost.plies,
                relaxed_plies: lost.relaxed_plies,
                check: None,
                spare_capture: false,
            },
        }
    }
}

/// A block and its capture, if with the piece handed back the defender lasts this long.
#[inline(always)]
fn handed_back(plies: u16, relaxed_plies: u16, capture: Option<Move>) -> Mate {
    Mate {
        plies: if plies == 0 {
            0
        } else {
            plies.saturating_add(2)
        },
        relaxed_plies,
        check: capture,
        spare_capture: false,
    }
}
