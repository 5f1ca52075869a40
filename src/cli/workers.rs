//! What the commands that work on every core share.

use std::num::NonZeroU8;
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

#[derive(clap::Args)]
pub(super) struct Threads {
    /// How many threads, at most one a core; the answer is the same with any number [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU8>,
}

impl Threads {
    /// Each thread has a solver's table, so more threads than cores would cost memory and gain nothing.
    pub(super) fn count(&self) -> usize {
        (self.threads).map_or_else(cores, |asked| cores().min(asked.get().into()))
    }
}

pub(super) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// On standard error, and only if that is a terminal.
pub(super) fn progress_bar(doing: String, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}  {elapsed}")
        .unwrap_or_else(|_| ProgressStyle::default_bar())
        .progress_chars("=> ");
    let bar = ProgressBar::new(total as u64)
        .with_style(style)
        .with_message(doing);
    bar.enable_steady_tick(Duration::from_millis(500));
    bar
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_no_more_threads_than_cores() {
        let count = |asked| {
            let threads = NonZeroU8::new(asked);
            Threads { threads }.count()
        };
        let cores = thread::available_parallelism().unwrap().get();
        assert_eq!([count(0), count(1), count(255)], [cores, 1, cores.min(255)]);
    }
}
