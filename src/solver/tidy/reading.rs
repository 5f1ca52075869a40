//! Reading the line out of the notes.

use std::collections::HashSet;

use super::{ANY, Next, Note, Score, Tidier};
use crate::shogi::{Move, Position};
use crate::solver::Stopped;

impl Tidier<'_> {
    /// Replaces the estimates along a line by what it really scores.
    pub(super) fn note_line(&mut self, start: &Position, line: &[Move]) {
        let end = start.after_all(line);
        let (mut position, mut score) =
            (start.clone(), line.len() as Score + self.final_score(&end));
        for &mv in line {
            let noted = self.notes.remove(&position.key()).map(|note| note.next);
            if position.turn() == self.search.attacker {
                self.notes.insert(
                    position.key(),
                    Note {
                        score,
                        next: noted.unwrap_or(Next::Move(mv)),
                        finished: false,
                    },
                );
            }
            position.apply(mv);
            score -= 1;
        }
    }

    /// Follows the notes, and the proof's estimates where there are none. None if that goes in a circle.
    pub(super) fn read_line(&mut self, start: &Position) -> Result<Option<Vec<Move>>, Stopped> {
        let (mut position, mut line, mut seen) = (start.clone(), Vec::new(), HashSet::new());
        while seen.insert(position.key()) {
            let attacking = position.turn() == self.search.attacker;
            let next = match self.notes.get(&position.key()).copied() {
                Some(note) if attacking => note.next,
                _ if attacking => Next::Move(self.search.proof(&position)?.check.ok_or(Stopped)?),
                Some(note) if note.finished && note.next != Next::Mated => note.next,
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
                        [line, self.search.main_line(&position, plies)?].concat(),
                    ));
                }
                Next::Mated => return Ok(Some(line)),
            }
        }
        Ok(None)
    }
}
