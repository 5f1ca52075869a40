//! The way from home to each screen, by keyboard alone and by mouse alone.

use std::collections::BTreeSet;

use crate::ui::home::Home;
use crate::ui::testing::Harness;
use crate::ui::{Input, keys};
use Step::{Key, Paste, Row};

#[derive(Clone, Copy)]
pub(super) enum Step {
    /// Chooses the row of a list that has this text.
    Row(&'static str),
    Key(Input),
    Paste(&'static str),
}

const DAILY: Step = Row("I know the rules");
const LOBBY: Step = Row("Play a game");
const EDITOR: Step = Row("Puzzle editor");
const PROBLEM: Step = Paste("4k4/9/4P4/9/9/9/9/9/9 b G 1\n");

/// The type of a screen, and the steps that lead to it.
pub(super) const ROUTES: &[(&str, &[Step])] = &[
    ("Home", &[]),
    ("Help", &[Key(keys::HELP)]),
    ("SettingsScreen", &[Row("Settings")]),
    ("Reference", &[Row("Reference")]),
    ("Map", &[Row("Lessons")]),
    ("LessonScreen", &[Row("I am new to shogi")]),
    ("Drills", &[Row("Quiz")]),
    ("Sitting", &[Row("Quiz"), Row("Drop quiz")]),
    ("PuzzleScreen", &[DAILY]),
    ("PuzzleScreen", &[Row("Train")]),
    (
        "Themes",
        &[
            DAILY,
            Key(keys::LEVEL),
            Key(keys::SOLUTION),
            Key(keys::EXAMINE),
        ],
    ),
    (
        "SparringScreen",
        &[
            DAILY,
            Key(keys::LEVEL),
            Key(keys::SOLUTION),
            Key(keys::PLAY_ON),
        ],
    ),
    ("Calendar", &[Row("Calendar")]),
    ("Sets", &[Row("Puzzles")]),
    ("Listing", &[Row("Puzzles"), Key(Input::Right)]),
    ("RunScreen", &[Row("Timed run"), Key(Input::Enter)]),
    ("Stats", &[Row("Progress")]),
    ("Lobby", &[LOBBY]),
    ("PlayScreen", &[LOBBY, Key(Input::Enter)]),
    (
        "ReviewScreen",
        &[
            LOBBY,
            Key(Input::Enter),
            Paste("7g7f\n"),
            Key(keys::GIVE_UP),
            Key(keys::YES),
            Key(Input::Enter),
        ],
    ),
    ("EditorScreen", &[LOBBY, Row("Set up any position")]),
    ("EditorScreen", &[EDITOR]),
    ("Answer", &[EDITOR, PROBLEM, Key(keys::WHY)]),
    ("EditorScreen", &[EDITOR, PROBLEM, Key(keys::ADD)]),
];

/// A new trainer, taken along the route.
pub(super) fn follow(screen: &str, steps: &[Step], take: fn(&mut Harness, Step)) -> Harness {
    let mut harness = Harness::new(80, 24, |_| Box::new(Home::default()));
    steps.iter().for_each(|&step| take(&mut harness, step));
    assert_eq!(
        harness.shell.stack().last(),
        Some(&screen),
        "{}",
        harness.screen()
    );
    harness
}

pub(super) fn by_keyboard(harness: &mut Harness, step: Step) {
    match step {
        Row(text) => {
            let chosen = format!("▸  {text}");
            for _ in 0..30 {
                if !harness.screen().contains(&chosen) {
                    harness.press(Input::Down);
                }
            }
            harness.shows(&chosen).press(Input::Enter)
        }
        Key(key) => harness.press(key),
        Paste(text) => harness.type_text(text),
    };
}

/// Keys are clicked in the help, which has those too that the bottom line has no room for.
pub(super) fn by_mouse(harness: &mut Harness, step: Step) {
    match step {
        Row(text) => harness.click_row(text),
        Key(keys::HELP) => harness.click_text("? help"),
        Key(key) => {
            let mut hints = harness.shell.keys().iter();
            let hint = hints.find(|hint| hint.input == Some(key)).expect("offered");
            let row = format!("{:<12}{}", hint.key, hint.action);
            harness.click_text("? help").click_text(&row)
        }
        Paste(text) => harness.type_text(text),
    };
}

#[test]
fn every_screen_has_a_route() {
    let mut screens = BTreeSet::new();
    for entry in walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src/ui")) {
        let path = entry.unwrap().into_path();
        if path.extension() == Some("rs".as_ref()) && !path.ends_with("tests.rs") {
            let code = std::fs::read_to_string(path).unwrap();
            let names = code
                .lines()
                .filter_map(|line| line.strip_prefix("impl Screen for "));
            screens.extend(names.map(|name| name.trim_end_matches(" {").to_owned()));
        }
    }
    assert_eq!(
        screens,
        ROUTES
            .iter()
            .map(|(screen, _)| screen.to_string())
            .collect()
    );
}
