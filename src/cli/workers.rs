//! What the commands that work on every core share.

use std::num::{NonZeroU8, NonZeroUsize};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

#[derive(clap::Args)]
pub(super) struct Threads {
    /// How many threads; the answer is the same with any number [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU8>,
}

impl Threads {
    pub(super) fn count(&self) -> usize {
        let asked = self.threads.map(NonZeroUsize::from);
        let cores = || thread::available_parallelism().ok();
        asked.or_else(cores).map_or(1, usize::from)
    }
}

/// On standard error, and only if that is a terminal.
pub(super) fn progress_bar(doing: &'static str, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}  {elapsed}")
        .unwrap_or_else(|_| ProgressStyle::default_bar())
        .progress_chars("=> ");
    let bar = ProgressBar::new(total as u64)
        .with_style(style)
        .with_message(doing);
    bar.enable_steady_tick(Duration::from_millis(500));
    bar
}
