//! What a player answers.

use crate::shogi::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Move(Move),
    Declare,
    Resign,
}

/// For the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    /// A pawn is 100.
    Points(i32),
    Winning,
    Losing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SearchResult {
    pub(crate) choice: Choice,
    /// The chosen move, and the play that is expected after it.
    pub(crate) principal_variation: Vec<Move>,
    pub(crate) score: Score,
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
}
