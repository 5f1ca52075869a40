//! `komadai usi`: the solver and the player as an engine for shogi GUIs.

mod command;
mod play;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::TryRecvError;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use anyhow::Context as _;

use super::solve::Effort;
use super::{Status, in_usi};
use crate::content::plain;
use crate::engine::lines;
use crate::notation::sfen::Line;
use crate::shogi::{Color, Position};
use crate::solver::{Limits, Outcome, Problem, Solver};
use command::Command;
use play::{Clocks, Go, Signals};

/// Once the input has closed nobody can stop a search, so one that neither time nor nodes bound
/// gets only this long. That is enough for an easy problem that was piped in.
const AFTER_INPUT: Duration = Duration::from_secs(2);

type Job = Box<dyn FnOnce() + Send>;

struct Server {
    effort: Effort,
    style: play::Style,
    /// None after a bad `position`, so that no answer is given for an earlier one.
    game: Option<Line>,
    /// Searches run in turn on another thread, while this one listens for `stop`.
    jobs: mpsc::Sender<Job>,
    pending: Vec<Pending>,
}

/// A search that runs, or waits for its turn.
struct Pending {
    signals: Arc<Signals>,
    /// Closes when the answer has been given.
    answered: mpsc::Receiver<()>,
    is_bounded: bool,
    /// Whose move it ponders, and how long it may go on after `ponderhit`.
    pondering: Option<(Color, Option<Duration>)>,
}

pub(super) fn run() -> anyhow::Result<Status> {
    serve(lines(io::stdin()))
}

/// Runs only if standard input is no terminal and starts with a USI command.
pub(super) fn run_if_addressed() -> Option<anyhow::Result<Status>> {
    if io::stdin().is_terminal() {
        return None;
    }
    let mut input = lines(io::stdin()).peekable();
    Command::parse(input.peek()?.as_ref().ok()?).ok()?;
    Some(serve(input))
}

fn serve(input: impl Iterator<Item = io::Result<String>>) -> anyhow::Result<Status> {
    let (jobs, queue) = mpsc::channel::<Job>();
    let worker = std::thread::Builder::new().spawn(|| queue.into_iter().for_each(|job| job()))?;
    let mut server = Server {
        effort: command::DEFAULTS,
        style: play::Style::default(),
        game: None,
        jobs,
        pending: Vec::new(),
    };
    for line in input {
        let command = Command::parse(&line?);
        let quit = matches!(command, Ok(Command::Quit));
        if let Err(error) = command.and_then(|command| server.handle(command)) {
            remark(error);
        }
        if quit {
            break;
        }
    }
    server.pending.drain(..).for_each(Pending::finish);
    drop(server);
    worker.join().ok().context("the search failed")?;
    Ok(Status::Done)
}

impl Pending {
    fn stop(self) {
        self.signals.stop.store(true, Relaxed);
    }

    /// The search goes on, now on its own clock.
    fn ponder_hit(&mut self, clocks: Clocks) {
        let Some((turn, planned)) = self.pondering.take() else {
            return;
        };
        self.signals.withhold.store(false, Relaxed);
        if let Some(time) = clocks.time(turn).or(planned) {
            self.is_bounded = true;
            let stop = self.signals.stop.clone();
            std::thread::spawn(move || {
                std::thread::sleep(time);
                stop.store(true, Relaxed);
            });
        }
    }

    /// Waits for the answer, now that the input has closed.
    fn finish(self) {
        let wait = match self.is_bounded {
            _ if self.signals.withhold.load(Relaxed) => Duration::ZERO,
            true => Duration::MAX,
            false => AFTER_INPUT,
        };
        let _ = self.answered.recv_timeout(wait);
        self.stop();
    }
}

impl Server {
    fn handle(&mut self, command: Command) -> anyhow::Result<()> {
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
            Command::GoMate(time) => self.go_mate(time),
            Command::Go(go) => self.go(*go),
            Command::PonderHit(clocks) => {
                (self.pending.iter_mut()).for_each(|search| search.ponder_hit(clocks))
            }
            Command::Stop | Command::Quit => self.pending.drain(..).for_each(Pending::stop),
            Command::Nothing => {}
        }
        Ok(())
    }

    fn go_mate(&mut self, time: anyhow::Result<Duration>) {
        let is_bounded = time.as_ref().is_ok_and(|&time| time < Duration::MAX);
        let (position, mut effort) = (self.game.as_ref().map(Line::end), self.effort);
        self.queue(Signals::default(), is_bounded, None, move |signals| {
            let limits = Limits::none().cancelled_by(signals.stop.clone());
            let solved = time.and_then(|time_limit| {
                let position = position.context("there is no position to solve")?;
                effort.time_limit = time_limit;
                solve(position, effort, limits)
            });
            if let Err(error) = solved {
                remark(error);
                say("checkmate timeout");
            }
        });
    }

    fn go(&mut self, go: Go) {
        let (game, style) = (self.game.clone(), self.style);
        let turn = game.as_ref().map_or(Color::Black, |game| game.end().turn());
        let signals = Signals {
            withhold: (go.infinite || go.ponder).into(),
            ..Signals::default()
        };
        let is_bounded = go.time(turn).is_some() || go.nodes.is_some();
        let pondering = (go.ponder && !go.infinite).then(|| (turn, go.time(turn)));
        self.queue(signals, is_bounded, pondering, move |signals| {
            go.answer(game, style, signals)
        });
    }

    fn queue(
        &mut self,
        signals: Signals,
        is_bounded: bool,
        pondering: Option<(Color, Option<Duration>)>,
        search: impl FnOnce(&Signals) + Send + 'static,
    ) {
        (self.pending).retain(|search| search.answered.try_recv() == Err(TryRecvError::Empty));
        let (signals, (answering, answered)) = (Arc::new(signals), mpsc::channel());
        self.pending.push(Pending {
            signals: signals.clone(),
            answered,
            is_bounded,
            pondering,
        });
        // The worker outlives the server, so it is there to receive.
        let _ = self.jobs.send(Box::new(move || {
            search(&signals);
            drop(answering);
        }));
    }
}

/// Takes in commands as the engine would, but instead of searching gives the positions that were set.
#[cfg(any(test, fuzzing))]
pub(crate) fn positions_set_by(commands: &str) -> Vec<Line> {
    let (mut effort, mut style) = (command::DEFAULTS, play::Style::default());
    let mut games = Vec::new();
    for command in commands.lines().flat_map(Command::parse) {
        match command {
            Command::SetOption { name, value } => {
                let _ = command::set_option(&mut effort, &mut style, &name, &value);
            }
            Command::Position(game) => games.extend(game.map(|game| *game)),
            Command::Go(go) => _ = Color::ALL.map(|turn| go.time(turn)),
            _ => {}
        }
    }
    games
}

/// The GUI plays the line on its own board, so the defender gets no piece that it does not hold there.
fn solve(position: Position, effort: Effort, limits: Limits) -> anyhow::Result<()> {
    let usual = Problem::new(position.clone(), effort.rules)?;
    if usual.defender_got_the_rest() {
        remark(
            "the defender has nothing in hand, as sent; to give it the other pieces, list them in the SFEN",
        );
    }
    let problem = &Problem::literal(position, usual.rules())?;
    let limits = limits.reporting(Duration::from_secs(1), |nodes, elapsed| {
        say(info(nodes, elapsed))
    });
    let (mut solver, started) = (effort.solver(), Instant::now());
    let solution = effort.solve(&mut solver, Solver::solve_quickly, problem, limits);
    let info = info(solution.nodes, started.elapsed());
    say(match solution.outcome {
        Outcome::Mate { line, shortest } => {
            let moves = in_usi(&line).join(" ");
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
    Ok(())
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
