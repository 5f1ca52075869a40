//! Themes, and what is wrong with an unsound puzzle.

mod flaws;

use super::{Wording, say};
use crate::tsume::composition::{Request, Theme};
pub(crate) use flaws::flaw_in_usi;

/// As in the middle of a sentence.
pub(crate) fn theme_name(wording: Wording, theme: Theme) -> String {
    wording.noun("theme", theme, None)
}

/// One line of at most 72 columns, which gives away no square.
pub(crate) fn theme_explanation(wording: Wording, theme: Theme) -> String {
    wording.noun("theme", theme, Some("about"))
}

/// "Mate in 3", "Mate in 5: deflection".
pub(crate) fn pack_title(wording: Wording, request: &Request) -> String {
    let (plies, theme) = (request.plies, request.theme);
    say!(wording, "composition-pack-title", plies, theme)
}
