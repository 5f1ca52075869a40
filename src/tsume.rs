//! Mate problems: judging a move, soundness, themes and composing.

pub(crate) mod composition;
