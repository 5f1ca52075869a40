//! The window while a view is being laid out in it.

use cursive::align::HAlign;
use cursive::view::{IntoBoxedView, Nameable, Scrollable};
use cursive::views::{Dialog, FixedLayout, LinearLayout, NamedView, ScrollView, TextView};
use cursive::{Rect, View as _};

use super::board::{BoardView, Look, Size};
use super::pen::{Area, Column, fitted};
use super::theme::Theme;
use crate::app::view::{Block, PieceSet, Tone, View};

/// The names of the views that the shell speaks to.
pub(super) const TEXT: &str = "text";
pub(super) const INPUT: &str = "input";

/// What the shell knows and the app does not: half-typed text, and how far things are scrolled.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Local {
    /// The prompt's line, once it is begun.
    pub typed: Option<String>,
    /// In that line or in a form's field. None is at the end.
    pub caret: Option<usize>,
    /// Enter gives the other answer to a question than it did at first.
    pub is_answer_switched: bool,
    /// None until the text has been scrolled.
    pub text_top: Option<usize>,
    pub list_top: usize,
}

pub(super) type Scrolled = ScrollView<LinearLayout>;

pub(super) struct Page<'a> {
    pub view: &'a View,
    pub local: &'a mut Local,
    pub theme: Theme,
    pub size: Size,
    pub layout: FixedLayout,
    pub dialog: Option<(Area, Dialog)>,
    pub board: Option<BoardView>,
    /// Some of the text lies below, or else above, what is shown.
    pub has_more: Option<bool>,
}

impl Page<'_> {
    pub(super) fn look(&self) -> Look {
        Look {
            theme: self.theme,
            set: PieceSet::of(self.view),
        }
    }

    pub(super) fn column(&self, area: Area) -> Column {
        Column {
            theme: self.theme,
            wording: self.view.wording,
            width: area.width,
            height: area.height,
        }
    }

    pub(super) fn place(&mut self, area: Area, view: impl IntoBoxedView) {
        if area.width > 0 && area.height > 0 {
            self.layout
                .add_child(Rect::from_size((area.x, area.y), area.size()), view);
        }
    }

    /// One line, cut short if it is too long.
    pub(super) fn line(&self, tone: Tone, text: &str, width: usize) -> TextView {
        TextView::new(self.theme.span(tone, &fitted(text, width, self.theme))).no_wrap()
    }

    pub(super) fn centred(&self, tone: Tone, text: &str, width: usize) -> TextView {
        self.line(tone, text, width).h_align(HAlign::Center)
    }

    pub(super) fn place_line(&mut self, area: Area, tone: Tone, text: &str) {
        self.place(area, self.line(tone, text, area.width));
    }

    pub(super) fn rows_of(&self, blocks: &[Block], area: Area) -> usize {
        let column = self.column(area);
        column.rows_of(&mut column.lay_out(blocks, None).0)
    }

    pub(super) fn place_blocks(&mut self, area: Area, blocks: &[Block]) {
        self.place(area, self.column(area).lay_out(blocks, None).0);
    }

    /// The view's text, which scrolls if it is too long. Until it has, the choice in focus is in view.
    pub(super) fn place_text(&mut self, area: Area) {
        let (blocks, mut column) = (self.view.text.blocks(), self.column(area));
        let is_long = self.rows_of(blocks, area) > area.height;
        // The scrollbar is not ASCII, so the bottom line says that there is more as well.
        let has_bar = is_long && !self.theme.ascii;
        column.width = column.width.saturating_sub(2 * usize::from(has_bar));
        let (mut text, focused) = column.lay_out(blocks, self.view.focus);
        let is_focused = focused.is_some_and(|index| text.set_focus_index(index).is_ok());
        let mut text: NamedView<Scrolled> =
            text.scrollable().show_scrollbars(has_bar).with_name(TEXT);
        text.layout(area.size());
        match self.local.text_top {
            Some(top) => _ = text.get_mut().set_offset((0, top)),
            None if is_focused => _ = text.get_mut().scroll_to_important_area(),
            None => {}
        }
        self.has_more = is_long.then(|| !text.get_mut().is_at_bottom());
        self.place(area, text);
    }
}
