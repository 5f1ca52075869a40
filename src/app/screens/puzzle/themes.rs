//! A puzzle's themes, each with the way to its lesson.

use std::rc::Rc;

use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::route::Route;
use crate::app::screen::{Response, Screen};
use crate::app::view::{Row, View, say};
use crate::content::pack::Puzzle;
use crate::text::{practice, puzzle as words};
use crate::trainer::library::Topic;

pub(super) struct Themes {
    /// Never empty.
    ids: Vec<String>,
    focus: usize,
}

impl Themes {
    pub(super) fn of(puzzle: &Puzzle) -> Themes {
        Themes {
            ids: puzzle.themes.clone(),
            focus: 0,
        }
    }
}

impl Screen for Themes {
    fn view(&self, view: &mut View, context: &Context) {
        let (wording, id) = (view.wording, &self.ids[self.focus]);
        let name = |id: &String| words::topic(wording, &Topic::Theme(id.clone()));
        let lesson = context
            .course()
            .teaching(id)
            .map(|(lesson, _)| lesson.title.as_str());
        view.title = say!(wording, "practice-themes");
        view.list = self.ids.iter().map(|id| Row::new(name(id), "")).collect();
        view.text
            .heading(name(id))
            .plain(words::about_topic(wording, &Topic::Theme(id.clone())));
        view.text.gap().dim(practice::lesson_on(wording, lesson));
        view.focus_on(self.focus, say!(wording, "action-open-lesson"));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        match (action, context.course().teaching(&self.ids[self.focus])) {
            (Action::Focus(index), _) => self.focus = index,
            (Action::Choose(_), Some((lesson, step))) => {
                return Response::Open(Route::Lesson(
                    Rc::clone(lesson),
                    context.audience(),
                    Some(step),
                ));
            }
            _ => {}
        }
        Response::Stay
    }
}
