use std::sync::Arc;

use super::*;
use crate::content::pack::testing::{FUTILE, TWO_GOLDS, puzzle};
use crate::progress::{Event, Level, Outcome};
use crate::trainer::daily;
use crate::trainer::library::{Set, Topic};
use crate::ui::testing::Harness;

fn open(puzzles: &[(&str, &str)]) -> Harness {
    let set = Arc::new(Set {
        topic: Topic::Pack {
            title: "Golds".into(),
            own: true,
        },
        puzzles: puzzles
            .iter()
            .map(|(sfen, line)| Arc::new(puzzle(sfen, line)))
            .collect(),
    });
    Harness::new(80, 24, |app| Box::new(PuzzleScreen::in_set(&set, 0, app)))
}

fn two_golds() -> Harness {
    open(&[(TWO_GOLDS, "G*5c 5b5a G*5b"), (FUTILE, "")])
}

fn outcomes(screen: &mut Harness) -> Vec<(Outcome, u32)> {
    let attempts = screen
        .app()
        .journal()
        .entries()
        .iter()
        .map(|entry| match &entry.event {
            Event::Attempt(attempt) => (attempt.outcome, attempt.misses),
            other => panic!("{other:?}"),
        });
    attempts.collect()
}

#[test]
fn a_wrong_check_is_answered_on_the_board_and_can_be_tried_again() {
    let mut screen = two_golds();
    screen
        .type_text("S*5c\n")
        .shows("You have no silver in hand.");
    screen
        .type_text("G*1i\n")
        .shows("G*1i is legal, but it is not check.");
    insta::assert_snapshot!("refuted", screen.type_text("G*4b\n").screen());
    screen
        .type_text("G*5c\n")
        .shows("the king runs to 5a. Now mate in 1.");
    screen
        .type_text("G*5b\n")
        .shows("Solved, after 1 miss. G*5b is checkmate");
    assert_eq!(outcomes(&mut screen), [(Outcome::Solved, 1)]);
}

#[test]
fn a_slower_mate_is_no_miss() {
    let mut screen = open(&[("5+R3/9/6kpG/9/9/4G4/5+R3/9/9 b SP", "")]);
    screen
        .type_text("4a4d\n")
        .shows("still mates, but")
        .type_text("un");
    assert_eq!(outcomes(&mut screen), [(Outcome::Left, 0)]);
}

#[test]
fn a_bare_position_gets_its_length_theme_and_rating() {
    let mut screen = open(&[("4k4/9/4P4/9/9/9/9/9/9 b G", "")]);
    screen
        .shows("Mate in 1")
        .type_text("G*5b\n")
        .shows("Theme: head gold.")
        .shows("Estimated rating");
}

#[test]
fn skipping_is_free_only_before_the_first_check() {
    let mut screen = two_golds();
    screen
        .type_text("n")
        .shows("No. 2")
        .type_text("n")
        .shows("No. 1");
    assert_eq!(outcomes(&mut screen), []);
    screen.type_text("G*5c\nn");
    assert_eq!(outcomes(&mut screen), [(Outcome::Left, 0)]);
}

#[test]
fn giving_up_shows_the_solution_and_next_passes_over_what_is_solved() {
    let mut screen = two_golds();
    screen.type_text("s").shows("1. G*5c K-5a 3. G*5b");
    screen.type_text("n1e2d\n").shows("would just be captured");
    screen
        .type_text("b")
        .shows("3. Lx1")
        .type_text("nn")
        .shows("No. 1");
    assert_eq!(
        outcomes(&mut screen),
        [(Outcome::GaveUp, 0), (Outcome::Solved, 0)]
    );
}

#[test]
fn a_puzzle_without_a_mate_says_so_and_costs_nothing() {
    let mut screen = open(&[("4k4/9/9/9/9/9/9/9/9 b G", "G*5b")]);
    screen
        .shows("This puzzle has no mate")
        .type_text("G*5b\ns")
        .press(Input::Esc);
    assert_eq!(outcomes(&mut screen), []);
}

#[test]
fn only_todays_daily_adds_to_the_streak() {
    for (date, streak) in [
        ("2027-03-10", "Streak: 1 day"),
        ("2027-03-09", "No streak yet"),
    ] {
        let daily = Daily {
            date: date.parse().unwrap(),
            level: Level::Intermediate,
        };
        let mut screen = Harness::new(80, 24, |app| Box::new(PuzzleScreen::daily(daily, app)));
        for mv in daily::puzzle(daily).solution.iter().step_by(2) {
            screen.type_text(&format!("{mv}\n"));
        }
        screen.shows("Solved!").shows(streak);
    }
}

fn rating(screen: &mut Harness) -> u32 {
    screen.app().summary().rating.points()
}

#[test]
fn hints_come_one_at_a_time_and_follow_the_board() {
    let mut screen = two_golds();
    screen.type_text("h").shows("Drive the king");
    assert!(!screen.screen().contains("Drop a gold."));
    screen
        .type_text("hhhh")
        .shows("Drop a gold.")
        .shows("It goes to 5c.")
        .shows("Play G*5c.");
    screen.type_text("G*4b\n\n").shows("Play G*5c.");
    screen
        .type_text("G*5c\nh")
        .shows("must also take 4a and 6a from the king");
    screen
        .type_text("G*5b\n")
        .shows("Solved, after 1 miss and 5 hints.");
    assert!(rating(&mut screen) < 1000);

    let mut screen = open(&[("5+R3/9/6kpG/9/9/4G4/5+R3/9/9 b SP", "")]);
    screen.type_text("4a4d\n");
    for _ in 0..10 {
        let words = screen.type_text("hhhh").words();
        if let Some((_, hint)) = words.rsplit_once("★ Play ") {
            screen.type_text(&format!("{}\n", hint.split_once('.').unwrap().0));
        }
    }
    assert_eq!(outcomes(&mut screen), [(Outcome::Solved, 0)]);
}

#[test]
fn only_misses_and_hints_cost_rating() {
    for (detour, gains) in [("S*5c\nG*1i\n", true), ("G*4b\nou\n", false), ("ww", false)] {
        let mut screen = two_golds();
        screen
            .type_text(detour)
            .type_text("G*5c\nG*5b\n")
            .shows("Your rating");
        let first = rating(&mut screen);
        assert_eq!(first > 1000, gains, "{detour}");
        screen.type_text("rG*5c\nG*5b\n");
        assert_eq!(rating(&mut screen), first);
    }
}

#[test]
fn the_cover_is_shown_on_request_and_explains_the_mate() {
    let mut screen = two_golds();
    screen
        .type_text("w")
        .shows("The pawn on 5d covers 5c.")
        .shows("Nothing covers 4a,");
    insta::assert_snapshot!("why", screen.type_text("G*5c\nG*5b\nw").screen());
}

#[test]
fn playing_on_and_defending_cost_nothing() {
    let mut screen = two_golds();
    screen.type_text("G*4b\no").shows("Playing on");
    screen
        .type_text("G*6d\n")
        .shows("After G*6d the king")
        .press(Input::Esc);
    screen
        .type_text("G*5c\nG*5b\no")
        .shows("Your turn to defend");
    screen.type_text("5b4b\n").shows("gold on 5c");
    screen
        .type_text("5b6a\n")
        .shows("After K-6a, G*6b is checkmate");
    screen
        .type_text("u5b4a\n")
        .shows("G*4b is checkmate")
        .press(Input::Esc);
    assert_eq!(outcomes(&mut screen), [(Outcome::Solved, 1)]);
    screen
        .type_text("e")
        .shows("A gold mates from straight in front");
    screen.press(Input::Enter).shows("It is called head gold");
}

#[test]
fn reading_mode_keeps_the_board_still_and_judges_at_the_end() {
    let board = |screen: &Harness| -> Vec<String> {
        let rows = screen.screen();
        rows.lines()
            .skip(3)
            .take(18)
            .map(|row| format!("{row:46.46}"))
            .collect()
    };
    let mut screen = two_golds();
    let before = board(screen.type_text("mG*1i\nG*5c\nu"));
    assert_eq!(board(screen.type_text("G*5c\n5b6a\n")), before);
    screen.type_text("G*6b\n").shows("Solved!");
    screen.type_text("rG*4b\n").shows("Next: the defence.");
    screen
        .type_text("5b4b\nG*4c\n")
        .shows("After G*4b the king");
}

#[test]
fn a_weak_defence_in_reading_mode_is_corrected_and_is_no_miss() {
    let mut screen = open(&[("6S1k/9/9/7B1/9/9/9/9/9 b -", "2d3c+ 1a1b 3c2b")]);
    screen
        .type_text("m2d3c+\nP*2b\n3c2b\n")
        .shows("Yours was not the best defence");
    screen.type_text("3c2b\n").shows("Solved!");
    assert_eq!(outcomes(&mut screen), [(Outcome::Solved, 0)]);
}
