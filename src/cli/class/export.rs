//! The report with a line for each learner and puzzle: as JSON, and as CSV.

use std::io::{self, Write};

use serde::Serialize;

use super::Part;
use crate::content::one_line;
use crate::notation::normalised;
use crate::text::{Wording, class as words, say};
use crate::trainer::class::{Learner, Work};

/// Without it Excel takes the file for one in an older encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const HEADINGS: [&str; 12] = [
    "profile",
    "id",
    "outcome",
    "misses",
    "hints",
    "gave_up",
    "wrong",
    "pack",
    "number",
    "puzzle",
    "lessons_done",
    "weak_themes",
];

#[derive(Serialize)]
struct Line<'a> {
    profile: &'a str,
    id: &'a str,
    outcome: &'static str,
    misses: u32,
    hints: u32,
    gave_up: bool,
    wrong: &'a [String],
    pack: Option<&'a str>,
    missed_by: usize,
    commonest_wrong: Option<&'a str>,
    lessons_done: usize,
    weak_themes: &'a [&'a str],
}

fn outcome(work: Option<&Work>) -> &'static str {
    match work {
        None => "unseen",
        Some(work) if work.is_solved => "solved",
        Some(_) => "missed",
    }
}

pub(super) fn json(parts: &[Part], class: &[Learner], mut out: impl Write) -> io::Result<()> {
    let untouched = Work::default();
    let mut columns = Vec::new();
    for part in parts {
        for column in &part.columns {
            let commonest = column.commonest_wrong_answer().map(|it| it.0.to_string());
            columns.push((part.title, column, column.missed_by(), commonest));
        }
    }
    for (index, learner) in class.iter().enumerate() {
        let weak_themes = Vec::from_iter(learner.weak_themes.iter().map(|(id, _)| id.as_str()));
        for &(pack, column, missed_by, ref commonest) in &columns {
            let work = column.work[index].unwrap_or(&untouched);
            let line = Line {
                profile: &learner.name,
                id: &column.id,
                outcome: outcome(column.work[index]),
                misses: work.misses,
                hints: work.hints,
                gave_up: work.gave_up,
                wrong: &work.wrong,
                pack,
                missed_by,
                commonest_wrong: commonest.as_deref(),
                lessons_done: learner.lessons_done,
                weak_themes: &weak_themes,
            };
            serde_json::to_writer(&mut out, &line)?;
            out.write_all(b"\n")?;
        }
    }
    out.flush()
}

/// A spreadsheet would run what begins with one of these signs, and does not after an apostrophe.
fn as_text(cell: &str) -> String {
    let cell = one_line(cell);
    let signs = ['=', '+', '-', '@'];
    match normalised(&cell).trim_start().starts_with(signs) {
        true => format!("'{cell}"),
        false => cell,
    }
}

pub(super) fn csv(
    parts: &[Part],
    class: &[Learner],
    wording: Wording,
    mut out: impl Write,
) -> io::Result<()> {
    let separator = say!(wording, "class-csv-separator");
    write!(out, "{BYTE_ORDER_MARK}{}\r\n", HEADINGS.join(&separator))?;
    // A spreadsheet may split at the other separator, so that all text is quoted.
    let mut table = csv::WriterBuilder::new()
        .delimiter(separator.bytes().next().unwrap_or(b','))
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(out);
    let untouched = Work::default();
    let mut columns = Vec::new();
    for part in parts {
        let pack = part.title.unwrap_or_default();
        for (index, column) in part.columns.iter().enumerate() {
            let names = [&column.id, pack, &words::name(wording, column)].map(as_text);
            columns.push(((index + 1).to_string(), column, names));
        }
    }
    for (index, learner) in class.iter().enumerate() {
        let [name, weak] =
            [&learner.name, &words::weak_themes(wording, learner)].map(|it| as_text(it));
        for (number, column, [id, pack, puzzle]) in &columns {
            let work = column.work[index].unwrap_or(&untouched);
            let row: [&str; HEADINGS.len()] = [
                &name,
                id,
                outcome(column.work[index]),
                &work.misses.to_string(),
                &work.hints.to_string(),
                &u8::from(work.gave_up).to_string(),
                &as_text(&work.wrong.join(" / ")),
                pack,
                number,
                puzzle,
                &learner.lessons_done.to_string(),
                &weak,
            ];
            table.write_record(row).map_err(io_error)?;
        }
    }
    table.flush()
}

/// With its kind, by which a closed pipe is known.
fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::progress::Journal;
    use crate::trainer::class::Column;

    #[test]
    fn a_row_has_the_wrong_answers_to_a_puzzle_that_the_teacher_lacks() {
        let work = Work {
            wrong: vec!["=1".into(), "G*4b".into()],
            ..Work::default()
        };
        let columns = vec![Column {
            id: "theirs".into(),
            puzzle: None,
            work: vec![Some(&work)],
        }];
        let parts = [Part {
            title: None,
            columns,
        }];
        let class = [Learner::new("Ken".into(), &Journal::default())];
        let mut bytes = Vec::new();
        csv(&parts, &class, Wording::default(), &mut bytes).unwrap();
        let text = String::from_utf8(bytes).unwrap();
        assert!(text.contains(",\"'=1 / G*4b\","), "{text}");
    }
}
