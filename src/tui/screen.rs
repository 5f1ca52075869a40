//! Where each part of a view goes: a title, a body, a prompt line and the keys.

mod key_line;
mod panel;

use cursive::Vec2;
use cursive::align::HAlign;
use cursive::views::{FixedLayout, Layer, PaddedView};

use super::board::{self, BoardView, Geometry, Size};
use super::page::{Local, Page};
use super::pen::Area;
use super::theme::Theme;
use super::{calendar, list};
use crate::app::view::{Block, Tone, View, say};

const SMALLEST: Vec2 = Vec2 { x: 50, y: 16 };
const TEXT_WIDTH: usize = 86;
const ABOUT_WIDTH: usize = 26;
const NOTICE_ROWS: usize = 3;

/// The size of the squares; and the widest page, and the fewest rows, that go with it.
pub(super) fn scale(window: Vec2) -> (Size, usize, usize) {
    match (window.x, window.y) {
        (110.., 35..) => (Size::Large, 124, 37),
        (76.., 24..) => (Size::Medium, 96, 24),
        _ => (Size::Small, 90, 19),
    }
}

pub(super) fn lay_out<'a>(
    view: &'a View,
    local: &'a mut Local,
    theme: Theme,
    window: Vec2,
) -> Page<'a> {
    let (size, widest, needed) = scale(window);
    let mut page = Page {
        view,
        local,
        theme,
        size,
        layout: FixedLayout::new(),
        dialog: None,
        board: None,
        has_more: None,
    };
    if !window.fits(SMALLEST) {
        let (width, height) = SMALLEST.pair();
        let notice = say!(view.wording, "notices-too-small", width, height);
        let notice = [Block::Paragraph(vec![(Tone::Plain, notice)])];
        page.place_blocks(Area::new(0, 0, window.x, window.y), &notice);
        return page;
    }
    let width = (window.x - 1).min(widest);
    let mut body = Area::new((window.x - width).div_ceil(2), 0, width, window.y);
    page.place_title(body.take_top(if window.y > needed { 2 } else { 1 }).row(0));
    let (keys, prompt) = (body.take_bottom(1), body.take_bottom(1));
    let side = match &view.board {
        Some(board) => {
            let geometry = Geometry::new(body, size, board.bottom);
            let board = BoardView {
                board: board.clone(),
                geometry,
                look: page.look(),
            };
            let area = Area::new(0, 0, geometry.squares.right() + 3, body.bottom());
            page.place(area, board.clone());
            page.board = Some(board);
            let gap = usize::from(body.y == 1 && size != Size::Small);
            let side = body.skip(geometry.squares.width + 4, gap);
            page.place_panel(side, keys.width);
            side
        }
        None => {
            let mut inner = body.skip(1, usize::from(body.y < 2));
            inner.width -= 1;
            page.place_body(inner);
            inner
        }
    };
    if let Some(asked) = &view.prompt {
        page.place_prompt(prompt, asked);
    }
    if let Some(question) = &view.confirmation {
        page.place_dialog(if side.width < ABOUT_WIDTH { body } else { side }, question);
    }
    page.place_key_line(keys);
    page.place_notice(prompt);
    page
}

impl Page<'_> {
    fn place_title(&mut self, row: Area) {
        let [title, standing] = [&self.view.title, &self.view.standing]
            .map(|it| self.theme.span(Tone::Dim, it).width());
        self.place_line(row, Tone::Strong, &self.view.title);
        if title + standing + 2 < row.width {
            let line = self.line(Tone::Dim, &self.view.standing, row.width);
            let area = Area::new(row.x + title, row.y, row.width - title - 1, 1);
            self.place(area, line.h_align(HAlign::Right));
        }
    }

    /// On the prompt line, or above it while that is in use. A long one grows upward over the body.
    fn place_notice(&mut self, prompt: Area) {
        let Some(notice) = self.view.notice_while(self.local.typed.as_deref()) else {
            return;
        };
        let column = self.column(prompt);
        let mut notice = PaddedView::lrtb(1, 2, 0, 0, column.paragraph(&[(Tone::Accent, notice)]));
        let rows = column.rows_of(&mut notice).min(NOTICE_ROWS);
        let top = prompt.bottom() - usize::from(self.local.typed.is_some()) - rows;
        let notice = Layer::with_color(notice, self.theme.raised().color);
        self.place(Area::new(prompt.x, top, column.width, rows), notice);
    }

    /// Of a view without a board.
    fn place_body(&mut self, mut area: Area) {
        let view = self.view;
        let banner = match self.size {
            Size::Medium if view.is_home => Some(Vec2::new(5, 2)),
            Size::Large if view.is_home => Some(Vec2::new(8, 3)),
            _ => None,
        };
        if let Some(square) = banner {
            let rows = area.take_top(square.y + 1).take_top(square.y);
            self.place(rows, board::banner(square, self.look()));
        }
        if let Some(tabs) = &view.tabs {
            self.place_tabs(area.take_top(2).row(0), tabs);
        }
        if let Some(month) = &view.month {
            let is_wide = area.width >= calendar::WIDTH + ABOUT_WIDTH;
            let grid = if is_wide { area } else { area.take_top(9) };
            self.place_month(grid, month);
            self.place_text(area.skip(if is_wide { calendar::WIDTH + 4 } else { 0 }, 0));
        } else if !view.form.is_empty() {
            self.place_form(area, &view.form);
        } else if !view.list.is_empty() {
            self.place_menu(area);
        } else if view.tabs.is_some() {
            self.place_text(area);
        } else {
            self.place_text(area.with_width(area.width.min(TEXT_WIDTH)));
        }
    }

    /// A list, and the text about its chosen row beside it or, if narrow, below. The aside has what is left.
    fn place_menu(&mut self, mut area: Area) {
        let (view, rows) = (self.view, list::height(&self.view.list));
        if area.width < 70 {
            let about = self
                .rows_of(view.text.blocks(), area)
                .min(area.height * 2 / 5);
            let about = area.take_bottom(about + 1).skip(0, 1);
            self.place_list(area);
            return self.place_text(about);
        }
        let width = (area.width * 3 / 5)
            .min(area.width - ABOUT_WIDTH - 3)
            .min(56);
        let taken = rows.max(self.rows_of(view.text.blocks(), area.skip(width + 3, 0)));
        let aside = view.aside.blocks();
        let ends = (1..=aside.len())
            .rev()
            .filter(|&end| aside.get(end).is_none_or(|it| *it == Block::Gap));
        let mut parts = ends.map(|end| (&aside[..end], self.rows_of(&aside[..end], area)));
        if let Some((part, rows)) = parts.find(|(_, rows)| taken + rows + 2 <= area.height) {
            self.place_blocks(area.take_bottom(rows + 1), part);
        }
        self.place_list(area.with_width(width));
        self.place_text(area.skip(width + 3, 0));
    }
}
