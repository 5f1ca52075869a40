//! `komadai man`

use std::path::PathBuf;
use std::{fs, io};

use anyhow::Context as _;
use clap::CommandFactory;

use super::{Cli, Status};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai man | man -l -
  komadai man --output ~/.local/share/man/man1")]
pub(super) struct Args {
    /// Write komadai.1, komadai-solve.1 and so on in this folder
    #[arg(long, short, value_name = "FOLDER")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    match args.output {
        None => clap_mangen::Man::new(Cli::command()).render(&mut io::stdout())?,
        Some(folder) => fs::create_dir_all(&folder)
            .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder))
            .with_context(|| format!("cannot write in {}", folder.display()))?,
    }
    Ok(Status::Done)
}
