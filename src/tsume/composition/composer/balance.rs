//! What a pack still lacks. Each attempt is paid for supplying it, so the pack is balanced as a whole.

use std::collections::HashMap;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use crate::shogi::{Color, Kind};
use crate::tsume::composition::Theme;
use crate::tsume::composition::line::Line;
use crate::tsume::composition::style::{Trait, traits, usual};

/// The marks, in hundredths, for each time that a rare trait is missing from the pack.
const STEP: i32 = 450;
const MOST_MARKS: i32 = 40;

/// The last moves as seen from the mated king, either way round: each piece, and where it lands.
type Ending = Vec<(Option<Kind>, i8, i8)>;

pub(super) struct Balance {
    plies: u16,
    /// With each one's share, and its count so far.
    traits: Vec<(Trait, i32, i32)>,
    puzzles: i32,
    /// Of one ply and of three.
    endings: HashMap<Ending, i32>,
}

impl Balance {
    pub(super) fn new(plies: u16) -> Balance {
        let none_yet = |(wanted, share)| (wanted, share, 0);
        Balance {
            plies,
            traits: usual(plies).into_iter().map(none_yet).collect(),
            puzzles: 0,
            endings: HashMap::new(),
        }
    }

    pub(super) fn add(&mut self, line: &Line, themes: &[Theme]) {
        let mut found = traits(line, self.plies);
        found.extend(themes.iter().copied().map(Trait::Shows));
        for (wanted, _, count) in &mut self.traits {
            *count += found.iter().filter(|&it| it == wanted).count() as i32;
        }
        for ending in [1, 3].into_iter().filter_map(|plies| ending(line, plies)) {
            *self.endings.entry(ending).or_default() += 1;
        }
        self.puzzles += 1;
    }

    /// The marks for each trait in one attempt: by the shortfall, and a little by chance.
    pub(super) fn marks(&self, rng: &mut ChaCha8Rng) -> Vec<(Trait, i32)> {
        let marks = |&(wanted, share, count): &(Trait, i32, i32)| {
            let shortfall = share * self.puzzles - 100 * count;
            // A common trait's count strays further by chance.
            let marks =
                initial_marks(wanted, self.plies) + STEP * shortfall / (100 * (100 + 2 * share));
            (
                wanted,
                marks.clamp(-MOST_MARKS, MOST_MARKS) + rng.random_range(-3..=3),
            )
        };
        self.traits.iter().map(marks).collect()
    }

    /// What it costs to end as other puzzles do.
    pub(super) fn repetition_cost(&self, line: &Line) -> i32 {
        let uses = |plies| ending(line, plies).and_then(|it| self.endings.get(&it).copied());
        let (mates, endings) = (uses(1).unwrap_or(0), uses(3).unwrap_or(0));
        3 * mates.isqrt() + 4 * endings
    }
}

/// About where the marks settle for the traits that chance gives far too seldom or too often.
fn initial_marks(wanted: Trait, plies: u16) -> i32 {
    match wanted {
        Trait::InHand => 4 * i32::from(plies.saturating_sub(3)),
        Trait::Dropped(Kind::Knight) => 30,
        Trait::Dropped(Kind::Rook | Kind::Bishop) => 20,
        Trait::Dropped(Kind::Gold | Kind::Silver | Kind::Lance) => 15,
        Trait::ManyChecks | Trait::GuardReplies => 22,
        Trait::DroppedBlock => 12,
        Trait::Shows(Theme::Pin | Theme::Interposition | Theme::NonPromotion) => 8,
        Trait::Moved(Kind::Horse | Kind::Pawn | Kind::Tokin) => -8,
        Trait::OnBoard(piece) if piece.color == Color::White => 5,
        Trait::HandSize(size) => 8 * i32::from(size),
        Trait::FirstMoveTaken => -12,
        Trait::Capture => -20,
        _ => 0,
    }
}

fn ending(line: &Line, plies: usize) -> Option<Ending> {
    let king = line.last_turn().king()?;
    let from = line.moves().len().checked_sub(plies)?;
    let side = if king.file() > 5 { -1 } else { 1 };
    let moves = line.moves().iter().zip(&line.positions()[1..]).skip(from);
    let landings = moves.map(|(mv, after)| {
        let files = mv.to().file() as i8 - king.file() as i8;
        let ranks = mv.to().rank() as i8 - king.rank() as i8;
        (after.kind_at(mv.to()), side * files, ranks)
    });
    Some(landings.collect())
}
