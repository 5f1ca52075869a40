pub(crate) mod words;

use crate::shogi::Color;

/// Why a line stops. Unless a player is named, it is said of the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// Gave up.
    Resigned,
    /// Is checkmated, or has no move.
    Mated,
    /// Lost on time.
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
    /// A draw because the game has had as many moves as were allowed.
    MoveLimit,
    /// Any other draw.
    Drawn,
    /// The other player's king has reached the square where this one's began, which some sites count as a win.
    Try,
    /// This player won, in a way that no other ending says.
    Won(Color),
    /// Won without playing.
    WonByDefault,
    /// Lost without playing.
    LostByDefault,
    /// Broken off with no result.
    Interrupted,
    /// Broken off by a lost connection.
    Disconnected,
    /// Broken off by a move taken back.
    TakenBack,
    /// Broken off by an error in a program.
    Error,
    /// Adjourned, with the next move sealed.
    Sealed,
    /// The problem has no solution.
    NoMate,
    /// The record has a word for it that is not known. That word is written back.
    Unknown,
}

impl Ending {
    /// Who won, if anybody, given the player to move at the end.
    pub(crate) fn winner(self, turn: Color) -> Option<Color> {
        use Ending::*;
        match self {
            Resigned | Mated | OutOfTime | Try | LostByDefault => Some(!turn),
            Declared | WonByDefault => Some(turn),
            PerpetualCheck(loser) | Foul(loser) => Some(!loser),
            Won(winner) => Some(winner),
            Repetition | Impasse | MoveLimit | Drawn | NoMate | Unknown => None,
            Interrupted | Disconnected | TakenBack | Error | Sealed => None,
        }
    }
}
