//! A grid of styled cells. Whatever falls outside it is cut off, so drawing never fails.

use std::borrow::Cow;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Style, Tone};
use crate::ui::text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Point {
    pub(crate) x: usize,
    pub(crate) y: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rect {
    pub(crate) x: usize,
    pub(crate) y: usize,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Rect {
    pub(crate) const fn new(x: usize, y: usize, width: usize, height: usize) -> Rect {
        Rect {
            x,
            y,
            width,
            height,
        }
    }

    /// The first column beyond it.
    pub(crate) const fn right(self) -> usize {
        self.x + self.width
    }

    /// The first row beyond it.
    pub(crate) const fn bottom(self) -> usize {
        self.y + self.height
    }

    pub(crate) fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub(crate) fn row(self, row: usize) -> Rect {
        Rect::new(self.x, self.y + row, self.width, 1)
    }

    /// What is left without the first columns and rows.
    pub(crate) fn skip(self, columns: usize, rows: usize) -> Rect {
        Rect {
            x: self.x + columns,
            y: self.y + rows,
            width: self.width.saturating_sub(columns),
            height: self.height.saturating_sub(rows),
        }
    }
}

/// The text is empty in the right half of a wide character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Cell {
    pub(super) text: String,
    pub(super) style: Style,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Canvas {
    rows: Vec<Vec<Cell>>,
    ascii: bool,
}

impl Canvas {
    pub(super) fn new(width: usize, height: usize, ascii: bool) -> Canvas {
        let blank = Cell {
            text: " ".into(),
            style: Tone::Plain.into(),
        };
        Canvas {
            rows: vec![vec![blank; width]; height],
            ascii,
        }
    }

    pub(super) fn rows(&self) -> &[Vec<Cell>] {
        &self.rows
    }

    /// The text as it will appear.
    pub(crate) fn shown<'a>(&self, text: &'a str) -> Cow<'a, str> {
        match self.ascii && !text.is_ascii() {
            true => text::ascii(text).into(),
            false => text.into(),
        }
    }

    pub(crate) fn width_of(&self, text: &str) -> usize {
        self.shown(text).width()
    }

    /// Returns the column after the text.
    pub(crate) fn put(&mut self, x: usize, y: usize, text: &str, style: impl Into<Style>) -> usize {
        let (text, style) = (self.shown(text), style.into());
        let Some(row) = self.rows.get_mut(y) else {
            return x;
        };
        let (mut x, mut previous) = (x, None::<usize>);
        for symbol in text.chars() {
            match (symbol.width(), previous) {
                (Some(0), Some(previous)) => row[previous].text.push(symbol),
                (None | Some(0), _) => {}
                (Some(width), _) if x + width > row.len() => break,
                (Some(width), _) => {
                    if row[x].text.is_empty() {
                        row[x.saturating_sub(1)].text = " ".into();
                    }
                    if let Some(orphan) = row.get_mut(x + width).filter(|cell| cell.text.is_empty())
                    {
                        orphan.text = " ".into();
                    }
                    row[x..x + width].fill(Cell {
                        text: String::new(),
                        style,
                    });
                    row[x].text.push(symbol);
                    previous = Some(x);
                    x += width;
                }
            }
        }
        x
    }

    /// On the first row of `area`, cut short with dots if it is too long.
    pub(crate) fn put_within(&mut self, area: Rect, text: &str, style: impl Into<Style>) -> usize {
        let text = self.shown(text);
        if text.width() <= area.width {
            return self.put(area.x, area.y, &text, style);
        }
        let mut room = area.width.checked_sub(self.width_of("…"));
        let fits = |symbol: &char| {
            room = room.and_then(|room| room.checked_sub(symbol.width().unwrap_or(0)));
            room.is_some()
        };
        let kept: String = text.chars().take_while(fits).collect();
        self.put(area.x, area.y, &(kept + "…"), style)
    }

    /// On the first row of `area`.
    pub(crate) fn put_centred(&mut self, area: Rect, text: &str, style: impl Into<Style>) {
        let margin = area.width.saturating_sub(self.width_of(text)) / 2;
        self.put_within(area.skip(margin, 0), text, style);
    }

    pub(crate) fn fill(&mut self, area: Rect, style: impl Into<Style>) {
        let (blanks, style) = (" ".repeat(area.width), style.into());
        for y in area.y..area.bottom() {
            self.put(area.x, y, &blanks, style);
        }
    }
}
