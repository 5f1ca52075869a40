//! The shell in a real terminal, which is given back as it was however the program ends.

#[cfg(unix)]
mod signals;
#[cfg(all(test, unix))]
mod tests;

use std::collections::VecDeque;
use std::env;
use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::{cursor, event, execute, style, terminal};
use cursive::backend::Backend;
use cursive::event::Event;

use super::events::{self, Input};
use super::shell::Shell;
use super::theme::Palette;
use crate::app::{Action, App};

/// An answer that comes this soon is awaited, so that "Thinking" does not flicker and no key outruns it.
const ANSWER_WAIT: Duration = Duration::from_millis(60);
/// A terminal can go away without a signal, so it is looked for this often.
const LONGEST_SLEEP: Duration = Duration::from_millis(250);

enum Message {
    Input(Input),
    JobFinished,
    Suspend,
    /// With the signal that asks for it, if one does.
    End(Option<i32>),
}

/// It cannot move the cursor, so it cannot show a screen.
pub(crate) fn is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|name| name == "dumb")
}

/// Where no locale is set at all, nothing speaks against UTF-8.
pub(crate) fn is_utf8() -> bool {
    let mut values = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .flat_map(env::var);
    let locale = values.find(|value| !value.is_empty());
    locale.is_none_or(|name| name.to_lowercase().replace('-', "").contains("utf8"))
}

/// Runs until the learner quits. `open` is given what its workers call when a job has finished.
pub(crate) fn run(open: impl FnOnce(Arc<dyn Fn() + Send + Sync>) -> App) -> io::Result<()> {
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    signals::forward(sender.clone())?;
    let waker = sender.clone();
    let app = open(Arc::new(move || drop(waker.send(Message::JobFinished))));
    let mut shell = Shell::new(app, Palette::detect(), enter()?);
    thread::spawn(move || {
        while let Ok(inputs) = events::read() {
            for input in inputs {
                let _ = sender.send(Message::Input(input));
            }
        }
        sender.send(Message::End(None))
    });

    // A panic's message is kept until the terminal can show it.
    let panics = Arc::new(Mutex::new(Vec::new()));
    let (kept, usual_hook) = (Arc::clone(&panics), panic::take_hook());
    panic::set_hook(Box::new(move |panic| {
        kept.lock()
            .iter_mut()
            .for_each(|kept| kept.push(panic.to_string()))
    }));
    let ended = panic::catch_unwind(AssertUnwindSafe(|| serve(&mut shell, &messages)));
    panic::set_hook(usual_hook);
    let (left, is_gone) = (leave(), !io::stdin().is_terminal());
    // Dropping cursive's back end would wipe what was in the terminal before we started.
    std::mem::forget(shell.runner);
    // Cursive panics when it writes to a terminal that has gone.
    if ended.is_ok() || is_gone {
        shell.app.act(Action::Quit);
    }
    drop(shell.app);
    match ended {
        #[cfg(unix)]
        Ok(Ok(Some(signal))) => signal_hook::low_level::emulate_default_handler(signal),
        _ if is_gone => Ok(()),
        Ok(ended) => ended.and(left),
        Err(panic) => {
            for message in panics.lock().iter().flat_map(|kept| kept.iter()) {
                eprintln!("komadai has a bug, and {message}");
            }
            panic::resume_unwind(panic)
        }
    }
}

/// Gives the signal that ended it, if one did.
fn serve(shell: &mut Shell, messages: &Receiver<Message>) -> io::Result<Option<i32>> {
    let mut backlog = VecDeque::new();
    while shell.app.is_running() {
        shell.draw();
        let message = backlog
            .pop_front()
            .or_else(|| wait(messages, shell.view.refresh.delay()));
        match message {
            None | Some(Message::JobFinished) => {
                shell.act(Action::Tick);
                continue;
            }
            Some(Message::End(signal)) => return Ok(signal),
            Some(Message::Input(Input::Event(Event::CtrlChar('c')))) => break,
            #[cfg(unix)]
            Some(Message::Input(Input::Event(Event::CtrlChar('z')))) => {
                // First, since the job's other processes stop at once, and their shell takes the terminal.
                leave()?;
                signals::stop_job()?;
            }
            Some(Message::Suspend | Message::Input(Input::Event(Event::CtrlChar('l')))) => {
                leave()?;
                #[cfg(unix)]
                if let Some(Message::Suspend) = message {
                    signals::suspend()?;
                }
                std::mem::forget(shell.attach(enter()?));
            }
            Some(Message::Input(Input::Resize(window))) => shell.resize(window),
            Some(Message::Input(Input::Paste(text))) => shell.paste(text),
            Some(Message::Input(Input::Event(event))) => shell.handle(event),
        }
        let deadline = Instant::now() + ANSWER_WAIT;
        while shell.view.is_waiting
            && let Ok(message) = messages.recv_timeout(deadline - Instant::now())
        {
            match message {
                Message::JobFinished => shell.act(Action::Tick),
                other => backlog.push_back(other),
            }
        }
    }
    Ok(None)
}

/// None if nothing comes in this time.
fn wait(messages: &Receiver<Message>, time: Duration) -> Option<Message> {
    let deadline = Instant::now() + time;
    loop {
        match messages.recv_timeout(LONGEST_SLEEP.min(deadline - Instant::now())) {
            Ok(message) => return Some(message),
            Err(_) if !io::stdin().is_terminal() => return Some(Message::End(None)),
            Err(_) if Instant::now() >= deadline => return None,
            Err(_) => {}
        }
    }
}

fn enter() -> io::Result<Box<dyn Backend>> {
    let backend = cursive::backends::crossterm::Backend::init()?;
    // The palette has already taken NO_COLOR into account, and the settings may overrule it.
    style::force_color_output(true);
    // An old Windows console cannot mark a paste, which is then known by its speed.
    let _ = execute!(io::stdout(), event::EnableBracketedPaste);
    Ok(backend)
}

/// Does nothing the second time, when the terminal may be another job's.
fn leave() -> io::Result<()> {
    if !terminal::is_raw_mode_enabled()? {
        return Ok(());
    }
    let left = execute!(
        io::stdout(),
        style::SetAttribute(style::Attribute::Reset),
        event::DisableBracketedPaste,
        event::DisableMouseCapture,
        terminal::LeaveAlternateScreen,
        cursor::Show
    );
    terminal::disable_raw_mode().and(left)
}
