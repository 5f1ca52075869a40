//! Composing a pack: numbered attempts on every core, taken in the order of their numbers.

mod draft;
mod effort;
mod mending;
mod mutation;
mod pasts;
mod retraction;
mod taste;
#[cfg(test)]
mod tests;
mod workshop;

use std::ops::ControlFlow;

use super::in_order;
use super::rating::for_length;
use super::{Study, Theme, Variety};
use crate::shogi::Position;
use crate::solver::Search;
use effort::Effort;
use workshop::attempt;

const TABLE_BYTES: usize = 8 << 20;

/// What to compose.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Brief {
    /// An odd number.
    pub(crate) plies: u16,
    pub(crate) count: usize,
    pub(crate) seed: u64,
    pub(crate) theme: Option<Theme>,
    pub(crate) max_rating: Option<u32>,
}

impl Brief {
    /// Is the highest rating lower than the length alone earns?
    pub(crate) fn is_too_easy(&self) -> bool {
        (self.max_rating).is_some_and(|most| f64::from(most) < for_length(self.plies))
    }
}

/// A sound puzzle under tsume rules. Black attacks, and White holds every piece that is nowhere else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Composition {
    pub(crate) position: Position,
    pub(crate) study: Study,
}

/// Puzzles that `variety` admits, the easiest first; fewer than asked for if no more can be found.
/// They are the same on any number of threads. `progress` hears how many there are so far.
pub(crate) fn compose(
    brief: &Brief,
    mut variety: Variety,
    threads: usize,
    mut progress: impl FnMut(usize),
) -> Vec<Composition> {
    let (mut found, mut failures) = (Vec::new(), 0);
    let patience = Effort::of(brief).patience;
    let new_worker = || {
        let mut search = Search::new(TABLE_BYTES);
        move |number| attempt(brief, number as u64, &mut search)
    };
    in_order(
        usize::MAX,
        threads,
        new_worker,
        |work: Option<Composition>| {
            failures += 1;
            if let Some(work) = work
                && found.len() < brief.count
                && variety.admit(&work.position, &work.study.solution)
            {
                found.push(work);
                failures = 0;
                progress(found.len());
            }
            match found.len() < brief.count && failures < patience {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            }
        },
    );
    found.sort_by_key(|work| work.study.rating);
    found
}
