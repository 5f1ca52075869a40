//! Printing columns and paragraphs for a person.

use std::io;

use unicode_width::UnicodeWidthStr;

use super::Context;
use crate::text::{ascii, padded};

/// In columns of a terminal.
pub(super) const WIDTH: usize = 79;
const GAP: &str = "  ";
/// The last column keeps this much, however wide the others are.
const NARROWEST: usize = 24;

impl Context {
    /// The last cell of a row goes on in the next lines if it is too long.
    pub(super) fn print_table(&self, mut rows: Vec<Vec<String>>) -> io::Result<()> {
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
            let lines = textwrap::wrap(
                &last,
                wrapping(&last, WIDTH.saturating_sub(start.width()).max(NARROWEST)),
            );
            let rest = lines.join(&format!("\n{}", padded("", start.width())));
            self.print((start + &rest).trim_end())?;
        }
        Ok(())
    }

    pub(super) fn print_paragraph(&self, text: &str) -> io::Result<()> {
        self.print_table(vec![vec![text.into()]])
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
