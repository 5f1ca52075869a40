//! A lesson on screen, step by step.

mod ending;

use std::rc::Rc;

use super::scene::{self, BUTTON};
use crate::content::lesson::{Audience, Lesson, Task};
use crate::content::pack::Puzzle;
use crate::solver::Problem;
use crate::trainer::attempt::Phase;
use crate::trainer::lesson::{Course, Exercise, Run, knows_notation};
use crate::ui::keys::{AGAIN, DONE, FACES, FLIP, GUIDE, HINT, NEXT, PREVIOUS, SOLUTION, UNDO};
use crate::ui::puzzle::Pane;
use crate::ui::text::lesson as words;
use crate::ui::{
    App, BoardEvent, BoardView, Frame, Input, KeyHint, Menu, MenuEvent, Mode, Panel, Response,
    Scene, Screen, Size,
};

pub(super) struct LessonScreen {
    course: Rc<Course>,
    audience: Audience,
    run: Run,
    board: BoardView,
    /// Takes the board's place in a mate step, which is played just as a puzzle is.
    pane: Option<Pane>,
    /// The options of a question, or of the last page.
    menu: Menu,
    ended: bool,
}

/// The cursor starts on the piece that the step is about, if that is plain.
fn board_for(exercise: &Exercise) -> BoardView {
    let position = exercise.position();
    let own = position.side(position.turn());
    let subject = match &exercise.step().task {
        Task::Mark { goal, .. } => goal.rule.origin(),
        _ => own.first().filter(|_| !own.has_several()),
    };
    subject.map_or_else(BoardView::default, BoardView::at)
}

fn pane_for(exercise: &Exercise, app: &App) -> Option<Pane> {
    let step = exercise.step();
    let problem = Problem::new(step.position.clone(), None).ok();
    let mut puzzle = Puzzle::new(problem.filter(|_| matches!(step.task, Task::Mate { .. }))?);
    puzzle.note = step.done.as_ref().map(|done| app.wording().taught(done));
    // An unrated puzzle would be studied, and given themes that later steps teach.
    (puzzle.rating, puzzle.themes) = (Some(0), step.themes.clone());
    Some(Pane::new(puzzle, None, app))
}

impl LessonScreen {
    pub(super) fn new(
        course: Rc<Course>,
        audience: Audience,
        lesson: Rc<Lesson>,
        app: &App,
    ) -> LessonScreen {
        let audience = match lesson.audiences.first() {
            Some(&other) if !lesson.audiences.contains(&audience) => other,
            _ => audience,
        };
        let run = Run::resume(lesson, app.summary());
        LessonScreen {
            board: board_for(&run.exercise),
            pane: pane_for(&run.exercise, app),
            menu: Menu::default(),
            ended: false,
            course,
            audience,
            run,
        }
    }

    fn scene(&self) -> Scene {
        scene::scene(self.run.lesson(), &self.run.exercise)
    }

    pub(super) fn go_to(&mut self, index: usize, app: &App) {
        self.ended = !self.run.go_to(index);
        (self.board, self.menu) = (board_for(&self.run.exercise), Menu::default());
        self.pane = pane_for(&self.run.exercise, app).filter(|_| !self.ended);
    }

    fn save(&mut self, app: &mut App) {
        if (self.pane.as_ref()).is_some_and(|pane| pane.attempt().phase() == Phase::Solved) {
            self.run.exercise.pass();
        }
        for event in self.run.news() {
            app.record(event);
        }
    }

    fn advance(&mut self, app: &mut App) {
        if matches!(self.run.exercise.step().task, Task::Read) {
            self.run.exercise.pass();
        }
        self.save(app);
        self.go_to(self.run.index() + 1, app);
    }

    /// Whether Enter leads to the next step.
    fn is_over(&self) -> bool {
        self.run.exercise.is_solved() || matches!(self.run.exercise.step().task, Task::Read)
    }

    fn work(&mut self, input: Input, app: &mut App) -> Response {
        if self.run.exercise.misstep().is_some() {
            if matches!(
                input,
                Input::Enter | Input::Char(' ') | Input::Choose(BUTTON)
            ) {
                self.run.exercise.take_back();
                return Response::Handled;
            } else if matches!(input, HINT | SOLUTION) || self.board.would_begin_move(input) {
                self.run.exercise.take_back();
            }
        }
        let scene = self.scene();
        let exercise = &mut self.run.exercise;
        match self.board.handle(input, &scene, app) {
            event if scene.mode == Mode::Mark => {
                if !exercise.mark(|marking| self.board.mark(marking, input, event)) {
                    return self.command(input, app);
                }
            }
            BoardEvent::Move(mv) => exercise.play(mv),
            BoardEvent::Picked(squares) => exercise.place(&squares),
            BoardEvent::Handled | BoardEvent::PickedHand(_) => {}
            BoardEvent::Ignored => return self.command(input, app),
        }
        Response::Handled
    }

    fn command(&mut self, input: Input, app: &mut App) -> Response {
        let (index, over) = (self.run.index(), self.is_over());
        let exercise = &mut self.run.exercise;
        match input {
            NEXT => self.advance(app),
            Input::Enter | Input::Char(' ') | Input::Choose(BUTTON) if over => self.advance(app),
            PREVIOUS => self.go_to(index.saturating_sub(1), app),
            AGAIN => self.go_to(index, app),
            DONE | Input::Choose(BUTTON) => exercise.submit(),
            UNDO => _ = exercise.take_back(),
            HINT => exercise.ask_for_hint(),
            SOLUTION => exercise.show_answer(),
            FLIP => app.notice(words::NO_FLIP),
            FACES if self.run.lesson().kanji => app.notice(words::KANJI_ONLY),
            _ => return self.choose(input),
        }
        Response::Handled
    }

    fn choose(&mut self, input: Input) -> Response {
        let exercise = &mut self.run.exercise;
        let (Task::Choose(choices), false) = (&exercise.step().task, exercise.is_solved()) else {
            return Response::Ignored;
        };
        match self.menu.handle(input.or_row(choices.len()), choices.len()) {
            MenuEvent::Chosen(index) => exercise.choose(index),
            MenuEvent::Moved => {}
            MenuEvent::Ignored => return Response::Ignored,
        }
        Response::Handled
    }
}

impl Screen for LessonScreen {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        let lesson = self.run.lesson();
        if self.ended {
            frame.title(&lesson.title, "");
            return frame.page(&self.last_page(app));
        }
        frame.title(
            &lesson.title,
            words::step_of(self.run.index(), lesson.steps.len()),
        );
        frame.suggests_typing = knows_notation(app.summary());
        frame.settings = scene::settings(lesson, app);
        // Large tiles show two characters, and the lessons teach the one of diagrams.
        if lesson.kanji && frame.size == Size::Large {
            frame.size = Size::Medium;
        }
        let done = app.summary().lessons_done();
        let wording = scene::wording(lesson, app);
        if let Some(pane) = &mut self.pane {
            let text = wording.taught(&self.run.exercise.step().text);
            return pane.draw(frame, app, Panel::new().text(text));
        }
        let panel = scene::panel(&self.run.exercise, self.menu.selected, done, wording);
        self.board.draw(frame, &self.scene(), &panel);
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        if self.ended {
            return [
                Menu::keys("go on"),
                vec![KeyHint::new(PREVIOUS, "previous")],
            ]
            .concat();
        }
        let (key, exercise) = (KeyHint::new, &self.run.exercise);
        let mut keys = match exercise.step().task {
            Task::Read | Task::Mate { .. } if self.is_over() => vec![key(Input::Enter, "next")],
            Task::Mate { .. } => Vec::new(),
            _ if exercise.is_solved() => vec![key(Input::Enter, "next"), key(AGAIN, "again")],
            _ if exercise.misstep().is_some() => {
                vec![key(Input::Enter, "try again"), key(HINT, "hint")]
            }
            Task::Choose(_) => Menu::keys("answer"),
            Task::Mark { .. } => vec![key(DONE, "done"), key(HINT, "hint")],
            _ if exercise.moves_made() > 0 => vec![key(UNDO, "undo"), key(HINT, "hint")],
            _ => vec![key(HINT, "hint")],
        };
        keys.extend((!self.is_over()).then(|| key(NEXT, "skip")));
        keys.extend((self.run.index() > 0).then(|| key(PREVIOUS, "previous")));
        keys.push(key(GUIDE, "reference"));
        let scene = self.scene();
        if scene.mode != Mode::Look {
            keys.push(key(SOLUTION, "solution"));
        }
        if scene.mode == Mode::Mark {
            keys.extend(BoardView::marking_keys());
        }
        match &self.pane {
            Some(pane) => pane.keys(keys),
            None => self.board.keys(&scene, keys),
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        if self.ended {
            return self.end(input, app);
        }
        let response = match self.pane.as_mut().map(|pane| pane.handle(input, app)) {
            Some(Response::Ignored) => self.command(input, app),
            Some(handled) => handled,
            None => self.work(input, app),
        };
        self.save(app);
        response
    }

    fn busy(&self) -> bool {
        self.pane.as_ref().is_some_and(Pane::busy)
    }

    fn tick(&mut self, app: &mut App) {
        if let Some(pane) = &mut self.pane {
            pane.tick(app);
        }
        self.save(app);
    }
}
