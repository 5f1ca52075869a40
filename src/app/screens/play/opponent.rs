//! The turn of the built-in player or of a USI engine, as a job.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::app::context::{Context, Pause};
use crate::app::view::say;
use crate::content::salvage;
use crate::engine::{Budget, Choice, Failure, UsiClient, decide};
use crate::platform::{Job, Task, task};
use crate::shogi::Color;
use crate::text::play as words;
use crate::trainer::play::choices::Engines;
use crate::trainer::play::{Opponent, Play, THINKING_TIME};

type Turn = Job<Result<Choice, Failure>>;

#[derive(Default)]
pub(super) struct Computer {
    turn: Option<Turn>,
    /// A quick answer waits for it, so that the learner sees their own move first.
    pub pause: Option<Pause>,
    pub failure: Option<String>,
    engine: Arc<Mutex<Option<UsiClient>>>,
}

fn lock(engine: &Mutex<Option<UsiClient>>) -> MutexGuard<'_, Option<UsiClient>> {
    engine.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Computer {
    pub(super) fn reset(&mut self) {
        (self.turn, self.pause, self.failure) = (None, None, None);
    }

    pub(super) fn game_over(&mut self, winner: Option<Color>) {
        lock(&self.engine)
            .iter_mut()
            .for_each(|engine| engine.game_over(winner));
    }

    /// Ends an engine's process now, since the program may be about to end.
    pub(super) fn shut_down(&mut self) {
        self.reset();
        *lock(&self.engine) = None;
    }

    /// Starts thinking if it has not, and gives the choice once there is one.
    pub(super) fn think(&mut self, play: &Play, context: &mut Context) -> Option<Choice> {
        if self.turn.is_none() {
            match self.begin(play, context) {
                Ok(turn) => (self.turn, self.pause) = (Some(turn), Some(context.pause(1))),
                Err(why) => self.failure = Some(why),
            }
        }
        let is_short_of_time = play.time_to_think(THINKING_TIME) < THINKING_TIME / 4;
        self.pause
            .take_if(|pause| is_short_of_time || pause.is_over(context));
        let answer = self
            .pause
            .is_none()
            .then(|| Job::finished(&mut self.turn))??;
        if let Err(failure) = &answer {
            let (wording, position) = (context.wording(), play.game().position());
            self.shut_down();
            self.failure = Some(wording.engine_failure(
                &words::opponent(wording, &play.terms.opponent),
                position,
                failure,
            ));
        }
        answer.ok()
    }

    fn begin(&self, play: &Play, context: &mut Context) -> Result<Turn, String> {
        let (game, wording) = (play.game().clone(), context.wording());
        if let Opponent::Level(level) = play.terms.opponent {
            let (seed, time) = (context.seed(), Some(play.time_to_think(THINKING_TIME)));
            let choice = task!([game, level, seed, time], |stop| {
                let budget = Budget {
                    time,
                    stop,
                    ..Budget::default()
                };
                decide(&game, level, seed, budget)
            });
            return Ok(context.start(choice.map(Ok)));
        }
        // Read anew, so that an entry can be mended without leaving the game.
        let (engines, faults) = salvage::<Engines>(&context.folder.settings());
        let name = words::opponent(wording, &play.terms.opponent);
        let missing = || {
            faults.first().map_or_else(
                || say!(wording, "play-no-such-engine", name),
                ToString::to_string,
            )
        };
        let entry = engines.named(&name).ok_or_else(missing)?;
        let (fresh, time, engine) = (
            entry.client(),
            play.time_to_think(entry.time()),
            Arc::clone(&self.engine),
        );
        Ok(context.start(Task::local(move |stop| {
            lock(&engine)
                .get_or_insert(fresh)
                .choose(&game, time, &stop)
        })))
    }
}
