//! JSON Kifu Format. Its headers have KIF's names, and its pieces and endings CSA's.

mod reading;
mod writing;

pub(super) use reading::{is_telling, read};
pub(super) use writing::write;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::record::Handicap;
use crate::shogi::Color;

/// More than the longest game takes with all its variations, and little enough to hold in memory.
pub(super) const MOST_VALUES: usize = 5_000_000;

/// In the order of [`Handicap::ALL`].
const PRESETS: [&str; Handicap::ALL.len()] = [
    "HIRATE", "KY", "KY_R", "KA", "HI", "HIKY", "2", "3", "4", "5", "5_L", "6", "7_L", "7_R", "8",
    "10",
];
/// The preset of a position that is spelled out.
const OTHER: &str = "OTHER";

/// One element of a list of moves. A line's first may hold only the comments before it.
#[derive(Deserialize, Serialize)]
struct Entry<Fork> {
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    mv: Option<Played>,
    #[serde(skip_serializing_if = "Option::is_none")]
    special: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<Times>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comments: Option<Vec<String>>,
    /// The lines that replace this element.
    #[serde(skip_serializing_if = "Option::is_none")]
    forks: Option<Vec<Fork>>,
}

#[derive(Deserialize, Serialize)]
struct Played {
    color: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<Place>,
    to: Option<Place>,
    piece: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    same: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    promote: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    capture: Option<String>,
    /// Letters for the signs that tell like pieces apart.
    #[serde(skip_serializing_if = "Option::is_none")]
    relative: Option<String>,
}

const RELATIVE: [(char, char); 7] = [
    ('L', '左'),
    ('C', '直'),
    ('R', '右'),
    ('U', '上'),
    ('M', '寄'),
    ('D', '引'),
    ('H', '打'),
];

/// A player as 0 or 1.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(try_from = "u8", into = "u8")]
struct Side(Color);

impl TryFrom<u8> for Side {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Side, Self::Error> {
        let color = Color::ALL.get(usize::from(number));
        color.copied().map(Side).ok_or("a color is 0 or 1")
    }
}

impl From<Side> for u8 {
    fn from(side: Side) -> u8 {
        side.0 as u8
    }
}

/// A file and a rank.
#[derive(Clone, Copy, Deserialize, Serialize)]
struct Place {
    x: u8,
    y: u8,
}

#[derive(Deserialize, Serialize)]
struct Times {
    now: Time,
    #[serde(skip_deserializing)]
    total: Time,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
struct Time {
    #[serde(skip_serializing_if = "Option::is_none")]
    h: Option<u32>,
    m: u32,
    s: u32,
}

#[derive(Deserialize, Serialize)]
struct Initial {
    preset: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<Drawn>,
}

#[derive(Deserialize, Serialize)]
struct Drawn {
    color: Side,
    /// By file, then by rank, which is the order of the squares.
    board: [[Cell; 9]; 9],
    hands: [BTreeMap<String, u16>; 2],
}

#[derive(Default, Deserialize, Serialize)]
struct Cell {
    #[serde(skip_serializing_if = "Option::is_none")]
    color: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<String>,
}
