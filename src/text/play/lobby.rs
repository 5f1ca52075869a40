//! The words for setting up a game.

use crate::engine::SkillLevel;
use crate::notation::record::Handicap;
use crate::shogi::Color;
use crate::text::home::Entry;
use crate::text::side;
use crate::trainer::play::clock::TimeControl;
use crate::trainer::play::{Opponent, Play};

pub(crate) const ENTRY: Entry = (
    "Play a game",
    "Against the computer or a friend, with a coach at your side. The mates you miss become puzzles.",
);
pub(crate) const NEW_GAME: &str = "New game";
pub(crate) const UNFINISHED: &str = "Unfinished games";
pub(crate) const FINISHED: &str = "Finished games";
pub(crate) const START: Entry = (
    "Start",
    "Begin the game as it is set up below. It is saved after every move.",
);
pub(crate) const OPPONENT: &str = "Opponent";
pub(crate) const SIDE: Entry = (
    "Your side",
    "Black (sente) moves first in an even game. In a handicap game White gives up the pieces and moves first.",
);
pub(crate) const HANDICAP: Entry = (
    "Handicap",
    "White plays without these pieces. Ten pieces leaves only the king and pawns: a good first game.",
);
pub(crate) const SET_UP: Entry = (
    "Set up any position",
    "Place the pieces yourself, or paste a SFEN, a diagram or a game record, and play on from there.",
);
pub(crate) const GIVEN_POSITION: &str = "your position";
pub(crate) const CLOCK: Entry = (
    "Clock",
    "When your minutes are used up you have the byoyomi seconds for each move. Run out of those and you lose.",
);
pub(crate) const COACHING: Entry = (
    "Coaching",
    "Says when you have a mate or are threatened with one, and asks before you leave a piece hanging.",
);
pub(crate) const RESUME: &str = "Go on from where you stopped. To be rid of a game, resign it.";
pub(crate) const REVIEW: &str =
    "Step through it, see the mates that were missed, and save them as puzzles.";
pub(crate) const NEEDS_KINGS: &str = "a game needs both kings on the board";

pub(crate) fn about(opponent: &Opponent) -> &'static str {
    const LEVELS: [&str; SkillLevel::BEST.number()] = [
        "Has just learnt the moves. It grabs what it sees, forgets what you threaten, and overlooks pieces far away. Levels go up to 6; after them come a friend at this keyboard, and your own engines.",
        "Usually looks before it moves and sees a mate in 1, but still leaves pieces hanging.",
        "Thinks about your reply, with a slip now and then.",
        "Makes no careless slips, and sees mates in 3.",
        "Looks a few moves ahead, and sees mates in 5.",
        "The best it can play, at two seconds a move, with the mate solver on its side.",
    ];
    match opponent {
        Opponent::Person => "Two people take turns at this keyboard.",
        Opponent::Level(level) => LEVELS[level.number() - 1],
        Opponent::Engine(_) => "A USI engine from your settings.toml.",
    }
}

pub(crate) fn side_choice(color: Option<Color>) -> &'static str {
    color.map_or("by lot", side)
}

pub(crate) fn handicap(handicap: Handicap) -> &'static str {
    match handicap {
        Handicap::Even => "none",
        Handicap::Lance => "lance",
        Handicap::RightLance => "right lance",
        Handicap::Bishop => "bishop",
        Handicap::Rook => "rook",
        Handicap::RookAndLance => "rook and lance",
        Handicap::TwoPieces => "two pieces",
        Handicap::ThreePieces => "three pieces",
        Handicap::FourPieces => "four pieces",
        Handicap::FivePieces => "five pieces",
        Handicap::LeftFivePieces => "left five pieces",
        Handicap::SixPieces => "six pieces",
        Handicap::LeftSevenPieces => "left seven pieces",
        Handicap::RightSevenPieces => "right seven pieces",
        Handicap::EightPieces => "eight pieces",
        Handicap::TenPieces => "ten pieces",
    }
}

pub(crate) fn time_control(clock: Option<TimeControl>) -> String {
    match clock {
        None => "none".into(),
        Some(TimeControl {
            minutes,
            byoyomi: 0,
        }) => format!("{minutes} min"),
        Some(TimeControl { minutes, byoyomi }) => format!("{minutes} min + {byoyomi} s"),
    }
}

pub(crate) fn unfinished(play: &Play) -> String {
    format!(
        "{}, {}",
        play.began.format("%-d %b"),
        super::opponent(&play.terms.opponent)
    )
}
