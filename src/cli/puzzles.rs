//! `komadai puzzles`

use std::path::PathBuf;
use std::sync::Arc;

use super::{Context, Status, record};
use crate::app::Route;
use crate::content::collection;
use crate::content::pack::Pack;
use crate::trainer::library::Set;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai puzzles
  komadai puzzles club/week-1.toml")]
pub(super) struct Args {
    /// Packs, records or folders to train on, without importing them
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    if args.paths.is_empty() {
        return context.open([Route::Sets]);
    }
    let found = collection::read(&args.paths);
    context.tell_of_reading(&found.assumed);
    let (Pack { title, puzzles }, faults) = (found.pack, [found.faults, found.notices].concat());
    if puzzles.is_empty() {
        return Ok(record::report(faults));
    }
    let set = Set::titled(title, puzzles.into_iter().map(Arc::new).collect());
    context.open_despite(&faults, |app| {
        vec![Route::of_set(Arc::clone(&set), app.summary())]
    })
}
