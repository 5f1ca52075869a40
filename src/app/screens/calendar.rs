//! The calendar of daily puzzles.

use chrono::{Datelike, Months, NaiveDate, TimeDelta};

use crate::app::action::{Action, Address, Command, Direction};
use crate::app::context::Context;
use crate::app::route::{Route, Series};
use crate::app::screen::{Response, Screen};
use crate::app::view::{Month, Tone, View, say};
use crate::progress::{Daily, Level};
use crate::text::puzzle as words;

pub(super) struct Calendar {
    pub day: NaiveDate,
    pub level: Level,
}

impl Screen for Calendar {
    fn view(&self, view: &mut View, context: &Context) {
        let (wording, summary, today) = (view.wording, context.summary(), context.today());
        let days: Vec<_> = (1..=31).filter_map(|day| self.day.with_day(day)).collect();
        let is_solved = |date, level| summary.daily_solved(Daily { date, level });
        let mark = |&date: &NaiveDate| match () {
            _ if summary.kept_streak_on(date) => (Some('★'), Tone::Accent),
            _ if Level::ALL.into_iter().any(|level| is_solved(date, level)) => {
                (Some('✓'), Tone::Good)
            }
            _ if date > today => (None, Tone::Dim),
            _ if date == today => (None, Tone::Strong),
            _ => (None, Tone::Plain),
        };
        view.month = Some(Month {
            name: say!(
                wording,
                "date-month-and-year",
                month = self.day.month(),
                year = self.day.year().to_string()
            ),
            weekdays: wording.weekdays(),
            first: days[0].weekday().num_days_from_monday() as usize,
            days: days.iter().map(mark).collect(),
            chosen: self.day.day0() as usize,
        });
        (view.title, view.standing) = (
            say!(wording, "home-calendar"),
            words::streak(wording, summary.streak(today)),
        );
        view.text.heading(words::date(wording, self.day));
        for level in Level::ALL {
            let solved = is_solved(self.day, level);
            let name = say!(wording, "puzzle-level-on-a-day", level, solved);
            view.text
                .term(if level == self.level { "▸" } else { "" }, name);
        }
        view.text
            .gap()
            .term("★", say!(wording, "puzzle-solved-on-its-day"))
            .term("✓", say!(wording, "puzzle-solved-later"));
        view.text.gap().each(
            Tone::Dim,
            (self.day < today).then(|| say!(wording, "puzzle-not-todays")),
        );
        view.offer(
            Action::Choose(self.day.day0() as usize),
            say!(wording, "action-solve"),
        );
        view.offer(Command::NextLevel, say!(wording, "action-level"));
        view.offer(Command::PreviousMonth, say!(wording, "action-earlier"));
        view.offer(Command::NextMonth, say!(wording, "action-later"));
        view.offer_minor(Command::First, say!(wording, "action-today"));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        let step = |days| self.day.checked_add_signed(TimeDelta::days(days));
        let day = match action {
            Action::Point(Direction::Left) => step(-1),
            Action::Point(Direction::Right) => step(1),
            Action::Point(Direction::Up) => step(-7),
            Action::Point(Direction::Down) => step(7),
            Action::Do(Command::PreviousMonth) => self.day.checked_sub_months(Months::new(1)),
            Action::Do(Command::NextMonth) => self.day.checked_add_months(Months::new(1)),
            Action::Do(Command::First) => Some(context.today()),
            Action::Focus(index) => self.day.with_day0(index as u32),
            _ => None,
        };
        self.day = day.unwrap_or(self.day);
        let (date, level) = (self.day, self.level);
        match action {
            Action::Do(Command::NextLevel) => self.level = level.next(),
            Action::Choose(_) if date > context.today() => {
                context.notice(say!(context.wording(), "puzzle-not-yet"))
            }
            Action::Choose(_) => {
                return Response::Open(Route::Puzzle(Series::Daily(Daily { date, level })));
            }
            _ => {}
        }
        Response::Stay
    }

    fn address(&self, _: &Context) -> Option<Address> {
        let (date, level) = (self.day, self.level);
        Some(Address::calendar(Daily { date, level }))
    }
}
