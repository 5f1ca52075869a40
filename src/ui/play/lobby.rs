//! Setting up a game, and the games that are kept.

use super::{PlayScreen, ReviewScreen};
use crate::content::plain;
use crate::engine::SkillLevel;
use crate::notation::record::Handicap;
use crate::shogi::{Color, Position};
use crate::trainer::play::choices::Engines;
use crate::trainer::play::clock::TimeControl;
use crate::trainer::play::shelf::{Shelf, read_finished};
use crate::trainer::play::{Opponent, Terms};
use crate::ui::editor::{EditorScreen, Handover};
use crate::ui::text::play::{self, lobby as words};
use crate::ui::{App, Frame, Input, Item, KeyHint, Menu, MenuEvent, Panel, Response, Screen};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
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
struct Dial<T> {
    values: Vec<T>,
    at: usize,
}

impl<T> Dial<T> {
    fn of(values: impl IntoIterator<Item = T>) -> Dial<T> {
        Dial {
            values: Vec::from_iter(values),
            at: 0,
        }
    }

    fn value(&self) -> &T {
        &self.values[self.at]
    }

    fn turn(&mut self, back: bool) {
        let count = self.values.len();
        self.at = (self.at + if back { count - 1 } else { 1 }) % count;
    }
}

pub(crate) struct Lobby {
    menu: Menu,
    shelf: Shelf,
    /// A game has been on the screen since the shelf was read.
    is_stale: bool,
    opponent: Dial<Opponent>,
    side: Dial<Option<Color>>,
    start: Dial<Position>,
    clock: Dial<Option<TimeControl>>,
    /// A position that was given or set up, until the dials have taken it.
    given: Handover,
}

impl Lobby {
    /// A `given` position is offered before the usual ones.
    pub(crate) fn new(given: Option<Position>, app: &mut App) -> Lobby {
        let (engines, faults) = Engines::load(&app.folder.settings());
        app.report(&faults);
        let engines = engines.all.iter().map(|it| Opponent::Engine(it.name()));
        let opponents = SkillLevel::all()
            .map(Opponent::Level)
            .chain([Opponent::Person]);
        let shelf = Shelf::read(&app.folder.games());
        app.report(&shelf.faults);
        Lobby {
            menu: Menu::default(),
            shelf,
            is_stale: true,
            opponent: Dial {
                at: app.settings.play.level.number() - 1,
                ..Dial::of(opponents.chain(engines))
            },
            side: Dial::of([Some(Color::Black), Some(Color::White), None]),
            start: Dial::of(Handicap::ALL.map(Handicap::position)),
            given: Handover::new(given.into()),
            clock: Dial::of([None].into_iter().chain(TimeControl::USUAL.map(Some))),
        }
    }

    pub(super) fn unfinished(&self, index: usize) -> Option<PlayScreen> {
        let (slot, play) = self.shelf.unfinished.get(index)?.clone();
        Some(PlayScreen::resume(slot, play))
    }

    fn rows(&self) -> Vec<Row> {
        let setup = [
            Row::Start,
            Row::Opponent,
            Row::Side,
            Row::Handicap,
            Row::SetUp,
            Row::Clock,
            Row::Coaching,
        ];
        let unfinished = (0..self.shelf.unfinished.len()).map(Row::Resume);
        let finished = (0..self.shelf.finished.len()).map(Row::Review);
        unfinished.chain(setup).chain(finished).collect()
    }

    fn selected(&self) -> Row {
        (self.rows().get(self.menu.selected)).map_or(Row::Start, |&row| row)
    }

    /// Its label, its value, and what it is for.
    fn describe(&self, row: Row, app: &App) -> (String, String, &'static str) {
        let ((label, about), value): (_, String) = match row {
            Row::Resume(index) => {
                let play = &self.shelf.unfinished[index].1;
                return (
                    words::unfinished(play),
                    play::moves_played(play.game()),
                    words::RESUME,
                );
            }
            Row::Review(index) => {
                let name = self.shelf.finished[index].file_stem().unwrap_or_default();
                return (plain(&name.to_string_lossy()), String::new(), words::REVIEW);
            }
            Row::Start => (words::START, String::new()),
            Row::Opponent => {
                let opponent = self.opponent.value();
                (
                    (words::OPPONENT, words::about(opponent)),
                    play::opponent(opponent),
                )
            }
            Row::Side => (words::SIDE, words::side_choice(*self.side.value()).into()),
            Row::Handicap => {
                let name = Handicap::of(self.start.value()).map(words::handicap);
                (
                    words::HANDICAP,
                    name.unwrap_or(words::GIVEN_POSITION).into(),
                )
            }
            Row::SetUp => (words::SET_UP, String::new()),
            Row::Clock => (words::CLOCK, words::time_control(*self.clock.value())),
            Row::Coaching => (
                words::COACHING,
                if app.settings.play.coaching {
                    "on"
                } else {
                    "off"
                }
                .into(),
            ),
        };
        (label.into(), value, about)
    }

    fn change(&mut self, back: bool, app: &mut App) {
        match self.selected() {
            Row::Opponent => self.opponent.turn(back),
            Row::Side => self.side.turn(back),
            Row::Handicap => self.start.turn(back),
            Row::Clock => self.clock.turn(back),
            Row::Coaching => {
                let coaching = !app.settings.play.coaching;
                app.change_settings(|settings| settings.play.coaching = coaching);
            }
            Row::Resume(_) | Row::Start | Row::SetUp | Row::Review(_) => {}
        }
    }

    fn start(&self, app: &mut App) -> PlayScreen {
        let opponent = self.opponent.value().clone();
        if let Opponent::Level(level) = opponent
            && level != app.settings.play.level
        {
            app.change_settings(|settings| settings.play.level = level);
        }
        let by_lot = Color::ALL[(app.seed() % 2) as usize];
        let (side, clock) = (self.side.value().unwrap_or(by_lot), *self.clock.value());
        PlayScreen::new(
            self.start.value().clone(),
            Terms {
                opponent,
                side,
                clock,
            },
            app,
        )
    }

    fn choose(&mut self, app: &mut App) -> Response {
        let game = match self.selected() {
            Row::Start => Some(self.start(app)),
            Row::Resume(index) => self.unfinished(index),
            Row::SetUp => {
                return Response::open(EditorScreen::for_game(
                    self.start.value(),
                    self.given.clone(),
                ));
            }
            Row::Review(index) => match read_finished(&self.shelf.finished[index]) {
                Ok(record) => return Response::open(ReviewScreen::new(record)),
                Err(fault) => {
                    app.notice(fault);
                    None
                }
            },
            _ => {
                self.change(false, app);
                None
            }
        };
        self.is_stale = game.is_some();
        game.map_or(Response::Handled, Response::open)
    }

    fn refresh(&mut self, app: &App) {
        if std::mem::take(&mut self.is_stale) {
            let selected = self.selected();
            self.shelf = Shelf::read(&app.folder.games());
            let row = self.rows().into_iter().position(|row| row == selected);
            self.menu = Menu::at(row.unwrap_or(0));
        }
        if let Some(given) = self.given.take() {
            self.side.at = usize::from(given.turn() == Color::White);
            self.start = Dial::of(
                [given]
                    .into_iter()
                    .chain(Handicap::ALL.map(Handicap::position)),
            );
            self.menu = Menu::at(self.shelf.unfinished.len());
        }
    }
}

impl Screen for Lobby {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        self.refresh(app);
        let mut items = Vec::new();
        for row in self.rows() {
            items.extend(match row {
                Row::Resume(0) => Some(Item::header(words::UNFINISHED)),
                Row::Start => Some(Item::header(words::NEW_GAME)),
                Row::Review(0) => Some(Item::header(words::FINISHED)),
                _ => None,
            });
            let (label, value, _) = self.describe(row, app);
            items.push(Item::new(label).detail(value));
        }
        let (label, _, about) = self.describe(self.selected(), app);
        frame.title(words::ENTRY.0, "");
        frame.menu(
            &mut self.menu,
            &items,
            &Panel::new().heading(label).text(about),
        );
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        match self.selected() {
            Row::Resume(_) => Menu::keys("resume"),
            Row::Start => Menu::keys("start"),
            Row::SetUp => Menu::keys("set up"),
            Row::Review(_) => Menu::keys("review"),
            _ => [
                Menu::keys("change"),
                vec![
                    KeyHint::new(Input::Left, "previous"),
                    KeyHint::new(Input::Right, "next"),
                ],
            ]
            .concat(),
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        self.refresh(app);
        match (self.menu.handle(input, self.rows().len()), input) {
            (MenuEvent::Chosen(_), _) => return self.choose(app),
            (_, Input::Left | Input::Right) => self.change(input == Input::Left, app),
            (MenuEvent::Moved, _) => {}
            (MenuEvent::Ignored, _) => return Response::Ignored,
        }
        Response::Handled
    }
}
