//! Solving a puzzle, from the daily order or from a set.

mod pane;
mod picture;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(super) use pane::Pane;
pub(super) use picture::scene_of;

use super::calendar::Calendar;
use super::{App, Frame, Input, KeyHint, Panel, Response, Screen, Tone};
use crate::content::pack::Puzzle;
use crate::progress::Daily;
use crate::text::puzzle as words;
use crate::trainer::attempt::Phase;
use crate::trainer::daily;
use crate::trainer::library::Set;

/// Where the puzzle came from, which decides what comes next.
enum Origin {
    Daily(Daily),
    Set(Arc<Set>, usize),
}

pub(super) struct PuzzleScreen {
    origin: Origin,
    pane: Pane,
}

impl PuzzleScreen {
    pub(super) fn daily(daily: Daily, app: &App) -> PuzzleScreen {
        let pane = Pane::new(daily::puzzle(daily), Some(daily), app);
        PuzzleScreen {
            origin: Origin::Daily(daily),
            pane,
        }
        .recorded(true)
    }

    pub(super) fn today(app: &App) -> PuzzleScreen {
        PuzzleScreen::daily(
            Daily {
                date: app.today(),
                level: app.settings.level,
            },
            app,
        )
    }

    pub(super) fn in_set(set: &Arc<Set>, index: usize, app: &App) -> PuzzleScreen {
        let pane = Pane::new(Puzzle::clone(&set.puzzles[index]), None, app);
        PuzzleScreen {
            origin: Origin::Set(Arc::clone(set), index),
            pane,
        }
        .recorded(true)
    }

    /// Whether the attempt goes into the journal, as it does unless told otherwise.
    pub(super) fn recorded(mut self, recorded: bool) -> PuzzleScreen {
        self.pane.recorded = recorded;
        self
    }

    /// After the daily come the library's puzzles of its length.
    fn next(&self, app: &mut App) -> Option<PuzzleScreen> {
        let (set, start) = match &self.origin {
            Origin::Set(set, index) => (Arc::clone(set), index + 1),
            Origin::Daily(_) => (
                Arc::clone(app.library().of_length(self.pane.attempt().length()?)?),
                0,
            ),
        };
        let next = PuzzleScreen::in_set(&set, set.next_from(start, app.summary()), app);
        Some(next.recorded(self.pane.recorded))
    }

    /// Said below the task, before the first move.
    fn remarks(&self, app: &App) -> impl Iterator<Item = &'static str> {
        let (solved, other_day) = match self.origin {
            Origin::Daily(daily) => (app.summary().daily_solved(daily), daily.date != app.today()),
            Origin::Set(..) => (
                app.summary().solved(&self.pane.attempt().puzzle().id),
                false,
            ),
        };
        let remarks = [
            solved.then_some(words::SOLVED_BEFORE),
            other_day.then_some(words::NOT_TODAYS),
        ];
        remarks.into_iter().flatten()
    }
}

impl Screen for PuzzleScreen {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        match &self.origin {
            Origin::Daily(daily) => frame.title(
                words::daily_title(*daily),
                words::streak(app.summary().streak(app.today())),
            ),
            Origin::Set(set, index) => frame.title(
                format!("{} · No. {}", words::topic(&set.topic), index + 1),
                words::tally(set.solved(app.summary()), set.puzzles.len()),
            ),
        }
        let (attempt, puzzle) = (self.pane.attempt(), self.pane.attempt().puzzle());
        let mut lead = Panel::new().heading(words::goal(attempt.length()));
        for line in puzzle
            .title
            .clone()
            .into_iter()
            .chain(words::credit(puzzle))
        {
            lead = lead.toned(Tone::Dim, line);
        }
        if attempt.is_untouched() {
            lead = lead.gap().text(words::task(attempt.length()));
            lead = self
                .remarks(app)
                .fold(lead, |lead, remark| lead.gap().toned(Tone::Dim, remark));
        }
        self.pane.draw(frame, app, lead);
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        let key = |key, action| KeyHint::new(Input::Char(key), action);
        self.pane
            .keys(match (&self.origin, self.pane.attempt().is_over()) {
                (Origin::Daily(_), true) => vec![
                    key('n', "more puzzles"),
                    key('l', "level"),
                    key('c', "calendar"),
                ],
                (Origin::Daily(_), false) => vec![key('l', "level"), key('c', "calendar")],
                (Origin::Set(..), true) => vec![key('n', "next")],
                (Origin::Set(..), false) => vec![key('n', "skip")],
            })
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        match self.pane.handle(input, app) {
            Response::Ignored => {}
            handled => return handled,
        }
        let next = match (input, &self.origin) {
            (Input::Char('n'), _) => self.next(app),
            (Input::Enter, _) if self.pane.attempt().phase() == Phase::Solved => self.next(app),
            (Input::Char('l'), &Origin::Daily(daily)) => {
                let level = daily.level.next();
                app.change_settings(|settings| settings.level = level);
                Some(PuzzleScreen::daily(Daily { level, ..daily }, app))
            }
            (Input::Char('c'), Origin::Daily(daily)) => {
                return Response::open(Calendar::at(daily.date));
            }
            _ => None,
        };
        next.map_or(Response::Ignored, |screen| {
            Response::Replace(Box::new(screen))
        })
    }

    fn busy(&self) -> bool {
        self.pane.busy()
    }

    fn tick(&mut self, app: &mut App) {
        self.pane.tick(app);
    }

    fn leave(&mut self, app: &mut App) {
        self.pane.leave(app);
    }
}
