//! One position on the search path, and what its children have shown so far.

use std::ops::Range;

use super::hands;
use crate::shogi::{Hand, Move, Position};
use crate::solver::table::{MAX_NUMBER, Mate};

/// The step in which proof and disproof numbers count one position.
pub(super) const UNIT: u32 = 4;

/// Proof and disproof numbers, as the player to move sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Numbers {
    /// The work left before the player to move wins.
    pub(super) win: u32,
    /// The work left before the other one does.
    pub(super) lose: u32,
}

impl Numbers {
    pub(super) const UNLIMITED: Numbers = Numbers {
        win: u32::MAX,
        lose: u32::MAX,
    };

    /// The same for the other player.
    #[inline]
    pub(super) fn flipped(self) -> Numbers {
        Numbers {
            win: self.lose,
            lose: self.win,
        }
    }

    /// Turns the attacker's view into that of the player to move, and back.
    #[inline]
    pub(super) fn seen_by(self, attacking: bool) -> Numbers {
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

/// An undecided move.
#[derive(Clone)]
pub(super) struct Child {
    pub(super) mv: Move,
    pub(super) key: u64,
    pub(super) hand: Hand,
    /// For the player who makes the move.
    pub(super) numbers: Numbers,
    pub(super) work: u32,
    pub(super) depth: u16,
    /// Similar moves that take its place, one at a time, if it loses.
    pub(super) waiting: Range<u32>,
}

pub(super) struct Node {
    pub(super) position: Position,
    pub(super) attacking: bool,
    /// The search of this node ends when either number reaches its limit.
    pub(super) limit: Numbers,
    pub(super) first_child: usize,
    pub(super) first_waiting: usize,
    /// The child being searched.
    pub(super) current: usize,
    pub(super) least_depth: u16,
    /// Its work before this visit, less the node count when the visit began.
    pub(super) work_offset: u32,
    /// How many positions had been searched for the first time when the visit began.
    pub(super) fresh_before: u64,
    pub(super) decision: Option<Decision>,
    pub(super) lost: Lost,
}

/// What the moves that lose have in common.
pub(super) struct Lost {
    hand: Hand,
    conditional: bool,
    plies: u16,
    brief: u16,
    /// The longest that the defence lasts after an interposition is captured to no purpose.
    brief_after_block: u16,
}

impl Lost {
    #[inline]
    pub(super) fn none(position: &Position, attacking: bool) -> Lost {
        Lost {
            hand: if attacking {
                hands::pool(position)
            } else {
                Hand::EMPTY
            },
            conditional: false,
            plies: 0,
            brief: 0,
            brief_after_block: 0,
        }
    }
}

impl Node {
    /// Takes in the decision of the position after a move.
    #[inline]
    pub(super) fn learn(&mut self, mv: Move, decision: Decision) {
        let (position, lost) = (&self.position, &mut self.lost);
        match (self.attacking, decision) {
            (true, Decision::Mate { hand, mate }) => {
                let plies = mate.plies.saturating_add(1);
                if !matches!(self.decision, Some(Decision::Mate { mate, .. }) if mate.plies <= plies)
                {
                    let held = position.hand(position.turn());
                    let mate = Mate {
                        plies,
                        brief: mate.brief.saturating_add(1),
                        check: Some(mv),
                        spare_capture: position.kind_at(mv.to()).is_some() && held.covers(hand),
                    };
                    let hand = hands::before_check(position, mv, hand);
                    self.decision = Some(Decision::Mate { hand, mate });
                }
            }
            (true, Decision::NoMate { hand, conditional }) => {
                lost.hand = lost
                    .hand
                    .intersection(hands::before_check(position, mv, hand));
                lost.conditional |= conditional;
            }
            (false, Decision::Mate { hand, mate }) => {
                lost.hand = lost.hand.union(hand);
                lost.plies = lost.plies.max(mate.plies.saturating_add(1));
                let retaken = mate.spare_capture && mate.check.map(Move::to) == Some(mv.to());
                if retaken && position.check_gap().has(mv.to()) {
                    lost.brief_after_block =
                        lost.brief_after_block.max(mate.brief.saturating_sub(1));
                } else {
                    lost.brief = lost.brief.max(mate.brief.saturating_add(1));
                }
            }
            (false, Decision::NoMate { hand, conditional }) => {
                if self.decision.is_none() || !conditional {
                    let hand = hands::before_escape(position, mv, hand);
                    self.decision = Some(Decision::NoMate { hand, conditional });
                }
            }
        }
    }

    /// The decision when every move has lost.
    #[inline]
    pub(super) fn exhausted(&self) -> Decision {
        let lost = &self.lost;
        if self.attacking {
            let hand = hands::against_all_checks(&self.position, lost.hand);
            return Decision::NoMate {
                hand,
                conditional: lost.conditional,
            };
        }
        let futile = lost.brief_after_block <= lost.brief;
        Decision::Mate {
            hand: hands::against_all_defences(&self.position, lost.hand),
            mate: Mate {
                plies: lost.plies,
                brief: if futile {
                    lost.brief
                } else {
                    lost.brief_after_block.saturating_add(2)
                },
                check: None,
                spare_capture: false,
            },
        }
    }
}

/// A node's numbers, and its most promising child.
pub(super) struct Survey {
    pub(super) numbers: Numbers,
    pub(super) best: usize,
    second_win: u32,
    largest_lose: u32,
}

impl Survey {
    /// Adding up the children would count twice the branches that rejoin, so the hardest child
    /// counts in full and each other one as a single position.
    #[inline]
    pub(super) fn of(children: &[Child]) -> Survey {
        let (mut best, mut win, mut second_win, mut largest_lose) = (0, u32::MAX, u32::MAX, 0);
        for (index, child) in children.iter().enumerate() {
            second_win = second_win.min(child.numbers.win.max(win));
            if child.numbers.win < win {
                (best, win) = (index, child.numbers.win);
            }
            largest_lose = largest_lose.max(child.numbers.lose);
        }
        let others = children.len().saturating_sub(1) as u32;
        let lose = (largest_lose + others * UNIT).min(MAX_NUMBER);
        Survey {
            numbers: Numbers { win, lose },
            best,
            second_win,
            largest_lose,
        }
    }

    /// How far the best child may be searched before the node must look again.
    #[inline]
    pub(super) fn limit_for_best(&self, limit: Numbers) -> Numbers {
        // Going a little past the runner-up saves switching back and forth between the two.
        let past_second = self.second_win.saturating_add(self.second_win / 8 + UNIT);
        Numbers {
            win: limit.win.min(past_second),
            lose: limit.lose - (self.numbers.lose - self.largest_lose),
        }
    }
}
