//! What keys, clicks and pastes do.

use super::*;
use crate::app::testing::{set_of, square};
use crate::content::pack::testing::TWO_GOLDS;
use crate::progress::Outcome;
use crate::tui::keys::{BACK_TAB, BACKSPACE, END, ESC, HOME, LEFT, PAGE_DOWN, RIGHT, UP};

const SOUND: &str = "Mate in 1, sound";

fn puzzle() -> Window {
    Window::at(set_of(&[
        (TWO_GOLDS, "G*5c 5b5a G*5b"),
        ("4k4/9/4P4/9/9/9/9/9/9 b G", ""),
    ]))
}

fn editor() -> Window {
    Window::at(Route::Editor(Box::default(), Vec::new()))
}

fn outcomes(Window { shell, memory, .. }: Window) -> Vec<(Outcome, u32)> {
    Learner {
        app: shell.app,
        memory,
    }
    .outcomes()
}

#[test]
fn a_move_in_small_letters_is_a_move_whichever_key_begins_it() {
    let mut window = puzzle();
    window.types("g*5c\n").shows("1. G*5c");
    for (letter, name) in "plnsbr"
        .chars()
        .zip(["pawn", "lance", "knight", "silver", "bishop", "rook"])
    {
        window
            .types(&format!("{letter}*2b\n"))
            .shows("No. 1")
            .shows(&format!("You have no {name}"));
    }
    window
        .types("k-2b\n")
        .shows("You have no king")
        .types("g*5b\n")
        .shows("Solved!");
    assert_eq!(outcomes(window), [(Outcome::Solved, 0)]);
}

#[test]
fn a_pieces_letter_is_a_key_once_it_is_confirmed() {
    for confirmed in ["n\n", "nn", "ny"] {
        puzzle().types(confirmed).shows("No. 2");
    }
    let mut window = puzzle();
    window
        .types("s")
        .shows("Give up and see the solution?")
        .press(ESC)
        .shows("No. 1");
    window
        .types("g")
        .shows("\"reference\"")
        .types("\n")
        .shows("Reference")
        .types("g")
        .shows("No. 1");
    window
        .types("s\n")
        .shows("The solution")
        .types("n")
        .shows("No. 2");
    assert_eq!(outcomes(window), [(Outcome::GaveUp, 0)]);
}

#[test]
fn enter_promotes_but_agrees_to_nothing_else() {
    for (answer, played) in [
        ("y", "S-5c+"),
        ("n", "S-5c="),
        ("\n", "S-5c+"),
        ("\t\n", "S-5c="),
    ] {
        let mut window = Window::at(set_of(&[("9/4k4/9/4S4/9/9/9/9/9 b 2G", "")]));
        window
            .click_square("5d")
            .click_square("5c")
            .shows("Promote the silver?")
            .types(answer)
            .shows(played);
    }
    let mut window = puzzle();
    window
        .click_text("s solution")
        .shows("Give up")
        .types("\n")
        .click_text("s solution")
        .click_text("n no");
    window
        .click_text("s solution")
        .click_text("y yes")
        .shows("The solution");
    assert_eq!(outcomes(window), [(Outcome::GaveUp, 0)]);
}

#[test]
fn escape_undoes_one_thing_at_a_time() {
    let mut window = puzzle();
    window
        .click_square("5d")
        .types("Gq")
        .press(ESC)
        .press(ESC)
        .types("\t")
        .press(ESC);
    window
        .types("w")
        .press(ESC)
        .shows("No. 1")
        .press(ESC)
        .shows("Today");
}

#[test]
fn the_arrows_a_click_and_a_drag_reach_the_hand() {
    puzzle()
        .types("\t\n")
        .press(UP)
        .press(UP)
        .types("\n")
        .shows("1. G*5c");
    let mut window = puzzle();
    let (hand, to) = (
        window.places_of("Your hand")[0] + (11, 0),
        window.point_of(square("5c")),
    );
    window
        .mouse(MouseEvent::Press, hand)
        .mouse(MouseEvent::Hold, to)
        .mouse(MouseEvent::Release, to);
    window
        .shows("1. G*5c")
        .click(hand + (1, 0))
        .click_square("5b")
        .shows("Solved!");
}

#[test]
fn a_typed_line_has_a_caret() {
    puzzle()
        .types("G5x")
        .press(BACKSPACE)
        .types("c")
        .press(HOME)
        .press(RIGHT)
        .types("*\n")
        .shows("1. G*5c");
    let mut window = editor();
    window
        .types("k5a P5c G*\naClb")
        .press(LEFT)
        .types("u\tA one?")
        .press(HOME)
        .press(RIGHT);
    window
        .paste(" quiet")
        .types("ly")
        .shows("Club")
        .shows("A quietly one?")
        .types("\n")
        .shows("Saved.");
    assert_eq!(window.memory.names(), ["puzzles/Club.toml"]);
}

#[test]
fn a_paste_is_never_run_as_keys() {
    let mut window = puzzle();
    window
        .paste("sy\nnq\nq\n")
        .shows("Nothing was pasted")
        .paste("s\n")
        .paste("*2b")
        .shows("> s*2b");
    window
        .press(ESC)
        .paste(" G*5c\r")
        .shows("> G*5c")
        .types("\n")
        .shows("1. G*5c");
    assert_eq!(outcomes(window), []);
    editor().paste("4k4/9/4P4/9/9/9/9/9/9 b G 1\r").shows(SOUND);
    editor()
        .types("vP-51OU\nP+53FU00KI\n+\n\t")
        .shows("Mate in 1");
}

#[test]
fn lines_may_begin_with_a_wide_character() {
    // The letters of pieces that are also keys.
    editor().types("l1a").shows("> l1a");
    let mut solved = editor();
    solved.paste("4k4/9/4P4/9/9/9/9/9/9 b G 1\r").types("s");
    solved
        .shows("Press Enter for \"solution\"")
        .press(ENTER)
        .shows("move 1 of 1");
    editor().types("v後手").press(HOME).types("x").shows("x後");
}

#[test]
fn a_puzzle_is_set_up_with_the_arrows_alone() {
    let mut window = editor();
    window
        .press(BACK_TAB)
        .shows("Holding Black's pawn")
        .press(UP)
        .press(UP)
        .types("\n\t");
    window.press(UP).press(UP).types("\n");
    (0..5)
        .fold(&mut window, |window, _| window.press(BACK_TAB))
        .types("*")
        .shows(SOUND);
}

#[test]
fn a_puzzle_is_set_up_with_the_mouse_alone() {
    let mut window = editor();
    let caption = window.places_of("Pieces")[0];
    let tray = |row: usize, column: usize| caption + (3 * column, 1 + row);
    window
        .click(tray(0, 0))
        .click_square("5a")
        .click(tray(0, 7))
        .click_square("4d");
    let (from, to) = (window.point_of(square("4d")), window.point_of(square("5c")));
    window
        .mouse(MouseEvent::Press, from)
        .mouse(MouseEvent::Hold, to)
        .mouse(MouseEvent::Release, to);
    window
        .click_square("5c")
        .click_square("5c")
        .click_text("turn over")
        .shows("No mate");
    window.click(tray(1, 3)).click_text("Attacker").shows(SOUND);
    window
        .click_text("a save")
        .click_text("Enter save")
        .shows("Saved.");
}

#[test]
fn a_long_text_and_a_long_list_scroll() {
    let mut window = puzzle();
    window
        .types("?")
        .shows("PgDn more")
        .press(PAGE_DOWN)
        .press(PAGE_DOWN)
        .press(PAGE_DOWN)
        .press(END);
    window
        .shows("Ctrl-C")
        .shows("PgUp more")
        .press(HOME)
        .shows("On the screen you came from");
    let mut window = Window::at(Route::Course);
    window
        .types("kkkk")
        .shows("▸  Who is faster?")
        .press(mouse(MouseEvent::WheelUp, Vec2::new(5, 5)));
    window.click_text("Running early").shows("Step 1 of");
}

#[test]
fn a_digit_chooses_an_option_and_a_label_marks_its_line() {
    let lesson = |id, step| {
        Window::of(
            Learner::new(|it| vec![crate::app::tests::course::route(id, step, it)]),
            (80, 24),
        )
    };
    lesson("pawn", "blocked").types("3").shows("Right.");
    let mut window = lesson("squares", "find-file");
    window
        .click(window.point_of(square("7a")) - (0, 1))
        .click_text("Done marking")
        .shows("You marked 7a");
}
