//! Other people's problems: two kings, composers' answers, remarks, and an `import` that is cut short.

use std::fs;

use serde_json::{Value, json};

use crate::home::{Home, Ran};

/// A mate in 1 whose blocks are all futile. Under game rules it takes 13 plies.
const TWO_KINGS: &str = "7lk/7p1/7G1/9/9/9/9/5R3/K8 b r2b3g4s4n3l17p 1";
/// The same with 21 pieces on the board, and one pawn to block with.
const CROWDED: &str = "7lk/7p1/7G1/9/ppppppp2/9/PPPPPPP2/5R3/KL7 b p 1";
const TAKEN: &str = "taken for a two-king problem";
const OTHER_LENGTH: &str = "as a two-king problem it is a mate in 1";

fn run(home: &Home, command: &str) -> Ran {
    home.run(&Vec::from_iter(command.split(' ')))
}

/// What a command prints with `--json`, and its notices.
fn answer(home: &Home, command: &str) -> (Value, String) {
    let ran = run(home, &format!("{command} --json"));
    (serde_json::from_str(&ran.out).expect(&ran.err), ran.err)
}

fn record(sfen: &str, format: &str) -> String {
    let line = format!("{sfen} moves 4h1h");
    Home::new()
        .run_with(&line, &["convert", "-", "--to", format])
        .out
}

fn pack(home: &Home) -> String {
    fs::read_to_string(home.path().join("puzzles/Imported.toml")).unwrap()
}

#[test]
fn every_command_takes_a_sparse_record_with_both_kings_for_a_tsume_and_says_so() {
    let empty_handed = TWO_KINGS.replace("r2b3g4s4n3l17p", "-");
    for (sfen, format) in [
        (TWO_KINGS, "kif"),
        (TWO_KINGS, "ki2"),
        (&empty_handed, "csa"),
    ] {
        let home = Home::new();
        home.write("a.txt", record(sfen, format));
        for (command, key, value) in [
            ("solve a.txt", "line", json!(["4h1h"])),
            ("check a.txt 4h1h", "verdict", json!("solved")),
            ("verify a.txt", "ok", json!(true)),
            ("import a.txt", "length", json!(1)),
        ] {
            let (found, said) = answer(&home, command);
            assert!(
                found[key] == value && said.contains(TAKEN),
                "{found} {said}"
            );
        }
        for (command, shown) in [
            ("convert a.txt --to toml", "rules = \"tsume\""),
            ("worksheet a.txt", "Mate in 1<"),
        ] {
            let ran = run(&home, command);
            assert!(
                ran.out.contains(shown) && ran.err.contains(TAKEN),
                "{ran:?}"
            );
        }
        assert!(pack(&home).contains("rules = \"tsume\""));
        assert_eq!(answer(&home, "solve puzzles/Imported.toml").0["length"], 1);
    }
}

#[test]
fn a_crowded_board_is_a_game_ending_unless_a_header_calls_it_a_tsume() {
    let home = Home::new();
    let rules = |header: &str, sfen: &str| {
        home.write(
            "a.kif",
            format!(
                "{header}\n{}",
                record(sfen, "kif").split_once('\n').unwrap().1
            ),
        );
        answer(&home, "solve a.kif").0["rules"].clone()
    };
    assert_eq!(rules("", &CROWDED.replace("KL7", "K8")), "tsume");
    for header in ["", "棋戦：Natsume Cup", "先手：詰将棋太郎"] {
        assert_eq!(rules(header, CROWDED), "game", "{header}");
    }
    for header in [
        "手合割：詰将棋",
        "分類：双玉",
        "表題：５手詰",
        "作品名：Tsume 12",
    ] {
        assert_eq!(rules(header, CROWDED), "tsume", "{header}");
    }
}

#[test]
fn a_bare_sfen_and_a_pack_without_rules_keep_game_rules_with_a_notice() {
    let home = Home::new();
    home.write("a.sfen", CROWDED);
    home.write("a.toml", format!("[[puzzle]]\nsfen = '{CROWDED}'"));
    for file in ["a.sfen", "a.toml"] {
        let (solved, said) = answer(&home, &format!("solve {file}"));
        assert!(
            solved["length"] == 3 && said.contains(OTHER_LENGTH),
            "{solved} {said}"
        );
        for command in ["verify", "worksheet"] {
            assert!(
                run(&home, &format!("{command} {file}"))
                    .err
                    .contains(OTHER_LENGTH)
            );
        }
        assert_eq!(answer(&home, &format!("solve {file} --rules game")).1, "");
    }
    assert!(answer(&home, "import a.toml").1.contains(OTHER_LENGTH));
    assert!(!pack(&home).contains("rules"));
    home.write("same.sfen", "4k4/9/4P4/9/9/9/9/9/K8 b G");
    assert_eq!(answer(&home, "solve same.sfen").1, "");
}

#[test]
fn import_writes_the_rules_that_it_is_given() {
    for (rules, file, length) in [("game", "a.kif", 3), ("tsume", "a.sfen", 1)] {
        let (home, sfen) = (Home::new(), TWO_KINGS.replace("r2b3g4s4n3l17p", "p"));
        home.write("a.kif", record(&sfen, "kif"));
        home.write("a.sfen", sfen);
        let (found, said) = answer(&home, &format!("import {file} --rules {rules}"));
        assert_eq!((&found["length"], &*said), (&json!(length), ""));
        assert!(pack(&home).contains(&format!("rules = \"{rules}\"")));
        assert!(
            run(&home, &format!("import {file}"))
                .out
                .contains(&format!("under {rules} rules"))
        );
    }
}

#[test]
fn a_composers_answer_that_mates_is_kept_with_the_solvers_beside_it() {
    let home = Home::new();
    home.write("a.sfen", "8k/9/7G1/9/9/9/9/9/9 b GP moves P*1b 1a2a G*2b");
    let report = run(&home, "import a.sfen").out;
    assert!(report.contains("file's answer: P*1b") && report.contains("solver's answer: G*"));
    assert!(pack(&home).contains("solution = [\"P*1b\", \"1a2a\", \"G*2b\"]\nshortest = [\"G*"));
    let sheet = run(&home, "worksheet puzzles").out;
    assert!(sheet.contains("Mate in 1") && !sheet.contains("Mate in 3"));
}

#[test]
fn an_answer_may_block_from_a_hand_that_the_record_leaves_empty() {
    let home = Home::new();
    let line = "7lk/7p1/7G1/9/9/9/9/5R3/9 b r2b3g4s4n3l17p 1 moves 4h1h P*1b 1h1b+";
    for format in ["kif", "ki2", "csa"] {
        let written = home.run_with(line, &["convert", "-", "--to", format]).out;
        let is_hand = |it: &&str| it.starts_with("後手の持駒") || it.starts_with("P-");
        let bare = Vec::from_iter(written.lines().filter(|it| !is_hand(it)));
        home.write("a.txt", bare.join("\n"));
        let ran = run(&home, "convert a.txt --to sfen");
        assert!(
            ran.out.contains(line) && ran.err.contains("holds all the other pieces"),
            "{ran:?}"
        );
    }
}

#[test]
fn a_problem_that_times_out_is_imported_as_unproved_and_can_be_settled_later() {
    let home = Home::new();
    home.write("a.sfen", "9/4k4/9/4P4/9/9/9/9/9 b 2G moves G*5c 5b6a G*6b");
    for result in ["imported", "duplicate"] {
        let found = answer(&home, "import a.sfen --time-limit 0").0;
        assert!(
            found["result"] == result && found["unproved"] == true && found["length"].is_null()
        );
        assert!(found["text"].as_str().unwrap().contains("unproved"));
    }
    assert!(pack(&home).contains("\"G*6b\"]\nunproved = true"));
    assert!(
        run(&home, "verify puzzles --nodes 1")
            .out
            .contains("marked as unproved")
    );
    let packs = home.path().join("puzzles");
    crate::terminal::Terminal::open(home.path(), &["puzzles", packs.to_str().unwrap()], &[])
        .wait_for("Mate in 3")
        .send("G*5c\r")
        .wait_for("K-6a");
    assert_eq!(answer(&home, "import a.sfen").0["length"], 3);
    assert!(!pack(&home).contains("unproved") && pack(&home).matches("sfen =").count() == 1);
}

#[test]
fn an_idle_piece_is_a_remark_and_no_flaw() {
    let home = Home::new();
    home.write("a.sfen", "4k4/9/4P4/9/9/9/9/9/P8 b G");
    let remarks = json!(["an idle piece: the puzzle works without the pawn on 9i"]);
    let verified = home.json(&["verify", "a.sfen"]);
    assert_eq!(verified["ok"], true);
    for found in [verified, home.json(&["import", "a.sfen"])] {
        assert_eq!((&found["flaws"], &found["remarks"]), (&json!([]), &remarks));
    }
    assert!(
        run(&home, "verify a.sfen")
            .out
            .contains("remark: an idle piece")
    );
}

#[cfg(unix)]
#[test]
fn an_interrupted_import_has_saved_all_that_it_reported() {
    use std::io::{BufRead, BufReader};
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, Stdio};

    // The second has so many checks that no search of it ends.
    let problems = "4k4/9/4P4/9/9/9/9/9/9 b G\n9/9/9/9/4k4/9/9/9/9 b 2R2B2S2N2L9P";
    for signal in [2, 15, 9] {
        let home = Home::new();
        home.write("a.sfen", problems);
        let mut import = Command::new(crate::home::BINARY)
            .args("import a.sfen --pack Imported --time-limit 600 --json --data-dir .".split(' '))
            .current_dir(home.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut report = BufReader::new(import.stdout.take().unwrap()).lines();
        let first: Value = serde_json::from_str(&report.next().unwrap().unwrap()).unwrap();
        let kill = format!("kill -{signal} {}", import.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert_eq!(import.wait().unwrap().signal(), Some(signal));
        assert_eq!(
            (report.count(), pack(&home).matches("sfen =").count()),
            (0, 1)
        );
        assert!(pack(&home).contains(first["id"].as_str().unwrap()));
        let files = fs::read_dir(home.path().join("puzzles")).unwrap();
        assert_eq!(
            files
                .filter(|it| it.as_ref().unwrap().file_name() != ".lock")
                .count(),
            1
        );
    }
}
