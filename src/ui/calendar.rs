//! The calendar of daily puzzles.

use chrono::{Datelike, Months, NaiveDate, TimeDelta};

use super::puzzle::PuzzleScreen;
use super::{App, Frame, Input, KeyHint, Panel, Rect, Response, Screen, Style, Tone, keys};
use crate::progress::{Daily, Level};
use crate::ui::text::puzzle as words;

const DAY_WIDTH: usize = 6;
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

pub(super) struct Calendar {
    day: NaiveDate,
}

impl Calendar {
    pub(super) fn at(day: NaiveDate) -> Calendar {
        Calendar { day }
    }

    fn draw_month(&self, frame: &mut Frame, area: Rect, app: &App) {
        let spacing = if area.height >= 16 { 2 } else { 1 };
        frame
            .canvas
            .put_centred(area, &self.day.format("%B %Y").to_string(), Tone::Accent);
        for (x, arrow, input) in [
            (area.x, "←", Input::PageUp),
            (area.right() - DAY_WIDTH, "→", Input::PageDown),
        ] {
            let button = Rect::new(x, area.y, DAY_WIDTH, 1);
            frame.canvas.put_centred(button, arrow, Tone::Accent);
            frame.button(button, input);
        }
        let cell = |column, row| {
            Rect::new(
                area.x + column * DAY_WIDTH,
                area.y + row * spacing,
                DAY_WIDTH,
                1,
            )
        };
        for (column, name) in WEEKDAYS.iter().enumerate() {
            frame.canvas.put_centred(cell(column, 1), name, Tone::Dim);
        }
        let days: Vec<_> = (1..=31).filter_map(|day| self.day.with_day(day)).collect();
        let first = days[0].weekday().num_days_from_monday() as usize;
        for (place, date) in (first..).zip(days) {
            let solved = |level| app.summary().daily_solved(Daily { date, level });
            let (sign, tone) = match () {
                _ if app.summary().kept_streak_on(date) => ("★", Tone::Accent),
                _ if Level::ALL.into_iter().any(solved) => ("✓", Tone::Good),
                _ if date > app.today() => (" ", Tone::Dim),
                _ if date == app.today() => (" ", Tone::Strong),
                _ => (" ", Tone::Plain),
            };
            let [left, right] = if date == self.day {
                ["[", "]"]
            } else {
                [" ", " "]
            };
            let cell = cell(place % 7, 2 + place / 7);
            let text = format!("{left}{:>2}{sign}{right}", date.day());
            frame.canvas.put(
                cell.x,
                cell.y,
                &text,
                Style::from(tone).raised(date == self.day),
            );
            frame.button(cell, Input::Choose(date.day() as usize));
        }
    }

    fn about(&self, app: &App) -> Panel {
        let mut panel = Panel::new().heading(words::date(self.day));
        for level in Level::ALL {
            let solved = app.summary().daily_solved(Daily {
                date: self.day,
                level,
            });
            let lead = if level == app.settings.level {
                "▸"
            } else {
                ""
            };
            panel = panel.term(
                lead,
                2,
                format!("{} {}", words::level(level), if solved { "✓" } else { "" }),
            );
        }
        panel = words::CALENDAR_KEY
            .iter()
            .fold(panel.gap(), |panel, (sign, meaning)| {
                panel.term(sign, 2, *meaning)
            });
        match self.day.cmp(&app.today()) {
            std::cmp::Ordering::Less => panel.gap().toned(Tone::Dim, words::NOT_TODAYS),
            _ => panel,
        }
    }

    fn open(&self, app: &mut App) -> Response {
        if self.day > app.today() {
            app.notice(words::NOT_YET);
            return Response::Handled;
        }
        Response::open(PuzzleScreen::daily(
            Daily {
                date: self.day,
                level: app.settings.level,
            },
            app,
        ))
    }
}

impl Screen for Calendar {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        frame.title("Calendar", words::streak(app.summary().streak(app.today())));
        let (area, width) = (frame.inner(), 7 * DAY_WIDTH);
        let beside = area.width >= width + 26;
        let height = if beside { area.height } else { 8 };
        self.draw_month(
            frame,
            Rect {
                width,
                height,
                ..area
            },
            app,
        );
        let rest = if beside {
            area.skip(width + 4, 0)
        } else {
            area.skip(0, height + 1)
        };
        let about = self.about(app);
        if frame.rows_of(&about, rest.width) <= rest.height {
            frame.panel(rest, &about);
        } else {
            let day = Daily {
                date: self.day,
                level: app.settings.level,
            };
            frame
                .canvas
                .put_within(rest, &words::daily_title(day), Tone::Plain);
        }
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        vec![
            KeyHint::new(Input::Enter, "solve"),
            KeyHint::new(keys::LEVEL, "level"),
            KeyHint::group("arrows", "day"),
            KeyHint::group("PgUp PgDn", "month"),
        ]
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        let step = |days| self.day.checked_add_signed(TimeDelta::days(days));
        let day = match input {
            Input::Left => step(-1),
            Input::Right => step(1),
            Input::Up => step(-7),
            Input::Down => step(7),
            Input::PageUp | Input::WheelUp => self.day.checked_sub_months(Months::new(1)),
            Input::PageDown | Input::WheelDown => self.day.checked_add_months(Months::new(1)),
            Input::Home => Some(app.today()),
            Input::Choose(day) => self.day.with_day(day as u32),
            Input::Enter => None,
            keys::LEVEL => {
                let level = app.settings.level.next();
                app.change_settings(|settings| settings.level = level);
                None
            }
            _ => return Response::Ignored,
        };
        self.day = day.unwrap_or(self.day);
        match input {
            Input::Enter | Input::Choose(_) => self.open(app),
            _ => Response::Handled,
        }
    }
}
