//! A month, as a grid of days.

use cursive::views::TextView;

use super::clicks::clickable;
use super::page::Page;
use super::pen::Area;
use crate::app::view::{Month, Tone};
use crate::app::{Action, Command};

const DAY_WIDTH: usize = 6;
pub(super) const WIDTH: usize = 7 * DAY_WIDTH;

impl Page<'_> {
    pub(super) fn place_month(&mut self, area: Area, month: &Month) {
        let spacing = if area.height >= 16 { 2 } else { 1 };
        let cell = |column, row| {
            area.row(row * spacing)
                .skip(column * DAY_WIDTH, 0)
                .with_width(DAY_WIDTH)
        };
        let name = Area::new(area.x + DAY_WIDTH, area.y, WIDTH - 2 * DAY_WIDTH, 1);
        self.place(name, self.centred(Tone::Accent, &month.name, name.width));
        for (column, arrow, command) in [
            (0, "←", Command::PreviousMonth),
            (6, "→", Command::NextMonth),
        ] {
            let arrow = self.centred(Tone::Accent, arrow, DAY_WIDTH);
            self.place(cell(column, 0), clickable(arrow, Some(command.into())));
        }
        for (column, name) in month.weekdays.iter().enumerate() {
            let name = self.centred(Tone::Dim, name, DAY_WIDTH - 1);
            self.place(cell(column, 1), name);
        }
        for (index, &(sign, tone)) in month.days.iter().enumerate() {
            let place = month.first + index;
            let day = format!("{:>2}{}", index + 1, sign.unwrap_or(' '));
            let day = match index == month.chosen {
                true => TextView::new(self.theme.span(tone, &format!("[{day}]")))
                    .style(self.theme.raised()),
                false => TextView::new(self.theme.span(tone, &format!(" {day}"))),
            };
            let day = clickable(day.no_wrap(), Some(Action::Choose(index)));
            self.place(cell(place % 7, 2 + place / 7), day);
        }
    }
}
