use serde_json::json;

use crate::home::Home;
use crate::terminal::Terminal;

/// A missed puzzle of the learner's own, one that has been deleted since, and a missed rule.
const LAPTOP: &str = r#"{"format":1}
{"at":"2020-03-01T09:00:00Z","event":"attempt","puzzle":"詰","outcome":"gave-up","misses":0,"hints":0,"millis":1,"rating":900}
{"at":"2020-03-01T09:01:00Z","event":"attempt","puzzle":"gone","outcome":"left","misses":1,"hints":0,"millis":1}
{"at":"2020-03-01T09:02:00Z","event":"quiz","drill":"drops","rules":["two-pawns"],"missed":["two-pawns"],"correct":false}
"#;

#[test]
fn a_merge_brings_rating_and_reviews_once_however_the_file_was_saved() {
    let home = Home::new();
    home.write(
        "puzzles/own.toml",
        "[[puzzle]]\nid = '詰'\nsfen = '8k/9/8P/9/9/9/9/9/9 b G'",
    );
    home.write("laptop/progress.jsonl", LAPTOP);
    let notepad = format!("\u{feff}{}", LAPTOP.replace('\n', "\r\n"));
    home.write(
        "notepad.txt",
        Vec::from_iter(notepad.encode_utf16().flat_map(u16::to_le_bytes)),
    );
    assert_eq!(
        home.json(&["progress", "merge", "laptop"]),
        json!({"added": 3, "known": 0})
    );
    assert_eq!(
        home.json(&["progress", "merge", "notepad.txt"]),
        json!({"added": 0, "known": 3})
    );
    let stats = home.json(&["stats"]);
    assert_eq!(
        (&stats["puzzles_attempted"], &stats["due"]),
        (&json!(2), &json!(2))
    );
    assert!(stats["rating"].as_u64().unwrap() < 1000);
}

#[test]
fn no_kanji_is_due_for_a_terminal_without_them() {
    let home = Home::new();
    home.write("progress.jsonl", LAPTOP.replace("two-pawns", "pawn-kanji"));
    for command in ["stats", "profiles"] {
        assert_eq!(home.json(&[command])["due"], 1);
        assert_eq!(home.json(&[command, "--ascii"])["due"], 0);
    }
}

#[test]
fn a_merge_refuses_what_is_no_journal_or_a_newer_one() {
    let home = Home::new();
    home.write("newer.jsonl", LAPTOP.replace(":1}\n{", ":2}\n{"));
    home.write("notes.txt", "buy milk");
    let refusals = [
        ("newer.jsonl", "newer komadai"),
        ("notes.txt", "not a komadai journal"),
        ("none", "none"),
    ];
    for (file, cause) in refusals {
        assert!(home.refusal(&["progress", "merge", file]).contains(cause));
    }
    assert!(!home.path().join("progress.jsonl").exists());
}

#[test]
fn profiles_keep_learners_apart() {
    let home = Home::new();
    let mut terminal = Terminal::open(home.path(), &["train", "--profile", "Zoë"], &[]);
    terminal
        .wait_for("my name is Zoë")
        .send("\r")
        .wait_for("Rating 1000")
        .send("s\r")
        .wait_for("Your rating");
    let attempted = |args: &[&str]| home.json(args)["puzzles_attempted"].clone();
    assert_eq!(attempted(&["stats", "--profile", "zoe\u{308} "]), 1);
    assert_eq!(attempted(&["stats", "--profile", "Ken"]), 0);
    assert_eq!(attempted(&["stats"]), 0);
    for name in ["../zoë", "", "a/b"] {
        assert!(
            home.refusal(&["stats", "--profile", name])
                .contains("letters, digits")
        );
    }
}

#[test]
fn a_merge_takes_a_journal_of_any_size() {
    let home = Home::new();
    let blank_lines = (" ".repeat(1023) + "\n").repeat(65 << 10);
    home.write("long.jsonl", blank_lines + LAPTOP);
    assert_eq!(home.json(&["progress", "merge", "long.jsonl"])["added"], 3);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_leaves_nothing_in_the_journal() {
    let home = Home::new();
    let journal = home.write("progress.jsonl", LAPTOP);
    home.write("other.jsonl", LAPTOP.repeat(20));
    let with_little_room =
        "trap '' XFSZ; ulimit -f 2; exec \"$0\" progress merge other.jsonl --data-dir .";
    let ran = std::process::Command::new("sh")
        .args(["-c", with_little_room, env!("CARGO_BIN_EXE_komadai")])
        .current_dir(home.path())
        .output();
    assert_eq!(ran.unwrap().status.code(), Some(2));
    assert_eq!(std::fs::read_to_string(journal).unwrap(), LAPTOP);
    assert_eq!(
        home.json(&["progress", "merge", "other.jsonl"])["added"],
        57
    );
}
