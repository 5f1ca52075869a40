//! The course map: what is done and what is next. Nothing is locked.

use std::rc::Rc;

use crate::app::action::{Action, Address};
use crate::app::context::Context;
use crate::app::route::Route;
use crate::app::screen::{Response, Screen};
use crate::app::view::{Block, Row, Text, Tone, View, say};
use crate::content::lesson::{Audience, Lesson, Step};
use crate::text::lesson as words;
use crate::trainer::lesson::{can_be_shown, settings_for};

/// The rows above the lessons.
const OTHER_PATH: usize = 0;
const REFERENCE: usize = 1;
const FIRST_LESSON: usize = 2;

pub(super) struct CourseMap {
    audience: Audience,
    focus: usize,
    /// The length of the journal when the focus last moved to the next lesson.
    followed: usize,
}

impl CourseMap {
    /// The files are read anew, so that a teacher sees a change without leaving the trainer.
    pub(super) fn new(context: &mut Context) -> CourseMap {
        context.forget_course();
        CourseMap::of(context.audience(), context)
    }

    fn of(audience: Audience, context: &Context) -> CourseMap {
        let mut map = CourseMap {
            audience,
            focus: 0,
            followed: context.journal().entries().len(),
        };
        map.focus = map.next_row(context).unwrap_or(0);
        map
    }

    fn next_row(&self, context: &Context) -> Option<usize> {
        let (next, listed) = (
            context.next_lesson(self.audience)?,
            context.course().listed(self.audience),
        );
        Some(FIRST_LESSON + listed.iter().position(|lesson| Rc::ptr_eq(lesson, next))?)
    }
}

fn steps_done(lesson: &Lesson, context: &Context) -> usize {
    lesson
        .steps
        .iter()
        .filter(|step| context.summary().step_done(&lesson.id, &step.id))
        .count()
}

/// How far the learner is along a path. A test is no lesson.
pub(super) fn lessons_done(audience: Audience, context: &Context) -> String {
    let (mut all, summary) = (context.course().listed(audience), context.summary());
    all.retain(|it| !it.is_a_test());
    let done = all.iter().filter(|it| summary.lesson_done(&it.id)).count();
    let known = all.iter().filter(|it| summary.knows(&it.id)).count() - done;
    let (wording, lessons) = (context.wording(), all.len());
    say!(wording, "lesson-lessons-done", done, known, lessons)
}

fn tell_of(lesson: &Lesson, text: &mut Text, context: &Context) {
    let wording = context.wording_for(&settings_for(lesson, context.settings));
    if !can_be_shown(lesson, &context.settings) {
        text.plain(say!(wording, "lesson-needs-kanji"));
        return;
    }
    if lesson.is_a_test() {
        let is_taken = steps_done(lesson, context) > 0;
        let again = is_taken.then(|| say!(wording, "lesson-test-again"));
        text.heading(&lesson.title)
            .plain(say!(wording, "lesson-test-about"))
            .each(Tone::Dim, again);
        return;
    }
    let is_open = |step: &Step| !context.summary().step_done(&lesson.id, &step.id);
    let first_open = lesson.steps.iter().position(is_open).unwrap_or(0);
    text.heading(&lesson.title)
        .plain(wording.taught(&lesson.steps[first_open].text));
    text.dim(words::invitation(
        wording,
        steps_done(lesson, context),
        lesson.steps.len(),
        first_open,
    ));
}

/// Each part of the course, and how many of its lessons the learner knows.
fn tell_of_parts(
    lessons: &[&Rc<Lesson>],
    focused: Option<&Rc<Lesson>>,
    text: &mut Text,
    context: &Context,
) {
    for part in lessons.chunk_by(|one, next| one.part == next.part) {
        let Some(name) = &part[0].part else { continue };
        let done = part
            .iter()
            .filter(|it| context.summary().knows(&it.id))
            .count();
        let (sign, tone) = match done == part.len() {
            _ if focused.is_some_and(|it| it.part == part[0].part) => ("▸", Tone::Plain),
            true => ("✓", Tone::Dim),
            false => ("·", Tone::Dim),
        };
        let standing = say!(
            context.wording(),
            "lesson-part-done",
            name,
            done,
            lessons = part.len()
        );
        text.push(Block::Term((tone, sign.into()), (tone, standing)));
    }
}

impl Screen for CourseMap {
    fn view(&self, view: &mut View, context: &Context) {
        let (wording, lessons, next) = (
            view.wording,
            context.course().listed(self.audience),
            self.next_row(context),
        );
        let (title, other_path, about) = match self.audience {
            Audience::ChessPlayers => (
                say!(wording, "lesson-chess-path"),
                say!(wording, "lesson-to-whole-course"),
                say!(wording, "lesson-to-whole-course-about"),
            ),
            _ => (
                say!(wording, "lesson-course"),
                say!(wording, "lesson-to-chess-path"),
                say!(wording, "lesson-to-chess-path-about"),
            ),
        };
        view.list = vec![
            Row::new(other_path, ""),
            Row::new(say!(wording, "home-reference"), ""),
        ];
        for (row, lesson) in (FIRST_LESSON..).zip(&lessons) {
            let (begun, done) = (
                steps_done(lesson, context),
                context.summary().lesson_done(&lesson.id),
            );
            let standing = match !done && context.summary().knows(&lesson.id) {
                true => say!(wording, "lesson-standing-known"),
                false => words::standing(wording, begun, lesson.steps.len(), next == Some(row)),
            };
            let row = Row {
                done,
                ..Row::new(&lesson.title, standing)
            };
            view.push_row(
                lesson
                    .chapter
                    .clone()
                    .unwrap_or_else(|| say!(wording, "lesson-own-lessons")),
                row,
            );
        }
        // A language or a teacher's file that arrives meanwhile may shorten the list.
        let focus = self.focus.min(view.list.len() - 1);
        match focus {
            OTHER_PATH => _ = view.text.plain(about),
            REFERENCE => _ = view.text.plain(say!(wording, "home-reference-about")),
            row => tell_of(lessons[row - FIRST_LESSON], &mut view.text, context),
        }
        let focused = focus.checked_sub(FIRST_LESSON).map(|row| lessons[row]);
        tell_of_parts(&lessons, focused, view.text.gap(), context);
        (view.title, view.standing) = (title, lessons_done(self.audience, context));
        view.focus_on(focus, say!(wording, "action-open"));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        match (action, self.audience) {
            (Action::Focus(index), _) => self.focus = index,
            (Action::Choose(OTHER_PATH), Audience::ChessPlayers) => {
                *self = CourseMap::of(Audience::Beginners, context)
            }
            (Action::Choose(OTHER_PATH), _) => {
                *self = CourseMap::of(Audience::ChessPlayers, context)
            }
            (Action::Choose(REFERENCE), _) => return Response::Open(Route::Reference),
            (Action::Choose(row), audience) => {
                let lesson = Rc::clone(context.course().listed(audience)[row - FIRST_LESSON]);
                return Response::Open(Route::Lesson(lesson, audience, None));
            }
            _ => {}
        }
        Response::Stay
    }

    fn uncover(&mut self, context: &mut Context) {
        if self.followed != context.journal().entries().len() {
            *self = CourseMap::of(self.audience, context);
        }
    }

    fn address(&self, _: &Context) -> Option<Address> {
        Address::named("course")
    }
}
