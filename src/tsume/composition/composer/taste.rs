//! What one attempt likes. With one taste for all, every attempt would climb to the same few puzzles.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;

use super::Brief;
use crate::shogi::{ByColor, Color, Kind};
use crate::solver::{Search, Stopped};
use crate::tsume::composition::Theme;
use crate::tsume::composition::beauty::form;
use crate::tsume::composition::line::Line;
use crate::tsume::composition::rating::rating;

/// The marks for a theme that the attempt leans toward, and for one that the brief demands.
const LEANING: i32 = 20;
const DEMAND: i32 = 60;

pub(super) struct Taste {
    pub(super) plies: u16,
    theme: Option<(Theme, i32)>,
    max_rating: Option<u32>,
    /// Marks for each kind on the board at the start.
    pieces: ByColor<[i32; Kind::ALL.len()]>,
    /// Marks for the kind that makes the last move.
    finishers: [i32; Kind::ALL.len()],
    /// Each guard of the king earns marks, up to this many.
    guards: u32,
    /// Marks for each check that the solver has to choose from.
    choice: i32,
}

impl Taste {
    pub(super) fn new(brief: &Brief, rng: &mut ChaCha8Rng) -> Taste {
        let mut marks = |most: i32| Kind::ALL.map(|_| rng.random_range(-most..=most));
        let (pieces, finishers) = (ByColor([marks(3), marks(2)]), marks(6));
        let possible = (Theme::ALL.into_iter()).filter(|theme| theme.fewest_plies() <= brief.plies);
        Taste {
            theme: match brief.theme {
                Some(theme) => Some((theme, DEMAND)),
                None => possible.choose(rng).map(|theme| (theme, LEANING)),
            },
            plies: brief.plies,
            max_rating: brief.max_rating,
            pieces,
            finishers,
            guards: rng.random_range(1..=5),
            choice: rng.random_range(0..=2),
        }
    }

    /// The score with the theme taken for granted, which needs no search.
    pub(super) fn hope(&self, line: &Line) -> i32 {
        self.plain_score(line) + self.theme.map_or(0, |(_, marks)| marks)
    }

    pub(super) fn score(&self, search: &mut Search, line: &Line) -> Result<i32, Stopped> {
        Ok(match self.theme {
            Some((theme, marks)) if theme.is_in(search, line)? => self.plain_score(line) + marks,
            // Half the way there: an earlier position may be found in which this drop would mate.
            Some((Theme::PawnDropMate, DEMAND)) if drops_pawn(line) => {
                self.plain_score(line) + DEMAND / 2
            }
            _ => self.plain_score(line),
        })
    }

    fn plain_score(&self, line: &Line) -> i32 {
        let start = line.start();
        let pieces = start.occupied().filter_map(|square| start.piece_at(square));
        let liking: i32 = pieces
            .map(|piece| self.pieces[piece.color][piece.kind as usize])
            .sum();
        let finisher = line.last_turn().piece();
        let guards = (start.side(Color::White).len() - 1).min(self.guards);
        let excess = (self.max_rating).map_or(0, |most| rating(line, &[]).saturating_sub(most));
        form(line, self.plies)
            + liking
            + finisher.map_or(0, |kind| self.finishers[kind as usize])
            + 4 * guards as i32
            + self.choice * start.checks().len().min(8) as i32
            - excess as i32 / 2
    }
}

fn drops_pawn(line: &Line) -> bool {
    line.turns()
        .any(|turn| turn.check.is_drop() && turn.piece() == Some(Kind::Pawn))
}
