//! KIF and KI2, which share their headers and their board diagram and differ in how moves are listed.

mod board;
mod endings;
mod line;
mod reading;
mod splitting;
mod writing;

pub(super) use line::{is_declaration, is_telling};
pub(super) use reading::read;
pub(super) use writing::{write_ki2, write_kif};

use super::japanese::{is_mark, marked};
use crate::shogi::Color;

/// The player whom a word names.
fn player(word: &str) -> Option<Color> {
    match word {
        "先手" | "下手" => Some(Color::Black),
        "後手" | "上手" => Some(Color::White),
        _ => None,
    }
}

/// What the players are called in an even game, or else in a handicap game.
fn player_word(color: Color, handicap: bool) -> &'static str {
    match (color, handicap) {
        (Color::Black, false) => "先手",
        (Color::White, false) => "後手",
        (Color::Black, true) => "下手",
        (Color::White, true) => "上手",
    }
}
