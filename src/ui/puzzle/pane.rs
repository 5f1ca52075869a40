//! A puzzle on the board, with its judge. The puzzle screen and the lessons both show one.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::content::pack::Puzzle;
use crate::progress::{Daily, Event};
use crate::shogi::{Position, Square};
use crate::solver::Limits;
use crate::trainer::attempt::{Attempt, Judged, Phase, Question, Study};
use crate::tsume::Judge;
use crate::ui::{App, BoardEvent, BoardView, Input, Job, Pause, Response};

const VERDICT_TIME: Duration = Duration::from_secs(2);
const STUDY_TIME: Duration = Duration::from_secs(20);
/// A verdict that comes this soon is awaited, so that "Thinking" does not flicker and no key outruns it.
const PATIENCE: Duration = Duration::from_millis(60);

pub(crate) struct Pane {
    pub(super) attempt: Attempt,
    /// The attempt goes into the journal.
    pub(super) recorded: bool,
    pub(super) board: BoardView,
    /// How many moves of the attempt's line are on the board.
    pub(super) ply: usize,
    /// Until the next move of the line is shown.
    pub(super) pause: Option<Pause>,
    pub(super) judging: Option<Job<Judged>>,
    studying: Option<Job<(Study, Puzzle)>>,
    judge: Arc<Mutex<Judge>>,
}

/// An empty square from which the action is a few steps away, and which hints at nothing.
fn starting_cursor(position: &Position) -> Option<Square> {
    let king = position.king(!position.turn())?;
    let empty = Square::all().filter(|&square| position.piece_at(square).is_none());
    empty.min_by_key(|square| {
        (
            square.distance(king).abs_diff(3),
            square.file().abs_diff(king.file()),
        )
    })
}

impl Pane {
    /// One that writes nothing to the journal.
    pub(crate) fn new(puzzle: Puzzle, daily: Option<Daily>, app: &App) -> Pane {
        Pane {
            recorded: false,
            board: starting_cursor(puzzle.position())
                .map(BoardView::at)
                .unwrap_or_default(),
            ply: 0,
            pause: None,
            judging: None,
            studying: None,
            judge: Arc::new(Mutex::new(Judge::new(puzzle.problem.rules()))),
            attempt: Attempt::new(puzzle, daily, app.now()),
        }
    }

    pub(crate) fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// Once the puzzle is solved, Enter is ignored: it is for the screen to go on.
    pub(crate) fn handle(&mut self, input: Input, app: &mut App) -> Response {
        if !matches!(input, Input::Drag(_) | Input::Release(_)) && self.pause.take().is_some() {
            self.ply = self.attempt.line().len();
        }
        if self.attempt.phase() == Phase::Refuted && self.board.would_begin_move(input) {
            self.take_back();
        }
        match self.board.handle(input, &self.scene(), app) {
            BoardEvent::Ignored if self.attempt.is_over() => return self.review(input, app),
            BoardEvent::Ignored => return self.command(input, app),
            BoardEvent::Move(mv) => self.ask(self.attempt.question(mv), app),
            _ => {}
        }
        Response::Handled
    }

    pub(crate) fn busy(&self) -> bool {
        self.judging.is_some() || self.pause.is_some() || self.attempt.study().is_none()
    }

    pub(crate) fn tick(&mut self, app: &mut App) {
        self.take_verdict(Duration::ZERO, app);
        if self.pause.is_some_and(Pause::is_over) {
            self.advance(app);
        }
        if let Some((study, puzzle)) = self.studying.as_mut().and_then(Job::poll) {
            self.attempt.take_study(study, puzzle);
            self.studying = None;
            self.open_solution();
        } else if self.attempt.study().is_none()
            && self.studying.is_none()
            && self.judging.is_none()
        {
            let mut puzzle = self.attempt.puzzle().clone();
            self.studying = Some(self.consult(STUDY_TIME, move |judge, limits| {
                let study = Study::of(&puzzle, judge, limits);
                study.complete(&mut puzzle, limits);
                (study, puzzle)
            }));
        }
    }

    pub(crate) fn leave(&mut self, app: &mut App) {
        self.record(self.attempt.on_leaving(app.now()), app);
    }

    fn command(&mut self, input: Input, app: &mut App) -> Response {
        match input {
            Input::Char('u') | Input::Backspace | Input::Enter => self.take_back(),
            Input::Esc if self.judging.is_some() => self.take_back(),
            Input::Char('r') => {
                while self.judging.is_some() || !self.attempt.line().is_empty() {
                    self.take_back();
                }
            }
            Input::Char('s') => {
                self.judging = None;
                let event = self.attempt.give_up(app.now());
                self.record(event, app);
                self.open_solution();
            }
            _ => return Response::Ignored,
        }
        Response::Handled
    }

    fn review(&mut self, input: Input, app: &mut App) -> Response {
        let plies = self.attempt.line().len();
        match input {
            Input::Enter if self.attempt.phase() == Phase::Solved => return Response::Ignored,
            Input::Right | Input::Enter if self.ply < plies => self.ply += 1,
            Input::Left | Input::Char('u') => self.ply = self.ply.saturating_sub(1),
            Input::Char('r') | Input::Enter => {
                (self.judging, self.pause, self.ply) = (None, None, 0);
                self.attempt.begin_again(app.now());
            }
            Input::Char('b') => {
                if let Some(capture) = self.attempt.play_futile_block() {
                    self.ply = plies;
                    self.ask(capture, app);
                }
            }
            _ => return Response::Ignored,
        }
        Response::Handled
    }

    fn open_solution(&mut self) {
        if self.attempt.phase() == Phase::GaveUp {
            self.ply = self.attempt.line().len().min(1);
        }
    }

    fn record(&self, event: Option<Event>, app: &mut App) {
        if let Some(event) = event.filter(|_| self.recorded) {
            app.record(event);
        }
    }

    fn consult<T: Send + 'static>(
        &self,
        time: Duration,
        ask: impl FnOnce(&mut Judge, &Limits) -> T + Send + 'static,
    ) -> Job<T> {
        let judge = Arc::clone(&self.judge);
        Job::spawn(move |cancelled| {
            let mut judge = judge.lock().unwrap_or_else(PoisonError::into_inner);
            ask(
                &mut judge,
                &Limits::none().time(time).cancelled_by(cancelled),
            )
        })
    }

    /// The learner's move comes before the study of the puzzle, which starts again afterwards.
    fn ask(&mut self, question: Question, app: &mut App) {
        self.studying = None;
        self.judging =
            Some(self.consult(VERDICT_TIME, |judge, limits| question.put_to(judge, limits)));
        self.take_verdict(PATIENCE, app);
    }

    fn take_verdict(&mut self, patience: Duration, app: &mut App) {
        if let Some(judged) = self.judging.as_mut().and_then(|job| job.wait(patience)) {
            self.judging = None;
            let event = self.attempt.take_verdict(judged, app.now());
            self.record(event, app);
            self.advance(app);
        }
    }

    /// Shows one more move of the line, and any after it in a moment.
    fn advance(&mut self, app: &App) {
        let plies = self.attempt.line().len();
        self.ply = plies.min(self.ply + 1);
        self.pause = (self.ply < plies).then(|| app.pause());
    }

    /// Takes back the move that is being judged, or else the last one played.
    fn take_back(&mut self) {
        if self.judging.take().is_none() {
            self.attempt.take_back();
        }
        self.ply = self.attempt.line().len();
    }
}
