//! A lesson, step by step.

mod board;
mod ending;
mod text;

use std::rc::Rc;

use crate::app::action::{Action, Address, Command, Spot};
use crate::app::context::Context;
use crate::app::control::Control;
use crate::app::exercise::{self, Exercise, Purpose};
use crate::app::marking;
use crate::app::route::Route;
use crate::app::screen::{Response, Screen};
use crate::app::view::{Block, HandName, Mode, Text, Tone, View, say};
use crate::content::lesson::{Aim, Audience, Lesson, Practice, Step, Task};
use crate::content::pack::{Puzzle, PuzzleKind};
use crate::progress::Event;
use crate::text::lesson as words;
use crate::trainer::attempt::Phase;
use crate::trainer::lesson::{LessonRun, can_be_shown, settings_for};
use crate::trainer::library::Topic;
use crate::trainer::play::{Opponent, Terms};

pub(super) struct LessonScreen {
    audience: Audience,
    run: LessonRun,
    control: Control,
    /// Has the board in a step that is played just as a puzzle is.
    exercise: Option<Box<dyn Exercise>>,
    /// Among the options of a question, or of the last page.
    focus: usize,
    has_ended: bool,
}

impl LessonScreen {
    pub(super) fn new(
        lesson: Rc<Lesson>,
        audience: Audience,
        step: Option<usize>,
        context: &mut Context,
    ) -> Option<LessonScreen> {
        if !can_be_shown(&lesson, &context.settings) {
            context.notice(say!(context.wording(), "lesson-needs-kanji"));
            return None;
        }
        let own = lesson
            .audiences
            .first()
            .filter(|_| !lesson.audiences.contains(&audience));
        let mut screen = LessonScreen {
            audience: own.copied().unwrap_or(audience),
            run: LessonRun::resume(lesson, context.summary()),
            control: Control::default(),
            exercise: None,
            focus: 0,
            has_ended: false,
        };
        screen.go_to(step.unwrap_or(screen.run.index()), context);
        Some(screen)
    }

    fn go_to(&mut self, index: usize, context: &Context) {
        (self.has_ended, self.focus) = (!self.run.go_to(index), 0);
        let step = self.run.attempt.step();
        self.control = Control::at(self.run.attempt.starting_cursor());
        self.exercise = step.puzzle().filter(|_| !self.has_ended).map(|puzzle| {
            let puzzle = Puzzle {
                note: step
                    .done
                    .as_ref()
                    .map(|done| context.wording().taught(done)),
                // An unrated puzzle would be studied, and given themes that later steps teach.
                rating: Some(0),
                themes: step.themes.clone(),
                ..puzzle
            };
            exercise::open(puzzle, Purpose::Lesson, context)
        });
    }

    fn save(&mut self, context: &mut Context) {
        let status = self.exercise.as_ref().map(|it| it.status());
        if status.as_ref().is_some_and(|it| it.phase == Phase::Solved) {
            self.run.attempt.pass();
        }
        self.run.watch(status.is_some_and(|it| it.has_slipped));
        self.run
            .news()
            .into_iter()
            .for_each(|event| context.record(event));
    }

    /// Whether the obvious thing is the next step.
    fn is_over(&self) -> bool {
        self.run.attempt.is_solved() || self.run.attempt.step().task.is_only_read()
    }

    fn offer(&self, view: &mut View, mode: Mode) {
        let (wording, attempt) = (view.wording, &self.run.attempt);
        match attempt.step().task {
            Task::Practice(_) => {
                view.offer(Command::Proceed, say!(wording, "action-start"));
                view.offer(Command::Next, say!(wording, "action-skip"));
            }
            _ if self.is_over() => _ = view.offer(Command::Proceed, say!(wording, "action-next")),
            _ if attempt.misstep().is_some() => {
                _ = view.offer(Command::Proceed, say!(wording, "action-try-again"))
            }
            Task::Choose(_) => view.focus_on(self.focus, say!(wording, "action-answer")),
            Task::Mark { .. } => _ = view.offer(Command::Done, say!(wording, "action-done")),
            _ if attempt.moves_made() > 0 => {
                _ = view.offer(Command::Undo, say!(wording, "action-undo"))
            }
            _ => {}
        }
        if mode != Mode::Look {
            view.offer(Command::Hint, say!(wording, "action-hint"));
        }
        match self.is_over() {
            true => view.allow([Command::Next]),
            false => _ = view.offer(Command::Next, say!(wording, "action-skip")),
        }
        if attempt.is_solved() && self.exercise.is_none() && !attempt.step().task.is_only_read() {
            view.offer(Command::Again, say!(wording, "action-try-again"));
        }
        if self.run.index() > 0 {
            view.offer(Command::Previous, say!(wording, "action-previous"));
        }
        view.offer(Command::Reference, say!(wording, "action-reference"));
        if mode != Mode::Look {
            view.offer(Command::Solution, say!(wording, "action-solution"));
            view.offer_minor(Command::Again, say!(wording, "action-start-again"));
        }
        match mode {
            Mode::Mark => marking::offer(view, attempt.marking()),
            Mode::Retry => view.allow([Command::Undo]),
            _ => {}
        }
        view.allow([Command::Flip]);
        view.allow(self.run.lesson().kanji.then_some(Command::NextFaces));
    }

    /// Where this lesson stands among those of its chapter.
    fn tell_of_chapter(&self, text: &mut Text, context: &Context) {
        let (own, mut all) = (self.run.lesson(), context.course().listed(self.audience));
        all.retain(|it| own.chapter.is_some() && it.chapter == own.chapter);
        if all.len() < 2 {
            return;
        }
        text.each(Tone::Dim, own.chapter.clone());
        for lesson in all {
            let (sign, tone) = match context.summary().lesson_done(&lesson.id) {
                _ if lesson.id == own.id => ("▸", Tone::Plain),
                true => ("✓", Tone::Dim),
                false => ("·", Tone::Dim),
            };
            text.push(Block::Term(
                (tone, sign.into()),
                (tone, lesson.title.clone()),
            ));
        }
    }

    fn show_exercise(&self, exercise: &dyn Exercise, view: &mut View, context: &Context) {
        let (step, status) = (self.run.attempt.step(), exercise.status());
        // A plan's notes need the room.
        if status.puzzle.plan.is_none() || status.phase == Phase::Solving {
            view.text.plain(view.wording.taught(&step.text)).gap();
        }
        self.offer(view, Mode::Look);
        exercise.view(view, context);
        let follows = (status.puzzle.plan.as_ref()).is_some_and(|it| it.aim == Aim::Follow);
        // The steps around it call the other side by its colour.
        if let Some(board) = view.board.as_mut().filter(|it| !it.holds_the_rest)
            && board.hand_names[0] == HandName::Yours
        {
            board.hand_names[1] = HandName::Of(!board.viewpoint);
        }
        if status.is_untouched || follows && status.phase == Phase::Solving {
            view.board = view.board.take().map(|mut board| {
                board::mark_step(&mut board.marks, &self.run.attempt);
                match status.is_untouched {
                    true => board.after(step.last_move),
                    false => board,
                }
            });
        } else if status.phase == Phase::Solved && step.drill.is_some() {
            (view.text.gap()).dim(say!(view.wording, "lesson-becomes-a-drill"));
        }
    }

    /// Goes on to the next step, and opens the practice that this one offers if that is wanted.
    fn proceed(&mut self, practises: bool, context: &mut Context) -> Response {
        let step = self.run.attempt.step();
        let route = match step.task {
            Task::Practice(practice) if practises => practice_route(practice, step, context),
            _ => None,
        };
        if step.task.is_only_read() {
            self.run.attempt.pass();
        }
        self.save(context);
        self.go_to(self.run.index() + 1, context);
        if self.has_ended && self.run.lesson().is_a_test() {
            let known = self.run.placement(context.course());
            context.record(Event::Placed { known });
            self.audience = context.audience();
        }
        route.map_or(Response::Stay, Response::Open)
    }

    /// An action on a step that has no exercise.
    fn work(&mut self, action: Action, context: &Context) {
        let (attempt, cursor) = (&mut self.run.attempt, self.control.cursor());
        if matches!(attempt.step().task, Task::Mark { .. })
            && !attempt.is_solved()
            && attempt.mark(|marking| marking::act(marking, &action, cursor))
        {
            return;
        }
        if attempt.misstep().is_some()
            && matches!(action, Action::Do(Command::Hint | Command::Solution))
        {
            attempt.take_back();
        }
        match action {
            Action::Play(mv) => attempt.play(mv),
            Action::Select(Spot::Square(square)) => attempt.place(square),
            Action::Focus(index) => self.focus = index,
            Action::Choose(index) => attempt.choose(index),
            Action::BeginMove | Action::Do(Command::Proceed | Command::Undo) => {
                _ = attempt.take_back()
            }
            Action::Do(Command::Done) => attempt.submit(),
            Action::Do(Command::Hint) => attempt.ask_for_hint(),
            Action::Do(Command::Solution) => attempt.show_answer(),
            Action::Do(Command::Again) => self.go_to(self.run.index(), context),
            _ => {}
        }
    }
}

fn practice_route(practice: Practice, step: &Step, context: &Context) -> Option<Route> {
    let topic = match practice {
        Practice::Game(level) => {
            let terms = Terms::against(Opponent::Level(level));
            return Some(Route::NewGame(Box::new(step.position.clone()), terms));
        }
        Practice::Tactics(Some(theme)) => Topic::Theme(theme.id().into()),
        Practice::Tactics(None) => Topic::Kind(PuzzleKind::Tactic),
    };
    let set = context.library().set(&topic)?.clone();
    Some(Route::of_set(set, context.summary()))
}

impl Screen for LessonScreen {
    fn view(&self, view: &mut View, context: &Context) {
        let (lesson, attempt) = (self.run.lesson(), &self.run.attempt);
        view.title.clone_from(&lesson.title);
        if self.has_ended {
            return self.show_ending(view, context);
        }
        view.settings = settings_for(lesson, context.settings);
        view.wording = context.wording_for(&view.settings);
        view.standing = words::step_of(view.wording, self.run.index(), lesson.steps.len());
        self.tell_of_chapter(&mut view.aside, context);
        if let Some(exercise) = &self.exercise {
            return self.show_exercise(&**exercise, view, context);
        }
        view.text
            .plain(view.wording.taught(&attempt.step().text))
            .gap();
        let board = board::of(lesson, attempt);
        text::tell(
            &mut view.text,
            attempt,
            self.focus,
            context.summary().lessons_done(),
            view.wording,
        );
        self.offer(view, board.mode);
        view.board = Some(board);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        if self.has_ended {
            return self.end(action, context);
        }
        let (index, is_over) = (self.run.index(), self.is_over());
        match (action, &mut self.exercise) {
            (Action::Do(command @ (Command::Next | Command::Proceed)), _)
                if is_over || command == Command::Next =>
            {
                return self.proceed(command == Command::Proceed, context);
            }
            (Action::Do(Command::Previous), _) => self.go_to(index.saturating_sub(1), context),
            (Action::Do(Command::Reference), _) => return Response::Open(Route::Reference),
            (Action::Do(Command::Flip), _) => {
                context.notice(say!(context.wording(), "lesson-no-flip"))
            }
            (Action::Do(Command::NextFaces), _) => {
                context.notice(say!(context.wording(), "lesson-kanji-only"))
            }
            (action, Some(exercise)) => return exercise.act(action, context),
            (action, None) => self.work(action, context),
        }
        Response::Stay
    }

    fn part(&mut self) -> Option<&mut dyn Screen> {
        Some(&mut **self.exercise.as_mut()?)
    }

    fn control(&mut self) -> Option<&mut Control> {
        match &mut self.exercise {
            Some(exercise) => exercise.control(),
            None => Some(&mut self.control),
        }
    }

    fn tick(&mut self, context: &mut Context) {
        self.part().into_iter().for_each(|part| part.tick(context));
        self.save(context);
    }

    fn address(&self, _: &Context) -> Option<Address> {
        let step = (!self.has_ended).then(|| self.run.index());
        Some(Address::lesson(self.run.lesson(), step))
    }

    fn link(&self, _: &Context) -> Option<Address> {
        Some(Address::lesson(self.run.lesson(), None))
    }
}
