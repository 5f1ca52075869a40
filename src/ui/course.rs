//! The course: its map, a lesson, and the reference.

mod lesson;
mod map;
mod reference;
mod scene;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::{App, Screen};
use crate::content::lesson::Lesson;

/// The map. The files are read anew, so that a teacher sees a change without leaving the trainer.
pub(crate) fn open(app: &mut App) -> Box<dyn Screen> {
    app.reload_course();
    Box::new(map::Map::new(app.course(), app))
}

/// The lesson that [`open_next`] opens, unless the learner's path is finished.
pub(crate) fn next(app: &App) -> Option<Rc<Lesson>> {
    let course = app.course();
    let audience = course.audience(app.journal(), &app.settings);
    course.next(audience, app.journal(), &app.settings).cloned()
}

/// The next lesson, at the step where it was left; or else the map.
pub(crate) fn open_next(app: &mut App) -> Box<dyn Screen> {
    let course = app.course();
    let audience = course.audience(app.journal(), &app.settings);
    match next(app) {
        Some(next) => Box::new(lesson::LessonScreen::new(course, audience, next, app)),
        None => open(app),
    }
}

/// The step that teaches a puzzle theme.
pub(crate) fn open_theme(theme: &str, app: &App) -> Option<Box<dyn Screen>> {
    let course = app.course();
    let (taught, step) = course.teaching(theme)?;
    let audience = course.audience(app.journal(), &app.settings);
    let mut screen = lesson::LessonScreen::new(app.course(), audience, Rc::clone(taught), app);
    screen.go_to(step, app);
    Some(Box::new(screen))
}

pub(crate) fn reference() -> Box<dyn Screen> {
    Box::new(reference::Reference::default())
}
