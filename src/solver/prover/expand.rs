//! Listing a node's moves, and finding out what is already known of each.

use super::cycles::Repetition;
use super::node::{Child, Decision, Numbers};
use super::{Prover, estimate, hands};
use crate::shogi::{Hand, Kind, Move, Position};
use crate::solver::siege::Siege;
use crate::solver::table::{Known, Mate, Table};

/// The order in which pieces are tried as blocks: those that help the attacker least come first.
const BLOCKS: [Kind; 7] = [
    Kind::Pawn,
    Kind::Lance,
    Kind::Knight,
    Kind::Silver,
    Kind::Gold,
    Kind::Bishop,
    Kind::Rook,
];

const MATED: Mate = Mate {
    plies: 0,
    brief: 0,
    check: None,
    spare_capture: false,
};

/// Is this a declined promotion that only gives up moves? It can matter only through a pawn-drop mate.
#[inline]
fn declines_for_nothing(position: &Position, mv: Move) -> bool {
    let Move::Board {
        from,
        to,
        promote: false,
    } = mv
    else {
        return false;
    };
    let us = position.turn();
    match position.kind_at(from) {
        Some(Kind::Pawn | Kind::Bishop | Kind::Rook) => from.in_zone(us) || to.in_zone(us),
        Some(Kind::Lance) => to.rank_for(us) == 2,
        _ => false,
    }
}

#[inline]
fn child(position: &Position, attacking: bool, salt: u64, mv: Move) -> Child {
    Child {
        mv,
        key: position.board_key_after(mv) ^ salt,
        hand: if attacking {
            hands::after_check(position, mv)
        } else {
            position.hand(!position.turn())
        },
        numbers: Numbers { win: 0, lose: 0 },
        work: 0,
        depth: u16::MAX,
        waiting: 0..0,
    }
}

impl Prover {
    /// Lists the children of the latest node.
    #[inline]
    pub(super) fn expand(&mut self, table: &Table) {
        let Some(node) = self.path.last() else { return };
        let (position, first, salt) = (&node.position, node.first_child, self.salt);
        let (children, waiting) = (&mut self.children, &mut self.waiting);
        let mut add = |mv: Move, similar_to_last: bool| match children[first..].last_mut() {
            Some(last) if similar_to_last => {
                let next = waiting.len() as u32;
                let start = if last.waiting.is_empty() {
                    next
                } else {
                    last.waiting.start
                };
                last.waiting = start..next + 1;
                waiting.push(mv);
            }
            _ => {
                let child = child(position, node.attacking, salt, mv);
                table.prefetch(child.key);
                children.push(child);
            }
        };
        if node.attacking {
            position.each_check(|mv| add(mv, declines_for_nothing(position, mv)));
        } else {
            position.each_board_evasion(|mv| add(mv, declines_for_nothing(position, mv)));
            let gap = position.check_gap();
            if !gap.is_empty() {
                let hand = position.hand(position.turn());
                let squares = BLOCKS.map(|kind| match hand.has(kind) {
                    true => position.drop_squares(kind, gap),
                    false => Default::default(),
                });
                for to in gap {
                    let kinds = BLOCKS
                        .iter()
                        .zip(squares)
                        .filter(|(_, legal)| legal.has(to));
                    for (index, (&kind, _)) in kinds.enumerate() {
                        add(Move::Drop { kind, to }, index > 0);
                    }
                }
            }
        }
        let (mut index, mut siege) = (first, None);
        while index < self.children.len() {
            index += usize::from(self.settle(table, index, &mut siege));
        }
    }

    /// Brings a child of the latest node up to date. False if it was decided, and another child
    /// has taken its place or none is left.
    #[inline]
    pub(super) fn settle(
        &mut self,
        table: &Table,
        index: usize,
        siege: &mut Option<Siege>,
    ) -> bool {
        match self.examine(table, index, siege) {
            Some(decision) => self.retire(index, decision),
            None => return true,
        }
        false
    }

    /// Replaces a decided child by the next move that waits behind it.
    #[inline]
    pub(super) fn retire(&mut self, index: usize, decision: Decision) {
        let Some(node) = self.path.last_mut() else {
            return;
        };
        let decided = &mut self.children[index];
        node.learn(decided.mv, decision);
        if node.decision.is_some() {
            self.children.truncate(node.first_child);
        } else if let Some(next) = decided.waiting.next() {
            let mv = self.waiting[next as usize];
            *decided = Child {
                waiting: decided.waiting.clone(),
                ..child(&node.position, node.attacking, self.salt, mv)
            };
        } else {
            self.children.swap_remove(index);
        }
    }

    #[inline]
    fn examine(
        &mut self,
        table: &Table,
        index: usize,
        siege: &mut Option<Siege>,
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
        if let Some(repetition) = self.cycles.repetition(child.key, child.hand) {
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
        (child.work, child.depth, child.numbers) = (open.work, open.depth, stored);
        if open.work > 0 {
            return None;
        }
        let position = &node.position;
        let guess = if node.attacking {
            let king = position.king(!position.turn())?;
            let siege = siege.get_or_insert_with(|| Siege::of(position, king));
            let flights = siege.flights(position, child.mv);
            if siege.may_trap(child.mv, flights) {
                let next = position.after(child.mv);
                if next.is_checkmate() {
                    let hand = hands::against_all_defences(&next, Hand::EMPTY);
                    return Some(Decision::Mate { hand, mate: MATED });
                }
            }
            estimate::check(position, siege, child.mv, flights)
        } else {
            estimate::defence(position, child.mv)
        };
        child.numbers = Numbers {
            win: stored.win.max(guess.win),
            lose: stored.lose.max(guess.lose),
        };
        None
    }
}
