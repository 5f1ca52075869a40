//! The page that ends a lesson.

use std::rc::Rc;

use super::LessonScreen;
use crate::content::lesson::Lesson;
use crate::ui::keys::{AGAIN, NEXT, PREVIOUS};
use crate::ui::text::lesson as words;
use crate::ui::{App, Input, MenuEvent, Panel, Response, Tone};

/// What it offers.
enum Onward {
    Lesson(Rc<Lesson>),
    Again,
    Leave,
}

impl LessonScreen {
    fn skipped(&self) -> usize {
        self.run.done().iter().filter(|&done| !done).count()
    }

    fn onward(&self, app: &App) -> Vec<Onward> {
        let next = self
            .course
            .following(self.audience, &self.run.lesson().id, &app.settings);
        match next {
            Some(next) => vec![
                Onward::Lesson(Rc::clone(next)),
                Onward::Again,
                Onward::Leave,
            ],
            None => vec![Onward::Leave, Onward::Again],
        }
    }

    pub(super) fn last_page(&self, app: &App) -> Panel {
        let (skipped, onward) = (self.skipped(), self.onward(app));
        let listed = self.course.listed(self.audience);
        let done = listed
            .iter()
            .filter(|lesson| app.summary().lesson_done(&lesson.id));
        let tone = if skipped == 0 {
            Tone::Good
        } else {
            Tone::Accent
        };
        let mut page = Panel::new()
            .toned(tone, words::ending(&self.run.lesson().title, skipped))
            .toned(Tone::Dim, words::lessons_done(done.count(), listed.len()))
            .gap();
        if let Some(Onward::Leave) = onward.first() {
            page = page.text(words::PATH_DONE).gap();
        }
        for (index, way) in onward.iter().enumerate() {
            let text = match way {
                Onward::Lesson(next) => words::next_lesson(&next.title),
                Onward::Again => words::again(skipped).into(),
                Onward::Leave => words::LEAVE.into(),
            };
            page = page.choice(index, text, index == self.menu.selected);
        }
        page
    }

    pub(super) fn end(&mut self, input: Input, app: &App) -> Response {
        let mut onward = self.onward(app);
        let input = if input == NEXT {
            Input::Choose(0)
        } else {
            input
        };
        match self.menu.handle(input, onward.len()) {
            MenuEvent::Ignored if input == PREVIOUS => self.go_to(self.run.index(), app),
            MenuEvent::Ignored if input == AGAIN => self.go_to(self.run.first_open(), app),
            MenuEvent::Ignored => return Response::Ignored,
            MenuEvent::Moved => {}
            MenuEvent::Chosen(index) => match onward.swap_remove(index) {
                Onward::Lesson(next) => {
                    *self = LessonScreen::new(Rc::clone(&self.course), self.audience, next, app)
                }
                Onward::Again => self.go_to(self.run.first_open(), app),
                Onward::Leave => return Response::Back,
            },
        }
        Response::Handled
    }
}
