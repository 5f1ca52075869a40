//! How long the real binary takes to read and replay a long journal.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use chrono::{DateTime, TimeDelta};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

const RUNS: usize = 7;
const BUDGET: Duration = Duration::from_millis(200);
const PUZZLES: u32 = 5000;

/// Three attempts at puzzles for every two quiz answers, a quarter of each missed.
fn write_journal(home: &Path, events: usize) {
    let mut file = BufWriter::new(File::create(home.join("progress.jsonl")).unwrap());
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut at = DateTime::parse_from_rfc3339("2000-01-01T09:00:00.123456789+09:00").unwrap();
    writeln!(file, "{}", json!({"format": 1})).unwrap();
    for _ in 0..events {
        at += TimeDelta::minutes(10);
        let (missed, puzzle) = (rng.random_bool(0.25), rng.random_range(0..PUZZLES));
        let event = match rng.random_bool(0.6) {
            true => json!({
                "at": at, "event": "attempt", "puzzle": format!("{puzzle:012x}"), "outcome": "solved",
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

/// The quickest run of `komadai stats --json`, which other work on the machine disturbs least.
fn time_stats(events: usize) -> Duration {
    let home = tempfile::tempdir().unwrap();
    write_journal(home.path(), events);
    let run = |_| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_komadai"));
        command
            .args(["stats", "--json"])
            .env("KOMADAI_HOME", home.path());
        let began = Instant::now();
        let output = command.output().unwrap();
        let time = began.elapsed();
        let stats: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(output.stderr.is_empty() && (stats["puzzles_solved"] == 0) == (events == 0));
        time
    };
    (0..RUNS).map(run).min().unwrap()
}

fn main() {
    let [none, many, ten_times] = [0, 100_000, 1_000_000].map(time_stats);
    let (many, ten_times) = (many.saturating_sub(none), ten_times.saturating_sub(none));
    println!("no events          {none:>8.0?}, which is taken off the others");
    println!(
        "100,000 events     {many:>8.0?} ({:.2} of the budget)",
        many.div_duration_f64(BUDGET)
    );
    println!(
        "1,000,000 events   {ten_times:>8.2?} ({:.1} times as long)",
        ten_times.div_duration_f64(many)
    );
}
