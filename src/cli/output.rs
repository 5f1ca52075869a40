//! Answers on standard output, and notices and faults on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{Context, Status};
use crate::content::pack::RulesNotice;
use crate::content::record::FileNotice;
use crate::content::saving::Backup;
use crate::content::{FileError, plain};
use crate::shogi::Position;
use crate::text::{self, ascii, padded, say};

/// In columns of a terminal.
pub(super) const WIDTH: usize = 79;
const GAP: &str = "  ";
/// The last column keeps this much, however wide the others are.
const NARROWEST: usize = 24;

impl Context {
    /// Prints a line for a person.
    pub(super) fn print(&self, line: impl Display) -> anyhow::Result<()> {
        Ok(writeln!(io::stdout(), "{}", self.shown(line.to_string()))?)
    }

    pub(super) fn print_json(&self, value: &impl Serialize) -> anyhow::Result<()> {
        Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
    }

    pub(super) fn print_either(
        &self,
        json: serde_json::Value,
        line: impl Display,
    ) -> anyhow::Result<()> {
        match self.json {
            true => self.print_json(&json),
            false => self.print(line),
        }
    }

    fn shown(&self, text: String) -> String {
        match self.settings.ascii {
            true => ascii(&text),
            false => text,
        }
    }

    /// The last cell of a row goes on in the next lines if it is too long.
    pub(super) fn print_table(&self, mut rows: Vec<Vec<String>>) -> anyhow::Result<()> {
        if self.settings.ascii {
            rows.iter_mut().flatten().for_each(|it| *it = ascii(it));
        }
        let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
        for (column, cell) in rows.iter().flat_map(|row| (0..).zip(row)) {
            widths[column] = cell.width().max(widths[column]);
        }
        for mut row in rows {
            let last = row.pop().unwrap_or_default();
            let cells = row.iter().zip(&widths);
            let start = String::from_iter(cells.map(|(cell, &width)| padded(cell, width) + GAP));
            let room = WIDTH.saturating_sub(start.width()).max(NARROWEST);
            let lines = textwrap::wrap(&last, wrapping(&last, room));
            let rest = lines.join(&format!("\n{}", padded("", start.width())));
            self.print((start + &rest).trim_end())?;
        }
        Ok(())
    }

    pub(super) fn print_paragraph(&self, text: &str) -> anyhow::Result<()> {
        self.print_table(vec![vec![text.into()]])
    }

    /// Says something that is not the answer, on standard error.
    pub(super) fn notice(&self, notice: impl Display) {
        let notice = say!(self.wording(), "cli-note", text = notice.to_string());
        to_standard_error(self.shown(notice));
    }

    pub(super) fn notices(&self, notices: impl IntoIterator<Item = impl Display>) {
        notices.into_iter().for_each(|it| self.notice(it));
    }

    pub(super) fn tell_of_reading(&self, notices: &[FileNotice]) {
        self.notices(
            notices
                .iter()
                .map(|it| text::record::notice(self.wording(), it)),
        );
    }

    /// Says which lines were passed over.
    pub(super) fn tell_of_skipped(&self, file: impl Display, lines: &[usize]) {
        self.notices(text::notices::skipped_lines(self.wording(), file, lines));
    }

    pub(super) fn tell_of(&self, backup: Option<Backup>) {
        self.notices(backup.map(|it| text::notices::backed_up(self.wording(), &it)));
    }

    /// Says that a defender's empty hand was filled, once for a whole file.
    pub(super) fn tell_of_the_rest(&self) {
        self.told_of_the_rest
            .call_once(|| self.notice(say!(self.wording(), "defender-got-the-rest")));
    }

    pub(super) fn tell_of_rules(&self, name: Option<&String>, notice: RulesNotice) {
        let said = text::import::rules_notice(self.wording(), notice);
        match name {
            Some(name) => self.notice(format!("{name}: {said}")),
            None => self.notice(said),
        }
    }

    /// The board with both hands and whose move it is.
    pub(super) fn board(&self, position: &Position) -> String {
        text::diagram(self.wording(), &position.setup(), &self.settings)
    }
}

/// At spaces, so that a move such as P-c4 stays on one line. Japanese has next to none.
pub(super) fn wrapping(text: &str, width: usize) -> textwrap::Options<'static> {
    let has_wide_letters = text.width() > text.chars().count();
    textwrap::Options::new(width)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .word_separator(match has_wide_letters {
            true => textwrap::WordSeparator::UnicodeBreakProperties,
            false => textwrap::WordSeparator::AsciiSpace,
        })
}

/// Reports the faults, and says how the command stands after them.
pub(super) fn report_faults(faults: impl IntoIterator<Item = impl Into<anyhow::Error>>) -> Status {
    let mut status = Status::Done;
    for fault in faults.into_iter().map(Into::into) {
        to_standard_error(match fault.downcast_ref::<FileError>() {
            Some(fault) => fault.report(),
            None => format!("error: {fault:#}"),
        });
        status = Status::BadInput;
    }
    status
}

fn to_standard_error(message: String) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", plain(&message));
}
