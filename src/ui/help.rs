//! The help screen.

use super::{App, Frame, Input, KeyHint, Panel, Response, Screen, Tone, course, keys};
use crate::ui::text::help as words;

const TERM_WIDTH: usize = 12;
const FAULTS_SHOWN: usize = 100;

pub(super) struct Help {
    /// Those of the screen beneath, some of which may not have fitted its bottom line.
    pub(super) keys: Vec<KeyHint>,
}

impl Screen for Help {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        let mut page = Panel::new();
        if !app.faults().is_empty() {
            page = page.heading(words::FAULTS);
            for fault in app.faults().iter().take(FAULTS_SHOWN) {
                page = page.toned(Tone::Bad, fault.to_string());
            }
            page = page.gap();
        }
        page = page.heading(words::HERE);
        for (index, hint) in self.keys.iter().enumerate() {
            page = (page.term(&hint.key, TERM_WIDTH, &hint.action)).clickable(index);
        }
        for (heading, terms) in words::SECTIONS {
            page = page.gap().heading(heading);
            for (term, meaning) in terms {
                page = page.term(term, TERM_WIDTH, *meaning);
            }
        }
        page = page.gap().heading(words::KEYS);
        for (inputs, meaning) in keys::MEANINGS {
            let names: Vec<_> = inputs.iter().map(|input| input.name()).collect();
            page = page.term(&names.join(" "), TERM_WIDTH, meaning);
        }
        frame.title(words::TITLE, "");
        frame.page(&page.term(words::QUIT.0, TERM_WIDTH, words::QUIT.1));
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        vec![
            KeyHint::group("↑↓", "scroll"),
            KeyHint::new(keys::GUIDE, "reference"),
        ]
    }

    fn handle(&mut self, input: Input, _app: &mut App) -> Response {
        match input {
            keys::HELP | Input::Enter => Response::Back,
            keys::GUIDE => Response::Replace(course::reference()),
            Input::Choose(index) => match self.keys.get(index).and_then(|hint| hint.input) {
                Some(key) => Response::BackWith(key),
                None => Response::Handled,
            },
            _ => Response::Ignored,
        }
    }
}
