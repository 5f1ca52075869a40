//! Themes, and what is wrong with an unsound puzzle.

mod flaws;

use super::{Argument, Wording, say};
use crate::content::pack::PuzzleKind;
pub(crate) use flaws::flaw_in_usi;

/// As in the middle of a sentence.
pub(crate) fn theme_name(wording: Wording, theme: impl Argument) -> String {
    wording.noun("theme", theme, None)
}

/// One line of at most 72 columns, which gives away no square.
pub(crate) fn theme_explanation(wording: Wording, theme: impl Argument) -> String {
    wording.noun("theme", theme, Some("about"))
}

/// "Mate in 3", "Mate in 5: deflection".
pub(crate) fn pack_title(
    wording: Wording,
    kind: PuzzleKind,
    plies: Option<usize>,
    theme: Option<&str>,
) -> String {
    let title = say!(wording, "puzzle-goal", kind, plies);
    say!(wording, "composition-pack-title", title, theme)
}
