//! Why a check fails.

use super::{covering, pawn_drop_mate};
use crate::shogi::attacks::between;
use crate::shogi::{Kind, Move, Position, Square};
use crate::tsume::moves::{after_check, dropped, other_version};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Failure {
    pub(crate) cause: Cause,
    pub(crate) sequel: Option<Sequel>,
}

/// What lets the defence be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The king moves, perhaps capturing.
    King(Freedom),
    /// Another piece takes the checker. It may have been pinned until this check.
    Capture { unpinned: bool },
    /// If the checker takes the block, the piece on `guard` can take it back.
    GuardedBlock { guard: Square },
    /// If the checker takes the block, the king can step to `exit`.
    BlockWithExit { exit: Square },
    /// A block of which nothing simple can be said.
    Block,
}

/// Why nothing covers the square that the king reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Freedom {
    /// It takes the piece that has just moved there, when another move would have mated at once.
    Unguarded,
    /// The same in a longer mate. That may well need a sacrifice, so the lack of a guard is no reason.
    Sacrifice,
    /// The same move with the other choice about promotion would cover it.
    WrongFace,
    /// The piece that moved covered it from `from`.
    Abandoned {
        from: Square,
    },
    /// The piece that moved now stands in the line of `slider`.
    CutOff {
        slider: Square,
    },
    NeverCovered,
}

/// What the attacker is left with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sequel {
    /// The check dropped the last piece of its kind, and another would now mate on `mate`.
    Spent {
        kind: Kind,
        mate: Square,
    },
    /// A pawn dropped on `square` would mate, which is illegal.
    PawnDropMate {
        square: Square,
    },
    NoCheck,
}

impl Failure {
    /// `check` must be a legal check, and `reply` a legal answer to it.
    pub(crate) fn of(before: &Position, check: Move, reply: Move) -> Failure {
        let checked = before.after(check);
        let (defender, end) = (checked.turn(), checked.after(reply));
        let cause = match reply.origin() {
            from @ Some(_) if from == checked.king(defender) => {
                Cause::King(freedom(before, check, reply.to()))
            }
            Some(from) if checked.checkers().has(reply.to()) => Cause::Capture {
                unpinned: before.shields(defender).has(from)
                    && !checked.shields(defender).has(from),
            },
            _ => block(&checked, &end, reply.to()).unwrap_or(Cause::Block),
        };
        let sequel = spent(before, check, &end)
            .or_else(|| pawn_drop_mate(&end).map(|square| Sequel::PawnDropMate { square }))
            .or_else(|| end.checks().is_empty().then_some(Sequel::NoCheck));
        Failure { cause, sequel }
    }

    /// A square worth a look, besides the one where the reply arrives.
    pub(crate) fn witness(self) -> Option<Square> {
        match self.cause {
            Cause::King(Freedom::Abandoned { from: square })
            | Cause::King(Freedom::CutOff { slider: square })
            | Cause::GuardedBlock { guard: square }
            | Cause::BlockWithExit { exit: square } => Some(square),
            _ => None,
        }
    }
}

fn freedom(before: &Position, check: Move, exit: Square) -> Freedom {
    if exit == check.to() {
        let mates = |&other: &Move| before.after(other).is_checkmate();
        return match before.checks().iter().any(mates) {
            true => Freedom::Unguarded,
            false => Freedom::Sacrifice,
        };
    }
    let defender = !before.turn();
    let covered_by = covering(before, exit, defender);
    let twin = other_version(before, check).and_then(|twin| after_check(before, twin));
    if twin.is_some_and(|twin| covering(&twin, exit, defender).has(check.to())) {
        return Freedom::WrongFace;
    }
    if let Some(from) = check.origin().filter(|&from| covered_by.has(from)) {
        return Freedom::Abandoned { from };
    }
    let mut sliders = covered_by.filter(|&slider| between(slider, exit).has(check.to()));
    sliders
        .next()
        .map_or(Freedom::NeverCovered, |slider| Freedom::CutOff { slider })
}

/// What answers the checker's capture of the block, whether it promotes or not.
fn block(checked: &Position, blocked: &Position, block: Square) -> Option<Cause> {
    let (checker, king) = (checked.checkers().first()?, checked.king(checked.turn())?);
    let captures = blocked.legal_moves().into_iter();
    let taken: Vec<_> = captures
        .filter(|capture| capture.origin() == Some(checker) && capture.to() == block)
        .map(|capture| blocked.after(capture))
        .collect();
    let mut answers = taken.first()?.legal_moves();
    answers.retain(|&answer| taken.iter().all(|taken| taken.play(answer).is_ok()));
    let recapture = answers.iter().find(|answer| answer.to() == block);
    if let Some(guard) = recapture.and_then(|answer| answer.origin()) {
        return Some(Cause::GuardedBlock { guard });
    }
    let step = answers.iter().find(|answer| answer.origin() == Some(king));
    step.map(|step| Cause::BlockWithExit { exit: step.to() })
}

fn spent(before: &Position, check: Move, end: &Position) -> Option<Sequel> {
    let (kind, attacker) = (dropped(check)?, before.turn());
    // Where one move would have done, no piece can have been used too early.
    let traps = |&other: &Move| !before.after(other).can_flee_or_capture();
    if end.hand(attacker).has(kind) || before.checks().iter().any(traps) {
        return None;
    }
    let mut with_another = end.clone();
    if end.hand(!attacker).has(kind) && end.setup().unused().count(kind) == 0 {
        // The whole set is in play, so the piece is borrowed; no drop can answer a check from close by.
        with_another.hand_over(!attacker, kind);
    } else if end.setup().unused().has(kind) {
        with_another.set_hand(attacker, end.hand(attacker).plus(kind));
    }
    let mates = |&drop: &Move| {
        let (mated, to) = (with_another.after(drop), drop.to());
        drop == Move::Drop { kind, to } && mated.check_gap().is_empty() && mated.is_checkmate()
    };
    let mate = with_another.checks().into_iter().find(mates)?.to();
    Some(Sequel::Spent { kind, mate })
}
