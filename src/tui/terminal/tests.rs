//! A panic in a real terminal. The test binary runs itself in one, on a platform that has a bug.

use std::io::{Read, Write};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::*;
use crate::app::Context;
use crate::app::folder::DataFolder;
use crate::platform::memory::Memory;
use crate::platform::{Platform, Work, Workers};

const IN_A_TERMINAL: &str = "KOMADAI_TEST_IN_A_TERMINAL";
const TEST: &str = "tui::terminal::tests::a_panic_gives_the_terminal_back_and_is_then_told";
const TITLE: &str = "Quiz";

/// The quiz starts a job for its first question.
struct Faulty;

impl Workers for Faulty {
    fn start(&self, _: Work) {
        panic!("a fault of ours")
    }
}

/// What the terminal shows once `key` has ended the program, which must have left it as it was.
fn after(key: &str) -> String {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let modes = pty.master.get_termios().unwrap();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args([TEST, "--exact", "--nocapture", "--quiet"]);
    command.env(IN_A_TERMINAL, "1");
    command.env("RUST_BACKTRACE", "0");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);

    let mut output = pty.master.try_clone_reader().unwrap();
    let mut keyboard = pty.master.take_writer().unwrap();
    // Large, so that nothing wraps or scrolls away.
    let side = 200.try_into().unwrap();
    let (mut emulator, mut bytes, mut key) =
        (vt100::Parser::new(side, side, 0), [0; 4096], Some(key));
    while let Ok(count @ 1..) = output.read(&mut bytes) {
        emulator.process(&bytes[..count]);
        if let Some(key) = key.take_if(|_| emulator.screen().contents().contains(TITLE)) {
            assert!(emulator.screen().alternate_screen());
            assert_ne!(pty.master.get_termios().unwrap(), modes);
            keyboard.write_all(key.as_bytes()).unwrap();
        }
    }
    child.wait().unwrap();

    let screen = emulator.screen();
    assert!(key.is_none() && !screen.alternate_screen() && !screen.hide_cursor());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert_eq!(pty.master.get_termios().unwrap(), modes);
    assert!(screen.contents().contains("running 1 test"), "wiped");
    screen.contents()
}

#[test]
fn a_panic_gives_the_terminal_back_and_is_then_told() {
    if std::env::var_os(IN_A_TERMINAL).is_some() {
        let memory = Memory::default();
        let platform = Platform {
            workers: Box::new(Faulty),
            ..memory.platform()
        };
        let context = Context::new(DataFolder::new(memory.root()), Default::default(), platform);
        return run(|_| App::new(context, [crate::app::Route::Drills])).unwrap();
    }
    let shown = after("\r");
    for said in ["komadai has a bug", "a fault of ours", "1 failed"] {
        assert!(shown.contains(said), "{shown}");
    }
}
