//! Signals, which wait until the terminal has been given back.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::Message;

pub(super) fn forward(messages: Sender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| match signal {
            SIGTSTP => messages.send(Message::Suspend),
            _ => messages.send(Message::End(Some(signal))),
        })
    });
    Ok(())
}

/// What a terminal does on Ctrl-Z, unless it is in raw mode. The signal comes to us too.
pub(super) fn stop_job() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}

/// Returns when the job is continued.
pub(super) fn suspend() -> io::Result<()> {
    emulate_default_handler(SIGTSTP)
}
