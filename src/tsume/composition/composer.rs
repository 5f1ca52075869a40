//! Composing a pack: rounds of numbered attempts on several cores, taken in the order of their numbers.

mod balance;
mod castle;
mod draft;
pub(super) mod endgames;
mod extension;
mod generator;
mod mending;
mod mutation;
pub(super) mod near_miss;
mod objective;
mod retraction;
#[cfg(test)]
mod tests;
mod tuning;

use std::ops::ControlFlow;

use super::in_order;
use super::line::Line;
use super::rating;
use super::{Annotation, Theme, Variety};
use crate::shogi::Position;
use crate::solver::Search;
use balance::Balance;
use generator::attempt;
use tuning::Tuning;

/// The attempts that are made before the balance of the pack is looked at again.
const ROUND: usize = 8;

/// What to compose.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Request {
    /// An odd number.
    pub(crate) plies: u16,
    pub(crate) count: usize,
    pub(crate) seed: u64,
    pub(crate) theme: Option<Theme>,
    pub(crate) max_rating: Option<u32>,
}

impl Request {
    /// Is the highest rating lower than the length alone earns?
    pub(crate) fn is_too_easy(&self) -> bool {
        (self.max_rating).is_some_and(|most| f64::from(most) < rating::least(self.plies))
    }
}

/// A sound puzzle under tsume rules. Black attacks, and White holds every piece that is nowhere else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Composition {
    pub(crate) position: Position,
    pub(crate) annotation: Annotation,
}

/// Puzzles that `variety` admits, the easiest first; fewer than asked for if no more can be found.
/// They are the same on any number of threads. `progress` hears how many there are so far.
pub(crate) fn compose(
    request: &Request,
    mut variety: Variety,
    threads: usize,
    mut progress: impl FnMut(usize),
) -> Vec<Composition> {
    let (mut found, mut failures) = (Vec::new(), 0);
    let mut balance = Balance::new(request.plies);
    let max_failures = Tuning::of(request).max_failures;
    let mut first = 0;
    while found.len() < request.count && failures < max_failures {
        let new_worker = || {
            let (mut search, balance) = (Search::new(Search::SMALL_TABLE), &balance);
            move |number| attempt(request, balance, (first + number) as u64, &mut search)
        };
        let known = found.len();
        in_order(ROUND, threads, new_worker, |work: Option<Composition>| {
            failures += 1;
            if let Some(work) = work
                && variety.admit(&work.position, &work.annotation.solution)
            {
                found.push(work);
                failures = 0;
                progress(found.len());
            }
            match found.len() < request.count {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            }
        });
        for work in &found[known..] {
            if let Some(line) = Line::new(&work.position, &work.annotation.solution) {
                balance.add(&line, &work.annotation.themes);
            }
        }
        first += ROUND;
    }
    found.sort_by_key(|work| work.annotation.rating);
    found
}
