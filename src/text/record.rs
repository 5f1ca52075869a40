//! What is said while records are read, converted and imported.

use super::{Wording, list};
use crate::notation::PositionError;
use crate::notation::record::{Cause, Loss};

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

pub(crate) fn not_in_shift_jis(first: char) -> String {
    format!("Shift_JIS has no {first}; it and any others that it lacks are written as ?")
}

pub(crate) const GOT_THE_REST: &str =
    "the defender's hand was empty, so it holds all the other pieces, as in any tsume";

pub(crate) fn last_position_taken(file: &str, plies: usize) -> String {
    format!("taking the position after move {plies}; {file}@N is the one after move N")
}
