//! The page that ends a lesson.

use std::rc::Rc;

use super::LessonScreen;
use crate::app::action::{Action, Command};
use crate::app::context::Context;
use crate::app::route::Route;
use crate::app::screen::Response;
use crate::app::screens::course::lessons_done;
use crate::app::view::{Tone, View, say};
use crate::content::lesson::Lesson;
use crate::text::lesson as words;

enum Onward {
    Lesson(Rc<Lesson>),
    Again,
    Leave,
}

impl LessonScreen {
    fn onward(&self, context: &Context) -> Vec<Onward> {
        match context.course().following(
            self.audience,
            &self.run.lesson().id,
            context.summary(),
            &context.settings,
        ) {
            Some(next) => vec![
                Onward::Lesson(Rc::clone(next)),
                Onward::Again,
                Onward::Leave,
            ],
            None => vec![Onward::Leave, Onward::Again],
        }
    }

    pub(super) fn show_ending(&self, view: &mut View, context: &Context) {
        let (wording, text, onward) = (view.wording, &mut view.text, self.onward(context));
        let is_a_test = self.run.lesson().is_a_test();
        let skipped = self
            .run
            .done()
            .iter()
            .filter(|&done| !done && !is_a_test)
            .count();
        if is_a_test {
            let count = context.summary().placed_past.len();
            text.toned(Tone::Good, say!(wording, "lesson-test-over"))
                .plain(say!(wording, "lesson-placed", count));
        } else {
            let ending = words::ending(wording, &self.run.lesson().title, skipped);
            let tone = if skipped == 0 {
                Tone::Good
            } else {
                Tone::Accent
            };
            text.toned(tone, ending)
                .dim(lessons_done(self.audience, context));
        }
        text.gap();
        if let Some(Onward::Leave) = onward.first() {
            text.plain(say!(wording, "lesson-path-done")).gap();
        }
        for way in onward {
            text.choice(match way {
                Onward::Lesson(next) => say!(wording, "lesson-next-lesson", title = &next.title),
                Onward::Again => words::again(wording, skipped),
                Onward::Leave => say!(wording, "lesson-leave"),
            });
        }
        view.focus_on(self.focus, say!(wording, "action-go"));
        view.offer(Command::Next, say!(wording, "action-next"))
            .leads_on = true;
        view.offer_minor(Command::Previous, say!(wording, "action-previous"));
        view.allow([Command::Again]);
    }

    pub(super) fn end(&mut self, action: Action, context: &Context) -> Response {
        let way = match action {
            Action::Choose(index) => self.onward(context).swap_remove(index),
            Action::Do(Command::Next) => self.onward(context).swap_remove(0),
            Action::Do(Command::Again) => Onward::Again,
            other => {
                match other {
                    Action::Focus(index) => self.focus = index,
                    Action::Do(Command::Previous) => self.go_to(self.run.index(), context),
                    _ => {}
                }
                return Response::Stay;
            }
        };
        match way {
            Onward::Lesson(next) => Response::Replace(Route::Lesson(next, self.audience, None)),
            Onward::Leave => Response::Back,
            Onward::Again if self.run.lesson().is_a_test() => {
                let test = context.course().lesson(&self.run.lesson().id).cloned();
                let again = |it| Response::Replace(Route::Lesson(it, self.audience, None));
                test.map_or(Response::Back, again)
            }
            Onward::Again => {
                self.go_to(self.run.first_open(), context);
                Response::Stay
            }
        }
    }
}
