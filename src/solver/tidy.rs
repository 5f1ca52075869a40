//! Reading a line out of a proof.

use super::limits::Stopped;
use super::search::Search;
use super::table::{Known, Mate};
use crate::shogi::{Move, Position};

impl Search {
    /// A mating line, if there is a mate, and whether it was proved shortest within `nodes_for_shortest`.
    pub(crate) fn best_line(
        &mut self,
        position: &Position,
        threads: usize,
        nodes_for_shortest: u64,
    ) -> Result<Option<(Vec<Move>, bool)>, Stopped> {
        if !self.has_mate_on(threads, position)? {
            return Ok(None);
        }
        let line = self.proof_line(position)?;
        let exact = self.within(nodes_for_shortest, |search| {
            let plies = search.shortest_within(position, u16::MAX)?.ok_or(Stopped)?;
            search.main_line(position, plies)
        });
        Ok(Some(
            exact
                .ok()
                .flatten()
                .map_or((line, false), |line| (line, true)),
        ))
    }

    fn proof(&mut self, position: &Position) -> Result<Mate, Stopped> {
        self.has_mate(position)?;
        match self.known(position) {
            Known::Mate { mate, .. } => Ok(mate),
            _ => Err(Stopped),
        }
    }

    /// A line of a proved mate, from either player's turn.
    pub(crate) fn proof_line(&mut self, position: &Position) -> Result<Vec<Move>, Stopped> {
        let (mut position, mut line) = (position.clone(), Vec::new());
        loop {
            self.meter.spend(1)?;
            let next = if position.turn() == self.attacker {
                self.proof(&position)?.check
            } else {
                let mut longest = None;
                for defence in position.legal_moves() {
                    longest =
                        longest.max(Some((self.proof(&position.after(defence))?.plies, defence)));
                }
                longest.map(|(_, defence)| defence)
            };
            let Some(mv) = next else { return Ok(line) };
            line.push(mv);
            position.apply(mv);
        }
    }
}
