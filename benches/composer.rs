//! How long `compose` takes for ten mates in 5, and `verify` for the whole library.

use std::process::Command;
use std::time::{Duration, Instant};

const BUDGET: Duration = Duration::from_secs(30);

fn timed(args: &[&str]) -> (Duration, String) {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_komadai"));
    command.args(args).env("KOMADAI_HOME", home.path());
    let start = Instant::now();
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    (start.elapsed(), String::from_utf8(output.stdout).unwrap())
}

fn main() {
    for seed in ["1", "2", "3"] {
        let (time, pack) = timed(&["compose", "--length", "5", "--count", "10", "--seed", seed]);
        assert_eq!(pack.matches("[[puzzle]]").count(), 10);
        let share = 100.0 * time.as_secs_f64() / BUDGET.as_secs_f64();
        println!("ten mates in 5, seed {seed}: {time:.1?}, {share:.0}% of {BUDGET:?}");
    }
    let (time, report) = timed(&["verify", concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles")]);
    let summary = report.lines().last().unwrap();
    println!("verify puzzles: {time:.1?}, {summary}");
}
