//! A plain full-width search, straight from the definitions, that shares no search code with the solver.

use std::collections::HashMap;

use crate::shogi::attacks::between;
use crate::shogi::{Move, Position};
use crate::solver::FutilityRule;

pub(crate) struct Oracle {
    futility: FutilityRule,
    known: HashMap<(Position, u16), Option<u16>>,
}

fn checks(position: &Position) -> impl Iterator<Item = (Move, Position)> {
    let moves = position.legal_moves().into_iter();
    moves
        .map(|mv| (mv, position.after(mv)))
        .filter(|(_, next)| next.in_check())
}

impl Oracle {
    pub(crate) fn new(futility: FutilityRule) -> Oracle {
        Oracle {
            futility,
            known: HashMap::new(),
        }
    }

    /// The shortest mate, if it takes at most `limit` plies.
    pub(crate) fn length(&mut self, position: &Position, limit: u16) -> Option<u16> {
        (1..=limit)
            .step_by(2)
            .find(|&plies| self.mates(position, plies))
    }

    fn mates(&mut self, position: &Position, plies: u16) -> bool {
        self.memo(position, plies, |oracle| {
            checks(position).find_map(|(_, next)| oracle.lasts(&next, plies - 1))
        })
        .is_some()
    }

    /// How long the defender lasts, if at most `limit` plies.
    pub(crate) fn lasts(&mut self, position: &Position, limit: u16) -> Option<u16> {
        self.memo(position, limit, |oracle| {
            let mut defences = position.legal_moves().into_iter();
            defences
                .all(|defence| oracle.hopeless(position, defence, limit))
                .then(|| oracle.longest(position, limit))?
                .map(|(plies, _)| plies)
        })
    }

    /// The real defences that last longest, if that is at most `limit` plies.
    pub(crate) fn longest(&mut self, position: &Position, limit: u16) -> Option<(u16, Vec<Move>)> {
        let (mut left, mut plies, mut last) = (position.legal_moves(), 0, Vec::new());
        loop {
            left.retain(|&defence| !self.hopeless(position, defence, plies));
            if left.is_empty() {
                return Some((plies, last));
            }
            (plies, last) = (plies + 2..=limit).step_by(2).find_map(|k| {
                let mut beaten = left.clone();
                beaten.retain(|&defence| self.beaten(position, defence, k));
                (!beaten.is_empty()).then_some((k, beaten))
            })?;
        }
    }

    fn hopeless(&mut self, position: &Position, defence: Move, plies: u16) -> bool {
        self.beaten(position, defence, plies) || self.futile(position, defence, plies)
    }

    fn memo(
        &mut self,
        position: &Position,
        plies: u16,
        work: impl FnOnce(&mut Oracle) -> Option<u16>,
    ) -> Option<u16> {
        let key = (position.clone(), plies);
        if let Some(&answer) = self.known.get(&key) {
            return answer;
        }
        self.known.insert(key.clone(), None);
        let answer = work(self);
        self.known.insert(key, answer);
        answer
    }

    fn beaten(&mut self, position: &Position, defence: Move, plies: u16) -> bool {
        plies >= 2 && self.mates(&position.after(defence), plies - 1)
    }

    fn futile(&mut self, position: &Position, defence: Move, plies: u16) -> bool {
        let (king, square) = (position.king(position.turn()).unwrap(), defence.to());
        let (narrow, blocked) = (
            self.futility == FutilityRule::Narrow,
            position.after(defence),
        );
        let is_block = defence.origin() != Some(king) && position.piece_at(square).is_none();
        if self.futility == FutilityRule::Strict || !is_block || narrow && !defence.is_drop() {
            return false;
        }
        let mut captures = checks(&blocked).filter(|(capture, _)| {
            capture.to() == square
                && (!narrow || between(capture.origin().unwrap(), king).has(square))
        });
        captures.any(|(_, mut next)| {
            next.hand_over(
                blocked.turn(),
                blocked.kind_at(square).unwrap().unpromoted(),
            );
            self.lasts(&next, plies).is_some()
        })
    }
}

/// Lists the positions nearest the root, and gives those whose fate does not hang on the ones beyond.
pub(crate) fn retrograde(root: &Position, limit: usize) -> Vec<(Position, bool)> {
    let (mut positions, mut children) = (vec![root.clone()], Vec::<Vec<usize>>::new());
    let mut indices = HashMap::from([(root.clone(), 0)]);
    while let Some(position) = positions
        .get(children.len())
        .filter(|_| positions.len() < limit)
        .cloned()
    {
        let nexts = position
            .legal_moves()
            .into_iter()
            .map(|mv| position.after(mv));
        let allowed = nexts.filter(|next| next.turn() == root.turn() || next.in_check());
        let index_of = |next: Position| {
            *indices.entry(next.clone()).or_insert_with(|| {
                positions.push(next);
                positions.len() - 1
            })
        };
        children.push(allowed.map(index_of).collect());
    }
    let mates_if_beyond = |beyond: bool| {
        let mut mate: Vec<bool> = (0..positions.len())
            .map(|index| beyond && index >= children.len())
            .collect();
        loop {
            let before = mate.clone();
            for (index, children) in children.iter().enumerate().rev() {
                mate[index] = match positions[index].turn() == root.turn() {
                    true => children.iter().any(|&child| mate[child]),
                    false => children.iter().all(|&child| mate[child]),
                };
            }
            if mate == before {
                return mate;
            }
        }
    };
    let fates = mates_if_beyond(false)
        .into_iter()
        .zip(mates_if_beyond(true));
    positions
        .into_iter()
        .zip(fates)
        .filter(|(_, (least, most))| least == most)
        .map(|(position, (mate, _))| (position, mate))
        .collect()
}
