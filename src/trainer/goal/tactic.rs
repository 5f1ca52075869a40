//! The goal of a tactic: any move that the engine rates about as highly as its own. These verdicts are estimates.

use std::sync::atomic::Ordering;

use serde::{Deserialize, Serialize};

use super::best_lines::BestLines;
use super::{Effect, Goal, Ruling, Study, Submission};
use crate::content::pack::Puzzle;
use crate::engine::tactic::{Exercise, TacticTheme};
use crate::engine::{Judgement, Variation};
use crate::shogi::game::Game;
use crate::shogi::{Illegal, Move, Position};
use crate::solver::Limits;
use crate::trainer::analysis::{Mistake, Reason};

#[derive(Serialize, Deserialize)]
pub(crate) struct Tactic {
    start: Position,
    solution: Vec<Move>,
    theme: Option<TacticTheme>,
    best_lines: BestLines,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum TacticVerdict {
    Illegal(Illegal),
    Good {
        reason: Reason,
        /// The solution goes on with it.
        reply: Option<Move>,
        /// It is not the solution's move.
        is_other: bool,
    },
    /// Too near the best to be called wrong, and too far to be called right.
    Playable,
    Bad(Box<Mistake>),
}

impl Ruling for TacticVerdict {
    fn effect(&self) -> Effect {
        match self {
            TacticVerdict::Illegal(_) | TacticVerdict::Playable => Effect::Void,
            TacticVerdict::Good { reply: None, .. } => Effect::Solves,
            TacticVerdict::Good { .. } => Effect::Best,
            TacticVerdict::Bad(_) => Effect::Fails,
        }
    }

    /// A mistake is left on the board as it was made, since its cause speaks of that position.
    fn reply(&self) -> Option<Move> {
        match self {
            TacticVerdict::Good { reply, .. } => *reply,
            _ => None,
        }
    }
}

impl Tactic {
    /// What is left of the solution, if it comes to this position.
    fn rest(&self, position: &Position) -> &[Move] {
        let mut plies = (0..self.solution.len()).step_by(2);
        let played = plies.find(|&ply| self.start.after_all(&self.solution[..ply]) == *position);
        played.map_or(&[], |ply| &self.solution[ply..])
    }

    /// The engine's choice or the solution's, whichever it rates higher once the move is made.
    fn best(&mut self, position: &Position, limits: &Limits) -> Option<Variation> {
        let own = self.best_lines.of(position, limits);
        let (chosen, stored) = (*own.moves.first()?, self.rest(position).first().copied());
        let moves = [chosen].into_iter().chain(stored);
        let lines = moves.map(|mv| self.best_lines.with(position, mv, limits));
        let best = lines.max_by_key(|line| line.score)?;
        Some(if own.is_mate { own } else { best })
    }
}

impl Goal for Tactic {
    type Verdict = TacticVerdict;
    type Idea = Option<TacticTheme>;

    fn new(puzzle: &Puzzle) -> Tactic {
        Tactic {
            start: puzzle.position().clone(),
            solution: puzzle.solution.clone(),
            theme: puzzle.themes.iter().find_map(|id| TacticTheme::from_id(id)),
            best_lines: BestLines::default(),
        }
    }

    fn objection(position: &Position, mv: Move, _: bool) -> Option<TacticVerdict> {
        position.play(mv).err().map(TacticVerdict::Illegal)
    }

    fn judge(&mut self, submission: &Submission, limits: &Limits) -> TacticVerdict {
        let (position, mv, stop) = (&submission.position, submission.mv, limits.cancel_flag());
        if let Some(objection) = Tactic::objection(position, mv, true) {
            return objection;
        }
        let played = self.best_lines.with(position, mv, limits);
        let better = self.best(position, limits).filter(|it| it.moves[0] != mv);
        let game = Game::new(position.clone());
        let mistake = better.and_then(|better| Mistake::of(&game, better, played.clone(), &stop));
        let rest = self.rest(position);
        let is_stored = rest.first() == Some(&mv);
        let line = match rest {
            [_, _, ..] if is_stored => rest,
            _ => &played.moves,
        };
        match mistake {
            Some(mistake) if mistake.judgement > Judgement::Inaccuracy => {
                TacticVerdict::Bad(Box::new(mistake))
            }
            Some(_) if !is_stored => TacticVerdict::Playable,
            _ => TacticVerdict::Good {
                reason: Reason::of(position, line, &stop),
                reply: rest.get(1).copied().filter(|_| is_stored && rest.len() > 2),
                is_other: !is_stored,
            },
        }
    }

    /// The solution's, unless its move is a mistake.
    fn best_line(&mut self, position: &Position, limits: &Limits) -> Option<Vec<Move>> {
        let (best, rest) = (self.best(position, limits)?, self.rest(position).to_vec());
        let stored = rest
            .first()
            .map(|&mv| self.best_lines.with(position, mv, limits));
        Some(match stored.map(|it| Judgement::of(best.score, it.score)) {
            Some(None | Some(Judgement::Inaccuracy)) => rest,
            _ => Exercise::of(position, &best.moves).solution,
        })
    }

    fn study(&mut self, puzzle: &mut Puzzle, limits: &Limits) -> Study {
        let Some(line) = self.best_line(puzzle.position(), limits) else {
            return Study::Unsolvable;
        };
        if !limits.cancel_flag().load(Ordering::Relaxed) {
            self.solution.clone_from(&line);
        }
        puzzle.solution.clone_from(&line);
        Study::Solution(line)
    }

    fn idea(&mut self, position: &Position, _: Move, _: &[Move], _: &Limits) -> Self::Idea {
        self.theme.filter(|_| *position == self.start)
    }
}
