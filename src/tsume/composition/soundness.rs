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
#[cfg(test)]
mod tests;

pub(crate) use dispute::Dispute;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::line::{Line, Turn, without};
use crate::shogi::{Hand, Illegal, Move, Position, Square};
use crate::solver::{FutilityRule, Limits, Problem, Rules, Search, Stopped};

const TABLE_BYTES: usize = 64 << 20;
/// A whole puzzle may cost as much as this many of its questions.
const QUERIES: u64 = 10;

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
    Rival {
        ply: usize,
        check: Move,
    },
    /// The budget of the whole puzzle ran out.
    Rest,
}

/// The flaws of a puzzle, none if it is sound, and the solution that they speak of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Report {
    pub(crate) solution: Vec<Move>,
    pub(crate) flaws: Vec<Flaw>,
    /// The pieces that it is proved to work without. They are sought only if it has no flaw.
    pub(crate) idle: Vec<Square>,
}

/// Examines puzzles one after another, each afresh.
pub(crate) struct Examiner {
    search: Search,
    nodes: u64,
    limits: Limits,
}

impl Examiner {
    /// The nodes for one question, unless the user gives another number.
    pub(crate) const NODES: u64 = 3_000_000;

    pub(crate) fn new(nodes: u64) -> Examiner {
        Examiner {
            search: Search::new(TABLE_BYTES),
            nodes,
            limits: Limits::none().nodes(nodes.saturating_mul(QUERIES)),
        }
    }

    /// Once another thread sets the flag, whatever is left is unknown.
    pub(crate) fn cancelled_by(mut self, flag: Arc<AtomicBool>) -> Examiner {
        self.limits = self.limits.cancelled_by(flag);
        self
    }

    /// With an empty `solution`, the solver's main line is examined.
    pub(crate) fn examine(&mut self, problem: &Problem, solution: &[Move]) -> Report {
        let mut report = Report {
            solution: solution.to_vec(),
            flaws: Vec::new(),
            idle: Vec::new(),
        };
        self.search.clear();
        self.search
            .begin(problem.position(), problem.rules().into(), &self.limits);
        if self.fill(problem, &mut report).is_err() {
            report.flaws.push(Flaw::Unknown(Query::Rest));
        }
        report
    }

    /// Proof that these moves are no mate at all, however long: a move is no check, or a defence escapes.
    /// A line that merely stops early is not refuted.
    pub(crate) fn refutation(&mut self, problem: &Problem, moves: &[Move]) -> Option<Flaw> {
        let start = problem.position();
        let to_last_check = &moves[..moves.len().checked_sub(1)? | 1];
        let Some(line) = Line::new(start, to_last_check) else {
            return Some(misplayed(start, moves));
        };
        (self.search).begin(start, problem.rules().into(), &self.limits);
        for Turn { ply, .. } in line.turns().rev() {
            let escape = |search: &mut Search| escape(search, &line, ply);
            if let Some(Some(flaw)) = self.search.within(self.nodes, escape).ok()? {
                return Some(flaw);
            }
        }
        None
    }

    fn fill(&mut self, problem: &Problem, report: &mut Report) -> Result<(), Stopped> {
        let start = problem.position();
        let Report {
            solution,
            flaws,
            idle,
        } = report;
        if solution.is_empty() {
            match self.ask(Query::Length, flaws, |search| solve(search, start))? {
                Some(Some(found)) => *solution = found,
                Some(None) => flaws.push(Flaw::NoMate),
                None => {}
            }
        }
        if !flaws.is_empty() {
            return Ok(());
        }
        let Some(line) = Line::new(start, solution) else {
            flaws.push(misplayed(start, solution));
            return Ok(());
        };
        let wrong_length = self.ask(Query::Length, flaws, |search| {
            let Some(flaw) = length_flaw(search, &line)? else {
                return Ok(None);
            };
            // Where a defence lasts longer, one may even escape.
            let worse = match flaw {
                Flaw::LongerDefence { ply, .. } => escape(search, &line, ply).ok().flatten(),
                _ => None,
            };
            Ok(worse.or(Some(flaw)))
        })?;
        flaws.extend(wrong_length.flatten());
        if !flaws.is_empty() {
            return Ok(());
        }
        let agree = self.ask(Query::Length, flaws, |search| {
            futility_rules_agree(search, &line)
        })?;
        if agree == Some(false) {
            let dispute = |search: &mut Search| Dispute::in_line(search, &line);
            let found = self.search.try_within(self.nodes, dispute);
            flaws.push(Flaw::DisputedLength(found.flatten()));
        }
        if problem.rules() == Rules::Game && start.king(start.turn()).is_some() {
            return self.find_rivals(&line, line.first_turn(), flaws);
        }
        if !line.left_over().is_empty() {
            flaws.push(Flaw::LeftInHand(line.left_over()));
        }
        for turn in unique_turns(&line) {
            self.find_rivals(&line, turn, flaws)?;
        }
        // Rule 4 speaks of a solution that meets the other three.
        if flaws.is_empty() {
            idle.extend(start.occupied().filter(|&square| {
                let lighter = |search: &mut Search| stripped(search, &line, square);
                matches!(self.search.try_within(self.nodes, lighter), Some(Some(_)))
            }));
        }
        Ok(())
    }

    fn find_rivals(
        &mut self,
        line: &Line,
        turn: Turn,
        flaws: &mut Vec<Flaw>,
    ) -> Result<(), Stopped> {
        let (ply, mut named) = (turn.ply, Vec::new());
        for check in turn.other_checks() {
            if named.iter().any(|&rival| turn.same_idea(rival, check)) {
                continue;
            }
            let mates = |search: &mut Search| is_rival(search, line, turn, check);
            if self.ask(Query::Rival { ply, check }, flaws, mates)? == Some(true) {
                flaws.push(Flaw::SecondSolution { ply, check });
                named.push(check);
            }
        }
        Ok(())
    }

    /// The answer, or else the question is noted as unknown.
    fn ask<T>(
        &mut self,
        query: Query,
        flaws: &mut Vec<Flaw>,
        work: impl FnOnce(&mut Search) -> Result<T, Stopped>,
    ) -> Result<Option<T>, Stopped> {
        let answer = self.search.within(self.nodes, work)?;
        if answer.is_none() {
            flaws.push(Flaw::Unknown(query));
        }
        Ok(answer)
    }
}

/// The main line of the shortest mate, if there is a mate.
fn solve(search: &mut Search, start: &Position) -> Result<Option<Vec<Move>>, Stopped> {
    if !search.has_mate(start)? {
        return Ok(None);
    }
    let line = search.shortest_line(start, u16::MAX)?;
    line.ok_or(Stopped).map(Some)
}

/// Why some moves make no [`Line`].
fn misplayed(start: &Position, moves: &[Move]) -> Flaw {
    let mut position = start.clone();
    for (ply, &mv) in moves.iter().enumerate() {
        position = match position.play(mv) {
            Err(why) => return Flaw::Illegal { ply, why },
            Ok(next) if ply % 2 == 0 && !next.in_check() => return Flaw::NotCheck { ply },
            Ok(next) => next,
        };
    }
    Flaw::Unfinished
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

/// An answer to the check at `ply` after which there is no mate.
fn escape(search: &mut Search, line: &Line, ply: usize) -> Result<Option<Flaw>, Stopped> {
    let checked = &line.positions()[ply + 1];
    for defence in checked.legal_moves() {
        if !search.has_mate(&checked.after(defence))? {
            return Ok(Some(Flaw::Escape { ply, defence }));
        }
    }
    Ok(None)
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
pub(super) fn is_rival(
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
            match search.within(share.min(nodes), |it| is_rival(it, line, turn, check))? {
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
