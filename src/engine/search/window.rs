//! Scores inside the search, and the range of them that matters at a node.

/// Less one for each ply that it takes.
pub(super) const WIN: i32 = 32_000;
/// Beyond this a score is a forced result.
pub(super) const WIN_THRESHOLD: i32 = 31_000;

/// Where a node is in the tree, and the scores between which its own matters.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
    pub(super) depth: i32,
    pub(super) ply: usize,
}

impl Window {
    pub(super) fn below(self, plies: i32) -> Window {
        Window {
            alpha: -self.beta,
            beta: -self.alpha,
            depth: self.depth - plies,
            ply: self.ply + 1,
        }
    }

    /// Asks only whether the score is above `alpha`.
    pub(super) fn null(self) -> Window {
        let beta = self.alpha + 1;
        Window { beta, ..self }
    }

    /// Is the exact score wanted, and the line that gives it?
    pub(super) fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub(super) fn lost(self) -> i32 {
        self.ply as i32 - WIN
    }
}

/// Moves a forced result by some plies: the table counts them from the node, the search from the root.
pub(super) fn shifted(score: i32, plies: i32) -> i32 {
    score + score.signum() * plies * i32::from(score.abs() > WIN_THRESHOLD)
}
