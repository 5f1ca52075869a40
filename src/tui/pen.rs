//! Measuring in cells, and drawing by hand for the board and its pieces.

use cursive::{Printer, Vec2};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::theme::{Style, Theme};
use crate::app::view::Wording;

/// Unlike cursive's `Rect`, it may be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Area {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

impl Area {
    pub(super) const fn new(x: usize, y: usize, width: usize, height: usize) -> Area {
        Area {
            x,
            y,
            width,
            height,
        }
    }

    /// The first column beyond it.
    pub(super) const fn right(self) -> usize {
        self.x + self.width
    }

    /// The first row beyond it.
    pub(super) const fn bottom(self) -> usize {
        self.y + self.height
    }

    pub(super) fn size(self) -> Vec2 {
        Vec2::new(self.width, self.height)
    }

    pub(super) fn contains(self, point: Vec2) -> bool {
        point.fits_in_rect((self.x, self.y), self.size())
    }

    pub(super) fn row(self, row: usize) -> Area {
        Area::new(self.x, self.y + row, self.width, 1)
    }

    pub(super) fn with_width(self, width: usize) -> Area {
        Area { width, ..self }
    }

    /// What is left without the first columns and rows.
    pub(super) fn skip(self, columns: usize, rows: usize) -> Area {
        let size = self.size().saturating_sub((columns, rows));
        Area::new(self.x + columns, self.y + rows, size.x, size.y)
    }

    /// Cuts off the first rows, or as many as there are.
    pub(super) fn take_top(&mut self, rows: usize) -> Area {
        let height = rows.min(self.height);
        let top = Area { height, ..*self };
        *self = self.skip(0, height);
        top
    }

    pub(super) fn take_bottom(&mut self, rows: usize) -> Area {
        let bottom = self.skip(0, self.height.saturating_sub(rows));
        self.height -= bottom.height;
        bottom
    }
}

/// The room for some text, and how it is shown.
#[derive(Clone, Copy)]
pub(super) struct Column {
    pub theme: Theme,
    pub wording: Wording,
    pub width: usize,
    /// What a chart may take, with all that stands above it.
    pub height: usize,
}

/// Cut short with dots if it is wider than `width`.
pub(super) fn fitted(text: &str, width: usize, theme: Theme) -> String {
    let (text, dots) = (theme.shown(text), theme.shown("…"));
    if text.width() <= width {
        return text;
    }
    let Some(mut room) = width.checked_sub(dots.width()) else {
        return String::new();
    };
    let fits = |symbol: &char| {
        let left = room.checked_sub(symbol.width().unwrap_or(0));
        left.map(|left| room = left).is_some()
    };
    text.chars().take_while(fits).chain(dots.chars()).collect()
}

/// The same, and filled out with spaces.
pub(super) fn padded(text: &str, width: usize, theme: Theme) -> String {
    let text = fitted(text, width, theme);
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

pub(super) struct Pen<'a>(pub &'a Printer<'a, 'a>, pub Theme);

impl Pen<'_> {
    pub(super) fn put(&self, x: usize, y: usize, text: &str, style: impl Into<Style>) {
        let Pen(printer, theme) = self;
        printer.with_style(theme.style(style.into()), |printer| {
            printer.print((x, y), &theme.shown(text))
        });
    }

    /// On the first row of `area`.
    pub(super) fn put_centred(&self, area: Area, text: &str, style: impl Into<Style>) {
        let text = fitted(text, area.width, self.1);
        let margin = area.width.saturating_sub(text.width()) / 2;
        self.put(area.x + margin, area.y, &text, style);
    }

    pub(super) fn fill(&self, area: Area, style: impl Into<Style>) {
        let (blanks, style) = (" ".repeat(area.width), style.into());
        (area.y..area.bottom()).for_each(|y| self.put(area.x, y, &blanks, style));
    }
}
