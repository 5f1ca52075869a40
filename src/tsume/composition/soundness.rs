//! The four rules of a sound puzzle.
//!
//! 1. The solution is as long as the shortest mate, under both futility rules.
//! 2. Each defence in it is a longest one, and the attacker's hand ends empty.
//! 3. Before the last move, no other move mates at any length. A mate in 1 has no other mate in 1.
//! 4. Without any one board piece, the same solution would break one of these.
//!
//! Breaking the last is no flaw, only worth a remark: composers keep pieces for the look of a game.
//! A position from a game needs only its length and a single right first move.

mod dispute;
mod examiner;
#[cfg(test)]
mod tests;

pub(crate) use dispute::Dispute;
pub(crate) use examiner::{Examiner, Report};

use serde::{Deserialize, Serialize};

use super::line::{Line, Turn, without};
use crate::shogi::{Hand, Illegal, Move, Position, Square};
use crate::solver::{FutilityRule, Search, Stopped};

/// Why a puzzle is not sound. `ply` counts the moves of the solution from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Flaw {
    NoMate,
    Illegal {
        ply: usize,
        why: Illegal,
    },
    NotCheck {
        ply: usize,
    },
    /// The solution ends on a move of the defender.
    Unfinished,
    /// After `defence` to the check at `ply` there is no mate.
    Escape {
        ply: usize,
        defence: Move,
    },
    /// `defence` to the check at `ply` lasts longer than the solution does.
    LongerDefence {
        ply: usize,
        defence: Move,
    },
    /// Played at `ply`, `check` mates in `length` plies, which is sooner than the solution.
    ShorterMate {
        ply: usize,
        check: Move,
        length: u16,
    },
    /// The defence at `ply` is a futile interposition.
    FutileDefence {
        ply: usize,
    },
    /// The length depends on which interpositions count as futile.
    DisputedLength(Option<Dispute>),
    LeftInHand(Hand),
    SecondSolution {
        ply: usize,
        check: Move,
    },
    Unknown(Query),
}

/// What the budget was too small to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Query {
    Length,
    SecondSolution {
        ply: usize,
        check: Move,
    },
    /// The budget of the whole puzzle ran out.
    Rest,
}

/// A place where either side could do better than the solution. It looks from the end backwards,
/// so that the move it names is the one at fault and not one that leads to it.
pub(super) fn length_flaw(search: &mut Search, line: &Line) -> Result<Option<Flaw>, Stopped> {
    for turn in line.turns().rev() {
        let (ply, lasts) = (turn.ply, turn.left - 1);
        if !search.is_lost(turn.after, lasts)? {
            let (unbeaten, real) = outlasting_defences(search, turn.after, lasts)?;
            let defence = *real.first().or(unbeaten.first()).ok_or(Stopped)?;
            return Ok(Some(Flaw::LongerDefence { ply, defence }));
        }
        let Some(reply) = turn.reply else { continue };
        if let Some(length) = search.shortest_within(turn.before, turn.left - 2)? {
            let check = search.mating_check(turn.before, length)?.ok_or(Stopped)?;
            return Ok(Some(match check == turn.check && turn.is_blocked() {
                true => Flaw::FutileDefence { ply: ply + 1 },
                false => Flaw::ShorterMate { ply, check, length },
            }));
        }
        if turn.is_blocked() && !search.is_longest_defence(turn.after, reply, lasts)? {
            return Ok(Some(Flaw::FutileDefence { ply: ply + 1 }));
        }
    }
    Ok(None)
}

/// Those that are not mated within `plies`, and those of them that are not futile at that length.
fn outlasting_defences(
    search: &mut Search,
    position: &Position,
    plies: u16,
) -> Result<(Vec<Move>, Vec<Move>), Stopped> {
    let unbeaten = search.filter_moves(position.legal_moves(), |search, defence| {
        let next = position.after(defence);
        Ok(plies == 0 || search.mating_check(&next, plies - 1)?.is_none())
    })?;
    let real = search.filter_moves(unbeaten.clone(), |search, defence| {
        Ok(search.futile_by(position, defence, plies)?.is_none())
    })?;
    Ok((unbeaten, real))
}

/// Under game rules nothing is futile, so there is nothing to disagree about.
pub(super) fn futility_rules_agree(search: &mut Search, line: &Line) -> Result<bool, Stopped> {
    if search.futility() == FutilityRule::Strict {
        return Ok(true);
    }
    let narrow = search.with_futility(FutilityRule::Narrow, |search| {
        search.shortest_within(line.start(), line.plies())
    })?;
    Ok(narrow == Some(line.plies()))
}

/// The turns at which only one move may mate.
pub(super) fn unique_turns(line: &Line) -> impl Iterator<Item = Turn<'_>> {
    line.turns().filter(|turn| turn.left > 1 || turn.ply == 0)
}

/// Does another check mate as well, without coming back to where the solution has already been?
/// On the last move only a mate at once counts.
pub(super) fn is_second_solution(
    search: &mut Search,
    line: &Line,
    turn: Turn,
    check: Move,
) -> Result<bool, Stopped> {
    let next = turn.before.after(check);
    if turn.left == 1 {
        return search.is_lost(&next, 0);
    }
    // The plain question shares its work with the others, and mostly settles it.
    Ok(search.has_mate(&next)?
        && search.has_mate_avoiding(&next, &line.positions()[..=turn.ply])?)
}

/// Rules 1 to 3, without the names of the flaws.
pub(super) fn is_flawless(search: &mut Search, line: &Line) -> Result<bool, Stopped> {
    Ok(line.left_over().is_empty()
        && !line.end().can_flee_or_capture()
        && length_flaw(search, line)?.is_none()
        && second_solution(search, line, u64::MAX)?.is_none()
        && futility_rules_agree(search, line)?)
}

/// A check that `nodes` do not refute counts as one.
pub(super) fn second_solution(
    search: &mut Search,
    line: &Line,
    nodes: u64,
) -> Result<Option<Flaw>, Stopped> {
    let checks = unique_turns(line)
        .flat_map(|turn| turn.other_checks().into_iter().map(move |it| (turn, it)));
    let mut open = Vec::from_iter(checks);
    // A mate is mostly found long before the other checks are refuted.
    for share in [30, 300, nodes] {
        for (turn, check) in std::mem::take(&mut open) {
            let ply = turn.ply;
            match search.within(share.min(nodes), |it| {
                is_second_solution(it, line, turn, check)
            })? {
                Some(false) => {}
                None if share < nodes => open.push((turn, check)),
                _ => return Ok(Some(Flaw::SecondSolution { ply, check })),
            }
        }
    }
    Ok(None)
}

/// The same solution without the piece on `square`, if that piece is idle.
pub(super) fn stripped(
    search: &mut Search,
    line: &Line,
    square: Square,
) -> Result<Option<Line>, Stopped> {
    match without(line.start(), square).and_then(|start| Line::new(&start, line.moves())) {
        Some(lighter) if is_flawless(search, &lighter)? => Ok(Some(lighter)),
        _ => Ok(None),
    }
}
