//! The games that the learner has finished.

use serde::{Deserialize, Serialize};

/// These names are a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct PlayedGame {
    /// The name of its file in `games/`, without the ending. A game that is taken up again keeps it.
    pub(crate) game: String,
    /// Of the built-in player. With neither this nor an engine, two people played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) level: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) engine: Option<String>,
    /// For the learner, or between two people for Black.
    pub(crate) result: GameResult,
    pub(crate) plies: usize,
    /// It began from the usual position, with no handicap.
    pub(crate) even: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum GameResult {
    Won,
    Drawn,
    Lost,
}

impl GameResult {
    pub(crate) const ALL: [GameResult; 3] = [GameResult::Won, GameResult::Drawn, GameResult::Lost];

    pub(crate) fn id(self) -> &'static str {
        match self {
            GameResult::Won => "won",
            GameResult::Drawn => "drawn",
            GameResult::Lost => "lost",
        }
    }

    /// How many of these games ended in each way, in the order of [`GameResult::ALL`].
    pub(crate) fn tally<'a>(games: impl Iterator<Item = &'a PlayedGame> + Clone) -> [usize; 3] {
        GameResult::ALL.map(|result| games.clone().filter(|it| it.result == result).count())
    }
}

impl PlayedGame {
    pub(crate) fn is_against_the_computer(&self) -> bool {
        self.level.is_some() || self.engine.is_some()
    }
}
