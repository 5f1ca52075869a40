//! Text that is typed: the prompt line, and the fields of a form.

use cursive::view::Nameable;
use cursive::views::{EditView, Layer, TextArea};

use super::clicks::clickable;
use super::page::{INPUT, Page};
use super::pen::Area;
use crate::app::Action;
use crate::app::view::{Field, Prompt, Tone};

const LONGEST_LINE: usize = 4000;

impl Page<'_> {
    fn caret_in(&self, text: &str) -> usize {
        let caret = self.local.caret.filter(|&at| text.is_char_boundary(at));
        caret.unwrap_or(text.len())
    }

    fn edit_view(&self, text: &str) -> EditView {
        let mut line = EditView::new()
            .content(text)
            .max_content_width(LONGEST_LINE);
        line.set_filler(" ");
        line.set_cursor(self.caret_in(text));
        line
    }

    pub(super) fn place_prompt(&mut self, area: Area, prompt: &Prompt) {
        self.place_line(area, Tone::Accent, ">");
        match &self.local.typed {
            Some(typed) => self.place(area.skip(2, 0), self.edit_view(typed).with_name(INPUT)),
            None => self.place_line(area.skip(2, 0), Tone::Dim, &prompt.hint),
        }
    }

    /// The fields, and below them the text. A field of many lines comes after the text, and takes the rest.
    pub(super) fn place_form(&mut self, mut area: Area, fields: &[Field]) {
        if let [field] = fields
            && field.has_lines
        {
            let rows = self.rows_of(self.view.text.blocks(), area);
            self.place_text(area.take_top(rows.min(area.height / 2) + 1));
            let mut lines = TextArea::new().content(&field.value);
            // It starts one column wide, and then has no row for a caret before a wide character.
            cursive::View::layout(&mut lines, (area.width, area.height).into());
            lines.set_cursor(self.caret_in(&field.value));
            return self.place(area, lines.with_name(INPUT));
        }
        let widths = fields
            .iter()
            .map(|field| self.theme.span(Tone::Accent, &field.label).width());
        let indent = (widths.max().unwrap_or(0) + 4).min(area.width / 2);
        for (index, field) in fields.iter().enumerate() {
            let (row, is_chosen) = (area.take_top(2).row(0), self.view.focus == Some(index));
            let label = format!("{} {}", if is_chosen { '▸' } else { ' ' }, field.label);
            let (focus, raised) = (Some(Action::Focus(index)), self.theme.raised().color);
            let label = clickable(self.line(Tone::Accent, &label, indent), focus.clone());
            self.place(row.with_width(indent), label);
            let value = Area::new(row.x + indent, row.y, (row.width - indent).min(60), 1);
            if is_chosen {
                let line = self.edit_view(&field.value).style(self.theme.raised());
                self.place(value, line.with_name(INPUT));
            } else {
                let line = self.line(Tone::Plain, &field.value, value.width);
                self.place(value, clickable(Layer::with_color(line, raised), focus));
            }
        }
        self.place_text(area.skip(2, 0));
    }
}
