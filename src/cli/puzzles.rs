//! `komadai puzzles`

use std::path::PathBuf;

use super::{Context, Status, report_faults};
use crate::app::Route;
use crate::content::collection;
use crate::trainer::library::Set;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai puzzles
  komadai puzzles club/week-1.toml")]
pub(super) struct Args {
    /// Packs, records or folders to train on, without importing them. Homework is kept, and appears under Today
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    if args.paths.is_empty() {
        return context.open([Route::Sets]);
    }
    let found = collection::read(&args.paths);
    context.tell_of_reading(&found.assumed);
    let (pack, faults) = (found.pack, [found.faults, found.notices].concat());
    if pack.puzzles.is_empty() {
        return Ok(report_faults(faults));
    }
    context.open_for_learner(move |app| {
        app.report(&faults);
        if pack.is_homework {
            app.keep_homework(&pack);
        }
        vec![Route::of_set(Set::of_pack(pack).into(), app.summary())]
    })
}
