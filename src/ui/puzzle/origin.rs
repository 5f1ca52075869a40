//! Where a puzzle came from, which decides its title and what comes next.

use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::{Pane, PuzzleScreen};
use crate::content::pack::Puzzle;
use crate::progress::Daily;
use crate::trainer::library::Set;
use crate::trainer::review::{self, Due};
use crate::trainer::{daily, practice::choose};
use crate::ui::text::{practice, puzzle as words};
use crate::ui::{App, Screen, quiz};

pub(super) enum Origin {
    Daily(Daily),
    Set(Arc<Set>, usize),
    /// Chosen for the learner, from one set or from the whole library.
    Training(Option<Arc<Set>>),
    /// With what is due after it.
    Review(Due),
}

impl Origin {
    /// The screen's name, and where the learner stands.
    pub(super) fn title(&self, app: &App) -> (String, String) {
        let summary = app.summary();
        match self {
            Origin::Daily(daily) => (
                words::daily_title(*daily),
                words::streak(summary.streak(app.today())),
            ),
            Origin::Set(set, index) => (
                format!("{} · No. {}", words::topic(&set.topic), index + 1),
                words::tally(set.solved(summary), set.puzzles.len()),
            ),
            Origin::Training(set) => (
                practice::training(set.as_ref().map(|set| &set.topic)),
                practice::rating(&summary.rating),
            ),
            Origin::Review(rest) => (practice::REVIEW.into(), practice::left_to_review(rest)),
        }
    }
}

/// The first of the puzzles that are due, and after the last of them a quiz on the rules.
pub(in crate::ui) fn review(mut due: Due, app: &mut App) -> Option<Box<dyn Screen>> {
    if due.puzzles.is_empty() {
        return (!due.rules.is_empty()).then(|| quiz::start(app, &due.rules, None));
    }
    let puzzle = review::returning(&due.puzzles.remove(0), app.summary());
    Some(Box::new(PuzzleScreen::new(
        puzzle,
        Origin::Review(due),
        app,
    )))
}

impl PuzzleScreen {
    fn new(puzzle: Puzzle, origin: Origin, app: &App) -> PuzzleScreen {
        let daily = match origin {
            Origin::Daily(daily) => Some(daily),
            _ => None,
        };
        let mut pane = Pane::new(puzzle, daily, app);
        (pane.recorded, pane.reading) = (true, app.settings.reading);
        PuzzleScreen { origin, pane }
    }

    pub(in crate::ui) fn daily(daily: Daily, app: &App) -> PuzzleScreen {
        PuzzleScreen::new(daily::puzzle(daily), Origin::Daily(daily), app)
    }

    pub(in crate::ui) fn today(app: &App) -> PuzzleScreen {
        let (date, level) = (app.today(), app.settings.level);
        PuzzleScreen::daily(Daily { date, level }, app)
    }

    pub(in crate::ui) fn in_set(set: &Arc<Set>, index: usize, app: &App) -> PuzzleScreen {
        let puzzle = Puzzle::clone(&set.puzzles[index]);
        PuzzleScreen::new(puzzle, Origin::Set(Arc::clone(set), index), app)
    }

    /// A puzzle that suits the learner, other than the one with the id `last`.
    pub(in crate::ui) fn training(
        set: Option<Arc<Set>>,
        last: Option<&str>,
        app: &mut App,
    ) -> Option<PuzzleScreen> {
        let (library, mut rng) = (app.library(), ChaCha8Rng::seed_from_u64(app.seed()));
        let pool = set.as_ref().map_or(&library.all, |set| &set.puzzles);
        let puzzle = Puzzle::clone(choose(pool, app.summary(), last, &mut rng)?);
        Some(PuzzleScreen::new(puzzle, Origin::Training(set), app))
    }

    /// After the daily comes training on its length. After the last review comes nothing.
    pub(super) fn next(&self, app: &mut App) -> Option<Box<dyn Screen>> {
        let last = Some(self.pane.attempt().puzzle().id.as_str());
        let next = match &self.origin {
            Origin::Set(set, index) => {
                PuzzleScreen::in_set(set, set.next_from(index + 1, app.summary()), app)
            }
            Origin::Daily(_) => {
                let set = app
                    .library()
                    .of_length(self.pane.attempt().length()?)
                    .cloned();
                PuzzleScreen::training(set, last, app)?
            }
            Origin::Training(set) => PuzzleScreen::training(set.clone(), last, app)?,
            Origin::Review(rest) => return review(rest.clone(), app),
        };
        Some(Box::new(next.recorded(self.pane.recorded)))
    }
}
