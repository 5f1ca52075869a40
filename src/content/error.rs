//! What is wrong with a file, and where.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::{Deserialize, Serialize};

use crate::notation::{boundary, lines_joined, shortened};

/// A cause may quote the file, and a file may be one line, so only so many bytes of either are kept.
const MOST_QUOTED: usize = 600;

/// What is wrong with a value, and how to fix it.
#[derive(Debug)]
pub(super) struct Mistake {
    pub(super) cause: String,
    pub(super) help: String,
}

/// A mistake, and where in its table it is.
pub(super) struct Fault(pub(super) Range<usize>, pub(super) Mistake);

impl Mistake {
    pub(super) fn new(cause: impl ToString, help: impl ToString) -> Mistake {
        Mistake {
            cause: cause.to_string(),
            help: help.to_string(),
        }
    }

    pub(super) fn at(self, span: Range<usize>) -> Fault {
        Fault(span, self)
    }
}

fn quotable(text: impl fmt::Display) -> String {
    lines_joined(&shortened(&text.to_string(), MOST_QUOTED))
}

/// Displays as one line, `file:line: cause`; [`FileError::report`] also shows the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub(crate) struct FileError {
    file: String,
    cause: String,
    help: Option<String>,
    place: Option<Box<Place>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Place {
    line: usize,
    text: String,
    /// Bytes of `text`.
    span: Range<usize>,
}

impl FileError {
    /// A fault of the file as a whole.
    pub(crate) fn new(file: impl fmt::Display, cause: impl fmt::Display) -> FileError {
        FileError {
            file: quotable(file),
            cause: quotable(cause),
            help: None,
            place: None,
        }
    }

    /// Points at `span`, in bytes, of the text of line number `line`.
    pub(super) fn at(mut self, line: usize, text: &str, span: Range<usize>) -> FileError {
        let at = boundary(text, span.start);
        let first = boundary(text, at.saturating_sub(MOST_QUOTED));
        let text = &text[first..boundary(text, at + MOST_QUOTED)];
        self.place = Some(Box::new(Place {
            line,
            text: text.to_owned(),
            span: at - first..boundary(text, span.end.max(at) - first),
        }));
        self
    }

    pub(super) fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    /// Adds how to fix it.
    pub(crate) fn help(mut self, help: impl fmt::Display) -> FileError {
        self.help = Some(quotable(help));
        self
    }

    /// Several lines, as a compiler would print them, with the fault underlined.
    pub(crate) fn report(&self) -> String {
        let group = Group::with_title(Level::ERROR.primary_title(&self.cause));
        let group = match &self.place {
            Some(place) => group.element(
                Snippet::source(&place.text)
                    .line_start(place.line)
                    .path(&self.file)
                    .annotation(AnnotationKind::Primary.span(place.span.clone())),
            ),
            None => group.element(Origin::path(&self.file)),
        };
        let help = self.help.iter().map(|help| Level::HELP.message(help));
        Renderer::plain().render(&[group.elements(help)])
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.file)?;
        if let Some(place) = &self.place {
            write!(f, ":{}", place.line)?;
        }
        write!(f, ": {}", self.cause)?;
        match &self.help {
            Some(help) => write!(f, " ({help})"),
            None => Ok(()),
        }
    }
}
