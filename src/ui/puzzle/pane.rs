//! A puzzle on the board, with its judge. The puzzle screen and the lessons both show one.

use std::time::Duration;

use super::counsel::{Counsel, PATIENCE, STUDY_TIME, VERDICT_TIME};
use crate::content::pack::Puzzle;
use crate::progress::{Daily, Event};
use crate::shogi::{Move, Position, Square};
use crate::trainer::attempt::{Attempt, Judged, Phase, Question, Study};
use crate::ui::{App, BoardEvent, BoardView, Input, Job, Pause, Response, keys};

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
    pub(super) studying: Option<Job<(Study, Puzzle)>>,
    pub(super) hinting: Option<Job<Option<Vec<Move>>>>,
    pub(super) counsel: Counsel,
    /// Hints, the cover and the solution are on offer.
    pub(super) coached: bool,
    pub(super) showing_cover: bool,
    /// The board stands still until the whole line has been entered.
    pub(super) reading: bool,
    /// The learner's rating before and after this attempt, if it was rated.
    pub(super) rated: Option<(u32, u32)>,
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
            hinting: None,
            counsel: Counsel::new(puzzle.problem.rules()),
            coached: true,
            showing_cover: false,
            reading: false,
            rated: None,
            attempt: Attempt::new(puzzle, daily, app.now()),
        }
    }

    /// Recorded, but with no help and no rating.
    pub(crate) fn against_the_clock(mut self) -> Pane {
        (self.recorded, self.coached, self.attempt.rated) = (true, false, false);
        self
    }

    pub(super) fn is_reading(&self) -> bool {
        self.reading && self.attempt.phase() == Phase::Solving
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
            BoardEvent::Ignored => {
                return self
                    .coach(input, app)
                    .unwrap_or_else(|| self.command(input, app));
            }
            BoardEvent::Move(mv) => self.play(mv, app),
            _ => {}
        }
        Response::Handled
    }

    fn play(&mut self, mv: Move, app: &mut App) {
        (self.hinting, self.showing_cover) = (None, false);
        if !self.is_reading() {
            self.ask(self.attempt.question(mv), app);
        } else if self.attempt.write(mv) {
            self.judge_draft(app);
        }
    }

    fn judge_draft(&mut self, app: &mut App) {
        if let Some(question) = self.attempt.draft_question() {
            self.ask(question, app);
        }
    }

    pub(crate) fn give_up(&mut self, app: &mut App) {
        (self.judging, self.hinting, self.showing_cover) = (None, None, false);
        if let Some(event) = self.attempt.give_up(app.now()) {
            self.record(Some(event), app);
            self.open_solution();
        }
    }

    pub(crate) fn busy(&self) -> bool {
        self.judging.is_some()
            || self.hinting.is_some()
            || self.pause.is_some()
            || self.attempt.study().is_none()
    }

    pub(crate) fn tick(&mut self, app: &mut App) {
        self.take_verdict(Duration::ZERO, app);
        self.take_hint(Duration::ZERO, app);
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
            && self.hinting.is_none()
        {
            let mut puzzle = self.attempt.puzzle().clone();
            self.studying = Some(self.counsel.consult(STUDY_TIME, move |judge, limits| {
                let study = Study::of(&puzzle, judge, limits);
                study.complete(&mut puzzle, limits);
                (study, puzzle)
            }));
        }
    }

    pub(crate) fn leave(&mut self, app: &mut App) {
        let event = self.attempt.on_leaving(app.now());
        self.record(event, app);
    }

    fn command(&mut self, input: Input, app: &mut App) -> Response {
        match input {
            Input::Esc if self.showing_cover => self.showing_cover = false,
            _ if self.attempt.is_over() => return self.review(input, app),
            Input::Esc if self.hinting.is_some() => self.hinting = None,
            keys::UNDO | Input::Backspace | Input::Enter => self.take_back(),
            Input::Esc if self.judging.is_some() => self.take_back(),
            keys::AGAIN => {
                let attempt = &self.attempt;
                for _ in 0..=attempt.line().len() + attempt.draft().len() {
                    self.take_back();
                }
            }
            keys::DONE if self.is_reading() && self.judging.is_none() => self.judge_draft(app),
            keys::SOLUTION if self.coached => self.give_up(app),
            _ => return Response::Ignored,
        }
        Response::Handled
    }

    fn review(&mut self, input: Input, app: &mut App) -> Response {
        let plies = self.attempt.line().len();
        match input {
            Input::Enter if self.attempt.phase() == Phase::Solved => return Response::Ignored,
            Input::Right | Input::Enter if self.ply < plies => self.ply += 1,
            Input::Left | keys::UNDO => self.ply = self.ply.saturating_sub(1),
            keys::AGAIN | Input::Enter => {
                (self.judging, self.pause, self.ply) = (None, None, 0);
                (self.showing_cover, self.rated) = (false, None);
                self.attempt.begin_again(app.now());
            }
            keys::BLOCK => {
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

    fn record(&mut self, event: Option<Event>, app: &mut App) {
        if let Some(event) = event.filter(|_| self.recorded) {
            let first = !app.summary().attempted(&self.attempt.puzzle().id);
            let before = app.summary().rating.points();
            app.record(event);
            let rated = first && self.attempt.puzzle().rating.is_some();
            self.rated = rated.then(|| (before, app.summary().rating.points()));
        }
    }

    /// The learner's move comes before the study of the puzzle, which starts again afterwards.
    fn ask(&mut self, question: Question, app: &mut App) {
        self.studying = None;
        self.judging = Some(
            self.counsel
                .consult(VERDICT_TIME, |judge, limits| question.put_to(judge, limits)),
        );
        self.take_verdict(PATIENCE, app);
    }

    fn take_verdict(&mut self, patience: Duration, app: &mut App) {
        if let Some(judged) = self.judging.as_mut().and_then(|job| job.wait(patience)) {
            self.judging = None;
            let was_reading = self.is_reading();
            let event = self.attempt.take_verdict(judged, app.now());
            self.record(event, app);
            if self.is_reading() {
                self.ply = self.attempt.line().len();
                self.judge_draft(app);
                return;
            } else if was_reading {
                // Now the board plays what was only imagined.
                self.ply = 0;
            }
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
    pub(super) fn take_back(&mut self) {
        (self.hinting, self.showing_cover) = (None, false);
        if self.judging.take().is_none() {
            self.attempt.take_back();
        }
        self.ply = self.attempt.line().len();
    }
}
