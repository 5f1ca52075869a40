//! The course map: what is done and what is next. Nothing is locked.

use std::rc::Rc;

use super::lesson::LessonScreen;
use crate::content::lesson::{Audience, Lesson, Step};
use crate::trainer::lesson::{Course, can_be_shown};
use crate::ui::text::{home, lesson as words};
use crate::ui::{App, Frame, Input, Item, KeyHint, Menu, MenuEvent, Panel, Response, Screen, Tone};

/// The rows above the lessons.
const OTHER_PATH: usize = 0;
const REFERENCE: usize = 1;
const FIRST_LESSON: usize = 2;

pub(super) struct Map {
    course: Rc<Course>,
    audience: Audience,
    menu: Menu,
    /// The length of the journal when the selection last moved to the next lesson.
    followed: Option<usize>,
}

impl Map {
    pub(super) fn new(course: Rc<Course>, app: &App) -> Map {
        Map {
            audience: course.audience(app.journal(), &app.settings),
            course,
            menu: Menu::default(),
            followed: None,
        }
    }

    fn is_chess_path(&self) -> bool {
        self.audience == Audience::ChessPlayers
    }

    fn lessons(&self) -> Vec<&Rc<Lesson>> {
        self.course.listed(self.audience)
    }

    fn next_row(&self, app: &App) -> Option<usize> {
        let next = self
            .course
            .next(self.audience, app.journal(), &app.settings)?;
        let index = self
            .lessons()
            .iter()
            .position(|lesson| Rc::ptr_eq(lesson, next));
        Some(FIRST_LESSON + index?)
    }

    fn other_path(&self) -> [&'static str; 2] {
        match self.is_chess_path() {
            true => words::TO_WHOLE_COURSE,
            false => words::TO_CHESS_PATH,
        }
    }

    fn items(&self, app: &App) -> Vec<Item> {
        let mut items = vec![
            Item::new(self.other_path()[0]),
            Item::new(home::REFERENCE.0),
        ];
        let (mut chapter, next) = (None, self.next_row(app));
        for (row, lesson) in (FIRST_LESSON..).zip(self.lessons()) {
            let title = lesson.chapter.as_deref().unwrap_or(words::OWN_LESSONS);
            if chapter.replace(title) != Some(title) {
                items.push(Item::header(title));
            }
            let standing = words::standing(
                steps_done(lesson, app),
                lesson.steps.len(),
                next == Some(row),
            );
            let done = app.summary().lesson_done(&lesson.id);
            items.push(Item::new(&lesson.title).detail(standing).done(done));
        }
        items
    }

    fn about(&self, app: &App) -> Panel {
        let lesson = match self.menu.selected {
            OTHER_PATH => return Panel::new().text(self.other_path()[1]),
            REFERENCE => return Panel::new().text(home::REFERENCE.1),
            row => self.lessons()[row - FIRST_LESSON],
        };
        if !can_be_shown(lesson, &app.settings) {
            return Panel::new().text(words::NEEDS_KANJI);
        }
        let open = |step: &Step| !app.summary().step_done(&lesson.id, &step.id);
        let first_open = lesson.steps.iter().position(open).unwrap_or(0);
        let invitation = words::invitation(steps_done(lesson, app), lesson.steps.len(), first_open);
        let wording = super::scene::wording(lesson, app);
        (Panel::new().heading(&lesson.title))
            .text(wording.taught(&lesson.steps[first_open].text))
            .toned(Tone::Dim, invitation)
    }
}

fn steps_done(lesson: &Lesson, app: &App) -> usize {
    let done = |step: &&Step| app.summary().step_done(&lesson.id, &step.id);
    lesson.steps.iter().filter(done).count()
}

impl Screen for Map {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        let progress = Some(app.journal().entries().len());
        if std::mem::replace(&mut self.followed, progress) != progress {
            self.menu.selected = self.next_row(app).unwrap_or(self.menu.selected);
        }
        let lessons = self.lessons();
        let done = lessons
            .iter()
            .filter(|lesson| app.summary().lesson_done(&lesson.id));
        let title = if self.is_chess_path() {
            words::CHESS_PATH
        } else {
            words::COURSE
        };
        frame.title(title, words::lessons_done(done.count(), lessons.len()));
        let (items, about) = (self.items(app), self.about(app));
        frame.menu(&mut self.menu, &items, &about);
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        Menu::keys("open")
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        match self.menu.handle(input, FIRST_LESSON + self.lessons().len()) {
            MenuEvent::Ignored => return Response::Ignored,
            MenuEvent::Moved => {}
            MenuEvent::Chosen(OTHER_PATH) => {
                self.audience = match self.audience {
                    Audience::ChessPlayers => Audience::Beginners,
                    _ => Audience::ChessPlayers,
                };
                self.followed = None;
            }
            MenuEvent::Chosen(REFERENCE) => return Response::Open(super::reference()),
            MenuEvent::Chosen(row) => {
                let lesson = Rc::clone(self.lessons()[row - FIRST_LESSON]);
                if !can_be_shown(&lesson, &app.settings) {
                    app.notice(words::NEEDS_KANJI);
                    return Response::Handled;
                }
                let course = Rc::clone(&self.course);
                return Response::open(LessonScreen::new(course, self.audience, lesson, app));
            }
        }
        Response::Handled
    }
}
