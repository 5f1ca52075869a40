//! Another USI engine as the opponent. Nothing that it says is trusted.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::usi_process::HANDSHAKE;
use super::{Choice, EngineError, UsiProcess};
use crate::shogi::game::{Declaration, Game};
use crate::shogi::{Illegal, Move};

/// How long after its time is up an answer is still awaited.
const GRACE: Duration = Duration::from_secs(5);

#[derive(Debug)]
pub(crate) enum Failure {
    Engine(EngineError),
    /// What it gave as its move.
    Unreadable(String),
    Illegal(Move, Illegal),
    /// It claimed a win by declaration without having one.
    FalseClaim,
}

pub(crate) struct UsiClient {
    program: String,
    arguments: Vec<String>,
    options: Vec<(String, String)>,
    handshake: Duration,
    grace: Duration,
    running: Option<UsiProcess>,
}

impl UsiClient {
    /// It is started when it is first asked for a move, and again after each failure.
    pub(crate) fn new(
        program: String,
        arguments: Vec<String>,
        options: Vec<(String, String)>,
    ) -> UsiClient {
        UsiClient {
            program,
            arguments,
            options,
            handshake: HANDSHAKE,
            grace: GRACE,
            running: None,
        }
    }

    pub(crate) fn choose(
        &mut self,
        game: &Game,
        time: Duration,
        stop: &AtomicBool,
    ) -> Result<Choice, Failure> {
        let (engine, words) = self.ask(game, time, stop).map_err(Failure::Engine)?;
        let choice = match words.first().map_or("", String::as_str) {
            "resign" => Choice::Resign,
            "win" if Declaration::of(game.position()).wins() => Choice::Declare,
            "win" => return Err(Failure::FalseClaim),
            word => {
                let mv = word.parse().map_err(|_| Failure::Unreadable(word.into()))?;
                (game.position().play(mv)).map_err(|reason| Failure::Illegal(mv, reason))?;
                Choice::Move(mv)
            }
        };
        self.running = Some(engine);
        Ok(choice)
    }

    /// Every engine understands byoyomi, and with a time for this move alone one that hangs is soon found out.
    fn ask(
        &mut self,
        game: &Game,
        time: Duration,
        stop: &AtomicBool,
    ) -> Result<(UsiProcess, Vec<String>), EngineError> {
        let mut engine = match self.running.take() {
            Some(engine) => engine,
            None => {
                let mut engine = UsiProcess::spawn(&self.program, &self.arguments)?;
                engine.greet(&self.options, self.handshake, stop)?;
                engine
            }
        };
        let moves: String = game.moves().iter().map(|mv| format!(" {mv}")).collect();
        let heading = if moves.is_empty() { "" } else { " moves" };
        engine.send(&format!("position sfen {}{heading}{moves}", game.start()))?;
        engine.send(&format!(
            "go btime 0 wtime 0 byoyomi {}",
            time.as_millis().max(1)
        ))?;
        let words = engine.expect_unless(stop, "bestmove", time.saturating_add(self.grace))?;
        Ok((engine, words))
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use crate::shogi::Position;

    /// The program and arguments that run [`the_mock_engine`], which answers `go` with `answer`.
    pub(crate) fn mock_command(answer: &str) -> (String, Vec<String>) {
        let program = std::env::current_exe().unwrap().display().to_string();
        let arguments = [
            "the_mock_engine",
            "--ignored",
            "--nocapture",
            &format!("answer={answer}"),
        ];
        (program, arguments.map(String::from).into())
    }

    #[test]
    #[ignore = "not a test: the others start it as their engine"]
    fn the_mock_engine() {
        let answer = std::env::args().find_map(|it| Some(it.strip_prefix("answer=")?.to_owned()));
        let Some(answer) = answer else { return };
        for line in std::io::stdin().lines().map_while(Result::ok) {
            match (line.split(' ').next().unwrap(), &*answer) {
                (_, "mute") | ("go", "hang") => {}
                ("usi", _) => println!("\nusiok"),
                ("isready", _) => println!("readyok"),
                ("go", "crash") => std::process::exit(3),
                ("go", _) => println!("info string thinking\r\nbestmove {answer}\r"),
                _ => {}
            }
        }
    }

    fn mock(answer: &str) -> UsiClient {
        let (program, arguments) = mock_command(answer);
        UsiClient::new(program, arguments, Vec::new())
    }

    fn asked(mut engine: UsiClient) -> String {
        let game = Game::new(Position::start());
        format!(
            "{:?}",
            engine.choose(&game, Duration::ZERO, &AtomicBool::new(false))
        )
    }

    #[test]
    fn each_way_to_fail_is_told_apart() {
        let brief = Duration::from_millis(100);
        let missing = UsiClient::new("./no-such-engine".into(), Vec::new(), Vec::new());
        for (engine, expected) in [
            (mock("7g7f ponder 3c3d"), "Ok(Move"),
            (mock("resign"), "Ok(Resign"),
            (missing, "Missing"),
            (mock("crash"), "Gone"),
            (
                UsiClient {
                    grace: brief,
                    ..mock("hang")
                },
                "Silent",
            ),
            (
                UsiClient {
                    handshake: brief,
                    ..mock("mute")
                },
                "Silent",
            ),
            (mock("2h2c"), "Blocked"),
            (mock("e2e4"), "Unreadable"),
            (mock("win"), "FalseClaim"),
        ] {
            let outcome = asked(engine);
            assert!(outcome.contains(expected), "{outcome} is not {expected}");
        }
    }
}
