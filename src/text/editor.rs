//! The words of the editor.

use super::home::Entry;
use super::{Wording, count, pieces, side};
use crate::content::pack::Puzzle;
use crate::shogi::{Color, Fault, Piece};
use crate::trainer::editor::{Origin, Unread};

pub(crate) const ENTRY: Entry = (
    "Puzzle editor",
    "Set up a problem of your own, or paste one. The solver checks it as you go, and you can save it to a pack.",
);
pub(crate) const TITLE: &str = "Puzzle editor";
pub(crate) const HAND_NAMES: [&str; 2] = ["Attacker", "Defender"];
pub(crate) const PROMPT: &str = "Type k5a P5c G* (capitals for Black), or paste";
pub(crate) const IMPOSSIBLE: &str = "Impossible position";
pub(crate) const NO_KING: &str = "No king to mate yet";
pub(crate) const HOW_TO_START: &str = "Pick a piece below, by a click or Tab, and put it on a square or in a hand. Pick a piece on the board twice to turn it over.";
pub(crate) const GAME_TITLE: &str = "Set up a game";
pub(crate) const NOT_BOTH_KINGS: &str = "A game needs both kings";
pub(crate) const NO_MOVE: (&str, &str) = ("Already over", "The player to move has no legal move.");
pub(crate) const PLAYABLE: (&str, &str) = (
    "Ready to play",
    "Move pieces freely, add more from below, or paste a position. Press o when it is as you want it.",
);
pub(crate) const NOT_PLAYABLE: &str = "No game can start from this position yet.";
pub(crate) const UNUSED: &str =
    "Press o to play from this position, or the same key again to drop it.";
pub(crate) const SOLVING: &str = "Solving…";
pub(crate) const NO_MATE: (&str, &str) = ("No mate", "The king escapes from every run of checks.");
pub(crate) const UNKNOWN: (&str, &str) = (
    "Not solved in time",
    "There may still be a mate. The command komadai solve searches for longer.",
);
pub(crate) const GAME_RULES: &str = "Game rules apply, as they do when the attacker has a king: the hands are as shown, and every block counts.";
pub(crate) const NEEDS_A_MATE: &str = "That needs a position in which the solver has found a mate.";
pub(crate) const UNSAVED: &str =
    "This position is not saved. Press the key again to leave all the same.";
pub(crate) const PASTE: (&str, &str) = (
    "Paste a position",
    "A SFEN, a board diagram, or a whole KIF, KI2 or CSA record. If you type it, end with Tab.",
);
pub(crate) const ANSWER: &str = "The answer";
pub(crate) const SAVE: &str = "Save to a pack";
pub(crate) const DEFAULT_PACK: &str = "My puzzles";
pub(crate) const FIELDS: [&str; 4] = ["Pack", "Title", "Author", "Note"];
pub(crate) const ABOUT_FIELDS: [&str; 4] = [
    "Type a name for a new pack, or choose one of yours with ← and →.",
    "Shown beside the puzzle, so it should not give the answer away.",
    "Shown beside the puzzle.",
    "Shown once the puzzle is solved.",
];
pub(crate) const ABOUT_ITS_PLACE: &str = "This replaces the puzzle that you opened. To keep both, type a pack's name or choose one with ← and →.";
pub(crate) const ALREADY_SAVED: &str =
    "That pack has this position already. To change its title or note, go back and open it with e.";
pub(crate) const OPEN: &str = "Open one of your puzzles";
pub(crate) const NOTHING_TO_OPEN: &str = "You have not saved or imported a puzzle yet.";

pub(crate) fn title(origin: Option<&Origin>) -> String {
    match origin.and_then(|origin| origin.puzzle.title.as_ref()) {
        Some(title) => format!("{TITLE} ({title})"),
        None => TITLE.into(),
    }
}

pub(crate) fn listed(number: usize, puzzle: &Puzzle) -> String {
    format!(
        "{number}. {}",
        puzzle.title.as_deref().unwrap_or("No title")
    )
}

pub(crate) fn in_its_place(pack: &str) -> String {
    format!("Its old place in {pack}")
}

pub(crate) fn amended(pack: &str) -> String {
    format!("Saved, in its old place in \"{pack}\".")
}

pub(crate) fn attacker(color: Color) -> String {
    format!("{} attacks", side(color))
}

pub(crate) fn first_to_move(color: Color) -> String {
    format!("{} moves first", side(color))
}

pub(crate) fn tray(held: Option<Piece>) -> String {
    match held {
        Some(piece) => format!(
            "Holding {}'s {}",
            side(piece.color),
            pieces::name(piece.kind)
        ),
        None => "Pieces".into(),
    }
}

pub(crate) fn step(played: usize, plies: usize) -> String {
    format!("move {played} of {plies}")
}

pub(crate) fn saved(pack: &str) -> String {
    format!("Saved. The pack \"{pack}\" is under Puzzles.")
}

pub(crate) fn fault(fault: Fault, wording: Wording) -> String {
    match fault {
        Fault::TooMany { kind, count: found } => {
            let found = count(found as usize, pieces::name(kind));
            format!("There are {found}, but a set has {}.", kind.in_set())
        }
        Fault::TwoKings { color } => format!("{} has more than one king.", side(color)),
        Fault::TwoPawns { first, second } => {
            let squares = wording.squares([first, second]);
            format!("One player has two pawns on a file, at {squares}.")
        }
        Fault::DeadPiece { kind, square } => {
            let (name, square) = (pieces::name(kind), wording.square(square));
            format!("The {name} on {square} could never move.")
        }
        Fault::OpponentInCheck { king, checker } => format!(
            "The king on {} is in check from {} although it is the other side's move.",
            wording.square(king),
            wording.square(checker)
        ),
    }
}

pub(crate) fn unread(unread: &Unread, wording: Wording) -> String {
    match unread {
        Unread::Word(word) => format!(
            "\"{word}\" places no piece. Try G5b or +r1a for the board, G* for a hand, -5b or -G to remove."
        ),
        Unread::Record(line, cause) => {
            format!("Line {line}: {}", super::record::cause(cause, wording))
        }
    }
}
