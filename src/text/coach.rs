//! The coach's words: why a check fails, what a right one is for, what holds the king in, and hints.

mod failure;
mod hints;
mod king_cover;
mod purpose;
mod refutation;
#[cfg(test)]
mod tests;

pub(crate) use failure::Stage;
pub(super) use king_cover::guarded_checker;
