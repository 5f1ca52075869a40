//! What the pieces are called, and how they move.

use crate::shogi::Kind;

pub(crate) fn name(kind: Kind) -> &'static str {
    kind.name()
}

/// The one character that stands for it in a diagram.
pub(crate) fn kanji(kind: Kind) -> &'static str {
    const KANJI: [&str; 14] = [
        "歩", "香", "桂", "銀", "金", "角", "飛", "玉", "と", "杏", "圭", "全", "馬", "龍",
    ];
    KANJI[kind as usize]
}

/// What players call it in Japanese.
pub(crate) fn reading(kind: Kind) -> &'static str {
    const READINGS: [&str; 14] = [
        "fu", "kyō", "kei", "gin", "kin", "kaku", "hisha", "gyoku", "tokin", "narikyō", "narikei",
        "narigin", "uma", "ryū",
    ];
    READINGS[kind as usize]
}

/// Completes "It moves …".
pub(crate) fn movement(kind: Kind) -> &'static str {
    match kind {
        Kind::Pawn => "one step straight forward",
        Kind::Lance => "any distance straight forward",
        Kind::Knight => "two squares forward and one to the side",
        Kind::Silver => "one step forward or diagonally",
        Kind::Bishop => "any distance diagonally",
        Kind::Rook => "any distance along a rank or file",
        Kind::King => "one step in any direction",
        Kind::Horse => "like a bishop, or one step any way",
        Kind::Dragon => "like a rook, or one step any way",
        Kind::Gold => "one step any way but diagonally back",
        Kind::Tokin | Kind::PromotedLance | Kind::PromotedKnight | Kind::PromotedSilver => {
            "like a gold: one step any way but diagonally back"
        }
    }
}
