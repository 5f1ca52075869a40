//! A list to choose from.

use super::{Frame, Input, KeyHint, Panel, Rect, Style, Tone, keys};

const PAGE: usize = 10;
const SIDE_WIDTH: usize = 26;

#[derive(Clone, Debug, Default)]
pub(crate) struct Item {
    label: String,
    detail: String,
    done: bool,
    header: bool,
}

impl Item {
    pub(crate) fn new(label: impl Into<String>) -> Item {
        Item {
            label: label.into(),
            ..Item::default()
        }
    }

    /// A heading among the items. It cannot be chosen, and has no index.
    pub(crate) fn header(label: impl Into<String>) -> Item {
        Item {
            header: true,
            ..Item::new(label)
        }
    }

    /// Stands at the right of the line.
    pub(crate) fn detail(self, detail: impl Into<String>) -> Item {
        Item {
            detail: detail.into(),
            ..self
        }
    }

    pub(crate) fn done(self, done: bool) -> Item {
        Item { done, ..self }
    }
}

pub(crate) enum MenuEvent {
    Ignored,
    Moved,
    Chosen(usize),
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Menu {
    /// Counts the items that are not headers.
    pub(crate) selected: usize,
    top: usize,
}

impl Menu {
    pub(crate) fn at(selected: usize) -> Menu {
        Menu { selected, top: 0 }
    }

    pub(crate) fn keys(action: &str) -> Vec<KeyHint> {
        vec![
            KeyHint::group("↑↓", "choose"),
            KeyHint::new(Input::Enter, action),
        ]
    }

    /// `choices` is the number of items that are not headers.
    pub(crate) fn handle(&mut self, input: Input, choices: usize) -> MenuEvent {
        let Some(last) = choices.checked_sub(1) else {
            return MenuEvent::Ignored;
        };
        let at = self.selected.min(last);
        self.selected = match input {
            Input::Up | Input::BackTab | keys::UP => (at + last) % choices,
            Input::Down | Input::Tab | keys::DOWN => (at + 1) % choices,
            Input::WheelUp => at.saturating_sub(1),
            Input::WheelDown => at + 1,
            Input::PageUp => at.saturating_sub(PAGE),
            Input::PageDown => at + PAGE,
            Input::Home => 0,
            Input::End => last,
            Input::Choose(index) => index,
            Input::Enter | Input::Char(' ') => at,
            _ => return MenuEvent::Ignored,
        }
        .min(last);
        match input {
            Input::Enter | Input::Char(' ') | Input::Choose(_) => MenuEvent::Chosen(self.selected),
            _ => MenuEvent::Moved,
        }
    }
}

impl Frame {
    /// Fills the body with a list, and a text about the chosen item beside it or, if narrow, below.
    pub(crate) fn menu(&mut self, menu: &mut Menu, items: &[Item], about: &Panel) {
        let area = self.inner();
        if area.width >= 70 {
            let width = (area.width * 3 / 5)
                .min(area.width - SIDE_WIDTH - 3)
                .min(56);
            self.list(Rect { width, ..area }, menu, items);
            self.panel(area.skip(width + 3, 0), about);
        } else {
            let below = self.rows_of(about, area.width).min(area.height * 2 / 5);
            let height = area.height - below - usize::from(below > 0);
            self.list(Rect { height, ..area }, menu, items);
            self.panel(area.skip(0, height + 1), about);
        }
    }

    /// A list alone, scrolled to its chosen item.
    pub(crate) fn list(&mut self, area: Rect, menu: &mut Menu, items: &[Item]) {
        let mut rows: Vec<Option<(&Item, usize)>> = Vec::new();
        let mut choices = 0;
        for item in items {
            if item.header && !rows.is_empty() {
                rows.push(None);
            }
            if !(item.header && item.label.is_empty()) {
                rows.push(Some((item, choices)));
            }
            choices += usize::from(!item.header);
        }
        menu.selected = menu.selected.min(choices.saturating_sub(1));
        let is_chosen = |item: &Item, index| !item.header && index == menu.selected;
        let chosen = rows
            .iter()
            .position(|row| row.is_some_and(|(item, at)| is_chosen(item, at)));
        let (chosen, margin) = (chosen.unwrap_or(0), (area.height / 4).min(2));
        let top = (menu.top.min(chosen.saturating_sub(margin)))
            .max((chosen + margin + 1).saturating_sub(area.height))
            .min(rows.len().saturating_sub(area.height));
        for (y, row) in rows.iter().skip(top).take(area.height).enumerate() {
            if let Some((item, index)) = *row {
                self.item(area.row(y), item, index, is_chosen(item, index));
            }
        }
        menu.top = top;
        if top > 0 {
            self.arrow(area.row(0), "↑", Input::PageUp);
        }
        if top + area.height < rows.len() {
            self.arrow(
                area.row(area.height.saturating_sub(1)),
                "↓",
                Input::PageDown,
            );
        }
    }

    /// Beside a row, to say that the list goes on. A click on it turns the page.
    fn arrow(&mut self, row: Rect, arrow: &str, input: Input) {
        self.canvas.put(row.right(), row.y, arrow, Tone::Accent);
        self.button(Rect::new(row.right(), row.y, 2, 1), input);
    }

    fn item(&mut self, row: Rect, item: &Item, index: usize, chosen: bool) {
        let style = |tone| Style::from(tone).raised(chosen);
        self.canvas.fill(row, style(Tone::Plain));
        let detail_width = self.canvas.width_of(&item.detail).min(row.width / 2);
        let detail = row.skip(row.width.saturating_sub(detail_width + 1), 0);
        self.canvas
            .put_within(detail, &item.detail, style(Tone::Dim));
        let label = Rect {
            width: (detail.x - row.x).saturating_sub(1),
            ..row
        };
        if item.header {
            self.canvas.put_within(label, &item.label, Tone::Accent);
            return;
        }
        if chosen {
            self.canvas.put(row.x, row.y, "▸", style(Tone::Accent));
        }
        if item.done {
            self.canvas.put(row.x + 1, row.y, "✓", style(Tone::Good));
        }
        let tone = if chosen { Tone::Strong } else { Tone::Plain };
        self.canvas
            .put_within(label.skip(3, 0), &item.label, style(tone));
        self.button(row, Input::Choose(index));
    }
}
