//! Home: what to do today, and four more places for everything else.

use crate::app::action::{Action, Address};
use crate::app::context::Context;
use crate::app::route::{Route, Series};
use crate::app::saved_games::SavedGames;
use crate::app::screen::{Response, Screen};
use crate::app::screens::files::backup_is_due;
use crate::app::screens::stats::{GAMES, activity, tell_figures};
use crate::app::view::{Row, Tabs, View, say};
use crate::content::pack::PuzzleKind;
use crate::notation::record::Record;
use crate::shogi::Position;
use crate::text::{home as words, play, practice, puzzle};
use crate::trainer::homework;
use crate::trainer::library::{Set, Topic};
use crate::trainer::play::{Opponent, Terms};
use crate::trainer::settings::Experience;
use std::rc::Rc;
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Today,
    Learn,
    Solve,
    Play,
    You,
}

const PLACES: [Place; 5] = [
    Place::Today,
    Place::Learn,
    Place::Solve,
    Place::Play,
    Place::You,
];

/// So that Today does not scroll. The rest waits its turn, and is under Puzzles.
const MOST_HOMEWORK: usize = 3;

struct Entry {
    row: Row,
    about: String,
    route: Route,
    /// Choosing it answers the first run's question.
    experience: Option<Experience>,
}

/// From the ids of its name and of what it is for.
macro_rules! entry {
    ($wording:expr, $name:literal, $about:literal, $route:expr) => {
        Entry {
            row: Row::new(say!($wording, $name), ""),
            about: say!($wording, $about),
            route: $route,
            experience: None,
        }
    };
}

impl Entry {
    fn detail(mut self, detail: String) -> Entry {
        self.row.detail = detail;
        self
    }
}

pub(super) struct Home {
    place: Place,
    focus: usize,
    games: SavedGames,
}

fn daily(context: &Context) -> Entry {
    let (wording, daily) = (context.wording(), context.daily());
    let route = Route::Puzzle(Series::Daily(daily));
    let mut entry = entry!(wording, "home-daily", "home-daily-about", route);
    entry.row.done = context.summary().daily_solved(daily);
    entry.detail(puzzle::level_length(wording, daily.level))
}

fn next_lesson(context: &Context) -> Option<Entry> {
    let (wording, lesson) = (context.wording(), context.next_lesson(context.audience())?);
    let route = Route::Lesson(Rc::clone(lesson), context.audience(), None);
    Some(
        entry!(wording, "home-next-lesson", "home-next-lesson-about", route)
            .detail(lesson.title.clone()),
    )
}

/// Nothing, until there is one.
fn rating(kind: PuzzleKind, context: &Context) -> String {
    let (wording, rating) = (context.wording(), context.summary().rating_for(kind.id()));
    let provisional = rating.is_provisional();
    let rating = (rating.history().last())
        .map(|rated| say!(wording, "home-rating", points = rated.points, provisional));
    rating.unwrap_or_default()
}

/// Until the library has been read, it leads to the list of sets.
fn of_kind(kind: PuzzleKind, context: &Context) -> Entry {
    let (wording, topic) = (context.wording(), Topic::Kind(kind));
    let set = context.library_if_read().and_then(|it| it.set(&topic));
    Entry {
        row: Row::new(puzzle::topic(wording, &topic), rating(kind, context)),
        about: puzzle::about_topic(wording, &topic),
        route: set.map_or(Route::Sets, |set| {
            Route::of_set(Arc::clone(set), context.summary())
        }),
        experience: None,
    }
}

fn train(context: &Context) -> Entry {
    entry!(
        context.wording(),
        "home-train",
        "home-train-about",
        Route::Puzzle(Series::Training(None, None))
    )
    .detail(rating(PuzzleKind::Mate, context))
}

/// Until the library has been read, it leads to the list that has the path first.
fn path(context: &Context) -> Entry {
    let (wording, summary) = (context.wording(), context.summary());
    let mut entry = entry!(wording, "puzzle-path", "puzzle-about-path", Route::Sets);
    if let Some(set) = context
        .library_if_read()
        .and_then(|it| it.set(&Topic::Path))
    {
        let (solved, total) = (set.solved(summary), set.puzzles.len());
        (entry.row.detail, entry.row.done) = (format!("{solved} / {total}"), solved == total);
        entry.route = Route::of_set(Arc::clone(set), summary);
    }
    entry
}

/// What is left of it, and then the handing in.
fn homework(context: &Context) -> Vec<Entry> {
    let (wording, summary) = (context.wording(), context.summary());
    let Some(library) = context.library_if_read() else {
        return Vec::new();
    };
    let entry = |set: &Arc<Set>| {
        let title = puzzle::topic(wording, &set.topic);
        Entry {
            row: Row::new(
                say!(wording, "homework-entry", title),
                format!("{} / {}", set.solved(summary), set.puzzles.len()),
            ),
            about: say!(wording, "homework-about"),
            route: Route::of_set(Arc::clone(set), summary),
            experience: None,
        }
    };
    let is_to_send =
        context.folder.profile().name().is_none() && homework::awaits_handing_in(library, summary);
    let open = homework::open(library, summary).take(MOST_HOMEWORK);
    (open.map(entry))
        .chain(is_to_send.then(|| hand_in(context)))
        .collect()
}

fn hand_in(context: &Context) -> Entry {
    entry!(
        context.wording(),
        "homework-hand-in",
        "homework-hand-in-about",
        Route::HandIn
    )
}

fn language(context: &Context) -> Entry {
    entry!(
        context.wording(),
        "home-language",
        "home-language-about",
        Route::Languages
    )
    .detail(context.language().name())
}

fn is_first_run(context: &Context) -> bool {
    context.settings.experience.is_none() && context.journal().entries().is_empty()
}

fn welcome(context: &Context) -> Vec<Entry> {
    let wording = context.wording();
    // The course is read only once this is chosen.
    let mut new = entry!(wording, "home-new", "home-new-about", Route::Course);
    let mut player = entry!(
        wording,
        "home-knows-rules",
        "home-knows-rules-about",
        daily(context).route
    );
    (new.experience, player.experience) = (Some(Experience::New), Some(Experience::KnowsRules));
    new.row.header = Some(say!(wording, "home-welcome"));
    let first = [new, player].into_iter().chain(homework(context));
    first.chain([language(context)]).collect()
}

/// What is still to do comes first.
fn today(context: &Context) -> Vec<Entry> {
    let (wording, due, mut entries) = (context.wording(), context.due(), vec![daily(context)]);
    if due.len() > 0 {
        let (detail, route) = (
            practice::due(wording, &due),
            Route::Puzzle(Series::Reviews(due.one_sitting())),
        );
        entries.push(entry!(wording, "home-reviews", "home-reviews-about", route).detail(detail));
    }
    match context.settings.experience {
        Some(Experience::KnowsRules) => {
            entries.extend([train(context)].into_iter().chain(next_lesson(context)))
        }
        _ => entries.insert(0, next_lesson(context).unwrap_or_else(|| train(context))),
    }
    entries.splice(..0, homework(context));
    if backup_is_due(context) {
        entries.push(entry!(
            wording,
            "files-back-up",
            "files-back-up-about",
            Route::Files
        ));
    }
    entries.sort_by_key(|entry| entry.row.done);
    entries
}

impl Home {
    pub(super) fn at(place: usize, context: &mut Context) -> Home {
        let mut home = Home {
            place: PLACES[place],
            focus: 0,
            games: SavedGames::default(),
        };
        home.uncover(context);
        home
    }

    fn games(&self, context: &Context) -> Vec<Entry> {
        let (wording, level) = (context.wording(), context.settings.play.level);
        let against =
            |opponent| Route::NewGame(Box::new(Position::start()), Terms::against(opponent));
        let unfinished = self.games.unfinished.first().map(|(_, play)| {
            entry!(
                wording,
                "home-resume",
                "home-resume-about",
                Route::UnfinishedGame(None)
            )
            .detail(play::moves_played(wording, play.game()))
        });
        let computer = Opponent::Level(level);
        let new = [
            entry!(
                wording,
                "home-computer",
                "home-computer-about",
                against(computer.clone())
            )
            .detail(play::opponent(wording, &computer)),
            entry!(
                wording,
                "home-friend",
                "home-friend-about",
                against(Opponent::Person)
            ),
            entry!(
                wording,
                "play-entry",
                "play-entry-about",
                Route::Lobby(None)
            ),
            entry!(
                wording,
                "analysis-board",
                "analysis-board-about",
                Route::AnalysisBoard(Box::new(Record::new(Position::start(), &[])), 0)
            ),
        ];
        unfinished.into_iter().chain(new).collect()
    }

    fn entries(&self, context: &Context) -> Vec<Entry> {
        let wording = context.wording();
        match self.place {
            Place::Today if is_first_run(context) => welcome(context),
            Place::Today => today(context),
            Place::Learn => Vec::from_iter(next_lesson(context).into_iter().chain([
                entry!(wording, "home-lessons", "home-lessons-about", Route::Course),
                entry!(wording, "home-quiz", "home-quiz-about", Route::Drills),
                entry!(
                    wording,
                    "home-reference",
                    "home-reference-about",
                    Route::Reference
                ),
            ])),
            Place::Solve => vec![
                daily(context),
                train(context),
                path(context),
                entry!(wording, "home-puzzles", "home-puzzles-about", Route::Sets),
                of_kind(PuzzleKind::Tactic, context),
                of_kind(PuzzleKind::Brinkmate, context),
                of_kind(PuzzleKind::Defend, context),
                of_kind(PuzzleKind::MateOrNot, context),
                entry!(wording, "home-run", "home-run-about", Route::TimedRun),
                entry!(
                    wording,
                    "home-calendar",
                    "home-calendar-about",
                    Route::Calendar(context.daily())
                ),
                entry!(
                    wording,
                    "editor-entry",
                    "editor-entry-about",
                    Route::Editor(Box::default(), Vec::new())
                ),
            ],
            Place::Play => self.games(context),
            Place::You => vec![
                entry!(wording, "home-stats", "home-stats-about", Route::Stats(0)),
                entry!(
                    wording,
                    "home-games",
                    "home-games-about",
                    Route::Stats(GAMES)
                ),
                entry!(
                    wording,
                    "home-settings",
                    "home-settings-about",
                    Route::Settings
                ),
                language(context),
                hand_in(context),
                match context.is_in_a_browser() {
                    true => entry!(wording, "files-title", "files-about", Route::Files),
                    false => entry!(wording, "profile-switch", "profile-about", Route::Learners),
                },
            ],
        }
    }
}

impl Screen for Home {
    fn view(&self, view: &mut View, context: &Context) {
        let (wording, entries) = (view.wording, self.entries(context));
        let (focus, days) = (
            self.focus.min(entries.len() - 1),
            context.summary().streak(context.today()),
        );
        (view.title, view.is_home) = (words::title(wording, context.folder.profile().name()), true);
        if days > 0 {
            view.standing = puzzle::streak(wording, days);
        }
        let names = vec![
            say!(wording, "home-today"),
            say!(wording, "home-learn"),
            say!(wording, "home-solve"),
            say!(wording, "home-play"),
            say!(wording, "home-you"),
        ];
        view.tabs = Some(Tabs {
            names,
            open: self.place as usize,
        });
        view.text
            .heading(&entries[focus].row.label)
            .plain(&entries[focus].about);
        view.list = Vec::from_iter(entries.into_iter().map(|it| it.row.about(it.about)));
        view.focus_on(focus, say!(wording, "action-open"));
        if is_first_run(context) {
            view.aside.dim(say!(wording, "home-places-about"));
        } else {
            tell_figures(&mut view.aside, context)
                .gap()
                .push(activity(context));
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        match action {
            Action::Focus(index) => self.focus = index,
            Action::OpenTab(index) => *self = Home::at(index, context),
            Action::Choose(index) => {
                let Some(entry) = self.entries(context).into_iter().nth(index) else {
                    return Response::Stay;
                };
                if entry.experience.is_some() {
                    context.change_settings(|settings| settings.experience = entry.experience);
                }
                let is_new = entry.experience == Some(Experience::New);
                let first = is_new.then(|| next_lesson(context)).flatten();
                return Response::Open(first.unwrap_or(entry).route);
            }
            _ => {}
        }
        Response::Stay
    }

    /// The packs are read now, so that reviews show and a broken pack is named at once.
    fn tick(&mut self, context: &mut Context) {
        context.prepare_library();
    }

    /// These two lists are in another order when the learner comes back.
    fn uncover(&mut self, context: &mut Context) {
        if self.place == Place::Play {
            self.games = SavedGames::read(&context.folder.games());
        }
        if matches!(self.place, Place::Today | Place::Play) {
            self.focus = 0;
        }
    }

    fn address(&self, _: &Context) -> Option<Address> {
        Some(Address::place(self.place as usize))
    }
}
