//! Choosing a saved puzzle to change.

use crate::app::view::{Row, View, say};
use crate::content::stem;
use crate::text::editor as words;
use crate::trainer::editor::Origin;

pub(super) struct Open {
    /// Never empty.
    pub origins: Vec<Origin>,
    pub focus: usize,
}

impl Open {
    pub(super) fn new(origins: Vec<Origin>) -> Option<Open> {
        (!origins.is_empty()).then_some(Open { origins, focus: 0 })
    }

    pub(super) fn show(&self, view: &mut View) {
        let wording = view.wording;
        let title = |origin: &Origin| {
            origin
                .pack
                .as_ref()
                .map(|pack| stem(pack.path()))
                .unwrap_or_default()
        };
        for pack in self.origins.chunk_by(|a, b| title(a) == title(b)) {
            for (number, origin) in (1..).zip(pack) {
                let header = (number == 1).then(|| title(origin));
                view.list.push(Row {
                    header,
                    ..Row::new(words::listed(wording, number, &origin.puzzle), "")
                });
            }
        }
        view.board = Some(super::board_of(&self.origins[self.focus].puzzle, &[]));
        view.title = say!(wording, "editor-open");
        view.focus_on(self.focus, say!(wording, "action-open"));
    }
}
