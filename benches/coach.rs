//! How much the coach explains, and how fast, through the JSON of the real binary.
//!
//! `cargo bench --bench coach` takes an even sample of the composed puzzles. After `--`, a file of tab-separated
//! values with the columns `sfen` and `length` gives the problems instead.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use komadai::shogi::{Move, Position};
use komadai::solver::{Limits, Outcome, Problem, Rules, Solver};
use serde_json::Value;

const SAMPLE: usize = 1000;
const LONGEST: usize = 9;

fn built_in() -> Vec<String> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("puzzles")).unwrap();
    let mut files: Vec<_> = folder.map(|it| it.unwrap().path()).collect();
    files.retain(|path| path.extension().is_some_and(|end| end == "toml"));
    files.sort();
    let mut all = Vec::new();
    for file in files {
        let pack: toml::Table = fs::read_to_string(file).unwrap().parse().unwrap();
        let puzzles = pack["puzzle"].as_array().unwrap().iter();
        let composed = puzzles.filter(|it| it.get("rules").or(it.get("kind")).is_none());
        let short = composed.filter(|it| it["solution"].as_array().unwrap().len() <= LONGEST);
        all.extend(short.map(|it| it["sfen"].as_str().unwrap().to_owned()));
    }
    Vec::from_iter((0..SAMPLE).map(|index| all[index * all.len() / SAMPLE].clone()))
}

fn from_table(path: &str) -> Vec<String> {
    let text = fs::read_to_string(path).unwrap();
    let mut rows = text.lines().map(|line| Vec::from_iter(line.split('\t')));
    let header = rows.next().unwrap();
    let [sfen, length] =
        ["sfen", "length"].map(|name| header.iter().position(|it| *it == name).unwrap());
    let short = rows.filter(|row| row[length].parse::<usize>().unwrap() <= LONGEST);
    short.map(|row| row[sfen].to_owned()).collect()
}

/// A check that was not refuted in time has no explanation, and counts against the coach.
fn is_rejected(answer: &Value) -> bool {
    matches!(answer["verdict"].as_str(), Some("wrong" | "unknown"))
}

#[derive(Default)]
struct Tally {
    counts: BTreeMap<String, usize>,
    times: BTreeMap<&'static str, Vec<Duration>>,
}

impl Tally {
    /// Runs a command, and times it from start to exit.
    fn ask(&mut self, home: &Path, command: &'static str, args: &[&str]) -> Value {
        let mut komadai = Command::new(env!("CARGO_BIN_EXE_komadai"));
        komadai
            .args([command, "--json", "--rules", "tsume"])
            .args(args)
            .env("KOMADAI_HOME", home);
        let began = Instant::now();
        let output = komadai.output().unwrap();
        let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
        if command == "explain" || is_rejected(&answer) {
            self.times.entry(command).or_default().push(began.elapsed());
        }
        answer
    }

    /// Counts one of a group, and if it has a kind, as one that is named and as that kind.
    fn count(&mut self, group: &str, kind: &Value) {
        let kinds = kind
            .as_str()
            .into_iter()
            .flat_map(|kind| [format!("{group}: named"), format!("{group}: named: {kind}")]);
        for key in kinds.chain([group.into()]) {
            *self.counts.entry(key).or_default() += 1;
        }
    }

    fn print(&mut self) {
        for (key, &count) in &self.counts {
            let whole = key
                .rsplit_once(": ")
                .map_or(count, |(parent, _)| self.counts[parent]);
            println!(
                "{key:<40}{count:>6}{:>7.1}%",
                100.0 * count as f64 / whole as f64
            );
        }
        for (command, times) in &mut self.times {
            times.sort();
            let [median, high, worst] =
                [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
            println!("{command}: median {median:.1?}, 99% within {high:.1?}, worst {worst:.1?}");
        }
    }
}

fn moves(line: &Value) -> impl Iterator<Item = Move> {
    line.as_array()
        .unwrap()
        .iter()
        .map(|mv| mv.as_str().unwrap().parse().unwrap())
}

/// Asks a solver that shares no table with the coach.
fn mates(solver: &mut Solver, position: Position) -> bool {
    let problem = Problem::literal(position, Rules::Game).unwrap();
    // A small budget first, since the solver spends what it has left on tidying its line.
    for nodes in [100, 3_000, 100_000, 50_000_000] {
        match solver.solve(&problem, &Limits::none().nodes(nodes)).outcome {
            Outcome::Mate { .. } => return true,
            Outcome::NoMate => return false,
            _ => {}
        }
    }
    panic!("unconfirmed: {}", problem.position())
}

fn confirm(solver: &mut Solver, start: &Position, check: Move, answer: &Value) {
    assert!(moves(&answer["line"]).count() <= LONGEST);
    let mut position = start.play(check).unwrap();
    for mv in moves(&answer["line"]) {
        position = position.play(mv).unwrap();
        match position.turn() == start.turn() {
            true => assert!(!mates(solver, position.clone()), "{start} {answer}"),
            false => assert!(position.in_check()),
        }
    }
    if let Some(changed) = answer["would_mate"].as_str() {
        let checked = changed.parse::<Position>().unwrap().play(check).unwrap();
        let mut defended = checked
            .legal_moves()
            .into_iter()
            .map(|mv| checked.play(mv).unwrap());
        assert!(
            checked.in_check() && defended.all(|next| mates(solver, next)),
            "{start} {answer}"
        );
    }
}

fn main() {
    let table = std::env::args().skip(1).find(|it| !it.starts_with("--"));
    let problems = table.map_or_else(built_in, |path| from_table(&path));
    let (home, mut tally, mut solver) = (
        tempfile::tempdir().unwrap(),
        Tally::default(),
        Solver::new(),
    );
    for sfen in &problems {
        let problem = Problem::new(sfen.parse().unwrap(), Some(Rules::Tsume)).unwrap();
        for check in problem.position().checks() {
            let answer = tally.ask(home.path(), "check", &[sfen, &check.to_string()]);
            tally.count("first checks", &answer["verdict"]);
            if answer["verdict"] == "wrong" {
                confirm(&mut solver, problem.position(), check, &answer);
            }
            if is_rejected(&answer) {
                tally.count("dead end", &answer["dead_end"]);
                tally.count("would mate", &answer["missing"]);
            }
        }
        let explained = tally.ask(home.path(), "explain", &[sfen, "--time-limit", "2"]);
        for purpose in explained["purposes"].as_array().unwrap() {
            tally.count("purpose", &purpose["aim"]);
        }
    }
    println!(
        "{} problems; each share is of the row that it is under",
        problems.len()
    );
    tally.print();
}
