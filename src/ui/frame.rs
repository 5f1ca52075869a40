//! One picture of the screen in the making: a title, a body, a prompt line and the keys.

use super::{Canvas, Input, KeyHint, Palette, Panel, Rect, Shade, Style, Tone, keys};
use crate::trainer::settings::Settings;

pub(super) const MIN_WIDTH: usize = 50;
pub(super) const MIN_HEIGHT: usize = 16;
const TEXT_WIDTH: usize = 86;
const NOTICE_ROWS: usize = 3;

/// How large a square of the board is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Size {
    Small,
    #[default]
    Medium,
    Large,
}

/// How far the screen's text is scrolled. It returns to the top when the text changes.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Scroll {
    pub(super) rows: usize,
    /// Zero if all of the text is in view.
    pub(super) most: usize,
    pub(super) page: usize,
    /// A hash of it.
    pub(super) text: u64,
}

impl Scroll {
    /// Tells whether the input scrolled the text.
    pub(super) fn handle(&mut self, input: Input) -> bool {
        let before = self.rows.min(self.most);
        let wanted = match input {
            Input::Up | Input::WheelUp | keys::UP => before.saturating_sub(1),
            Input::Down | Input::WheelDown | keys::DOWN => before + 1,
            Input::PageUp => before.saturating_sub(self.page),
            Input::PageDown => before + self.page,
            Input::Home => 0,
            Input::End => self.most,
            _ => before,
        };
        self.rows = wanted.min(self.most);
        self.rows != before
    }
}

pub(crate) struct Frame {
    pub(crate) canvas: Canvas,
    /// All that lies between the title and the prompt line.
    pub(crate) body: Rect,
    pub(crate) size: Size,
    pub(crate) palette: Palette,
    pub(crate) settings: Settings,
    pub(super) scroll: Scroll,
    pub(super) buttons: Vec<(Rect, Input)>,
    /// A board was drawn, so its keys work.
    pub(super) has_board: bool,
    /// The prompt line is in use, and a notice must go above it.
    pub(super) typing: bool,
    /// The prompt line may show moves in notation, which a newcomer has yet to learn.
    pub(super) suggests_typing: bool,
    /// Where each square of the board lies.
    #[cfg(test)]
    pub(super) squares: Vec<Rect>,
    /// The window, less its margins.
    page: Rect,
}

impl Frame {
    pub(super) fn new(width: usize, height: usize, palette: Palette, settings: Settings) -> Frame {
        let (size, widest, needed) = match (width, height) {
            (110.., 35..) => (Size::Large, 124, 37),
            (76.., 24..) => (Size::Medium, 96, 24),
            _ => (Size::Small, 90, 19),
        };
        let page_width = width.saturating_sub(1).min(widest);
        let page = Rect::new((width - page_width).div_ceil(2), 0, page_width, height);
        let top = if height > needed { 2 } else { 1 };
        Frame {
            canvas: Canvas::new(width, height, settings.ascii),
            body: Rect::new(page.x, top, page.width, height.saturating_sub(top + 2)),
            size,
            palette,
            settings,
            scroll: Scroll::default(),
            buttons: Vec::new(),
            has_board: false,
            typing: false,
            suggests_typing: true,
            #[cfg(test)]
            squares: Vec::new(),
            page,
        }
    }

    /// The screen's name, and at the right a word on where the learner stands.
    pub(crate) fn title(&mut self, name: impl AsRef<str>, aside: impl AsRef<str>) {
        let end = self
            .canvas
            .put_within(self.page, name.as_ref(), Tone::Strong);
        let start = (self.page.right() - 1).saturating_sub(self.canvas.width_of(aside.as_ref()));
        if start > end + 1 {
            self.canvas.put(start, 0, aside.as_ref(), Tone::Dim);
        }
    }

    /// The body, with a margin at the top, for screens without a board.
    pub(crate) fn inner(&self) -> Rect {
        let inner = self.body.skip(1, usize::from(self.body.y < 2));
        Rect {
            width: inner.width - 1,
            ..inner
        }
    }

    /// Fills the body with text.
    pub(crate) fn page(&mut self, panel: &Panel) {
        let area = self.inner();
        self.panel(
            Rect {
                width: area.width.min(TEXT_WIDTH),
                ..area
            },
            panel,
        );
    }

    /// Makes a click on `area` count as `input`.
    pub(crate) fn button(&mut self, area: Rect, input: Input) {
        self.buttons.push((area, input));
    }

    pub(super) fn prompt_line(&self) -> Rect {
        self.page.row(self.page.height - 2)
    }

    /// A long notice grows upward over the body.
    pub(super) fn notice(&mut self, notice: &str) {
        let prompt = self.prompt_line();
        let notice = self.canvas.shown(notice);
        let mut lines = textwrap::wrap(&notice, prompt.width - 3);
        lines.truncate(NOTICE_ROWS);
        let top = prompt.bottom() - usize::from(self.typing) - lines.len();
        let style = Style::new(Shade::ACCENT, Shade::PAGE).raised(true);
        for (y, line) in (top..).zip(&lines) {
            self.canvas
                .fill(Rect::new(prompt.x, y, prompt.width - 1, 1), style);
            self.canvas.put(prompt.x + 1, y, line, style);
        }
    }

    /// As many of `keys` as there is room for, and then all of `always`.
    pub(super) fn key_line(&mut self, keys: &[KeyHint], always: &[KeyHint]) {
        const GAP: usize = 2;
        let width = |hint: &KeyHint| {
            self.canvas.width_of(&hint.key) + 1 + self.canvas.width_of(&hint.action) + GAP
        };
        let mut room = (self.page.width + GAP).saturating_sub(always.iter().map(width).sum());
        let fitting = keys
            .iter()
            .filter(|hint| match room.checked_sub(width(hint)) {
                Some(left) => {
                    room = left;
                    true
                }
                None => false,
            });
        let shown: Vec<_> = fitting.chain(always).collect();
        let (mut x, y) = (self.page.x, self.page.height - 1);
        for hint in shown {
            let after_key = self.canvas.put(x, y, &hint.key, Tone::Accent);
            let end = self.canvas.put(after_key + 1, y, &hint.action, Tone::Dim);
            if let Some(input) = hint.input {
                self.button(Rect::new(x, y, end - x, 1), input);
            }
            x = end + GAP;
        }
    }
}
