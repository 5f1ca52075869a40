//! The help screen.

use super::{App, Frame, Input, KeyHint, Panel, Response, Screen, Tone};
use crate::notation::usi::letters;
use crate::shogi::Kind;
use crate::text::{capitalised, help, pieces};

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
            page = page.heading(help::FAULTS);
            for fault in app.faults().iter().take(FAULTS_SHOWN) {
                page = page.toned(Tone::Bad, fault.to_string());
            }
            page = page.gap();
        }
        page = page.heading(help::HERE);
        for hint in &self.keys {
            page = page.term(&hint.key, TERM_WIDTH, &hint.action);
        }
        for (heading, terms) in help::SECTIONS {
            page = page.gap().heading(*heading);
            for (term, meaning) in *terms {
                page = page.term(term, TERM_WIDTH, *meaning);
            }
        }
        page = page.gap().heading(help::PIECES);
        for kind in Kind::ALL {
            let name = capitalised(&app.wording().piece(kind));
            let meaning = format!("{name} moves {}.", pieces::movement(kind));
            page = page.term(letters(kind), TERM_WIDTH, meaning);
        }
        frame.title("Help", "");
        frame.page(&page);
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        vec![KeyHint::group("↑↓", "scroll")]
    }

    fn handle(&mut self, input: Input, _app: &mut App) -> Response {
        match input {
            Input::Char('?') | Input::Enter => Response::Back,
            _ => Response::Ignored,
        }
    }
}
