//! A game or a problem as it is kept in a file, whatever the format.

mod builder;
mod encoding;
mod ending;
mod error;
mod format;
mod handicap;
mod library;
mod lines;
mod loss;
mod notice;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use builder::MOST_PLIES;
pub(super) use builder::{Builder, MOST_NESTED};
pub use encoding::Encoding;
pub use ending::Ending;
pub(super) use ending::words as ending_words;
pub(crate) use error::{Cause, RecordError};
pub use format::Format;
pub(crate) use format::{ParsedRecord, Reading};
pub(crate) use handicap::Handicap;
pub(super) use handicap::starts_named;
pub use library::ReadError;
pub(super) use lines::read_json;
pub(crate) use loss::Loss;
pub(crate) use notice::Notice;
pub(super) use text::{Span, check_size, lines_of, pieces_of};

use std::time::Duration;

use super::lines_joined;
use crate::shogi::{ByColor, Color, Move, Position, Square};

/// A game or a problem, with its players, headers, comments, times, variations and ending. Every move
/// in it is legal.
///
/// ```
/// use komadai::notation::{Ending, Format, Record};
/// use komadai::shogi::Color;
///
/// let record: Record = "先手：Åsa\n▲７六歩 △３四歩\nまで2手で後手の勝ち".parse()?;
/// assert_eq!(record.player(Color::Black), Some("Åsa"));
/// assert_eq!((record.ending(), record.winner()), (Some(Ending::Resigned), Some(Color::White)));
/// assert_eq!(record.to_text(Format::Usi), "position startpos moves 7g7f 3c3d\n");
/// # Ok::<(), komadai::notation::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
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
    /// The record's own word for the ending, where that is not the usual one.
    pub(crate) ending_word: Option<String>,
}

impl Branch {
    /// The comments that keep the ending whole, if a format's own words say only `said` and `word`.
    pub(super) fn remarks(&self, end: &Position, said: Option<Ending>, word: &str) -> Vec<Note> {
        let own = self.ending_word.clone().filter(|own| own != word);
        let told = own.iter().map(|own| ending_words::read(own, end));
        let untold = self
            .ending
            .filter(|&it| told.chain(said).all(|told| told != it));
        let exact = untold.map(|ending| ending_words::exact(ending, end.turn()));
        let words = exact.into_iter().chain(own);
        words
            .map(|word| Note::Comment(ending_words::remark(&word)))
            .collect()
    }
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
    /// The title of a game, as [`Record::TITLE`] is of a problem.
    pub(crate) const HEADING: &str = "表題";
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

    /// The value of a header. In every format it goes by KIF's name, such as `棋戦` for the event.
    pub fn header(&self, name: &str) -> Option<&str> {
        let found = self.headers.iter().find(|(key, _)| key == name);
        found.map(|(_, value)| value.as_str())
    }

    /// Adds a header, on one line. An empty one says nothing and is left out.
    pub fn add_header(&mut self, name: &str, value: &str) {
        let [name, value] = [name, value].map(|text| lines_joined(text).trim().to_owned());
        if !value.is_empty() {
            self.headers.push((name, value));
        }
    }

    pub(crate) fn title(&self) -> Option<&str> {
        self.header(Record::TITLE).or(self.header(Record::HEADING))
    }

    /// In a game against the computer only the computer is named, and this is the learner's side.
    pub(crate) fn unnamed_side(&self) -> Option<Color> {
        let is_alone =
            |&side: &Color| self.players[side].is_none() && self.players[!side].is_some();
        Color::ALL.into_iter().find(is_alone)
    }

    /// Does it start where a game does, even or with any handicap?
    pub(crate) fn is_whole_game(&self) -> bool {
        self.start == Position::start() || self.is_handicap_game()
    }

    pub(super) fn is_handicap_game(&self) -> bool {
        self.start.is_handicap_start() && self.start.turn() == Color::White
    }

    /// The moves of the main line.
    pub fn moves(&self) -> Vec<Move> {
        self.main.steps.iter().map(|step| step.mv).collect()
    }

    /// The start, and the position after each move of the main line.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut steps = self.main.steps.iter();
        std::iter::successors(Some(self.start.clone()), move |position| {
            Some(position.after(steps.next()?.mv))
        })
    }

    /// Is this a position to solve with its answer, rather than a game?
    pub(crate) fn is_problem(&self) -> bool {
        let all_checks = || self.positions().skip(1).step_by(2).all(|at| at.in_check());
        !self.is_whole_game() && (!self.start.has_both_kings() || all_checks())
    }

    pub(crate) fn branches(&self) -> impl Iterator<Item = &Branch> {
        std::iter::once(&self.main).chain(&self.variations)
    }

    /// The index of the branch that each variation leaves. A variation of a first move is its sibling.
    pub(super) fn parents(&self) -> Vec<usize> {
        let mut path: Vec<(usize, usize)> = Vec::new();
        let parents = (1..).zip(&self.variations).map(|(index, branch)| {
            path.truncate(path.partition_point(|&(_, after)| after < branch.after));
            let parent = path.last().map_or(0, |&(parent, _)| parent);
            path.push((index, branch.after));
            parent
        });
        parents.collect()
    }

    /// For each move of each branch, the seconds that its player has spent in all.
    pub(super) fn total_times(&self) -> Vec<Vec<u64>> {
        let mut path: Vec<u64> = Vec::new();
        let totals = self.branches().map(|branch| {
            path.truncate(branch.after);
            for step in &branch.steps {
                let before = path.len().checked_sub(2).map_or(0, |ply| path[ply]);
                path.push(before + step.time.unwrap_or_default().as_secs());
            }
            path[branch.after..].to_vec()
        });
        totals.collect()
    }

    /// Calls `visit` with each branch's index, the branch and its positions: one before each move, and one at the end.
    pub(crate) fn walk(&self, mut visit: impl FnMut(usize, &Branch, &[Reached])) {
        let (position, previous) = (self.start.clone(), None);
        let mut path = vec![Reached { position, previous }];
        for (index, branch) in self.branches().enumerate() {
            path.truncate(branch.after + 1);
            for step in &branch.steps {
                path.push(Reached {
                    position: path[path.len() - 1].position.after(step.mv),
                    previous: Some(step.mv.to()),
                });
            }
            visit(index, branch, &path[branch.after..]);
        }
    }
}

/// A position in a record, with what `同` would mean there.
#[derive(Clone, Debug)]
pub(crate) struct Reached {
    pub(crate) position: Position,
    /// Where the last move arrived.
    pub(super) previous: Option<Square>,
}
