//! The timed run: its rules and bests, the puzzles against the clock, and the result.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::puzzle::{Pane, PuzzleScreen};
use super::{
    App, Frame, Input, KeyHint, Menu, MenuEvent, Panel, Pause, Response, Screen, Tone, keys,
};
use crate::content::pack::Puzzle;
use crate::trainer::attempt::Phase;
use crate::trainer::library::{Set, Topic};
use crate::trainer::run::Run;
use crate::ui::text::{practice as words, puzzle::goal};

#[derive(Default)]
pub(super) struct RunScreen {
    /// The one under way, or else the last.
    run: Option<Run>,
    serving: Option<Serving>,
    /// The best before it.
    best: Option<u32>,
    menu: Menu,
}

struct Serving {
    puzzle: Arc<Puzzle>,
    pane: Pane,
    /// It is scored, and stays on the board for this moment.
    lingering: Option<Pause>,
}

pub(super) fn with_bests(page: Panel, app: &App) -> Panel {
    let bests = &app.summary().best_runs;
    let page = if bests.is_empty() {
        page
    } else {
        page.heading(words::BEST_RUNS)
    };
    let rows = bests
        .iter()
        .map(|&(solved, date)| words::best_run(solved, date));
    rows.fold(page, Panel::text)
}

impl RunScreen {
    fn start(&mut self, app: &mut App) {
        app.library();
        self.best = app.summary().best_runs.first().map(|&(solved, _)| solved);
        self.run = Some(Run::new(app.seed(), app.now()));
        self.serve(app);
    }

    /// Goes on to the next puzzle, or to the result.
    fn serve(&mut self, app: &mut App) {
        let Some(run) = &mut self.run else {
            return;
        };
        self.serving = run.serve(&app.library().all).map(|puzzle| Serving {
            pane: Pane::new(Puzzle::clone(&puzzle), None, app).against_the_clock(),
            puzzle,
            lingering: None,
        });
        if self.serving.is_none() {
            app.record(run.event());
            self.menu = Menu::default();
        }
    }

    fn misses(&self) -> &[Arc<Puzzle>] {
        self.run.as_ref().map_or(&[], Run::missed)
    }

    fn options(&self) -> Vec<String> {
        let misses = self.misses().len();
        let review = (misses > 0).then(|| words::review_misses(misses));
        let start = if self.run.is_some() {
            words::RUN_AGAIN
        } else {
            words::START
        };
        review.into_iter().chain([start.into()]).collect()
    }

    fn page(&self, app: &App) -> Panel {
        let mut page = match &self.run {
            Some(run) => Panel::new().toned(Tone::Strong, words::run_result(run, self.best)),
            None => Panel::new().text(words::run_rules()),
        }
        .gap();
        for (index, option) in self.options().into_iter().enumerate() {
            page = page.choice(index, option, index == self.menu.selected);
        }
        with_bests(page.gap(), app)
    }

    fn choose(&mut self, input: Input, app: &mut App) -> Response {
        match self.menu.handle(input, self.options().len()) {
            MenuEvent::Ignored => return Response::Ignored,
            MenuEvent::Moved => {}
            MenuEvent::Chosen(0) if !self.misses().is_empty() => {
                let title = words::MISSED_IN_RUN.into();
                let set = Set {
                    topic: Topic::Pack { title, own: false },
                    puzzles: self.misses().to_vec(),
                };
                return Response::open(PuzzleScreen::in_set(&Arc::new(set), 0, app));
            }
            MenuEvent::Chosen(_) => self.start(app),
        }
        Response::Handled
    }

    /// Scores the puzzle once it is decided, and moves on when it has been seen or the time is up.
    fn follow(&mut self, app: &mut App) {
        let (Some(run), Some(serving)) = (&mut self.run, &mut self.serving) else {
            return;
        };
        let phase = serving.pane.attempt().phase();
        if phase != Phase::Solving && serving.lingering.is_none() {
            run.score(&serving.puzzle, phase == Phase::Solved);
            serving.pane.leave(app);
            // Long enough to see a refutation played, and no time at all for a skip.
            let moves = match phase {
                Phase::Refuted => 3,
                Phase::Solved => 1,
                _ => 0,
            };
            serving.lingering = Some(app.pause_for(moves));
        }
        run.tick(app.now());
        if run.left().is_zero() || serving.lingering.is_some_and(Pause::is_over) {
            self.serve(app);
        }
    }
}

impl Screen for RunScreen {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        let (Some(run), Some(Serving { pane, .. })) = (&self.run, &mut self.serving) else {
            frame.title(words::RUN, "");
            return frame.page(&self.page(app));
        };
        frame.title(words::RUN, words::run_score(run));
        let lead = Panel::new().toned(Tone::Strong, words::clock(run.left()));
        pane.draw(frame, app, lead.heading(goal(pane.attempt().length())));
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        let end = KeyHint::new(Input::Esc, "end the run");
        match &self.serving {
            Some(Serving {
                lingering: Some(_), ..
            }) => vec![end],
            Some(Serving { pane, .. }) => pane.keys(vec![KeyHint::new(keys::NEXT, "skip"), end]),
            None => Menu::keys("go"),
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        let Some(serving) = &mut self.serving else {
            return self.choose(input, app);
        };
        let response = match serving.lingering {
            Some(_) => Response::Ignored,
            None => serving.pane.handle(input, app),
        };
        match (response, input, &mut self.run) {
            (Response::Ignored, Input::Esc | keys::BACK, Some(run)) => {
                run.stop();
                self.serve(app);
            }
            (Response::Ignored, keys::NEXT, _) => serving.pane.give_up(app),
            (Response::Ignored, ..) => return Response::Ignored,
            _ => {}
        }
        self.follow(app);
        Response::Handled
    }

    fn busy(&self) -> bool {
        let waits = |serving: &Serving| serving.pane.busy() || serving.lingering.is_some();
        self.serving.as_ref().is_some_and(waits)
    }

    fn leave(&mut self, app: &mut App) {
        if let (Some(run), Some(_)) = (&self.run, &self.serving) {
            app.record(run.event());
        }
    }

    fn shows_a_clock(&self) -> bool {
        self.serving.is_some()
    }

    fn tick(&mut self, app: &mut App) {
        if let Some(serving) = &mut self.serving {
            serving.pane.tick(app);
        }
        self.follow(app);
    }
}
