//! An attempt under way: a move goes to the judge, its verdict onto the board, and the outcome into the journal.

mod view;

use std::time::Duration;

use super::coach::{Coach, Debrief, Remark};
use super::interface::{Exercise, Purpose, Status};
use super::judge::{STUDY_TIME, SharedJudge, VERDICT_TIME};
use super::tree::TreeScreen;
use crate::app::action::{Action, Command};
use crate::app::context::{Context, Pause};
use crate::app::control::Control;
use crate::app::screen::{Response, Screen};
use crate::app::view::{View, say};
use crate::content::pack::Puzzle;
use crate::platform::Job;
use crate::progress::Event;
use crate::shogi::{Move, Square};
use crate::trainer::attempt::{Attempt, Phase, WrongAnswer};
use crate::trainer::goal::{Judged, Study, Submission};
use crate::trainer::hints::Hints;

pub(super) struct Solving<G: Coach> {
    attempt: Attempt<G>,
    purpose: Purpose,
    judge: SharedJudge<G>,
    control: Control,
    /// How many moves of the attempt's line are on the board.
    ply: usize,
    /// Until the next move of the line is shown.
    pause: Option<Pause>,
    judging: Option<Job<Judged<G>>>,
    /// The move that was last handed to the judge.
    submitted: Option<Move>,
    hinting: Option<Job<Option<Hints<G>>>>,
    studying: Option<Job<(Study, Puzzle)>>,
    /// How long the solver goes on with a study that is open, and whether it has yet to.
    study_time: Duration,
    studies_further: bool,
    commentary: Commentary,
    shows_insight: bool,
    /// The board stands still until the whole line has been entered.
    reads_ahead: bool,
    /// The learner's rating before and after this attempt, if it was rated.
    rated: Option<(u32, u32)>,
}

/// What the coach adds to the line on the board. It is dropped when the line changes.
#[derive(Default)]
struct Commentary {
    debriefing: Option<Job<Debrief>>,
    debrief: Option<Debrief>,
    /// How many of the debrief's moves are on the board.
    ahead: usize,
    annotating: Option<Job<Vec<Remark>>>,
    notes: Vec<Remark>,
}

/// An empty square from which the action is a few steps away, and which hints at nothing.
fn starting_cursor(puzzle: &Puzzle) -> Option<Square> {
    let position = puzzle.position();
    let king = position.king(!puzzle.problem.attacker())?;
    (!position.occupied()).min_by_key(|it| {
        (
            it.distance(king).abs_diff(3),
            it.file().abs_diff(king.file()),
        )
    })
}

impl<G: Coach> Solving<G> {
    pub(super) fn new(puzzle: Puzzle, purpose: Purpose, context: &Context) -> Solving<G> {
        let daily = if let Purpose::Practice(daily) = purpose {
            daily
        } else {
            None
        };
        Solving {
            judge: SharedJudge::new(G::new(&puzzle)),
            control: Control::at(starting_cursor(&puzzle)),
            reads_ahead: context.settings.reading && purpose.allows_reading(&puzzle),
            attempt: Attempt::new(puzzle, daily, purpose != Purpose::TimedRun, context.now()),
            purpose,
            ply: 0,
            pause: None,
            judging: None,
            submitted: None,
            hinting: None,
            studying: None,
            study_time: STUDY_TIME,
            studies_further: true,
            commentary: Commentary::default(),
            shows_insight: false,
            rated: None,
        }
    }

    /// Begins one move into the puzzle.
    pub(super) fn after(mv: Move, puzzle: &Puzzle, purpose: Purpose, context: &Context) -> Self {
        let mut solving = Solving::new(puzzle.at(puzzle.position().after(mv)), purpose, context);
        solving.attempt.lead_in = Some(mv);
        solving
    }

    fn is_reading(&self) -> bool {
        self.reads_ahead && self.attempt.phase() == Phase::Solving
    }

    fn play(&mut self, mv: Move, context: &Context) {
        (self.hinting, self.shows_insight) = (None, false);
        if !self.is_reading() {
            self.submit(Some(self.attempt.submission(mv)), context);
        } else if self.attempt.write(mv) {
            self.submit(self.attempt.draft_submission(), context);
        }
    }

    /// The learner's move comes before the study of the puzzle, which starts again afterwards.
    fn submit(&mut self, submission: Option<Submission>, context: &Context) {
        self.submit_for(VERDICT_TIME, submission, context);
    }

    fn submit_for(&mut self, time: Duration, submission: Option<Submission>, context: &Context) {
        if let Some(submission) = submission {
            (self.studying, self.submitted) = (None, Some(submission.mv));
            self.judging = Some(context.start(self.judge.verdict(submission, time)));
        }
    }

    fn take_verdict(&mut self, judged: Judged<G>, context: &mut Context) {
        let was_reading = self.is_reading();
        let event = self.attempt.take_verdict(judged, context.now());
        self.record(event, context);
        self.begin_commentary(context);
        if self.is_reading() {
            self.ply = self.attempt.line().len();
            return self.submit(self.attempt.draft_submission(), context);
        } else if was_reading {
            // Now the board plays what was only imagined.
            self.ply = 0;
        }
        self.advance(context);
    }

    fn begin_commentary(&mut self, context: &Context) {
        let attempt = &self.attempt;
        let (puzzle, commentary) = (attempt.puzzle(), &mut self.commentary);
        *commentary = Commentary::default();
        match attempt.phase() {
            _ if self.purpose == Purpose::TimedRun => {}
            Phase::Solving => {}
            Phase::Refuted => {
                let work = attempt
                    .latest()
                    .and_then(|judged| G::debrief(puzzle, judged));
                commentary.debriefing = work.map(|work| context.start(work));
            }
            Phase::Solved | Phase::GaveUp => {
                let work = G::notes(puzzle, attempt.line());
                commentary.annotating = work.map(|work| context.start(work));
            }
        }
    }

    /// The moves that play a failed one out.
    fn onward(&self) -> &[Move] {
        self.commentary
            .debrief
            .as_ref()
            .map_or(&[], |it| &it.onward)
    }

    fn record(&mut self, event: Option<Event>, context: &mut Context) {
        if let Some(event) = event.filter(|_| self.purpose.is_recorded()) {
            let puzzle = self.attempt.puzzle();
            let is_rated = puzzle.rating.is_some() && !context.summary().attempted(&puzzle.id);
            let points =
                |context: &Context| context.summary().rating_for(puzzle.kind.id()).points();
            let before = points(context);
            context.record(event);
            self.rated = is_rated.then(|| (before, points(context)));
        }
    }

    /// Shows one more move of the line, and any after it in a moment.
    fn advance(&mut self, context: &Context) {
        let plies = self.attempt.line().len();
        self.ply = plies.min(self.ply + 1);
        self.pause = (self.ply < plies).then(|| context.pause(1));
    }

    /// Takes back the move that is being judged, or else the last one played.
    fn take_back(&mut self) {
        (self.hinting, self.shows_insight) = (None, false);
        self.commentary = Commentary::default();
        if self.judging.take().is_none() {
            self.attempt.take_back();
        }
        self.ply = self.attempt.line().len();
    }

    fn hint(&mut self, context: &Context) {
        self.shows_insight = false;
        if self.attempt.phase() == Phase::Refuted {
            self.take_back();
        }
        if self.attempt.give_own_hint() {
            return;
        }
        if self.attempt.hints().is_some() {
            self.attempt.next_hint();
        } else {
            let (position, rest) = (
                self.attempt.position_at(self.ply),
                self.attempt.rest_of_solution(),
            );
            self.studying = None;
            self.hinting = Some(context.start(self.judge.hints(position, rest)));
        }
    }

    /// Each time for twice as long: about the latest move if its verdict is open, and about the puzzle afterwards.
    fn think_longer(&mut self, context: &Context) {
        (self.studying, self.studies_further) = (None, true);
        self.submit_for(self.study_time, self.attempt.resubmission(), context);
        self.study_time = self.study_time.saturating_mul(2);
    }

    fn go_on_studying(&mut self, context: &Context) {
        let is_idle = self.studying.is_none() && self.judging.is_none() && self.hinting.is_none();
        let is_first = self.attempt.study().is_none();
        if is_idle && (is_first || self.is_studying_further()) {
            let puzzle = self.attempt.puzzle().clone();
            self.studying =
                Some(context.start(self.judge.study(puzzle, is_first, self.study_time)));
        }
    }

    fn is_studying_further(&self) -> bool {
        self.studies_further && self.attempt.study_is_open()
    }

    fn open_solution(&mut self, context: &Context) {
        if self.attempt.phase() == Phase::GaveUp {
            self.ply = self.attempt.line().len().min(1);
            self.begin_commentary(context);
        }
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Response {
        let (is_over, plies) = (self.attempt.is_over(), self.attempt.line().len());
        match command {
            Command::Cancel if self.shows_insight => self.shows_insight = false,
            Command::Cancel if self.hinting.is_some() => self.hinting = None,
            Command::Proceed if is_over && self.ply < plies => self.ply += 1,
            Command::Proceed | Command::Again if is_over => {
                (self.judging, self.ply, self.shows_insight, self.rated) = (None, 0, false, None);
                self.commentary = Commentary::default();
                self.attempt.begin_again(context.now());
            }
            Command::Cancel | Command::Undo | Command::Erase | Command::Proceed => self.take_back(),
            Command::Again => {
                (0..=plies + self.attempt.draft().len()).for_each(|_| self.take_back())
            }
            Command::Done => self.submit(self.attempt.draft_submission(), context),
            Command::Hint => self.hint(context),
            Command::ThinkLonger => self.think_longer(context),
            Command::Solution => self.give_up(context),
            Command::Why => {
                (self.shows_insight, self.commentary.ahead) = (!self.shows_insight, 0);
                self.attempt.see_insight();
            }
            Command::SwitchMode => {
                self.reads_ahead = !self.reads_ahead;
                context.change_settings(|settings| settings.reading = self.reads_ahead);
            }
            Command::TryBlock => {
                let answer = self.attempt.play_sequel();
                self.ply = plies;
                self.submit(answer, context);
            }
            Command::PlayOn => {
                self.studying = None;
                let playout = G::playout(
                    &self.attempt,
                    self.ply,
                    &self.judge,
                    &self.control,
                    context.wording(),
                );
                return playout.map_or(Response::Stay, |(screen, _)| Response::Push(screen));
            }
            Command::NextItem => return TreeScreen::open::<G>(self.attempt.puzzle(), context),
            _ if is_over => self.ply = command.step(self.ply, plies).unwrap_or(self.ply),
            _ => {
                let ahead = command.step(self.commentary.ahead, self.onward().len());
                (self.commentary.ahead, self.shows_insight) = (ahead.unwrap_or(0), false);
            }
        }
        Response::Stay
    }
}

impl<G: Coach> Screen for Solving<G> {
    fn view(&self, view: &mut View, context: &Context) {
        self.show(view, context);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        match action {
            Action::Play(mv) => self.play(mv, context),
            Action::BeginMove => self.take_back(),
            Action::Do(command) => return self.command(command, context),
            _ => {}
        }
        Response::Stay
    }

    fn control(&mut self) -> Option<&mut Control> {
        Some(&mut self.control)
    }

    fn tick(&mut self, context: &mut Context) {
        if self.pause.is_some_and(|pause| pause.is_over(context)) {
            self.advance(context);
        }
        if let Some(judged) = Job::finished(&mut self.judging) {
            self.take_verdict(judged, context);
        }
        match Job::finished(&mut self.hinting) {
            Some(Some(hints)) => self.attempt.begin_hints(hints),
            Some(None) => context.notice(say!(context.wording(), "coach-no-hint")),
            None => {}
        }
        if let Some(debrief) = Job::finished(&mut self.commentary.debriefing) {
            self.commentary.debrief = Some(debrief);
        }
        if let Some(notes) = Job::finished(&mut self.commentary.annotating) {
            self.commentary.notes = notes;
        }
        if let Some((study, puzzle)) = Job::finished(&mut self.studying) {
            self.studies_further = self.attempt.study().is_none();
            if self.attempt.take_study(study, puzzle) {
                self.open_solution(context);
            }
        }
        self.go_on_studying(context);
    }

    fn end_pause(&mut self) -> bool {
        let shown = self
            .pause
            .take()
            .map(|_| self.ply = self.attempt.line().len());
        shown.is_some()
    }

    fn leave(&mut self, context: &mut Context) {
        self.record(self.attempt.on_leaving(context.now()), context);
    }
}

impl<G: Coach> Exercise for Solving<G> {
    fn status(&self) -> Status<'_> {
        Status {
            puzzle: self.attempt.puzzle(),
            phase: self.attempt.phase(),
            length: self.attempt.length(),
            is_untouched: self.attempt.is_untouched(),
            has_slipped: self.attempt.misses() + self.attempt.hints_taken() > 0
                || self.attempt.phase() == Phase::GaveUp,
            is_at_stake: self.purpose.is_recorded() && self.attempt.is_at_stake(),
        }
    }

    fn charge(&mut self, miss: Option<WrongAnswer>, hints: u32) {
        self.attempt.charge(miss, hints);
    }

    fn give_up(&mut self, context: &mut Context) {
        (self.judging, self.hinting, self.shows_insight) = (None, None, false);
        let event = self.attempt.give_up(context.now());
        self.record(event, context);
        self.open_solution(context);
    }
}
