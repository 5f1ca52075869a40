//! The words on and around the board.

use super::pieces::name;
use crate::shogi::Kind;
use crate::trainer::settings::{Coordinates, Faces};

pub(crate) const YOUR_HAND: &str = "Your hand";
pub(crate) const THEIR_HAND: &str = "Opponent's hand";
pub(crate) const SIDES_HANDS: [&str; 2] = ["Attacker's hand", "Your hand"];
pub(crate) const DEFENDERS_HAND: &str = "Defender's hand";
pub(crate) const THE_REST: &str = "all the other pieces";
pub(crate) const EMPTY_HAND: &str = "empty";
pub(crate) const DONE_MARKING: &str = "Done marking (d)";
pub(crate) const MORE_BELOW: &str = "↓ more (PgDn)";
pub(crate) const MORE_ABOVE: &str = "↑ more (PgUp)";

pub(crate) const HOW_TO_POINT: &str = "click, or use the arrows and Enter";

pub(crate) fn how_to_move(coordinates: Coordinates) -> &'static str {
    match coordinates {
        Coordinates::Standard => "click, use the arrows, or type a move like P-7f",
        Coordinates::Chess => "click, use the arrows, or type a move like P-c4",
    }
}

pub(crate) fn how_to_pick(coordinates: Coordinates) -> &'static str {
    match coordinates {
        Coordinates::Standard => "click, use the arrows, or type a square like 7f",
        Coordinates::Chess => "click, use the arrows, or type a square like :c4",
    }
}

pub(crate) fn not_a_square(word: &str) -> String {
    format!("\"{word}\" is not a square: give its file, then its rank.")
}

pub(crate) fn promotion_question(kind: Kind) -> String {
    format!("Promote the {}?", name(kind))
}

pub(crate) fn faces(faces: Faces) -> &'static str {
    match faces {
        Faces::Letters => "letters",
        Faces::Both => "letters with kanji",
        Faces::Kanji => "kanji",
        Faces::Moves => "how they move",
    }
}

pub(crate) fn faces_changed(now: Faces) -> String {
    format!("Pieces show {}.", faces(now))
}

/// The two characters on a real piece, top first.
pub(crate) fn full_kanji(kind: Kind) -> [char; 2] {
    const NAMES: [[char; 2]; 14] = [
        ['歩', '兵'],
        ['香', '車'],
        ['桂', '馬'],
        ['銀', '将'],
        ['金', '将'],
        ['角', '行'],
        ['飛', '車'],
        ['玉', '将'],
        ['と', '金'],
        ['成', '香'],
        ['成', '桂'],
        ['成', '銀'],
        ['龍', '馬'],
        ['龍', '王'],
    ];
    NAMES[kind as usize]
}
