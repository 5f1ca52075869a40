//! An unfinished game as TOML.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::clock::TimeControl;
use super::{Opponent, Play, Terms};
use crate::content::{FORMAT, FileError, Source};
use crate::notation::sfen::Line;
use crate::platform::Time;
use crate::shogi::Color;
use crate::shogi::game::Game;

/// A stored format: add to it, never rename.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    #[serde(skip_deserializing)]
    format: u32,
    began: Time,
    opponent: Opponent,
    #[serde(with = "Side")]
    side: Color,
    clock: Option<TimeControl>,
    /// A SFEN, then `moves` and the moves.
    game: Spanned<String>,
    /// What each move took, and last what the next has taken so far.
    #[serde(default)]
    millis: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Color", rename_all = "lowercase")]
enum Side {
    Black,
    White,
}

impl Play {
    pub(crate) fn from_toml(source: &Source) -> Result<Play, FileError> {
        let stored: Stored = source.parse()?;
        let (game, millis) = (stored.game, stored.millis);
        let line: Line =
            (game.get_ref().parse()).map_err(|cause| source.error(game.span(), cause))?;
        let time =
            |ply| Duration::from_millis(millis.get(ply).map_or(0, |&time: &u32| time.into()));
        Ok(Play {
            terms: Terms {
                opponent: stored.opponent,
                side: stored.side,
                clock: stored.clock,
            },
            began: stored.began,
            times: (0..line.moves.len()).map(time).collect(),
            thinking: time(line.moves.len()),
            running_since: None,
            game: Game::after(line.start, &line.moves),
        })
    }

    pub(crate) fn to_toml(&self) -> Result<String, toml::ser::Error> {
        let moves = String::from_iter(self.game.moves().iter().map(|mv| format!(" {mv}")));
        let times = self.times.iter().chain([&self.thinking]);
        toml::to_string(&Stored {
            format: FORMAT,
            began: self.began,
            opponent: self.terms.opponent.clone(),
            side: self.terms.side,
            clock: self.terms.clock,
            game: Spanned::new(0..0, format!("{} moves{moves}", self.game.start())),
            millis: times
                .map(|time| time.as_millis().try_into().unwrap_or(u32::MAX))
                .collect(),
        })
    }
}
