//! `komadai completions`

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Status};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai completions bash > ~/.local/share/bash-completion/completions/komadai
  komadai completions zsh > ~/.zfunc/_komadai
  komadai completions fish > ~/.config/fish/completions/komadai.fish")]
pub(super) struct Args {
    /// Your shell
    shell: Shell,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    // The generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "komadai", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Done)
}
