//! `komadai progress`

use std::path::PathBuf;

use anyhow::{Context as _, bail};
use chrono::Local;
use serde_json::json;

use super::{Context, Status};
use crate::app::folder::{Profile, exported_name};
use crate::content::Source;
use crate::progress::Journal;
use crate::text::{notices, say};
use crate::trainer::homework;

#[derive(clap::Subcommand)]
pub(super) enum Action {
    /// Save your journal as a file with your name in it, to hand in to a teacher
    Export {
        /// Your name [default: the one you gave last, or that of your profile]
        #[arg(long)]
        name: Option<Profile>,
        /// The file to write [default: komadai-NAME-DATE.jsonl]
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Join another machine's journal to yours. Doing it twice changes nothing
    Merge {
        /// The other progress.jsonl, or the data folder that holds it
        file: PathBuf,
    },
}

pub(super) fn run(action: Action, context: &Context) -> anyhow::Result<Status> {
    match action {
        Action::Export { name, output } => export(name, output, context)?,
        Action::Merge { file } => merge(file, context)?,
    }
    Ok(Status::Done)
}

fn export(name: Option<Profile>, output: Option<PathBuf>, context: &Context) -> anyhow::Result<()> {
    let (folder, wording) = (&context.folder, context.wording());
    let now = Local::now().fixed_offset();
    if !folder.journal().exists() {
        bail!(say!(wording, "homework-nothing-to-hand-in"));
    }
    let mut journal = Journal::open(folder.journal())?;
    let name = name
        .as_ref()
        .and_then(Profile::name)
        .or(journal.summary().name.as_deref())
        .or(folder.profile().name())
        .map(String::from)
        .with_context(|| say!(wording, "homework-needs-name"))?;
    journal.assume_start(context.settings.starting_rating());
    let event = homework::hand_in(&name, &context.library(), journal.summary());
    journal.record(now, event)?;
    let file = output.unwrap_or_else(|| exported_name(&name, now.date_naive()).into());
    context.write_file(&file, &Journal::copy(&folder.journal())?[..])?;
    let file = file.display().to_string();
    let said = say!(wording, "homework-handed-in", file);
    context.print_either(json!({"profile": name, "file": file}), said)
}

fn merge(mut file: PathBuf, context: &Context) -> anyhow::Result<()> {
    let ours = context.folder.journal();
    if file.is_dir() {
        file.extend(ours.path().file_name());
    }
    if file.is_file() {
        // A huge file that is no journal is refused before it is taken into memory.
        Journal::open(&file)?;
    }
    let merged = Journal::merge(&ours, Source::read_any_size(&file)?.text(), &file)?;
    context.tell_of_skipped(file.display(), &merged.skipped_lines);
    let counts = json!({"added": merged.added, "known": merged.known});
    context.print_either(counts, notices::merged(context.wording(), &merged))
}
