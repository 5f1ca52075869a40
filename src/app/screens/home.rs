//! Home: what to do today, and four more places for everything else.

mod entry;
mod today;

use std::sync::Arc;

use crate::app::action::{Action, Address};
use crate::app::context::Context;
use crate::app::route::Route;
use crate::app::saved_games::SavedGames;
use crate::app::screen::{Response, Screen};
use crate::app::screens::stats::{GAMES, activity, tell_figures};
use crate::app::view::{Tabs, View, say};
use crate::content::pack::PuzzleKind;
use crate::notation::record::Record;
use crate::shogi::Position;
use crate::text::{home as words, play, puzzle};
use crate::trainer::library::Topic;
use crate::trainer::play::{Opponent, Terms};
use crate::trainer::settings::Experience;
use entry::{Entry, daily, entry, hand_in, language, next_lesson, rating, train};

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

pub(super) struct Home {
    place: Place,
    focus: usize,
    games: SavedGames,
}

/// Until the library has been read, it leads to the list of sets.
fn of_kind(kind: PuzzleKind, context: &Context) -> Entry {
    let (wording, topic) = (context.wording(), Topic::Kind(kind));
    let set = context.library_if_read().and_then(|it| it.set(&topic));
    let route = set.map_or(Route::Sets, |set| {
        Route::of_set(Arc::clone(set), context.summary())
    });
    Entry::new(
        puzzle::topic(wording, &topic),
        puzzle::about_topic(wording, &topic),
        route,
    )
    .detail(rating(kind, context))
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
            Place::Today => today::entries(context),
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
            .plain(&entries[focus].row.about);
        view.list = Vec::from_iter(entries.into_iter().map(|it| it.row));
        view.focus_on(focus, say!(wording, "action-open"));
        if today::is_first_run(context) {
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
