//! CSA, the format of computer shogi.

mod board;
mod reading;
mod writing;

pub(super) use reading::{is_telling, read};
pub(super) use writing::write;

use super::excerpt;
use super::record::{Branch, Cause, Ending, Note, Record, ending_words};
use crate::shogi::{Color, Kind, Position, Square};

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
        ("ILLEGAL_MOVE", Ending::Foul(turn)),
        ("+ILLEGAL_ACTION", Ending::Foul(Color::Black)),
        ("-ILLEGAL_ACTION", Ending::Foul(Color::White)),
        ("JISHOGI", Ending::Impasse),
        ("HIKIWAKE", Ending::Drawn),
        ("MAX_MOVES", Ending::MoveLimit),
        ("CHUDAN", Ending::Interrupted),
        ("MATTA", Ending::TakenBack),
        ("ERROR", Ending::Error),
        ("FUZUMI", Ending::NoMate),
    ]
}

/// What a word after `%` says of a line that stops at `end`. JKF has the same words.
pub(super) fn read_ending(word: &str, end: &Position) -> Option<Ending> {
    let others = [
        ("RESIGN", Ending::Resigned),
        ("TIMEUP", Ending::OutOfTime),
        ("DISCONNECT", Ending::Disconnected),
        ("ILLEGAL_ACTION", Ending::Foul(!end.turn())),
        (
            "OUTE_SENNICHITE",
            Ending::PerpetualCheck(ending_words::checker(end)),
        ),
    ];
    let mut all = endings(end.turn()).into_iter().chain(others);
    all.find_map(|(known, ending)| (known == word).then_some(ending))
}

/// The nearest word for how a branch ends, and the comments that tell what the word does not.
pub(super) fn write_ending(branch: &Branch, end: &Position) -> (Option<String>, Vec<Note>) {
    let is_code = |word: &String| {
        let is_capitals = word.chars().all(|c| c.is_ascii_uppercase() || c == '_');
        is_capitals && !word.is_empty() && read_ending(word, end).is_none()
    };
    let nearest = branch.ending.map(|ending| match ending {
        Ending::PerpetualCheck(loser) => Ending::Foul(loser),
        Ending::Sealed | Ending::Disconnected => Ending::Interrupted,
        other => other,
    });
    let word = match nearest {
        Some(Ending::Unknown) => branch.ending_word.clone().filter(is_code),
        _ => (endings(end.turn()).into_iter())
            .find_map(|(word, ending)| (Some(ending) == nearest).then(|| word.to_owned())),
    };
    let said = nearest.filter(|_| word.is_some());
    let remarks = branch.remarks(end, said, word.as_deref().unwrap_or_default());
    (word, remarks)
}

fn is_header_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "_+-".contains(c))
}

pub(super) fn code(kind: Kind) -> &'static str {
    CODES[kind as usize]
}

pub(super) fn read_kind(text: &str) -> Result<Kind, Cause> {
    let kind = Kind::ALL.into_iter().find(|&kind| code(kind) == text);
    kind.ok_or_else(|| Cause::Piece(excerpt(text)))
}

/// Does the piece on `from` promote, if a move names it as this kind?
pub(super) fn promotes_to(position: &Position, from: Square, kind: Kind) -> Result<bool, Cause> {
    match position.kind_at(from) {
        Some(there) if there.promoted() == Some(kind) => Ok(true),
        Some(there) if there != kind => Err(Cause::NotThere(from)),
        _ => Ok(false),
    }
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
