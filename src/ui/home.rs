//! The home screen: what to do today, and the way to everything else.

#[cfg(test)]
mod tests;

use std::time::Duration;

use super::browse::Sets;
use super::calendar::Calendar;
use super::puzzle::{PuzzleScreen, review};
use super::run::RunScreen;
use super::settings::SettingsScreen;
use super::stats::Stats;
use super::{
    App, Frame, Input, Item, KeyHint, Menu, MenuEvent, Panel, Response, Screen, board, course, quiz,
};
use crate::trainer::settings::Experience;
use crate::ui::text::home::{self as words, Entry};
use crate::ui::text::practice;
use crate::ui::text::puzzle::{level_length, streak};

struct Row {
    /// Begins a new group.
    header: Option<&'static str>,
    entry: Entry,
    detail: String,
    done: bool,
    open: fn(&mut App) -> Response,
}

fn row(entry: Entry, open: fn(&mut App) -> Response) -> Row {
    Row {
        header: None,
        entry,
        detail: String::new(),
        done: false,
        open,
    }
}

fn is_first_run(app: &App) -> bool {
    app.settings.experience.is_none() && app.journal().entries().is_empty()
}

fn welcome() -> Vec<Row> {
    let new = row(words::NEW, |app| {
        app.change_settings(|settings| settings.experience = Some(Experience::New));
        Response::Open(course::open_next(app))
    });
    let knows_rules = row(words::KNOWS_RULES, |app| {
        app.change_settings(|settings| settings.experience = Some(Experience::KnowsRules));
        Response::open(PuzzleScreen::today(app))
    });
    vec![
        Row {
            header: Some("Welcome"),
            ..new
        },
        knows_rules,
    ]
}

/// What is still to do comes first.
fn today(app: &App) -> Vec<Row> {
    let mut rows = vec![Row {
        detail: level_length(app.settings.level).into(),
        done: app.summary().kept_streak_on(app.today()),
        ..row(words::DAILY, |app| Response::open(PuzzleScreen::today(app)))
    }];
    let due = app.due();
    if due.len() > 0 {
        rows.push(Row {
            detail: practice::due(&due),
            ..row(words::REVIEWS, |app| {
                review(app.due().one_sitting(), app).map_or(Response::Handled, Response::Open)
            })
        });
    }
    if let Some(lesson) = course::next(app) {
        let next = Row {
            detail: lesson.title.clone(),
            ..row(words::NEXT_LESSON, |app| {
                Response::Open(course::open_next(app))
            })
        };
        let knows_rules = app.settings.experience == Some(Experience::KnowsRules);
        rows.insert(if knows_rules { rows.len() } else { 0 }, next);
    }
    rows.sort_by_key(|row| row.done);
    rows[0].header = Some("Today");
    rows
}

fn rows(app: &App) -> Vec<Row> {
    let mut rows = if is_first_run(app) {
        welcome()
    } else {
        today(app)
    };
    rows.extend([
        Row {
            header: Some("Practise"),
            ..row(words::LESSONS, |app| Response::Open(course::open(app)))
        },
        Row {
            detail: app
                .summary()
                .rating
                .history()
                .last()
                .map(|rated| format!("rating {}", rated.points))
                .unwrap_or_default(),
            ..row(words::TRAIN, |app| {
                PuzzleScreen::training(None, None, app).map_or(Response::Handled, Response::open)
            })
        },
        row(words::PUZZLES, |_| Response::open(Sets::default())),
        row(words::RUN, |_| Response::open(RunScreen::default())),
        row(words::QUIZ, |_| Response::Open(quiz::open())),
        row(crate::ui::text::play::lobby::ENTRY, |app| {
            Response::open(super::play::Lobby::new(None, app))
        }),
        row(words::CALENDAR, |app| {
            Response::open(Calendar::at(app.today()))
        }),
        Row {
            header: Some(""),
            ..row(words::STATS, |app| Response::open(Stats::new(app)))
        },
        row(words::REFERENCE, |_| Response::Open(course::reference())),
        row(crate::ui::text::editor::ENTRY, |_| {
            Response::open(super::editor::EditorScreen::new(Default::default()))
        }),
        row(words::SETTINGS, |_| {
            Response::open(SettingsScreen::default())
        }),
    ]);
    rows
}

#[derive(Default)]
pub(super) struct Home {
    menu: Menu,
    library_loaded: bool,
}

impl Screen for Home {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        let rows = rows(app);
        let mut items = Vec::new();
        for row in &rows {
            items.extend(row.header.map(Item::header));
            items.push(Item::new(row.entry.0).detail(&row.detail).done(row.done));
        }
        let (name, about) = rows[self.menu.selected.min(rows.len() - 1)].entry;
        let days = app.summary().streak(app.today());
        frame.title(
            words::title(app.folder.profile()),
            if days > 0 {
                streak(days)
            } else {
                String::new()
            },
        );
        board::draw_banner(frame);
        frame.menu(
            &mut self.menu,
            &items,
            &Panel::new().heading(name).text(about),
        );
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        Menu::keys("open")
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        let rows = rows(app);
        match self.menu.handle(input, rows.len()) {
            MenuEvent::Chosen(index) => {
                // The day's list is in another order when the learner comes back.
                if rows[..=index]
                    .iter()
                    .skip(1)
                    .all(|row| row.header.is_none())
                {
                    self.menu = Menu::default();
                }
                (rows[index].open)(app)
            }
            MenuEvent::Moved => Response::Handled,
            MenuEvent::Ignored => Response::Ignored,
        }
    }

    fn busy(&self) -> bool {
        !self.library_loaded
    }

    /// Once home is on the screen the packs and lessons are read, so that a broken one is named at once.
    fn tick(&mut self, app: &mut App) {
        app.report(&app.course().faults);
        self.library_loaded = app.library_within(Duration::ZERO).is_some();
    }
}
