//! `komadai progress`

use std::path::PathBuf;

use serde_json::json;

use super::{Context, Status};
use crate::content::Source;
use crate::progress::Journal;
use crate::text::notices;

#[derive(clap::Subcommand)]
pub(super) enum Action {
    /// Join another machine's journal to yours. Doing it twice changes nothing
    Merge {
        /// The other progress.jsonl, or the data folder that holds it
        file: PathBuf,
    },
}

pub(super) fn run(action: Action, context: &Context) -> anyhow::Result<Status> {
    let (Action::Merge { mut file }, ours) = (action, context.folder.journal());
    if file.is_dir() {
        file.extend(ours.path().file_name());
    }
    if file.is_file() {
        // A huge file that is no journal is refused before it is taken into memory.
        Journal::open(&file)?;
    }
    let merged = Journal::merge(&ours, Source::read_any_size(&file)?.text(), &file)?;
    let wording = context.wording();
    if let Some(skipped) = notices::skipped_lines(wording, file.display(), &merged.skipped_lines) {
        context.notice(skipped);
    }
    match context.json {
        true => context.print_json(&json!({"added": merged.added, "known": merged.known}))?,
        false => context.print(notices::merged(wording, &merged))?,
    }
    Ok(Status::Done)
}
