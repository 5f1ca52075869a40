//! What the editor asks for: text, a puzzle to open, or where to save.

use super::EditorScreen;
use super::open::Open;
use super::save::Save;
use super::text_entry::TextEntry;
use crate::ui::{App, Input, MenuEvent, Response, keys};

/// What has the keys in place of the board.
pub(super) enum Dialogue {
    Text(TextEntry),
    Open(Box<Open>),
    Save(Box<Save>),
}

impl EditorScreen {
    pub(super) fn converse(&mut self, dialogue: Dialogue, input: Input, app: &mut App) -> Response {
        let mut response = Response::Handled;
        self.dialogue = match dialogue {
            _ if input == Input::Esc => None,
            Dialogue::Text(entry) if entry.is_empty() && input == keys::HELP => {
                response = Response::Ignored;
                Some(Dialogue::Text(entry))
            }
            Dialogue::Text(entry) => entry
                .handle(input, &mut self.editor, app)
                .map(Dialogue::Text),
            Dialogue::Open(_) if input == keys::BACK => None,
            Dialogue::Open(mut open) => match open.handle(input) {
                MenuEvent::Chosen(_) => {
                    self.editor.open(open.chosen());
                    self.saved.setup = self.editor.setup().clone();
                    None
                }
                event => {
                    if let MenuEvent::Ignored = event {
                        response = Response::Ignored;
                    }
                    Some(Dialogue::Open(open))
                }
            },
            Dialogue::Save(mut save) if input != Input::Enter => {
                response = save.handle(input);
                Some(Dialogue::Save(save))
            }
            Dialogue::Save(save) => {
                let is_saved = save.store(&mut self.editor, &mut self.saved, app);
                (!is_saved).then_some(Dialogue::Save(save))
            }
        };
        response
    }
}
