//! What the coach asks the solver about a game's position. Every answer is a proof, and `None` is no answer.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::engine::Budget;
use crate::shogi::{Color, Move, Position};
use crate::solver::{Limits, Outcome, Problem, Rules, Solver};
use crate::tsume::endgame::EndgameSolver;

const TABLE_MIB: usize = 32;

pub(super) struct Mates(Limits);

impl Mates {
    pub(super) fn new(stop: &Arc<AtomicBool>) -> Mates {
        let limits = Limits::none().nodes(Budget::QUICK);
        Mates(limits.cancelled_by(Arc::clone(stop)))
    }

    fn solver(&self, attacker: Color, position: &Position) -> Option<EndgameSolver> {
        let problem = Problem::attacked_by(attacker, position.clone(), Rules::Game).ok()?;
        Some(EndgameSolver::on(&problem, &self.0))
    }

    /// Can this side mate by checks, whoever is to move?
    pub(super) fn has_mate(&self, attacker: Color, position: &Position) -> Option<bool> {
        if position.turn() != attacker && !position.in_check() {
            return Some(false);
        }
        self.solver(attacker, position)?.has_mate(position).ok()
    }

    /// Could the player who has just moved mate, if the other passed?
    pub(super) fn threatens(&self, position: &Position) -> Option<bool> {
        (position.passed()).map_or(Some(false), |passed| self.has_mate(passed.turn(), &passed))
    }

    /// Has the player who has just moved left the other no defence?
    pub(super) fn is_brinkmate(&self, position: &Position) -> bool {
        let solver = self.solver(!position.turn(), position);
        solver.is_some_and(|mut it| it.begins_brinkmate(position, 1, None) == Ok(true))
    }

    /// The mate of the player to move, if it is proved to be the shortest.
    pub(super) fn shortest(&self, position: &Position) -> Option<Vec<Move>> {
        let problem = Problem::literal(position.clone(), Rules::Game).ok()?;
        let solution = Solver::with_hash(TABLE_MIB).shortest(&problem, &self.0);
        match solution.outcome {
            Outcome::Mate { line, shortest } => shortest.then_some(line),
            _ => None,
        }
    }
}
