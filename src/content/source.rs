//! The text of a file, however it was saved.

use std::fmt::Display;
use std::io::Read;
use std::ops::Range;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::error::{Fault, FileError};
use crate::notation::{decode, lines_joined, plain};
use crate::platform::Location;

/// In bytes.
pub(super) const SIZE_LIMIT: u64 = 64 << 20;

/// A file's name and its [`plain`] text. Spans are bytes of that text, as `toml::Spanned` gives them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Source {
    name: String,
    text: String,
    /// Found at the first error, so that a file with a fault on every line is still read in linear time.
    #[serde(skip)]
    line_starts: OnceLock<Vec<usize>>,
}

impl Source {
    pub(crate) fn new(name: impl Display, text: &str) -> Source {
        Source {
            name: lines_joined(&name.to_string()),
            text: plain(text),
            line_starts: OnceLock::new(),
        }
    }

    pub(crate) fn read(file: impl Into<Location>) -> Result<Source, FileError> {
        let file = &file.into();
        let input = file.open().map_err(|cause| FileError::new(file, cause))?;
        Source::read_from(file, input)
    }

    /// For a journal, which grows without limit. A device or a pipe still has the usual one.
    pub(crate) fn read_any_size(file: impl Into<Location>) -> Result<Source, FileError> {
        let file = &file.into();
        let failed = |cause| FileError::new(file, cause);
        let size = file.storage.size(file.path()).map_err(failed)?;
        let limit = size.saturating_add(SIZE_LIMIT);
        Source::read_at_most(file, file.open().map_err(failed)?, limit)
    }

    pub(crate) fn read_from(name: impl Display, input: impl Read) -> Result<Source, FileError> {
        Source::read_at_most(name, input, SIZE_LIMIT)
    }

    fn read_at_most(name: impl Display, input: impl Read, limit: u64) -> Result<Source, FileError> {
        let mut bytes = Vec::new();
        let size = input.take(limit.saturating_add(1)).read_to_end(&mut bytes);
        if size.map_err(|cause| FileError::new(&name, cause))? as u64 > limit {
            let cause = format!("the file is larger than the limit of {} MiB", limit >> 20);
            return Err(FileError::new(name, cause));
        }
        Ok(Source::new(name, &decode(&bytes).0))
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// A fault at `span`, or at its first line if it has several.
    pub(crate) fn error(&self, span: Range<usize>, cause: impl Display) -> FileError {
        let starts = self.line_starts.get_or_init(|| {
            let after_line_ends = self.text.match_indices('\n').map(|(at, _)| at + 1);
            std::iter::once(0).chain(after_line_ends).collect()
        });
        let number = starts.partition_point(|&start| start <= span.start);
        let start = starts[number - 1];
        let end = starts.get(number).map_or(self.text.len(), |next| next - 1);
        let span = span.start - start..span.end.saturating_sub(start);
        FileError::new(&self.name, cause).at(number, &self.text[start..end], span)
    }

    /// The same for a span that counts from the `start` of a table.
    pub(super) fn error_in(
        &self,
        start: usize,
        span: Range<usize>,
        cause: impl Display,
    ) -> FileError {
        self.error(start + span.start..start + span.end, cause)
    }

    /// The same, with how to fix it.
    pub(super) fn fault_in(&self, start: usize, Fault(span, mistake): Fault) -> FileError {
        self.error_in(start, span, mistake.cause).help(mistake.help)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Titled {
        title: String,
    }

    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        let typed = "\r\ntitle\u{3000}=\u{a0}\"はじめての詰将棋\u{1b}\" \r\n";
        let marked = format!("\u{feff}{typed}");
        let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let shift_jis = encoding_rs::SHIFT_JIS
            .encode("title = \"はじめての詰将棋\"")
            .0;
        for bytes in [typed.as_bytes(), marked.as_bytes(), &utf16, &shift_jis] {
            let read: Titled = Source::read_from("a.toml", bytes).unwrap().parse().unwrap();
            assert_eq!(read.title, "はじめての詰将棋");
        }
    }

    #[test]
    fn a_few_kanji_in_shift_jis_are_enough() {
        for title in ["三手詰", "詰将棋", "初級", "一手詰", "第１問", "手筋", "金"]
        {
            let typed = format!("title = \"{title}\"\n");
            let bytes = encoding_rs::SHIFT_JIS.encode(&typed).0;
            assert_eq!(Source::read_from("a.toml", &*bytes).unwrap().text(), typed);
        }
    }

    #[test]
    fn an_endless_file_is_refused() {
        let error = Source::read_from("a.toml", std::io::repeat(b' ')).unwrap_err();
        assert_eq!(
            error.to_string(),
            "a.toml: the file is larger than the limit of 64 MiB"
        );
    }

    #[test]
    fn a_fault_in_a_huge_line_shows_only_its_surroundings() {
        let (padding, cause) = ("歩".repeat(100_000), "?".repeat(100_000));
        let source = Source::new("a.toml", &format!("{padding}here{padding}"));
        let fault = source.error(padding.len()..padding.len() + 4, cause);
        assert!(fault.report().contains("歩here歩"));
        assert!(format!("{fault:?}").len() < 3000);
    }

    #[test]
    fn any_span_can_be_reported() {
        let source = Source::new("a.toml", "歩\n\n金x");
        for start in 0..12 {
            for end in start..12 {
                assert!(
                    source
                        .error(start..end, "cause")
                        .report()
                        .contains("a.toml:")
                );
            }
        }
    }
}
