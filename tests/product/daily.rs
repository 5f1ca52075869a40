use serde_json::{Value, json};
use vt100::Color;

use crate::home::Home;
use crate::terminal::Terminal;

/// A time zone where it is now about noon, so that no test meets midnight.
fn noon_zone() -> String {
    use chrono::Timelike;
    format!("NOON{:+}", i64::from(chrono::Utc::now().hour()) - 12)
}

fn json_in(zone: &str, home: &Home, args: &[&str]) -> Value {
    let mut command = std::process::Command::new(crate::home::BINARY);
    command
        .args(args)
        .arg("--json")
        .env("KOMADAI_HOME", home.path())
        .env("TZ", zone);
    serde_json::from_slice(&command.output().unwrap().stdout).unwrap()
}

#[test]
fn a_solved_daily_and_its_streak_outlive_a_kill() {
    let (home, zone) = (Home::new(), noon_zone());
    let args = ["daily", "--level", "intermediate"];
    let solution = json_in(&zone, &home, &args)["solution"].clone();
    let mut terminal = Terminal::open(home.path(), &args, &[("TZ", &zone)]);
    terminal
        .wait_for("Mate in 3")
        .send(&format!("{}\r", solution[0].as_str().unwrap()));
    terminal
        .wait_for("is right")
        .send(&format!("{}\r", solution[2].as_str().unwrap()));
    terminal.wait_for("Solved!");
    drop(terminal);

    let stats = json_in(&zone, &home, &["stats"]);
    let kept = ["puzzles_attempted", "puzzles_solved", "streak"].map(|name| &stats[name]);
    assert_eq!(kept, [&json!(1); 3]);
    Terminal::open(home.path(), &[], &[("TZ", &zone)]).wait_for("Streak: 1 day");
}

#[test]
fn any_date_has_a_puzzle_of_its_level() {
    let home = Home::new();
    for date in ["0001-01-01", "2024-02-29", "9999-12-31"] {
        let plies = ["beginner", "intermediate", "advanced"].map(|level| {
            let daily = home.json(&["daily", "--date", date, "--level", level]);
            daily["solution"].as_array().unwrap().len()
        });
        assert!(matches!(plies, [1, 3, (5..)]), "{date}: {plies:?}");
    }
    for date in ["2027-02-29", "27-01-31", "31/01/2027"] {
        assert!(
            home.refusal(&["daily", "--date", date])
                .contains("year first")
        );
    }
}

#[test]
fn the_palette_follows_the_terminal() {
    let home = Home::new();
    let wood = |variables: &[(&str, &str)]| {
        let mut terminal = Terminal::open(home.path(), &["daily"], variables);
        terminal
            .wait_for("Esc back")
            .emulator
            .screen()
            .cell(19, 1)
            .unwrap()
            .bgcolor()
    };
    assert!(matches!(wood(&[]), Color::Rgb(..)));
    assert!(matches!(wood(&[("COLORTERM", "")]), Color::Idx(16..)));
    assert_eq!(wood(&[("NO_COLOR", "1")]), Color::Default);
}

#[test]
fn the_mouse_works_and_broken_files_stop_nothing() {
    let home = Home::new();
    home.write("settings.toml", "facse = 'kanji'");
    let journal = home.write("progress.jsonl", "{\"format\":2}\n");
    let mut terminal = Terminal::open(home.path(), &["daily"], &[]);
    terminal
        .wait_for("not being saved")
        .send(" ")
        .wait_for("`faces`");
    let keys = terminal.emulator.screen().rows(0, 80).last().unwrap();
    let column = keys.find("solution").unwrap();
    terminal
        .send(&format!("\x1b[<0;{column};24M\x1b[<0;{column};24m"))
        .wait_for("Give up")
        .send("y")
        .wait_for("The solution");
    assert_eq!(
        std::fs::read_to_string(journal).unwrap(),
        "{\"format\":2}\n"
    );
}
