//! A list to choose from, and a row of tabs.

use cursive::View;
use cursive::utils::markup::StyledString;
use cursive::view::Scrollable;
use cursive::views::{DummyView, LinearLayout, SelectView, TextView};
use unicode_width::UnicodeWidthStr;

use super::clicks::{clickable, send};
use super::page::Page;
use super::pen::{Area, fitted, padded};
use super::theme::Theme;
use crate::app::Action;
use crate::app::view::{Row, Tabs, Tone};

/// How many lines the rows take, with their headers and the gaps before those.
pub(super) fn height(rows: &[Row]) -> usize {
    let headers = rows.iter().filter(|row| row.header.is_some()).count();
    rows.len() + 2 * headers - usize::from(rows.first().is_some_and(|row| row.header.is_some()))
}

fn label(row: &Row, is_chosen: bool, width: usize, theme: Theme) -> StyledString {
    let detail = fitted(&row.detail, width / 2, theme);
    let name = padded(&row.label, width.saturating_sub(detail.width() + 5), theme);
    StyledString::concatenate([
        theme.span(Tone::Accent, if is_chosen { "▸" } else { " " }),
        theme.span(Tone::Good, if row.done { "✓ " } else { "  " }),
        theme.span(if is_chosen { Tone::Strong } else { Tone::Plain }, &name),
        theme.span(Tone::Dim, &format!(" {detail} ")),
    ])
}

impl Page<'_> {
    /// Scrolled no further than keeps the chosen row in view, with some around it.
    pub(super) fn place_list(&mut self, area: Area) {
        let (view, theme) = (self.view, self.theme);
        let has_bar = height(&view.list) > area.height && !theme.ascii;
        let width = area.width.saturating_sub(2 * usize::from(has_bar));
        let (mut list, mut chosen) = (SelectView::new(), None);
        for (index, row) in view.list.iter().enumerate() {
            if let Some(header) = &row.header {
                if index > 0 {
                    list.add_item("", None);
                }
                let header = fitted(header, width, theme);
                list.add_item(theme.span(Tone::Accent, &header), None);
            }
            let is_chosen = view.focus == Some(index);
            chosen = is_chosen.then_some(list.len()).or(chosen);
            let label = label(row, is_chosen, width, theme);
            list.add_item(label, Some(Action::Choose(index)));
        }
        list.set_on_submit(|cursive, action: &Option<Action>| {
            action.iter().for_each(|action| send(cursive, action))
        });
        list.set_inactive_highlight(chosen.is_some());
        if let Some(line) = chosen {
            let margin = (area.height / 4).min(2);
            let least = (line + margin + 1).saturating_sub(area.height);
            let most = line.saturating_sub(margin);
            self.local.list_top = self.local.list_top.min(most).max(least);
            list.set_selection(line);
        }
        let mut list = list.scrollable().show_scrollbars(has_bar);
        list.layout(area.size());
        list.set_offset((0, self.local.list_top));
        self.place(area, list);
    }

    pub(super) fn place_tabs(&mut self, area: Area, tabs: &Tabs) {
        let needed: usize = tabs.names.iter().map(|name| name.width() + 3).sum();
        let width = match needed > area.width {
            true => area.width / tabs.names.len() - 3,
            false => area.width,
        };
        let mut row = LinearLayout::horizontal();
        for (index, name) in tabs.names.iter().enumerate() {
            let name = format!(" {} ", fitted(name, width, self.theme));
            let tab = match index == tabs.open {
                true => {
                    TextView::new(self.theme.span(Tone::Accent, &name)).style(self.theme.raised())
                }
                false => TextView::new(self.theme.span(Tone::Dim, &name)),
            };
            row.add_child(clickable(tab.no_wrap(), Some(Action::OpenTab(index))));
            row.add_child(DummyView);
        }
        self.place(area, row);
    }
}
