//! A club's class: `profiles`, `assign`, `progress export` and `class`.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::home::Home;
use crate::terminal::Terminal;

const DOWN: &str = "\x1b[B";
/// The browser version saved it, in `tests/browser/class.spec.js`.
const FROM_A_BROWSER: &str = "komadai-佐藤-2026-12-31.jsonl";

fn sample(name: &str) -> PathBuf {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
    samples.join("format-1-class").join(name)
}

/// The teacher has written it in the data folder.
fn with_homework() -> Home {
    let home = Home::new();
    home.write(
        "puzzles/club.toml",
        fs::read_to_string(sample("club.toml"))
            .unwrap()
            .replace("homework = true", ""),
    );
    let set = home.json(&["assign", "puzzles/club.toml", "-o", "week-1.toml"]);
    assert_eq!(set["ids"].as_array().unwrap()[..2], ["1", "2"]);
    home
}

fn lines(home: &Home, args: &[&str]) -> Vec<Value> {
    let out = home.run(&[args, &["--json"]].concat()).out;
    Vec::from_iter(out.lines().map(|it| serde_json::from_str(it).unwrap()))
}

fn names(home: &Home, args: &[&str]) -> Vec<String> {
    let lines = lines(home, args).into_iter();
    let mut names = Vec::from_iter(lines.map(|it| it["profile"].as_str().unwrap().to_owned()));
    names.dedup();
    names
}

/// A journal in which puzzle "1" was solved, once on each of these days.
fn journal(days: &[u8]) -> String {
    let attempt = |day| {
        let at = format!("2027-03-{day:02}T10:00:00Z");
        json!({"at": at, "event": "attempt", "puzzle": "1", "outcome": "solved", "misses": 0, "hints": 0, "millis": 5})
    };
    String::from_iter(
        ["{\"format\":1}\n".into()]
            .into_iter()
            .chain(days.iter().map(|it| format!("{}\n", attempt(it)))),
    )
}

#[test]
fn a_week_of_a_class_runs_from_end_to_end() {
    let club = with_homework();
    club.run(&["profiles", "add", "Anna", "Zoë"]);

    // Anna is at the club's computer, and mistypes her name.
    let mut anna = Terminal::open(club.path(), &["--profile", "Ana"], &[]);
    anna.wait_for("I am Anna")
        .send("\r")
        .wait_for("Homework: Week 1");
    anna.send(&format!("{DOWN}{DOWN}\r")).wait_for("No. 1");
    anna.send("G*5b\r")
        .wait_for("1 of 3 solved")
        .send("\r")
        .wait_for("No. 2");
    anna.send("G*4c\r")
        .wait_for("After G*4c")
        .send("h")
        .wait_for("Let the pawn help.");
    anna.send("G*5c\r")
        .wait_for("K-4a")
        .send("G*4b\r")
        .wait_for("2 of 3 solved");
    anna.send("\r")
        .wait_for("No. 3")
        .send("G*1b\r")
        .wait_for("3 of 3 solved");
    anna.send("\r").wait_for("Your homework is done");
    assert!(!anna.emulator.screen().contents().contains("Week 1"));

    // Ben has the file at home, and gets no further than the second.
    let (home, file) = (Home::new(), club.path().join("week-1.toml"));
    let mut ben = Terminal::open(home.path(), &["puzzles", file.to_str().unwrap()], &[]);
    ben.wait_for("No. 1").send("G*4b\r").wait_for("After G*4b");
    ben.send("G*5b\r")
        .wait_for("1 of 3 solved")
        .send("\r")
        .wait_for("No. 2");
    ben.send("G*6c\r").wait_for("After G*6c");
    ben.send("G*4c\r")
        .wait_for("After G*4c")
        .send("q")
        .wait_for("Homework: Week 1")
        .wait_for("1 / 3");
    assert!(home.refusal(&["progress", "export"]).contains("--name"));
    let bens = home.json(&["progress", "export", "--name", "Ben"]);
    let bens = fs::read(home.path().join(bens["file"].as_str().unwrap())).unwrap();

    assert_eq!(names(&club, &["class"]), ["Anna", "Zoë"]);
    club.write("in/komadai-Ben.jsonl", &bens);
    club.write("in/komadai-Ben (1).jsonl", &bens);
    club.write(
        &format!("in/{FROM_A_BROWSER}"),
        fs::read(sample(FROM_A_BROWSER)).unwrap(),
    );
    club.json(&[
        "progress",
        "export",
        "--profile",
        "anna",
        "-o",
        "in/komadai-a.jsonl",
    ]);

    let report = lines(&club, &["class", "Week 1", "--journals", "in"]);
    let told = report.iter().map(|it| {
        let fields =
            ["profile", "outcome", "misses", "hints", "wrong"].map(|key| it[key].to_string());
        fields.join(" ").replace('"', "")
    });
    assert_eq!(
        Vec::from_iter(told),
        [
            "Anna solved 0 0 []",
            "Anna solved 1 1 [G*4c]",
            "Anna solved 0 0 []",
            "Ben solved 1 0 [G*4b]",
            "Ben missed 2 0 [G*6c,G*4c]",
            "Ben unseen 0 0 []",
            "佐藤 solved 0 0 []",
            "佐藤 solved 1 1 [G*5c 5b4a G*5b]",
            "佐藤 solved 0 0 []",
        ]
    );
    assert_eq!(
        (&report[1]["missed_by"], &report[1]["commonest_wrong"]),
        (&json!(3), &json!("G*4c"))
    );
    let shown = club.run(&["class", "--journals", "in"]);
    assert!(
        shown.status == Some(0) && shown.err.contains("count once"),
        "{shown:?}"
    );
    insta::assert_snapshot!(shown.out);
    let sheet = club.run(&["worksheet", "Week 1"]).out;
    assert!(sheet.contains("Hint: Let the pawn help.") && sheet.matches("<figure>").count() == 3);
}

#[test]
fn a_damaged_journal_is_named_and_hides_no_other() {
    let home = with_homework();
    let utf16 = format!("\u{feff}{}", journal(&[3]).replace('\n', "\r\n"));
    home.write("in/anna.jsonl", journal(&[1]) + "{\"at\":\"2027");
    home.write("in/anna on monday.jsonl", journal(&[1]));
    home.write("in/Ben/progress.jsonl", journal(&[2]));
    home.write("in/Ben/settings.toml", "");
    home.write(
        "in/Zoe\u{308}.txt",
        Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes)),
    );
    home.write("in/newer.jsonl", "{\"format\":2}\n");
    home.write("in/photo.jsonl", [0xff, 0xd8, 0xff, 0, 1, 2]);
    home.write("in/work.zip", "PK");
    home.write("in/lost.jsonl", "");
    home.write(
        "in/Ben/komadai-2.jsonl",
        journal(&[2, 2]).replacen("attempt", "later", 1),
    );
    assert_eq!(
        names(&home, &["class", "--journals", "in"]),
        ["anna", "Ben", "Zoë"]
    );
    let ran = home.run(&["class", "--journals", "in"]);
    assert_eq!(ran.status, Some(2));
    for named in [
        "Line 3 of in",
        "newer.jsonl: this journal has format 2",
        "photo.jsonl: this is not",
        "work.zip",
        "lost.jsonl",
        "komadai-2.jsonl has 1 event",
    ] {
        assert!(ran.err.contains(named), "{named}: {ran:?}");
    }
    assert!(!ran.err.contains("settings.toml"));
    assert!(
        home.refusal(&["class", "--journals", "nowhere"])
            .contains("nowhere")
    );
}

#[test]
fn damaged_homework_is_named() {
    let home = with_homework();
    home.write("profiles/anna/progress.jsonl", journal(&[1]));
    home.write("puzzles/homework/Week 2.toml", "oops");
    let ran = home.run(&["class"]);
    assert!(
        ran.status == Some(2) && ran.err.contains("Week 2.toml"),
        "{ran:?}"
    );
    assert!(ran.out.contains("Week 1: 3 puzzles"), "{ran:?}");
}

#[test]
fn a_spreadsheet_gets_names_intact_and_no_formula() {
    let home = with_homework();
    let names = ["+1", "-2", "=cmd(1,2)", "@a", "Zoë; 佐藤", "＝A1"];
    for (day, name) in (1..).zip(names) {
        home.write(&format!("in/{name}.jsonl"), journal(&[day]));
    }
    for (language, separator) in [("en", b','), ("nl", b';')] {
        let text = home
            .run(&[
                "class",
                "--journals",
                "in",
                "--csv",
                "--ascii",
                "--lang",
                language,
            ])
            .out;
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(separator)
            .from_reader(text.strip_prefix('\u{feff}').unwrap().as_bytes());
        let rows = Vec::from_iter(reader.records().map(Result::unwrap));
        let mut found = Vec::from_iter(rows.iter().step_by(3).map(|row| &row[0]));
        found.sort_unstable();
        assert_eq!(
            found,
            ["'+1", "'-2", "'=cmd(1,2)", "'@a", "'＝A1", "Zoë; 佐藤"]
        );
        assert_eq!(
            (&rows[0][2], &rows[1][2], &rows[1][9]),
            ("solved", "unseen", "'=Two golds")
        );
    }
}

#[test]
fn this_weeks_first_puzzle_is_not_last_weeks() {
    let home = with_homework();
    home.write("profiles/anna/progress.jsonl", journal(&[1]));
    home.write(
        "next.toml",
        "[[puzzle]]\nid = '1'\nsfen = 'k8/9/P8/9/9/9/9/9/9 b G'",
    );
    assert_eq!(
        lines(&home, &["class", "next.toml"])[0]["outcome"],
        "unseen"
    );
    fs::remove_file(home.path().join("puzzles/club.toml")).unwrap();
    fs::remove_file(home.path().join("puzzles/homework/Week 1.toml")).unwrap();
    let set = || home.json(&["assign", "next.toml", "--title", "Week 2"])["ids"][0].clone();
    let id = set();
    assert!(id != "1" && id == set());
    assert_eq!(lines(&home, &["class"])[0]["outcome"], "unseen");
}

#[test]
fn homework_is_chosen_from_the_library_and_never_set_twice() {
    let home = Home::new();
    let set = |title| {
        let choice = [
            "--length",
            "3",
            "--theme",
            "head-gold",
            "--rating",
            "700-1000",
            "--seed",
            "1",
            "--count",
            "2",
        ];
        home.json(
            &[
                &["assign", "--title", title, "--hint", "2=Look."],
                &choice[..],
            ]
            .concat(),
        )
    };
    let (first, second) = (set("Week 1"), set("Week 2"));
    assert!(first == set("Week 1") && first["ids"][0] != second["ids"][0]);
    let pack: toml::Table = fs::read_to_string(first["file"].as_str().unwrap())
        .unwrap()
        .parse()
        .unwrap();
    for puzzle in pack["puzzle"].as_array().unwrap() {
        assert!((700..=1000).contains(&puzzle["rating"].as_integer().unwrap()));
        assert!(
            puzzle["themes"]
                .as_array()
                .unwrap()
                .contains(&"head-gold".into())
        );
        assert_eq!(puzzle["solution"].as_array().unwrap().len(), 3);
    }
    assert_eq!(pack["puzzle"][1]["hint"].as_str(), Some("Look."));

    let changed = home.run(&[
        "assign",
        "Week 1",
        "--hint",
        "1=See.",
        "--link",
        "club.example/k",
    ]);
    assert!(
        changed.err.contains("Week 1.toml.bak")
            && changed.out.contains("\nhttps://club.example/k/#/pack/e")
    );
    home.write(
        "broken.toml",
        "[[puzzle]]\nsfen = 'k8/9/P8/9/9/9/9/9/9 b G'\n[[puzzle]]\nsfen = '9'",
    );
    assert!(
        home.refusal(&["assign", "broken.toml"])
            .contains("nothing was set")
    );
    assert!(
        home.refusal(&["assign", "Week 1", "--hint", "3=No."])
            .contains("no puzzle 3")
    );
}

#[test]
fn imported_homework_stays_homework() {
    let (home, file) = (Home::new(), sample("club.toml"));
    home.write(
        "puzzles/mine.toml",
        "[[puzzle]]\nsfen = '8k/9/8P/9/9/9/9/9/9 b G'",
    );
    let found = lines(&home, &["import", file.to_str().unwrap()]);
    assert_eq!(
        Vec::from_iter(found.iter().map(|it| &it["result"])),
        ["imported"; 3]
    );
    Terminal::open(home.path(), &[], &[])
        .wait_for("Homework: Week 1")
        .wait_for("0 / 3");
}

#[test]
fn a_profile_is_renamed_removed_and_restored_with_all_its_files() {
    let home = Home::new();
    for name in ["profiles/anna/name.txt", "removed-profiles/1/ken/name.txt"] {
        home.write(name, fs::read(sample(name)).unwrap());
    }
    home.write("progress.jsonl", journal(&[1]));
    home.write("games/a.kif", "");
    home.write("profiles/bne/progress.jsonl", journal(&[2]));
    let done = |args: &[&str]| {
        home.json(&[&["profiles"], args].concat());
        let all = lines(&home, &["profiles"]).into_iter();
        Vec::from_iter(all.map(|it| {
            format!(
                "{} {}",
                it["profile"].as_str().unwrap(),
                it["puzzles_solved"]
            )
        }))
        .join(", ")
    };
    assert_eq!(
        done(&["rename", "BNE", "Ben"]),
        "Anna 0, Ben 1, (default) 1"
    );
    assert_eq!(
        done(&["rename", "ben", "BEN"]),
        "Anna 0, BEN 1, (default) 1"
    );
    assert!(
        home.refusal(&["profiles", "rename", "ben", "anna"])
            .contains("already")
    );
    assert!(
        home.refusal(&["profiles", "remove", "ana"])
            .contains("Did you mean \"Anna\"?")
    );
    assert!(
        home.refusal(&["profiles", "rename", "ben", "(default)"])
            .contains("no name")
    );
    assert_eq!(done(&["remove", "ben"]), "Anna 0, (default) 1");
    assert_eq!(done(&["add", "Ben"]), "Anna 0, Ben 0, (default) 1");
    assert!(
        home.refusal(&["profiles", "restore", "ben"])
            .contains("another")
    );
    assert_eq!(
        done(&["rename", "ben", "Ben O."]),
        "Anna 0, Ben O. 0, (default) 1"
    );
    assert_eq!(
        done(&["restore", "ben"]),
        "Anna 0, BEN 1, Ben O. 0, (default) 1"
    );
    assert_eq!(done(&["remove", "(default)"]), "Anna 0, BEN 1, Ben O. 0");
    assert_eq!(
        done(&["restore", "(default)"]),
        "Anna 0, BEN 1, Ben O. 0, (default) 1"
    );
    assert_eq!(
        done(&["rename", "(default)", "Sensei"]),
        "Anna 0, BEN 1, Ben O. 0, Sensei 1"
    );
    assert_eq!(
        done(&["restore", "ken"]),
        "Anna 0, BEN 1, Ben O. 0, Ken 0, Sensei 1"
    );
    assert!(home.path().join("profiles/sensei/games/a.kif").exists());
}

#[test]
fn a_command_without_a_screen_takes_any_name_with_a_notice() {
    let home = Home::new();
    home.run(&["profiles", "add", "Ken"]);
    let ran = home.run(&["stats", "--json", "--profile", "Kne"]);
    assert!(
        ran.status == Some(0) && ran.err.contains("Did you mean \"Ken\"?"),
        "{ran:?}"
    );
    assert_eq!(home.run(&["stats", "--json", "--profile", "KEN"]).err, "");
    assert_eq!(names(&home, &["profiles"]), ["Ken"]);
    home.write("other.jsonl", journal(&[1]));
    let ran = home.run(&["progress", "merge", "other.jsonl", "--profile", "Zoë"]);
    assert!(ran.err.contains("\"Zoë\" is a new profile"), "{ran:?}");
    assert_eq!(names(&home, &["profiles"]), ["Ken", "Zoë"]);
}

#[test]
fn a_sheet_has_any_of_four_layouts_and_every_kind_of_exercise() {
    let home = Home::new();
    let kinds = ["mate", "brinkmate", "defend", "mate-or-not", "tactic"].map(|it| ["--kind", it]);
    let drills = ["drops", "moves", "promotion", "kanji", "coordinates"].map(|it| ["--drill", it]);
    let layouts = [("2", 3), ("4", 2), ("6", 1), ("12", 1)]
        .into_iter()
        .cycle();
    for (what, (per_page, pages)) in kinds.into_iter().chain(drills).zip(layouts) {
        let sheet = home
            .run(
                &[
                    &[
                        "worksheet",
                        "--count",
                        "5",
                        "--seed",
                        "1",
                        "--per-page",
                        per_page,
                    ],
                    &what[..],
                ]
                .concat(),
            )
            .out;
        let (questions, answers) = sheet.split_once("class=\"answers\"").expect(what[1]);
        let counts = ["<figure>", "class=\"name\""].map(|it| questions.matches(it).count());
        assert_eq!(
            (counts, answers.matches("<article>").count()),
            ([5, pages], 5),
            "{what:?}"
        );
        for answer in answers.split("<article>").skip(1) {
            let mut reasons = answer.split("class=\"explanation\">").skip(1);
            assert!(reasons.any(|it| !it.starts_with("</p>")), "{answer}");
        }
    }
    assert!(
        home.refusal(&["worksheet", "--drill", "drops", "--length", "3"])
            .contains("--length")
    );
    assert!(
        home.refusal(&["worksheet", "--per-page", "5"])
            .contains("2, 4, 6, 12")
    );
}
