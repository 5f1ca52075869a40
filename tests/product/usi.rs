//! As the engine of a shogi GUI, and as the client of other engines.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use komadai::shogi::Position;

use crate::home::{BINARY, Home};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// The binary with no arguments, and with its input held open.
struct Gui {
    engine: Child,
    lines: Receiver<String>,
    _home: Home,
}

impl Gui {
    fn new(commands: &str) -> Gui {
        let home = Home::new();
        let mut command = Command::new(BINARY);
        command.env("KOMADAI_HOME", home.path());
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut engine = piped.spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        let output = BufReader::new(engine.stdout.take().unwrap());
        std::thread::spawn(move || output.lines().try_for_each(|it| sender.send(it.unwrap())));
        let mut gui = Gui {
            engine,
            lines,
            _home: home,
        };
        gui.send(commands);
        gui
    }

    fn send(&mut self, commands: &str) -> &mut Gui {
        writeln!(self.engine.stdin.as_mut().unwrap(), "{commands}").unwrap();
        self
    }

    /// The first line with this text. No move may come before it.
    fn expect(&mut self, text: &str) -> String {
        loop {
            let line = self.lines.recv_timeout(PATIENCE).expect(text);
            if line.contains(text) {
                return line;
            }
            assert!(!line.starts_with("bestmove"), "{line} before {text}");
        }
    }
}

impl Drop for Gui {
    fn drop(&mut self) {
        self.engine.kill().unwrap();
        self.engine.wait().unwrap();
    }
}

fn after<'a>(word: &str, line: &'a str) -> &'a str {
    line.split_once(word).unwrap().1.trim()
}

#[test]
fn with_no_arguments_it_is_an_engine_only_if_addressed_as_one() {
    let home = Home::new();
    for input in ["usi\n", "usi", "\u{feff}\r\nusi\r\n", "isready\nusi\n"] {
        let ran = home.run_with(input, &[]);
        assert!(ran.out.ends_with("usiok\n"), "{ran:?}");
        assert_eq!((ran.status, &*ran.err), (Some(0), ""));
    }
    let ran = home.run_with("hello\nusi\n", &[]);
    assert_eq!((ran.status, &*ran.out), (Some(2), ""));
    assert!(ran.err.contains("need a terminal"));
}

#[test]
fn go_infinite_reports_each_depth_with_a_legal_line() {
    let mut gui = Gui::new("position startpos\ngo infinite");
    for depth in 1..=3 {
        let info = gui.expect(&format!(" depth {depth} score cp "));
        let line = format!("startpos moves {}", after(" pv ", &info));
        assert!(line.parse::<Position>().is_ok(), "{info}");
    }
    gui.send("stop").expect("bestmove");
}

#[test]
fn gameover_ends_pondering() {
    let mut gui = Gui::new("position startpos\ngo ponder btime 0 wtime 0 byoyomi 1");
    gui.expect(" depth 3 ");
    gui.send("gameover lose").expect("bestmove");
    gui.send("go depth 1").expect("bestmove");
}

#[test]
fn ponderhit_goes_on_under_the_clock() {
    let mut gui = Gui::new("position startpos\ngo ponder movetime 999000\nponderhit");
    gui.expect(" depth 5 ");
    gui.send("stop").expect("bestmove");
    for commands in [
        "go ponder btime 0 wtime 999000000 byoyomi 50\nponderhit",
        "go ponder movetime 999000\nponderhit btime 0 wtime 0 byoyomi 50",
    ] {
        gui.send(commands).expect("bestmove");
    }
}

#[test]
fn it_names_a_reply_to_ponder_on_and_keeps_its_move_until_ponderhit() {
    let mut gui =
        Gui::new("setoption name USI_Ponder value true\nposition startpos\ngo ponder depth 3");
    // The second is the search's last word.
    gui.expect(" depth 3 ");
    gui.expect(" depth 3 ");
    gui.send("isready").expect("readyok");
    let best = gui.send("ponderhit").expect("bestmove");
    let (mv, reply) = after("bestmove", &best).split_once(" ponder ").unwrap();
    assert!(
        format!("startpos moves {mv} {reply}")
            .parse::<Position>()
            .is_ok()
    );
}

#[test]
fn searchmoves_is_obeyed_at_every_level() {
    let mate_in_1 = "sfen 4k4/9/4P4/9/9/9/9/9/4K4 b G 1";
    let can_declare = "sfen RB2K2BR/GGGG1SSSS/9/9/9/9/9/9/4k4 b - 1";
    let mut gui = Gui::new("usi");
    for level in 1..=6 {
        gui.send(&format!("setoption name Level value {level}"));
        for (position, terms, allowed) in [
            ("startpos", "depth 2 searchmoves 9g9f", "9g9f"),
            ("startpos", "searchmoves 1i1h 9i9h nodes 500", "1i1h 9i9h"),
            ("startpos", "searchmoves 5e5d x 9i9h depth 1", "9i9h"),
            (mate_in_1, "depth 2 searchmoves 5i5h", "5i5h"),
            (mate_in_1, "depth 2 searchmoves 5c5b", "5c5b"),
            (can_declare, "depth 2", "win"),
            (can_declare, "depth 2 searchmoves 5a5b", "5a5b"),
        ] {
            let best = (gui.send(&format!("position {position}\ngo {terms}"))).expect("bestmove");
            assert!(
                allowed.contains(after("bestmove", &best)),
                "{terms}: {best}"
            );
        }
    }
    gui.send("go depth 1 searchmoves 5e5d")
        .expect("5e5d is no legal move");
    gui.expect("bestmove");
}

#[test]
fn an_unbounded_search_ends_when_the_input_closes() {
    let too_hard = "position sfen 9/9/9/9/4k4/9/9/9/9 b 2R2B4N9P4g4s4l9p 1";
    let searches = [
        (format!("{too_hard}\ngo mate infinite"), "checkmate timeout"),
        ("position startpos\ngo infinite".into(), "bestmove"),
        (
            "position startpos\ngo ponder byoyomi 999000".into(),
            "bestmove",
        ),
        ("position startpos\ngo depth 40".into(), "bestmove"),
    ];
    for (commands, answer) in searches {
        let mut gui = Gui::new(&commands);
        gui.engine.stdin = None;
        gui.expect(answer);
        let end = gui.lines.recv_timeout(PATIENCE);
        assert_eq!(end, Err(RecvTimeoutError::Disconnected));
    }
}

#[test]
fn the_line_of_go_mate_is_legal_in_the_position_that_was_sent() {
    for rules in ["auto", "tsume", "game"] {
        let mut gui = Gui::new(&format!("setoption name Rules value {rules}"));
        for hands in ["B", "B2rb4gs4n4l17p"] {
            let sfen = format!("6s1k/6+P2/7Ss/9/9/9/9/9/9 b {hands} 1");
            let answer =
                (gui.send(&format!("position sfen {sfen}\ngo mate 60000"))).expect("checkmate");
            let end = format!("{sfen} moves {}", after("checkmate", &answer)).parse::<Position>();
            assert!(end.is_ok_and(|end| end.is_checkmate()), "{sfen}: {answer}");
        }
    }
}

/// An engine that fails unless `eval.bin` is in its working directory.
#[cfg(unix)]
const NEEDS_ITS_FILE: &str = "[ -f eval.bin ] || { echo cannot open eval.bin >&2; exit 1; }
while read -r line; do echo \"$line\" >> log; case $line in
usi) echo usiok;; isready) echo readyok;; 'go mate'*) echo checkmate nomate;; go*) echo bestmove resign;;
esac; done";

#[test]
#[cfg(unix)]
fn another_engine_runs_in_its_own_folder_and_its_errors_are_shown() {
    use std::os::unix::fs::symlink;

    let home = Home::new();
    home.write("set.txt", "startpos");
    home.write("rival/engine.sh", NEEDS_ITS_FILE);
    // A link to the shell stands for a binary. It finds the script only from that folder.
    symlink("/bin/sh", home.path().join("rival/sh")).unwrap();
    let commands = [
        "rival/sh engine.sh",
        "./rival/sh rival/engine.sh",
        "sh rival/engine.sh",
    ];
    for command in commands {
        let refusal = home.refusal(&["bench", "set.txt", "--engine", command]);
        assert!(refusal.contains("cannot open eval.bin"), "{refusal}");
    }
    home.write("rival/eval.bin", "");
    for command in commands {
        let log = home.write("rival/log", "");
        let ran = home.run(&["bench", "set.txt", "--engine", command]);
        assert_eq!(ran.status, Some(0), "{ran:?}");
        assert!(std::fs::read_to_string(log).unwrap().ends_with("\nquit\n"));
    }
}

#[test]
#[cfg(unix)]
fn an_opponent_on_the_path_runs_where_its_file_is_and_hears_the_result() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let home = Home::new();
    let engine = home.write("rival/engine", format!("#!/bin/sh\n{NEEDS_ITS_FILE}"));
    std::fs::set_permissions(&engine, PermissionsExt::from_mode(0o755)).unwrap();
    let (log, _) = (
        home.write("rival/log", ""),
        home.write("rival/eval.bin", ""),
    );
    symlink(engine, home.path().join("mock")).unwrap();
    home.write("settings.toml", "[[engine]]\nprogram = 'mock'");
    let path = [("PATH", home.path().to_str().unwrap())];
    let mut terminal =
        crate::terminal::Terminal::open(home.path(), &["play", "--engine", "mock"], &path);
    terminal
        .wait_for("Your move")
        .send("7g7f\r")
        .wait_for("White resigned");
    let heard = || std::fs::read_to_string(&log).unwrap();
    let started = std::time::Instant::now();
    while !heard().ends_with("byoyomi 3000\ngameover lose\nquit\n") {
        assert!(started.elapsed() < PATIENCE, "{}", heard());
        std::thread::sleep(Duration::from_millis(10));
    }
}
