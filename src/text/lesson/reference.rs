//! The reference: the pieces, and the rules on one page.

use crate::shogi::Kind;
use crate::text::pieces::movement;

pub(crate) const PIECES: &str = "Reference: the pieces";
pub(crate) const RULES_TITLE: &str = "Reference: the rules";

/// Each topic with its rules. Together they fit a window of 80 by 24.
pub(crate) const RULES: [(&str, &str); 7] = [
    (
        "Turns",
        "Black (sente) starts. Move a piece or drop one: you may not pass.",
    ),
    (
        "Capture",
        "Every piece captures as it moves, and only the knight jumps. What you take goes to your hand, unpromoted.",
    ),
    (
        "Promote",
        "You may promote on a move that starts or ends in the three far ranks, never on a drop. You must if the piece could never move again: pawn or lance on the last rank, knight on the last two.",
    ),
    (
        "Drop",
        "Put a piece from your hand on an empty square. Not where it could never move, no second unpromoted pawn of yours on a file (nifu), and no mate by a dropped pawn (uchifuzume).",
    ),
    (
        "Check",
        "Never leave your king attacked: move it, capture, or block.",
    ),
    (
        "Win",
        "By mate, when the other side has no legal move or resigns, or by declaring: your king in the zone and not in check, ten more pieces there, and 28 points (White 27) from those and your hand. Rook and bishop count 5, the rest 1.",
    ),
    (
        "Draw",
        "The fourth time that a position comes up (sennichite). But a side that checked on every move of the cycle loses.",
    ),
];

pub(crate) fn moves(kind: Kind) -> String {
    let promotion = match kind {
        Kind::Gold | Kind::King => " It never promotes.",
        _ => "",
    };
    format!("Moves {}.{promotion}", movement(kind))
}
