//! The coach's words: why a check fails, what holds the king in, and hints.

mod failure;
mod hints;
mod net;
#[cfg(test)]
mod tests;

pub(crate) const WHY_MATE: &str = "Why it is mate";
pub(crate) const WHY_HELD: &str = "Around the king";
pub(crate) const LETTERS: &str = "A letter names the piece that covers its square.";
pub(crate) const NO_HINT: &str = "The solver found no mate from here in time.";
