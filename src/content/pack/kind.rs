//! The kinds of puzzle.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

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
    Tactic,
    #[cfg(test)]
    Capture,
    /// A step of a lesson, which no pack can hold.
    #[serde(skip)]
    Plan,
}

/// To a worker, which gets plans too.
pub(super) fn send<S: Serializer>(kind: &PuzzleKind, out: S) -> Result<S::Ok, S::Error> {
    (*kind != PuzzleKind::Plan).then_some(kind).serialize(out)
}

pub(super) fn receive<'a, D: Deserializer<'a>>(input: D) -> Result<PuzzleKind, D::Error> {
    Option::deserialize(input).map(|kind| kind.unwrap_or(PuzzleKind::Plan))
}

impl PuzzleKind {
    pub(crate) const ALL: [PuzzleKind; 5] = [
        PuzzleKind::Mate,
        PuzzleKind::Brinkmate,
        PuzzleKind::Defend,
        PuzzleKind::MateOrNot,
        PuzzleKind::Tactic,
    ];

    pub(crate) fn endgames() -> impl Iterator<Item = PuzzleKind> {
        [
            PuzzleKind::Brinkmate,
            PuzzleKind::Defend,
            PuzzleKind::MateOrNot,
        ]
        .into_iter()
    }

    /// In the order in which they are listed.
    pub(crate) fn all_but_mate() -> impl Iterator<Item = PuzzleKind> {
        [PuzzleKind::Tactic]
            .into_iter()
            .chain(PuzzleKind::endgames())
    }

    pub(crate) fn id(self) -> &'static str {
        match self {
            PuzzleKind::Mate => "mate",
            PuzzleKind::Brinkmate => "brinkmate",
            PuzzleKind::Defend => "defend",
            PuzzleKind::MateOrNot => "mate-or-not",
            PuzzleKind::Tactic => "tactic",
            PuzzleKind::Plan => "plan",
            #[cfg(test)]
            PuzzleKind::Capture => "capture",
        }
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
        let rules = match self {
            // Its verdicts are about a game, in which nobody holds all the other pieces.
            PuzzleKind::Tactic | PuzzleKind::Plan => Rules::Game,
            _ => rules.unwrap_or(Rules::for_attacker(&position, attacker)),
        };
        Problem::attacked_by(attacker, position, rules)
    }
}
