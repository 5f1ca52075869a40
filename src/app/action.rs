//! What the learner means, whichever key, click or touch said it.

use std::path::PathBuf;

use crate::shogi::{Bitboard, Color, Move, Piece, Position, Square};
use crate::text::Language;

/// Where a piece can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    Square(Square),
    InHand(Piece),
    /// A player's hand, beside any piece in it.
    Hand(Color),
}

/// As the learner sees the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// What the shell can show at present.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Display {
    /// A piece has room for a picture of its moves.
    pub pictograms: bool,
    pub colour: bool,
}

/// The name of a place, as it stands in a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Address(pub String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GivenFile {
    pub name: String,
    /// None if it cannot be read, or is too large for the shell.
    pub bytes: Option<Vec<u8>>,
}

/// What a browser finds out only later.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum News {
    NotStored {
        is_full: bool,
    },
    /// By another tab.
    Changed(Vec<PathBuf>),
    /// With its files, unless that failed.
    Fetched(Language, Option<String>),
    SearchFailed,
    Copied,
    NotCopied(String),
}

/// What only a shell can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ShellRequest {
    Share { text: String, address: Address },
    Download { name: String, bytes: Vec<u8> },
    PickFiles,
    Fetch(Language),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Time has passed, or a job has finished.
    Tick,
    Display(Display),
    Quit,
    /// The notice has been seen. Whatever else the learner does says that too.
    Dismiss,

    Play(Move),
    /// Picks up or puts down a piece, or names a square.
    Select(Spot),
    /// A whole file or rank.
    SelectLine(Bitboard),
    /// Moves the cursor.
    Point(Direction),
    /// A finger or a mouse button goes down, moves and comes up. The app tells a click from a drag.
    Press(Spot),
    Drag(Square),
    Release(Option<Spot>),
    /// A move is about to be typed or made.
    BeginMove,
    /// A line for the view's prompt.
    Enter(String),
    Paste(String),
    /// A form's field has this text now.
    Edit(String),

    /// A row, choice or field, by its index.
    Focus(usize),
    Choose(usize),
    OpenTab(usize),
    /// One of the offers that the help screen lists.
    TakeUp(usize),
    /// From the editor, to the screen that opened it.
    StartFrom(Box<Position>),

    /// From a link, or the browser's history: the address of each screen to have open, the one in view last.
    Visit(Vec<Option<Address>>),
    Open(Vec<GivenFile>),
    Hear(News),

    /// Works while the view offers it.
    Do(Command),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// The obvious next thing.
    Proceed,
    Yes,
    No,
    /// Drops what is half done.
    Cancel,
    Back,
    Help,
    Reference,
    NextFaces,
    Flip,

    Next,
    Previous,
    Done,
    Undo,
    Erase,
    Again,
    GiveUp,
    Hint,
    Solution,
    Why,
    PlayOn,
    TryBlock,
    ThinkLonger,
    Examine,
    SwitchMode,
    Save,
    NextLevel,
    /// Among the days of the calendar, or the saved puzzles.
    Browse,
    Invert,
    MarkRank,
    MarkFile,
    ToHand,
    AskForText,
    Share,

    /// Along a line of moves.
    Forward,
    Backward,
    First,
    Last,
    /// Among the pieces in hand, the mistakes, or the like.
    NextItem,
    PreviousItem,
    /// Of the row in focus.
    NextValue,
    PreviousValue,
    /// Into a row's own list, and out of it.
    Expand,
    Collapse,
    NextMonth,
    PreviousMonth,
}

impl From<Command> for Action {
    fn from(command: Command) -> Action {
        Action::Do(command)
    }
}

impl Command {
    /// Where it leads from `at` in a line of `plies` moves, if it is a step along one.
    pub(super) fn step(self, at: usize, plies: usize) -> Option<usize> {
        match self {
            Command::Forward => Some(plies.min(at + 1)),
            Command::Backward => Some(at.saturating_sub(1)),
            Command::First => Some(0),
            Command::Last => Some(plies),
            _ => None,
        }
    }

    /// The next or the previous of some items. Past the last comes none, and then the first again.
    pub(super) fn after<T: PartialEq>(self, current: Option<T>, mut items: Vec<T>) -> Option<T> {
        if self == Command::PreviousItem {
            items.reverse();
        }
        let at = items.iter().position(|item| Some(item) == current.as_ref());
        items.into_iter().nth(at.map_or(0, |at| at + 1))
    }

    /// The index of the next or the previous of `count` values, going round.
    pub(super) fn turn(self, at: usize, count: usize) -> usize {
        match self {
            Command::PreviousValue => (at + count - 1) % count,
            _ => (at + 1) % count,
        }
    }
}
