//! A game being played: who plays it, its clock, and what a take-back undoes.

pub(crate) mod advice;
pub(crate) mod choices;
pub(crate) mod clock;
pub(crate) mod results;
pub(crate) mod stored;
#[cfg(test)]
mod tests;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::engine::{Choice, SkillLevel, time_for_a_move};
use crate::notation::record::{Ending, Record};
use crate::platform::Time;
use crate::shogi::game::{Declaration, End, Game};
use crate::shogi::{Color, Illegal, Move, Position};
use clock::{TimeControl, TimeLeft};

/// Only the best level thinks for as long as it may.
pub(crate) const THINKING_TIME: Duration = Duration::from_secs(2);

/// These names are a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Opponent {
    /// At the same keyboard.
    Person,
    Level(SkillLevel),
    /// By its name in the settings.
    Engine(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub(crate) opponent: Opponent,
    /// The learner's.
    pub(crate) side: Color,
    pub(crate) clock: Option<TimeControl>,
}

impl Terms {
    /// The learner is Black, and there is no clock.
    pub(crate) fn against(opponent: Opponent) -> Terms {
        Terms {
            opponent,
            side: Color::Black,
            clock: None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Play {
    pub(crate) terms: Terms,
    pub(crate) began: Time,
    game: Game,
    /// What each move took.
    times: Vec<Duration>,
    /// What the next has taken so far.
    thinking: Duration,
    /// When the clock was last read, unless it is stopped.
    running_since: Option<Time>,
}

impl Play {
    pub(crate) fn new(start: Position, terms: Terms, now: Time) -> Play {
        Play {
            terms,
            began: now,
            game: Game::new(start),
            times: Vec::new(),
            thinking: Duration::ZERO,
            running_since: None,
        }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game.end().is_some()
    }

    fn is_person(&self, color: Color) -> bool {
        color == self.terms.side || self.terms.opponent == Opponent::Person
    }

    pub(crate) fn awaits_person(&self) -> bool {
        !self.is_over() && self.is_person(self.game.turn())
    }

    pub(crate) fn awaits_machine(&self) -> bool {
        !self.is_over() && !self.is_person(self.game.turn())
    }

    pub(crate) fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        if !self.is_over() {
            self.game.play(mv)?;
            self.times.push(std::mem::take(&mut self.thinking));
        }
        Ok(())
    }

    pub(crate) fn resign(&mut self) {
        self.game.resign();
    }

    pub(crate) fn declare(&mut self) -> Result<(), Declaration> {
        self.game.declare()
    }

    /// Carries out a machine's choice, which has been checked, if it came in time.
    pub(crate) fn obey(&mut self, choice: Choice) {
        match choice {
            _ if self.is_late() => self.game.lose_on_time(),
            Choice::Move(mv) => _ = self.play(mv),
            Choice::Declare => _ = self.declare(),
            Choice::Resign => self.resign(),
        }
    }

    /// Where a take-back leads: to before the last thing that a person did.
    pub(crate) fn take_back_point(&self) -> Option<usize> {
        let ended_unmoved = matches!(
            self.game.end(),
            Some(End::Resigned | End::OutOfTime | End::Declared)
        );
        let turns = self.game.moves().len() + usize::from(ended_unmoved);
        (self.game.positions()[..turns].iter()).rposition(|at| self.is_person(at.turn()))
    }

    /// The time that the moves took is given back too.
    pub(crate) fn take_back(&mut self) {
        if let Some(plies) = self.take_back_point() {
            self.game.rewind(plies);
            self.times.truncate(plies);
            self.restart_turn();
        }
    }

    pub(crate) fn restart_turn(&mut self) {
        (self.thinking, self.running_since) = (Duration::ZERO, None);
    }

    /// Runs the clock. A machine is judged only when it moves, so that one that hangs loses no game.
    pub(crate) fn tick(&mut self, now: Time) {
        if let Some(since) = self.running_since.replace(now)
            && !self.is_over()
        {
            self.thinking += (now - since).to_std().unwrap_or_default();
        }
        if self.awaits_person() && self.is_late() {
            self.game.lose_on_time();
        }
    }

    /// Until the next tick.
    pub(crate) fn stop_clock(&mut self) {
        self.running_since = None;
    }

    pub(crate) fn clock(&self, color: Color) -> Option<TimeLeft> {
        let moves = self.times.iter().zip(self.game.positions());
        let own = moves.filter(|(_, at)| at.turn() == color);
        let thinking = self.thinking * u32::from(color == self.game.turn());
        Some((self.terms.clock?).read(own.map(|(time, _)| time).sum(), thinking))
    }

    fn is_late(&self) -> bool {
        self.clock(self.game.turn())
            .is_some_and(TimeLeft::has_run_out)
    }

    /// How long the machine that is to move may think, if it would like this long.
    pub(crate) fn time_to_think(&self, wanted: Duration) -> Duration {
        let clock = self.clock(self.game.turn());
        clock.map_or(wanted, |clock| {
            wanted.min(time_for_a_move(clock.main, clock.byoyomi / 2))
        })
    }

    pub(crate) fn record(&self) -> Record {
        let mut record = Record::new(self.game.start().clone(), self.game.moves());
        record.add_header(
            Record::STARTED,
            &self.began.format("%Y/%m/%d %H:%M:%S").to_string(),
        );
        if let Some(TimeControl { minutes, byoyomi }) = self.terms.clock {
            record.add_header("持ち時間", &format!("{minutes}分+{byoyomi}秒"));
        }
        record.players[!self.terms.side] = match &self.terms.opponent {
            Opponent::Person => None,
            Opponent::Level(level) => Some(format!("komadai level {}", level.number())),
            Opponent::Engine(name) => Some(name.clone()),
        };
        for (step, &time) in record.main.steps.iter_mut().zip(&self.times) {
            step.time = Some(time);
        }
        record.main.ending = self.game.end().map(|end| match end {
            End::Mated | End::NoMove => Ending::Mated,
            End::Repetition => Ending::Repetition,
            End::PerpetualCheck(loser) => Ending::PerpetualCheck(loser),
            End::Declared => Ending::Declared,
            End::Resigned => Ending::Resigned,
            End::OutOfTime => Ending::OutOfTime,
        });
        record
    }
}
