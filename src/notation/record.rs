//! A game or a problem as it is kept in a file, whatever the format.

mod builder;
mod ending;
mod error;
mod format;
mod handicap;
mod lines;
mod loss;
#[cfg(test)]
mod tests;
mod text;

pub(super) use builder::Builder;
pub(crate) use builder::MOST_PLIES;
pub(crate) use ending::Ending;
pub(crate) use error::{Cause, RecordError};
pub(crate) use format::{Encoding, Format, Reading};
pub(crate) use handicap::Handicap;
pub(crate) use loss::Loss;
pub(super) use text::{Span, check_size, lines_of, pieces_of};

use std::time::Duration;

use crate::shogi::{ByColor, Move, Position, Square};

/// Every move in a record is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) start: Position,
    pub(crate) players: ByColor<Option<String>>,
    /// Names and values. The names are KIF's, the format with the most of them.
    pub(crate) headers: Vec<(String, String)>,
    pub(crate) main: Branch,
    /// In KIF's order: each leaves the path of the one before it, and the first leaves the main line.
    pub(crate) variations: Vec<Branch>,
}

/// The main line, or a variation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Branch {
    /// How many moves were played before its first.
    pub(crate) after: usize,
    /// What is said before its first move.
    pub(crate) notes: Vec<Note>,
    pub(crate) steps: Vec<Step>,
    pub(crate) ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) mv: Move,
    /// How long the player thought.
    pub(crate) time: Option<Duration>,
    pub(crate) notes: Vec<Note>,
}

/// One line of text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    Comment(String),
    Bookmark(String),
}

impl Note {
    pub(crate) fn comment(&self) -> Option<&str> {
        match self {
            Note::Comment(text) => Some(text),
            Note::Bookmark(_) => None,
        }
    }
}

impl From<Move> for Step {
    fn from(mv: Move) -> Step {
        Step {
            mv,
            time: None,
            notes: Vec::new(),
        }
    }
}

impl Record {
    pub(crate) const TITLE: &str = "作品名";
    pub(crate) const AUTHOR: &str = "作者";
    pub(crate) const SOURCE: &str = "出典";
    pub(crate) const STARTED: &str = "開始日時";

    /// A record of legal moves, and nothing more.
    pub(crate) fn new(start: Position, moves: &[Move]) -> Record {
        Record {
            start,
            players: ByColor::default(),
            headers: Vec::new(),
            main: Branch {
                steps: moves.iter().copied().map(Step::from).collect(),
                ..Branch::default()
            },
            variations: Vec::new(),
        }
    }

    pub(crate) fn header(&self, name: &str) -> Option<&str> {
        let found = self.headers.iter().find(|(key, _)| key == name);
        found.map(|(_, value)| value.as_str())
    }

    /// Adds a header, on one line. An empty one says nothing and is left out.
    pub(crate) fn add_header(&mut self, name: &str, value: &str) {
        let value = value.trim().replace('\n', " ");
        if !value.is_empty() {
            self.headers.push((name.to_owned(), value));
        }
    }

    /// The moves of the main line.
    pub(crate) fn moves(&self) -> Vec<Move> {
        self.main.steps.iter().map(|step| step.mv).collect()
    }

    /// The start, and the position after each move of the main line.
    pub(crate) fn positions(&self) -> impl Iterator<Item = Position> {
        let mut steps = self.main.steps.iter();
        std::iter::successors(Some(self.start.clone()), move |position| {
            Some(position.after(steps.next()?.mv))
        })
    }

    /// Is this a position to solve with its answer, rather than a game?
    pub(crate) fn is_problem(&self) -> bool {
        let all_checks = || self.positions().skip(1).step_by(2).all(|at| at.in_check());
        Handicap::of(&self.start).is_none() && (!self.start.has_both_kings() || all_checks())
    }

    pub(super) fn branches(&self) -> impl Iterator<Item = &Branch> {
        std::iter::once(&self.main).chain(&self.variations)
    }

    /// Calls `visit` with each branch and its stops: one before each move, and one at the end.
    pub(crate) fn walk(&self, mut visit: impl FnMut(&Branch, &[Stop])) {
        let mut path = vec![Stop::at(self.start.clone())];
        for branch in self.branches() {
            path.truncate(branch.after + 1);
            for step in &branch.steps {
                path.push(Stop {
                    position: path[path.len() - 1].position.after(step.mv),
                    previous: Some(step.mv.to()),
                });
            }
            visit(branch, &path[branch.after..]);
        }
    }
}

/// A position on the way through a record.
#[derive(Clone, Debug)]
pub(crate) struct Stop {
    pub(crate) position: Position,
    /// Where the last move arrived.
    pub(super) previous: Option<Square>,
}

impl Stop {
    pub(super) fn at(position: Position) -> Stop {
        Stop {
            position,
            previous: None,
        }
    }
}
