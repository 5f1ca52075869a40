//! The words on and around the board.

use super::{Wording, say};
use crate::shogi::Kind;
use crate::trainer::settings::{Coordinates, Faces};

pub(crate) fn how_to_move(wording: Wording, coordinates: Coordinates) -> String {
    let example = match coordinates {
        Coordinates::Standard => "P-7f",
        Coordinates::Chess => "P-c4",
    };
    say!(wording, "board-how-to-move", example)
}

pub(crate) fn how_to_pick(wording: Wording, coordinates: Coordinates) -> String {
    let example = match coordinates {
        Coordinates::Standard => "7f",
        Coordinates::Chess => ":c4",
    };
    say!(wording, "board-how-to-pick", example)
}

pub(crate) fn faces_changed(wording: Wording, faces: Faces) -> String {
    say!(wording, "board-faces-changed", faces)
}

/// The two characters on a real piece, top first.
pub(crate) fn full_kanji(wording: Wording, kind: Kind) -> [char; 2] {
    let name = wording.noun("piece", kind, Some("full-kanji"));
    [0, 1].map(|index| name.chars().nth(index).unwrap_or(' '))
}
