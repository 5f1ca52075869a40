//! An estimate of how hard a puzzle is for a person. It uses no search, so it is the same on every
//! machine and for any puzzle. The weights are judgement, not measurement.

use super::appeal::{Distractions, variations, worth};
use super::line::{Line, Turn};
use super::theme::Theme;

/// A gold dropped on the king's head, with next to nothing else to try, is rated about this.
const EASIEST: f64 = 360.0;
/// What a plain move adds to the length, and to the difficulty, beside one that has to be found.
const PLAIN_LENGTH: f64 = 0.25;
const PLAIN_DIFFICULTY: f64 = 0.4;

/// On the scale of the learner's own rating, in steps of ten.
pub(super) fn rating(line: &Line, themes: &[Theme]) -> u32 {
    let (mut plies, mut moves) = (-1.0, 0.0);
    for (turn, index) in line.turns().zip(0..) {
        let others = Distractions::at(turn);
        let (length, share) = match is_plain(turn, others) {
            true => (PLAIN_LENGTH, PLAIN_DIFFICULTY),
            false => (1.0, 1.0),
        };
        plies += 2.0 * length;
        // What comes later is found on an emptier board, with less left to read.
        moves += share * f64::from(difficulty(turn, others)) / (1.0 + 0.3 * f64::from(index));
    }
    let ideas: i32 = themes.iter().copied().map(theme_difficulty).sum();
    let start = line.start();
    let clutter = 18 * (start.occupied().len().clamp(3, 14) - 3) + 12 * start.sliders().len();
    let estimate = for_length(plies) + moves + f64::from(ideas) + f64::from(clutter);
    (estimate / 10.0).round() as u32 * 10
}

/// No puzzle of this length is rated lower.
pub(super) fn least(plies: u16) -> f64 {
    for_length(1.0 + PLAIN_LENGTH * (f64::from(plies) - 1.0))
}

/// Each further move adds less.
fn for_length(plies: f64) -> f64 {
    EASIEST + 1500.0 * (1.0 - 8.0 / (7.0 + plies))
}

/// A move on the way to mate that needs no reading: the only check, or the most inviting one, with no piece lost.
fn is_plain(turn: Turn, others: Distractions) -> bool {
    turn.reply.is_some() && (others.all == 0 || others.likelier == 0 && !turn.is_taken())
}

/// What makes one move hard to find.
fn difficulty(turn: Turn, others: Distractions) -> i32 {
    let mut points = 15 * others.all.min(10) + 24 * others.likelier.min(5);
    points += 18 * (variations(turn) - 1).clamp(0, 4);
    if turn.is_sacrifice() {
        points += 20 + 5 * turn.piece().map_or(0, worth);
    }
    // A hand shows at a glance what there is to drop; a board move has to be found.
    if !turn.check.is_drop() && !turn.captures() {
        points += 30;
    }
    let is_afar = |king| turn.check.to().distance(king) > 1;
    points + 30 * i32::from(turn.king().is_some_and(is_afar))
}

/// What people overlook, beyond what the moves themselves show.
fn theme_difficulty(theme: Theme) -> i32 {
    match theme {
        Theme::Pin | Theme::Interposition => 110,
        Theme::NonPromotion | Theme::PawnDropMate | Theme::DiscoveredCheck => 90,
        Theme::DoubleCheck | Theme::Clearance | Theme::DistantMate => 70,
        Theme::TailGold | Theme::FocalSacrifice | Theme::ExactDrop => 40,
        Theme::Promotion | Theme::BellyGold | Theme::EscapeBlock | Theme::Deflection => 20,
        Theme::HeadGold
        | Theme::ShoulderGold
        | Theme::KnightMate
        | Theme::GoldLast
        | Theme::LuringSacrifice => 0,
    }
}
