//! Packs, lessons, settings, games and the journal: the manual's examples, and bad input.

use std::fs::File;

use serde_json::Value;

use crate::home::Home;
use crate::terminal::Terminal;

const HEAD_GOLD: &str = "sfen = '4k4/9/4P4/9/9/9/9/9/9 b G'";
const LESSON: &str = "title = 'Mine'\n[[step]]\nkind = 'read'\ntext = 'Look.'\n";

/// The blocks of one language in a page of the manual.
fn examples(page: &'static str, language: &str) -> Vec<&'static str> {
    let blocks = page.split("```").skip(1).step_by(2);
    blocks.filter_map(|it| it.strip_prefix(language)).collect()
}

#[test]
fn the_examples_of_the_manual_work() {
    let (home, files) = (Home::new(), include_str!("../../docs/files.md"));
    let [pack, settings] = examples(files, "toml").try_into().unwrap();
    let [journal] = examples(files, "json").try_into().unwrap();
    let lesson = examples(include_str!("../../docs/lessons.md"), "toml").concat();
    home.write("puzzles/club.toml", pack);
    home.write("lessons/forks.toml", lesson);
    home.write("settings.toml", settings);
    home.write("progress.jsonl", journal);
    let ran = home.run(&["verify", "puzzles", "lessons"]);
    assert_eq!((&*ran.out, &*ran.err), ("3 items checked: 3 sound.\n", ""));
    assert_eq!(home.json(&["stats"])["puzzles_solved"], 1);
}

#[test]
fn verify_tells_of_a_lesson_that_would_be_left_out_for_its_id() {
    let home = Home::new();
    let pawn = include_str!("../../lessons/201-pawn.toml");
    let is_taken = |paths: &[&str]| {
        let ran = home.run(&[&["verify"], paths].concat());
        assert_eq!(
            ran.out.contains("another lesson has the id"),
            ran.status == Some(1)
        );
        ran.status == Some(1)
    };
    for name in ["source/201-pawn.toml", "lessons/201-pawn.toml", "copy.toml"] {
        home.write(name, pawn);
    }
    for name in ["pawn.toml", "a/mine.toml", "b/mine.toml"] {
        home.write(name, LESSON);
    }
    assert!(!is_taken(&["source", "a"]));
    for paths in [
        &["lessons"][..],
        &["copy.toml"],
        &["pawn.toml"],
        &["a", "b"],
    ] {
        assert!(is_taken(paths), "{paths:?}");
    }
}

#[test]
fn a_file_in_the_wrong_folder_is_told_where_it_belongs() {
    let home = Home::new();
    home.write("lessons/pack.toml", format!("[[puzzle]]\n{HEAD_GOLD}"));
    home.write("puzzles/lesson.toml", LESSON);
    let refusal = home.refusal(&["worksheet", "puzzles"]);
    assert!(
        refusal.contains("put it in the folder `lessons`"),
        "{refusal}"
    );
    Terminal::open(home.path(), &["learn"], &[]).wait_for("`puzzles`");
}

#[test]
fn what_is_past_a_limit_is_refused_in_few_words_and_hides_nothing_else() {
    let home = Home::new();
    let huge = File::create(home.write("files/huge.toml", "")).unwrap();
    huge.set_len((64 << 20) + 1).unwrap();
    let long = "x".repeat(2 << 20);
    let pack = format!("[[puzzle]]\nnote = '{long}'\n[[puzzle]]\nid = 'good'\n{HEAD_GOLD}");
    home.write("files/long.toml", pack);
    let step = LESSON.split_once('\n').unwrap().1;
    home.write("files/steps.toml", LESSON.to_owned() + &step.repeat(10_000));
    home.write("files/wrong.toml", "[[puzzle]]\n".repeat(20_000));
    let ran = home.run(&["verify", "files", "--json"]);
    assert!(ran.err.contains("limit of 64 MiB") && ran.status == Some(2));
    let findings: Vec<Value> = (ran.out.lines().map(serde_json::from_str))
        .map(Result::unwrap)
        .collect();
    assert_eq!(findings.len(), 3 + 10_001);
    assert!(findings[1]["id"] == "good" && findings[1]["ok"] == true);
    for said in [
        "limit of 1 MiB",
        "more than 10,000 steps",
        "after 10,000 faults",
    ] {
        assert!(ran.out.contains(said), "{said}");
    }
    assert!(ran.out.lines().all(|line| line.len() < 300));
}

/// Sets the window's title, rings the bell, and reverses what follows; as TOML and JSON spell it.
const ESCAPED: &str = r"\u001b]0;owned\u0007\u009b31m\u202e\u007f";
const RAW: &str = "\u{1b}]0;owned\u{7}\u{9b}31m\u{202e}\u{7f}";

/// A data folder with both spellings wherever a file can have text.
fn hostile_home() -> Home {
    let home = Home::new();
    let text = format!("\"{ESCAPED}{RAW}<i>\"");
    let fields = ["id", "title", "author", "source", "note"].map(|key| format!("{key} = {text}\n"));
    let name = if cfg!(unix) { RAW } else { "a" };
    let pack = format!(
        "title = {text}\n[[puzzle]]\n{HEAD_GOLD}\n{}themes = [{text}]\n[[puzzle]]\n{text} = 1\n\
        [[puzzle]]\nsfen = {text}\n[[puzzle]]\n{HEAD_GOLD}\nsolution = [{text}]\n[{RAW}",
        fields.concat()
    );
    home.write(&format!("puzzles/{name}/{name}.toml"), pack);
    let lesson = format!(
        "id = {text}\ntitle = {text}\nchapter = {text}\n[[step]]\nid = {text}\nkind = 'choose'\n\
        text = {text}\noptions = [{{ text = {text}, right = true, fact = {text} }}]"
    );
    home.write("lessons/a.toml", lesson);
    let trapped = format!("[[step]]\nkind = 'mark'\ntext = ''\ngoal = '5e'\ntraps.{text} = ''");
    home.write(&format!("lessons/{name}b.toml"), trapped);
    home.write("settings.toml", format!("faces = {text}"));
    home.write(&format!("games/{name}.toml"), format!("side = {text}"));
    let attempts = (0..20).map(|number| {
        format!(
            r#"{{"at":"2020-03-01T09:00:00Z","event":"attempt","puzzle":"{number}{ESCAPED}","outcome":"left","misses":1,"hints":0,"millis":1,"themes":["{ESCAPED}"]}}
{{"at":"2020-03-01T09:00:00Z","event":"quiz","drill":"{ESCAPED}","rules":["{ESCAPED}"],"missed":["{ESCAPED}"],"correct":false}}
"#
        )
    });
    home.write("progress.jsonl", attempts.collect::<String>() + RAW);
    home
}

#[test]
fn no_control_character_from_a_file_is_printed() {
    let home = hostile_home();
    let commands = [
        "verify puzzles lessons",
        "import puzzles --data-dir other",
        "worksheet puzzles",
        "stats",
        "progress merge games",
    ];
    for command in commands {
        for json in ["", " --json"] {
            let ran = home.run(&Vec::from_iter((command.to_owned() + json).split(' ')));
            let printed = ran.out.clone() + &ran.err;
            let is_control = |sign| RAW.contains(sign) && !char::is_ascii_graphic(&sign);
            assert!(
                printed.contains("owned") && !printed.contains(is_control),
                "{ran:?}"
            );
        }
    }
    let sheet = home.run(&["worksheet", "puzzles"]).out;
    assert!(sheet.contains("&lt;i&gt;") && !sheet.contains("<i>"));
}

#[test]
fn no_escape_sequence_from_a_file_reaches_a_screen() {
    let home = hostile_home();
    // A terminal that obeyed the sequence would swallow its words.
    let shown = "]0;owned31m";
    let open = |args: &[&str]| Terminal::open(home.path(), args, &[]);
    let packs = home.path().join("puzzles");
    open(&["puzzles", packs.to_str().unwrap()])
        .wait_for("Mate in 1")
        .wait_for(shown);
    open(&["learn"])
        .wait_for("The course")
        .send("?")
        .wait_for("Help")
        .wait_for(shown);
    open(&["edit"])
        .wait_for("No king")
        .send("c")
        .wait_for(&format!("1. {shown}"));
}

#[test]
fn a_file_that_is_rewritten_in_another_encoding_keeps_its_words_and_leaves_a_copy() {
    let typed = "title = \"三手詰\"\n\n[[puzzle]]\nsfen = \"9/4k4/9/4P4/9/9/9/9/9 b 2G\"\n";
    let bytes = encoding_rs::SHIFT_JIS.encode(typed).0;
    for command in [
        "import new.sfen --pack club",
        "convert puzzles/club.toml --to toml -o puzzles/club.toml",
    ] {
        let home = Home::new();
        let pack = home.write("puzzles/club.toml", &bytes);
        home.write("new.sfen", "4k4/9/4P4/9/9/9/9/9/9 b G");
        let ran = home.run(&Vec::from_iter(command.split(' ')));
        assert!(ran.err.contains("was in Shift_JIS") && ran.err.contains("club.toml.bak"));
        assert!(
            std::fs::read_to_string(&pack)
                .unwrap()
                .contains("title = \"三手詰\"")
        );
        assert_eq!(
            std::fs::read(pack.with_extension("toml.bak")).unwrap(),
            *bytes
        );
    }
}
