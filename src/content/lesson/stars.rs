//! Collecting stars: one side moves again and again, and the other stands still.

use std::collections::{HashSet, VecDeque};

use super::recapture;
use crate::shogi::{Bitboard, Illegal, Move, Position};

/// Keeps a search to a fraction of a second, however many pieces a teacher sets out.
const MOVE_BUDGET: usize = 60_000;

/// A star hunt at some moment.
#[derive(Clone, Debug)]
pub(crate) struct Hunt {
    pub(crate) position: Position,
    /// Those not collected yet.
    pub(crate) stars: Bitboard,
    /// A piece may not land where it could be captured.
    pub(super) safe: bool,
    pub(super) promotion: bool,
}

/// Why a move does not carry the hunt on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    Illegal(Illegal),
    /// This reply would capture the piece.
    Captured(Move),
    /// Not every star can be reached any more.
    Stranded,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StarRoute {
    /// No other is shorter.
    Found(Vec<Move>),
    Impossible,
    /// The budget ran out.
    Unknown,
}

impl Hunt {
    /// The hunt after a move. What it captures is set aside, so that there is nothing new to drop.
    pub(crate) fn after(&self, mv: Move) -> Result<Hunt, Slip> {
        let us = self.position.turn();
        let after = self.position.play(mv).map_err(Slip::Illegal)?;
        if mv.promotes() && !self.promotion {
            return Err(Slip::Stranded);
        }
        if let Some(capture) = self.safe.then(|| recapture(&after, mv)).flatten() {
            return Err(Slip::Captured(capture));
        }
        let mut setup = after.setup();
        setup.set_turn(us);
        if !mv.is_drop() {
            setup.set_hand(us, self.position.hand(us));
        }
        Ok(Hunt {
            position: setup.validate().map_err(|_| Slip::Stranded)?,
            stars: self.stars.without(Bitboard::of(mv.to())),
            ..*self
        })
    }

    /// The fewest moves that collect every star, by breadth-first search.
    pub(crate) fn route(&self) -> StarRoute {
        let mut seen = HashSet::from([(self.position.key(), self.stars)]);
        let mut queue = VecDeque::from([(self.clone(), Vec::new())]);
        let mut tried = 0;
        while let Some((hunt, route)) = queue.pop_front() {
            if hunt.stars.is_empty() {
                return StarRoute::Found(route);
            }
            for mv in hunt.position.legal_moves() {
                tried += 1;
                let Ok(next) = hunt.after(mv) else { continue };
                if seen.insert((next.position.key(), next.stars)) {
                    let route = [&route[..], &[mv]].concat();
                    if next.stars.is_empty() {
                        return StarRoute::Found(route);
                    }
                    queue.push_back((next, route));
                }
            }
            if tried > MOVE_BUDGET {
                return StarRoute::Unknown;
            }
        }
        StarRoute::Impossible
    }

    /// The stars that no route reaches, even taken alone.
    pub(crate) fn out_of_reach(&self) -> Bitboard {
        let alone = |star| Hunt {
            stars: Bitboard::of(star),
            ..self.clone()
        };
        let lost = |&star: &_| alone(star).route() == StarRoute::Impossible;
        self.stars.filter(lost).collect()
    }
}
