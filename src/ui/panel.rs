//! Wrapped text in several tones, which scrolls when it is too long.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Canvas, Frame, Input, Rect, Style, Tone};
use crate::ui::text::board::{MORE_ABOVE, MORE_BELOW};

type Span = (Tone, String);

#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct Panel {
    paragraphs: Vec<Paragraph>,
}

#[derive(Clone, Debug, Default, Hash)]
struct Paragraph {
    /// Stands in the indent of the first line.
    lead: String,
    indent: usize,
    spans: Vec<Span>,
    choice: Option<usize>,
    selected: bool,
}

struct Line<'a> {
    paragraph: &'a Paragraph,
    first: bool,
    spans: Vec<Span>,
}

impl Panel {
    pub(crate) fn new() -> Panel {
        Panel::default()
    }

    pub(crate) fn heading(self, text: impl Into<String>) -> Panel {
        self.toned(Tone::Accent, text)
    }

    pub(crate) fn text(self, text: impl Into<String>) -> Panel {
        self.toned(Tone::Plain, text)
    }

    pub(crate) fn toned(self, tone: Tone, text: impl Into<String>) -> Panel {
        self.spans([(tone, text.into())])
    }

    /// One paragraph in several tones.
    pub(crate) fn spans(self, spans: impl IntoIterator<Item = (Tone, String)>) -> Panel {
        self.with(Paragraph {
            spans: spans.into_iter().collect(),
            ..Paragraph::default()
        })
    }

    /// An empty line, unless this is the top or there is one already.
    pub(crate) fn gap(self) -> Panel {
        match self.paragraphs.last() {
            Some(last) if !last.spans.is_empty() => self.with(Paragraph::default()),
            _ => self,
        }
    }

    /// A term in a column of its own, and its meaning beside it.
    pub(crate) fn term(self, term: &str, width: usize, meaning: impl Into<String>) -> Panel {
        self.with(Paragraph {
            lead: term.into(),
            indent: width,
            spans: vec![(Tone::Plain, meaning.into())],
            ..Paragraph::default()
        })
    }

    /// An answer to choose. A click on it gives `Input::Choose(index)`.
    pub(crate) fn choice(self, index: usize, text: impl Into<String>, selected: bool) -> Panel {
        self.with(Paragraph {
            lead: if selected { "▸" } else { "·" }.into(),
            indent: 2,
            spans: vec![(Tone::Plain, text.into())],
            choice: Some(index),
            selected,
        })
    }

    /// Makes a click on the last paragraph give `Input::Choose(index)`.
    pub(crate) fn clickable(mut self, index: usize) -> Panel {
        if let Some(last) = self.paragraphs.last_mut() {
            last.choice = Some(index);
        }
        self
    }

    fn with(mut self, paragraph: Paragraph) -> Panel {
        self.paragraphs.push(paragraph);
        self
    }

    fn lines(&self, width: usize, canvas: &Canvas) -> Vec<Line<'_>> {
        let mut lines = Vec::new();
        for paragraph in &self.paragraphs {
            let wrapped = wrap(
                &paragraph.spans,
                width.saturating_sub(paragraph.indent),
                canvas,
            );
            lines.extend(wrapped.into_iter().enumerate().map(|(number, spans)| Line {
                paragraph,
                first: number == 0,
                spans,
            }));
        }
        while lines.last().is_some_and(|line| line.spans.is_empty()) {
            lines.pop();
        }
        lines
    }
}

/// Wraps the spans as one text, then gives each stretch of each line its tone back.
fn wrap(spans: &[Span], width: usize, canvas: &Canvas) -> Vec<Vec<Span>> {
    let mut whole = String::new();
    let mut stretches = Vec::new();
    for (tone, text) in spans {
        let start = whole.len();
        whole += &canvas.shown(text);
        stretches.push((*tone, start..whole.len()));
    }
    // A move such as P-7f or +R-3b must not be broken.
    let options = textwrap::Options::new(width.max(2))
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit);
    let mut end = 0;
    let toned = |line: &str| {
        let start = end + whole[end..].find(line).unwrap_or(0);
        end = start + line.len();
        let overlaps = stretches.iter().filter_map(|(tone, stretch)| {
            let text = whole.get(stretch.start.max(start)..stretch.end.min(end))?;
            (!text.is_empty()).then(|| (*tone, text.to_owned()))
        });
        overlaps.collect()
    };
    textwrap::wrap(&whole, options)
        .iter()
        .map(|line| &**line)
        .map(toned)
        .collect()
}

impl Frame {
    /// How many rows the text takes at this width.
    pub(crate) fn rows_of(&self, panel: &Panel, width: usize) -> usize {
        panel.lines(width, &self.canvas).len()
    }

    /// Draws text. A screen has at most one panel that is too long for its area.
    pub(crate) fn panel(&mut self, area: Rect, panel: &Panel) {
        let lines = panel.lines(area.width, &self.canvas);
        let overflows = lines.len() > area.height && area.height > 1;
        let height = area.height - usize::from(overflows);
        let first = if overflows {
            self.scroll_through(panel, &lines, area)
        } else {
            0
        };
        for (row, line) in lines.iter().skip(first).take(height).enumerate() {
            let (area, paragraph) = (area.row(row), line.paragraph);
            let style = |tone| Style::from(tone).raised(paragraph.selected);
            if let Some(index) = paragraph.choice {
                self.canvas.fill(area, style(Tone::Plain));
                self.button(area, Input::Choose(index));
            }
            if line.first {
                self.canvas
                    .put(area.x, area.y, &paragraph.lead, style(Tone::Strong));
            }
            let mut x = area.x + paragraph.indent;
            for (tone, text) in &line.spans {
                x = self.canvas.put(x, area.y, text, style(*tone));
            }
        }
    }

    /// The first line to show. The last row of `area` says which way there is more.
    fn scroll_through(&mut self, panel: &Panel, lines: &[Line], area: Rect) -> usize {
        let height = area.height - 1;
        let mut hasher = DefaultHasher::new();
        panel.hash(&mut hasher);
        if self.scroll.text != hasher.finish() {
            let selected = lines.iter().rposition(|line| line.paragraph.selected);
            self.scroll.text = hasher.finish();
            self.scroll.rows = selected.map_or(0, |row| (row + 1).saturating_sub(height));
        }
        (self.scroll.page, self.scroll.most) = (height, lines.len() - height);
        self.scroll.rows = self.scroll.rows.min(self.scroll.most);
        let (more, input) = match self.scroll.rows < self.scroll.most {
            true => (MORE_BELOW, Input::PageDown),
            false => (MORE_ABOVE, Input::PageUp),
        };
        self.canvas.put_within(area.row(height), more, Tone::Accent);
        self.button(area.row(height), input);
        self.scroll.rows
    }
}
