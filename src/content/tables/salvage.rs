//! Reading the settings around their faults, so that one slip does not undo every other choice.

use serde::de::DeserializeOwned;

use super::{blocks, heading};
use crate::content::{FileError, Source};
use crate::platform::Location;

/// A file with more is something else, and each costs another reading.
const MOST_FAULTS: usize = 20;

/// What a file says apart from its faults, or the defaults if it is missing or of another format.
pub(crate) fn salvage<T: DeserializeOwned + Default>(
    file: impl Into<Location>,
) -> (T, Vec<FileError>) {
    let file = &file.into();
    match file.exists().then(|| Source::read(file)) {
        Some(Ok(source)) => source.salvage(),
        unread => (T::default(), Vec::from_iter(unread.and_then(Result::err))),
    }
}

impl Source {
    fn salvage<T: DeserializeOwned + Default>(&self) -> (T, Vec<FileError>) {
        let (mut rest, mut faults) = (self.clone(), Vec::new());
        while faults.len() < MOST_FAULTS {
            let fault = match rest.parse() {
                Ok(value) => return (value, faults),
                Err(fault) => fault,
            };
            let line = fault.line().filter(|_| rest.may_be_readable());
            let smaller = line.and_then(|line| rest.without(line));
            faults.push(fault);
            match smaller {
                Some(smaller) => rest = smaller,
                None => break,
            }
        }
        (T::default(), faults)
    }

    fn may_be_readable(&self) -> bool {
        let whole = self.table(0..self.text().len());
        !whole.is_ok_and(|whole| self.check_format(&whole).is_err())
    }

    /// Blanks a line, so that the others keep their numbers. A heading takes its table along, and so does
    /// any line of an `[[entry]]`, which would mean something else without it.
    fn without(&self, line: usize) -> Option<Source> {
        let text = self.text();
        let mut lines = text.split_inclusive('\n');
        let start: usize = lines.by_ref().take(line - 1).map(str::len).sum();
        let faulty = lines.next().filter(|it| !it.trim().is_empty())?;
        let table = blocks(text).find(|block| block.contains(&start))?;
        let is_entry = text[table.clone()].trim_start().starts_with("[[");
        let gone = match is_entry || heading(faulty).is_some() {
            true => table,
            false => start..start + faulty.len(),
        };
        let blank: String = text[gone.clone()].matches('\n').collect();
        let rest = [&text[..gone.start], &blank, &text[gone.end..]].concat();
        Some(Source::new(self.name(), &rest))
    }
}
