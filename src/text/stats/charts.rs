//! Charts made of characters. None needs colour.

use std::collections::BTreeMap;

use chrono::{Datelike, Days, NaiveDate};
use unicode_width::UnicodeWidthStr;

use crate::progress::{Rated, Tally};
use crate::text::{Wording, padded, say};

const AXIS: usize = 6;
/// The least activity for each shade but the first.
const SHADE_FROM: [u32; 4] = [1, 5, 15, 40];

#[derive(Clone, Copy)]
pub(crate) struct Charts {
    pub(crate) ascii: bool,
    pub(crate) width: usize,
}

impl Charts {
    fn symbol(self, blocks: &str, ascii: &str, index: usize) -> char {
        let symbols = if self.ascii { ascii } else { blocks };
        symbols.chars().nth(index).unwrap_or(' ')
    }

    /// The filled part of a bar of this length, and the rest.
    pub(crate) fn bar(self, tally: Tally, length: usize) -> [String; 2] {
        let share = f64::from(tally.right) / f64::from(tally.tried);
        let filled = (share * length as f64).round() as usize;
        let part = |index, cells| self.symbol("▆·", "#.", index).to_string().repeat(cells);
        [part(0, filled), part(1, length - filled)]
    }

    /// Columns of the rating after each rated puzzle, with the first and last date beneath.
    pub(crate) fn rating(self, wording: Wording, history: &[Rated], height: usize) -> Vec<String> {
        let (Some(first), Some(last)) = (history.first(), history.last()) else {
            return Vec::new();
        };
        let columns = (self.width - AXIS).min(history.len() * 6);
        let sample = |column: usize| history[((column + 1) * history.len() - 1) / columns].points;
        let points: Vec<_> = (0..columns).map(sample).collect();
        let low = points
            .iter()
            .min()
            .map_or(0, |low| low.saturating_sub(10) / 50 * 50);
        let high = points
            .iter()
            .max()
            .map_or(0, |high| high.next_multiple_of(50));
        let eighths =
            |points: u32| ((points - low) as usize * height * 8).div_ceil((high - low) as usize);
        let row = |row: usize| {
            let label = match row {
                0 => low.to_string(),
                _ if row == height - 1 => high.to_string(),
                _ => String::new(),
            };
            let fill = |&points: &u32| eighths(points).saturating_sub(row * 8).min(8);
            let cells = points
                .iter()
                .map(|points| self.symbol(" ▁▂▃▄▅▆▇█", " ___===##", fill(points)));
            format!("{label:>4}  {}", cells.collect::<String>())
        };
        let [from, to] = [first, last].map(|Rated { date, .. }| {
            let (day, month, year) = (date.day(), date.month(), date.year());
            say!(wording, "date-short", day, month, year)
        });
        let before_last = columns.saturating_sub(to.width() + 1);
        let dates = match from == to {
            true => format!("{:AXIS$}{from}", ""),
            false => format!("{:AXIS$}{} {to}", "", padded(&from, before_last)),
        };
        (0..height).rev().map(row).chain([dates]).collect()
    }

    /// A column for each week up to today's, under the names of the months, and then a key.
    pub(crate) fn activity(
        self,
        wording: Wording,
        activity: &BTreeMap<NaiveDate, u32>,
        today: NaiveDate,
    ) -> Vec<String> {
        let names =
            Vec::from_iter((1..=7).map(|weekday| say!(wording, "date-weekday-short", weekday)));
        let margin = names.iter().map(|name| name.width()).max().unwrap_or(0);
        let weeks = (self.width.saturating_sub(margin + 3) / 2).clamp(1, 53);
        let back = 7 * (weeks - 1) + today.weekday().num_days_from_monday() as usize;
        let days = (today - Days::new(back as u64)).iter_days();
        let days: Vec<_> = days.take(back + 1).collect();
        let shade = |amount: u32| {
            self.symbol(
                "·░▒▓█",
                ".-+*#",
                SHADE_FROM.partition_point(|&from| from <= amount),
            )
        };
        let mut months = String::new();
        for (week, monday) in days.iter().step_by(7).enumerate() {
            let start = margin + 1 + 2 * week;
            if monday.day() <= 7 && months.width() < start {
                months = padded(&months, start)
                    + &say!(wording, "date-month-short", month = monday.month());
            }
        }
        let weekday = |weekday: usize| {
            let days = days.iter().skip(weekday).step_by(7);
            let cells =
                days.map(|day| format!(" {}", shade(activity.get(day).copied().unwrap_or(0))));
            padded(&names[weekday], margin) + &cells.collect::<String>()
        };
        let key = SHADE_FROM.map(|from| format!("{} {from}+", shade(from)));
        let none = say!(wording, "stats-no-activity");
        let key = format!("{:margin$} {} {none}   {}", "", shade(0), key.join("   "));
        let grid = [months].into_iter().chain((0..7).map(weekday));
        grid.chain([key]).collect()
    }
}
