use std::fs;

use super::*;
use crate::engine::{SkillLevel, mock_command};
use crate::ui::testing::Harness;

const START: &str = "startpos";
const HEAD_GOLD: &str = "4k4/9/4P4/9/9/9/9/9/K8 b G 1";

fn game(start: &str, opponent: Opponent, clock: &str) -> Harness {
    let start: Position = start.parse().unwrap();
    let (side, clock) = (start.turn(), clock.parse().ok());
    Harness::new(80, 24, |app| {
        Box::new(PlayScreen::new(
            start,
            Terms {
                opponent,
                side,
                clock,
            },
            app,
        ))
    })
}

fn two_players(start: &str) -> Harness {
    game(start, Opponent::Person, "")
}

#[test]
fn the_computer_answers_and_a_take_back_undoes_both_moves() {
    let mut screen = game(START, Opponent::Level(SkillLevel::WEAKEST), "");
    screen
        .type_text("2h2c\n")
        .shows("in the way")
        .shows("0 moves");
    screen
        .type_text("7g7f\n")
        .shows("2 moves")
        .shows("Your move");
    screen.type_text("u").shows("0 moves");
}

#[test]
fn a_hanging_piece_is_asked_about_unless_coaching_is_off() {
    let mut screen = two_players(START);
    insta::assert_snapshot!(screen.type_text("7g7f\n3c3d\nS-6h\n").screen());
    screen.type_text("\n").shows("2 moves");
    screen.type_text("S-6h\ny").shows("3 moves");
    screen.type_text("umS-6h\n").shows("3 moves");
}

#[test]
fn the_coach_tells_of_mates_and_threats_and_suggests_a_move() {
    let mut screen = two_players(HEAD_GOLD);
    screen
        .shows("You have a mate in 1.")
        .type_text("h")
        .shows("Try G*5b.");
    screen
        .type_text("9i9h\n")
        .shows("Your king is threatened with mate in 1.");
    assert!(!screen.type_text("m").words().contains("threatened with"));
}

#[test]
fn a_refusal_gives_way_to_the_help_that_is_asked_for() {
    for refused in ["5c5a\n", "d"] {
        let mut screen = two_players(HEAD_GOLD);
        screen.type_text(refused).type_text("h").shows("Try G*5b.");
        let mut screen = two_players(HEAD_GOLD);
        screen.type_text("m").type_text(refused).type_text("m");
        screen.shows("You have a mate in 1.");
    }
}

#[test]
fn every_ending_is_explained_and_saved() {
    let repeated = |cycle: &str| format!("{}\n", cycle.replace(' ', "\n")).repeat(3);
    let entered = "+R+B2K4/GGSS5/+P+P+P+P5/9/9/9/9/9/8k b 10P 1";
    for (start, keys, said, written) in [
        (HEAD_GOLD, "G*5b\n".into(), "Black wins Checkmate", "詰み"),
        (
            "8k/6G2/9/8G/9/9/9/9/K8 b - 1",
            "1d1c\n".into(),
            "White has no legal move",
            "詰み",
        ),
        (
            START,
            repeated("2h3h 8b7b 3h2h 7b8b"),
            "A draw The same position",
            "千日手",
        ),
        (
            "8k/9/9/9/9/9/9/9/K6R1 b - 1",
            repeated("2i1i 1a2a 1i2i 2a1a"),
            "Black gave check on every move",
            "連続王手",
        ),
        (
            entered,
            "5a4a\n1i2i\nd".into(),
            "has 28 points where 28 are needed",
            "入玉勝ち",
        ),
        (
            START,
            "7g7f\nxy".into(),
            "Black wins White resigned",
            "投了",
        ),
    ] {
        let (mut screen, keys): (_, String) = (two_players(start), keys);
        screen.type_text(&keys).shows(said).shows(".kif");
        let kif = screen.app().folder.games().join("2027-03-10-093000.kif");
        let bytes = fs::read(kif).unwrap();
        let text = encoding_rs::SHIFT_JIS.decode(&bytes).0;
        assert!(text.contains(written), "{said}");
    }
    two_players(START)
        .type_text("d")
        .shows("28 points there and in hand (you have 0)");
}

#[test]
fn the_clock_runs_into_byoyomi_and_out() {
    let mut screen = game(START, Opponent::Person, "1+10");
    screen
        .set_time("2027-03-10T09:31:03+09:00")
        .shows("byoyomi 7 s");
    screen
        .set_time("2027-03-10T09:31:10+09:00")
        .shows("Black ran out of time.");
}

#[test]
fn an_engine_that_fails_leaves_the_game_to_go_on() {
    let mut screen = game(START, Opponent::Engine("Mock".into()), "");
    screen
        .type_text("7g7f\n")
        .shows("No engine in settings.toml is named Mock.");
    for (answer, said) in [
        ("crash", "Mock has stopped running."),
        ("crash", "evaluation"),
        ("3c3e", "played 3c3e, which is illegal"),
        ("3c3d", "2 moves"),
    ] {
        let (program, arguments) = mock_command(answer);
        let entry =
            format!("[[engine]]\nname = 'Mock'\nprogram = {program:?}\narguments = {arguments:?}");
        fs::write(screen.app().folder.settings(), entry).unwrap();
        screen.type_text("r").shows(said);
    }
    screen
        .type_text("2g2f\n")
        .shows("The game is kept.")
        .shows("3 moves");
    screen
        .type_text("o")
        .shows("against level 1")
        .shows("4 moves");
}

#[test]
fn the_lobby_starts_a_handicap_game_and_offers_it_again() {
    let mut screen = Harness::new(80, 24, |app| Box::new(Lobby::new(None, app)));
    screen
        .click_text("Handicap")
        .press(Input::Left)
        .press(Input::Left)
        .shows("ten pieces");
    screen
        .click_text("Start")
        .shows("1 move")
        .shows("Your move");
    screen.press(Input::Esc).shows("Unfinished games");
    screen
        .click_text("10 Mar")
        .type_text("xyn")
        .shows("Finished games");
    screen
        .click_text("2027-03-10")
        .press(Input::End)
        .shows("White won by resignation.");
}

#[test]
fn a_game_starts_from_a_position_that_is_set_up_or_pasted() {
    let mut screen = Harness::new(80, 24, |app| Box::new(Lobby::new(None, app)));
    screen.click_text("Set up any").shows("Ready to play");
    screen.type_text("-5a\no").shows("A game needs both kings");
    screen.shows("No game can start");
    let mated = "4k4/4G4/4P4/9/9/9/9/9/K8 w - 1\n";
    screen.type_text(mated).shows("Already over");
    screen.type_text("-5b G*\nm").shows("Black moves first");
    screen.type_text("o").shows("your position");
    screen.type_text("\nG*5b\n").shows("Checkmate");
}

#[test]
fn a_missed_mate_can_be_solved_and_saved_for_review() {
    let mut screen = two_players(HEAD_GOLD);
    screen.type_text("m9i9h\n5a4a\nxy\nns");
    insta::assert_snapshot!(screen.screen());
    screen
        .type_text("\nG*5b\n")
        .shows("Solved")
        .press(Input::Esc);
    screen
        .type_text("a")
        .shows("Saved 1 puzzle")
        .type_text("a")
        .shows("already");
    let (library, today) = (screen.app().library(), screen.app().today());
    let own = library.sets.iter().find(|set| {
        matches!(
            set.topic,
            crate::trainer::library::Topic::Pack { own: true, .. }
        )
    });
    let puzzle = &own.unwrap().puzzles[0];
    assert_eq!(puzzle.problem.rules(), crate::solver::Rules::Game);
    assert_eq!(
        screen.app().summary().missed_puzzles.due(today)[0],
        puzzle.id
    );
}
