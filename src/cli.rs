//! The command line.

mod analyse;
mod assign;
mod bench;
mod check;
mod class;
mod completions;
mod compose;
mod context;
mod convert;
mod daily;
mod edit;
mod explain;
mod import;
mod input;
mod man;
mod mine;
mod moves;
mod output;
mod perft;
mod play;
mod profiles;
mod progress;
mod puzzles;
mod quiz;
mod review;
mod selection;
mod solve;
mod stats;
#[cfg(test)]
mod tests;
pub(crate) mod usi;
mod values;
mod verify;
mod workers;
mod worksheet;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::app::folder::Profile;
use crate::app::{Route, Series};
use crate::shogi::Move;
use crate::text::Language;
use context::Context;
use output::report_faults;

const EXAMPLES: &str = "\
Examples:
  komadai                                       Open the trainer
  komadai daily                                 Go straight to today's puzzle
  komadai solve '4k4/9/4P4/9/9/9/9/9/9 b G'     Find the mate
  komadai import my-problems                    Train on your own files
  komadai help solve                            Read about one command

A POSITION is a SFEN or `startpos`, in quotes, with or without `moves ...` \
after it; or a file (KIF, KI2, CSA, JKF, a pack, or positions one a line), with @N for the position after \
move N; or - for standard input.";

/// A shogi trainer for the terminal: lessons, drop quizzes and daily mate puzzles.
#[derive(Parser)]
#[command(name = "komadai", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Options of every command")]
struct Options {
    /// Print one JSON object a line, with moves in USI, and open no screen
    #[arg(long, global = true)]
    json: bool,
    /// Use no kanji, blocks or other characters outside ASCII
    #[arg(long, global = true)]
    ascii: bool,
    /// The language [default: the setting, else the system's; with --json, English]
    #[arg(long, global = true, value_name = "TAG", ignore_case = true, value_parser = values::one_of(Language::all(), Language::tag))]
    lang: Option<Language>,
    /// Where progress, settings and your own puzzles and lessons are kept [env: KOMADAI_HOME]
    #[arg(long, global = true, value_name = "FOLDER")]
    data_dir: Option<PathBuf>,
    /// Keep this learner's progress and settings apart from those of others [default: ask, if there are several]
    #[arg(long, global = true, value_name = "NAME")]
    profile: Option<Profile>,
}

#[derive(Subcommand)]
enum Command {
    /// Take the course, from the board to brinkmate and defence
    Learn,
    /// Solve today's puzzle
    Daily(daily::Args),
    /// Solve puzzles chosen for your rating and your weak themes
    Train,
    /// Browse the puzzles by kind, length and theme, or train on files of your own
    Puzzles(puzzles::Args),
    /// Take the quiz on legal drops, or a drill on moves, promotion, kanji or coordinates
    Quiz(quiz::Args),
    /// Play a game against the computer, a USI engine or a friend
    Play(play::Args),
    /// Find a game's mistakes, each with its cause and a better move, or open it on the analysis board
    Analyse(analyse::Args),
    /// List the mates that were missed in a game; in a terminal, the same screen as `analyse`
    Review(review::Args),
    /// Show your progress
    Stats,
    /// Hand your progress in to a teacher, or join what you did on another machine
    #[command(
        subcommand,
        after_help = "Examples:\n  komadai progress export --name Ken\n  komadai progress merge laptop/progress.jsonl"
    )]
    Progress(progress::Action),
    /// List the learners who share this data folder, or rename, remove or restore one
    Profiles(profiles::Args),
    /// Set homework, from the library or your own problems, and hand it out as a file or a link
    Assign(assign::Args),
    /// See who has solved what, what most of them missed, and each learner's weak themes
    Class(class::Args),
    /// Find a mate, a brinkmate or a defence, or prove that there is none
    Solve(solve::Args),
    /// Judge a move in a mate problem
    Check(check::Args),
    /// Explain a mate: what each move is for, the other defences, and the checks that fail
    Explain(explain::Args),
    /// List the legal moves, or say why one is illegal
    Moves(moves::Args),
    /// Write a game or a problem in another format: KIF, KI2, CSA, JKF, SFEN, USI, TOML or JSON
    Convert(convert::Args),
    /// Add problems from KIF, KI2, CSA, JKF, SFEN or TOML files to your own packs
    Import(import::Args),
    /// Set up a problem of your own, with the solver checking it as you go
    Edit(edit::Args),
    /// Write a sheet of puzzles or quiz questions to print, with the answers on their own pages
    Worksheet(worksheet::Args),
    /// Count the move sequences of a given depth
    Perft(perft::Args),
    /// Check that puzzles are sound and that lessons work
    Verify(verify::Args),
    /// Compose a pack of sound puzzles, and print it as TOML
    Compose(compose::Args),
    /// Find mates, defences or tactics in games of the computer against itself, and print them as TOML
    Mine(mine::Args),
    /// Run as a USI engine, as it also does when a shogi GUI starts it with no arguments
    Usi,
    /// Time the solver, alone or against another USI engine
    Bench(bench::Args),
    /// Print a script that completes commands and options in your shell
    Completions(completions::Args),
    /// Print the man page, or write one for every command
    Man(man::Args),
}

/// How a command ended. An error counts as `BadInput`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    /// `verify` found a flaw.
    Flawed = 1,
    /// The cause is already on standard error.
    BadInput = 2,
}

fn in_usi(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

fn dispatch(cli: Cli) -> anyhow::Result<Status> {
    // A shogi GUI starts its engines with no arguments.
    if cli.command.is_none()
        && !cli.options.json
        && let Some(served) = usi::run_if_addressed()
    {
        return served;
    }
    let context = &Context::new(cli.options)?;
    let status = run_command(cli.command, context);
    context.tell_of_a_new_profile();
    status
}

fn run_command(command: Option<Command>, context: &Context) -> anyhow::Result<Status> {
    let Some(command) = command else {
        return context.open([]);
    };
    match command {
        Command::Learn => context.open([Route::Course]),
        Command::Daily(args) => daily::run(args, context),
        Command::Train => context.open([Route::Puzzle(Series::Training(None, None))]),
        Command::Puzzles(args) => puzzles::run(args, context),
        Command::Quiz(args) => quiz::run(args, context),
        Command::Play(args) => play::run(args, context),
        Command::Analyse(args) => analyse::run(args, context),
        Command::Review(args) => review::run(args, context),
        Command::Stats => stats::run(context),
        Command::Progress(action) => progress::run(action, context),
        Command::Profiles(args) => profiles::run(args, context),
        Command::Assign(args) => assign::run(args, context),
        Command::Class(args) => class::run(args, context),
        Command::Solve(args) => solve::run(args, context),
        Command::Check(args) => check::run(args, context),
        Command::Explain(args) => explain::run(args, context),
        Command::Moves(args) => moves::run(args, context),
        Command::Convert(args) => convert::run(args, context),
        Command::Import(args) => import::run(args, context),
        Command::Edit(args) => edit::run(args, context),
        Command::Worksheet(args) => worksheet::run(args, context),
        Command::Perft(args) => perft::run(args, context),
        Command::Verify(args) => verify::run(args, context),
        Command::Compose(args) => compose::run(args, context),
        Command::Mine(args) => mine::run(args, context),
        Command::Usi => usi::run(),
        Command::Bench(args) => bench::run(args, context),
        Command::Completions(args) => completions::run(args),
        Command::Man(args) => man::run(args),
    }
}

/// Runs the program with the arguments of this process.
pub fn run() -> ExitCode {
    let status = match dispatch(Cli::parse()) {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => Status::Done,
        Err(error) => report_faults([error]),
    };
    ExitCode::from(status as u8)
}

/// Whoever read our output has seen enough, as with `| head`.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
