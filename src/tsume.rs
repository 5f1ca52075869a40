//! Mate problems: judging a move, soundness, themes and composing; brinkmates and defences.

pub(crate) mod composition;
mod defence;
pub(crate) mod endgame;
pub(crate) mod explain;
mod judge;
mod moves;
pub(crate) mod two_kings;
mod verdict;

pub(crate) use judge::Judge;
pub(crate) use verdict::Verdict;
