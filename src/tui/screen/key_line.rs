//! The keys that work now: on the bottom line, and in the panel where that has room.

use cursive::View as _;
use cursive::utils::markup::StyledString;
use cursive::views::TextView;

use crate::app::view::{Offer, Prominence, Tone, View, say};
use crate::app::{Action, Command, Key};
use crate::tui::clicks::clickable;
use crate::tui::keys;
use crate::tui::page::Page;
use crate::tui::pen::Area;

const GAP: usize = 2;
/// One hint stands for both ways along a line of moves.
const STEPS: &str = "←→";

/// A key and what it does, for the bottom line. A click on it gives the action.
#[derive(Clone)]
struct KeyHint {
    key: String,
    label: String,
    action: Option<Action>,
}

impl KeyHint {
    fn new(key: &str, label: String) -> KeyHint {
        let (key, action) = (key.into(), None);
        KeyHint { key, label, action }
    }

    fn of(offer: &Offer) -> KeyHint {
        KeyHint {
            action: Some(offer.action.clone()),
            ..KeyHint::new(&keys::name(&offer.action), offer.label.clone())
        }
    }

    fn has_both_steps(&self) -> bool {
        self.key == STEPS && self.action.is_some()
    }

    fn names(&self, key: &str) -> bool {
        self.key == key || self.has_both_steps() && STEPS.contains(key)
    }

    /// Those for the bottom line, the most useful first; and the two that always end it.
    fn of_view(view: &View) -> [Vec<KeyHint>; 2] {
        let wording = view.wording;
        let has_rows = view.focus.is_some() && view.focusable() > 1;
        let own = [
            has_rows.then(|| KeyHint::new("↑↓", say!(wording, "key-choose"))),
            (view.tabs.as_ref()).map(|_| KeyHint::new("←→", say!(wording, "key-page"))),
            (view.month.as_ref()).map(|_| KeyHint::new("←→↑↓", say!(wording, "key-day"))),
        ];
        let is_named = |offer: &&Offer| offer.prominence == Prominence::Main;
        let last = [Key::Char('?'), Key::Esc].map(|key| view.offer_for(key).filter(is_named));
        let main = view.offers.iter().filter(|offer| {
            let is_hidden_by_cancel = offer.action == Command::Back.into();
            let is_told_with_forward = offer.action == Command::Backward.into();
            is_named(offer)
                && !last.contains(&Some(offer))
                && !is_hidden_by_cancel
                && !is_told_with_forward
        });
        let hint = |offer: &Offer| match offer.action == Command::Forward.into() {
            true => KeyHint {
                action: Some(offer.action.clone()),
                ..KeyHint::new(STEPS, say!(wording, "key-step"))
            },
            false => KeyHint::of(offer),
        };
        [
            own.into_iter().flatten().chain(main.map(hint)).collect(),
            last.into_iter().flatten().map(KeyHint::of).collect(),
        ]
    }
}

impl Page<'_> {
    fn hint(&self, hint: &KeyHint) -> StyledString {
        let label = self.theme.span(Tone::Dim, &format!(" {}", hint.label));
        StyledString::concatenate([self.theme.span(Tone::Accent, &hint.key), label])
    }

    fn place_hint(&mut self, x: usize, y: usize, hint: &KeyHint) -> usize {
        if !hint.has_both_steps() {
            return self.place_clickable(x, y, self.hint(hint), hint.action.clone());
        }
        let back = self.theme.span(Tone::Accent, "←");
        let on = self.hint(&KeyHint::new("→", hint.label.clone()));
        let width = self.place_clickable(x, y, back, Some(Command::Backward.into()));
        width + self.place_clickable(x + width, y, on, hint.action.clone())
    }

    fn place_clickable(
        &mut self,
        x: usize,
        y: usize,
        text: StyledString,
        action: Option<Action>,
    ) -> usize {
        let mut view = clickable(TextView::new(text).no_wrap(), action);
        let width = view.required_size((usize::MAX / 2, 1).into()).x;
        self.place(Area::new(x, y, width, 1), view);
        width
    }

    /// As many as there is room for, and then those for help and for going back.
    fn key_line(&self, width: usize) -> Vec<KeyHint> {
        let wording = self.view.wording;
        let [mut hints, mut last] = KeyHint::of_view(self.view);
        if let Some(typed) = &self.local.typed {
            let label = match self.view.awaited(typed) {
                Some((offer, _)) => offer.label.clone(),
                None => say!(wording, "key-enter"),
            };
            hints = vec![KeyHint::new("Enter", label)];
            last = vec![KeyHint::new("Esc", say!(wording, "action-cancel"))];
        } else if let Some(is_below) = self.has_more {
            let key = if is_below { "PgDn" } else { "PgUp" };
            hints.insert(0, KeyHint::new(key, say!(wording, "key-more")));
        }
        let cells = |hint: &KeyHint| self.hint(hint).width() + GAP;
        let mut room = (width + GAP).saturating_sub(last.iter().map(cells).sum());
        hints.retain(|hint| {
            room.checked_sub(cells(hint))
                .map(|left| room = left)
                .is_some()
        });
        [hints, last].concat()
    }

    pub(super) fn place_key_line(&mut self, row: Area) {
        let mut x = row.x;
        for hint in self.key_line(row.width) {
            x += self.place_hint(x, row.y, &hint) + GAP;
        }
    }

    /// At the foot of `area`, if they take no more than `most` rows: the keys that a line of this width lacks.
    pub(super) fn place_other_keys(&mut self, area: &mut Area, line_width: usize, most: usize) {
        if self.local.typed.is_some() {
            return;
        }
        let (shown, offers) = (self.key_line(line_width), self.view.offers.iter());
        let named = offers.filter(|it| it.prominence != Prominence::Hidden);
        let mut hints = Vec::from_iter(named.map(KeyHint::of));
        hints.retain(|it| !shown.iter().any(|on| on.names(&it.key)));
        let widths = Vec::from_iter(hints.iter().map(|hint| self.hint(hint).width() + GAP));
        let (room, widest) = (area.width + GAP, widths.iter().max());
        let Some(&widest) = widest.filter(|&&it| it <= room) else {
            return;
        };
        // A hint that is wider than half the room takes two columns.
        let (column, mut next) = (widest.min(room / 2), (0, 0));
        let places = Vec::from_iter(widths.iter().map(|width| {
            let (x, y) = if next.0 + width > room {
                (0, next.1 + 1)
            } else {
                next
            };
            next = (x + width.next_multiple_of(column), y);
            (x, y)
        }));
        let rows = next.1 + 1;
        if rows <= most {
            let grid = area.take_bottom(rows + 1).skip(0, 1);
            for (hint, (x, y)) in hints.iter().zip(places) {
                self.place_hint(grid.x + x, grid.y + y, hint);
            }
        }
    }
}
