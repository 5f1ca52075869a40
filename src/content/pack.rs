//! Packs of puzzles, and their TOML form.

pub(super) mod form;
mod kind;
#[cfg(test)]
mod library_tests;
mod reading;
mod rules;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use kind::PuzzleKind;
pub(crate) use rules::{RulesFrom, RulesNotice};

use std::collections::HashSet;
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use super::hash::fnv1a;
use super::lesson::Plan;
use super::{FileError, Source, toml_files};
use crate::engine::tactic::TacticTheme;
use crate::platform::Location;
use crate::shogi::{Move, Position, Square};
use crate::solver::Problem;
use crate::tsume::endgame::up_to_brinkmate;

pub(super) static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");
/// The built-in packs whose names come before this are the early ones.
const FIRST_LATER_PACK: &str = "12";

pub(super) const NO_KING_TO_DEFEND: &str = "there is no king to defend: the side to move has none";

/// Whose a pack is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Provenance {
    EarlyBuiltIn,
    BuiltIn,
    Own,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pack {
    pub(crate) title: String,
    /// A teacher has set it, so it is under Today until it is solved.
    pub(crate) is_homework: bool,
    pub(crate) puzzles: Vec<Puzzle>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    pub(crate) id: String,
    #[serde(serialize_with = "kind::send", deserialize_with = "kind::receive")]
    pub(crate) kind: PuzzleKind,
    pub(crate) problem: Problem,
    pub(crate) rules_from: RulesFrom,
    /// Legal moves, perhaps none. They choose among equal defences, and never decide a verdict.
    pub(crate) solution: Vec<Move>,
    /// The solver's line, if `solution` is a composer's that mates but is no shortest mate.
    pub(crate) shortest: Vec<Move>,
    /// When it was imported, the time ran out before any mate was proved.
    pub(crate) unproved: bool,
    /// Its main line mates, but is not proved to be the shortest mate against the longest defence.
    pub(crate) estimated: bool,
    /// It is from the early built-in packs, whose puzzles are much alike. No file states this.
    pub(crate) is_early: bool,
    /// It is shown with left and right exchanged, for a review.
    pub(crate) is_mirrored: bool,
    pub(crate) themes: Vec<String>,
    pub(crate) rating: Option<u32>,
    pub(crate) title: Option<String>,
    pub(crate) author: Option<String>,
    pub(crate) source: Option<String>,
    /// Its author's, for the first move.
    pub(crate) hint: Option<String>,
    pub(crate) note: Option<String>,
    /// What a puzzle of that kind asks.
    pub(crate) plan: Option<Arc<Plan>>,
}

impl Puzzle {
    /// A mate problem with an id derived from the position, and nothing else.
    pub(crate) fn new(problem: Problem) -> Puzzle {
        Puzzle::of_kind(PuzzleKind::Mate, problem)
    }

    pub(crate) fn of_kind(kind: PuzzleKind, problem: Problem) -> Puzzle {
        Puzzle {
            id: derived_id(kind, problem.position()),
            kind,
            problem,
            rules_from: RulesFrom::Default,
            solution: Vec::new(),
            shortest: Vec::new(),
            unproved: false,
            estimated: false,
            is_early: false,
            is_mirrored: false,
            themes: Vec::new(),
            rating: None,
            title: None,
            author: None,
            source: None,
            hint: None,
            note: None,
            plan: None,
        }
    }

    pub(crate) fn position(&self) -> &Position {
        self.problem.position()
    }

    /// The stored line that the judge is expected to follow, and whose length is the puzzle's.
    pub(crate) fn main_line(&self) -> &[Move] {
        match self.shortest.is_empty() {
            true => &self.solution,
            false => &self.shortest,
        }
    }

    /// Is its length known to rest on no proof?
    pub(crate) fn length_is_unproved(&self) -> bool {
        self.estimated || self.unproved
    }

    /// The plies of its mate or brinkmate, if the pack gives a whole line and the task tells them.
    pub(crate) fn length(&self) -> Option<usize> {
        let plies = match self.kind {
            PuzzleKind::Brinkmate => up_to_brinkmate(self.position(), &self.solution).len(),
            PuzzleKind::Defend | PuzzleKind::MateOrNot | PuzzleKind::Tactic | PuzzleKind::Plan => 0,
            _ => self.main_line().len(),
        };
        Some(plies).filter(|plies| plies % 2 == 1)
    }

    /// The same exercise, at a position that it has led to.
    pub(crate) fn at(&self, position: Position) -> Puzzle {
        Puzzle {
            problem: self.problem.at(position),
            solution: Vec::new(),
            shortest: Vec::new(),
            ..self.clone()
        }
    }

    /// The id that it has unless it is given one.
    pub(crate) fn derived_id(&self) -> String {
        derived_id(self.kind, self.position())
    }

    /// Two packs may each have a puzzle "1". The later one gets the id of its position.
    pub(super) fn take_a_free_id(&mut self, taken: &mut HashSet<String>) {
        if !taken.insert(self.id.clone()) {
            self.id = self.derived_id();
            taken.insert(self.id.clone());
        }
    }

    /// With left and right exchanged, and without the hint and the note, which may name squares. An opening has no such twin.
    pub(crate) fn mirrored(&self) -> Option<Puzzle> {
        self.plan.is_none().then_some(())?;
        let position = self.position().setup().mirrored().validate().ok()?;
        let mirrored =
            |line: &[Move]| Vec::from_iter(line.iter().map(|mv| mv.map_squares(Square::mirrored)));
        Some(Puzzle {
            problem: self.problem.at(position),
            solution: mirrored(&self.solution),
            shortest: mirrored(&self.shortest),
            is_mirrored: !self.is_mirrored,
            hint: None,
            note: None,
            ..self.clone()
        })
    }

    /// One built-in puzzle, found by the text of its id, without parsing the thousands around it.
    pub(crate) fn built_in(id: &str) -> Option<Puzzle> {
        let key = format!("\nid = \"{id}\"");
        built_in_texts().find_map(|(name, text)| {
            let at = text.find(&key)?;
            let start = text[..at].rfind(form::HEADING)?;
            let end = text[at..]
                .find(form::HEADING)
                .map_or(text.len(), |end| at + end);
            Pack::read(&Source::new(name, &text[start..end]))
                .0
                .puzzles
                .pop()
        })
    }
}

/// Those of every kind of puzzle.
pub(crate) fn theme_ids() -> impl Iterator<Item = &'static str> {
    crate::tsume::composition::theme_ids().chain(TacticTheme::ALL.map(TacticTheme::id))
}

/// FNV-1a of the SFEN. Journals store the result, so it must never change.
fn derived_id(kind: PuzzleKind, position: &Position) -> String {
    let kind = if kind.is_mate() { "" } else { kind.id() };
    let hash = fnv1a(format!("{kind}{position}").bytes());
    format!("{:012x}", hash >> 16)
}

impl Pack {
    pub(crate) fn new(title: String, puzzles: Vec<Puzzle>) -> Pack {
        Pack {
            title,
            is_homework: false,
            puzzles,
        }
    }
}

fn built_in_texts() -> impl Iterator<Item = (impl std::fmt::Display, &'static str)> {
    let packs = BUILT_IN
        .files()
        .filter(|file| file.path().extension().is_some_and(|end| end == "toml"));
    packs.filter_map(|file| Some((file.path().display(), file.contents_utf8()?)))
}

/// The files of the learner's packs, or why one could not be read.
pub(crate) fn own_sources(folder: &Location) -> Vec<Result<Source, FileError>> {
    Vec::from_iter(
        toml_files(folder)
            .into_iter()
            .map(|file| Source::read(file?)),
    )
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct AllPacks {
    pub(crate) packs: Vec<(Pack, Provenance)>,
    pub(crate) faults: Vec<FileError>,
}

impl AllPacks {
    pub(crate) fn add(&mut self, source: Result<Source, FileError>, provenance: Provenance) {
        match source.map(|source| Pack::read(&source)) {
            Ok((pack, faults)) => {
                self.packs.push((pack, provenance));
                self.faults.extend(faults);
            }
            Err(fault) => self.faults.push(fault),
        }
    }
}

/// The built-in packs, and then these.
pub(crate) fn read_all(own: Vec<Result<Source, FileError>>) -> AllPacks {
    #[cfg(not(test))]
    let mut all = read_built_in();
    #[cfg(test)]
    let mut all = testing::BUILT_IN.clone();
    (own.into_iter()).for_each(|source| all.add(source, Provenance::Own));
    all
}

fn read_built_in() -> AllPacks {
    let mut all = AllPacks::default();
    for source in built_in() {
        let provenance = match source.name() < FIRST_LATER_PACK {
            true => Provenance::EarlyBuiltIn,
            false => Provenance::BuiltIn,
        };
        all.add(Ok(source), provenance);
    }
    all
}

/// The ids of the graded path, in order.
pub(crate) fn graded_path() -> impl Iterator<Item = &'static str> {
    let text = BUILT_IN
        .get_file("path.txt")
        .and_then(|it| it.contents_utf8());
    (text.unwrap_or_default().lines()).filter(|line| !line.starts_with('#'))
}

/// The packs in the binary, in order of name.
pub(crate) fn built_in() -> impl Iterator<Item = Source> {
    built_in_texts().map(|(name, text)| Source::new(name, text))
}
