//! `komadai solve`

mod endgame;

use std::time::{Duration, Instant};

use anyhow::bail;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;
use serde_json::json;

use super::values::{rules, seconds};
use super::{Context, Status, in_usi};
use crate::content::pack::RulesFrom;
use crate::shogi::Position;
use crate::solver::{Limits, Outcome, Problem, Rules, Solution, Solver};
use crate::text;
use crate::tsume::two_kings::looks_composed;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai solve '4k4/9/4P4/9/9/9/9/9/9 b G'
  komadai solve problem.kif --shortest
  komadai solve positions.txt --time-limit 5 --json
  komadai solve '5RSk1/6g1l/6s1p/9/9/9/9/9/9 b S' --goal brinkmate")]
pub(super) struct Args {
    /// A SFEN or `startpos`, a file, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    position: String,
    /// What the player to move is to do
    #[arg(long, value_enum, default_value_t = Goal::Mate)]
    goal: Goal,
    /// The length of a brinkmate: one move, or two with a reply between [default: 1]
    #[arg(long, value_parser = PossibleValuesParser::new(["1", "3"]).try_map(|it| it.parse::<u16>()))]
    plies: Option<u16>,
    #[command(flatten)]
    effort: Effort,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Goal {
    /// Force mate by checks
    Mate,
    /// Threaten a mate that no reply can stop; lists every first move that does
    Brinkmate,
    /// Leave the other side without a mate; lists every move that does
    Defend,
}

/// How a problem is to be solved.
#[derive(Clone, Copy, clap::Args)]
pub(super) struct Effort {
    /// How length is counted [default: tsume, but game for a game ending or a bare SFEN with both kings]
    #[arg(long, value_parser = rules())]
    pub(super) rules: Option<Rules>,
    /// Go on until the mate is proved to be the shortest
    #[arg(long)]
    pub(super) shortest: bool,
    /// Give up on a position after this many seconds
    #[arg(long, value_name = "S", default_value = "60", value_parser = seconds)]
    pub(super) time_limit: Duration,
    /// The size up to which the table grows
    #[arg(long, value_name = "MIB", default_value_t = Solver::DEFAULT_HASH as u32, value_parser = clap::value_parser!(u32).range(1..=MAX_HASH))]
    pub(super) hash: u32,
    /// How many threads share the search
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=MAX_THREADS))]
    pub(super) threads: u32,
}

pub(super) const MAX_HASH: i64 = 1 << 20;
pub(super) const MAX_THREADS: i64 = 256;

impl Effort {
    pub(super) fn solver(self) -> Solver {
        Solver::with_hash(self.hash as usize).threads(self.threads as usize)
    }

    /// `usual` is how it solves without `--shortest`.
    pub(super) fn solve(
        self,
        solver: &mut Solver,
        usual: fn(&mut Solver, &Problem, &Limits) -> Solution,
        problem: &Problem,
        limits: Limits,
    ) -> Solution {
        let limits = limits.time(self.time_limit);
        match self.shortest {
            true => solver.shortest(problem, &limits),
            false => usual(solver, problem, &limits),
        }
    }
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    if args.plies.is_some() && args.goal != Goal::Brinkmate {
        bail!(text::say!(context.wording(), "cli-plies-without-brinkmate"));
    }
    match args.goal {
        Goal::Mate => mates(&args, context),
        Goal::Brinkmate | Goal::Defend => endgame::run(&args, context),
    }
}

fn mates(args: &Args, context: &Context) -> anyhow::Result<Status> {
    let (mut solver, mut first) = (args.effort.solver(), true);
    let mut told_of_rules = false;
    context.each_puzzle(&args.position, args.effort.rules, |puzzle| {
        let problem = &puzzle.problem;
        if problem.defender_got_the_rest() {
            context.tell_of_the_rest();
        }
        let (solution, elapsed) = with_spinner(context, |limits| {
            args.effort
                .solve(&mut solver, Solver::solve, problem, limits)
        });
        // Each comparison costs a search, so in a file of game endings one notice has to do.
        let is_due = puzzle.rules_from == RulesFrom::TwoKings
            || matches!(solution.outcome, Outcome::Mate { .. })
                && (!told_of_rules || looks_composed(&problem.position().setup()));
        let time_left = Limits::none().time(args.effort.time_limit.saturating_sub(elapsed));
        if is_due && let Some(notice) = puzzle.rules_notice(time_left) {
            context.tell_of_rules(puzzle.title.as_ref(), notice);
            told_of_rules = true;
        }
        if context.json {
            return context.print_json(&as_json(problem, &solution, elapsed));
        }
        let answer = context.wording().solution(problem, &solution, elapsed);
        print_answer(context, &mut first, problem.position(), &answer)
    })
}

/// Times a search, whose limits keep the spinner up to date.
fn with_spinner<T>(context: &Context, search: impl FnOnce(Limits) -> T) -> (T, Duration) {
    let style = indicatif::ProgressStyle::default_spinner().tick_chars("|/-\\ ");
    let bar = ProgressBar::new_spinner().with_style(style);
    let (show, wording) = (bar.clone(), context.wording());
    let limits = Limits::none().reporting(Duration::from_millis(250), move |nodes, elapsed| {
        show.set_message(text::solution::progress(wording, nodes, elapsed));
    });
    let started = Instant::now();
    let found = search(limits);
    let elapsed = started.elapsed();
    bar.finish_and_clear();
    (found, elapsed)
}

/// Below its board, and after a blank line unless it is the first.
fn print_answer(
    context: &Context,
    first: &mut bool,
    position: &Position,
    answer: &str,
) -> anyhow::Result<()> {
    let gap = if std::mem::take(first) { "" } else { "\n" };
    let board = context.board(position);
    context.print(format!("{gap}{board}\n\n{answer}"))
}

pub(super) fn result_name(outcome: &Outcome) -> &'static str {
    match outcome {
        Outcome::Mate { .. } => "mate",
        Outcome::NoMate => "no-mate",
        Outcome::Unknown => "unknown",
    }
}

fn as_json(problem: &Problem, solution: &Solution, elapsed: Duration) -> serde_json::Value {
    let (line, shortest) = match &solution.outcome {
        Outcome::Mate { line, shortest } => (in_usi(line), *shortest),
        _ => (Vec::new(), false),
    };
    json!({
        "result": result_name(&solution.outcome),
        "length": (!line.is_empty()).then_some(line.len()),
        "line": line,
        "shortest": shortest,
        "rules": problem.rules().to_string(),
        "nodes": solution.nodes,
        "seconds": elapsed.as_micros() as f64 / 1e6,
    })
}
