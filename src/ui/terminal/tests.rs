//! The ways out of a real terminal. The test binary runs itself in one, with a screen that has a bug.

use std::io::{Read, Write};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::*;
use crate::ui::testing::app_in;
use crate::ui::{App, Frame, Job, KeyHint, Response, Screen, World};

const IN_A_TERMINAL: &str = "KOMADAI_TEST_IN_A_TERMINAL";
const TEST: &str = "ui::terminal::tests::ctrl_c_and_a_panic_give_the_terminal_back";
const TITLE: &str = "Faulty";

struct Faulty;

impl Screen for Faulty {
    fn draw(&mut self, frame: &mut Frame, _app: &App) {
        frame.title(TITLE, "");
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        Vec::new()
    }

    fn handle(&mut self, input: Input, _app: &mut App) -> Response {
        if input == Input::Tab {
            Job::<()>::spawn(|_| panic!("a worker's fault")).wait(Duration::from_secs(60));
        }
        panic!("a screen's fault")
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
fn ctrl_c_and_a_panic_give_the_terminal_back() {
    if std::env::var_os(IN_A_TERMINAL).is_some() {
        let folder = tempfile::tempdir().unwrap();
        let app = app_in(folder.path(), World::real());
        return run(&mut Shell::new(app, vec![Box::new(Faulty)], Palette::Full)).unwrap();
    }
    let shown = after("\x03");
    assert!(shown.contains("1 passed"), "{shown}");
    for (key, message) in [("\r", "a screen's fault"), ("\t", "a worker's fault")] {
        let shown = after(key);
        assert!(
            shown.contains("komadai has a bug") && shown.contains(message),
            "{shown}"
        );
        assert!(shown.contains("1 failed"), "{shown}");
    }
}
