//! Examining a whole puzzle within a budget, and naming each flaw.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::{
    Dispute, Flaw, Query, futility_rules_agree, is_second_solution, length_flaw, stripped,
    unique_turns,
};
use crate::shogi::{Move, Position, Square};
use crate::solver::{Limits, Problem, Rules, Search, Stopped};
use crate::tsume::composition::line::{Line, Turn};

const TABLE_BYTES: usize = 64 << 20;
/// A whole puzzle may cost as much as this many of its questions.
const QUERIES: u64 = 10;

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
            return self.find_second_solutions(&line, line.first_turn(), flaws);
        }
        if !line.left_over().is_empty() {
            flaws.push(Flaw::LeftInHand(line.left_over()));
        }
        for turn in unique_turns(&line) {
            self.find_second_solutions(&line, turn, flaws)?;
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

    fn find_second_solutions(
        &mut self,
        line: &Line,
        turn: Turn,
        flaws: &mut Vec<Flaw>,
    ) -> Result<(), Stopped> {
        let (ply, mut named) = (turn.ply, Vec::new());
        for check in turn.other_checks() {
            if named.iter().any(|&other| turn.same_idea(other, check)) {
                continue;
            }
            let mates = |search: &mut Search| is_second_solution(search, line, turn, check);
            if self.ask(Query::SecondSolution { ply, check }, flaws, mates)? == Some(true) {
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
