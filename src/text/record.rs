//! What is said while records are read, converted and imported.

use super::{Wording, list};
use crate::content::record::FileNotice;
use crate::notation::PositionError;
use crate::notation::record::{Cause, Encoding, Loss, Notice};
use crate::shogi::Color;

/// As the error itself says it, but an illegal move gets its rule in words.
pub(crate) fn cause(cause: &Cause, wording: Wording) -> String {
    match cause {
        Cause::Position(PositionError::IllegalMove {
            number,
            mv,
            position,
            reason,
        }) => {
            let why = wording.illegal(position, *mv, *reason);
            format!("move {number}, {mv}, is illegal ({}). {why}", reason.id())
        }
        other => other.to_string(),
    }
}

pub(crate) fn cut_short(illegal: &Cause, wording: Wording) -> String {
    format!("{} The moves before it are kept.", cause(illegal, wording))
}

pub(crate) fn notice(FileNotice { file, line, notice }: &FileNotice) -> String {
    let said = match notice {
        Notice::UnknownLines { first, count: 1 } => {
            format!("\"{first}\" is no part of the format, and is kept as a comment")
        }
        Notice::UnknownLines { first, count } => format!(
            "{count} lines are no part of the format, and are kept as comments; the first is \"{first}\""
        ),
        Notice::Title(title) => format!("\"{title}\" is no part of the format, and is kept as the title"),
        Notice::EndingWord { word, winner } => match winner {
            Some(Color::Black) => format!("\"{word}\" is no standard ending; it is kept, and taken as a win for Black"),
            Some(Color::White) => format!("\"{word}\" is no standard ending; it is kept, and taken as a win for White"),
            None => format!("\"{word}\" is no standard ending; it is kept, and nobody is taken to have won"),
        },
        Notice::WhiteMovesFirst => {
            "this handicap diagram does not say who moves, so White (上手) does; a line 下手番 would give Black the move".into()
        }
        Notice::NumberedFrom(number) => {
            format!("the moves are numbered from {number}; they are counted from 1 here")
        }
        Notice::Removed { name, kind, square } => format!(
            "programs differ on which {kind} {name} removes; the one on {square} is assumed, and a board diagram would settle it"
        ),
    };
    format!("{file}:{line}: {said}")
}

pub(crate) fn lost<'a>(format: &str, losses: impl IntoIterator<Item = &'a Loss>) -> String {
    let (mut things, mut headers) = (Vec::new(), Vec::new());
    for loss in losses {
        things.extend(match loss {
            Loss::Variations => Some("variations".to_owned()),
            Loss::Comments => Some("comments".into()),
            Loss::Bookmarks => Some("bookmarks".into()),
            Loss::Times => Some("thinking times".into()),
            Loss::Ending => Some("how the game ended".into()),
            Loss::Players => Some("the players' names".into()),
            Loss::Header(name) => {
                headers.push(name);
                None
            }
            Loss::Key(name) => Some(format!("`{name}`")),
        });
    }
    match headers.len() {
        0 => {}
        1 => things.push(format!("the header {}", headers[0])),
        _ => things.push(format!("the headers {}", list(headers, "and"))),
    }
    format!(
        "left out, since {format} cannot hold them: {}",
        things.join("; ")
    )
}

pub(crate) fn escaped(first: char) -> String {
    format!(
        "Shift_JIS has no {first}, so it is written as &#{};, and likewise any other that it lacks. komadai reads these back; for other programs write UTF-8, as in a .kifu or .ki2u file",
        u32::from(first)
    )
}

pub(crate) fn not_in_shift_jis(first: char) -> String {
    format!("Shift_JIS has no {first}; leave out --encoding to write UTF-8")
}

/// The file's name prescribes one encoding, and the option asks for the other.
pub(crate) fn other_encoding_expected(expected: Encoding) -> &'static str {
    match expected {
        Encoding::ShiftJis => {
            "other programs expect Shift_JIS in a .kif or .ki2 file; UTF-8 belongs in .kifu or .ki2u"
        }
        Encoding::Utf8 => {
            "other programs expect UTF-8 in a .kifu or .ki2u file; Shift_JIS belongs in .kif or .ki2"
        }
    }
}

pub(crate) const GOT_THE_REST: &str =
    "the defender's hand was empty, so it holds all the other pieces, as in any tsume";

pub(crate) fn last_position_taken(file: &str, plies: usize) -> String {
    format!("taking the position after move {plies}; {file}@N is the one after move N")
}
