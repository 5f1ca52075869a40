//! The principal variation: the line of a shortest mate against the longest defence.

use std::collections::HashMap;

use super::limits::Stopped;
use super::search::Search;
use crate::shogi::{Move, Position};

/// A line, last move first, and how many pieces it leaves in the attacker's hand.
#[derive(Clone, Default)]
struct Variation {
    backwards: Vec<Move>,
    left_over: u8,
}

impl Variation {
    fn led_by(mut self, mv: Move) -> Variation {
        self.backwards.push(mv);
        self
    }

    fn line(self) -> Vec<Move> {
        self.backwards.into_iter().rev().collect()
    }
}

type Seen = HashMap<u64, Variation>;

impl Search {
    /// The principal variation of the shortest mate, if that takes at most `limit` plies.
    pub(crate) fn shortest_line(
        &mut self,
        position: &Position,
        limit: u16,
    ) -> Result<Option<Vec<Move>>, Stopped> {
        match self.shortest_within(position, limit)? {
            Some(plies) => self.principal_variation(position, plies).map(Some),
            None => Ok(None),
        }
    }

    /// The principal variation of a position whose shortest mate takes exactly `plies`.
    pub(crate) fn principal_variation(
        &mut self,
        position: &Position,
        plies: u16,
    ) -> Result<Vec<Move>, Stopped> {
        Ok(self.attack_line(position, plies, &mut Seen::new())?.line())
    }

    /// The same from the defender's turn, when the defence lasts exactly `plies`.
    pub(crate) fn principal_variation_in_check(
        &mut self,
        position: &Position,
        plies: u16,
    ) -> Result<Vec<Move>, Stopped> {
        Ok(self.defence_line(position, plies, &mut Seen::new())?.line())
    }

    /// Of the mates in one, one that uses up the hand, and leaves not even a futile block.
    pub(super) fn plainest_mate(&mut self, position: &Position) -> Result<Move, Stopped> {
        let mates = self.filter_moves(position.checks(), |search, check| {
            search.is_lost(&position.after(check), 0)
        })?;
        let plainest = mates.into_iter().min_by_key(|&check| {
            let next = position.after(check);
            (
                next.hand(self.attacker).total(),
                next.legal_moves().len(),
                !check.promotes(),
            )
        });
        plainest.ok_or(Stopped)
    }

    fn attack_line(
        &mut self,
        position: &Position,
        plies: u16,
        seen: &mut Seen,
    ) -> Result<Variation, Stopped> {
        if let Some(variation) = seen.get(&position.key()) {
            return Ok(variation.clone());
        }
        let check = if plies == 1 {
            Some(self.plainest_mate(position)?)
        } else {
            self.mating_check(position, plies)?
        };
        let mut check = check.ok_or(Stopped)?;
        if let Move::Board {
            from,
            to,
            promote: false,
        } = check
        {
            let promoting = Move::Board {
                from,
                to,
                promote: true,
            };
            if plies > 1
                && position.checks().contains(&promoting)
                && self.is_lost(&position.after(promoting), plies - 1)?
            {
                check = promoting;
            }
        }
        let variation = self
            .defence_line(&position.after(check), plies - 1, seen)?
            .led_by(check);
        seen.insert(position.key(), variation.clone());
        Ok(variation)
    }

    fn defence_line(
        &mut self,
        position: &Position,
        plies: u16,
        seen: &mut Seen,
    ) -> Result<Variation, Stopped> {
        let mut defences = position.legal_moves();
        // Taking the checking piece shows the point of a sacrifice.
        defences.sort_by_key(|defence| !position.checkers().has(defence.to()));
        let mut best: Option<Variation> = None;
        for defence in defences {
            if !self.is_longest_defence(position, defence, plies)? {
                continue;
            }
            let variation = self.attack_line(&position.after(defence), plies - 1, seen)?;
            if best
                .as_ref()
                .is_none_or(|best| variation.left_over < best.left_over)
            {
                best = Some(variation.led_by(defence));
            }
            if best.as_ref().is_some_and(|best| best.left_over == 0) {
                break;
            }
        }
        Ok(best.unwrap_or_else(|| Variation {
            backwards: Vec::new(),
            left_over: position.hand(self.attacker).total(),
        }))
    }
}
