//! The reference: the pieces, and the rules on one page.

use crate::shogi::Kind;
use crate::text::{Wording, say};

/// Each topic with its rules.
pub(crate) fn rules(wording: Wording) -> [[String; 2]; 7] {
    let topics = [
        ["lesson-rule-turns", "lesson-rule-turns-about"],
        ["lesson-rule-capture", "lesson-rule-capture-about"],
        ["lesson-rule-promote", "lesson-rule-promote-about"],
        ["lesson-rule-drop", "lesson-rule-drop-about"],
        ["lesson-rule-check", "lesson-rule-check-about"],
        ["lesson-rule-win", "lesson-rule-win-about"],
        ["lesson-rule-draw", "lesson-rule-draw-about"],
    ];
    topics.map(|topic| topic.map(|id| say!(wording, id)))
}

pub(crate) fn moves(wording: Wording, piece: Kind) -> String {
    let moves = say!(wording, "lesson-piece-moves", piece);
    match piece {
        Kind::Gold | Kind::King => {
            wording.sentences([moves, say!(wording, "lesson-never-promotes")])
        }
        _ => moves,
    }
}
