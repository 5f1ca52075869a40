//! How long the real binary takes to read and replay a long journal, and those of a class.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, Output};
use std::time::{Duration, Instant};

use chrono::{DateTime, TimeDelta};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

const RUNS: usize = 7;
const BUDGET: Duration = Duration::from_millis(200);
const CLASS_BUDGET: Duration = Duration::from_secs(1);

/// Three attempts at these puzzles for every two quiz answers, a quarter of each missed.
fn write_journal(path: &Path, events: usize, seed: u64, puzzles: &[Value]) {
    let mut file = BufWriter::new(File::create(path).unwrap());
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut at = DateTime::parse_from_rfc3339("2000-01-01T09:00:00.123456789+09:00").unwrap();
    writeln!(file, "{}", json!({"format": 1})).unwrap();
    for _ in 0..events {
        at += TimeDelta::minutes(10);
        let (missed, puzzle) = (rng.random_bool(0.25), rng.random_range(0..puzzles.len()));
        let wrong = Vec::from_iter(missed.then(|| &puzzles[puzzle]["wrong"]));
        let event = match rng.random_bool(0.6) {
            true => json!({
                "at": at, "event": "attempt", "puzzle": puzzles[puzzle]["id"], "wrong": wrong, "outcome": "solved",
                "misses": u8::from(missed), "hints": 0, "millis": 31_000, "rating": 400 + puzzle / 3,
                "plies": 3, "themes": ["head-gold", "deflection"],
            }),
            false => json!({
                "at": at, "event": "quiz", "drill": "drops", "rules": ["two-pawns", "dead-piece"],
                "missed": Vec::from_iter(missed.then_some("two-pawns")), "correct": !missed,
            }),
        };
        writeln!(file, "{event}").unwrap();
    }
    file.flush().unwrap();
}

fn run(home: &Path, args: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_komadai"));
    let output = command
        .args(args)
        .env("KOMADAI_HOME", home)
        .output()
        .unwrap();
    assert!(output.status.success() && !output.stdout.is_empty());
    output
}

/// That of the quickest run, which other work on the machine disturbs least.
fn time(home: &Path, args: &[&str]) -> Duration {
    let once = |_| {
        let began = Instant::now();
        let (output, time) = (run(home, args), began.elapsed());
        // A notice may mean that lines were skipped, and so not measured.
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        time
    };
    (0..RUNS).map(once).min().unwrap()
}

/// 5,000, each with a move to miss it by. The first 12 are set as homework, and their moves are checks that fail.
fn puzzles(home: &Path) -> Vec<Value> {
    let json = |args: &[&str]| {
        let output = run(home, &[args, &["--json"]].concat());
        let values = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
        Vec::from_iter(values.map(Result::unwrap))
    };
    let set = json(&["assign", "--title", "Week", "--length", "5", "--seed", "1"]).remove(0);
    let explained = json(&["explain", set["file"].as_str().unwrap()]);
    let ids = set["ids"].as_array().unwrap().iter().zip(explained);
    let homework = ids.map(|(id, it)| json!({"id": id, "wrong": it["tries"][0]["move"]}));
    let others = (0..).map(|number| json!({"id": format!("{number:012x}"), "wrong": "G*5b"}));
    homework.chain(others).take(5000).collect()
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let (home, puzzles) = (folder.path(), puzzles(folder.path()));
    let [none, many, ten_times] = [0, 100_000, 1_000_000].map(|events| {
        write_journal(&home.join("progress.jsonl"), events, 1, &puzzles);
        let stats = run(home, &["stats", "--json"]).stdout;
        let stats: Value = serde_json::from_slice(&stats).unwrap();
        assert_eq!(stats["puzzles_solved"] == 0, events == 0);
        time(home, &["stats", "--json"])
    });
    println!("no events          {none:>8.0?}");
    let (share, growth) = (
        many.div_duration_f64(BUDGET),
        ten_times.div_duration_f64(many),
    );
    println!("100,000 events     {many:>8.0?} ({share:.2} of the budget)");
    println!("1,000,000 events   {ten_times:>8.2?} ({growth:.1} times as long)");

    let handed_in = home.join("in");
    std::fs::create_dir(&handed_in).unwrap();
    for learner in 0..40 {
        write_journal(
            &handed_in.join(format!("{learner}.jsonl")),
            5000,
            learner,
            &puzzles,
        );
    }
    let report = |what: &str| {
        for form in [None, Some("--json"), Some("--csv")] {
            let args = ["class", "--journals", handed_in.to_str().unwrap()].into_iter();
            let time = time(home, &Vec::from_iter(args.chain(form)));
            let (form, share) = (
                form.unwrap_or_default(),
                time.div_duration_f64(CLASS_BUDGET),
            );
            println!(
                "40 learners of 5,000 events, {what} {form:<6} {time:>6.0?} ({share:.2} of the budget)"
            );
        }
    };
    report("12 puzzles   ");
    std::fs::remove_dir_all(home.join("puzzles")).unwrap();
    report("5,000 puzzles");
}
