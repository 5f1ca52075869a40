//! `komadai edit`

use super::{Context, Status};
use crate::shogi::Setup;
use crate::ui::Start;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A SFEN or a file to start from [default: an empty board]
    position: Option<String>,
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let setup = match args.position {
        None => Setup::default(),
        // An impossible position is welcome here: the editor is the place to mend it.
        Some(argument) => match argument.parse() {
            Ok(setup) => setup,
            Err(_) => context.position(&argument)?.setup(),
        },
    };
    context.open(Start::Editor(setup))
}
