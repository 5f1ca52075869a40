//! What every reader does with a move once it has found one: check it, and hang it in the tree.

use std::time::Duration;

use super::{Branch, Cause, Ending, Note, Reading, Record, RecordError, Span, Step, Stop};
use crate::notation::PositionError;
use crate::shogi::{Color, Move};

pub(crate) const MOST_PLIES: usize = 10_000;
pub(super) const MOST_NESTED: usize = 1_000;

pub(in crate::notation) struct Builder {
    pub(in crate::notation) record: Record,
    /// From the start to the end of the branch that is being read.
    path: Vec<Stop>,
    /// Where each variation on that path leaves its parent.
    nesting: Vec<usize>,
    illegal: Vec<RecordError>,
    /// Has this branch met an illegal move? That must be its last.
    broken: bool,
}

impl Builder {
    pub(in crate::notation) fn new(start: Stop) -> Builder {
        Builder {
            record: Record::new(start.position.clone(), &[]),
            path: vec![start],
            nesting: Vec::new(),
            illegal: Vec::new(),
            broken: false,
        }
    }

    pub(in crate::notation) fn here(&self) -> &Stop {
        &self.path[self.path.len() - 1]
    }

    /// The number of the next move, from 1. An illegal move has had its number.
    pub(in crate::notation) fn number(&self) -> usize {
        self.path.len() + usize::from(self.broken)
    }

    pub(in crate::notation) fn branch(&mut self) -> &mut Branch {
        let variation = self.record.variations.last_mut();
        variation.unwrap_or(&mut self.record.main)
    }

    /// May a move come now, by this player if the record names one?
    pub(in crate::notation) fn expect_move(
        &mut self,
        mover: Option<Color>,
        span: &Span,
    ) -> Result<(), RecordError> {
        let (number, turn) = (self.number(), self.here().position.turn());
        let ended = self.branch().ending.is_some();
        match self.illegal.last() {
            Some(illegal) if self.broken => Err(illegal.clone()),
            _ if ended => Err(Cause::AfterEnding.at(span)),
            _ if number > MOST_PLIES => Err(Cause::TooLong.at(span)),
            _ if mover == Some(!turn) => Err(Cause::OutOfTurn { number, turn }.at(span)),
            _ => Ok(()),
        }
    }

    /// Plays the move that was expected.
    pub(in crate::notation) fn play(&mut self, mv: Move, span: &Span) {
        let before = &self.here().position;
        match before.play(mv) {
            Ok(position) => {
                let previous = Some(mv.to());
                self.path.push(Stop { position, previous });
                self.branch().steps.push(Step::from(mv));
            }
            Err(reason) => {
                let offender = before.turn();
                let illegal = PositionError::IllegalMove {
                    number: self.number(),
                    mv,
                    position: Box::new(before.clone()),
                    reason,
                };
                self.illegal.push(Cause::from(illegal).at(span));
                self.branch().ending = Some(Ending::Foul(offender));
                self.broken = true;
            }
        }
    }

    /// The time of the move just played.
    pub(in crate::notation) fn took(&mut self, time: Duration) {
        let branch = self.branch();
        if let (Some(step), None) = (branch.steps.last_mut(), branch.ending) {
            step.time = Some(time);
        }
    }

    pub(in crate::notation) fn note(&mut self, note: Note) {
        let branch = self.branch();
        match branch.steps.last_mut() {
            Some(step) => step.notes.push(note),
            None => branch.notes.push(note),
        }
    }

    /// The first ending counts: what follows only sums it up.
    pub(in crate::notation) fn end(&mut self, ending: Ending) {
        self.branch().ending.get_or_insert(ending);
    }

    /// Starts a variation with another move `number` than the path so far has.
    pub(in crate::notation) fn vary(&mut self, number: usize) -> Result<(), Cause> {
        if !(1..=self.path.len()).contains(&number) {
            return Err(Cause::NoSuchBranch);
        }
        let ancestors = self.nesting.partition_point(|&outer| outer < number);
        self.nesting.truncate(ancestors);
        self.nesting.push(number);
        if self.nesting.len() > MOST_NESTED {
            return Err(Cause::TooDeep);
        }
        self.path.truncate(number);
        self.broken = false;
        self.record.variations.push(Branch {
            after: number - 1,
            ..Branch::default()
        });
        Ok(())
    }

    pub(in crate::notation) fn finish(self, span: Span) -> Reading {
        Reading {
            record: self.record,
            span,
            illegal: self.illegal,
        }
    }
}
