//! Another USI engine as the opponent, or for analysis. Nothing that it says is trusted.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::analysis::{Analysis, Choice};
use super::usi_info::Info;
use super::usi_process::{EngineError, HANDSHAKE, TO_OBEY, UsiProcess};
use crate::shogi::game::Game;
use crate::shogi::{Color, Illegal, Move};

/// How long after its time is up an answer is still awaited.
const GRACE: Duration = Duration::from_secs(5);

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Failure {
    pub(crate) kind: FailureKind,
    /// The last lines of its standard error, as it wrote them.
    pub(crate) stderr: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum FailureKind {
    /// What it gave as its move.
    Unreadable(String),
    Illegal(Move, Illegal),
    /// It claimed a win by declaration without having one.
    FalseClaim,
    /// Last, since it is never sent.
    #[serde(skip)]
    Engine(EngineError),
}

/// Dropping it sends `quit`, and waits at most a second for the engine to end.
pub(crate) struct UsiClient {
    program: String,
    arguments: Vec<String>,
    options: Vec<(String, String)>,
    handshake: Duration,
    grace: Duration,
    running: Option<UsiProcess>,
    /// The side that it was last asked to move for.
    side: Color,
    /// How many it was last asked for.
    lines: usize,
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
            side: Color::White,
            lines: 1,
        }
    }

    /// Setting `stop` calls the question off: the result is then a failure, to be ignored.
    pub(crate) fn choose(
        &mut self,
        game: &Game,
        time: Duration,
        stop: &AtomicBool,
    ) -> Result<Choice, Failure> {
        self.side = game.turn();
        let answer = self.ask(game, time, stop).map_err(FailureKind::Engine);
        let is_called_off = answer.is_err() && stop.load(Ordering::Relaxed);
        answer
            .and_then(|words| choice(game, &words))
            .map_err(|kind| self.fail(kind, is_called_off))
    }

    /// None if it gives no line with a score. Setting `stop` cuts the time short.
    pub(super) fn analyse(
        &mut self,
        game: &Game,
        lines: usize,
        time: Duration,
        stop: &AtomicBool,
    ) -> Result<Option<Analysis>, Failure> {
        let (mut info, grace) = (Info::default(), self.grace);
        let hear = &mut |line: &str| _ = info.take(game.position(), line);
        let changes_lines = self.lines != lines;
        let answer = self.set_up(game, stop).and_then(|engine| {
            if changes_lines {
                engine.send(&format!("setoption name MultiPV value {lines}"))?;
            }
            // Of a given time an engine would keep a margin of its own.
            engine.send("go infinite")?;
            engine.listen(stop, "bestmove", time, hear).or_else(|_| {
                engine.send("stop")?;
                engine.listen(&AtomicBool::new(false), "bestmove", grace, hear)
            })
        });
        self.lines = lines;
        answer.map_err(|error| self.fail(FailureKind::Engine(error), false))?;
        Ok(info.into_analysis(lines))
    }

    fn fail(&mut self, kind: FailureKind, is_called_off: bool) -> Failure {
        let failed = (self.running).take_if(|engine| !(is_called_off && stops(engine)));
        let stderr = failed.map(UsiProcess::into_stderr).unwrap_or_default();
        self.lines = 1;
        Failure { kind, stderr }
    }

    /// Tells the engine the result, with no winner for a draw, and ends it.
    pub(crate) fn game_over(&mut self, winner: Option<Color>) {
        if let Some(mut engine) = self.running.take() {
            // One that has gone already has no use for it.
            let _ = engine.send(match winner {
                None => "gameover draw",
                Some(winner) if winner == self.side => "gameover win",
                Some(_) => "gameover lose",
            });
        }
    }

    /// Every engine understands byoyomi, and with a time for this move alone one that hangs is soon found out.
    fn ask(
        &mut self,
        game: &Game,
        time: Duration,
        stop: &AtomicBool,
    ) -> Result<Vec<String>, EngineError> {
        let patience = time.saturating_add(self.grace);
        let engine = self.set_up(game, stop)?;
        engine.send(&format!(
            "go btime 0 wtime 0 byoyomi {}",
            time.as_millis().max(1)
        ))?;
        engine.expect_unless(stop, "bestmove", patience)
    }

    fn set_up(&mut self, game: &Game, stop: &AtomicBool) -> Result<&mut UsiProcess, EngineError> {
        let engine = match &mut self.running {
            Some(engine) => engine,
            none => {
                let engine = none.insert(UsiProcess::spawn(&self.program, &self.arguments)?);
                engine.handshake(&self.options, self.handshake, stop)?;
                engine
            }
        };
        let moves: String = game.moves().iter().map(|mv| format!(" {mv}")).collect();
        let heading = if moves.is_empty() { "" } else { " moves" };
        engine.send(&format!("position sfen {}{heading}{moves}", game.start()))?;
        Ok(engine)
    }
}

/// Ends its search, so that the move is not taken for the answer to the next question.
fn stops(engine: &mut UsiProcess) -> bool {
    engine.send("stop").is_ok() && engine.expect("bestmove", TO_OBEY).is_ok()
}

fn choice(game: &Game, bestmove: &[String]) -> Result<Choice, FailureKind> {
    match bestmove.first().map_or("", String::as_str) {
        "resign" => Ok(Choice::Resign),
        "win" if game.declaration().wins() => Ok(Choice::Declare),
        "win" => Err(FailureKind::FalseClaim),
        word => {
            let mv = (word.parse()).map_err(|_| FailureKind::Unreadable(word.into()))?;
            (game.position().play(mv)).map_err(|reason| FailureKind::Illegal(mv, reason))?;
            Ok(Choice::Move(mv))
        }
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
                ("go", "crash") => {
                    eprintln!("no evaluation file");
                    std::process::exit(3)
                }
                ("go", "analyse") => {
                    println!("info depth 3 score cp 800 pv 9g9f 1c1d\nbestmove 9g9f")
                }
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

    /// An engine that runs `on_go`, and writes what it is told to `log` in its working directory.
    #[cfg(unix)]
    fn script(folder: &std::path::Path, on_go: &str) -> UsiClient {
        let script = format!(
            "while read -r line; do echo \"$line\" >> log; case $line in
             usi) echo usiok;; isready) echo readyok;; stop) echo bestmove 1g1f;; go*) {on_go};;
             esac; done"
        );
        let file = folder.join("engine.sh");
        std::fs::write(&file, script).unwrap();
        UsiClient::new("sh".into(), vec![file.display().to_string()], Vec::new())
    }

    #[cfg(unix)]
    fn log(folder: &std::path::Path) -> String {
        std::fs::read_to_string(folder.join("log")).unwrap_or_default()
    }

    #[test]
    #[cfg(unix)]
    fn it_is_told_the_result_and_to_quit() {
        let game = Game::new(Position::start());
        for (winner, ending) in [
            (Some(Some(Color::Black)), "gameover win\nquit\n"),
            (Some(Some(Color::White)), "gameover lose\nquit\n"),
            (Some(None), "gameover draw\nquit\n"),
            (None, "byoyomi 1\nquit\n"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let mut client = script(folder.path(), "echo bestmove 7g7f");
            (client.choose(&game, Duration::ZERO, &AtomicBool::new(false))).unwrap();
            if let Some(winner) = winner {
                client.game_over(winner);
            }
            drop(client);
            let log = log(folder.path());
            assert!(log.ends_with(ending), "{log}");
        }
    }

    #[test]
    #[cfg(unix)]
    fn a_failure_comes_with_the_end_of_a_long_standard_error() {
        let folder = tempfile::tempdir().unwrap();
        let complain = "i=0; while [ $i -lt 9999 ]; do i=$((i+1)); echo complaint $i >&2; done";
        for then in ["exit 1", "echo bestmove 5e5d"] {
            let mut client = script(folder.path(), &format!("{complain}; {then}"));
            let (game, time) = (Game::new(Position::start()), Duration::from_secs(60));
            let failure = client.choose(&game, time, &AtomicBool::new(false));
            let last: Vec<_> = (9995..=9999).map(|i| format!("complaint {i}")).collect();
            assert_eq!(failure.unwrap_err().stderr, last);
        }
    }

    #[test]
    #[cfg(unix)]
    fn a_search_that_is_called_off_does_not_answer_the_next_question() {
        let folder = tempfile::tempdir().unwrap();
        let on_go = "case $line in *' 1') echo bestmove 7g7f;; esac";
        let (mut client, stop) = (script(folder.path(), on_go), AtomicBool::new(false));
        let game = Game::new(Position::start());
        std::thread::scope(|scope| {
            let asking = scope.spawn(|| client.choose(&game, Duration::from_secs(60), &stop));
            while !log(folder.path()).contains("go ") && !asking.is_finished() {
                std::thread::sleep(Duration::from_millis(5));
            }
            stop.store(true, Ordering::Relaxed);
            assert!(asking.join().unwrap().is_err());
        });
        let next = client.choose(&game, Duration::ZERO, &AtomicBool::new(false));
        assert_eq!(next.unwrap(), Choice::Move("7g7f".parse().unwrap()));
        assert!(log(folder.path()).contains("\nstop\n"));
    }
}
