//! The words of a game: whose move it is, the coach's remarks, and how it ended.

pub(crate) mod lobby;
pub(crate) mod review;

use std::path::Path;

use super::argument::mover;
use super::{Wording, on, say};
use crate::content::{FileError, plain};
use crate::engine::{Choice, EngineError, Failure, FailureKind, Formation};
use crate::shogi::game::{Declaration, End, Game};
use crate::shogi::{Color, Move, Position};
use crate::trainer::play::advice::{Advice, Suggestion, Warning};
use crate::trainer::play::clock::TimeLeft;
use crate::trainer::play::{Opponent, Play};

pub(crate) fn opponent(wording: Wording, opponent: &Opponent) -> String {
    match opponent {
        Opponent::Person => say!(wording, "play-two-players"),
        Opponent::Level(level) => say!(wording, "play-level", level = level.number()),
        Opponent::Engine(name) => name.clone(),
    }
}

pub(crate) fn title(wording: Wording, play: &Play) -> String {
    let (side, opponent) = (play.terms.side, opponent(wording, &play.terms.opponent));
    match play.terms.opponent {
        Opponent::Person => say!(wording, "play-title-two-players"),
        _ => say!(wording, "play-title", side, opponent),
    }
}

pub(crate) fn turn(wording: Wording, play: &Play) -> String {
    let (side, opponent) = (play.game().turn(), opponent(wording, &play.terms.opponent));
    match play.terms.opponent {
        Opponent::Person => say!(wording, "play-to-move", side),
        _ if side == play.terms.side => say!(wording, "play-your-move"),
        _ => say!(wording, "play-thinking", opponent),
    }
}

pub(crate) fn clock(wording: Wording, side: Color, left: TimeLeft) -> String {
    let [main, byoyomi] = [left.main, left.byoyomi].map(|time| time.as_millis().div_ceil(1000));
    let time = format!("{}:{:02}", main / 60, main % 60);
    match (main, byoyomi) {
        (0, 1..) => say!(wording, "play-clock-byoyomi", side, byoyomi),
        _ => say!(wording, "play-clock-time", side, time, byoyomi),
    }
}

pub(crate) fn result(wording: Wording, play: &Play) -> String {
    let opponent = opponent(wording, &play.terms.opponent);
    match (play.game().winner(), &play.terms.opponent) {
        (None, _) => say!(wording, "play-draw"),
        (Some(side), Opponent::Person) => say!(wording, "play-side-wins", side),
        (Some(side), _) if side == play.terms.side => say!(wording, "play-you-win"),
        _ => say!(wording, "play-opponent-wins", opponent),
    }
}

pub(crate) fn ending(wording: Wording, game: &Game, end: End) -> String {
    let side = game.turn();
    match end {
        End::Mated => say!(wording, "play-end-mated", side),
        End::NoMove => say!(wording, "play-end-no-move", side),
        End::Repetition => say!(wording, "play-end-repetition"),
        End::PerpetualCheck(side) => say!(wording, "play-end-perpetual-check", side),
        End::Declared => {
            let claim = game.declaration();
            let (pieces, points, needed) = (claim.pieces, claim.points, claim.points_needed);
            say!(wording, "play-end-declared", side, pieces, points, needed)
        }
        End::Resigned => say!(wording, "play-end-resigned", side),
        End::OutOfTime => say!(wording, "play-end-out-of-time", side),
    }
}

/// Said at a position's third occurrence.
pub(crate) fn repeating(wording: Wording, game: &Game) -> Option<String> {
    let checker = game.perpetual_checker();
    (game.occurrences(game.position()) == 3).then(|| say!(wording, "play-repeating", checker))
}

pub(crate) fn short_of_declaring(wording: Wording, claim: Declaration) -> String {
    let short = |id, count, needed| (count < needed).then(|| say!(wording, id, count, needed));
    let lacking = [
        (!claim.king_entered).then(|| say!(wording, "play-need-king")),
        claim.in_check.then(|| say!(wording, "play-need-no-check")),
        short("play-need-pieces", claim.pieces, Declaration::PIECES_NEEDED),
        short("play-need-points", claim.points, claim.points_needed),
    ];
    let needs = wording.and(lacking.into_iter().flatten());
    say!(wording, "play-short-of-declaring", needs)
}

pub(crate) fn advice(wording: Wording, advice: Advice) -> Option<String> {
    match (advice.mate, advice.threat) {
        (Some(mate), _) => Some(say!(wording, "play-have-mate", plies = mate.plies)),
        (_, Some(_)) if advice.is_brinkmated => Some(say!(wording, "play-brinkmated")),
        _ if advice.brinkmate.is_some() => Some(say!(wording, "play-have-brinkmate")),
        _ if advice.was_parried => Some(say!(wording, "play-threat-parried")),
        (_, Some(threat)) => Some(say!(wording, "play-threatened", plies = threat.plies)),
        _ => None,
    }
}

pub(crate) fn coaching(wording: Wording, on: bool) -> String {
    match on {
        true => say!(wording, "play-coaching-on"),
        false => say!(wording, "play-coaching-off"),
    }
}

pub(crate) fn saved(wording: Wording, path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let file = format!("games/{}", plain(&name));
    say!(wording, "play-saved", file)
}

pub(crate) fn not_saved(wording: Wording, fault: &FileError) -> String {
    say!(wording, "play-not-saved", fault = fault.to_string())
}

pub(crate) fn moves_played(wording: Wording, game: &Game) -> String {
    say!(wording, "play-moves-played", count = game.moves().len())
}

impl Wording {
    pub(crate) fn warning(self, position: &Position, mv: Move, warning: &Warning) -> String {
        let (played, next) = (self.mv(position, mv), position.after(mv));
        match *warning {
            Warning::Tactic(ref tactic) => self.allowed(position, mv, tactic),
            Warning::Mate(reply) => {
                let mate = self.answer(position, mv, reply);
                say!(self, "play-allows-mate", played, mate)
            }
            Warning::Hanging(reply) => {
                let (piece, capturer) = (on(&next, reply.to()), mover(&next, reply));
                say!(self, "play-hanging", played, piece, capturer)
            }
        }
    }

    pub(crate) fn suggestion(self, position: &Position, (choice, reason): &Suggestion) -> String {
        match *choice {
            Choice::Move(mv) => self.sentences([
                say!(self, "play-try", suggestion = self.mv(position, mv)),
                (self.reason(position, mv, reason)).unwrap_or_else(|| say!(self, "reason-none")),
            ]),
            Choice::Declare => say!(self, "play-may-declare"),
            Choice::Resign => say!(self, "play-no-move-left"),
        }
    }

    pub(crate) fn engine_failure(
        self,
        name: &str,
        position: &Position,
        failure: &Failure,
    ) -> String {
        let failed = match &failure.kind {
            FailureKind::Engine(EngineError::Missing(cause)) => {
                say!(self, "play-engine-missing", name, cause = cause.to_string())
            }
            FailureKind::Engine(EngineError::Gone) => say!(self, "play-engine-gone", name),
            FailureKind::Engine(EngineError::Silent) => say!(self, "play-engine-silent", name),
            FailureKind::Unreadable(word) => {
                let word = format!("{:.20}", plain(word));
                say!(self, "play-engine-unreadable", name, word)
            }
            FailureKind::Illegal(mv, reason) => {
                let (played, why) = (mv.to_string(), self.illegal(position, *mv, *reason));
                say!(self, "play-engine-illegal", name, played, why)
            }
            FailureKind::FalseClaim => say!(self, "play-engine-false-claim", name),
        };
        match plain(&failure.stderr.join(" / ")) {
            stderr if stderr.is_empty() => failed,
            stderr => say!(self, "play-engine-stderr", failed, stderr),
        }
    }
}

/// The opening that a side chose, and the castle that it has now. None if neither has a name.
pub(crate) fn formations(wording: Wording, game: &Game, side: Color) -> Option<String> {
    let found = [
        Formation::opening(game.positions(), side),
        Formation::castle(game.position(), side),
    ];
    let name = |it: Formation| say!(wording, "play-formation", id = it.0);
    let names = wording.series(found.into_iter().flatten().map(name));
    (!names.is_empty()).then(|| say!(wording, "play-formations", side, names))
}
