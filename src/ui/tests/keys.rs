//! A letter does the same thing on every screen.

use crate::ui::keys::MEANINGS;
use crate::ui::{Input, KeyHint};

pub(super) fn assert_keys_keep_their_meanings(hints: &[KeyHint]) {
    for hint in hints {
        if let Some(key @ Input::Char(_)) = hint.input {
            let is_known = MEANINGS.iter().any(|(keys, _)| keys.contains(&key));
            assert!(is_known, "the help does not explain {hint:?}");
            let agrees = |other: &KeyHint| other.input != hint.input || other == hint;
            assert!(hints.iter().all(agrees), "{hints:?}");
        }
    }
}
