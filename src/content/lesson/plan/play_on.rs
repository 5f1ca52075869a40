//! Playing against a level until a move meets a goal. All of it is counted in nodes, and so is the same everywhere.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use crate::content::lesson::MoveGoal;
use crate::engine::{Budget, Choice, Judgement, SkillLevel, analyse, decide, decide_among};
use crate::shogi::game::Game;
use crate::shogi::{Move, Position};

const NODES: u64 = Budget::QUICK / 4;
const MOST_PLIES: usize = 120;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PlayOn {
    pub(crate) goal: MoveGoal,
    pub(crate) level: SkillLevel,
}

impl PlayOn {
    /// Winning the game meets any goal.
    pub(crate) fn is_met(&self, position: &Position, mv: Move) -> bool {
        self.goal.unmet(position, mv).is_none() || position.after(mv).legal_moves().is_empty()
    }

    /// It depends on the position alone.
    pub(crate) fn reply(&self, position: &Position, stop: &Arc<AtomicBool>) -> Option<Move> {
        let game = Game::new(position.clone());
        match decide(&game, self.level, 0, Budget::nodes(NODES, stop)) {
            Choice::Move(mv) => Some(mv),
            _ => position.legal_moves().first().copied(),
        }
    }

    /// The engine in the learner's place: both sides' moves, and whether the last meets the goal.
    pub(crate) fn demonstrate(
        &self,
        start: &Position,
        stop: &Arc<AtomicBool>,
    ) -> (Vec<Move>, bool) {
        let mut game = Game::new(start.clone());
        while game.end().is_none()
            && game.moves().len() < MOST_PLIES
            && !stop.load(Ordering::Relaxed)
            && let Some(mv) = self.choose(&game, stop)
        {
            let is_met = self.is_met(game.position(), mv);
            game.play(mv).ok();
            if is_met {
                return (game.moves().to_vec(), true);
            } else if let Some(reply) = self.reply(game.position(), stop) {
                game.play(reply).ok();
            }
        }
        (game.moves().to_vec(), false)
    }

    /// The best move that meets the goal, unless it is worse than the best of all.
    fn choose(&self, game: &Game, stop: &Arc<AtomicBool>) -> Option<Move> {
        let budget = Budget::nodes(NODES, stop);
        let best = analyse(game, 1, budget.clone()).best().clone();
        let meeting = self.goal.solutions(game.position(), true);
        let wanted = (!meeting.is_empty())
            .then(|| decide_among(&meeting, game, SkillLevel::BEST, 0, budget, &|_| {}));
        let is_good = |score| {
            let [best, wanted] = best.score.as_if_level(score);
            Judgement::of(best, wanted).is_none()
        };
        let wanted = wanted.filter(|it| is_good(it.best().score));
        (wanted.as_ref().map_or(&best, |it| it.best()).moves.first()).copied()
    }
}
