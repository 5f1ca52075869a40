//! What a screen sees of an exercise.

use crate::app::context::Context;
use crate::app::screen::Screen;
use crate::app::view::{Wording, say};
use crate::content::pack::Puzzle;
use crate::progress::Daily;
use crate::trainer::attempt::{Phase, WrongAnswer};

/// What an attempt is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Purpose {
    /// Recorded and rated.
    Practice(Option<Daily>),
    /// As practice, but nothing is recorded.
    Trial,
    /// A step of a lesson, which has its own record.
    Lesson,
    /// Recorded, but with no help and no rating.
    TimedRun,
}

impl Purpose {
    pub(super) fn is_recorded(self) -> bool {
        matches!(self, Purpose::Practice(_) | Purpose::TimedRun)
    }

    /// Only a mate is read out to its end in one go.
    pub(super) fn allows_reading(self, puzzle: &Puzzle) -> bool {
        puzzle.kind.is_mate() && matches!(self, Purpose::Practice(_) | Purpose::Trial)
    }

    /// Asked before the solution is shown.
    pub(super) fn warning(self, wording: Wording) -> String {
        match self {
            Purpose::Practice(_) => say!(wording, "warning-give-up"),
            _ => say!(wording, "warning-solution"),
        }
    }
}

/// Where an attempt stands, whatever its goal.
pub(in crate::app) struct Status<'a> {
    pub puzzle: &'a Puzzle,
    pub phase: Phase,
    /// The plies of the solution, if that is known.
    pub length: Option<usize>,
    /// The task is all that there is to say.
    pub is_untouched: bool,
    /// There has been a miss or a hint, or the solution was shown.
    pub has_slipped: bool,
    /// Leaving now would be recorded as a miss.
    pub is_at_stake: bool,
}

/// Its view goes on from the text and the offers that are there. Proceeding from a solved one is left to its screen.
pub(in crate::app) trait Exercise: Screen {
    fn status(&self) -> Status<'_>;

    /// Counts these against the attempt, though they were not made in it.
    fn charge(&mut self, miss: Option<WrongAnswer>, hints: u32);

    fn give_up(&mut self, context: &mut Context);
}
