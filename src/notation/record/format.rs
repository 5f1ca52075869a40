//! The formats, and telling them apart by what a file says. Its extension cannot be trusted.

use super::{Builder, Cause, Record, RecordError, Span, Stop, lines, lines_of};
use crate::notation::{csa, diagram, kif};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Kif,
    Ki2,
    Csa,
    /// A SFEN and its moves, a record a line.
    Sfen,
    /// The same as an engine's `position` command.
    Usi,
    /// The same as `{"start": …, "moves": […]}`.
    Json,
}

/// What the text will be saved as. Some formats say so in their first line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Encoding {
    #[default]
    Utf8,
    ShiftJis,
}

/// A record as it was found in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub(crate) record: Record,
    /// Its first line.
    pub(crate) span: Span,
    /// The illegal moves that ended its lines. The record has the moves before them.
    pub(crate) illegal: Vec<RecordError>,
}

/// More than the board of any SFEN takes.
const TELLING_CHARS: usize = 200;
pub(super) const MOST_FAULTS: usize = 10_000;

type Readings<'a> = Box<dyn Iterator<Item = Result<Reading, RecordError>> + 'a>;

impl Format {
    /// Which reader a text needs, by its first telling line. KIF's also reads KI2, and USI's SFEN and JSON.
    pub(crate) fn of(text: &str) -> Option<Format> {
        let mut beginnings = lines_of(text, 0..text.len()).map(|(_, line)| {
            let cut = line.char_indices().nth(TELLING_CHARS);
            cut.map_or(line, |(at, _)| &line[..at])
        });
        beginnings.find_map(|line| match line {
            _ if line.starts_with(['#', '*', '\'']) => None,
            _ if kif::is_telling(line) => Some(Format::Kif),
            _ if csa::is_telling(line) => Some(Format::Csa),
            _ => lines::is_telling(line).then_some(Format::Usi),
        })
    }

    pub(crate) fn write(self, record: &Record, encoding: Encoding) -> String {
        match self {
            Format::Kif => kif::write_kif(record, encoding),
            Format::Ki2 => kif::write_ki2(record, encoding),
            Format::Csa => csa::write(record, encoding),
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
            Format::Sfen | Format::Usi | Format::Json => "",
        }
    }
}

impl Record {
    /// The records in a text of any format. One that cannot be read hides no other.
    pub(crate) fn read_all(text: &str) -> impl Iterator<Item = Result<Reading, RecordError>> {
        // Text that has no line of any format is some other kind of file, and one error says so.
        let is_foreign = Format::of(text).is_none();
        Record::read_each(text).scan(0, move |faults, reading| {
            if *faults > if is_foreign { 0 } else { MOST_FAULTS } {
                return None;
            }
            *faults += usize::from(reading.is_err());
            Some(match reading {
                Err(error) if *faults > MOST_FAULTS => Err(Cause::TooManyFaults.at(&error.span)),
                Err(error) if is_foreign && !text.contains('/') && !is_drawn(text) => {
                    Err(Cause::NoFormat.at(&error.span))
                }
                other => other,
            })
        })
    }

    fn read_each(text: &str) -> Readings<'_> {
        match Format::of(text) {
            Some(Format::Kif | Format::Ki2) => Box::new(kif::read(text)),
            Some(Format::Csa) => Box::new(csa::read(text)),
            None if is_drawn(text) => Box::new(std::iter::once(read_diagram(text))),
            _ => Box::new(lines::read(text)),
        }
    }
}

/// Is this a board in letters, with dots for its empty squares?
fn is_drawn(text: &str) -> bool {
    let rows = text
        .lines()
        .filter(|line| line.matches(['.', '·', '・']).count() > 1);
    (5..=12).contains(&rows.count())
}

fn read_diagram(text: &str) -> Result<Reading, RecordError> {
    let first = lines_of(text, 0..text.len()).next();
    let span = first.map(|(span, _)| span).unwrap_or_default();
    let position = diagram::read(text).map_err(|error| Cause::from(error).at(&span))?;
    Ok(Builder::new(Stop::at(position)).finish(span))
}
