//! Solving a puzzle: the daily, one of a set, one chosen for the learner, or a review.

mod themes;

use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::app::action::{Action, Address, Command, ShellRequest};
use crate::app::context::Context;
use crate::app::exercise::{self, Exercise, Purpose};
use crate::app::route::{Route, Series};
use crate::app::screen::{Response, Screen};
use crate::app::view::{Tone, View, say};
use crate::content::pack::{Pack, Puzzle};
use crate::progress::{Daily, Event};
use crate::text::{practice, puzzle as words};
use crate::trainer::attempt::Phase;
use crate::trainer::library::{Set, Topic};
use crate::trainer::practice::{choose, pool};
use crate::trainer::today::Quota;
use crate::trainer::{daily, review};
use themes::Themes;

pub(super) struct PuzzleScreen {
    series: Series,
    exercise: Box<dyn Exercise>,
}

/// A teacher reads the profiles of a shared computer. Anyone else has to send a file.
fn finish_homework(context: &mut Context) -> Response {
    let has_profile = context.folder.profile().name().is_some();
    context.notice(say!(context.wording(), "homework-done", has_profile));
    match has_profile {
        true => Response::Back,
        false => Response::Replace(Route::HandIn),
    }
}

impl PuzzleScreen {
    /// With the first puzzle of the series, if it has one.
    pub(super) fn new(mut series: Series, context: &mut Context) -> Option<PuzzleScreen> {
        let purpose = match series {
            Series::Daily(day) => Purpose::Practice(Some(day)),
            Series::Set { is_recorded, .. } if !is_recorded => Purpose::Trial,
            _ => Purpose::Practice(None),
        };
        let puzzle = match &mut series {
            &mut Series::Daily(day) => daily::puzzle(day),
            Series::Set { set, index, .. } => Puzzle::clone(set.puzzles.get(*index)?),
            Series::Training(set, last) => {
                let mut rng = ChaCha8Rng::seed_from_u64(context.seed());
                let library = context.library();
                let pool = match set {
                    Some(set) => &set.puzzles,
                    None => pool(&library, context.summary(), &context.settings, &mut rng),
                };
                Puzzle::clone(choose(pool, context.summary(), last.as_deref(), &mut rng)?)
            }
            Series::Mistakes(rest) => {
                let mut first = (!rest.is_empty()).then(|| rest.remove(0))?;
                context.keep_for_review(std::slice::from_ref(&first));
                // Its cause has just been shown, so it says nothing of the learner's rating.
                first.rating = None;
                first
            }
            Series::Reviews(due) => {
                let first = (!due.puzzles.is_empty()).then(|| due.puzzles.remove(0))?;
                review::returning(&first, context.summary())
            }
        };
        Some(PuzzleScreen {
            series,
            exercise: exercise::open(puzzle, purpose, context),
        })
    }

    pub(super) fn training_from(
        first: Puzzle,
        set: Option<Arc<Set>>,
        context: &Context,
    ) -> PuzzleScreen {
        PuzzleScreen {
            series: Series::Training(set, None),
            exercise: exercise::open(first, Purpose::Practice(None), context),
        }
    }

    /// How the learner did on a daily, in a line that gives nothing away.
    fn share_result(&self, daily: Daily, context: &mut Context) {
        let (wording, id) = (context.wording(), &self.exercise.status().puzzle.id);
        let mut attempts = context
            .journal()
            .entries()
            .iter()
            .filter_map(|it| match &it.event {
                Event::Attempt(attempt) if attempt.puzzle == *id => Some(attempt),
                _ => None,
            });
        let result = attempts
            .next_back()
            .map(|it| words::solved(wording, it.misses, it.hints));
        let (title, streak) = self.title(context);
        let result = wording.sentences(result.into_iter().chain([streak]));
        let text = say!(wording, "link-daily", title, result);
        let address = Address::daily(daily);
        context.request(ShellRequest::Share { text, address });
    }

    /// After the daily comes training on its length, or on its kind.
    fn next(&self, context: &mut Context) -> Response {
        let status = self.exercise.status();
        let last = Some(status.puzzle.id.clone());
        Response::Replace(Route::Puzzle(match self.series.clone() {
            Series::Daily(_) => {
                let library = context.library();
                let set = match status.puzzle.kind {
                    kind if kind.is_mate() => status.length.and_then(|it| library.of_length(it)),
                    kind => library.set(&Topic::Kind(kind)),
                };
                Series::Training(set.cloned(), last)
            }
            Series::Set { set, .. } if set.is_homework && set.is_solved(context.summary()) => {
                return finish_homework(context);
            }
            Series::Set {
                set,
                index,
                is_recorded,
            } => {
                let index = set.next_from(index + 1, context.summary());
                Series::Set {
                    set,
                    index,
                    is_recorded,
                }
            }
            Series::Training(set, _) => {
                let is_just_met = |quota: Quota| quota.done == quota.wanted && quota.done > 0;
                if status.phase != Phase::Solving
                    && is_just_met(context.plan_for_today().new_puzzles)
                {
                    context.notice(say!(context.wording(), "practice-enough-for-today"));
                }
                Series::Training(set, last)
            }
            rest @ Series::Mistakes(_) => rest,
            Series::Reviews(due) => {
                if due.len() == 0 {
                    context.notice(say!(context.wording(), "practice-reviews-done"));
                }
                Series::Reviews(due)
            }
        }))
    }

    /// The screen's name, and where the learner stands.
    fn title(&self, context: &Context) -> (String, String) {
        let (wording, summary) = (context.wording(), context.summary());
        match &self.series {
            &Series::Daily(daily) => (
                words::daily_title(wording, daily),
                words::streak(wording, summary.streak(context.today())),
            ),
            Series::Set { set, index, .. } => (
                say!(
                    wording,
                    "puzzle-in-set",
                    set = words::topic(wording, &set.topic),
                    number = index + 1
                ),
                words::tally(wording, set.solved(summary), set.puzzles.len()),
            ),
            Series::Training(set, _) => (
                practice::training(wording, set.as_ref().map(|set| &set.topic)),
                practice::rating(
                    wording,
                    summary.rating_for(self.exercise.status().puzzle.kind.id()),
                ),
            ),
            Series::Mistakes(rest) => (
                say!(wording, "analysis-try-again"),
                say!(wording, "practice-left-to-review", count = rest.len()),
            ),
            Series::Reviews(rest) => (
                say!(wording, "practice-review"),
                practice::left_to_review(wording, rest),
            ),
        }
    }

    /// Said below the task, before the first move.
    fn remarks(&self, puzzle: &Puzzle, context: &Context) -> Vec<Option<String>> {
        let (wording, summary) = (context.wording(), context.summary());
        let solved = |is_solved: bool| is_solved.then(|| say!(wording, "puzzle-solved-before"));
        match self.series {
            Series::Daily(daily) => vec![
                solved(summary.daily_solved(daily)),
                (daily.date != context.today()).then(|| say!(wording, "puzzle-not-todays")),
                Some(context.settings.level)
                    .filter(|&own| own != daily.level)
                    .map(|level| say!(wording, "puzzle-other-level", level)),
            ],
            Series::Reviews(_) if puzzle.plan.is_some() => vec![Some(say!(wording, "plan-drill"))],
            Series::Reviews(_) => {
                let card = summary.missed_puzzles.card(&puzzle.id);
                vec![card.map(|card| match card.was_missed {
                    true => say!(wording, "practice-returning"),
                    false => say!(wording, "practice-from-a-game"),
                })]
            }
            Series::Mistakes(_) => vec![Some(say!(wording, "analysis-from-your-game"))],
            _ => vec![solved(summary.solved(&puzzle.id))],
        }
    }
}

impl Screen for PuzzleScreen {
    fn view(&self, view: &mut View, context: &Context) {
        let (wording, status) = (view.wording, self.exercise.status());
        let (puzzle, is_daily) = (status.puzzle, matches!(self.series, Series::Daily(_)));
        (view.title, view.standing) = self.title(context);
        view.text
            .heading(words::goal_of(wording, puzzle, status.length));
        view.text.each(
            Tone::Dim,
            puzzle
                .title
                .clone()
                .into_iter()
                .chain(words::credit(wording, puzzle)),
        );
        if status.is_untouched {
            view.text
                .gap()
                .plain(words::task_of(wording, puzzle, status.length));
            for remark in self.remarks(puzzle, context) {
                view.text.gap().each(Tone::Dim, remark);
            }
        }
        let is_over = matches!(status.phase, Phase::Solved | Phase::GaveUp);
        if !status.is_untouched && !is_over {
            // A drill's task is needed to its last move.
            let place = match puzzle.plan {
                Some(_) => view.text.gap(),
                None => &mut view.aside,
            };
            place.dim(words::task_of(wording, puzzle, status.length));
        }
        let warning = status.is_at_stake.then(|| say!(wording, "warning-leave"));
        let (next, skip) = (say!(wording, "action-next"), say!(wording, "action-skip"));
        match status.phase {
            Phase::Solved => {
                view.allow([Command::Next]);
                view.offer(Command::Proceed, next)
            }
            Phase::GaveUp => view.offer(Command::Next, next),
            _ if is_daily => view.offer_minor(Command::Next, skip),
            _ => view.offer(Command::Next, skip),
        }
        .warning = warning.clone();
        if is_daily && status.phase == Phase::Solved && context.is_in_a_browser() {
            view.offer(Command::Share, say!(wording, "action-share"));
        }
        if is_over && !puzzle.themes.is_empty() {
            view.offer(Command::Examine, say!(wording, "action-themes"));
        }
        self.exercise.view(view, context);
        if is_daily {
            view.offer(Command::NextLevel, say!(wording, "action-level"))
                .warning = warning;
            view.offer(Command::Browse, say!(wording, "action-calendar"));
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        let status = self.exercise.status();
        match (action, &self.series) {
            (Action::Do(Command::Next), _) => self.next(context),
            (Action::Do(Command::Proceed), _) if status.phase == Phase::Solved => {
                self.next(context)
            }
            (Action::Do(Command::Examine), _) => {
                Response::Push(Box::new(Themes::of(status.puzzle)))
            }
            (Action::Do(Command::NextLevel), &Series::Daily(daily)) => {
                let level = daily.level.next();
                Response::Replace(Route::Puzzle(Series::Daily(Daily { level, ..daily })))
            }
            (Action::Do(Command::Share), &Series::Daily(daily)) => {
                self.share_result(daily, context);
                Response::Stay
            }
            (Action::Do(Command::Browse), &Series::Daily(daily)) => {
                Response::Open(Route::Calendar(daily))
            }
            (action, _) => self.exercise.act(action, context),
        }
    }

    /// What comes next is chosen from the library, and a browser would stand still while it read that.
    fn tick(&mut self, context: &mut Context) {
        self.exercise.tick(context);
        if context.is_in_a_browser() {
            context.prepare_library();
        }
    }

    fn part(&mut self) -> Option<&mut dyn Screen> {
        Some(&mut *self.exercise)
    }

    fn address(&self, context: &Context) -> Option<Address> {
        let id = &self.exercise.status().puzzle.id;
        let is_listed = |set: &Set| {
            context
                .library_if_read()
                .is_some_and(|it| it.set(&set.topic).is_some())
        };
        match &self.series {
            &Series::Daily(daily) => Some(Address::daily(daily)),
            Series::Set {
                set,
                is_recorded: true,
                ..
            } if is_listed(set) => Some(Address::puzzle_in_order(id, set)),
            Series::Training(set, _) => Some(Address::puzzle(id, set.as_deref())),
            Series::Reviews(_) => Address::named("reviews"),
            Series::Set { .. } | Series::Mistakes(_) => None,
        }
    }

    fn link(&self, context: &Context) -> Option<Address> {
        let puzzle = self.exercise.status().puzzle;
        let is_built_in =
            Puzzle::built_in(&puzzle.id).is_some_and(|it| it.problem == puzzle.problem);
        match self.series {
            Series::Daily(daily) => Some(Address::daily(daily)),
            _ if is_built_in => Some(Address::puzzle(&puzzle.id, None)),
            _ if puzzle.plan.is_some() => None,
            _ => Some(Address::pack(&Pack::new(
                self.title(context).0,
                vec![puzzle.clone()],
            ))),
        }
    }
}
