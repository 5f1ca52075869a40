//! The computer's or an engine's turn, on a worker.

use std::sync::{Arc, Mutex, PoisonError};

use crate::engine::{Budget, Choice, Failure, UsiClient, decide};
use crate::shogi::Color;
use crate::trainer::play::choices::Engines;
use crate::trainer::play::{Opponent, Play, THINKING_TIME};
use crate::ui::text::play as words;
use crate::ui::{App, Job, Pause};

type Turn = Job<Result<Choice, Failure>>;

#[derive(Default)]
pub(super) struct Machine {
    /// A quick answer waits for the pause, so that the learner sees their own move first.
    turn: Option<(Turn, Pause)>,
    engine: Arc<Mutex<Option<UsiClient>>>,
    failure: Option<String>,
}

impl Machine {
    pub(super) fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub(super) fn reset(&mut self) {
        (self.turn, self.failure) = (None, None);
    }

    /// Ends an engine's process now, since the program may be about to end.
    pub(super) fn shut_down(&mut self) {
        self.reset();
        *self.engine.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }

    pub(super) fn game_over(&mut self, winner: Option<Color>) {
        let mut engine = self.engine.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(engine) = &mut *engine {
            engine.game_over(winner);
        }
    }

    /// Starts thinking if it has not, and gives the choice once there is one.
    pub(super) fn think(&mut self, play: &Play, app: &mut App) -> Option<Choice> {
        let Some((turn, pause)) = &mut self.turn else {
            match self.begin(play, app) {
                Ok(turn) => self.turn = Some((turn, app.pause())),
                Err(why) => self.failure = Some(why),
            }
            return None;
        };
        let is_due = pause.is_over() || play.time_to_think(THINKING_TIME) < THINKING_TIME / 4;
        let answer = is_due.then(|| turn.poll())??;
        if let Err(failure) = &answer {
            let name = words::opponent(&play.terms.opponent);
            self.shut_down();
            self.failure = Some(app.wording().engine_failure(
                &name,
                play.game().position(),
                failure,
            ));
        }
        answer.ok()
    }

    fn begin(&self, play: &Play, app: &mut App) -> Result<Turn, String> {
        let game = play.game().clone();
        if let Opponent::Level(level) = play.terms.opponent {
            let (seed, time) = (app.seed(), Some(play.time_to_think(THINKING_TIME)));
            return Ok(Job::spawn(move |stop| {
                Ok(decide(
                    &game,
                    level,
                    seed,
                    Budget {
                        time,
                        stop,
                        ..Budget::default()
                    },
                )
                .choice)
            }));
        }
        // Read anew, so that an entry can be mended without leaving the game.
        let (engines, faults) = Engines::load(&app.folder.settings());
        let name = words::opponent(&play.terms.opponent);
        let entry = engines.named(&name).ok_or_else(|| match faults.first() {
            Some(fault) => fault.to_string(),
            None => words::no_such_engine(&name),
        })?;
        let (fresh, time) = (entry.client(), play.time_to_think(entry.time()));
        let engine = Arc::clone(&self.engine);
        Ok(Job::spawn(move |stop| {
            let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
            engine.get_or_insert(fresh).choose(&game, time, &stop)
        }))
    }
}
