//! What is said while records are read, converted and imported.

use super::{Wording, say};
use crate::content::record::FileNotice;
use crate::notation::PositionError;
use crate::notation::record::{Cause, Encoding, Loss, Notice};
use crate::shogi::{Illegal, Move, Position};

/// As the error itself says it, but an illegal move gets its rule in words.
pub(crate) fn cause(cause: &Cause, wording: Wording) -> String {
    match cause {
        Cause::Position(PositionError::IllegalMove {
            number,
            mv,
            position,
            reason,
        }) => illegal_move(wording, *number, position, *mv, *reason),
        other => other.to_string(),
    }
}

pub(crate) fn illegal_move(
    wording: Wording,
    number: usize,
    position: &Position,
    mv: Move,
    reason: Illegal,
) -> String {
    let (played, rule) = (mv.to_string(), reason.id());
    let why = wording.illegal(position, mv, reason);
    say!(wording, "record-illegal-move", number, played, rule, why)
}

pub(crate) fn cut_short(illegal: &Cause, wording: Wording) -> String {
    wording.sentences([cause(illegal, wording), say!(wording, "record-cut-short")])
}

pub(crate) fn notice(wording: Wording, FileNotice { file, line, notice }: &FileNotice) -> String {
    format!("{file}:{line}: {}", assumed(wording, notice))
}

pub(super) fn assumed(wording: Wording, notice: &Notice) -> String {
    match notice {
        Notice::UnknownLines { first, count } => {
            say!(wording, "record-unknown-lines", first, count)
        }
        Notice::Title(title) => say!(wording, "record-title", title),
        Notice::EndingWord { word, winner } => say!(wording, "record-ending-word", word, winner),
        Notice::WhiteMovesFirst => say!(wording, "record-white-moves-first"),
        Notice::NumberedFrom(number) => say!(wording, "record-numbered-from", number),
        Notice::Removed { name, kind, square } => {
            say!(wording, "record-removed", piece = kind, name, square)
        }
        Notice::DefenderHoldsTheRest => say!(wording, "defender-got-the-rest"),
    }
}

pub(crate) fn lost<'a>(
    wording: Wording,
    format: &str,
    losses: impl IntoIterator<Item = &'a Loss>,
) -> String {
    let (mut things, mut headers) = (Vec::new(), Vec::new());
    for loss in losses {
        things.push(match loss {
            Loss::Variations => say!(wording, "record-lost-variations"),
            Loss::Comments => say!(wording, "record-lost-comments"),
            Loss::Bookmarks => say!(wording, "record-lost-bookmarks"),
            Loss::Times => say!(wording, "record-lost-times"),
            Loss::Ending => say!(wording, "record-lost-ending"),
            Loss::Players => say!(wording, "record-lost-players"),
            Loss::Key(name) => format!("`{name}`"),
            Loss::Header(name) => {
                headers.push(name);
                continue;
            }
        });
    }
    if let count @ 1.. = headers.len() {
        let headers = wording.and(headers);
        things.push(say!(wording, "record-lost-headers", count, headers));
    }
    let losses = wording.groups(things);
    say!(wording, "record-lost", format, losses)
}

pub(crate) fn escaped(wording: Wording, first: char) -> String {
    let escaped = format!("&#{};", u32::from(first));
    say!(wording, "record-escaped", first, escaped)
}

/// The file's name prescribes one encoding, and the option asks for the other.
pub(crate) fn other_encoding_expected(wording: Wording, expected: Encoding) -> String {
    match expected {
        Encoding::ShiftJis => say!(wording, "record-shift-jis-expected"),
        Encoding::Utf8 => say!(wording, "record-utf8-expected"),
    }
}
