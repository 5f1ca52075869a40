//! `komadai perft`

use serde_json::json;

use super::{Context, Status};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai perft startpos 4")]
pub(super) struct Args {
    /// A SFEN or `startpos`, a file, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    position: String,
    /// How many plies to look ahead
    #[arg(value_parser = clap::value_parser!(u32).range(..=64))]
    depth: u32,
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    context.each_position(&args.position, |position| {
        let nodes = position.perft(args.depth);
        context.print_either(json!({ "nodes": nodes }), nodes)
    })
}
