//! The words on and around the board.

use super::{Wording, say};
use crate::shogi::Kind;

pub(crate) fn how_to_move(wording: Wording) -> String {
    say!(
        wording,
        "board-how-to-move",
        example = wording.examples()[0]
    )
}

pub(crate) fn how_to_pick(wording: Wording) -> String {
    say!(
        wording,
        "board-how-to-pick",
        example = wording.examples()[1]
    )
}

/// The two characters on a real piece, top first.
pub(crate) fn full_kanji(wording: Wording, kind: Kind) -> [char; 2] {
    let name = wording.noun("piece", kind, Some("full-kanji"));
    [0, 1].map(|index| name.chars().nth(index).unwrap_or(' '))
}
