//! Lessons: steps on a board, whose goals the rules core checks. `docs/lessons.md` has the format.

mod fact;
mod file;
mod goal;
mod phrase;
mod plan;
mod selection;
mod stars;
mod step;
#[cfg(test)]
mod tests;
pub(crate) mod translation;
mod verify;

pub(crate) use file::{id_of, is_lesson};
pub(crate) use goal::{Condition, MoveGoal, recapture};
pub(crate) use plan::{Aim, Plan, Planned, PlayOn, reordered};
pub(crate) use selection::{Rule, Selection};
pub(crate) use stars::{Hunt, Slip, StarRoute};
pub(crate) use verify::verify;

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use serde::{Deserialize, Serialize};

use super::pack::{Puzzle, PuzzleKind};
use super::{FileError, Source, toml_files};
use crate::engine::SkillLevel;
use crate::engine::tactic::TacticTheme;
use crate::platform::Location;
use crate::shogi::{Bitboard, Move, Piece, Position, Square};
use fact::Fact;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");

#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    pub(crate) id: String,
    pub(crate) title: String,
    /// A stretch of the road, which has several chapters.
    pub(crate) part: Option<String>,
    pub(crate) chapter: Option<String>,
    pub(crate) audiences: Vec<Audience>,
    /// It teaches kanji, so pieces show nothing else.
    pub(crate) kanji: bool,
    /// It teaches the standard names of squares, so the learner's own choice does not apply.
    pub(crate) standard_coordinates: bool,
    /// Whether promotion is offered. It is not, before it has been taught.
    pub(crate) promotion: bool,
    /// The learner's language has no use for it.
    pub(crate) is_omitted: bool,
    /// Never empty.
    pub(crate) steps: Vec<Step>,
}

/// Whose way through the course a lesson is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Audience {
    Beginners,
    ChessPlayers,
    ShogiPlayers,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) id: String,
    pub(crate) text: String,
    /// Said once the step is done.
    pub(crate) done: Option<String>,
    pub(crate) position: Position,
    /// The move that led to the position.
    pub(crate) last_move: Option<Move>,
    pub(crate) show: Vec<Selection>,
    pub(crate) task: Task,
    pub(crate) traps: Vec<Trap>,
    /// Ids of the puzzle themes that it teaches.
    pub(crate) themes: Vec<String>,
    /// Its title as a drill, if it comes back as one.
    pub(crate) drill: Option<String>,
    /// In a placement test: the ids of the first and the last lesson that it asks about.
    pub(crate) covers: Option<[String; 2]>,
    facts: Vec<Fact>,
    /// The byte of the file from which all its spans count.
    start: usize,
    /// Of its `kind`.
    span: Range<usize>,
    /// Of the key that says most about its task, such as `par`.
    task_span: Range<usize>,
    themes_span: Range<usize>,
}

#[derive(Clone, Debug)]
pub(crate) enum Task {
    Read,
    /// Mark the squares of `goal` that lie `within`.
    Mark {
        goal: Selection,
        within: Option<Bitboard>,
    },
    Stars {
        hunt: Hunt,
        par: Option<usize>,
    },
    Move(MoveGoal),
    Mate {
        length: u16,
    },
    /// Played as a puzzle of this kind, which is no mate.
    Endgame(PuzzleKind),
    Plan(Arc<Plan>),
    /// Done once it has been read, and leads to another screen.
    Practice(Practice),
    Choose(Vec<Choice>),
    /// Put each of `pieces` on a square where `goal` has one.
    Place {
        pieces: Vec<Piece>,
        goal: Position,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Practice {
    Tactics(Option<TacticTheme>),
    /// From the step's position, with the learner as Black.
    Game(SkillLevel),
}

#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub(crate) text: String,
    pub(crate) right: bool,
    /// Said when it is chosen and wrong.
    pub(crate) why: Option<String>,
    fact: Option<Fact>,
}

/// The teacher's own words for a mistake that was foreseen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Trap {
    pub(crate) text: String,
    trigger: Trigger,
    span: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Trigger {
    Move(MoveGoal),
    Squares(Bitboard),
}

impl Trap {
    pub(crate) fn catches(&self, position: &Position, mv: Move) -> bool {
        match &self.trigger {
            Trigger::Move(goal) => goal.unmet(position, mv).is_none(),
            Trigger::Squares(_) => false,
        }
    }
}

impl Lesson {
    pub(crate) fn is_a_test(&self) -> bool {
        self.steps.iter().any(|step| step.covers.is_some())
    }

    /// A step as it comes back for review. Journals store its id.
    pub(crate) fn drill(&self, step: &Step) -> Option<Puzzle> {
        Some(Puzzle {
            title: Some(step.drill.clone()?),
            id: format!("{}/{}", self.id, step.id),
            ..step.puzzle()?
        })
    }
}

impl Task {
    /// Is there nothing to answer?
    pub(crate) fn is_only_read(&self) -> bool {
        matches!(self, Task::Read | Task::Practice(_))
    }
}

impl Step {
    /// Where the next step goes on, and the move that led there. Only a plan is sure to end in one position.
    fn end(&self) -> (Position, Option<Move>) {
        let line = match &self.task {
            Task::Plan(plan) if plan.aim == Aim::Follow => plan.moves(),
            _ => Vec::new(),
        };
        let last = line.last().copied().or(self.last_move);
        (self.position.after_all(&line), last)
    }

    /// If it is played just as a puzzle is.
    pub(crate) fn puzzle(&self) -> Option<Puzzle> {
        let (kind, plan) = match &self.task {
            Task::Mate { .. } => (PuzzleKind::Mate, None),
            &Task::Endgame(kind) => (kind, None),
            Task::Plan(plan) => (PuzzleKind::Plan, Some(Arc::clone(plan))),
            _ => return None,
        };
        let problem = kind.problem(self.position.clone(), None).ok()?;
        Some(Puzzle {
            plan,
            ..Puzzle::of_kind(kind, problem)
        })
    }

    /// The trap that a failed move from the step's position falls into.
    pub(crate) fn trap_for_move(&self, mv: Move) -> Option<&Trap> {
        self.traps
            .iter()
            .find(|trap| trap.catches(&self.position, mv))
    }

    /// The trap that a mistake about this square falls into.
    pub(crate) fn trap_for_square(&self, square: Square) -> Option<&Trap> {
        let covers =
            |trap: &&Trap| matches!(trap.trigger, Trigger::Squares(set) if set.has(square));
        self.traps.iter().find(covers)
    }
}

fn built_in_sources() -> impl Iterator<Item = Source> {
    let mut files: Vec<_> = BUILT_IN.files().collect();
    files.sort_by_key(|file| file.path());
    files.into_iter().map(|file| {
        let text = String::from_utf8_lossy(file.contents());
        Source::new(file.path().display(), &text)
    })
}

/// The id of each built-in lesson, and the name of its file.
pub(crate) fn built_in_ids() -> impl Iterator<Item = (String, String)> {
    built_in_sources().map(|source| (id_of(&source), source.name().to_owned()))
}

/// One that a teacher has written, whose id no built-in lesson may have.
pub(crate) fn read_own(source: &Source) -> Result<Lesson, Vec<FileError>> {
    file::read(source, |id| built_in_ids().any(|(taken, _)| taken == id))
}

#[cfg(test)]
pub(crate) fn load(folder: impl Into<Location>) -> (Vec<Lesson>, Vec<FileError>) {
    load_translated(folder.into(), |_| None)
}

/// The built-in lessons, then those in `folder`, each in order of file name; and what could not be read.
/// `translation` is asked by the name of a built-in lesson's file.
pub(crate) fn load_translated(
    folder: Location,
    translation: impl Fn(&str) -> Option<&'static str>,
) -> (Vec<Lesson>, Vec<FileError>) {
    let own = toml_files(folder).into_iter();
    let sources = (built_in_sources().map(Ok)).chain(own.map(|path| Source::read(&path?)));
    let (mut lessons, mut errors) = (Vec::new(), Vec::new());
    let mut ids = HashSet::new();
    for source in sources {
        match source.map(|source| (file::read(&source, |id| ids.contains(id)), source)) {
            Ok((Ok(mut lesson), source)) => {
                if let Some(file) = translation(source.name()) {
                    lesson.translate(file);
                }
                ids.insert(lesson.id.clone());
                lessons.push(lesson);
            }
            Ok((Err(faults), _)) => errors.extend(faults),
            Err(fault) => errors.push(fault),
        }
    }
    (lessons, errors)
}
