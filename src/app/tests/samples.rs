//! What users have stored opens whole in every later release, however an editor has saved it since.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use chrono::NaiveDate;
use unicode_normalization::UnicodeNormalization;

use crate::app::folder::DataFolder;
use crate::app::saved_games::{SavedGames, read_finished};
use crate::content::lesson::{self, Audience, Task};
use crate::content::pack::Pack;
use crate::content::salvage;
use crate::content::saving::update;
use crate::content::{FileError, Source, toml_files};
use crate::notation::record::Ending;
use crate::progress::{Daily, Journal, Level};
use crate::shogi::Color;
use crate::solver::Rules;
use crate::trainer::play::Opponent;
use crate::trainer::play::choices::Engines;
use crate::trainer::settings::{Colours, Coordinates, Experience, Faces, Notation, Settings};

fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/format-1")
}

fn words(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items = items.into_iter().map(|item| item.to_string());
    items.collect::<Vec<_>>().join(" ")
}

fn check_journal(path: &Path) {
    let journal = Journal::open(path).unwrap();
    assert_eq!(journal.skipped_lines(), [0; 0]);
    let stored = fs::read_to_string(samples().join("progress.jsonl")).unwrap();
    let mut lines: Vec<_> = stored.lines().skip(1).collect();
    lines.rotate_right(1);
    let read = journal.entries().iter().map(serde_json::to_string);
    assert_eq!(
        words(read.map(Result::unwrap)),
        words(lines).replace(",\"merged\":true", "")
    );

    let (summary, day) = (journal.summary(), |it: &str| {
        it.parse::<NaiveDate>().unwrap()
    });
    assert!(summary.step_done("銀の一日", "see") && summary.lessons_done() == 2);
    assert_eq!((summary.quiz_answers(), summary.quiz_correct()), (2, 1));
    assert_eq!(
        (summary.puzzles_attempted(), summary.puzzles_solved()),
        (3, 1)
    );
    let (date, level) = (day("2026-03-01"), Level::Intermediate);
    assert!(summary.daily_solved(Daily { date, level }) && summary.streak(date) == 1);
    assert!(summary.rating.history().len() == 1 && summary.rating.points() < 1000);
    assert_eq!(summary.best_runs, [(12, day("2026-03-02"))]);
    let later = day("2026-04-01");
    assert_eq!(
        summary.missed_puzzles.due(later),
        ["missed", "頭金", "long"]
    );
    assert_eq!(summary.missed_rules.due(later), ["two-pawns"]);
}

fn check_settings(path: &Path) {
    let (it, faults) = salvage::<Settings>(path);
    assert_eq!(faults, []);
    assert_eq!(
        (it.faces.unwrap(), it.notation.unwrap(), it.coordinates),
        (Faces::Kanji, Notation::Japanese, Coordinates::Chess)
    );
    assert_eq!(
        (it.colours, it.level, it.experience),
        (
            Colours::Indexed,
            Level::Advanced,
            Some(Experience::KnowsRules)
        )
    );
    assert!(it.flip && it.ascii && it.reading && !it.play.coaching && it.play.level.number() == 4);
    let engines = salvage::<Engines>(path).0;
    let engine = engines.named("Fée").unwrap();
    assert_eq!(engine.time(), Duration::from_millis(250));
    let stored = format!("{engine:?}");
    for part in [
        r#""C:\\将棋\\fairy.exe""#,
        r#"["--usi"]"#,
        "Skill Level",
        "OwnBook",
        r#""none""#,
    ] {
        assert!(stored.contains(part), "{part} in {stored}");
    }
}

fn check_pack(folder: &Path) {
    let [file] = toml_files(folder).try_into().unwrap();
    let (pack, faults) = Pack::read(&Source::read(file.unwrap()).unwrap());
    assert_eq!((&*pack.title, faults), ("Café 詰将棋", Vec::new()));
    let read = pack.puzzles.iter().map(|it| {
        let problem = format!("{} {}", it.position(), words(&it.solution));
        (&*it.id, it.problem.rules(), problem.trim().to_owned())
    });
    let expected = [
        (
            "頭金",
            Rules::Tsume,
            "4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1 G*5b",
        ),
        (
            "3e3ee7c6cbdc",
            Rules::Tsume,
            "9/4k4/9/4P4/9/9/9/9/9 b 2G2r2b2g4s4n4l17p 1 G*5c 5b4a G*4b",
        ),
        ("literal", Rules::Tsume, "9/9/9/9/9/9/4p4/9/4K4 w g 1"),
        ("game", Rules::Game, "4k4/9/4P4/9/9/9/9/9/9 b Gp 1"),
    ];
    assert_eq!(
        read.collect::<Vec<_>>(),
        expected.map(|(a, b, c)| (a, b, c.to_owned()))
    );
    let first = &pack.puzzles[0];
    assert_eq!(
        (words(&first.themes), first.rating),
        ("head-gold week-1".into(), Some(400))
    );
    let texts = [&first.title, &first.author, &first.source, &first.note];
    assert_eq!(
        texts.map(|text| words(text.as_ref().unwrap().split_whitespace())),
        [
            "A gold on the head",
            "Zoë",
            "Club night",
            "The pawn guards the gold. 頭金です。"
        ]
    );
}

fn check_lesson(folder: &Path) {
    let (mut lessons, faults) = lesson::load(folder);
    assert_eq!(faults, []);
    let it = lessons.pop().unwrap();
    assert_eq!(
        (&*it.id, &*it.title, it.chapter.as_deref()),
        ("銀の一日", "A silver's day", Some("Café lessons"))
    );
    let all = [
        Audience::Beginners,
        Audience::ChessPlayers,
        Audience::ShogiPlayers,
    ];
    assert!(it.audiences == all && it.kanji && it.standard_coordinates && !it.promotion);
    assert_eq!(
        words(it.steps.iter().map(|step| &step.id)),
        "see 2 3 4 5 6 7"
    );
    let positions: Vec<_> = it.steps.iter().map(|it| it.position.to_string()).collect();
    let expected = [
        "9/9/9/9/4S4/9/9/9/9 b - 1",
        "9/9/9/9/4S4/9/9/9/9 b - 1",
        "9/9/9/4p4/9/9/4S4/9/9 b - 1",
        "4k4/9/9/3r1g3/9/9/9/9/K8 b S 1",
        "9/9/9/9/9/9/9/9/9 w s 1",
        "5k3/9/4G4/4P4/9/9/9/9/9 b G2r2b2g4s4n4l17p 1",
        "9/9/9/9/9/9/9/9/4K4 b 2r2b4g4s4n4l18p 1",
    ];
    assert_eq!(positions, expected);

    let [read, mark, stars, fork, choose, mate, place] = it.steps.try_into().unwrap();
    assert!(matches!(read.task, Task::Read) && read.text.ends_with("or straight ahead."));
    assert_eq!(words(read.show.iter().map(|set| set.squares.len())), "5 9");
    assert!(
        matches!(&mark.task, Task::Mark { goal, within: Some(within) }
        if words(goal.squares & *within) == "4d 5d 6d")
    );
    let trap = mark.trap_for_square("7d".parse().unwrap()).unwrap();
    assert_eq!(trap.text, "It moves one square only.");
    assert_eq!(mark.done.as_deref(), Some("Three squares."));
    let Task::Stars { hunt, par: Some(2) } = stars.task else {
        panic!("{stars:?}")
    };
    let near_the_pawn = hunt.after("5g5f".parse().unwrap()).unwrap();
    assert!(words(hunt.stars) == "4e 5f" && near_the_pawn.after("5f5e".parse().unwrap()).is_err());
    assert!(matches!(&fork.task, Task::Move(goal)
        if words(goal.solutions(&fork.position, false)) == "S*5c"));
    let trap = fork.trap_for_move("S*5d".parse().unwrap()).unwrap();
    assert_eq!(trap.text, "The gold would take it.");
    let Task::Choose(choices) = choose.task else {
        panic!("{choose:?}")
    };
    let choices = choices
        .iter()
        .map(|it| (&*it.text, it.right, it.why.as_deref()));
    assert!(choices.eq([
        ("Yes", true, None),
        ("No", false, Some("It can still step back."))
    ]));
    assert!(matches!(mate.task, Task::Mate { length: 1 }) && mate.themes == ["head-gold"]);
    assert_eq!(words(mate.last_move), "5b4a");
    assert!(matches!(place.task, Task::Place { pieces, goal }
        if words(pieces.iter().map(|it| it.color)) == "Black White" && Ok(&goal) == "startpos".parse().as_ref()));
}

fn check_games(folder: &Path) {
    let games = SavedGames::read(&folder.into());
    assert_eq!(games.faults, []);
    let [timed, friendly, engine] = games.unfinished.try_into().unwrap();
    let (timed, friendly, engine) = (timed.1, friendly.1, engine.1);
    assert!(matches!(timed.terms.opponent, Opponent::Level(level) if level.number() == 2));
    assert_eq!(
        (timed.terms.side, timed.terms.clock),
        (Color::White, "10+30".parse().ok())
    );
    assert_eq!(timed.began.to_rfc3339(), "2027-03-10T09:30:00+09:00");
    assert_eq!(words(timed.game().moves()), "7g7f 3c3d 2g2f");
    let steps = timed.record().main.steps;
    assert_eq!(
        words(steps.iter().map(|it| it.time.unwrap().as_millis())),
        "450 7000 450"
    );
    assert_eq!(
        (&friendly.terms.opponent, friendly.terms.clock),
        (&Opponent::Person, None)
    );
    assert_eq!(friendly.game().start().turn(), Color::White);
    assert_eq!(engine.terms.opponent, Opponent::Engine("Fée".into()));

    let [finished] = games.finished.try_into().unwrap();
    let record = read_finished(&finished).unwrap();
    assert_eq!(words(record.moves()), "7g7f 3c3d 8h2b+ 3a2b");
    let times = record
        .main
        .steps
        .iter()
        .map(|it| it.time.unwrap().as_secs());
    assert_eq!(
        (&*words(times), &record.main.ending),
        ("7 1 65 2", &Some(Ending::Resigned))
    );
    assert_eq!(
        record.players[Color::White].as_deref(),
        Some("komadai level 2")
    );
    assert_eq!(record.header("持ち時間"), Some("10分+30秒"));
}

fn check_all(root: &Path) {
    let folder = DataFolder::new(root.into());
    check_journal(folder.journal().path());
    check_settings(folder.settings().path());
    check_pack(folder.puzzles().path());
    check_lesson(folder.lessons().path());
    check_games(folder.games().path());
}

type Save<'a> = &'a dyn Fn(&str) -> Vec<u8>;

/// Copies the samples into `root`, with each file's text as `save` makes it.
fn copy_samples(root: &Path, save: Save) {
    for entry in walkdir::WalkDir::new(samples()) {
        let from = entry.unwrap().into_path();
        let name = from.strip_prefix(samples()).unwrap().to_str().unwrap();
        let to = root.join(name.replace("club.toml", "Café　詰将棋.TOML.txt"));
        match fs::read_to_string(&from) {
            Ok(text) => fs::write(to, save(&text.replace("\r\n", "\n"))).unwrap(),
            Err(_) => fs::create_dir_all(to).unwrap(),
        }
    }
}

#[test]
fn every_file_of_format_1_opens_whole() {
    check_all(&samples());
    let lesson = Source::read(&samples().join("lessons/silver.toml")).unwrap();
    assert_eq!(lesson::verify(&lesson, false).flaws, []);
}

#[test]
fn every_file_opens_the_same_however_it_was_saved_or_typed() {
    let notepad = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| {
        Vec::from_iter(notepad(text).encode_utf16().flat_map(unit))
    };
    let spaced = |text: &str| {
        let padded = text.replace(" = \"", " = \" ").replace("\" \"\"", "\"\"\"");
        (padded.replace(" = ", "\u{3000}=\u{a0}\t")).replace('\n', " \u{3000}\n\n")
    };
    let ways: [Save; 6] = [
        &|text| notepad(text).into(),
        &|text| utf16(text, u16::to_le_bytes),
        &|text| utf16(text, u16::to_be_bytes),
        &|text| format!("\n\n{}", text.trim_end()).into(),
        &|text| spaced(text).into(),
        &|text| text.nfd().collect::<String>().into(),
    ];
    for (number, save) in ways.into_iter().enumerate() {
        println!("way {number}");
        let home = tempfile::tempdir().unwrap();
        let root = home.path().join("Zoë の　将棋");
        copy_samples(&root, save);
        check_all(&root);
        update::<Settings>(&root.join("settings.toml"), |it| it.flip = false).unwrap();
        update::<Settings>(&root.join("settings.toml"), |it| it.flip = true).unwrap();
        check_settings(&root.join("settings.toml"));
    }
}

/// The faults of a sample with this text.
fn faults(name: &str, text: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.toml");
    fs::write(&path, text).unwrap();
    let source = Source::read(&path).unwrap();
    let faults = match name.split('/').next().unwrap() {
        "puzzles" => Pack::read(&source).1,
        "lessons" => lesson::verify(&source, false).flaws,
        "games" => SavedGames::read(&folder.path().into()).faults,
        _ => salvage::<Settings>(&path).1,
    };
    faults.iter().map(FileError::to_string).collect()
}

const TOML_SAMPLES: [&str; 4] = [
    "settings.toml",
    "puzzles/club.toml",
    "lessons/silver.toml",
    "games/2027-03-10-093000.toml",
];

#[test]
fn every_mistyped_key_and_name_gets_its_line_and_the_right_one() {
    let named = "faces notation coordinates experience kind turn for side themes";
    let mut tried = 0;
    for name in TOML_SAMPLES {
        let text = fs::read_to_string(samples().join(name)).unwrap();
        for (index, line) in text.lines().enumerate() {
            let bare = line.trim_start_matches(['[', ' ', '{']);
            let key = bare.split([' ', ']', '.']).next().unwrap();
            let value = line.split('"').nth(1);
            let value = value.filter(|_| named.split(' ').any(|it| it == key));
            let is_key = key.len() > 1 && key.bytes().all(|it| matches!(it, b'a'..=b'z' | b'_'));
            for word in is_key.then_some(key).into_iter().chain(value) {
                let mut lines: Vec<_> = text.lines().collect();
                let doubled = line.replacen(word, &format!("{}{word}", &word[..1]), 1);
                lines[index] = &doubled;
                let faults = faults(name, &lines.join("\n"));
                let (place, help) = (format!(".toml:{}:", index + 1), format!("mean `{word}`?"));
                let is_told = |fault: &String| fault.contains(&place) && fault.contains(&help);
                assert!(faults.iter().any(is_told), "{doubled}: {faults:?}");
                tried += 1;
            }
        }
    }
    assert!(tried > 120, "{tried}");
}

#[test]
fn a_newer_format_is_refused_for_that_alone_and_left_untouched() {
    for name in TOML_SAMPLES {
        let text = fs::read_to_string(samples().join(name)).unwrap();
        let faults = faults(name, &text.replace("format = 1", "format = 2\nnew = true"));
        let is_refusal = |fault: &str| fault.contains(":1: this file has format 2");
        assert!(
            matches!(&faults[..], [only] if is_refusal(only)),
            "{faults:?}"
        );
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, "format = 2").unwrap();
    assert!(update::<Settings>(&path, |it| it.flip = true).is_err());
    assert_eq!(fs::read_to_string(path).unwrap(), "format = 2");
}
