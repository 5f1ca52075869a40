//! What one attempt maximises. With one objective for all, every attempt would climb to the same few puzzles.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;

use super::Request;
use crate::shogi::{ByColor, Color, Kind};
use crate::solver::{Search, Stopped};
use crate::tsume::composition::Theme;
use crate::tsume::composition::beauty::form;
use crate::tsume::composition::line::Line;
use crate::tsume::composition::rating::rating;

/// The marks for a theme that the attempt prefers, and for one that the request requires.
const PREFERRED: i32 = 20;
const REQUIRED: i32 = 60;

pub(super) struct Objective {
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

impl Objective {
    pub(super) fn new(request: &Request, rng: &mut ChaCha8Rng) -> Objective {
        let mut marks = |most: i32| Kind::ALL.map(|_| rng.random_range(-most..=most));
        let (pieces, finishers) = (ByColor([marks(3), marks(2)]), marks(6));
        let possible =
            (Theme::ALL.into_iter()).filter(|theme| theme.fewest_plies() <= request.plies);
        Objective {
            theme: match request.theme {
                Some(theme) => Some((theme, REQUIRED)),
                None => possible.choose(rng).map(|theme| (theme, PREFERRED)),
            },
            plies: request.plies,
            max_rating: request.max_rating,
            pieces,
            finishers,
            guards: rng.random_range(1..=5),
            choice: rng.random_range(0..=2),
        }
    }

    /// The score with the theme taken for granted, which needs no search.
    pub(super) fn upper_bound(&self, line: &Line) -> i32 {
        self.plain_score(line) + self.theme.map_or(0, |(_, marks)| marks)
    }

    pub(super) fn score(&self, search: &mut Search, line: &Line) -> Result<i32, Stopped> {
        Ok(match self.theme {
            Some((theme, marks)) if theme.is_in(search, line)? => self.plain_score(line) + marks,
            // Half the way there: an earlier position may be found in which this drop would mate.
            Some((Theme::PawnDropMate, REQUIRED)) if drops_pawn(line) => {
                self.plain_score(line) + REQUIRED / 2
            }
            _ => self.plain_score(line),
        })
    }

    fn plain_score(&self, line: &Line) -> i32 {
        let start = line.start();
        let pieces = start.occupied().filter_map(|square| start.piece_at(square));
        let piece_marks: i32 = pieces
            .map(|piece| self.pieces[piece.color][piece.kind as usize])
            .sum();
        let finisher = line.last_turn().piece();
        let guards = (start.side(Color::White).len() - 1).min(self.guards);
        let excess = (self.max_rating).map_or(0, |most| rating(line, &[]).saturating_sub(most));
        form(line, self.plies)
            + piece_marks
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
