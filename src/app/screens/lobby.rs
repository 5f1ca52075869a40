//! Setting up a game, and the games that are kept.

use crate::app::action::{Action, Address, Command};
use crate::app::context::Context;
use crate::app::route::Route;
use crate::app::saved_games::SavedGames;
use crate::app::screen::{Response, Screen};
use crate::app::view::{Row, View, say};
use crate::content::{salvage, stem};
use crate::engine::SkillLevel;
use crate::notation::record::Handicap;
use crate::shogi::{Color, Position};
use crate::text::play::{self, lobby as words};
use crate::trainer::play::choices::Engines;
use crate::trainer::play::clock::TimeControl;
use crate::trainer::play::{Opponent, Terms};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Resume(usize),
    Start,
    Opponent,
    Side,
    Handicap,
    SetUp,
    Clock,
    Coaching,
    Review(usize),
}

/// Values, and the one that is chosen.
struct Options<T> {
    values: Vec<T>,
    at: usize,
}

impl<T> Options<T> {
    fn of(values: impl IntoIterator<Item = T>) -> Options<T> {
        Options {
            values: Vec::from_iter(values),
            at: 0,
        }
    }

    fn value(&self) -> &T {
        &self.values[self.at]
    }

    fn turn(&mut self, way: Command) {
        self.at = way.turn(self.at, self.values.len());
    }
}

pub(super) struct Lobby {
    focus: Entry,
    games: SavedGames,
    opponent: Options<Opponent>,
    side: Options<Option<Color>>,
    start: Options<Position>,
    clock: Options<Option<TimeControl>>,
    /// As the settings last had it. A game's result may change it.
    level: SkillLevel,
}

impl Lobby {
    pub(super) fn new(given: Option<Position>, context: &mut Context) -> Lobby {
        let (engines, faults) = salvage::<Engines>(&context.folder.settings());
        let games = SavedGames::read(&context.folder.games());
        context.report(&faults);
        context.report(&games.faults);
        let engines = engines.all.iter().map(|it| Opponent::Engine(it.name()));
        let opponents = SkillLevel::all()
            .map(Opponent::Level)
            .chain([Opponent::Person])
            .chain(engines);
        let mut lobby = Lobby {
            focus: games
                .unfinished
                .first()
                .map_or(Entry::Start, |_| Entry::Resume(0)),
            games,
            level: context.settings.play.level,
            opponent: Options {
                at: context.settings.play.level.number() - 1,
                ..Options::of(opponents)
            },
            side: Options::of([Some(Color::Black), Some(Color::White), None]),
            start: Options::of(Handicap::ALL.map(Handicap::position)),
            clock: Options::of([None].into_iter().chain(TimeControl::USUAL.map(Some))),
        };
        given.into_iter().for_each(|given| lobby.start_from(given));
        lobby
    }

    /// Offers it before the usual ones.
    fn start_from(&mut self, given: Position) {
        (self.side.at, self.focus) = (usize::from(given.turn() == Color::White), Entry::Start);
        self.start = Options::of(
            [given]
                .into_iter()
                .chain(Handicap::ALL.map(Handicap::position)),
        );
    }

    fn entries(&self) -> Vec<Entry> {
        let setup = [
            Entry::Start,
            Entry::Opponent,
            Entry::Side,
            Entry::Handicap,
            Entry::SetUp,
            Entry::Clock,
            Entry::Coaching,
        ];
        let unfinished = (0..self.games.unfinished.len()).map(Entry::Resume);
        unfinished
            .chain(setup)
            .chain((0..self.games.finished.len()).map(Entry::Review))
            .collect()
    }

    /// Its label, its value, and what it is for.
    fn describe(&self, entry: Entry, context: &Context) -> [String; 3] {
        let (wording, none) = (context.wording(), String::new());
        match entry {
            Entry::Resume(index) => {
                let play = &self.games.unfinished[index].1;
                [
                    words::unfinished(wording, play),
                    play::moves_played(wording, play.game()),
                    say!(wording, "play-resume"),
                ]
            }
            Entry::Review(index) => {
                let name = stem(self.games.finished[index].path());
                [name, none, say!(wording, "play-review")]
            }
            Entry::Start => [
                say!(wording, "play-start"),
                none,
                say!(wording, "play-start-about"),
            ],
            Entry::Opponent => {
                let opponent = self.opponent.value();
                [
                    say!(wording, "play-opponent"),
                    play::opponent(wording, opponent),
                    words::about(wording, opponent),
                ]
            }
            Entry::Side => [
                say!(wording, "play-side"),
                say!(wording, "play-side-choice", side = *self.side.value()),
                say!(wording, "play-side-about"),
            ],
            Entry::Handicap => {
                let name = Handicap::of(self.start.value()).map(|it| words::handicap(wording, it));
                let name = name.unwrap_or_else(|| say!(wording, "play-given-position"));
                [
                    say!(wording, "play-handicap"),
                    name,
                    say!(wording, "play-handicap-about"),
                ]
            }
            Entry::SetUp => [
                say!(wording, "play-set-up"),
                none,
                say!(wording, "play-set-up-about"),
            ],
            Entry::Clock => [
                say!(wording, "play-clock"),
                words::time_control(wording, *self.clock.value()),
                say!(wording, "play-clock-about"),
            ],
            Entry::Coaching => {
                let value = if context.settings.play.coaching {
                    "on"
                } else {
                    "off"
                };
                [
                    say!(wording, "play-coaching"),
                    say!(wording, "settings-value", value = value),
                    say!(wording, "play-coaching-about"),
                ]
            }
        }
    }

    fn change(&mut self, way: Command, context: &mut Context) {
        let coaching = !context.settings.play.coaching;
        match self.focus {
            Entry::Opponent => self.opponent.turn(way),
            Entry::Side => self.side.turn(way),
            Entry::Handicap => self.start.turn(way),
            Entry::Clock => self.clock.turn(way),
            _ => context.change_settings(|settings| settings.play.coaching = coaching),
        }
    }

    fn new_game(&mut self, context: &mut Context) -> Route {
        let opponent = self.opponent.value().clone();
        if let Opponent::Level(level) = opponent
            && level != context.settings.play.level
        {
            context.change_settings(|settings| settings.play.level = level);
            self.level = level;
        }
        let by_lot = Color::ALL[(context.seed() % 2) as usize];
        let (side, clock) = (self.side.value().unwrap_or(by_lot), *self.clock.value());
        Route::NewGame(
            Box::new(self.start.value().clone()),
            Terms {
                opponent,
                side,
                clock,
            },
        )
    }

    fn choose(&mut self, context: &mut Context) -> Response {
        Response::Open(match self.focus {
            Entry::Start => self.new_game(context),
            Entry::Resume(index) => {
                Route::UnfinishedGame(Some(self.games.unfinished[index].0.location.clone()))
            }
            Entry::SetUp => Route::GameSetup(Box::new(self.start.value().clone())),
            Entry::Review(index) => {
                let route = Route::of_game(&self.games.finished[index], 0);
                return Response::open_or_tell(route, context);
            }
            _ => {
                self.change(Command::NextValue, context);
                return Response::Stay;
            }
        })
    }
}

impl Screen for Lobby {
    fn view(&self, view: &mut View, context: &Context) {
        let wording = view.wording;
        for (index, entry) in self.entries().into_iter().enumerate() {
            let [label, value, about] = self.describe(entry, context);
            let [group, action] = match entry {
                Entry::Resume(_) => ["play-unfinished", "action-resume"],
                Entry::Review(_) => ["play-finished", "action-analyse"],
                Entry::Start => ["play-new-game", "action-start"],
                Entry::SetUp => ["play-new-game", "action-set-up"],
                _ => ["play-new-game", "action-change"],
            }
            .map(|id| say!(wording, id));
            if entry == self.focus {
                view.text.heading(&label).plain(about);
                view.focus_on(index, action);
            }
            view.push_row(group, Row::new(label, value));
        }
        if matches!(
            self.focus,
            Entry::Opponent | Entry::Side | Entry::Handicap | Entry::Clock | Entry::Coaching
        ) {
            view.offer(Command::PreviousValue, say!(wording, "action-previous"));
            view.offer(Command::NextValue, say!(wording, "action-next"));
        }
        view.title = say!(wording, "play-entry");
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        match action {
            Action::Focus(index) => self.focus = self.entries()[index],
            Action::Choose(_) => return self.choose(context),
            Action::Do(way) => self.change(way, context),
            Action::StartFrom(given) => self.start_from(*given),
            _ => {}
        }
        Response::Stay
    }

    fn uncover(&mut self, context: &mut Context) {
        self.games = SavedGames::read(&context.folder.games());
        if self.level != context.settings.play.level {
            self.level = context.settings.play.level;
            self.opponent.at = self.level.number() - 1;
        }
        if !self.entries().contains(&self.focus) {
            self.focus = self.entries()[0];
        }
    }

    fn address(&self, _: &Context) -> Option<Address> {
        Address::named("new-game")
    }
}
