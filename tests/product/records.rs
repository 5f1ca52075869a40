//! Records as positions, and `convert`, `import`, `puzzles PATH`, `edit` and `worksheet`.

use std::fs;

use serde_json::{Value, json};

use crate::home::Home;
use crate::terminal::Terminal;

const PROBLEM: &str = "作品名：頭金
作者：<b>甲</b> & co
後手の持駒：残り全部
  ９ ８ ７ ６ ５ ４ ３ ２ １
+---------------------------+
| ・ ・ ・ ・ ・ ・ ・ ・ ・|一
| ・ ・ ・ ・v玉 ・ ・ ・ ・|二
| ・ ・ ・ ・ ・ ・ ・ ・ ・|三
| ・ ・ ・ ・ 歩 ・ ・ ・ ・|四
| ・ ・ ・ ・ ・ ・ ・ ・ ・|五
| ・ ・ ・ ・ ・ ・ ・ ・ ・|六
| ・ ・ ・ ・ ・ ・ ・ ・ ・|七
| ・ ・ ・ ・ ・ ・ ・ ・ ・|八
| ・ ・ ・ ・ ・ ・ ・ ・ ・|九
+---------------------------+
先手の持駒：金二
手数----指手---------消費時間--
*</p><script>alert(1)</script>
   1 ５三金打
*Push the king back.
   2 ４一玉(52)
   3 ４二金打
   4 詰み
";
const START: &str = "9/4k4/9/4P4/9/9/9/9/9 b 2G2r2b2g4s4n4l17p 1";
const WHITE_ATTACKS: &str = "P+59OU\nP-57FU00KI\nP+00AL\n-\n";

fn lines(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn a_problem_survives_every_format_in_either_encoding() {
    let home = Home::new();
    home.write("in.kif", PROBLEM);
    let expected = json!({"start": START, "moves": ["G*5c", "5b4a", "G*4b"]});
    for format in ["kif", "ki2", "csa", "jkf", "sfen", "usi", "toml", "json"] {
        for encoding in ["utf-8", "shift-jis"] {
            let name = format!("out.{format}");
            home.run(&[
                "convert",
                "in.kif",
                "--to",
                format,
                "--encoding",
                encoding,
                "-o",
                &name,
            ]);
            assert_eq!(
                home.json(&["convert", &name]),
                expected,
                "{format} {encoding}"
            );
        }
    }
    home.write("tiny.kif", b"1 \x82\x56\x98\x5a\x95\xe0(77)");
    assert_eq!(
        home.json(&["convert", "tiny.kif"])["moves"],
        json!(["7g7f"])
    );
}

#[test]
fn convert_names_what_is_lost_and_never_overwrites_with_a_part() {
    let home = Home::new();
    home.write("in.kif", PROBLEM);
    let warning = |file, to| home.run(&["convert", file, "--to", to]).err;
    assert_eq!(warning("in.kif", "ki2"), "");
    assert!(warning("in.kif", "csa").contains("the headers 作品名 and 作者"));
    assert!(warning("in.kif", "toml").ends_with("cannot hold them: how the game ended\n"));
    home.write(
        "a.toml",
        "[[puzzle]]\nsfen = '4k4/9/4P4/9/9/9/9/9/9 b G'\nrating = 1\nliteral_hands = true",
    );
    assert!(warning("a.toml", "kif").contains("`literal_hands`; `rating`"));
    let mixed = home.write("mixed.usi", "startpos\nnonsense\n");
    let refusal = home.refusal(&["convert", "mixed.usi", "--to", "kif", "-o", "mixed.usi"]);
    assert!(refusal.contains("mixed.usi:2"));
    assert_eq!(fs::read_to_string(mixed).unwrap(), "startpos\nnonsense\n");
}

#[test]
fn a_file_gets_the_encoding_that_its_name_prescribes_and_loses_no_character() {
    let home = Home::new();
    home.write("in.csa", "N+Åsa\nPI\n+\n+7776FU\n");
    for (to, name, is_utf8) in [
        ("kif", "a.kif", false),
        ("ki2", "a.KI2", false),
        ("kif", "a.kifu", true),
        ("ki2", "a.ki2u", true),
    ] {
        let ran = home.run(&["convert", "in.csa", "--to", to, "-o", name]);
        assert_eq!(ran.err.contains("Shift_JIS has no Å"), !is_utf8, "{ran:?}");
        assert_eq!(fs::read_to_string(home.path().join(name)).is_ok(), is_utf8);
        assert!(
            home.run(&["convert", name, "--to", "kif"])
                .out
                .contains("先手：Åsa\n")
        );
    }
    let ran = home.run(&[
        "convert",
        "in.csa",
        "--to",
        "kif",
        "-o",
        "b.kif",
        "--encoding",
        "utf-8",
    ]);
    assert!(ran.err.contains("other programs expect Shift_JIS"));
    assert!(
        fs::read_to_string(home.path().join("b.kif"))
            .unwrap()
            .contains("Åsa")
    );
    let refusal = home.refusal(&[
        "convert",
        "in.csa",
        "--to",
        "jkf",
        "--encoding",
        "shift-jis",
    ]);
    assert!(refusal.contains("Shift_JIS has no Å"));
}

#[test]
fn every_command_takes_jkf_and_tells_what_it_passed_over() {
    let home = Home::new();
    let titled = PROBLEM
        .replace("作品名：頭金", "第３問")
        .replace("詰み", "詰");
    home.write("in.kif", titled);
    home.write(
        "club/a.jkf",
        home.run(&["convert", "in.kif", "--to", "jkf"]).out,
    );
    assert_eq!(home.json(&["solve", "club/a.jkf"])["length"], 3);
    assert_eq!(home.json(&["solve", "club/a.jkf@2"])["length"], 1);
    assert_eq!(home.json(&["import", "club"])["title"], "第３問");
    let verdict = |file| {
        let ran = home.run(&["verify", file, "--json"]);
        (ran.status, lines(&ran.out)[0]["flaws"].clone())
    };
    assert_eq!(verdict("club"), verdict("in.kif"));
    for command in ["moves", "solve", "review", "import", "worksheet", "verify"] {
        let said = home.run(&[command, "in.kif"]).err;
        let title = "in.kif:1: \"第３問\" is no part of the format, and is kept as the title";
        assert!(
            said.contains(title) && said.contains("in.kif:23: \"詰\""),
            "{command}: {said}"
        );
    }
}

#[test]
fn convert_replaces_its_input_without_writing_into_it() {
    let home = Home::new();
    let game = home.write("game", "startpos moves 7g7f\n");
    let old = game.with_file_name("old");
    fs::hard_link(&game, &old).unwrap();
    home.run(&["convert", "game", "--to", "usi", "-o", "game"]);
    let texts = [game, old].map(|path| fs::read_to_string(path).unwrap());
    assert_eq!(
        texts,
        ["position startpos moves 7g7f\n", "startpos moves 7g7f\n"]
    );
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_stops_convert_with_one_message_and_spares_the_old_file() {
    let home = Home::new();
    let games = "startpos moves 7g7f\n".repeat(1000);
    let path = home.write("games", &games);
    for output in ["-o games", "> copy"] {
        let script = format!("trap '' XFSZ; ulimit -f 8; \"$0\" convert games --to csa {output}");
        let ran = (std::process::Command::new("sh").args(["-c", &script, crate::home::BINARY]))
            .env("KOMADAI_HOME", home.path())
            .current_dir(home.path())
            .output()
            .unwrap();
        let said = String::from_utf8(ran.stderr).unwrap();
        assert_eq!(
            (ran.status.code(), said.lines().count()),
            (Some(2), 1),
            "{said}"
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), games);
    }
}

#[test]
fn more_records_than_a_pack_holds_are_not_made_into_one() {
    let home = Home::new();
    home.write("many.sfen", "k8/9/9/9/9/9/9/9/9 b G\n".repeat(500_001));
    let limit = "after 500,000 puzzles";
    assert!(
        home.refusal(&["convert", "many.sfen", "--to", "toml"])
            .contains(limit)
    );
    assert!(home.run(&["worksheet", "many.sfen"]).err.contains(limit));
}

#[test]
fn a_problem_gives_its_start_and_a_game_its_last_legal_position() {
    let home = Home::new();
    home.write("problem.kif", PROBLEM);
    assert_eq!(home.json(&["solve", "problem.kif"])["length"], 3);
    assert_eq!(home.json(&["solve", "problem.kif@2"])["length"], 1);
    assert!(
        home.refusal(&["moves", "problem.kif@4"])
            .contains("only 3 moves")
    );
    home.write("game.ki2", "▲７六歩 △３四歩\n▲２四飛\n");
    let ran = home.run(&["moves", "game.ki2", "--json"]);
    assert_eq!(
        lines(&ran.out),
        [home.json(&["moves", "startpos moves 7g7f 3c3d"])]
    );
    assert!(
        ran.err.contains("game.ki2:2: move 3, 2h2d, is illegal"),
        "{ran:?}"
    );
    assert_eq!(ran.status, Some(0));
}

#[test]
fn import_reports_each_problem_in_natural_order_and_keeps_the_good_ones_once() {
    let home = Home::new();
    home.write("club/10.csa", WHITE_ATTACKS);
    home.write("club/2.kif", PROBLEM);
    home.write("club/3.kif", PROBLEM.replace("v玉", "v象"));
    home.write(
        "club/4.sfen",
        "4k4/9/9/9/9/9/9/9/9 b G moves G*5b\n4k4/9/4P4/9/9/9/9/9/9 b G moves G*4b",
    );
    home.write("club/more/again.kifu", PROBLEM);
    home.write("club/readme.txt", "Not a record.");
    let ran = home.run(&["import", "club", "--json"]);
    let results: Vec<_> = lines(&ran.out)
        .iter()
        .map(|it| it["result"].clone())
        .collect();
    assert_eq!(
        results,
        [
            "imported",
            "unreadable",
            "no-mate",
            "imported",
            "imported",
            "duplicate"
        ]
    );
    assert!(
        lines(&ran.out)[5]["text"]
            .as_str()
            .unwrap()
            .contains("2.kif")
    );
    assert_eq!(ran.status, Some(2));
    let pack = home.path().join("puzzles/club.toml");
    let saved = fs::read_to_string(&pack).unwrap();
    let unrated: Vec<_> = saved
        .lines()
        .filter(|line| !line.starts_with("rating"))
        .collect();
    insta::assert_snapshot!(unrated.join("\n"));
    assert!(
        home.run(&["import", "club"])
            .out
            .contains("Left out: 4 already there")
    );
    assert_eq!(fs::read_to_string(&pack).unwrap(), saved);
}

#[test]
fn a_folder_is_trained_on_without_being_imported() {
    let home = Home::new();
    let folder = home.write("week/2.kif", PROBLEM).with_file_name("");
    home.write("week/10.csa", WHITE_ATTACKS);
    let mut terminal = Terminal::open(home.path(), &["puzzles", folder.to_str().unwrap()], &[]);
    terminal
        .wait_for("week · No. 1")
        .wait_for("頭金")
        .send("n\r");
    terminal
        .wait_for("No. 2")
        .wait_for("Mate in 1")
        .send("５八金\r")
        .wait_for("1 of 2");
    assert!(!home.path().join("puzzles").exists());
}

#[test]
fn a_record_is_pasted_into_the_editor_and_saved() {
    let home = Home::new();
    let mut terminal = Terminal::open(home.path(), &["edit"], &[]);
    terminal
        .wait_for("No king")
        .send(&PROBLEM.replace('\n', "\r").replace("Push ", "Push\t"));
    terminal
        .wait_for("Mate in 3")
        .send("a\r")
        .wait_for("Saved.");
    let saved = fs::read_to_string(home.path().join("puzzles/My puzzles.toml")).unwrap();
    assert!(saved.contains("title = \"頭金\""));
}

#[test]
fn a_worksheet_has_six_diagrams_a_page_and_keeps_text_as_text() {
    let home = Home::new();
    let chosen = ["worksheet", "--length", "3", "--count", "7", "--seed", "1"];
    let sheet = home.run(&chosen).out;
    let pages = sheet.split("<section").skip(1);
    let diagrams: Vec<_> = pages.map(|page| page.matches("<svg").count()).collect();
    assert_eq!(diagrams, [6, 1, 0]);
    assert_eq!(sheet.matches("class=\"move\"").count(), 7 * 3);
    assert_eq!(home.run(&chosen).out, sheet);
    assert!(
        home.refusal(&["worksheet", "--length", "2"])
            .contains("no puzzle fits")
    );

    home.write("a.kif", PROBLEM.replace("４二金打", "３二金打"));
    let sheet = home
        .run(&["worksheet", "a.kif", "--title", "</title><i>"])
        .out;
    let (puzzles, answers) = sheet.split_once("<section class=\"answers\">").unwrap();
    assert!(
        !["<script", "<i>", "<b>甲", "http"]
            .iter()
            .any(|markup| sheet.contains(markup))
    );
    assert!(answers.contains("&lt;script&gt;") && !puzzles.contains("Push the king"));
    assert!(answers.contains("G*5c") && !answers.contains("G*3b"));
    assert_eq!(puzzles.matches("rotate(180)").count(), 1);
}
