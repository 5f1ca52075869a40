//! The words of a game's review.

use crate::content::pack::Puzzle;
use crate::content::plain;
use crate::notation::record::{Ending, Record};
use crate::shogi::{Color, Position};
use crate::text::{Wording, say};
use crate::trainer::game_review::{Escape, GameReview, Oversight, Slip};

/// "Black against komadai level 2".
pub(crate) fn players(wording: Wording, record: &Record) -> String {
    let [black, white] = Color::ALL.map(|color| match &record.players[color] {
        Some(name) => plain(name),
        None => wording.noun("side", color, None),
    });
    say!(wording, "play-players", black, white)
}

pub(crate) fn title(wording: Wording, record: &Record) -> String {
    let players = players(wording, record);
    match record.players.0 {
        [None, None] => say!(wording, "play-review-title"),
        _ => say!(wording, "play-review-title-with-players", players),
    }
}

pub(crate) fn place(wording: Wording, ply: usize, count: usize) -> String {
    match ply {
        0 => say!(wording, "play-at-start", count),
        _ => say!(wording, "play-after-move", ply, count),
    }
}

pub(crate) fn summary(wording: Wording, review: &GameReview) -> String {
    let (missed, allowed) = (review.missed(), review.oversights.len() - review.missed());
    let found = match review.oversights.len() {
        0 => say!(wording, "play-found-nothing"),
        _ => say!(wording, "play-found", missed, allowed),
    };
    match review.unknown {
        0 => found,
        count => wording.sentences([found, say!(wording, "play-too-hard", count)]),
    }
}

pub(crate) fn result(wording: Wording, ending: Ending, turn: Color) -> String {
    let how = match ending {
        Ending::Resigned => "resignation",
        Ending::Mated => "mate",
        Ending::OutOfTime => "time",
        Ending::Declared => "declaration",
        Ending::Repetition => "repetition",
        Ending::PerpetualCheck(_) => "perpetual-check",
        Ending::Foul(_) => "foul",
        Ending::Impasse => "impasse",
        Ending::WonByDefault | Ending::LostByDefault => "default",
        Ending::Drawn | Ending::MoveLimit | Ending::Try | Ending::Won(_) => "other",
        _ => return say!(wording, "play-record-stops"),
    };
    match ending.winner(turn) {
        Some(side) => say!(wording, "play-won", side, how),
        None => say!(wording, "play-drawn", how),
    }
}

/// Says which game and move a puzzle is from.
pub(crate) fn source(wording: Wording, record: &Record, ply: usize) -> String {
    let (started, players) = (record.header(Record::STARTED), players(wording, record));
    match started.and_then(|time| time.split(' ').next()).map(plain) {
        Some(date) => say!(wording, "play-puzzle-source-with-date", players, date, ply),
        None => say!(wording, "play-puzzle-source", players, ply),
    }
}

pub(crate) fn puzzles(wording: Wording, record: &Record, oversights: &[Oversight]) -> Vec<Puzzle> {
    let puzzle = |oversight: &Oversight| {
        let ply = oversight.ply + usize::from(oversight.slip != Slip::Missed);
        oversight.puzzle(source(wording, record, ply))
    };
    oversights.iter().map(puzzle).collect()
}

impl Wording {
    /// `before` is the position before the move at fault.
    pub(crate) fn oversight(self, before: &Position, oversight: &Oversight) -> String {
        let (side, mate) = (oversight.player, &oversight.mate);
        let (plies, shortest) = (mate.line.len(), mate.shortest);
        let Some(played) = oversight.played.map(|mv| self.mv(before, mv)) else {
            return say!(self, "play-mate-at-the-end", side, plies, shortest);
        };
        let way_out = match oversight.slip {
            Slip::Missed => return say!(self, "play-mate-missed", side, plies, shortest, played),
            Slip::WalkedInto(Escape::By(mv)) => {
                say!(self, "play-escape", escape = self.mv(before, mv))
            }
            Slip::WalkedInto(Escape::Impossible) => say!(self, "play-no-escape"),
            Slip::WalkedInto(Escape::NotFound) => String::new(),
        };
        let allowed = say!(self, "play-mate-allowed", side, plies, shortest, played);
        self.sentences([allowed, way_out])
    }

    pub(crate) fn mating_line(self, oversight: &Oversight) -> String {
        let (start, line) = (oversight.mate.problem.position(), &oversight.mate.line);
        match oversight.slip {
            Slip::Missed => self.line(start, line),
            Slip::WalkedInto(_) => self.after(oversight.played, start).line(start, line),
        }
    }
}
