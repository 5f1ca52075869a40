//! Reading TOML, a table at a time if need be, so that a bad puzzle or step hides no other.

mod advice;
mod salvage;
#[cfg(test)]
mod tests;

pub(crate) use advice::nearest;
pub(crate) use salvage::salvage;

use std::borrow::Cow;
use std::iter::once;
use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use super::{FileError, Source, plain};

/// The `format` of packs, lessons, settings and saved games, also when they state none.
pub(crate) const FORMAT: u32 = 1;
/// Parsing TOML can take 500 times its size in memory.
const TABLE_LIMIT_MIB: usize = 1;
const MOST_FAULTS: usize = 10_000;

/// The top of a file, or one `[[puzzle]]` or `[[step]]`.
pub(super) struct Table<T> {
    /// The spans in `value` count from this byte of the file.
    pub(super) start: usize,
    pub(super) value: T,
}

impl Source {
    /// Reads a small file whole. Each string is [`plain`] and trimmed. `format` is checked, and not passed on.
    pub(crate) fn parse<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        let table = self.table(0..self.text().len())?;
        self.check_format(&table)?;
        Ok(self.typed(table)?.value)
    }

    /// The same for the top of the file and for each table in turn, unless the file has another format.
    pub(super) fn tables<T: DeserializeOwned>(
        &self,
    ) -> Result<impl Iterator<Item = Result<Table<T>, FileError>>, FileError> {
        let tables = blocks(self.text()).flat_map(|block| {
            let whole = self.table(block.clone()).ok();
            // A string that is never closed may have swallowed the tables after it.
            let pieces = whole.is_none().then(|| pieces(self.text(), block));
            let pieces = pieces.into_iter().flatten().map(|piece| self.table(piece));
            whole.map(Ok).into_iter().chain(pieces)
        });
        let mut tables = tables.peekable();
        if let Some(Ok(top)) = tables.peek() {
            self.check_format(top)?;
        }
        Ok(tables.map(|table| self.typed(table?)))
    }

    /// Fails once there are so many faults that the rest of the file is not worth trying.
    pub(super) fn room_for_faults(&self, faults: &[FileError]) -> Result<(), FileError> {
        let cause = "after 10,000 faults, the rest of the file was not read";
        match faults.len() < MOST_FAULTS {
            true => Ok(()),
            false => Err(FileError::new(self.name(), cause)),
        }
    }

    fn table(&self, block: Range<usize>) -> Result<Table<Spanned<DeTable<'_>>>, FileError> {
        let start = block.start;
        if block.len() > TABLE_LIMIT_MIB << 20 {
            let cause = format!("this table is larger than the limit of {TABLE_LIMIT_MIB} MiB");
            return Err(self.error(start..start, cause));
        }
        let value = DeTable::parse(&self.text()[block]);
        let value = value.map_err(|error| self.toml_error(start, &error))?;
        Ok(Table { start, value })
    }

    /// Comes first, so that a later format is refused for being later and not for its new keys.
    fn check_format(&self, top: &Table<Spanned<DeTable>>) -> Result<(), FileError> {
        let Some(format) = top.value.get_ref().get("format") else {
            return Ok(());
        };
        let number = format.get_ref().as_integer();
        let fault = |cause: &str| self.error_in(top.start, format.span(), cause);
        match number.and_then(|number| number.as_str().parse::<u32>().ok()) {
            Some(FORMAT) => Ok(()),
            Some(newer @ FORMAT..) => {
                let cause =
                    format!("this file has format {newer}, and this komadai reads format {FORMAT}");
                Err(fault(&cause).help("install a newer komadai"))
            }
            _ => Err(fault("there is no such format").help(format!("write `format = {FORMAT}`"))),
        }
    }

    fn typed<T: DeserializeOwned>(
        &self,
        Table { start, mut value }: Table<Spanned<DeTable>>,
    ) -> Result<Table<T>, FileError> {
        value.get_mut().remove("format");
        tidy_all(value.get_mut());
        let value = T::deserialize(toml::Deserializer::from(value));
        let value = value.map_err(|error| self.toml_error(start, &error))?;
        Ok(Table { start, value })
    }

    fn toml_error(&self, start: usize, error: &toml::de::Error) -> FileError {
        let span = error.span().unwrap_or_default();
        let before = self.text()[start..].get(..span.start).unwrap_or_default();
        let line_start = start + before.rfind('\n').map_or(0, |end| end + 1);
        let line = self.text()[line_start..].lines().next().unwrap_or_default();
        let (cause, help) = advice::on(error.message(), line);
        let fault = self.error_in(start, span, cause);
        help.into_iter().fold(fault, FileError::help)
    }
}

/// The source is plain already, but TOML's escapes can spell control characters.
fn tidy_all(table: &mut DeTable) {
    fn tidy(value: &mut Spanned<DeValue>) {
        match value.get_mut() {
            DeValue::String(Cow::Borrowed(text)) => *text = text.trim(),
            DeValue::String(text) => *text = plain(text).trim().to_owned().into(),
            DeValue::Array(items) => items.iter_mut().for_each(tidy),
            DeValue::Table(table) => tidy_all(table),
            _ => {}
        }
    }
    table.iter_mut().for_each(|(_, value)| tidy(value));
}

/// What lies before the first heading, and then each heading with all that belongs to it.
pub(super) fn blocks(text: &str) -> impl Iterator<Item = Range<usize>> {
    let tokens = toml_parser::Source::new(text).lex();
    let line_ends = tokens.filter(|token| token.kind() == TokenKind::Newline);
    cut(text, 0..text.len(), line_ends.map(|end| end.span().end()))
}

/// The same within one block, as if no string ran over several lines.
fn pieces(text: &str, block: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let (start, line_ends) = (block.start, text[block.clone()].match_indices('\n'));
    cut(text, block, line_ends.map(move |(at, _)| start + at + 1))
}

fn cut(
    text: &str,
    whole: Range<usize>,
    line_starts: impl Iterator<Item = usize>,
) -> impl Iterator<Item = Range<usize>> {
    let headings = line_starts.filter(|&at| text[at..].lines().next().and_then(heading).is_some());
    let ends = headings.chain(once(whole.end));
    ends.scan(whole.start, |start, end| {
        Some(std::mem::replace(start, end)..end)
    })
    .filter(|block| !block.is_empty())
}

/// The name in `[[puzzle]]`. A line such as `[step.traps]` goes on with a table, and is no heading.
pub(super) fn heading(line: &str) -> Option<&str> {
    let inside = line.trim_start().strip_prefix('[')?.split(']').next()?;
    (!inside.contains('.')).then(|| inside.trim_matches(['[', ' ']))
}
