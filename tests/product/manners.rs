//! How the trainer treats its terminal: pastes, signals, odd keys, and terminals that can do little.

use std::io::Read;
use std::process::Command;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use vt100::{MouseProtocolMode, Screen};

use crate::home::{BINARY, Home};
use crate::terminal::Terminal;

/// A mate in 1 for which a silver, a knight and a gold are in hand.
const PACK: &str = "[[puzzle]]\nsfen = '8k/9/8P/9/9/9/9/9/9 b GSN'\n[[puzzle]]\nsfen = '4k4/9/4P4/9/9/9/9/9/9 b G'";

fn puzzle(home: &Home) -> Terminal {
    let pack = home.write("week.toml", PACK);
    let mut terminal = Terminal::open(home.path(), &["puzzles", pack.to_str().unwrap()], &[]);
    terminal.wait_for("Mate in 1").wait_for("Esc back");
    terminal
}

fn journal(home: &Home) -> String {
    std::fs::read_to_string(home.path().join("progress.jsonl")).unwrap_or_default()
}

fn is_given_back(screen: &Screen) -> bool {
    let has_modes =
        screen.mouse_protocol_mode() != MouseProtocolMode::None || screen.bracketed_paste();
    !screen.alternate_screen() && !screen.hide_cursor() && !has_modes
}

fn signal(terminal: &Terminal, name: &str) {
    let kill = format!("kill -{name} {}", terminal.child.process_id().unwrap());
    assert!(
        Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn a_long_paste_arrives_whole_whether_or_not_the_terminal_marks_it() {
    let home = Home::new();
    let diagram = home
        .run_with(
            "4k4/9/4P4/9/9/9/9/9/9 b G",
            &["convert", "-", "--to", "kif"],
        )
        .out;
    let record = ("# quit, resign, exit\n".repeat(10_000) + &diagram).replace('\n', "\r");
    for pasted in [format!("\x1b[200~{record}\x1b[201~"), record] {
        let mut terminal = Terminal::open(home.path(), &["edit"], &[]);
        terminal
            .wait_for("No king")
            .wait_until(Screen::bracketed_paste);
        terminal.send(&pasted).wait_for("Mate in 1, sound");
    }
}

#[test]
fn a_paste_is_not_run_as_keys() {
    for pasted in [
        "\x1b[200~s\ry\rq\rq\r\x1b[201~".into(),
        "s\ry\rq\rq\r".repeat(200),
    ] {
        let home = Home::new();
        puzzle(&home)
            .send(&pasted)
            .wait_for("Nothing was pasted")
            .send("G*1b\r")
            .wait_for("Solved!");
        let journal = journal(&home);
        assert_eq!(journal.matches(r#""event":"attempt""#).count(), 1);
        assert!(journal.contains(r#""outcome":"solved","misses":0"#));
    }
}

#[test]
fn a_move_in_small_letters_costs_nothing_however_slowly_it_is_typed() {
    let home = Home::new();
    let mut terminal = puzzle(&home);
    for (letter, said) in [
        ("s", "S*5e is legal"),
        ("n", "N*5e is legal"),
        ("g", "G*5e is legal"),
    ] {
        terminal
            .send(letter)
            .wait_for("a piece.")
            .send("*5e\r")
            .wait_for(said);
    }
    terminal
        .send("g*1b\r")
        .wait_for("Solved!")
        .wait_for("No. 1");
    assert!(!journal(&home).contains("gave-up"));
}

#[test]
fn esc_cancels_a_selection_and_no_function_key_does_anything() {
    let home = Home::new();
    let mut terminal = puzzle(&home);
    for select in ["\t", "\t\r"] {
        terminal
            .send(select)
            .wait_for("Esc cancel")
            .send("\x1b")
            .wait_for("Esc back");
    }
    terminal
        .send("\x1b[25~\x1b[34~\x1bOPh")
        .wait_for("★")
        .wait_for("No. 1");
}

#[test]
fn ctrl_c_and_each_signal_give_the_terminal_back_and_keep_the_attempt() {
    for name in ["", "TERM", "HUP", "INT", "QUIT"] {
        let home = Home::new();
        let mut terminal = puzzle(&home);
        assert_ne!(
            terminal.send("h").wait_for("★").modes(),
            terminal.first_modes
        );
        match name {
            "" => _ = terminal.send("\x03"),
            _ => signal(&terminal, name),
        }
        assert_eq!(
            terminal
                .wait_until(is_given_back)
                .child
                .wait()
                .unwrap()
                .success(),
            name.is_empty()
        );
        assert_eq!(terminal.modes(), terminal.first_modes, "{name}");
        assert!(journal(&home).contains("left"), "{name}");
    }
}

#[test]
fn ctrl_z_returns_to_the_shell_and_fg_to_the_trainer() {
    let home = Home::new();
    let mut terminal = Terminal::of(
        "sh",
        home.path(),
        &["-i"],
        &[("PS1", "ready> "), ("ENV", "")],
    );
    terminal
        .wait_for("ready>")
        .send(&format!("'{BINARY}' daily\r"))
        .wait_for("Mate in 1");
    for _ in 0..2 {
        terminal.send("\x1a").wait_until(is_given_back);
        terminal.wait_until(|screen| screen.contents().trim_end().ends_with("ready>"));
        terminal
            .send("fg\r")
            .wait_until(Screen::alternate_screen)
            .wait_for("Mate in 1");
    }
    terminal.send("h").wait_for("★");
}

#[test]
fn the_program_ends_when_its_terminal_goes_away_without_a_signal() {
    let (home, pty) = (
        Home::new(),
        native_pty_system().openpty(PtySize::default()).unwrap(),
    );
    // The signal goes to the shell, which ignores it.
    let mut command = CommandBuilder::new("sh");
    command.args(["-c", "trap '' HUP; \"$0\" daily; exit $?", BINARY]);
    command.env("KOMADAI_HOME", home.path());
    command.env("TERM", "xterm");
    let mut child = pty.slave.spawn_command(command).unwrap();
    let (mut output, mut seen, mut bytes) = (
        pty.master.try_clone_reader().unwrap(),
        Vec::new(),
        [0; 4096],
    );
    while !String::from_utf8_lossy(&seen).contains("help") {
        let count = output.read(&mut bytes).unwrap();
        seen.extend(&bytes[..count]);
    }
    drop((output, pty));
    let (sender, ended) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(child.wait().unwrap()));
    assert!(
        ended
            .recv_timeout(crate::terminal::GIVE_UP)
            .unwrap()
            .success()
    );
}

#[test]
fn a_dumb_terminal_gets_a_plain_message() {
    let mut terminal = Terminal::open(Home::new().path(), &["daily"], &[("TERM", "dumb")]);
    assert!(is_given_back(
        terminal.wait_for("TERM=dumb").emulator.screen()
    ));
    assert_eq!(terminal.child.wait().unwrap().exit_code(), 2);
}

#[test]
fn a_locale_that_is_not_utf_8_gets_the_ascii_board() {
    let home = Home::new();
    for (locale, is_ascii) in [
        ("C", true),
        ("ja_JP.eucJP", true),
        ("en_GB.ISO-8859-1", true),
        ("sv_SE.utf8", false),
    ] {
        let mut terminal = Terminal::open(home.path(), &["daily"], &[("LC_ALL", locale)]);
        assert_eq!(
            terminal
                .wait_for("Esc back")
                .emulator
                .screen()
                .contents()
                .is_ascii(),
            is_ascii,
            "{locale}"
        );
    }
    assert!(!home.path().join("settings.toml").exists());
}
