//! The way from home to each screen, by keyboard alone and by mouse alone.

use std::collections::BTreeSet;

use super::*;
use crate::app::Command::{self, *};
use crate::tui::keys::{self, DOWN, RIGHT};
use Step::{Do, Open, Place, Type};

#[derive(Clone, Copy)]
pub(super) enum Step {
    Place(usize),
    /// The row of a list that has this text in English.
    Open(&'static str),
    Do(Command),
    Type(&'static str),
}

const DAILY: Step = Open("I know the rules");
const LEARN: Step = Place(1);
const SOLVE: Step = Place(2);
const PLAY: Step = Place(3);
const YOU: Step = Place(4);
const EDITOR: Step = Open("Puzzle editor");
const PROBLEM: Step = Type("4k4/9/4P4/9/9/9/9/9/9 b G 1\n");
const FRIEND: Step = Open("Play a friend");

/// The type of a screen, and the steps that lead to it.
pub(super) const ROUTES: &[(&str, &[Step])] = &[
    ("Home", &[]),
    ("Home", &[DAILY, Do(Back), SOLVE]),
    ("HelpScreen", &[DAILY, Do(Help)]),
    ("Languages", &[Open("Language")]),
    ("Learners", &[YOU, Open("Change learner")]),
    (
        "Learners",
        &[YOU, Open("Change learner"), Open("Someone new")],
    ),
    ("HandIn", &[YOU, Open("Hand in your work")]),
    (
        "NewLearner",
        &[
            YOU,
            Open("Change learner"),
            Open("Someone new"),
            Type("1234\n"),
            YOU,
            Open("Change learner"),
            Open("Someone new"),
            Type("1243\n"),
        ],
    ),
    ("SettingsScreen", &[YOU, Open("Settings")]),
    (
        "Stats",
        &[
            DAILY,
            Do(Solution),
            Do(Yes),
            Do(Back),
            YOU,
            Open("Progress"),
        ],
    ),
    ("Stats", &[YOU, Open("Progress"), Place(1)]),
    ("Reference", &[LEARN, Open("Reference")]),
    ("Reference", &[LEARN, Open("Reference"), Do(NextItem)]),
    ("CourseMap", &[LEARN, Open("Lessons")]),
    ("LessonScreen", &[Open("I am new to shogi")]),
    ("Drills", &[LEARN, Open("Quiz")]),
    ("QuizScreen", &[LEARN, Open("Quiz"), Open("Drop quiz")]),
    (
        "QuizScreen",
        &[LEARN, Open("Quiz"), Open("Piece moves"), Do(Done)],
    ),
    ("PuzzleScreen", &[DAILY, Do(Hint), Do(Hint), Do(Solution)]),
    ("PuzzleScreen", &[SOLVE, Open("Train"), Do(Why)]),
    (
        "Themes",
        &[DAILY, Do(NextLevel), Do(Solution), Do(Yes), Do(Examine)],
    ),
    (
        "PlayoutScreen",
        &[DAILY, Do(NextLevel), Do(Solution), Do(Yes), Do(PlayOn)],
    ),
    (
        "TreeScreen",
        &[DAILY, Do(NextLevel), Do(Solution), Do(Yes), Do(NextItem)],
    ),
    (
        "PuzzleScreen",
        &[SOLVE, Open("Brinkmate"), Do(Hint), Do(Solution), Do(Yes)],
    ),
    (
        "TreeScreen",
        &[
            SOLVE,
            Open("Defend"),
            Do(Hint),
            Do(Solution),
            Do(Yes),
            Do(NextItem),
        ],
    ),
    (
        "PuzzleScreen",
        &[SOLVE, Open("Mate or not"), Do(Hint), Do(Hint), Do(Hint)],
    ),
    ("Calendar", &[SOLVE, Open("Calendar")]),
    ("Sets", &[SOLVE, Open("Puzzles")]),
    ("Listing", &[SOLVE, Open("Puzzles"), Do(Expand)]),
    ("TimedRunScreen", &[SOLVE, Open("Timed run")]),
    ("TimedRunScreen", &[SOLVE, Open("Timed run"), Open("Start")]),
    ("Lobby", &[PLAY, Open("Set up a game")]),
    (
        "PlayScreen",
        &[PLAY, Open("Play the computer"), Type("7g7f\n")],
    ),
    ("PlayScreen", &[PLAY, FRIEND, Type("7g7f\n3c3d\nS-6h\n")]),
    (
        "GameReviewScreen",
        &[
            PLAY,
            FRIEND,
            Type("7g7f\n"),
            Do(GiveUp),
            Do(Yes),
            Do(Proceed),
        ],
    ),
    (
        "GameReviewScreen",
        &[
            PLAY,
            FRIEND,
            Do(SwitchMode),
            Type("7g7f\n3c3d\nS-6h\n"),
            Do(Examine),
            Do(Next),
            Do(Why),
        ],
    ),
    (
        "PuzzleScreen",
        &[
            PLAY,
            FRIEND,
            Do(SwitchMode),
            Type("7g7f\n3c3d\nS-6h\n"),
            Do(Examine),
            Do(Next),
            Do(Proceed),
            Type("S-6h\n"),
        ],
    ),
    (
        "AnalysisBoard",
        &[PLAY, Open("Analysis board"), Type("7g7f\n")],
    ),
    (
        "AnalysisBoard",
        &[PLAY, Open("Analysis board"), Do(AskForText)],
    ),
    ("Stats", &[YOU, Open("Your games")]),
    (
        "PuzzleScreen",
        &[SOLVE, Open("Tactics"), Do(Hint), Do(Solution), Do(Yes)],
    ),
    (
        "EditorScreen",
        &[PLAY, Open("Set up a game"), Open("Set up any position")],
    ),
    ("EditorScreen", &[SOLVE, EDITOR]),
    ("EditorScreen", &[SOLVE, EDITOR, Do(AskForText)]),
    ("Answer", &[SOLVE, EDITOR, PROBLEM, Do(Solution)]),
    ("EditorScreen", &[SOLVE, EDITOR, PROBLEM, Do(Save)]),
    (
        "EditorScreen",
        &[SOLVE, EDITOR, PROBLEM, Do(Save), Do(Proceed), Do(Browse)],
    ),
];

/// A new trainer, taken along the route.
pub(super) fn follow(screen: &str, steps: &[Step], take: fn(&mut Window, Step)) -> Window {
    let mut window = Window::of(Learner::at_home(), (80, 24));
    steps.iter().for_each(|&step| take(&mut window, step));
    assert_eq!(
        window.shell.app.screen_name(),
        screen,
        "{}",
        window.screen()
    );
    window
}

pub(super) fn by_keyboard(window: &mut Window, step: Step) {
    match step {
        Place(index) => (0..index).fold(window, |window, _| window.press(RIGHT)),
        Open(text) => {
            let is_chosen = |window: &Window| {
                window.screen().lines().any(|it| {
                    it.trim_start()
                        .strip_prefix('▸')
                        .is_some_and(|it| it.trim_start().starts_with(text))
                })
            };
            let presses =
                (0..30).take_while(|_| !is_chosen(window) && !window.press(DOWN).rows.is_empty());
            assert!(presses.count() < 30, "no {text} in\n{}", window.screen());
            window.press(ENTER)
        }
        // A piece's letter has been asked about already, in its own way.
        Do(Yes) if window.shell.view.confirmation.is_none() => window.press(ENTER),
        Do(command) => match window
            .press(keys::of(command).clone())
            .screen()
            .contains("Press Enter for \"")
        {
            true => window.press(ENTER),
            false => window,
        },
        Type(text) => window.types(text),
    };
}

/// Keys are clicked in the help, which has those too that the bottom line has no room for.
pub(super) fn by_mouse(window: &mut Window, step: Step) {
    match step {
        Place(index) => window.click_text(&format!(
            " {} ",
            window.shell.view.tabs.as_ref().unwrap().names[index]
        )),
        Open(text) => {
            let mut places = window.places_of(text).into_iter();
            window.click(places.find(|place| place.y > 0 && place.x < 8).expect(text))
        }
        Do(command @ (Help | Yes | Back)) => {
            let label = &window.shell.view.offer_of(command).unwrap().label;
            window.click_text(&format!("{} {label}", keys::name(&command.into())))
        }
        Do(command) => {
            let label = window
                .shell
                .view
                .offer_of(command)
                .expect("offered")
                .label
                .clone();
            let row = window
                .click_text("? help")
                .screen()
                .lines()
                .position(|line| {
                    line.trim()
                        .strip_prefix(&keys::name(&command.into()))
                        .is_some_and(|rest| rest.trim_matches([' ', '|', '▒']) == label)
                });
            window.click(Vec2::new(3, row.expect(&label)))
        }
        Type(text) => window.types(text),
    };
}

#[test]
fn every_screen_has_a_route() {
    let mut screens = BTreeSet::new();
    for entry in walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src/app")) {
        let code = std::fs::read_to_string(entry.unwrap().path()).unwrap_or_default();
        let names = code
            .lines()
            .filter_map(|line| line.strip_prefix("impl Screen for "));
        screens.extend(names.map(|name| name.trim_end_matches(" {").to_owned()));
    }
    // It is a part of the puzzle's screen, on the route through "Mate or not".
    screens.remove("Deciding");
    // Only a browser has these.
    screens.retain(|it| it != "Files" && it != "Opened");
    assert_eq!(
        screens,
        ROUTES
            .iter()
            .map(|(screen, _)| screen.to_string())
            .collect()
    );
}
