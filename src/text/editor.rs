//! The words of the editor.

use super::{Wording, say};
use crate::content::pack::{Puzzle, PuzzleKind};
use crate::shogi::{Color, Fault, Piece};
use crate::trainer::editor::{Origin, Unread};

pub(crate) fn title(wording: Wording, origin: Option<&Origin>) -> String {
    match origin.and_then(|origin| origin.puzzle.title.as_ref()) {
        Some(title) => say!(wording, "editor-title-with-puzzle", title),
        None => say!(wording, "editor-title"),
    }
}

pub(crate) fn listed(wording: Wording, number: usize, puzzle: &Puzzle) -> String {
    let untitled = || say!(wording, "editor-no-title");
    format!(
        "{number}. {}",
        puzzle.title.clone().unwrap_or_else(untitled)
    )
}

pub(crate) fn attacker(wording: Wording, side: Color, kind: PuzzleKind) -> String {
    say!(wording, "editor-attacker", side = kind.attacker(side), kind)
}

pub(crate) fn tray(wording: Wording, held: Option<Piece>) -> String {
    match held {
        Some(Piece { color, kind }) => say!(wording, "editor-holding", side = color, piece = kind),
        None => say!(wording, "editor-tray"),
    }
}

pub(crate) fn fault(fault: Fault, wording: Wording) -> String {
    match fault {
        Fault::TooMany { kind: piece, count } => {
            let most = piece.in_set();
            say!(wording, "editor-too-many", count, piece, most)
        }
        Fault::TwoKings { color } => say!(wording, "editor-two-kings", side = color),
        Fault::TwoPawns { first, second } => say!(wording, "editor-two-pawns", first, second),
        Fault::DeadPiece { kind, square } => {
            say!(wording, "editor-dead-piece", piece = kind, square)
        }
        Fault::OpponentInCheck { king, checker } => {
            say!(wording, "editor-opponent-in-check", king, checker)
        }
    }
}

pub(crate) fn unread(unread: &Unread, wording: Wording) -> String {
    let (line, cause) = match unread {
        Unread::Word(word) => return say!(wording, "editor-unread-word", word),
        Unread::Record(line, cause) => (line, super::record::cause(cause, wording)),
        Unread::CutShort(line, cause) => (line, super::record::cut_short(cause, wording)),
        Unread::Assumed(line, notice) => (line, super::record::assumed(wording, notice)),
    };
    say!(wording, "editor-unread-line", line, cause)
}
