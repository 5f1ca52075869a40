//! What a coach at the board would point out. Each mate that is announced has been proved.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use crate::engine::tactic::Tactic;
use crate::engine::{Budget, Choice, analyse, capture_gain, capture_value, captures};
use crate::shogi::game::Game;
use crate::shogi::{Kind, Move, Position};
use crate::solver::{FutilityRule, Limits, Problem, Rules, Search};
use crate::trainer::analysis::Reason;
use crate::tsume::endgame::EndgameSolver;

/// A longer mate would not help a learner. The review lists those too.
const LONGEST_MATE: u16 = 7;
const MATE_NODES: u64 = 60_000;
/// More than a pawn or two, and less than a lance.
const WORTH_A_WARNING: i32 = 500;

/// For the player to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Advice {
    pub(crate) mate: Option<ShortMate>,
    /// What the other side would have, if it were to move.
    pub(crate) threat: Option<ShortMate>,
    /// The threat has no defence, unless a check is one.
    pub(crate) is_brinkmated: bool,
    /// With no mate and no threat to meet, there is a move that leaves the other side so.
    pub(crate) brinkmate: Option<Move>,
    /// The player's last move was a threat, which has been met.
    pub(crate) was_parried: bool,
    pub(crate) may_declare: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ShortMate {
    pub(crate) plies: u16,
    pub(crate) check: Move,
}

/// The reply that makes a move a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Warning {
    Mate(Move),
    Hanging(Move),
    /// A fork, a pin or the like, which wins a piece.
    Tactic(Tactic),
}

fn short_mate(position: &Position, stop: &Arc<AtomicBool>) -> Option<ShortMate> {
    position.king(!position.turn())?;
    let mut search = Search::new(16 << 20);
    let limits = Limits::none().nodes(MATE_NODES).cancelled_by(stop.clone());
    search.begin(position, FutilityRule::Strict, &limits);
    let plies = search.shortest_within(position, LONGEST_MATE).ok()??;
    let check = search.mating_check(position, plies).ok()??;
    Some(ShortMate { plies, check })
}

impl Advice {
    pub(crate) fn of(game: &Game, stop: &Arc<AtomicBool>) -> Advice {
        let position = game.position();
        let threat_in = |position: &Position| short_mate(&position.passed()?, stop);
        let (mate, threat) = (short_mate(position, stop), threat_in(position));
        let solver = |attacker| {
            let problem = Problem::attacked_by(attacker, position.clone(), Rules::Game).ok()?;
            let limits = Limits::none().nodes(MATE_NODES).cancelled_by(stop.clone());
            Some(EndgameSolver::on(&problem, &limits).leniently())
        };
        let is_brinkmate =
            |mut it: EndgameSolver| it.begins_brinkmate(position, 1, None) == Ok(true);
        let is_calm = mate.is_none() && threat.is_none() && !position.in_check();
        let brinkmates = |mut it: EndgameSolver| {
            (!it.has_mate(position).ok()?).then(|| it.shortest_brinkmates(position, 1).ok()?)?
        };
        let brinkmates = is_calm
            .then(|| brinkmates(solver(position.turn())?))
            .flatten();
        let before_the_reply = game.positions().iter().nth_back(1);
        let is_safe = |&mv: &Move| short_mate(&position.after(mv), stop).is_none();
        Advice {
            mate,
            threat,
            is_brinkmated: threat.is_some() && solver(!position.turn()).is_some_and(is_brinkmate),
            brinkmate: brinkmates.and_then(|(_, moves)| moves.into_iter().find(is_safe)),
            was_parried: is_calm && before_the_reply.and_then(threat_in).is_some(),
            may_declare: game.declaration().wins(),
        }
    }

    /// None for a brinkmate, or a check while there is a mate to find, which may be sacrifices, or if no move does better.
    pub(crate) fn warning(self, position: &Position, mv: Move) -> Option<Warning> {
        if self.mate.is_some() && position.after(mv).in_check() || self.brinkmate == Some(mv) {
            return None;
        }
        let (cost, warning) = cost(position, mv).filter(|&(cost, _)| cost >= WORTH_A_WARNING)?;
        let is_better = |other| {
            self::cost(position, other).is_none_or(|(less, _)| less <= cost - WORTH_A_WARNING)
        };
        // A check only puts the trouble off.
        let is_quiet = |&other: &Move| position.in_check() || !position.after(other).in_check();
        position
            .legal_moves()
            .into_iter()
            .filter(is_quiet)
            .any(is_better)
            .then_some(warning)
    }
}

impl Warning {
    pub(crate) fn reply(&self) -> Move {
        match self {
            Warning::Mate(reply) | Warning::Hanging(reply) => *reply,
            Warning::Tactic(tactic) => tactic.line[0],
        }
    }
}

/// The worst reply to a move, and what it costs beyond what the move took. A plain capture is named before a tactic.
fn cost(position: &Position, mv: Move) -> Option<(i32, Warning)> {
    let next = position.after(mv);
    let mut checks = next.checks().into_iter();
    if let Some(mate) = checks.find(|&check| next.after(check).is_checkmate()) {
        return Some((capture_value(Kind::King), Warning::Mate(mate)));
    }
    let taken = position.kind_at(mv.to()).map_or(0, capture_value);
    let mut replies = Vec::new();
    captures(&next, |reply| {
        if next.kind_at(reply.to()) != Some(Kind::Pawn) {
            replies.push((capture_gain(&next, reply) - taken, reply));
        }
    });
    if let Some((cost @ WORTH_A_WARNING.., reply)) = replies.into_iter().max() {
        return Some((cost, Warning::Hanging(reply)));
    }
    let tactics = next
        .legal_moves()
        .into_iter()
        .filter_map(|reply| Tactic::forced_by(&next, reply));
    let worst = tactics.max_by_key(|tactic| tactic.gain)?;
    Some((worst.gain - taken, Warning::Tactic(worst)))
}

pub(crate) type Suggestion = (Choice, Reason);

pub(crate) fn suggestion(game: &Game, stop: Arc<AtomicBool>) -> Suggestion {
    if let Some(mate) = short_mate(game.position(), &stop) {
        return (Choice::Move(mate.check), Reason::Mates);
    }
    let analysis = analyse(game, 1, Budget::nodes(Budget::VERDICT, &stop));
    let reason = match &analysis.best().moves[..] {
        [] => Reason::None,
        line => Reason::of(game.position(), line, &stop),
    };
    (analysis.choice(), reason)
}
