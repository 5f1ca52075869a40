use std::process::Command;

use serde_json::json;

use crate::home::{BINARY, Home};

const TWO_GOLDS: &str = "9/4k4/9/4P4/9/9/9/9/9 b 2G";

#[test]
fn moves_lists_and_explains() {
    let home = Home::new();
    let listed = home.json(&["moves", "position startpos moves 7g7f 3c3d 8h3c+"]);
    assert_eq!(listed["in_check"], true);
    assert_eq!(listed["legal"].as_array().unwrap().len(), 7);
    let why = home.json(&["moves", "4k4/9/9/9/4P4/9/9/9/4K4 b P 1", "--why", "P*5g"]);
    assert_eq!(
        (&why["legal"], &why["reason"]),
        (&json!(false), &json!("two-pawns"))
    );
    assert_eq!(
        home.json(&["moves", "startpos", "--why", "P-7f"])["legal"],
        true
    );
}

#[test]
fn a_person_gets_a_board_in_the_chosen_faces_and_notation() {
    let home = Home::new();
    home.write("settings.toml", "faces = 'kanji'\nnotation = 'japanese'");
    let position = "8k/9/8P/9/9/9/9/9/9 b -";
    insta::assert_snapshot!(home.run(&["moves", position]).out);
    let plain = home.run(&["moves", position, "--ascii"]).out;
    assert!(plain.is_ascii() && plain.contains("P-1b+"), "{plain}");
}

#[test]
fn a_bad_line_is_named_and_hides_no_other() {
    let lines =
        "\u{feff}startpos\r\n\r\n# a comment\r\nnonsense\r\nstartpos\u{3000}moves 7g7f \r\n";
    let ran = Home::new().run_with(lines, &["perft", "-", "2", "--json"]);
    assert_eq!(
        (ran.status, &*ran.out),
        (Some(2), "{\"nodes\":900}\n{\"nodes\":1110}\n")
    );
    assert!(ran.err.contains("standard input:4"), "{ran:?}");
}

#[test]
fn bad_input_gets_its_cause() {
    let home = Home::new();
    for (args, cause) in [
        (&["moves", "9/9 b -"][..], "needs 9 ranks"),
        (&["moves", "4k4/9/9/9/9/9/9/9/9 b 3R"], "but a set has 2"),
        (
            &["moves", "startpos moves 2h2c"],
            "The pawn on 2g is in the way",
        ),
        (
            &["moves", "startpos", "--why", "\x1b[2J"],
            "\"[2J\" is not a move",
        ),
        (&["perft", "missing.sfen", "1"], "missing.sfen"),
        (&["perft", "-", "1"], "no position"),
        (&["check", "9/9/9/9/9/9/9/9/9 b G", "G*5b"], "no king"),
        (&["check", TWO_GOLDS, "G*5c", "5b5a"], "odd number"),
        (
            &["check", TWO_GOLDS, "G*5c", "5b4b", "G*5b"],
            "move 2, 5b4b, is illegal",
        ),
        (&[], "need a terminal"),
        (&["daily"], "--json"),
    ] {
        let said = home.refusal(args);
        assert!(said.contains(cause), "{args:?}: {said}");
    }
}

#[test]
fn check_gives_each_verdict() {
    let home = Home::new();
    for (moves, verdict) in [
        ("S*5c", "illegal"),
        ("G*1i", "not-check"),
        ("G*5c", "on-track"),
        ("G*5c 5b4a G*4b", "solved"),
        ("G*4b", "wrong"),
    ] {
        let judged = home.json(&["check", TWO_GOLDS, moves]);
        assert_eq!(judged["verdict"], verdict, "{moves}");
        assert_eq!(
            judged["reply"].is_string(),
            matches!(verdict, "on-track" | "wrong")
        );
    }
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let home = Home::new();
    home.write("game.usi", "startpos moves 7g7f");
    let mate = "4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p";
    home.write("mate.toml", format!("[[puzzle]]\nsfen = '{mate}'"));
    for command in [
        "--help",
        "moves startpos",
        "perft game.usi 1",
        "solve mate.toml",
        "check mate.toml G*5b",
        "daily --json",
        "quiz --count 3 --seed 1",
        "stats",
        "review game.usi",
        "convert game.usi --to kif",
        "verify mate.toml",
        "worksheet mate.toml",
        "import mate.toml",
        "compose --length 1 --count 1 --seed 1",
        "bench mate.toml",
        "completions zsh",
        "man",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended = Command::new(BINARY)
            .args(command.split(' '))
            .env("KOMADAI_HOME", home.path())
            .current_dir(home.path())
            .stdout(writer)
            .output()
            .unwrap();
        assert!(
            ended.status.success() && ended.stderr.is_empty(),
            "{command}: {ended:?}"
        );
    }
}

#[test]
fn the_program_describes_itself_to_people_shells_and_man() {
    let home = Home::new();
    let version = home.run(&["--version"]).out;
    assert_eq!(version, format!("komadai {}\n", env!("CARGO_PKG_VERSION")));
    assert!(home.run(&["--help"]).out.contains("Examples:"));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = home.run(&["completions", shell]).out;
        assert!(script.contains("time-limit"), "{shell}");
    }
    assert!(home.run(&["man"]).out.contains(".TH komadai 1"));
    home.run(&["man", "--output", "man/man1"]);
    let page = std::fs::read_to_string(home.path().join("man/man1/komadai-solve.1")).unwrap();
    assert!(page.contains("shortest"), "{page}");
}

#[test]
fn stats_skips_a_torn_line_and_refuses_a_newer_journal() {
    let home = Home::new();
    let lesson = r#"{"at":"2026-03-01T09:31:00+09:00","event":"lesson","lesson":"pawn"}"#;
    home.write(
        "progress.jsonl",
        format!("{{\"format\":1}}\n{lesson}\n{{\"at\":"),
    );
    assert_eq!(home.json(&["stats"])["lessons_done"], 1);
    assert!(home.run(&["stats"]).err.contains("Line 3"));
    home.write("progress.jsonl", "{\"format\":2}\n");
    assert!(home.refusal(&["stats"]).contains("newer komadai"));
}
