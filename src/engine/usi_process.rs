//! A client for another program that speaks USI.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use thiserror::Error;

/// Some engines clear a large table or load a large file before they answer.
pub(crate) const HANDSHAKE: Duration = Duration::from_secs(30);
/// How often a wait looks whether it has been called off.
const GLANCE: Duration = Duration::from_millis(20);
const MAX_LINE: u64 = 1 << 20;

#[derive(Debug, Error)]
pub(crate) enum EngineError {
    #[error("it could not be started: {0}")]
    Missing(io::Error),
    #[error("it has stopped running")]
    Gone,
    #[error("it did not answer in time")]
    Silent,
}

/// A running engine. Dropping it ends the process.
pub(crate) struct UsiProcess {
    process: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl UsiProcess {
    /// Starts a program, sets its options, and waits until it is ready.
    pub(crate) fn start(
        program: &str,
        arguments: &[String],
        options: &[(String, String)],
    ) -> Result<UsiProcess, EngineError> {
        let mut engine = UsiProcess::spawn(program, arguments)?;
        engine.greet(options, HANDSHAKE, &AtomicBool::new(false))?;
        Ok(engine)
    }

    pub(crate) fn spawn(program: &str, arguments: &[String]) -> Result<UsiProcess, EngineError> {
        let mut process = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map_err(EngineError::Missing)?;
        let (Some(input), Some(output)) = (process.stdin.take(), process.stdout.take()) else {
            return Err(EngineError::Gone);
        };
        let (sender, lines) = mpsc::sync_channel(64);
        std::thread::spawn(move || {
            let (mut output, mut line) = (BufReader::new(output), Vec::new());
            while matches!(
                output.by_ref().take(MAX_LINE).read_until(b'\n', &mut line),
                Ok(1..)
            ) && sender
                .send(String::from_utf8_lossy(&line).into_owned())
                .is_ok()
            {
                line.clear();
            }
        });
        Ok(UsiProcess {
            process,
            input,
            lines,
        })
    }

    pub(crate) fn greet(
        &mut self,
        options: &[(String, String)],
        time: Duration,
        stop: &AtomicBool,
    ) -> Result<(), EngineError> {
        self.send("usi")?;
        self.expect_unless(stop, "usiok", time)?;
        for (name, value) in options {
            self.send(&format!("setoption name {name} value {value}"))?;
        }
        self.send("isready")?;
        self.expect_unless(stop, "readyok", time)?;
        self.send("usinewgame")
    }

    pub(crate) fn send(&mut self, line: &str) -> Result<(), EngineError> {
        writeln!(self.input, "{line}").map_err(|_| EngineError::Gone)
    }

    /// Waits for a line that starts with this word, and gives the words after it.
    pub(crate) fn expect(
        &mut self,
        word: &str,
        time: Duration,
    ) -> Result<Vec<String>, EngineError> {
        self.expect_unless(&AtomicBool::new(false), word, time)
    }

    /// The same, giving up when `stop` is set.
    pub(crate) fn expect_unless(
        &mut self,
        stop: &AtomicBool,
        word: &str,
        time: Duration,
    ) -> Result<Vec<String>, EngineError> {
        let started = Instant::now();
        loop {
            let left = time
                .checked_sub(started.elapsed())
                .filter(|_| !stop.load(Ordering::Relaxed))
                .ok_or(EngineError::Silent)?;
            let line = match self.lines.recv_timeout(left.min(GLANCE)) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return Err(EngineError::Gone),
            };
            let mut words = line.split_whitespace();
            if words.next() == Some(word) {
                return Ok(words.map(str::to_owned).collect());
            }
        }
    }
}

impl Drop for UsiProcess {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
