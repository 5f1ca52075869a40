//! Shortening a proof. Df-pn takes the first mate that it finds, so its side lines run long and may
//! look longer than the main line. This goes along the line from its end, and asks at each step for
//! a proof within a nearer horizon. What a short search cannot find is taken not to exist, so it
//! proves no length.

mod defences;

use std::collections::{HashMap, HashSet};

use super::horizon::Horizon;
use super::limits::Stopped;
use super::search::Search;
use super::transposition::{Lookup, Mate};
use crate::shogi::{Move, Position};

/// The best line found from a position.
#[derive(Clone, Copy)]
struct Tail {
    plies: u16,
    first: Option<Move>,
    /// It leaves a piece in the attacker's hand.
    spare: bool,
}

impl Tail {
    fn led_by(self, mv: Move) -> Tail {
        Tail {
            plies: self.plies.saturating_add(1),
            first: Some(mv),
            ..self
        }
    }
}

/// Why a position's line cannot be given yet.
enum Pending {
    /// It needs the line after this move, where there is a mate within this horizon.
    After(Move, Horizon),
    Stopped,
}

impl From<Stopped> for Pending {
    fn from(_: Stopped) -> Pending {
        Pending::Stopped
    }
}

struct Shortener<'a> {
    search: &'a mut Search,
    tails: HashMap<u64, Tail>,
    unanswered: HashSet<(u64, Horizon)>,
    nodes_per_question: u64,
    /// The node count after which it asks no more questions.
    end: u64,
}

impl Search {
    /// The line of a proved mate as the proof has it, from either player's turn.
    pub(crate) fn proof_line(&mut self, start: &Position) -> Result<Vec<Move>, Stopped> {
        self.shortened_line(start, 0, 0)
    }

    /// The same after about `nodes` of shortening.
    pub(crate) fn shortened_line(
        &mut self,
        start: &Position,
        nodes_per_question: u64,
        nodes: u64,
    ) -> Result<Vec<Move>, Stopped> {
        let mut shortener = Shortener {
            end: self.nodes().saturating_add(nodes),
            search: self,
            tails: HashMap::new(),
            unanswered: HashSet::new(),
            nodes_per_question,
        };
        shortener.find_tails(start)?;
        let mut position = start.clone();
        let moves = std::iter::from_fn(|| {
            let mv = shortener.tails.get(&position.key())?.first?;
            position.apply(mv);
            Some(mv)
        });
        Ok(moves.collect())
    }
}

impl Shortener<'_> {
    /// It keeps a stack of its own, since a line may be too long for the thread's.
    fn find_tails(&mut self, start: &Position) -> Result<(), Stopped> {
        let mut path = vec![(start.clone(), Horizon::UNLIMITED)];
        while let Some((position, horizon)) = path.last() {
            self.search.tick()?;
            let tail = match position.turn() == self.search.attacker {
                true => self.attack(position, *horizon),
                false => self.defend(position, *horizon),
            };
            match tail {
                Ok(tail) => {
                    self.tails.insert(position.key(), tail);
                    path.pop();
                }
                Err(Pending::After(mv, horizon)) => {
                    let next = position.after(mv);
                    // A return to the path shows a shorter proof than the one that led on from there.
                    if let Some(earlier) = path.iter().position(|(it, _)| *it == next) {
                        (horizon < path[earlier].1).then_some(()).ok_or(Stopped)?;
                        path.truncate(earlier);
                    }
                    path.push((next, horizon));
                }
                Err(Pending::Stopped) => return Err(Stopped),
            }
        }
        Ok(())
    }

    fn known_tail(&self, position: &Position, mv: Move) -> Option<Tail> {
        Some(self.tails.get(&position.after(mv).key())?.led_by(mv))
    }

    fn tail(&self, position: &Position, mv: Move, horizon: Horizon) -> Result<Tail, Pending> {
        (self.known_tail(position, mv)).ok_or(Pending::After(mv, horizon))
    }

    /// The proof of a mate that is known to exist. It is found again if the table has dropped it.
    fn proof(&mut self, position: &Position, horizon: Horizon) -> Result<Mate, Stopped> {
        loop {
            match self.search.look_up_within(position, horizon) {
                Lookup::Mate { mate, .. } => return Ok(mate),
                _ if self.search.has_mate_within(position, horizon)? => {}
                _ => return Err(Stopped),
            }
        }
    }

    /// Does a search of `weight` times the usual nodes find a mate within this horizon?
    fn finds_mate(
        &mut self,
        position: &Position,
        horizon: Horizon,
        weight: u64,
    ) -> Result<bool, Stopped> {
        if let Lookup::Mate { .. } = self.search.look_up_within(position, horizon) {
            return Ok(true);
        }
        let left = self.end.saturating_sub(self.search.nodes());
        let nodes = left.min(self.nodes_per_question.saturating_mul(weight));
        let question = (position.key(), horizon);
        if nodes == 0 || self.unanswered.contains(&question) {
            return Ok(false);
        }
        let answer = (self.search).within(nodes, |it| it.has_mate_within(position, horizon))?;
        if answer.is_none() {
            self.unanswered.insert(question);
        }
        Ok(answer == Some(true))
    }

    fn attack(&mut self, position: &Position, horizon: Horizon) -> Result<Tail, Pending> {
        let mate = self.proof(position, horizon)?;
        if mate.plies == 1 {
            let check = self.search.plainest_mate(position)?;
            return Ok(self.end_of_line(&position.after(check)).led_by(check));
        }
        let horizon = Horizon(mate.relaxed_plies);
        let mut best = self.tail(position, mate.check.ok_or(Stopped)?, horizon.after(1))?;
        if horizon > Horizon(1) && self.finds_mate(position, horizon.after(2), 1)? {
            return self.attack(position, horizon.after(2));
        }
        // The horizon does not count every real block, so another check within it may be quicker.
        for check in position.checks() {
            let within = Horizon(best.plies).after(3);
            if best.plies > mate.relaxed_plies
                && self.finds_mate(&position.after(check), within, 1)?
            {
                let tail = self.tail(position, check, horizon.after(1).max(within))?;
                best = std::cmp::min_by_key(best, tail, |tail| tail.plies);
            }
        }
        Ok(best)
    }

    fn end_of_line(&self, position: &Position) -> Tail {
        Tail {
            plies: 0,
            first: None,
            spare: !position.hand(self.search.attacker).is_empty(),
        }
    }
}
