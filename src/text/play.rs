//! The words of a game: whose move it is, the coach's remarks, and how it ended.

pub(crate) mod lobby;
pub(crate) mod review;

use std::path::Path;

use super::{Wording, capitalised, count, list, pieces, side};
use crate::content::{FileError, plain};
use crate::engine::{Choice, EngineError, Failure};
use crate::shogi::game::{Declaration, End, Game};
use crate::shogi::{Color, Move, Position};
use crate::trainer::play::advice::{Advice, Warning};
use crate::trainer::play::clock::Reading;
use crate::trainer::play::{Opponent, Play};

pub(crate) const HAND_NAMES: [&str; 2] = ["Black's hand", "White's hand"];
pub(crate) const KEPT_APART: &str =
    "This game was changed elsewhere, so yours is now saved as a separate game.";
pub(crate) const CHECK: &str = "Check! Move the king, block, or take the checking piece.";
pub(crate) const MAY_DECLARE: &str = "You can win by declaration: press d.";
pub(crate) const LOOKING: &str = "Looking for a good move…";
pub(crate) const PLAY_ANYWAY: &str = "Play it anyway?";
pub(crate) const RESIGN: &str = "Resign this game?";
pub(crate) const GAME_KEPT: &str =
    "The game is kept. Try the engine again, or let the built-in player take over.";
pub(crate) const REVIEW_IT: &str = "Enter reviews the game, and finds the mates that were missed.";

pub(crate) fn opponent(opponent: &Opponent) -> String {
    match opponent {
        Opponent::Person => "two players".into(),
        Opponent::Level(level) => format!("level {}", level.number()),
        Opponent::Engine(name) => name.clone(),
    }
}

pub(crate) fn title(play: &Play) -> String {
    match &play.terms.opponent {
        Opponent::Person => "Game · two players".into(),
        other => format!(
            "Game · {} against {}",
            side(play.terms.side),
            opponent(other)
        ),
    }
}

pub(crate) fn turn(play: &Play) -> String {
    let turn = play.game().turn();
    match &play.terms.opponent {
        Opponent::Person => format!("{} to move", side(turn)),
        _ if turn == play.terms.side => "Your move".into(),
        other => format!("{} is thinking…", capitalised(&opponent(other))),
    }
}

pub(crate) fn clock(color: Color, reading: Reading) -> String {
    let [main, byoyomi] =
        [reading.main, reading.byoyomi].map(|time| time.as_millis().div_ceil(1000));
    let left = match (main, byoyomi) {
        (0, 1..) => format!("byoyomi {byoyomi} s"),
        (_, 0) => format!("{}:{:02}", main / 60, main % 60),
        _ => format!("{}:{:02} + {byoyomi} s", main / 60, main % 60),
    };
    format!("{}  {left}", side(color))
}

pub(crate) fn result(play: &Play) -> String {
    match play.game().winner() {
        None => "A draw".into(),
        Some(winner) if play.terms.opponent == Opponent::Person => format!("{} wins", side(winner)),
        Some(winner) if winner == play.terms.side => "You win!".into(),
        Some(_) => format!("{} wins", capitalised(&opponent(&play.terms.opponent))),
    }
}

pub(crate) fn ending(game: &Game, end: End) -> String {
    let player = side(game.turn());
    match end {
        End::Mated => format!("Checkmate (tsumi): {player}'s king is in check, and no move gets it out."),
        End::NoMove => format!("{player} has no legal move. In shogi that loses, even without a check."),
        End::Repetition => "The same position, with the same hands and player to move, has come four times (sennichite).".into(),
        End::PerpetualCheck(loser) => format!(
            "The same position has come four times, and {} gave check on every move. Perpetual check loses.",
            side(loser)
        ),
        End::Declared => {
            let Declaration { pieces, points, points_needed, .. } = Declaration::of(game.position());
            format!("{player} declares (nyūgyoku): the king is in the far camp with {pieces} other pieces, and has {points} points where {points_needed} are needed.")
        }
        End::Resigned => format!("{player} resigned (tōryō)."),
        End::OutOfTime => format!("{player} ran out of time."),
    }
}

/// Said at a position's third occurrence.
pub(crate) fn repeating(game: &Game) -> Option<String> {
    let then = match game.perpetual_checker() {
        Some(checker) => format!("{} loses by perpetual check", side(checker)),
        None => "the game is drawn".into(),
    };
    (game.occurrences(game.position()) == 3)
        .then(|| format!("This position has come three times. Once more like this, and {then}."))
}

pub(crate) fn short_of_declaring(claim: Declaration) -> String {
    let (pieces, points) = (Declaration::PIECES_NEEDED, claim.points_needed);
    let lacking = [
        (!claim.king_entered).then(|| "your king in the far three ranks".to_owned()),
        claim.in_check.then(|| "to be out of check".to_owned()),
        (claim.pieces < pieces).then(|| {
            format!(
                "{pieces} other pieces in the far camp (you have {})",
                claim.pieces
            )
        }),
        (claim.points < points).then(|| {
            format!(
                "{points} points there and in hand (you have {})",
                claim.points
            )
        }),
    ];
    format!(
        "To win by declaration you still need {}. A rook or bishop counts 5, the rest 1.",
        list(lacking.into_iter().flatten(), "and")
    )
}

pub(crate) fn advice(advice: Advice) -> Option<String> {
    match (advice.mate, advice.threat) {
        (Some(mate), _) => Some(format!("You have a mate in {}.", mate.plies)),
        (_, Some(threat)) => Some(format!(
            "Your king is threatened with mate in {}.",
            threat.plies
        )),
        _ => None,
    }
}

pub(crate) fn coaching(on: bool) -> &'static str {
    match on {
        true => "Coaching is on: mates, threats and hanging pieces are pointed out.",
        false => "Coaching is off.",
    }
}

pub(crate) fn saved(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    format!("Saved in your data folder as games/{}", plain(&name))
}

pub(crate) fn not_saved(fault: &FileError) -> String {
    format!("The game could not be saved: {fault}")
}

pub(crate) fn no_such_engine(name: &str) -> String {
    format!("No engine in settings.toml is named {name}.")
}

pub(crate) fn moves_played(game: &Game) -> String {
    count(game.moves().len(), "move")
}

impl Wording {
    pub(crate) fn warning(self, position: &Position, mv: Move, warning: Warning) -> String {
        let (played, next) = (self.mv(position, mv), position.after(mv));
        let name = |kind: Option<_>| kind.map_or("piece", pieces::name);
        match warning {
            Warning::Mate(reply) => {
                format!("After {played}, {} would be mate.", self.mv(&next, reply))
            }
            Warning::Hanging(reply) => format!(
                "After {played} your {} on {} is hanging: the {}{} can take it, for more than you take back.",
                name(next.kind_at(reply.to())),
                self.square(reply.to()),
                name(next.moved_kind(reply)),
                reply
                    .origin()
                    .map_or(String::new(), |from| format!(" on {}", self.square(from)))
            ),
        }
    }

    pub(crate) fn suggestion(self, position: &Position, choice: Choice) -> String {
        match choice {
            Choice::Move(mv) => format!("Try {}.", self.mv(position, mv)),
            Choice::Declare => MAY_DECLARE.into(),
            Choice::Resign => "There is no move left.".into(),
        }
    }

    pub(crate) fn engine_failure(
        self,
        name: &str,
        position: &Position,
        failure: &Failure,
    ) -> String {
        let what = match failure {
            Failure::Engine(EngineError::Missing(cause)) => {
                format!("could not be started: {cause}. Check its program in settings.toml.")
            }
            Failure::Engine(EngineError::Gone) => "has stopped running.".into(),
            Failure::Engine(EngineError::Silent) => {
                "did not answer in time, and was stopped.".into()
            }
            Failure::Unreadable(word) => format!(
                "answered \"{:.20}\", which is not a shogi move.",
                plain(word)
            ),
            Failure::Illegal(mv, reason) => format!(
                "played {mv}, which is illegal. As it would be told: \"{}\"",
                self.illegal(position, *mv, *reason)
            ),
            Failure::FalseClaim => "claimed a win by declaration, which it does not have.".into(),
        };
        format!("{name} {what}")
    }
}
