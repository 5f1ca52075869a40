//! Extracting the line from the memos.

use std::collections::HashSet;

use super::{ANY, Memo, Next, Score, Shortener};
use crate::shogi::{Move, Position};
use crate::solver::Stopped;

impl Shortener<'_> {
    /// Replaces the estimates along a line by what it really scores.
    pub(super) fn store_line(&mut self, start: &Position, line: &[Move]) {
        let end = start.after_all(line);
        let (mut position, mut score) =
            (start.clone(), line.len() as Score + self.final_score(&end));
        for &mv in line {
            let stored = self.memos.remove(&position.key()).map(|memo| memo.next);
            if position.turn() == self.search.attacker {
                self.memos.insert(
                    position.key(),
                    Memo {
                        score,
                        next: stored.unwrap_or(Next::Move(mv)),
                        finished: false,
                    },
                );
            }
            position.apply(mv);
            score -= 1;
        }
    }

    /// Follows the memos, and the proof's estimates where there are none. None if that repeats a position.
    pub(super) fn extract_line(&mut self, start: &Position) -> Result<Option<Vec<Move>>, Stopped> {
        let (mut position, mut line, mut seen) = (start.clone(), Vec::new(), HashSet::new());
        while seen.insert(position.key()) {
            let attacking = position.turn() == self.search.attacker;
            let next = match self.memos.get(&position.key()).copied() {
                Some(memo) if attacking => memo.next,
                _ if attacking => Next::Move(self.search.proof(&position)?.check.ok_or(Stopped)?),
                Some(memo) if memo.finished && memo.next != Next::Mated => memo.next,
                // Only the exact search may say that the blocks which remain are futile.
                _ if self.search.is_lost(&position, 0)? => Next::Mated,
                _ => match self.longest_defence(&position, ANY, Score::MAX)?.1 {
                    Next::Mated => Next::Move(*position.legal_moves().first().ok_or(Stopped)?),
                    next => next,
                },
            };
            match next {
                Next::Move(mv) => {
                    line.push(mv);
                    position.apply(mv);
                }
                Next::Exact(plies) => {
                    return Ok(Some(
                        [line, self.search.principal_variation(&position, plies)?].concat(),
                    ));
                }
                Next::Mated => return Ok(Some(line)),
            }
        }
        Ok(None)
    }
}
