//! What the pieces are called.

use super::Wording;
use crate::shogi::Kind;

pub(crate) fn name(wording: Wording, kind: Kind) -> String {
    wording.noun("piece", kind, None)
}

/// The one character that stands for it in a diagram.
pub(crate) fn kanji(wording: Wording, kind: Kind) -> String {
    wording.noun("piece", kind, Some("kanji"))
}
