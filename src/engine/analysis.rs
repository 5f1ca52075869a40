//! What an engine makes of a position.

use serde::{Deserialize, Serialize};

use crate::shogi::Move;

/// The lead at which the odds of winning are e to 1.
const POINTS_A_LOGIT: f32 = 800.0;

/// For the player to move. A better score is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Score {
    Losing,
    /// A pawn is 100.
    Points(i32),
    Winning,
}

impl Score {
    const FORCED: i32 = 30_000;

    /// With ±30,000 for a forced result.
    pub(crate) fn points(self) -> i32 {
        match self {
            Score::Losing => -Score::FORCED,
            Score::Points(points) => points.clamp(1 - Score::FORCED, Score::FORCED - 1),
            Score::Winning => Score::FORCED,
        }
    }

    /// This score and another, both shifted so that this is level. Beside a forced win, any estimate is.
    pub(crate) fn as_if_level(self, other: Score) -> [Score; 2] {
        match (self, other) {
            (Score::Points(own), Score::Points(other)) => {
                [0, other.saturating_sub(own)].map(Score::Points)
            }
            (Score::Winning, Score::Points(_)) => [self, Score::Points(0)],
            _ => [self, other],
        }
    }

    /// The estimated chance of winning, from 0 to 1.
    pub(crate) fn chances(self) -> f32 {
        1.0 / (1.0 + (-self.points() as f32 / POINTS_A_LOGIT).exp())
    }
}

impl std::ops::Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        match self {
            Score::Losing => Score::Winning,
            Score::Points(points) => Score::Points(points.saturating_neg()),
            Score::Winning => Score::Losing,
        }
    }
}

/// A move, the play that is expected after it, and where that leads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Variation {
    pub(crate) score: Score,
    /// Legal, and empty only where the game is over or is won by declaration.
    pub(crate) moves: Vec<Move>,
    /// It ends in a mate by checks that the solver has proved. All else is an estimate.
    pub(crate) is_mate: bool,
}

impl Variation {
    pub(super) fn new(score: Score, moves: Vec<Move>) -> Variation {
        let is_mate = false;
        Variation {
            score,
            moves,
            is_mate,
        }
    }

    /// The same from one move earlier, and so for the other player.
    pub(crate) fn preceded_by(&self, mv: Move) -> Variation {
        Variation {
            score: -self.score,
            moves: [&[mv], &self.moves[..]].concat(),
            is_mate: self.is_mate,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Analysis {
    /// The best is first, and there is at least one.
    pub(crate) variations: Vec<Variation>,
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
}

impl Analysis {
    pub(super) fn without_search(best: Variation) -> Analysis {
        Analysis {
            variations: vec![best],
            depth: 1,
            nodes: 0,
        }
    }

    pub(crate) fn best(&self) -> &Variation {
        &self.variations[0]
    }

    pub(crate) fn choice(&self) -> Choice {
        match self.best().moves.first() {
            Some(&mv) => Choice::Move(mv),
            None if self.best().score == Score::Winning => Choice::Declare,
            None => Choice::Resign,
        }
    }
}

/// What a player answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Choice {
    Move(Move),
    Declare,
    Resign,
}
