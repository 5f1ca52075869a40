//! `komadai edit`

use std::path::Path;

use super::{Context, Status, report_faults};
use crate::app::Route;
use crate::content::{Source, collection};
use crate::trainer::editor::{Editor, Origin};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai edit
  komadai edit '4k4/9/4P4/9/9/9/9/9/9 b G'
  komadai edit club.toml")]
pub(super) struct Args {
    /// A SFEN or a record to start from, or a pack whose puzzles to change [default: an empty board]
    position: Option<String>,
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let Some(argument) = args.position else {
        return context.open([Route::Editor(Box::default(), Vec::new())]);
    };
    if Source::read(Path::new(&argument)).is_ok_and(|source| collection::is_pack(&source)) {
        let (origins, faults) = Origin::in_packs([Ok(Path::new(&argument).into())]);
        let status = report_faults(faults);
        return match origins.is_empty() {
            true => Ok(status),
            false => context.open([Route::Editor(Box::default(), origins)]),
        };
    }
    let editor = editor_of(&argument, context)?;
    context.open([Route::Editor(Box::new(editor), Vec::new())])
}

fn editor_of(argument: &str, context: &Context) -> anyhow::Result<Editor> {
    // An impossible position is welcome here: the editor is the place to mend it.
    if let Ok(setup) = argument.parse() {
        return Ok(Editor::new(setup, None));
    }
    let setup = context.position(argument)?.setup();
    let puzzle = collection::read(&[argument.into()]).pack.puzzles.pop();
    Ok(Editor::new(setup, puzzle))
}
