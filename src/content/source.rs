//! The text of a file, however it was saved.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use serde::de::DeserializeOwned;
use unicode_normalization::UnicodeNormalization;

use super::FileError;
use super::collection::{has_extension, walk};

const SIZE_LIMIT_MIB: u64 = 64;

/// A file's name and its [`plain`] text. Spans are bytes of that text, as `toml::Spanned` gives them.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    name: String,
    text: String,
    /// Found at the first error, so that a file with a fault on every line is still read in linear time.
    line_starts: OnceLock<Vec<usize>>,
}

impl Source {
    pub(crate) fn new(name: impl Display, text: &str) -> Source {
        Source {
            name: plain(&name.to_string()),
            text: plain(text),
            line_starts: OnceLock::new(),
        }
    }

    pub(crate) fn read(path: &Path) -> Result<Source, FileError> {
        let file = File::open(path).map_err(|cause| FileError::new(path.display(), cause))?;
        Source::read_from(path.display(), file)
    }

    pub(crate) fn read_from(name: impl Display, input: impl Read) -> Result<Source, FileError> {
        let limit = SIZE_LIMIT_MIB << 20;
        let mut bytes = Vec::new();
        let size = input.take(limit + 1).read_to_end(&mut bytes);
        if size.map_err(|cause| FileError::new(&name, cause))? as u64 > limit {
            let cause = format!("the file is larger than the limit of {SIZE_LIMIT_MIB} MiB");
            return Err(FileError::new(name, cause));
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes, true);
        // A short record has too few kanji to be recognised without a hint at its country.
        let country = (!name.to_string().ends_with(".toml")).then_some(&b"jp"[..]);
        let (text, ..) = detector.guess(country, Utf8Detection::Allow).decode(&bytes);
        Ok(Source::new(name, &text))
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Each line with its span.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (Range<usize>, &str)> {
        self.text.split('\n').scan(0, |start, line| {
            let span = *start..*start + line.len();
            *start = span.end + 1;
            Some((span, line))
        })
    }

    /// The lines that are neither blank nor a `#` comment.
    pub(crate) fn content_lines(&self) -> impl Iterator<Item = (Range<usize>, &str)> {
        self.lines()
            .map(|(span, line)| (span, line.trim()))
            .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
    }

    /// Reads the text as TOML. Its escapes can spell control characters, so pass strings for the screen through [`plain`].
    pub(crate) fn parse<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        self.parse_part(0..self.text.len())
    }

    /// Reads some whole lines as TOML. Spans in the result count from the start of `part`.
    pub(crate) fn parse_part<T: DeserializeOwned>(
        &self,
        part: Range<usize>,
    ) -> Result<T, FileError> {
        toml::from_str(&self.text[part.clone()]).map_err(|error| {
            let span = error.span().unwrap_or_default();
            let fault = self.error(
                part.start + span.start..part.start + span.end,
                error.message(),
            );
            match nearest_name(error.message()) {
                Some(name) => fault.help(format!("did you mean `{name}`?")),
                None => fault,
            }
        })
    }

    /// A fault at `span`, or at its first line if it has several.
    pub(crate) fn error(&self, span: Range<usize>, cause: impl Display) -> FileError {
        let starts = self.line_starts.get_or_init(|| {
            let after_line_ends = self.text.match_indices('\n').map(|(at, _)| at + 1);
            std::iter::once(0).chain(after_line_ends).collect()
        });
        let number = starts.partition_point(|&start| start <= span.start);
        let start = starts[number - 1];
        let line = self.text[start..].lines().next().unwrap_or_default();
        let within = |at: usize| {
            let at = at.saturating_sub(start).min(line.len());
            (0..=at).rfind(|&at| line.is_char_boundary(at)).unwrap_or(0)
        };
        FileError::new(&self.name, cause).at(number, line, within(span.start)..within(span.end))
    }
}

/// The likeliest right name in serde's "unknown field `titel`, expected one of `title`, `note`".
fn nearest_name(message: &str) -> Option<&str> {
    let mut names = message
        .strip_prefix("unknown ")?
        .split('`')
        .skip(1)
        .step_by(2);
    let typed = names.next()?.to_lowercase();
    names
        .map(|name| (strsim::jaro(&typed, name), name))
        .filter(|(likeness, _)| *likeness > 0.7)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

/// Text that is safe to show: one kind of line end and of space, composed accents, and no control characters.
pub(crate) fn plain(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
        return text.to_owned();
    }
    let invisible = |c| matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    text.replace("\r\n", "\n")
        .chars()
        .filter_map(|c| match c {
            '\n' | '\r' => Some('\n'),
            c if c.is_whitespace() => Some(' '),
            c if c.is_control() || invisible(c) => None,
            c => Some(c),
        })
        .nfc()
        .collect()
}

/// The `.toml` files in a folder and below it, 2 before 10. A folder that is not there has none.
pub(crate) fn toml_files(folder: &Path) -> Vec<Result<PathBuf, FileError>> {
    let files = folder.exists().then(|| walk(folder)).into_iter().flatten();
    let is_toml = |path: &PathBuf| has_extension(path, "toml");
    files
        .filter(|file| file.as_ref().map_or(true, is_toml))
        .collect()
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
    fn an_endless_file_is_refused() {
        let error = Source::read_from("a.toml", std::io::repeat(b' ')).unwrap_err();
        assert_eq!(
            error.to_string(),
            "a.toml: the file is larger than the limit of 64 MiB"
        );
    }

    #[test]
    fn a_mistyped_key_gets_its_line_and_the_nearest_right_one() {
        let error = Source::new("a.toml", "# 詰将棋\ntitel = 1\n")
            .parse::<Titled>()
            .unwrap_err();
        insta::assert_snapshot!(error.report(), @r"
        error: unknown field `titel`, expected `title`
         --> a.toml:2:1
          |
        2 | titel = 1
          | ^^^^^
          |
          = help: did you mean `title`?
        ");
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
