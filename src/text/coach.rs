//! The coach's words: why a check fails, what holds the king in, and hints.

mod failure;
mod hints;
mod net;
#[cfg(test)]
mod tests;
