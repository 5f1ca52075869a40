//! The learner's progress.

use super::calendar::Calendar;
use super::{App, Frame, Input, KeyHint, Panel, Response, Screen};
use crate::text::home;

pub(super) struct Stats;

impl Screen for Stats {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        let figures = home::progress(app.summary(), app.today()).into_iter();
        frame.title(home::STATS.0, "");
        frame.page(&figures.fold(Panel::new(), |page, (name, figure)| {
            page.term(name, 16, figure).gap()
        }));
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        vec![KeyHint::new(Input::Char('c'), "calendar")]
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        match input {
            Input::Char('c') => Response::open(Calendar::at(app.today())),
            _ => Response::Ignored,
        }
    }
}
