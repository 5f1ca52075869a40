use std::fs;
use std::path::Path;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use super::Cli;

/// Checks each line of a text that runs komadai, up to any remark or redirection, and counts them.
fn check_examples(text: &str) -> usize {
    let lines = text.lines().map(|line| line.trim_start_matches([' ', '$']));
    let commands = lines.filter(|line| line.starts_with("komadai ") || *line == "komadai");
    let checked = commands.map(|line| {
        let ends = ["  ", " >", " <", " |", " #"].map(|mark| line.find(mark));
        let command = &line[..ends.into_iter().flatten().min().unwrap_or(line.len())];
        if let Err(error) = Cli::try_parse_from(shlex::split(command).unwrap()) {
            assert_eq!(error.kind(), ErrorKind::DisplayHelp, "{line}\n{error}");
        }
    });
    checked.count()
}

#[test]
fn every_command_with_arguments_has_examples_that_it_accepts() {
    let cli = Cli::command();
    cli.clone().debug_assert();
    for command in cli.get_subcommands().chain([&cli]) {
        let help = command.get_after_help().map(ToString::to_string);
        let examples = check_examples(&help.unwrap_or_default());
        let is_bare = command.get_arguments().next().is_none();
        assert!(examples > 0 || is_bare, "{}", command.get_name());
    }
}

#[test]
fn the_manual_names_every_command_and_shows_only_real_ones() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = fs::read_dir(root.join("docs")).unwrap();
    let pages = pages.map(|page| page.unwrap().path());
    let mut shown = 0;
    for page in pages.chain([root.join("README.md")]) {
        if page.extension() == Some("md".as_ref()) {
            let text = fs::read_to_string(page).unwrap();
            let blocks = text.split("```").skip(1).step_by(2);
            shown += blocks.map(check_examples).sum::<usize>();
        }
    }
    assert!(shown > 20);
    let commands = fs::read_to_string(root.join("docs/commands.md")).unwrap();
    for command in Cli::command().get_subcommands() {
        let name = command.get_name();
        assert!(commands.contains(&format!("`{name}")), "{name}");
    }
}
