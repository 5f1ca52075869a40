//! Everything that is computed about a puzzle, whether it is sound or not.

use super::line::Line;
use super::rating::rating;
use super::theme::Theme;
use crate::shogi::Move;
use crate::solver::{Limits, Problem, Search};

/// The nodes spent on proving a mate shortest, before a longer one is taken.
const NODES_FOR_SHORTEST: u64 = 2_000_000;
/// The nodes spent on one theme, before it is left out.
const NODES_FOR_THEME: u64 = 300_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Annotation {
    pub(crate) solution: Vec<Move>,
    /// In the order of [`Theme::ALL`].
    pub(crate) themes: Vec<Theme>,
    /// An estimate.
    pub(crate) rating: u32,
}

/// Gives a problem its themes and rating. The solver supplies the solution unless `known`, which may
/// be empty, is a run of checks that traps the king. `None` if no mate is found within the limits.
pub(crate) fn annotate(problem: &Problem, known: &[Move], limits: &Limits) -> Option<Annotation> {
    let (start, mut search) = (problem.position(), Search::new(Search::SMALL_TABLE));
    search.begin(start, problem.rules().into(), limits);
    let line = match Line::new(start, known) {
        Some(line) if !line.end().can_flee_or_capture() => line,
        _ => {
            let (moves, _) = search.best_line(start, |_| NODES_FOR_SHORTEST).ok()??;
            Line::new(start, &moves)?
        }
    };
    Some(Annotation::of(&mut search, &line))
}

impl Annotation {
    pub(super) fn of(search: &mut Search, line: &Line) -> Annotation {
        let mut themes = Theme::ALL.to_vec();
        themes.retain(|theme| {
            search.try_within(NODES_FOR_THEME, |it| theme.is_in(it, line)) == Some(true)
        });
        Annotation {
            solution: line.moves().to_vec(),
            rating: rating(line, &themes),
            themes,
        }
    }

    pub(crate) fn theme_ids(&self) -> Vec<String> {
        let ids = self.themes.iter().map(|theme| theme.id().to_owned());
        ids.collect()
    }
}
