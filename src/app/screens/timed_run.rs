//! The timed run: its rules and bests, the puzzles against the clock, and the result.

use std::sync::Arc;

use crate::app::action::{Action, Address, Command};
use crate::app::context::{Context, Pause};
use crate::app::exercise::{self, Exercise, Purpose};
use crate::app::route::Route;
use crate::app::screen::{Response, Screen};
use crate::app::screens::stats::tell_best_runs;
use crate::app::view::{Mode, Refresh, Tone, View, say};
use crate::content::pack::Puzzle;
use crate::text::{practice as words, puzzle::goal_of};
use crate::trainer::attempt::Phase;
use crate::trainer::library::Set;
use crate::trainer::timed_run::TimedRun;

#[derive(Default)]
pub(super) struct TimedRunScreen {
    /// The one under way, or else the last.
    run: Option<TimedRun>,
    current: Option<Current>,
    /// The best before it.
    best: Option<u32>,
    focus: usize,
}

struct Current {
    puzzle: Arc<Puzzle>,
    exercise: Box<dyn Exercise>,
    /// It is scored, and stays on the board for this moment.
    scored: Option<Pause>,
}

impl TimedRunScreen {
    /// Goes on to the next puzzle, or to the result.
    fn serve(&mut self, context: &mut Context) {
        let Some(run) = &mut self.run else { return };
        self.current = run.serve(&context.library().mates).map(|puzzle| Current {
            exercise: exercise::open(Puzzle::clone(&puzzle), Purpose::TimedRun, context),
            puzzle,
            scored: None,
        });
        if self.current.is_none() {
            context.record(run.event());
            self.focus = 0;
        }
    }

    fn misses(&self) -> &[Arc<Puzzle>] {
        self.run.as_ref().map_or(&[], TimedRun::missed)
    }

    fn show_page(&self, view: &mut View, context: &Context) {
        let (wording, text) = (view.wording, &mut view.text);
        match &self.run {
            Some(run) => text
                .toned(Tone::Strong, words::run_result(wording, run, self.best))
                .gap(),
            None => text.plain(words::run_rules(wording)).gap(),
        };
        if !self.misses().is_empty() {
            text.choice(say!(
                wording,
                "practice-review-misses",
                count = self.misses().len()
            ));
        }
        text.choice(match self.run {
            Some(_) => say!(wording, "practice-run-again"),
            None => say!(wording, "practice-start"),
        });
        tell_best_runs(text, context);
        view.focus_on(self.focus, say!(wording, "action-go"));
    }
}

impl Screen for TimedRunScreen {
    fn view(&self, view: &mut View, context: &Context) {
        let wording = view.wording;
        view.title = say!(wording, "practice-run");
        let (Some(run), Some(current)) = (&self.run, &self.current) else {
            return self.show_page(view, context);
        };
        let status = current.exercise.status();
        (view.standing, view.refresh) = (words::run_score(wording, run), Refresh::Clock);
        view.text
            .toned(Tone::Strong, words::clock(wording, run.left()));
        view.text
            .heading(goal_of(wording, status.puzzle, status.length));
        view.offer(Command::Next, say!(wording, "action-skip"))
            .warning = Some(say!(wording, "warning-leave"));
        current.exercise.view(view, context);
        if let (Some(_), Some(board)) = (current.scored, &mut view.board) {
            (board.mode, view.offers) = (Mode::Look, Vec::new());
            if view.refresh == Refresh::Clock {
                view.refresh = Pause::refresh(current.scored, view.refresh, context);
            }
        }
        view.offer(Command::Back, say!(wording, "action-end-run"));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        match (action, &mut self.current, &mut self.run) {
            (Action::Do(Command::Back), _, Some(run)) => {
                run.stop();
                self.serve(context);
            }
            (Action::Do(Command::Next), Some(current), _) => current.exercise.give_up(context),
            (action, Some(current), _) => return current.exercise.act(action, context),
            (Action::Focus(index), ..) => self.focus = index,
            (Action::Choose(0), _, Some(run)) if !run.missed().is_empty() => {
                let set = Set::titled(
                    say!(context.wording(), "practice-missed-in-run"),
                    run.missed().to_vec(),
                );
                return Response::Open(Route::in_set(set, 0, true));
            }
            (Action::Choose(_), ..) => {
                // The clock starts once the library has been read.
                context.library();
                self.best = context
                    .summary()
                    .best_runs
                    .first()
                    .map(|&(solved, _)| solved);
                self.run = Some(TimedRun::new(context.seed(), context.now()));
                self.serve(context);
            }
            _ => {}
        }
        Response::Stay
    }

    fn part(&mut self) -> Option<&mut dyn Screen> {
        Some(&mut *self.current.as_mut()?.exercise)
    }

    /// Scores the puzzle once it is decided, and moves on when it has been seen or the time is up.
    fn tick(&mut self, context: &mut Context) {
        let (Some(run), Some(current)) = (&mut self.run, &mut self.current) else {
            return;
        };
        current.exercise.tick(context);
        let phase = current.exercise.status().phase;
        if phase != Phase::Solving && current.scored.is_none() {
            run.score(&current.puzzle, phase == Phase::Solved);
            current.exercise.leave(context);
            // Long enough to see a refutation played, and no time at all for a skip.
            current.scored = Some(context.pause(match phase {
                Phase::Refuted => 3,
                Phase::Solved => 1,
                _ => 0,
            }));
        }
        run.tick(context.now());
        if run.left().is_zero() || current.scored.is_some_and(|pause| pause.is_over(context)) {
            self.serve(context);
        }
    }

    fn leave(&mut self, context: &mut Context) {
        if let (Some(run), Some(_)) = (&self.run, &self.current) {
            context.record(run.event());
        }
    }

    fn address(&self, _: &Context) -> Option<Address> {
        Address::named("run")
    }
}
