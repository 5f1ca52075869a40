//! `komadai edit`

use super::{Context, Status};
use crate::content::collection;
use crate::trainer::editor::Editor;
use crate::ui::Start;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai edit
  komadai edit '4k4/9/4P4/9/9/9/9/9/9 b G'")]
pub(super) struct Args {
    /// A SFEN or a file to start from [default: an empty board]
    position: Option<String>,
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let editor = match args.position {
        None => Editor::default(),
        Some(argument) => editor_of(&argument, context)?,
    };
    context.open(Start::Editor(Box::new(editor)))
}

fn editor_of(argument: &str, context: &Context) -> anyhow::Result<Editor> {
    // An impossible position is welcome here: the editor is the place to mend it.
    if let Ok(setup) = argument.parse() {
        return Ok(Editor::new(setup));
    }
    let mut editor = Editor::new(context.position(argument)?.setup());
    let puzzle = collection::read(&[argument.into()]).pack.puzzles.pop();
    editor.details = puzzle.map(Into::into).unwrap_or_default();
    Ok(editor)
}
