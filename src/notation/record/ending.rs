use crate::shogi::Color;

/// Why a line stops. Unless a player is named, it is said of the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Resigned,
    Mated,
    OutOfTime,
    /// Has entered with the king, declares, and wins.
    Declared,
    /// A draw by the fourth occurrence of a position.
    Repetition,
    /// A repetition in which this player gave every check, and so loses.
    PerpetualCheck(Color),
    /// This player broke a rule, and loses.
    Foul(Color),
    /// A draw with both kings entered.
    Impasse,
    /// Any other draw, as by a limit on moves.
    Drawn,
    WonByDefault,
    LostByDefault,
    Interrupted,
    /// Adjourned, with the next move sealed.
    Sealed,
    /// The problem has no solution.
    NoMate,
}

impl Ending {
    /// Who won, if anybody, given the player to move at the end.
    pub(crate) fn winner(self, turn: Color) -> Option<Color> {
        use Ending::*;
        match self {
            Resigned | Mated | OutOfTime | LostByDefault => Some(!turn),
            Declared | WonByDefault => Some(turn),
            PerpetualCheck(loser) | Foul(loser) => Some(!loser),
            Repetition | Impasse | Drawn | Interrupted | Sealed | NoMate => None,
        }
    }
}
