//! From the fact that there is a mate to a line that shows it.

use std::collections::HashSet;

use super::limits::Stopped;
use super::search::Search;
use super::shortening;
use super::transposition::{Lookup, Mate};
use crate::shogi::{Move, Position};

/// A mate proved at the last moment may take this many nodes more to be extracted.
const GRACE: u64 = 50_000;
/// Even a search for the shortest mate turns to shortening after this many nodes, so that it has a
/// good line to give if the time runs out.
const BEFORE_SHORTENING: u64 = 500_000;
/// A shortened line of at most this many plies is worth another try at proving it shortest.
const SHORT: usize = 15;
const ANOTHER_TRY: u64 = 100_000;

impl Search {
    /// A mating line if there is a mate, and whether it was proved shortest within `nodes_for_shortest`.
    pub(crate) fn best_line(
        &mut self,
        position: &Position,
        threads: usize,
        nodes_for_shortest: u64,
    ) -> Result<Option<(Vec<Move>, bool)>, Stopped> {
        if !self.has_mate_on(threads, position)? {
            return Ok(None);
        }
        self.counter.grace = self.nodes() + GRACE;
        let line = self.proof_line(position);
        self.counter.grace = 0;
        let mut line = line?;
        let mut exact = self.shortest_line(position, nodes_for_shortest.min(BEFORE_SHORTENING));
        if exact.is_none() {
            line = shortening::line(self, position).unwrap_or(line);
            let extra = if line.len() <= SHORT { ANOTHER_TRY } else { 0 };
            exact = self.shortest_line(
                position,
                extra.max(nodes_for_shortest.saturating_sub(BEFORE_SHORTENING)),
            );
        }
        Ok(Some(exact.map_or((line, false), |line| (line, true))))
    }

    fn shortest_line(&mut self, position: &Position, nodes: u64) -> Option<Vec<Move>> {
        let line = self.within(nodes, |search| {
            let plies = search.shortest_within(position, u16::MAX)?.ok_or(Stopped)?;
            search.principal_variation(position, plies)
        });
        line.ok().flatten()
    }

    /// The proof of a position that is known to be mate. It is found again if the table has dropped it.
    pub(super) fn proof(&mut self, position: &Position) -> Result<Mate, Stopped> {
        loop {
            match self.look_up(position) {
                Lookup::Mate { mate, .. } => return Ok(mate),
                _ if self.has_mate(position)? => {}
                _ => return Err(Stopped),
            }
        }
    }

    /// The line of a proved mate as the proof has it, from either player's turn.
    pub(crate) fn proof_line(&mut self, start: &Position) -> Result<Vec<Move>, Stopped> {
        let (mut position, mut seen) = (start.clone(), HashSet::new());
        let mut line: Vec<(u64, Move)> = Vec::new();
        loop {
            self.tick()?;
            let key = position.key();
            // A part of the proof that was dropped and found again can lead back into the old one.
            if !seen.insert(key) {
                self.clear();
                seen = HashSet::from([key]);
            }
            if let Some(earlier) = line.iter().position(|&(at, _)| at == key) {
                line.truncate(earlier);
            }
            let next = match position.turn() == self.attacker {
                true => self.proof(&position)?.check,
                false => position.legal_moves().into_iter().max_by_key(|&defence| {
                    match self.look_up(&position.after(defence)) {
                        Lookup::Mate { mate, .. } => (mate.tsume_plies, !defence.is_drop()),
                        _ => (0, !defence.is_drop()),
                    }
                }),
            };
            let Some(mv) = next else {
                return Ok(line.into_iter().map(|(_, mv)| mv).collect());
            };
            line.push((key, mv));
            position.apply(mv);
        }
    }
}
