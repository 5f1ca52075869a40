//! `komadai bench`

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::{Context as _, anyhow};
use indicatif::ProgressBar;
use serde::Serialize;

use super::solve::{Effort, result_name};
use super::{Context, Status};
use crate::engine::{EngineError, HANDSHAKE, UsiProcess};
use crate::shogi::Move;
use crate::solver::{Limits, Outcome, Problem, Solver};

/// Random positions that take some searching, with and without a mate.
const OWN_POSITIONS: &str = include_str!("bench/positions.sfen");
/// How long after its time is up an engine's answer is still awaited.
const GRACE: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai bench
  komadai bench problems.txt --time-limit 5 --engine ./other-engine")]
pub(super) struct Args {
    /// A file of positions, or - for standard input [default: the built-in set]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    positions: Option<String>,
    /// Another USI engine to race, with its arguments
    #[arg(long, value_name = "COMMAND")]
    engine: Option<String>,
    /// An option for that engine; may be repeated
    #[arg(long, value_name = "NAME=VALUE", requires = "engine", value_parser = name_and_value)]
    option: Vec<(String, String)>,
    #[command(flatten)]
    effort: Effort,
}

fn name_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write it as NAME=VALUE")?;
    Ok((name.to_owned(), value.to_owned()))
}

#[derive(Default, Serialize)]
struct Tally {
    engine: String,
    mate: u32,
    no_mate: u32,
    unknown: u32,
    /// Lines that do not mate when they are replayed.
    bad_line: u32,
    /// A position without an answer costs the whole time limit.
    seconds: f64,
    /// Its time over ours.
    ratio: f64,
    nodes: Option<u64>,
}

impl Tally {
    fn add(&mut self, result: &str, elapsed: Duration, limit: Duration) {
        let (count, cost) = match result {
            "mate" => (&mut self.mate, elapsed),
            "no-mate" => (&mut self.no_mate, elapsed),
            "bad-line" => (&mut self.bad_line, limit),
            _ => (&mut self.unknown, limit),
        };
        *count += 1;
        self.seconds += cost.min(limit).as_secs_f64();
    }

    fn row(&self) -> String {
        let nodes = self.nodes.map_or("-".to_owned(), |nodes| nodes.to_string());
        format!(
            "{:5}{:9}{:9}{:10}{:10.3}{:8.2}{nodes:>12}  {}",
            self.mate,
            self.no_mate,
            self.unknown,
            self.bad_line,
            self.seconds,
            self.ratio,
            self.engine
        )
    }
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let (effort, mut problems) = (args.effort, Vec::new());
    let mut add = |problem| {
        problems.push(problem);
        Ok(())
    };
    let status = match &args.positions {
        Some(positions) => context.each_puzzle(positions, effort.rules, |it| add(it.problem))?,
        None => OWN_POSITIONS
            .lines()
            .try_for_each(|sfen| add(Problem::new(sfen.parse()?, effort.rules)?))
            .map(|()| Status::Done)?,
    };
    let named = |engine: &str| Tally {
        engine: engine.to_owned(),
        ..Tally::default()
    };
    let (mut ours, mut rival) = (named("komadai"), args.engine.as_deref().map(named));
    let bar = ProgressBar::new(problems.len() as u64);
    // The two take turns, so that whatever else the machine does slows both alike.
    for problem in bar.wrap_iter(problems.iter()) {
        let (mut solver, started) = (effort.solver(), Instant::now());
        let solution = effort.solve(&mut solver, Solver::solve_quickly, problem, Limits::none());
        let result = result_name(&solution.outcome);
        ours.add(result, started.elapsed(), effort.time_limit);
        *ours.nodes.get_or_insert(0) += solution.nodes;
        drop(solver);
        if let Some(rival) = &mut rival {
            let (result, elapsed) = ask(&rival.engine, &args.option, problem, effort)
                .with_context(|| format!("the engine {}", rival.engine))?;
            rival.add(result, elapsed, effort.time_limit);
        }
    }
    bar.finish_and_clear();
    let base = ours.seconds.max(f64::MIN_POSITIVE);
    if !context.json {
        context.print(" mate  no mate  unknown  bad line   seconds   ratio       nodes  engine")?;
    }
    for mut tally in [ours].into_iter().chain(rival) {
        tally.ratio = tally.seconds / base;
        match context.json {
            true => context.print_json(&tally)?,
            false => context.print(tally.row())?,
        }
    }
    Ok(status)
}

/// Starts the engine afresh, so that it too begins with an empty table.
fn ask(
    command: &str,
    options: &[(String, String)],
    problem: &Problem,
    effort: Effort,
) -> anyhow::Result<(&'static str, Duration)> {
    let words = shlex::split(command).unwrap_or_default();
    let (program, arguments) = words.split_first().context("that is no command")?;
    let ours = [("USI_Hash", effort.hash), ("Threads", effort.threads)]
        .map(|(name, value)| (name.to_owned(), value.to_string()));
    let mut engine = UsiProcess::spawn(program, arguments)?;
    let (words, elapsed) = go_mate(&mut engine, &[&ours, options].concat(), problem, effort)
        .map_err(|error| match &engine.into_stderr()[..] {
            [] => anyhow!(error),
            lines => anyhow!("{error}. Its standard error ends:\n{}", lines.join("\n")),
        })?;
    let line: Result<Vec<Move>, _> = words.iter().map(|word| word.parse()).collect();
    let result = match words.first().map(String::as_str) {
        // Some engines say "nomate" when the time runs out.
        Some("nomate") if elapsed < effort.time_limit.mul_f64(0.98) => {
            result_name(&Outcome::NoMate)
        }
        None | Some("nomate" | "timeout" | "notimplemented") => result_name(&Outcome::Unknown),
        _ if line.is_ok_and(|line| problem.ends_in_mate(&line)) => "mate",
        _ => "bad-line",
    };
    Ok((result, elapsed))
}

/// The words after `checkmate`, or none if it is late, and the time that it took.
fn go_mate(
    engine: &mut UsiProcess,
    options: &[(String, String)],
    problem: &Problem,
    effort: Effort,
) -> Result<(Vec<String>, Duration), EngineError> {
    engine.handshake(options, HANDSHAKE, &AtomicBool::new(false))?;
    let started = Instant::now();
    engine.send(&format!("position sfen {}", problem.position()))?;
    engine.send(&format!("go mate {}", effort.time_limit.as_millis()))?;
    let words = match engine.expect("checkmate", effort.time_limit.saturating_add(GRACE)) {
        Err(EngineError::Silent) => Vec::new(),
        answer => answer?,
    };
    Ok((words, started.elapsed()))
}
