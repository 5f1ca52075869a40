//! CSA, the format of computer shogi.

mod board;
mod reading;
mod writing;

pub(super) use reading::{is_telling, read};
pub(super) use writing::write;

use super::record::{Ending, Record};
use crate::shogi::{Color, Kind};

/// In the order of [`Kind::ALL`].
const CODES: [&str; 14] = [
    "FU", "KY", "KE", "GI", "KI", "KA", "HI", "OU", "TO", "NY", "NK", "NG", "UM", "RY",
];

/// CSA's names for headers, and KIF's. Any other keeps its own name.
const HEADERS: [(&str, &str); 6] = [
    ("EVENT", "棋戦"),
    ("SITE", "場所"),
    ("START_TIME", Record::STARTED),
    ("END_TIME", "終了日時"),
    ("OPENING", "戦型"),
    ("NOTE", "備考"),
];

/// The first word for an ending is the one that is written.
fn endings(turn: Color) -> [(&'static str, Ending); 15] {
    [
        ("TORYO", Ending::Resigned),
        ("TSUMI", Ending::Mated),
        ("TIME_UP", Ending::OutOfTime),
        ("KACHI", Ending::Declared),
        ("SENNICHITE", Ending::Repetition),
        ("+ILLEGAL_ACTION", Ending::Foul(Color::Black)),
        ("-ILLEGAL_ACTION", Ending::Foul(Color::White)),
        ("ILLEGAL_MOVE", Ending::Foul(turn)),
        ("JISHOGI", Ending::Impasse),
        ("HIKIWAKE", Ending::Drawn),
        ("MAX_MOVES", Ending::Drawn),
        ("CHUDAN", Ending::Interrupted),
        ("MATTA", Ending::Interrupted),
        ("ERROR", Ending::Interrupted),
        ("FUZUMI", Ending::NoMate),
    ]
}

fn is_header_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "_+-".contains(c))
}

fn code(kind: Kind) -> &'static str {
    CODES[kind as usize]
}

fn kind_of(text: &str) -> Option<Kind> {
    Kind::ALL.into_iter().find(|&kind| code(kind) == text)
}

fn sign(color: Color) -> char {
    match color {
        Color::Black => '+',
        Color::White => '-',
    }
}

/// The player whose sign a text starts with, and the rest.
fn take_sign(text: &str) -> Option<(Color, &str)> {
    let mut colors = Color::ALL.into_iter();
    colors.find_map(|color| Some((color, text.strip_prefix(sign(color))?)))
}
