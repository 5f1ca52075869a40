//! `komadai daily`

use chrono::{Local, NaiveDate};
use serde_json::json;

use super::values::one_of;
use super::{Context, Status, in_usi};
use crate::app::{Route, Series};
use crate::progress::{Daily, Level};
use crate::trainer::daily;
use crate::trainer::settings::Settings;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai daily --level intermediate
  komadai daily --date 2027-01-01 --json")]
pub(super) struct Args {
    /// Another day's puzzle, which does not count toward the streak
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    date: Option<NaiveDate>,
    /// Mate in 1, in 3, or longer; or a brinkmate, a defence and a mate-or-not in turn [default: that of your settings, at first beginner]
    #[arg(long, value_parser = one_of(Level::ALL, Level::id))]
    level: Option<Level>,
}

/// A year of two digits would be read as one in the first century.
fn date(text: &str) -> Result<NaiveDate, &'static str> {
    let date = text.parse().ok().filter(|_| text.find('-') == Some(4));
    date.ok_or("give a real date with the year first, such as 2027-01-31")
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let daily_of = move |settings: &Settings| Daily {
        date: args.date.unwrap_or_else(|| Local::now().date_naive()),
        level: args.level.unwrap_or(settings.level),
    };
    if !context.json {
        return context.open_for_learner(move |app| {
            vec![Route::Puzzle(Series::Daily(daily_of(&app.settings)))]
        });
    }
    let daily = daily_of(&context.settings);
    let puzzle = daily::puzzle(daily);
    context.print_json(&json!({
        "id": puzzle.id,
        "kind": puzzle.kind,
        "sfen": puzzle.position().to_string(),
        "solution": in_usi(&puzzle.solution),
        "date": daily.date,
        "level": daily.level,
    }))?;
    Ok(Status::Done)
}
