//! The goal of a brinkmate, if the learner attacks, and of a defence if not.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Effect, Goal, Mate, Ruling, Study, Submission};
use crate::content::assessment::Surveyed;
use crate::content::pack::{Puzzle, PuzzleKind};
use crate::shogi::{Move, Position};
use crate::solver::{Limits, Problem, Stopped};
use crate::tsume::endgame::{
    EndgameSolver, EndgameVerdict, LONGEST_PROVED, Shape, up_to_brinkmate,
};
use crate::tsume::explain::Idea;

/// To show that there is no mate, the learner answers at most three checks.
const PLIES_OF_AN_ESCAPE: u16 = 5;
/// The nodes to see that the attacker has a mate by now, and to find the mate after an unproved line.
const NODES_FOR_A_MATE: u64 = 300_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct Endgame {
    solver: EndgameSolver,
    /// Takes over once there is a mate.
    mate: Mate,
    problem: Problem,
    /// By the key of each position that the learner may have to move in: the plies that are left of the task.
    plies: HashMap<u64, u16>,
    /// By the same keys: the rest of a stored line that is taken on trust.
    unproved: HashMap<u64, Vec<Move>>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum EndgameIdea {
    Mate(Idea),
    Attack(Option<Shape>),
    /// With the position after a pass and the mate in it, unless the king is in check.
    Defence(Option<Shape>, Option<(Box<Position>, Vec<Move>)>),
}

impl Ruling for EndgameVerdict {
    fn effect(&self) -> Effect {
        use EndgameVerdict::*;
        match self {
            Mating(verdict) => verdict.effect(),
            Illegal(_) | Unknown => Effect::Void,
            NoThreat | Parried { .. } | Mated { .. } => Effect::Fails,
            Forcing {
                is_slower: true, ..
            } => Effect::Slower,
            _ if self.reply().is_some() => Effect::Best,
            _ => Effect::Solves,
        }
    }

    fn reply(&self) -> Option<Move> {
        EndgameVerdict::reply(self)
    }

    fn is_provisional(&self) -> bool {
        match self {
            EndgameVerdict::Mating(verdict) => verdict.is_provisional(),
            other => *other == EndgameVerdict::Unknown,
        }
    }

    fn sequel(&self) -> Option<(Move, Move)> {
        match self {
            EndgameVerdict::Mating(verdict) => verdict.sequel(),
            _ => None,
        }
    }
}

impl Goal for Endgame {
    type Verdict = EndgameVerdict;
    type Idea = EndgameIdea;

    fn new(puzzle: &Puzzle) -> Endgame {
        let mut goal = Endgame {
            solver: EndgameSolver::on(&puzzle.problem, &Limits::none()),
            mate: Mate::new(puzzle),
            problem: puzzle.problem.clone(),
            plies: HashMap::new(),
            unproved: HashMap::new(),
        };
        goal.learn(puzzle);
        goal
    }

    fn objection(position: &Position, mv: Move, _: bool) -> Option<EndgameVerdict> {
        position.play(mv).err().map(EndgameVerdict::Illegal)
    }

    fn judge(&mut self, submission: &Submission, limits: &Limits) -> EndgameVerdict {
        let (position, mv) = (&submission.position, submission.mv);
        if let Some(objection) = Endgame::objection(position, mv, true) {
            return objection;
        } else if self.has_mate(position, limits) {
            return EndgameVerdict::Mating(self.mate.judge(submission, limits));
        }
        let trusted = self.unproved.get(&position.key());
        let trusted = trusted.and_then(|rest| rest.strip_prefix(&[mv]));
        let trusted = trusted.map(|rest| EndgameVerdict::Unproved {
            reply: rest.first().copied(),
        });
        match (self.plies.get(&position.key()), trusted) {
            (Some(&plies), Some(trusted)) if plies > LONGEST_PROVED => trusted,
            (_, trusted) => {
                (self.prove(submission).ok().or(trusted)).unwrap_or(EndgameVerdict::Unknown)
            }
        }
    }

    fn best_line(&mut self, position: &Position, limits: &Limits) -> Option<Vec<Move>> {
        if self.has_mate(position, limits) {
            self.mate.best_line(position, limits)
        } else if let Some(rest) = self.unproved.get(&position.key()) {
            Some(rest.clone())
        } else if self.attacks(position) {
            self.solver.winning_line(position, &[]).ok()
        } else {
            Some(vec![*self.solver.all_defences(position).ok()?.first()?])
        }
    }

    fn study(&mut self, puzzle: &mut Puzzle, limits: &Limits) -> Study {
        let surveyed = Surveyed::by(&mut self.solver, puzzle, limits);
        if !surveyed.is_playable() {
            return Study::Unsolvable;
        }
        let found = surveyed.puzzle;
        if puzzle.rating.is_none() && puzzle.kind != PuzzleKind::MateOrNot {
            (puzzle.rating, puzzle.themes) = (found.rating, found.themes);
        }
        (puzzle.solution, puzzle.unproved) = (found.solution, found.unproved);
        self.learn(puzzle);
        let (start, solution) = (puzzle.position(), &puzzle.solution);
        if solution.is_empty() {
            return Study::TooHard;
        }
        self.solver.turn_to(&self.problem, limits);
        let to_the_mate = |solver: &mut EndgameSolver| solver.winning_line(start, solution);
        let line = self
            .attacks(start)
            .then(|| self.solver.within(NODES_FOR_A_MATE, to_the_mate));
        Study::Solution(
            line.and_then(|it| it.ok()?)
                .unwrap_or_else(|| solution.clone()),
        )
    }

    fn idea(
        &mut self,
        position: &Position,
        first: Move,
        rest: &[Move],
        limits: &Limits,
    ) -> EndgameIdea {
        if self.has_mate(position, limits) {
            return EndgameIdea::Mate(self.mate.idea(position, first, rest, limits));
        }
        let shapes = self.solver.shapes(position, first).unwrap_or_default();
        match (self.attacks(position), shapes.first().copied()) {
            (true, shape) => EndgameIdea::Attack(shape),
            (false, shape) => {
                let threat = self.solver.threat(position).ok().flatten();
                EndgameIdea::Defence(shape, position.passed().map(Box::new).zip(threat))
            }
        }
    }
}

impl Endgame {
    fn attacks(&self, position: &Position) -> bool {
        position.turn() == self.problem.attacker()
    }

    /// Takes the length of the task from the puzzle, and its line if that cannot be proved.
    fn learn(&mut self, puzzle: &Puzzle) {
        let start = puzzle.position();
        if puzzle.kind == PuzzleKind::MateOrNot {
            self.plies.insert(start.key(), PLIES_OF_AN_ESCAPE);
        } else if self.attacks(start) {
            let line = up_to_brinkmate(start, &puzzle.solution);
            for ply in (0..line.len()).step_by(2) {
                let (key, rest) = (start.after_all(&line[..ply]).key(), &line[ply..]);
                self.plies
                    .insert(key, rest.len().try_into().unwrap_or(u16::MAX));
                if puzzle.unproved || line.len() > usize::from(LONGEST_PROVED) {
                    self.unproved.insert(key, rest.to_vec());
                }
            }
        }
    }

    /// Is the learner the attacker, with a mate? This starts the solver's clock.
    fn has_mate(&mut self, position: &Position, limits: &Limits) -> bool {
        self.solver.turn_to(&self.problem, limits);
        self.attacks(position)
            && (self.solver).within(NODES_FOR_A_MATE, |it| it.has_mate(position)) == Ok(Some(true))
    }

    fn prove(&mut self, submission: &Submission) -> Result<EndgameVerdict, Stopped> {
        let (position, mv) = (&submission.position, submission.mv);
        let (after, known) = (position.after(mv), self.plies.get(&position.key()).copied());
        let (verdict, plies) = if self.attacks(position) {
            let plies = match known {
                Some(plies) => plies,
                None => (self.solver.shortest_brinkmates(position, LONGEST_PROVED)?)
                    .map_or(1, |it| it.0),
            };
            let verdict = self
                .solver
                .judge_attack(&after, plies, submission.preferred_reply)?;
            (verdict, plies)
        } else {
            let plies = known.unwrap_or(1);
            (self.solver.judge_defence(position, mv, plies > 1)?, plies)
        };
        let next = match verdict {
            EndgameVerdict::Forcing { reply, plies, .. } => Some((reply, plies)),
            EndgameVerdict::Holds { .. } => verdict.reply().map(|check| (check, plies - 2)),
            _ => None,
        };
        if let Some((reply, plies)) = next {
            // A position that comes again has the fewer plies, so that the task ends.
            let left = self.plies.entry(after.after(reply).key()).or_insert(plies);
            *left = plies.min(*left);
        }
        Ok(verdict)
    }
}
