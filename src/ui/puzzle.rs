//! Solving a puzzle: the daily, one of a set, one chosen for the learner, or a review.

mod coaching;
mod counsel;
mod marks;
mod origin;
mod pane;
mod picture;
mod sparring;
#[cfg(test)]
mod tests;
mod themes;

pub(super) use marks::{scene_after, scene_of};
pub(super) use origin::review;
pub(super) use pane::Pane;

use origin::Origin;
use themes::Themes;

use super::calendar::Calendar;
use super::{App, Frame, Input, KeyHint, Menu, Panel, Response, Screen, Tone, keys};
use crate::progress::Daily;
use crate::trainer::attempt::Phase;
use crate::ui::text::{practice, puzzle as words};

pub(super) struct PuzzleScreen {
    origin: Origin,
    pane: Pane,
}

impl PuzzleScreen {
    /// Whether the attempt goes into the journal, as it does unless told otherwise.
    pub(super) fn recorded(mut self, recorded: bool) -> PuzzleScreen {
        self.pane.recorded = recorded;
        self
    }

    /// Said below the task, before the first move.
    fn remarks(&self, app: &App) -> impl Iterator<Item = &'static str> {
        let (attempt, summary) = (self.pane.attempt(), app.summary());
        let (solved, other_day) = match self.origin {
            Origin::Daily(daily) => (summary.daily_solved(daily), daily.date != app.today()),
            Origin::Review(_) => (false, false),
            _ => (summary.solved(&attempt.puzzle().id), false),
        };
        let reading = if self.pane.reading {
            practice::READING
        } else {
            practice::OFFER_READING
        };
        let remarks = [
            matches!(self.origin, Origin::Review(_)).then_some(practice::RETURNING),
            solved.then_some(words::SOLVED_BEFORE),
            other_day.then_some(words::NOT_TODAYS),
            self.may_change_mode().then_some(reading),
        ];
        remarks.into_iter().flatten()
    }

    fn may_change_mode(&self) -> bool {
        let attempt = self.pane.attempt();
        let unmoved = attempt.line().is_empty() && attempt.draft().is_empty();
        unmoved && !attempt.is_over() && attempt.length() != Some(1)
    }

    fn has_themes_to_tell(&self) -> bool {
        self.pane.attempt().is_over() && !self.pane.attempt().puzzle().themes.is_empty()
    }

    fn go_on(&self, app: &mut App) -> Response {
        match (self.next(app), &self.origin) {
            (Some(screen), _) => Response::Replace(screen),
            (None, Origin::Review(_)) => {
                app.notice(practice::REVIEWS_DONE);
                Response::Back
            }
            (None, _) => Response::Ignored,
        }
    }
}

impl Screen for PuzzleScreen {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        let (title, aside) = self.origin.title(app);
        frame.title(title, aside);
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
        if attempt.is_untouched() && !self.pane.showing_cover {
            lead = lead.gap().text(words::task(attempt.length()));
            lead = self
                .remarks(app)
                .fold(lead, |lead, remark| lead.gap().toned(Tone::Dim, remark));
        }
        self.pane.draw(frame, app, lead);
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        let daily = matches!(self.origin, Origin::Daily(_));
        let mut first = Vec::from_iter(match (daily, self.pane.attempt().is_over()) {
            (true, true) => Some(KeyHint::new(keys::NEXT, "more")),
            (true, false) => None,
            (false, true) => Some(KeyHint::new(keys::NEXT, "next")),
            (false, false) => Some(KeyHint::new(keys::NEXT, "skip")),
        });
        first.extend(
            self.has_themes_to_tell()
                .then(|| KeyHint::new(keys::EXAMINE, "themes")),
        );
        let mut keys = self.pane.keys(first);
        if !self.pane.board.is_in_mid_question() {
            keys.extend(
                daily
                    .then(|| {
                        [
                            KeyHint::new(keys::LEVEL, "level"),
                            KeyHint::new(keys::CALENDAR, "calendar"),
                        ]
                    })
                    .into_iter()
                    .flatten(),
            );
            keys.extend(
                self.may_change_mode()
                    .then(|| KeyHint::new(keys::MODE, "reading mode")),
            );
        }
        keys
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        match self.pane.handle(input, app) {
            Response::Ignored => {}
            handled => return handled,
        }
        match (input, &self.origin) {
            (keys::NEXT, _) => self.go_on(app),
            (Input::Enter, _) if self.pane.attempt().phase() == Phase::Solved => self.go_on(app),
            (keys::EXAMINE, _) if self.has_themes_to_tell() => Response::open(Themes {
                ids: self.pane.attempt().puzzle().themes.clone(),
                menu: Menu::default(),
            }),
            (keys::MODE, _) if self.may_change_mode() => {
                let reading = !self.pane.reading;
                app.change_settings(|settings| settings.reading = reading);
                self.pane.reading = reading;
                Response::Handled
            }
            (keys::LEVEL, &Origin::Daily(daily)) => {
                let level = daily.level.next();
                app.change_settings(|settings| settings.level = level);
                Response::Replace(Box::new(PuzzleScreen::daily(Daily { level, ..daily }, app)))
            }
            (keys::CALENDAR, Origin::Daily(daily)) => Response::open(Calendar::at(daily.date)),
            _ => Response::Ignored,
        }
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
