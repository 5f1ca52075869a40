//! The mates in a game: those that were missed, and the moves that walked into one.

mod mate_search;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::content::pack::Puzzle;
use crate::notation::record::{Ending, Record};
use crate::shogi::{Color, Move, Position};
use crate::solver::{Problem, Rules};
use mate_search::MateSearch;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameReview {
    /// In the order of the game.
    pub(crate) oversights: Vec<Oversight>,
    /// How many questions the solver could not settle. Nothing is claimed about them.
    pub(crate) unknown: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Oversight {
    /// The number of the move at fault, from 1.
    pub(crate) ply: usize,
    pub(crate) player: Color,
    /// None if the player resigned or ran out of time instead.
    pub(crate) played: Option<Move>,
    pub(crate) slip: Slip,
    pub(crate) mate: Mate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    /// There was a mate before the move, and the move does not keep it.
    Missed,
    /// The other side has a mate after the move.
    WalkedInto(Escape),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Escape {
    /// After this move there would have been no mate.
    By(Move),
    Impossible,
    NotFound,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mate {
    pub(crate) problem: Problem,
    pub(crate) line: Vec<Move>,
    /// Is it proved that there is no shorter one?
    pub(crate) shortest: bool,
}

impl GameReview {
    /// Of the main line. The work is counted in nodes, so a record always gets the same review.
    pub(crate) fn of(record: &Record, stop: Arc<AtomicBool>) -> GameReview {
        let (moves, positions) = (record.moves(), Vec::from_iter(record.positions()));
        let mut search = MateSearch::new(moves.len(), stop);
        let mates = search.each_has_mate(&positions);
        let mut review = GameReview::default();
        // A defence against a check that keeps the mate has not walked into anything.
        let mut is_being_mated = false;
        for (index, position) in positions.iter().enumerate() {
            let played = moves.get(index).copied();
            let mut found = Vec::new();
            let kept = match (mates[index], positions.get(index + 1)) {
                (Some(true), Some(next)) => search.keeps_mate(position, next),
                (Some(true), None) => Some(!matches!(
                    record.main.ending,
                    Some(Ending::Resigned | Ending::OutOfTime)
                )),
                (has_mate, _) => has_mate,
            };
            if (mates[index], kept) == (Some(true), Some(false)) {
                found.push((Slip::Missed, position));
            }
            if mates.get(index + 1) == Some(&Some(true)) && !is_being_mated {
                match search.escape(position) {
                    // The check before it was a mate after all, or the record begins in the middle of one.
                    Escape::Impossible if position.in_check() => {}
                    escape => found.push((Slip::WalkedInto(escape), &positions[index + 1])),
                }
            }
            is_being_mated = kept == Some(true);
            review.unknown += usize::from(kept.is_none());
            for (slip, start) in found {
                match review.mate_from(start, &mut search) {
                    Some(mate) => review.oversights.push(Oversight {
                        ply: index + 1,
                        player: position.turn(),
                        played,
                        slip,
                        mate,
                    }),
                    None => review.unknown += 1,
                }
            }
        }
        review
    }

    /// A mate that one side walks into and the other misses is solved once, so both oversights agree.
    fn mate_from(&self, start: &Position, search: &mut MateSearch) -> Option<Mate> {
        let problem = Problem::literal(start.clone(), Rules::Game).ok()?;
        match self.oversights.last() {
            Some(last) if last.mate.problem == problem => Some(last.mate.clone()),
            _ => search.mate(problem),
        }
    }

    pub(crate) fn missed(&self) -> usize {
        self.oversights
            .iter()
            .filter(|it| it.slip == Slip::Missed)
            .count()
    }
}

impl Oversight {
    pub(crate) fn puzzle(&self, source: String) -> Puzzle {
        Puzzle {
            solution: self.mate.line.clone(),
            source: Some(source),
            ..Puzzle::new(self.mate.problem.clone())
        }
    }
}
