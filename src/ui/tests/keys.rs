//! A letter does the same thing on every screen.

use crate::ui::keys::*;
use crate::ui::{Input, KeyHint};

/// Each key, and a word of every label that a screen may give it. A new label must fit the key's meaning.
const LABELS: [(Input, &[&str]); 26] = [
    (GUIDE, &["reference"]),
    (FACES, &["pieces"]),
    (FLIP, &["flip"]),
    (NEXT, &["next", "skip", "more", "new game"]),
    (PREVIOUS, &["previous"]),
    (DONE, &["done", "no drop can", "declare"]),
    (UNDO, &["undo"]),
    (AGAIN, &["again", "retry"]),
    (GIVE_UP, &["resign", "clear"]),
    (HINT, &["hint"]),
    (SOLUTION, &["solution", "show mate"]),
    (WHY, &["why", "cover", "hide", "answer"]),
    (PLAY_ON, &["play", "defend", "try it"]),
    (BLOCK, &["block"]),
    (EXAMINE, &["themes", "review", "open"]),
    (MODE, &["mode", "coach", "who moves"]),
    (ADD, &["save"]),
    (LEVEL, &["level"]),
    (CALENDAR, &["calendar"]),
    (INVERT, &["invert", "turn over"]),
    (RANK, &["rank"]),
    (FILE, &["file"]),
    (TO_HAND, &["hand"]),
    (PASTE, &["paste"]),
    (YES, &["promote", "play it", "resign"]),
    (NO, &["stay", "think again", "play on"]),
];

pub(super) fn assert_keys_keep_their_meanings(hints: &[KeyHint]) {
    for hint in hints {
        if let Some(key @ Input::Char(_)) = hint.input {
            let mut words = LABELS
                .iter()
                .filter(|(it, _)| *it == key)
                .flat_map(|(_, words)| *words);
            assert!(words.any(|word| hint.action.contains(word)), "{hint:?}");
            let twins = hints.iter().filter(|other| other.input == hint.input);
            assert_eq!(twins.count(), 1, "{hints:?}");
        }
    }
}

#[test]
fn the_help_explains_every_key() {
    for (key, _) in LABELS {
        assert!(
            MEANINGS.iter().any(|(keys, _)| keys.contains(&key)),
            "{key:?}"
        );
    }
}
