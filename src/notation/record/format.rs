//! The formats, and telling them apart by what a file says. Its extension cannot be trusted.

use super::text::check_line_lengths;
use super::{Builder, Cause, Encoding, Notice, Record, RecordError, Span, lines, lines_of};
use crate::notation::{csa, diagram, jkf, kif};

/// A way to write a [`Record`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Numbered Japanese moves, with times.
    Kif,
    /// Japanese moves as in a book.
    Ki2,
    /// The format of computer shogi.
    Csa,
    /// JSON Kifu Format.
    Jkf,
    /// A SFEN and its moves, a record a line.
    Sfen,
    /// The same as an engine's `position` command.
    Usi,
    /// The same as `{"start": …, "moves": […]}`.
    Json,
}

/// A record as it was found in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ParsedRecord {
    pub(crate) record: Record,
    /// Its first line.
    pub(crate) span: Span,
    /// The illegal moves that ended its lines. The record has the moves before them.
    pub(crate) illegal: Vec<RecordError>,
    pub(crate) notices: Vec<(Span, Notice)>,
}

/// More than the board of any SFEN takes.
const TELLING_CHARS: usize = 200;
/// More lines than the headers of any record.
const TELLING_LINES: usize = 10_000;
pub(super) const MOST_FAULTS: usize = 10_000;

pub(crate) type Reading = Result<ParsedRecord, RecordError>;
type Readings<'a> = Box<dyn Iterator<Item = Reading> + 'a>;

impl Format {
    /// Which reader a text needs, by its first telling line. KIF's also reads KI2, and USI's SFEN and JSON.
    pub(crate) fn of(text: &str) -> Option<Format> {
        if jkf::is_telling(text) {
            return Some(Format::Jkf);
        }
        let lines = lines_of(text, 0..text.len()).map(|(_, line)| line);
        let is_comment =
            |line: &str| line.starts_with(['#', '*', '\'']) && !kif::is_declaration(line);
        let statements = lines.filter(|line| !is_comment(line));
        let mut beginnings = statements.take(TELLING_LINES).map(|line| {
            let cut = line.char_indices().nth(TELLING_CHARS);
            cut.map_or(line, |(at, _)| &line[..at])
        });
        beginnings.find_map(|line| match line {
            _ if kif::is_telling(line) => Some(Format::Kif),
            _ if csa::is_telling(line) => Some(Format::Csa),
            _ => lines::is_telling(line).then_some(Format::Usi),
        })
    }

    /// The text of a file that will be saved in `encoding`.
    pub(crate) fn write(self, record: &Record, encoding: Encoding) -> String {
        match self {
            Format::Kif => kif::write_kif(record, encoding),
            Format::Ki2 => kif::write_ki2(record, encoding),
            Format::Csa => csa::write(record, encoding),
            Format::Jkf => jkf::write(record),
            Format::Sfen => lines::write_sfen(record),
            Format::Usi => lines::write_usi(record),
            Format::Json => lines::write_json(record),
        }
    }

    /// What stands between two records in one file.
    pub(crate) fn separator(self) -> &'static str {
        match self {
            Format::Kif | Format::Ki2 => "\n",
            Format::Csa => "/\n",
            Format::Jkf | Format::Sfen | Format::Usi | Format::Json => "",
        }
    }
}

impl Record {
    /// The bytes of a file. Only KIF, KI2 and CSA can be Shift_JIS; the others are always UTF-8.
    ///
    /// ```
    /// use komadai::notation::{Encoding, Format, Record};
    ///
    /// let record: Record = "先手：Åsa\n▲７六歩".parse()?;
    /// let encoding = Encoding::of_extension("kif").unwrap_or_default();
    /// let file = record.to_bytes(Format::Kif, encoding);
    /// assert!(file.starts_with(b"#KIF version=2.0 encoding=Shift_JIS\r\n"));
    /// assert_eq!(Record::read(&file), [Ok(record)]);
    /// # Ok::<(), komadai::notation::ReadError>(())
    /// ```
    pub fn to_bytes(&self, format: Format, encoding: Encoding) -> Vec<u8> {
        let encoding = match format {
            Format::Kif | Format::Ki2 | Format::Csa => encoding,
            _ => Encoding::Utf8,
        };
        encoding.encode(&format.write(self, encoding))
    }

    /// The records in a text of any format. One that cannot be read hides no other.
    pub(crate) fn read_all(text: &str) -> Readings<'_> {
        let format = Format::of(text);
        // JKF is usually one line, and has a limit of its own.
        if format != Some(Format::Jkf)
            && let Err(error) = check_line_lengths(text)
        {
            return Box::new(std::iter::once(Err(error)));
        }
        let readings: Readings = match format {
            Some(Format::Kif | Format::Ki2) => Box::new(kif::read(text)),
            Some(Format::Csa) => Box::new(csa::read(text)),
            Some(Format::Jkf) => Box::new(jkf::read(text)),
            Some(Format::Sfen | Format::Usi | Format::Json) => Box::new(lines::read(text)),
            None if is_drawn(text) => return Box::new(std::iter::once(read_diagram(text))),
            None => return Box::new(read_foreign(text)),
        };
        Box::new(readings.scan(0, |faults, reading| {
            if *faults > MOST_FAULTS {
                return None;
            }
            *faults += usize::from(reading.is_err());
            Some(reading.map_err(|error| match *faults > MOST_FAULTS {
                true => Cause::TooManyFaults.at(&error.span),
                false => error,
            }))
        }))
    }
}

/// Text with no line of any format is a mistyped SFEN or some other kind of file, and one error says so.
fn read_foreign(text: &str) -> impl Iterator<Item = Reading> {
    let may_be_sfen = text.contains('/');
    lines::read(text).take(1).map(move |reading| {
        reading.map_err(|error| match may_be_sfen {
            true => error,
            false => Cause::NoFormat.at(&error.span),
        })
    })
}

/// Is this a board in letters, with dots for its empty squares?
fn is_drawn(text: &str) -> bool {
    let rows = text
        .lines()
        .filter(|line| line.matches(['.', '·', '・']).count() > 1);
    (5..=12).contains(&rows.count())
}

fn read_diagram(text: &str) -> Reading {
    let first = lines_of(text, 0..text.len()).next();
    let span = first.map(|(span, _)| span).unwrap_or_default();
    let position = diagram::read(text).map_err(|error| Cause::from(error).at(&span))?;
    Ok(Builder::new(position, None).finish(span))
}
