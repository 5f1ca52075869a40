//! The kinds of puzzle.

use serde::{Deserialize, Serialize};

use crate::shogi::{Color, Position};
use crate::solver::{NoKing, Problem, Rules};

/// What a puzzle asks for. These names are a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PuzzleKind {
    #[default]
    Mate,
    Brinkmate,
    Defend,
    MateOrNot,
    #[cfg(test)]
    Capture,
}

impl PuzzleKind {
    pub(crate) const ALL: [PuzzleKind; 4] = [
        PuzzleKind::Mate,
        PuzzleKind::Brinkmate,
        PuzzleKind::Defend,
        PuzzleKind::MateOrNot,
    ];

    /// All but the mate problem.
    pub(crate) fn endgames() -> impl Iterator<Item = PuzzleKind> {
        PuzzleKind::ALL.into_iter().filter(|kind| !kind.is_mate())
    }

    pub(crate) fn id(self) -> &'static str {
        match self {
            PuzzleKind::Mate => "mate",
            PuzzleKind::Brinkmate => "brinkmate",
            PuzzleKind::Defend => "defend",
            PuzzleKind::MateOrNot => "mate-or-not",
            #[cfg(test)]
            PuzzleKind::Capture => "capture",
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<PuzzleKind> {
        PuzzleKind::ALL.into_iter().find(|kind| kind.id() == id)
    }

    /// Neither a pack nor the journal names it, and an id does not depend on it.
    pub(crate) fn is_mate(&self) -> bool {
        *self == PuzzleKind::Mate
    }

    /// Who attacks if this player is to move, and likewise who moves if this one attacks.
    pub(crate) fn attacker(self, turn: Color) -> Color {
        if self == PuzzleKind::Defend {
            !turn
        } else {
            turn
        }
    }

    /// The attack in a position, with its hands as they are. The rules are by default those for its attacker.
    pub(crate) fn problem(
        self,
        position: Position,
        rules: Option<Rules>,
    ) -> Result<Problem, NoKing> {
        let attacker = self.attacker(position.turn());
        let rules = rules.unwrap_or(Rules::for_attacker(&position, attacker));
        Problem::attacked_by(attacker, position, rules)
    }
}
