use std::fs;

use super::*;
use crate::progress::{Daily, Level};
use crate::trainer::daily;
use crate::trainer::settings::{Coordinates, Settings};
use crate::ui::testing::Harness;

fn home() -> Harness {
    Harness::new(80, 24, |_| Box::new(Home::default()))
}

fn solve(screen: &mut Harness, date: &str) {
    let daily = Daily {
        date: date.parse().unwrap(),
        level: Level::Beginner,
    };
    screen
        .type_text(&format!("{}\n", daily::puzzle(daily).solution[0]))
        .shows("Solved!");
}

#[test]
fn the_first_run_asks_once_and_later_ones_lead_with_today() {
    let mut screen = home();
    screen
        .shows("I am new to shogi")
        .click_text("I know the rules");
    solve(&mut screen, "2027-03-10");
    screen
        .press(Input::Esc)
        .shows("✓ Daily puzzle")
        .shows("Streak: 1 day");
    assert!(!screen.screen().contains("I am new"));
    screen
        .set_time("2027-03-11T00:00:01+09:00")
        .shows("Streak: 1 day");
    assert!(!screen.screen().contains("✓ Daily puzzle"));
}

#[test]
fn the_calendar_opens_past_days_which_mend_no_streak() {
    let mut screen = home();
    screen
        .click_text("Calendar")
        .press(Input::Right)
        .press(Input::Enter)
        .shows("not come yet");
    solve(screen.press(Input::Left).press(Input::Enter), "2027-03-10");
    solve(screen.press(Input::Esc).click_text(" 9 "), "2027-03-09");
    insta::assert_snapshot!(screen.press(Input::Esc).screen());
}

#[test]
fn a_learners_pack_is_browsed_beside_a_broken_one() {
    let mut screen = Harness::new(80, 24, |app| {
        let folder = app.folder.puzzles();
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join("bad.toml"), "title = ").unwrap();
        fs::write(
            folder.join("club.toml"),
            "[[puzzle]]\nsfen = '8k/9/8P/9/9/9/9/9/9 b G'",
        )
        .unwrap();
        Box::new(Home::default())
    });
    screen.shows("bad.toml:1:").click_text("Puzzles");
    for _ in 0..100 {
        if !screen.screen().contains("▸  club") {
            screen.press(Input::Up);
        }
    }
    screen
        .press(Input::Enter)
        .shows("club · No. 1")
        .shows("Mate in 1");
    screen
        .type_text("G*1b\n")
        .press(Input::Esc)
        .shows("✓ club")
        .shows("1 of 1 solved");
}

#[test]
fn a_setting_shows_at_once_and_is_kept() {
    let mut screen = home();
    screen
        .click_text("Settings")
        .shows("Bx2b+")
        .click_text("Squares")
        .shows("Bxh8+");
    let kept = Settings::load(&screen.app().folder.settings()).0;
    assert_eq!(kept.coordinates, Coordinates::Chess);
}

#[test]
fn a_missed_puzzle_and_rule_come_back_in_tomorrows_plan_with_the_puzzle_mirrored() {
    let mut screen = home();
    screen
        .click_text("I know the rules")
        .type_text("s")
        .shows("It comes back tomorrow.");
    let rules = vec![
        "two-pawns".to_owned(),
        "a rule of a later release".to_owned(),
    ];
    let (drill, missed) = ("drops".into(), rules.clone());
    screen.app().record(crate::progress::Event::Quiz {
        drill,
        rules,
        missed,
        correct: false,
    });
    assert!(!screen.press(Input::Esc).screen().contains("Reviews"));

    screen
        .set_time("2027-03-11T00:00:01+09:00")
        .press(Input::Enter);
    solve(&mut screen, "2027-03-11");
    screen
        .press(Input::Esc)
        .shows("▸  Reviews")
        .shows("1 puzzle and 1 rule");
    screen.shows("Next lesson").shows("Settings");
    assert!(!screen.screen().contains(" ↓"), "{}", screen.screen());
    let (date, level) = ("2027-03-10".parse().unwrap(), Level::Beginner);
    let mirrored = daily::puzzle(Daily { date, level }).solution[0]
        .map_squares(crate::shogi::Square::mirrored);
    screen
        .press(Input::Enter)
        .type_text(&format!("{mirrored}\n"))
        .shows("Solved!");
    screen.press(Input::Enter).shows("Drop quiz");
    assert_eq!(screen.app().due().len(), 1);
}

#[test]
fn midnight_and_a_new_time_zone_in_mid_puzzle_keep_the_streak() {
    for later in [
        "2027-03-11T00:05:00+09:00",
        "2027-03-10T05:00:00-10:00",
        "2027-03-11T04:00:00+13:00",
    ] {
        let mut screen = home();
        screen
            .set_time("2027-03-10T23:55:00+09:00")
            .click_text("I know the rules");
        solve(screen.set_time(later), "2027-03-10");
        screen.shows("Streak: 1 day");
    }
}

#[test]
fn a_journal_that_cannot_be_written_is_named_and_the_learner_goes_on() {
    let mut screen = home();
    fs::create_dir(screen.app().folder.journal()).unwrap();
    solve(screen.click_text("I know the rules"), "2027-03-10");
    screen
        .shows("your progress is not being saved")
        .shows("Streak: 1 day");
}
