//! The settings, beside a board that shows their effect.

use crate::app::action::{Action, Address, Command};
use crate::app::context::Context;
use crate::app::route::Route;
use crate::app::screen::{Response, Screen};
use crate::app::view::{Board, HandName, Row, View, say};
use crate::progress::Level;
use crate::shogi::{Move, Position};
use crate::trainer::settings::{Colours, Coordinates, Faces, Notation, Settings, Theme};

const SAMPLE: &str = "startpos moves 7g7f 3c3d";
const SAMPLE_MOVE: &str = "8h2b+";

type Turn = Box<dyn Fn(&mut Settings, Command)>;

struct Setting {
    /// That of the message that names it.
    id: &'static str,
    row: Row,
    about: String,
    /// Gives settings the value next to, or before, the one in the row. The language has a screen instead.
    turn: Option<Turn>,
}

fn all(context: &Context) -> Vec<Setting> {
    let (now, wording) = (context.settings, context.wording());
    /// From the ids of its name and of what it is for, its field, and each value with its id.
    macro_rules! setting {
        ($name:literal, $about:literal, $field:ident, $values:expr) => {
            setting!($name, $about, $field = now.$field, $values)
        };
        ($name:literal, $about:literal, $field:ident = $current:expr, $values:expr) => {{
            let values = $values;
            let at = values
                .iter()
                .position(|(value, _)| *value == $current)
                .unwrap_or(0);
            Setting {
                id: $name,
                row: Row::new(
                    say!(wording, $name),
                    say!(wording, "settings-value", value = values[at].1),
                ),
                about: say!(wording, $about),
                turn: Some(Box::new(move |all, way| {
                    all.$field = values[way.turn(at, values.len())].0.into()
                })),
            }
        }};
    }
    let switch = [(false, "off"), (true, "on")];
    let faces = [
        (Faces::Letters, "letters"),
        (Faces::Both, "both"),
        (Faces::Kanji, "kanji"),
        (Faces::Moves, "moves"),
    ];
    let notations = [
        (Notation::Western, "western"),
        (Notation::Japanese, "japanese"),
    ];
    let coordinates = [
        (Coordinates::Standard, "standard"),
        (Coordinates::Chess, "chess"),
    ];
    let colours = [
        (Colours::Auto, "auto"),
        (Colours::Full, "full"),
        (Colours::Indexed, "indexed"),
        (Colours::None, "none"),
    ];
    let themes = [
        (Theme::Auto, "auto"),
        (Theme::Light, "light"),
        (Theme::Dark, "dark"),
    ];
    let [first, second] = match context.is_in_a_browser() {
        true => [
            setting!("web-theme", "web-theme-about", theme, themes),
            setting!(
                "web-sound",
                "web-sound-about",
                mute,
                [(false, "on"), (true, "off")]
            ),
        ],
        false => [
            setting!("home-colours", "home-colours-about", colours, colours),
            setting!("home-ascii", "home-ascii-about", ascii, switch),
        ],
    };
    let mut all = vec![
        setting!(
            "home-faces",
            "home-faces-about",
            faces = wording.faces(&now),
            faces
        ),
        setting!(
            "home-notation",
            "home-notation-about",
            notation = wording.notation(),
            notations
        ),
        setting!(
            "home-coordinates",
            "home-coordinates-about",
            coordinates,
            coordinates
        ),
        setting!("home-flip", "home-flip-about", flip, switch),
        first,
        second,
        setting!(
            "home-level",
            "home-level-about",
            level,
            Level::ALL.map(|level| (level, level.id()))
        ),
        Setting {
            id: "home-language",
            row: Row::new(say!(wording, "home-language"), wording.language().name()),
            about: say!(wording, "home-language-about"),
            turn: None,
        },
    ];
    // A language with kanji has its own names for squares.
    all.retain(|it| !(it.id == "home-coordinates" && wording.language().has_kanji()));
    all
}

#[derive(Default)]
pub(super) struct SettingsScreen {
    /// A setting's id, since a change of language adds or removes a row.
    focus: &'static str,
}

impl SettingsScreen {
    fn row_in_focus(&self, settings: &[Setting]) -> usize {
        (settings.iter().position(|it| it.id == self.focus)).unwrap_or(0)
    }
}

impl Screen for SettingsScreen {
    fn view(&self, view: &mut View, context: &Context) {
        let (wording, settings) = (view.wording, all(context));
        view.title = say!(wording, "home-settings");
        let focus = self.row_in_focus(&settings);
        view.text.plain(&settings[focus].about).gap();
        if let (Ok(before), Ok(mv)) = (SAMPLE.parse::<Position>(), SAMPLE_MOVE.parse::<Move>()) {
            let hands = [HandName::Yours, HandName::Opponents];
            view.board = Some(Board::of(&before.after(mv), Some(mv)).seen_by(before.turn(), hands));
            view.text.dim(say!(
                wording,
                "settings-last-move",
                played = wording.mv(&before, mv)
            ));
        }
        view.list = settings.into_iter().map(|setting| setting.row).collect();
        view.focus_on(focus, say!(wording, "action-change"));
        view.allow([Command::NextValue, Command::PreviousValue]);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        let settings = all(context);
        let way = match action {
            Action::Focus(index) => {
                self.focus = settings[index].id;
                return Response::Stay;
            }
            Action::Choose(_) => Command::NextValue,
            Action::Do(way) => way,
            _ => return Response::Stay,
        };
        match &settings[self.row_in_focus(&settings)].turn {
            Some(turn) => context.change_settings(|all| turn(all, way)),
            None => return Response::Open(Route::Languages),
        }
        Response::Stay
    }

    fn address(&self, _: &Context) -> Option<Address> {
        Address::named("settings")
    }
}
