//! Puzzles, and packs of them.

pub(super) mod form;
mod kind;
#[cfg(test)]
mod library_tests;
mod loading;
mod reading;
mod rules;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use kind::PuzzleKind;
pub(super) use loading::built_in_file;
pub(crate) use loading::{AllPacks, Provenance, built_in, graded_path, own_sources, read_all};
pub(crate) use rules::{RulesFrom, RulesNotice};

use std::collections::HashSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::hash::fnv1a;
use super::lesson::Plan;
use crate::engine::tactic::TacticTheme;
use crate::shogi::{Move, Position, Square};
use crate::solver::Problem;
use crate::tsume::endgame::up_to_brinkmate;

pub(super) const NO_KING_TO_DEFEND: &str = "there is no king to defend: the side to move has none";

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
        Puzzle::with_id(derived_id(kind, problem.position()), kind, problem)
    }

    fn with_id(id: String, kind: PuzzleKind, problem: Problem) -> Puzzle {
        Puzzle {
            id,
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
