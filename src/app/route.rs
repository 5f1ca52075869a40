//! The places of the program. A screen opens another by naming its route.

use std::rc::Rc;
use std::sync::Arc;

use super::action::Address;
use super::folder::DataFolder;
use super::saved_games::read_finished;
use super::view::{Offer, Wording, say};
use crate::content::lesson::{Audience, Lesson};
use crate::content::pack::Puzzle;
use crate::content::{FileError, Source};
use crate::notation::record::Record;
use crate::platform::Location;
use crate::progress::{Daily, Summary};
use crate::shogi::Position;
use crate::trainer::editor::{Editor, Origin};
use crate::trainer::library::Set;
use crate::trainer::play::Terms;
use crate::trainer::quiz::Rule;
use crate::trainer::review::Due;

#[derive(Clone)]
pub(crate) enum Route {
    /// Home, with this tab open.
    Place(usize),
    /// With what the screen beneath offers.
    Help(Vec<Offer>),
    Reference,
    Course,
    /// On this path, and at this step or else where it was left.
    Lesson(Rc<Lesson>, Audience, Option<usize>),
    Puzzle(Series),
    /// Training that begins with this puzzle, on a set or on the whole library.
    TrainingFrom(Box<Puzzle>, Option<Arc<Set>>),
    Sets,
    Listing(Arc<Set>),
    /// With this day and level chosen.
    Calendar(Daily),
    TimedRun,
    Drills,
    /// A round on these rules, or else on the drop rules. With a seed, it is the same for everyone.
    Quiz(Vec<Rule>, Option<u64>),
    /// A given position is offered before the usual ones.
    Lobby(Option<Box<Position>>),
    NewGame(Box<Position>, Terms),
    /// The one in this file, or else the latest.
    UnfinishedGame(Option<Location>),
    /// After so many moves.
    GameReview(Box<Record>, usize),
    AnalysisBoard(Box<Record>, usize),
    /// With the puzzles to choose from first, if any.
    Editor(Box<Editor>, Vec<Origin>),
    /// The editor, for the start of a game.
    GameSetup(Box<Position>),
    /// At this page.
    Stats(usize),
    Settings,
    Languages,
    Learners,
    /// To confirm a name that no profile has.
    NewLearner(DataFolder),
    HandIn,
    Files,
    /// From the link that has this address, or from files.
    Opened(Vec<Source>, Option<Address>),
}

/// Where a puzzle comes from, which decides its title and what comes next.
#[derive(Clone)]
pub(crate) enum Series {
    Daily(Daily),
    Set {
        set: Arc<Set>,
        index: usize,
        is_recorded: bool,
    },
    /// Chosen for the learner, from one set or from the whole library, but not the puzzle with this id.
    Training(Option<Arc<Set>>, Option<String>),
    /// The puzzles that are due, and after the last of them a quiz on the rules.
    Reviews(Due),
    /// Those of a game, to try again. Each is kept for review as it comes up.
    Mistakes(Vec<Puzzle>),
}

impl Route {
    /// To the set's next unsolved puzzle, or to one that suits the learner if it has no order.
    pub(crate) fn of_set(set: Arc<Set>, summary: &Summary) -> Route {
        match (set.topic.is_ordered(), set.next_from(0, summary)) {
            (true, next) => Route::in_set(set, next, true),
            (false, _) => Route::Puzzle(Series::Training(Some(set), None)),
        }
    }

    /// To the analysis of a finished game, after so many moves.
    pub(super) fn of_game(file: &Location, plies: usize) -> Result<Route, FileError> {
        Ok(Route::GameReview(Box::new(read_finished(file)?), plies))
    }

    /// To a new game from this position, or why there can be none.
    pub(super) fn playing_on(position: &Position, wording: Wording) -> Result<Route, String> {
        match position.has_both_kings() {
            true => Ok(Route::Lobby(Some(Box::new(position.clone())))),
            false => Err(say!(wording, "play-needs-kings")),
        }
    }

    pub(crate) fn in_set(set: Arc<Set>, index: usize, is_recorded: bool) -> Route {
        Route::Puzzle(Series::Set {
            set,
            index,
            is_recorded,
        })
    }
}
