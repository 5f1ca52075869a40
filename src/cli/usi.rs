//! `komadai usi`: the solver and the player as an engine for shogi GUIs.

mod command;
mod play;

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use anyhow::Context as _;

use super::Status;
use super::solve::Effort;
use crate::content::plain;
use crate::notation::sfen::Line;
use crate::shogi::Move;
use crate::solver::{Limits, Outcome, Problem};
use crate::text::{Wording, say};
use command::Command;

/// Far more than the longest record needs. A longer line is read in pieces, none of them understood.
const MAX_LINE: u64 = 1 << 20;

type Job = Box<dyn FnOnce() + Send>;

struct Engine {
    effort: Effort,
    style: play::Style,
    /// The latest search ends only on `stop`.
    endless: bool,
    /// None after a bad `position`, so that no answer is given for an earlier one.
    game: Option<Line>,
    stop: Arc<AtomicBool>,
    /// Searches run in turn on another thread, while this one listens for `stop`.
    jobs: mpsc::Sender<Job>,
}

pub(super) fn run() -> anyhow::Result<Status> {
    let (jobs, queue) = mpsc::channel::<Job>();
    let worker = std::thread::Builder::new().spawn(|| queue.into_iter().for_each(|job| job()))?;
    let mut engine = Engine {
        effort: command::DEFAULTS,
        style: play::Style::default(),
        endless: false,
        game: None,
        stop: Arc::default(),
        jobs,
    };
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    while input.by_ref().take(MAX_LINE).read_until(b'\n', &mut line)? > 0 {
        let command = Command::parse(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}'));
        let quit = matches!(command, Ok(Command::Quit));
        if let Err(error) = command.and_then(|command| engine.obey(command)) {
            remark(error);
        }
        line.clear();
        if quit {
            break;
        }
    }
    // At the end of the input a search still finishes, so that commands can be piped in.
    engine.stop.fetch_or(engine.endless, Ordering::Relaxed);
    drop(engine);
    worker.join().ok().context("the search failed")?;
    Ok(Status::Done)
}

impl Engine {
    fn obey(&mut self, command: Command) -> anyhow::Result<()> {
        match command {
            Command::Usi => say(format!(
                "id name komadai {}\nid author the komadai developers\n{}\nusiok",
                env!("CARGO_PKG_VERSION"),
                command::options()
            )),
            Command::IsReady => say("readyok"),
            Command::SetOption { name, value } => {
                command::set_option(&mut self.effort, &mut self.style, &name, &value)?
            }
            Command::Position(game) => {
                self.game = None;
                self.game = Some(*game?);
            }
            Command::GoMate(time) => {
                let task = time.and_then(|time_limit| {
                    let position = self
                        .game
                        .as_ref()
                        .context("there is no position to solve")?
                        .end();
                    Ok((
                        Problem::new(position, self.effort.rules)?,
                        Effort {
                            time_limit,
                            ..self.effort
                        },
                    ))
                });
                let limits = Limits::none().cancelled_by(self.stop.clone());
                self.queue(move || match task {
                    Ok((problem, effort)) => solve(&problem, effort, limits),
                    Err(error) => {
                        remark(error);
                        say("checkmate timeout");
                    }
                });
            }
            Command::Go(go) => {
                self.endless |= go.is_endless();
                let (game, style, stop) = (self.game.clone(), self.style, self.stop.clone());
                self.queue(move || go.answer(game, style, stop));
            }
            Command::Stop | Command::Quit => {
                self.endless = false;
                std::mem::take(&mut self.stop).store(true, Ordering::Relaxed)
            }
            Command::Nothing => {}
        }
        Ok(())
    }

    fn queue(&self, job: impl FnOnce() + Send + 'static) {
        // The worker outlives the engine, so it is there to receive.
        let _ = self.jobs.send(Box::new(job));
    }
}

/// Takes in commands as the engine would, but instead of searching gives the positions that were set.
#[cfg(any(test, fuzzing))]
pub(crate) fn rehearse(commands: &str) -> Vec<Line> {
    let (mut effort, mut style) = (command::DEFAULTS, play::Style::default());
    let mut games = Vec::new();
    for command in commands.lines().flat_map(Command::parse) {
        match command {
            Command::SetOption { name, value } => {
                let _ = command::set_option(&mut effort, &mut style, &name, &value);
            }
            Command::Position(game) => games.extend(game.map(|game| *game)),
            Command::Go(go) => _ = crate::shogi::Color::ALL.map(|turn| go.time(turn)),
            _ => {}
        }
    }
    games
}

fn solve(problem: &Problem, effort: Effort, limits: Limits) {
    if problem.defender_got_the_rest() {
        remark(say!(Wording::default(), "notices-defender-got-the-rest"));
    }
    let limits = limits.reporting(Duration::from_secs(1), |nodes, elapsed| {
        say(info(nodes, elapsed))
    });
    let (mut solver, started) = (effort.solver(), Instant::now());
    let solution = effort.solve(&mut solver, problem, limits);
    let info = info(solution.nodes, started.elapsed());
    say(match solution.outcome {
        Outcome::Mate { line, shortest } => {
            let moves = line
                .iter()
                .map(Move::to_string)
                .collect::<Vec<_>>()
                .join(" ");
            let plies = if shortest {
                line.len().to_string()
            } else {
                "+".to_owned()
            };
            format!("{info} score mate {plies} pv {moves}\ncheckmate {moves}")
        }
        Outcome::NoMate => format!("{info}\ncheckmate nomate"),
        Outcome::Unknown => format!("{info}\ncheckmate timeout"),
    });
}

fn info(nodes: u64, elapsed: Duration) -> String {
    let speed = u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1);
    format!(
        "info time {} nodes {nodes} nps {speed}",
        elapsed.as_millis()
    )
}

fn remark(text: impl Display) {
    say(format!(
        "info string {}",
        plain(&text.to_string()).replace('\n', " ")
    ));
}

fn say(lines: impl Display) {
    // If the GUI has gone, the input ends too.
    let _ = writeln!(io::stdout(), "{lines}");
}
