//! Playing on after a failed check, or taking the defender's side. Esc returns to the puzzle.

use std::time::Duration;

use super::counsel::{Counsel, PATIENCE, STUDY_TIME, VERDICT_TIME};
use super::marks::{mark_verdict, scene_after, with_moves};
use crate::solver::Problem;
use crate::trainer::sparring::{Exchange, Sparring};
use crate::ui::text::{practice as words, puzzle::THINKING};
use crate::ui::{
    App, BoardEvent, BoardView, Frame, Input, Job, KeyHint, Mode, Panel, Pause, Response, Scene,
    Screen, Tone, keys,
};

pub(super) struct SparringScreen {
    problem: Problem,
    sparring: Sparring,
    counsel: Counsel,
    board: BoardView,
    thinking: Option<Job<Exchange>>,
    /// Until the solver's move is shown.
    pause: Option<Pause>,
}

impl SparringScreen {
    pub(super) fn new(
        problem: Problem,
        sparring: Sparring,
        counsel: Counsel,
        board: BoardView,
    ) -> SparringScreen {
        SparringScreen {
            problem,
            sparring,
            counsel,
            board,
            thinking: None,
            pause: None,
        }
    }

    fn shown(&self) -> usize {
        self.sparring.line().len() - usize::from(self.pause.is_some())
    }

    fn scene(&self) -> Scene {
        let mut scene = scene_after(&self.problem, &self.sparring.line()[..self.shown()]);
        if self.sparring.defends() {
            // The defender's hand is spelled out, to be picked from.
            (scene.holds_the_rest, scene.hand_names) = (false, crate::ui::text::board::SIDES_HANDS);
        }
        scene.mode = match self.busy() {
            true => Mode::Wait,
            false if self.sparring.goes_on() => Mode::Move,
            false => Mode::Look,
        };
        if let (Some(Exchange::Judged(judged)), false) = (self.sparring.latest(), self.busy()) {
            mark_verdict(&mut scene.marks, judged);
        }
        scene
    }

    fn take_answer(&mut self, patience: Duration, app: &App) {
        if let Some(exchange) = self.thinking.as_mut().and_then(|job| job.wait(patience)) {
            let before = self.sparring.line().len();
            self.sparring.take(exchange);
            self.thinking = None;
            self.pause = (self.sparring.line().len() > before + 1).then(|| app.pause());
        }
    }
}

impl Screen for SparringScreen {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        let (title, task) = if self.sparring.defends() {
            words::DEFEND
        } else {
            words::PLAY_ON
        };
        let panel = match self.sparring.latest() {
            _ if self.busy() => Panel::new().toned(Tone::Dim, THINKING),
            Some(exchange) => Panel::new().text(app.wording().exchange(exchange)),
            None => Panel::new().text(task),
        };
        let line = &self.sparring.line()[..self.shown()];
        let panel = with_moves(
            panel.gap(),
            app.wording(),
            self.problem.position(),
            line,
            line.len(),
        );
        frame.title(title, "");
        self.board.draw(frame, &self.scene(), &panel);
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        self.board
            .keys(&self.scene(), vec![KeyHint::new(keys::UNDO, "undo")])
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        if !matches!(input, Input::Drag(_) | Input::Release(_)) {
            self.pause = None;
        }
        match (self.board.handle(input, &self.scene(), app), input) {
            (BoardEvent::Move(mv), _) => {
                let time = if self.sparring.defends() {
                    STUDY_TIME
                } else {
                    VERDICT_TIME
                };
                self.thinking = Some(self.counsel.consult(time, self.sparring.question(mv)));
                self.take_answer(PATIENCE, app);
            }
            (BoardEvent::Ignored, keys::UNDO | Input::Backspace | Input::Enter) => {
                let undone = self.thinking.take().is_some() || self.sparring.take_back();
                if !undone {
                    return Response::Back;
                }
            }
            (BoardEvent::Ignored, _) => return Response::Ignored,
            _ => {}
        }
        Response::Handled
    }

    fn busy(&self) -> bool {
        self.thinking.is_some() || self.pause.is_some()
    }

    fn tick(&mut self, app: &mut App) {
        self.take_answer(Duration::ZERO, app);
        self.pause.take_if(|pause| pause.is_over());
    }
}
