//! The settings, beside a board that shows their effect.

use super::{
    App, BoardView, Frame, Input, KeyHint, Menu, MenuEvent, Mode, Panel, Response, Scene, Screen,
    Tone,
};
use crate::progress::Level;
use crate::shogi::{Move, Position};
use crate::trainer::settings::{Colours, Coordinates, Faces, Notation, Settings};
use crate::ui::text::home::{self, Entry};

const SAMPLE: &str = "startpos moves 7g7f 3c3d";
const SAMPLE_MOVE: &str = "8h2b+";

type Choose = Box<dyn Fn(&mut Settings, usize)>;

/// A setting: the names of its values, which of them is in use, and how to choose one.
struct Setting {
    entry: Entry,
    names: Vec<&'static str>,
    current: usize,
    choose: Choose,
}

fn setting<T: Copy + PartialEq + 'static>(
    entry: Entry,
    mut settings: Settings,
    field: fn(&mut Settings) -> &mut T,
    values: &[(T, &'static str)],
) -> Setting {
    let (values, names): (Vec<T>, _) = values.iter().copied().unzip();
    Setting {
        entry,
        names,
        current: values
            .iter()
            .position(|value| value == field(&mut settings))
            .unwrap_or(0),
        choose: Box::new(move |settings, index| *field(settings) = values[index]),
    }
}

fn all(now: Settings) -> [Setting; 7] {
    let switch = [(false, "off"), (true, "on")];
    let faces = [
        (Faces::Letters, "letters"),
        (Faces::Both, "both"),
        (Faces::Kanji, "kanji"),
        (Faces::Moves, "moves"),
    ];
    let notations = [
        (Notation::Western, "Western"),
        (Notation::Japanese, "Japanese"),
    ];
    let coordinates = [
        (Coordinates::Standard, "standard"),
        (Coordinates::Chess, "chess"),
    ];
    let colours = [
        (Colours::Auto, "auto"),
        (Colours::Full, "full"),
        (Colours::Indexed, "256"),
        (Colours::None, "none"),
    ];
    [
        setting(home::FACES, now, |all| &mut all.faces, &faces),
        setting(home::NOTATION, now, |all| &mut all.notation, &notations),
        setting(
            home::COORDINATES,
            now,
            |all| &mut all.coordinates,
            &coordinates,
        ),
        setting(home::FLIP, now, |all| &mut all.flip, &switch),
        setting(home::COLOURS, now, |all| &mut all.colours, &colours),
        setting(home::ASCII, now, |all| &mut all.ascii, &switch),
        setting(
            home::LEVEL,
            now,
            |all| &mut all.level,
            &Level::ALL.map(|level| (level, level.id())),
        ),
    ]
}

#[derive(Default)]
pub(super) struct SettingsScreen {
    menu: Menu,
    board: BoardView,
}

impl Screen for SettingsScreen {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        let (Ok(before), Ok(mv)) = (SAMPLE.parse::<Position>(), SAMPLE_MOVE.parse::<Move>()) else {
            return;
        };
        let mut scene = Scene::of(&before.after(mv));
        (scene.mode, scene.viewpoint) = (Mode::Look, before.turn());
        scene.marks.last_move(mv);
        let settings = all(app.settings);
        let mut panel = Panel::new();
        for (index, setting) in settings.iter().enumerate() {
            let line = format!("{:<11}{}", setting.entry.0, setting.names[setting.current]);
            panel = panel.choice(index, line, index == self.menu.selected);
        }
        let last_move = format!("Last move: {}", app.wording().mv(&before, mv));
        panel = panel
            .gap()
            .text(settings[self.menu.selected].entry.1)
            .gap()
            .toned(Tone::Dim, last_move);
        frame.title(home::SETTINGS.0, "");
        self.board.draw(frame, &scene, &panel);
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        Menu::keys("change")
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        let settings = all(app.settings);
        let event = self.menu.handle(input, settings.len());
        let Setting {
            names,
            current,
            choose,
            ..
        } = &settings[self.menu.selected];
        let step = match (event, input) {
            (MenuEvent::Chosen(_), _) | (_, Input::Right) => 1,
            (_, Input::Left) => names.len() - 1,
            (MenuEvent::Moved, _) => return Response::Handled,
            (MenuEvent::Ignored, _) => return Response::Ignored,
        };
        app.change_settings(|settings| choose(settings, (current + step) % names.len()));
        Response::Handled
    }
}
