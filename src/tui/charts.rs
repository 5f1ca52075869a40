//! Charts made of characters. None needs colour.

use cursive::utils::markup::StyledString;
use unicode_width::UnicodeWidthStr;

use super::pen::{Column, padded};
use crate::app::view::{Bar, Chart, Graph, Tone, say};

const AXIS: usize = 6;
/// The least activity for each shade but the first.
const SHADE_FROM: [u32; 4] = [1, 5, 15, 40];

pub(super) fn lines(chart: &Chart, column: Column) -> Vec<StyledString> {
    match chart {
        Chart::Rating { points, dates } => rating(points, dates, column),
        Chart::Activity {
            days,
            months,
            weekdays,
        } => activity(days, months, weekdays, column),
        Chart::Bars(all) => all.iter().map(|one| bar(one, column)).collect(),
    }
}

fn symbol(column: Column, blocks: &str, ascii: &str, index: usize) -> char {
    let symbols = if column.theme.ascii { ascii } else { blocks };
    symbols.chars().nth(index).unwrap_or(' ')
}

/// A cell of a column, filled to so many eighths.
fn filled(column: Column, eighths: usize) -> char {
    symbol(column, " ▁▂▃▄▅▆▇█", " ___===##", eighths.min(8))
}

fn bar(bar: &Bar, column: Column) -> StyledString {
    const NAME: usize = 19;
    const FIGURES: usize = 22;
    let theme = column.theme;
    let length = column.width.saturating_sub(NAME + FIGURES + 2).min(30);
    let full = (bar.share * length as f64).round() as usize;
    let part = |index, cells| symbol(column, "▆·", "#.", index).to_string().repeat(cells);
    StyledString::concatenate([
        theme.span(Tone::Plain, &(padded(&bar.name, NAME, theme) + " ")),
        theme.span(Tone::Good, &part(0, full)),
        theme.span(Tone::Dim, &part(1, length - full)),
        theme.span(Tone::Plain, &format!(" {}", bar.figures)),
    ])
}

/// Columns of the rating, with the first and the last date beneath.
fn rating(history: &[u32], [from, to]: &[String; 2], column: Column) -> Vec<StyledString> {
    let (theme, height) = (column.theme, column.height.saturating_sub(1).clamp(3, 14));
    let columns = (column.width - AXIS).min(history.len() * 6);
    let sample = |at: usize| history[((at + 1) * history.len() - 1) / columns];
    let points: Vec<_> = (0..columns).map(sample).collect();
    let (least, most) = (points.iter().min(), points.iter().max());
    let low = least.map_or(0, |it| it.saturating_sub(10) / 50 * 50);
    let high = most.map_or(0, |it| it.next_multiple_of(50));
    let span = (high - low).max(1) as usize;
    let row = |row: usize| {
        let label = match row {
            0 => low.to_string(),
            _ if row == height - 1 => high.to_string(),
            _ => String::new(),
        };
        let cell = |&points: &u32| {
            let eighths = ((points - low) as usize * height * 8).div_ceil(span);
            filled(column, eighths.saturating_sub(row * 8))
        };
        let cells: String = points.iter().map(cell).collect();
        theme.span(Tone::Good, &format!("{label:>4}  {cells}"))
    };
    let gap = " ".repeat(columns.saturating_sub(from.width() + to.width()).max(1));
    let to = if from == to { "" } else { to };
    let dates = theme.span(Tone::Dim, &format!("{:AXIS$}{from}{gap}{to}", ""));
    (0..height).rev().map(row).chain([dates]).collect()
}

/// The caption, columns over a line at even chances, and beneath them the mistakes. The key comes where there is room.
pub(super) fn graph(graph: &Graph, column: Column) -> Vec<StyledString> {
    let (theme, count) = (column.theme, graph.shares.len());
    let (height, width) = (column.height.saturating_sub(2), column.width.min(3 * count));
    let plies = |x: usize| x * count / width..((x + 1) * count / width).max(x * count / width + 1);
    let cell = |row: usize, x: usize| {
        let share = graph.shares[plies(x).end - 1];
        let eighths = share.map_or(0, |it| ((it * (8 * height) as f32).round() as usize).max(1));
        let is_current = plies(x).contains(&graph.current);
        let (tone, symbol) = match eighths.saturating_sub(8 * row) {
            0 if is_current => (Tone::Accent, symbol(column, "│", "|", 0)),
            0 if row == height / 2 => (Tone::Dim, '_'),
            rest if is_current => (Tone::Accent, filled(column, rest)),
            rest => (Tone::Good, filled(column, rest)),
        };
        theme.span(tone, &symbol.to_string())
    };
    let mark = |x: usize| {
        let is_first = x == 0 || plies(x - 1) != plies(x);
        let marks = graph
            .marks
            .iter()
            .filter(|(ply, _)| is_first && plies(x).contains(ply));
        match marks.map(|&(_, is_blunder)| is_blunder).max() {
            Some(true) => theme.span(Tone::Bad, "✗"),
            Some(false) => theme.span(Tone::Accent, "?"),
            None => theme.span(Tone::Plain, " "),
        }
    };
    let with_key = format!("{}   {}", graph.caption, graph.key);
    let caption = if with_key.width() <= column.width {
        &with_key
    } else {
        &graph.caption
    };
    let row = |row| StyledString::concatenate((0..width).map(|x| cell(row, x)));
    let mut lines = vec![theme.span(Tone::Dim, caption)];
    lines.extend((0..height).rev().map(row));
    lines.push(StyledString::concatenate((0..width).map(mark)));
    lines
}

/// A column for each of the last weeks, under the names of the months, and then a key.
fn activity(
    days: &[u32],
    months: &[Option<String>],
    weekdays: &[String],
    column: Column,
) -> Vec<StyledString> {
    let margin = weekdays.iter().map(|name| name.width()).max().unwrap_or(0);
    let skipped = (months.len()).saturating_sub(column.width.saturating_sub(margin + 3) / 2);
    let shade = |amount: u32| {
        let level = SHADE_FROM.partition_point(|&from| from <= amount);
        symbol(column, "·░▒▓█", ".-+*#", level)
    };
    let mut names = String::new();
    for (week, month) in months[skipped..].iter().enumerate() {
        if let Some(month) = month {
            names = padded(&names, margin + 1 + 2 * week, column.theme) + month;
        }
    }
    let rows = weekdays.iter().enumerate().map(|(weekday, name)| {
        let days = days.iter().skip(7 * skipped + weekday).step_by(7);
        let cells: String = days.flat_map(|&amount| [' ', shade(amount)]).collect();
        padded(name, margin, column.theme) + &cells
    });
    let key = SHADE_FROM
        .map(|from| format!("{} {from}+", shade(from)))
        .join("   ");
    let none = say!(column.wording, "stats-no-activity");
    let key = format!("{:margin$} {} {none}   {key}", "", shade(0));
    let lines = [names].into_iter().chain(rows).chain([key]);
    lines
        .map(|line| column.theme.span(Tone::Plain, &line))
        .collect()
}
