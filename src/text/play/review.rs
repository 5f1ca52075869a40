//! The words of a game's review.

use crate::content::pack::Puzzle;
use crate::content::plain;
use crate::notation::record::{Ending, Record};
use crate::shogi::{Color, Position};
use crate::text::{Wording, count, side};
use crate::trainer::game_review::{Escape, Finding, Mate, Review, Saved, Slip};

pub(crate) const PACK_TITLE: &str = "Mates from my games";
pub(crate) const SEARCHING: &str = "Looking for mates…";
pub(crate) const NOTHING_TO_SAVE: &str = "There is no mate to save.";

/// "Black against komadai level 2".
pub(crate) fn players(record: &Record) -> String {
    let [black, white] =
        Color::ALL.map(|color| plain(record.players[color].as_deref().unwrap_or(side(color))));
    format!("{black} against {white}")
}

pub(crate) fn title(record: &Record) -> String {
    match record.players.0 {
        [None, None] => "Review".into(),
        _ => format!("Review · {}", players(record)),
    }
}

pub(crate) fn place(plies: usize, total: usize) -> String {
    match plies {
        0 => format!("start, {}", count(total, "move")),
        _ => format!("after move {plies} of {total}"),
    }
}

pub(crate) fn summary(review: &Review) -> String {
    let walked = review.findings.len() - review.missed();
    let found = match review.findings.len() {
        0 => "Found no missed mate, and no move that walked into one.".into(),
        _ => format!(
            "{} missed, {walked} walked into.",
            count(review.missed(), "mate")
        ),
    };
    match review.unknown {
        0 => found,
        hard => format!("{found} Too hard to settle: {}.", count(hard, "position")),
    }
}

fn mate_in(mate: &Mate) -> String {
    let bound = if mate.shortest { "" } else { " or less" };
    format!("mate in {}{bound}", mate.line.len())
}

/// For a narrow list.
pub(crate) fn headline(finding: &Finding) -> String {
    let verb = if finding.slip == Slip::Missed {
        "missed"
    } else {
        "allowed"
    };
    let mate = match finding.mate.shortest {
        true => mate_in(&finding.mate),
        false => "a mate".into(),
    };
    format!("{}. {} {verb} {mate}", finding.ply, side(finding.player))
}

pub(crate) fn result(ending: Ending, turn: Color) -> String {
    let how = match ending {
        Ending::Resigned => " by resignation",
        Ending::Mated => " by mate",
        Ending::OutOfTime => " on time",
        Ending::Declared => " by declaration",
        Ending::Repetition => " by repetition",
        Ending::PerpetualCheck(_) => ": the other side gave perpetual check",
        Ending::Foul(_) => ": the other side broke a rule",
        Ending::Impasse => " by impasse",
        Ending::WonByDefault | Ending::LostByDefault => " by default",
        Ending::Drawn => "",
        Ending::Interrupted | Ending::Sealed | Ending::NoMate => {
            return "The record stops here.".into();
        }
    };
    match ending.winner(turn) {
        Some(winner) => format!("{} won{how}.", side(winner)),
        None => format!("Drawn{how}."),
    }
}

/// Each says which game it is from.
pub(crate) fn puzzles(record: &Record, findings: &[Finding]) -> Vec<Puzzle> {
    let date = record
        .header(Record::STARTED)
        .and_then(|time| time.split(' ').next());
    let date = date.map_or(String::new(), |date| format!(", {}", plain(date)));
    let puzzle = |finding: &Finding| {
        let ply = finding.ply + usize::from(finding.slip != Slip::Missed);
        finding.puzzle(format!("{}{date}, move {ply}", players(record)))
    };
    findings.iter().map(puzzle).collect()
}

pub(crate) fn saved(saved: &Saved) -> String {
    match saved.added {
        0 => format!("These are already in \"{PACK_TITLE}\"."),
        added => format!(
            "Saved {} in \"{PACK_TITLE}\", to come back as reviews.",
            count(added, "puzzle")
        ),
    }
}

impl Wording {
    /// `before` is the position before the move at fault.
    pub(crate) fn finding(self, before: &Position, finding: &Finding) -> String {
        let (player, mate) = (side(finding.player), mate_in(&finding.mate));
        let Some(played) = finding.played.map(|mv| self.mv(before, mv)) else {
            return format!("{player} had a {mate} when the game ended.");
        };
        let way_out = match finding.slip {
            Slip::Missed => return format!("{player} had a {mate}, and played {played}."),
            Slip::WalkedInto(Escape::By(mv)) => {
                format!(" After {} there would have been none.", self.mv(before, mv))
            }
            Slip::WalkedInto(Escape::Impossible) => " By then every move did.".into(),
            Slip::WalkedInto(Escape::NotFound) => String::new(),
        };
        format!("{player}'s {played} walked into a {mate}.{way_out}")
    }

    pub(crate) fn mating_line(self, mate: &Mate) -> String {
        self.line(mate.problem.position(), &mate.line)
    }
}
