//! The words for setting up a game.

use chrono::Datelike;

use crate::notation::record::Handicap;
use crate::text::{Wording, say};
use crate::trainer::play::clock::TimeControl;
use crate::trainer::play::{Opponent, Play};

pub(crate) fn about(wording: Wording, opponent: &Opponent) -> String {
    match opponent {
        Opponent::Person => say!(wording, "play-about-person"),
        Opponent::Level(level) => say!(wording, "play-about-level", level = level.number()),
        Opponent::Engine(_) => say!(wording, "play-about-engine"),
    }
}

pub(crate) fn handicap(wording: Wording, handicap: Handicap) -> String {
    wording.noun("handicap", handicap.id(), None)
}

pub(crate) fn time_control(wording: Wording, clock: Option<TimeControl>) -> String {
    match clock {
        Some(TimeControl { minutes, byoyomi }) => {
            say!(wording, "play-time-control", minutes, byoyomi)
        }
        None => say!(wording, "play-no-clock"),
    }
}

pub(crate) fn unfinished(wording: Wording, play: &Play) -> String {
    let (day, month) = (play.began.day(), play.began.month());
    let opponent = super::opponent(wording, &play.terms.opponent);
    say!(wording, "play-unfinished-game", day, month, opponent)
}
