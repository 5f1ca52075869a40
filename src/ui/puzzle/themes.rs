//! A puzzle's themes, each with the way to its lesson.

use crate::trainer::library::Topic;
use crate::ui::text::{practice, puzzle as words};
use crate::ui::{
    App, Frame, Input, Item, KeyHint, Menu, MenuEvent, Panel, Response, Screen, Tone, course,
};

pub(super) struct Themes {
    /// Never empty.
    pub(super) ids: Vec<String>,
    pub(super) menu: Menu,
}

impl Screen for Themes {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        let topic = |id: &String| Topic::Theme(id.clone());
        let items: Vec<_> = self
            .ids
            .iter()
            .map(|id| Item::new(words::topic(&topic(id))))
            .collect();
        let (id, course) = (&self.ids[self.menu.selected], app.course());
        let lesson = course.teaching(id).map(|(lesson, _)| lesson.title.as_str());
        let about = Panel::new()
            .heading(words::topic(&topic(id)))
            .text(words::about_topic(&topic(id)))
            .gap()
            .toned(Tone::Dim, practice::lesson_on(lesson));
        frame.title(practice::THEMES, "");
        frame.menu(&mut self.menu, &items, &about);
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        Menu::keys("open the lesson")
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        match self.menu.handle(input, self.ids.len()) {
            MenuEvent::Chosen(index) => {
                course::open_theme(&self.ids[index], app).map_or(Response::Handled, Response::Open)
            }
            MenuEvent::Moved => Response::Handled,
            MenuEvent::Ignored => Response::Ignored,
        }
    }
}
