//! The coach's thoughts on one position, worked out while the learner looks at it.

use std::time::Duration;

use crate::engine::Choice;
use crate::shogi::Move;
use crate::shogi::game::Game;
use crate::trainer::play::advice::{Advice, Warning, suggestion};
use crate::ui::Job;

/// A move made before the advice is ready waits this long for it.
const PATIENCE: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct Coach {
    pub(super) advice: Option<Advice>,
    pub(super) suggestion: Option<Choice>,
    advising: Option<Job<Advice>>,
    suggesting: Option<Job<Choice>>,
}

impl Coach {
    pub(super) fn is_busy(&self) -> bool {
        self.advising.is_some() || self.is_suggesting()
    }

    pub(super) fn is_suggesting(&self) -> bool {
        self.suggesting.is_some()
    }

    pub(super) fn watch(&mut self, game: &Game) {
        self.await_advice(game, Duration::ZERO);
        if let Some(choice) = self.suggesting.as_mut().and_then(Job::poll) {
            (self.suggestion, self.suggesting) = (Some(choice), None);
        }
    }

    pub(super) fn suggest(&mut self, game: &Game) {
        if self.suggestion.is_none() && !self.is_suggesting() {
            let game = game.clone();
            self.suggesting = Some(Job::spawn(move |stop| suggestion(&game, stop)));
        }
    }

    /// The coach does not warn against its own suggestion.
    pub(super) fn warning(&mut self, game: &Game, mv: Move) -> Option<Warning> {
        self.await_advice(game, PATIENCE);
        let warning = self.advice.unwrap_or_default().warning(game.position(), mv);
        warning.filter(|_| self.suggestion != Some(Choice::Move(mv)))
    }

    fn await_advice(&mut self, game: &Game, patience: Duration) {
        if self.advice.is_none() {
            let job = self.advising.get_or_insert_with(|| {
                let game = game.clone();
                Job::spawn(move |stop| Advice::of(&game, &stop))
            });
            self.advice = job.wait(patience);
            self.advising.take_if(|_| self.advice.is_some());
        }
    }
}
