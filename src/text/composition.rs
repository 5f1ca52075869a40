//! The names of themes, and what is wrong with an unsound puzzle.

mod flaws;

use crate::tsume::composition::{Request, Theme};
pub(crate) use flaws::flaw_in_usi;

pub(crate) fn theme_name(theme: Theme) -> &'static str {
    match theme {
        Theme::HeadGold => "Head gold",
        Theme::ShoulderGold => "Shoulder gold",
        Theme::BellyGold => "Belly gold",
        Theme::TailGold => "Tail gold",
        Theme::KnightMate => "Knight mate",
        Theme::GoldLast => "Gold last",
        Theme::Promotion => "Promotion",
        Theme::NonPromotion => "Non-promotion",
        Theme::DistantMate => "Distant mate",
        Theme::Pin => "Pin",
        Theme::DiscoveredCheck => "Discovered check",
        Theme::DoubleCheck => "Double check",
        Theme::LuringSacrifice => "Luring sacrifice",
        Theme::EscapeBlock => "Escape block",
        Theme::Deflection => "Deflection",
        Theme::FocalSacrifice => "Focal sacrifice",
        Theme::Clearance => "Clearance",
        Theme::ExactDrop => "Exact drop",
        Theme::PawnDropMate => "Pawn-drop mate",
        Theme::Interposition => "Interposition",
    }
}

/// One line of at most 72 columns, which gives away no square.
pub(crate) fn theme_explanation(theme: Theme) -> &'static str {
    match theme {
        Theme::HeadGold => "A gold mates from straight in front of the king.",
        Theme::ShoulderGold => "A gold mates from diagonally in front of the king.",
        Theme::BellyGold => "A gold mates from beside the king.",
        Theme::TailGold => "A gold mates from behind the king.",
        Theme::KnightMate => "A knight gives the mate, and nothing can block its jump.",
        Theme::GoldLast => "Drop the other piece first, and keep the gold for the mate.",
        Theme::Promotion => "A move works only if the piece promotes.",
        Theme::NonPromotion => "A move works only if the piece does not promote.",
        Theme::DistantMate => "The last check comes from afar, and no block helps.",
        Theme::Pin => "A defender cannot capture or block, because it shields its king.",
        Theme::DiscoveredCheck => "One piece steps aside, and the piece behind it gives check.",
        Theme::DoubleCheck => "Two pieces check at once, so the king has to move.",
        Theme::LuringSacrifice => "Give up a piece to draw the king onto a worse square.",
        Theme::EscapeBlock => "Make a defender capture onto a square that its king will need.",
        Theme::Deflection => "Draw a defender away from guarding the mating square.",
        Theme::FocalSacrifice => "Offer a piece to several defenders: each capture loses.",
        Theme::Clearance => "One of your own pieces is in the way of the mate.",
        Theme::ExactDrop => "A rook, bishop or lance must be dropped at just the right distance.",
        Theme::PawnDropMate => "A pawn drop would mate, which is illegal: find a way round it.",
        Theme::Interposition => "The best defence blocks a check, and the mate goes on from there.",
    }
}

/// "Mate in 3", "Mate in 5: deflection".
pub(crate) fn pack_title(request: &Request) -> String {
    match request.theme {
        Some(theme) => format!(
            "Mate in {}: {}",
            request.plies,
            theme_name(theme).to_lowercase()
        ),
        None => format!("Mate in {}", request.plies),
    }
}
