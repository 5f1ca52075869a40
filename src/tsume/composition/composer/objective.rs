//! What one attempt maximises: beauty, and whatever the pack lacks.

use std::collections::HashMap;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::Request;
use super::balance::Balance;
use crate::shogi::{Color, Kind};
use crate::solver::{Search, Stopped};
use crate::tsume::composition::Theme;
use crate::tsume::composition::beauty::form;
use crate::tsume::composition::line::Line;
use crate::tsume::composition::rating::rating;
use crate::tsume::composition::style::{Trait, traits};

/// The marks for a theme that the attempt prefers, and for one that the request requires.
const PREFERRED: i32 = 36;
const REQUIRED: i32 = 70;
/// The marks for keeping the castle that an attempt began with.
const CASTLE: i32 = 16;
/// The chance of preferring no theme, beside each theme's marks.
const NO_THEME_WEIGHT: i32 = 40;

pub(super) struct Objective<'a> {
    pub(super) plies: u16,
    /// The puzzle is to look like a game, and may keep idle pieces for that.
    pub(super) has_castle: bool,
    theme: Option<(Theme, i32)>,
    max_rating: Option<u32>,
    marks: HashMap<Trait, i32>,
    balance: &'a Balance,
}

impl<'a> Objective<'a> {
    pub(super) fn new(request: &Request, balance: &'a Balance, rng: &mut ChaCha8Rng) -> Self {
        let marks = balance.marks(rng);
        // A theme takes a search to find, so an attempt looks for one at most.
        let mut themes = vec![(None, NO_THEME_WEIGHT)];
        themes.extend(marks.iter().filter_map(|&(wanted, marks)| match wanted {
            Trait::Shows(theme) => Some((Some(theme), marks.max(0))),
            _ => None,
        }));
        let preferred = themes.choose_weighted(rng, |&(_, weight)| weight);
        let preferred = preferred.ok().and_then(|&(theme, _)| theme);
        let marks = HashMap::from_iter(marks);
        let castle_percent = 25 + 2 * marks.get(&Trait::GameLike).unwrap_or(&0);
        Objective {
            plies: request.plies,
            has_castle: request.max_rating.is_none() && rng.random_range(0..100) < castle_percent,
            theme: (request.theme.map(|theme| (theme, REQUIRED)))
                .or(preferred.map(|theme| (theme, PREFERRED))),
            max_rating: request.max_rating,
            marks,
            balance,
        }
    }

    /// The score with the theme taken for granted, which needs no search.
    pub(super) fn upper_bound(&self, line: &Line) -> i32 {
        self.plain_score(line) + self.theme.map_or(0, |(_, marks)| marks)
    }

    /// Whose piece has to stand between the king and a slider, for the theme.
    pub(super) fn shield(&self) -> Option<Color> {
        match self.theme? {
            (Theme::Pin | Theme::Interposition, _) => Some(Color::White),
            (Theme::DiscoveredCheck | Theme::DoubleCheck, _) => Some(Color::Black),
            _ => None,
        }
    }

    pub(super) fn score(&self, search: &mut Search, line: &Line) -> Result<i32, Stopped> {
        let for_theme = match self.theme {
            Some((theme, marks)) if theme.is_in(search, line)? => marks,
            // Half the way there: an earlier position may be found in which this drop would mate.
            Some((Theme::PawnDropMate, REQUIRED)) if drops_pawn(line) => REQUIRED / 2,
            // Likewise, a piece that shields the king may have been dropped there.
            Some((Theme::Interposition, marks)) if line.plies() < self.plies => {
                marks * 3 / 5 * i32::from(has_shield(line))
            }
            _ => 0,
        };
        Ok(self.plain_score(line) + for_theme)
    }

    fn plain_score(&self, line: &Line) -> i32 {
        let found = traits(line, self.plies);
        let marks: i32 = found.iter().filter_map(|it| self.marks.get(it)).sum();
        let castle = self.has_castle && found.contains(&Trait::GameLike);
        let excess = (self.max_rating).map_or(0, |most| rating(line, &[]).saturating_sub(most));
        form(line, self.plies) + marks + CASTLE * i32::from(castle)
            - self.balance.repetition_cost(line)
            - excess as i32 / 2
    }
}

fn has_shield(line: &Line) -> bool {
    let start = line.start();
    let mut pinned = start.shields(Color::White) & start.side(Color::White);
    pinned.any(|square| start.kind_at(square).is_some_and(|it| !it.is_promoted()))
}

fn drops_pawn(line: &Line) -> bool {
    line.turns()
        .any(|turn| turn.check.is_drop() && turn.piece() == Some(Kind::Pawn))
}
