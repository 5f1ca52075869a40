//! `komadai class`

mod export;
mod journals;
mod report;

use std::io::{self, BufWriter};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::ensure;

use super::{Context, Status, report_faults};
use crate::content::collection;
use crate::text::say;
use crate::trainer::class::Column;
use crate::trainer::library::Set;

#[derive(clap::Args)]
#[command(after_help = "\
Exit status: 2 if a journal or a puzzle could not be read; the rest is reported all the same.

Examples:
  komadai class
  komadai class 'Week 1' --journals handed-in/
  komadai class week-1.toml --csv -o week-1.csv")]
pub(super) struct Args {
    /// A pack, or the title of homework [default: all the homework, or else every puzzle that was tried]
    pack: Option<PathBuf>,
    /// Read the journals that learners handed in, and not the profiles
    #[arg(long, value_name = "FOLDER")]
    journals: Option<PathBuf>,
    /// Print a row for each learner and puzzle, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Write the CSV to this file
    #[arg(long, short, value_name = "FILE", requires = "csv")]
    output: Option<PathBuf>,
}

/// The work on one pack, or without a title on whatever was tried.
struct Part<'a> {
    title: Option<&'a str>,
    columns: Vec<Column<'a>>,
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let library = context.library();
    let (sets, status) = match &args.pack {
        None => (
            library.homework().cloned().collect(),
            report_faults(library.faults.clone()),
        ),
        Some(given) => {
            let found = collection::read(&[context.path_or_homework(given)]);
            let status = report_faults(found.faults);
            if found.pack.puzzles.is_empty() {
                return Ok(status);
            }
            (vec![Arc::new(Set::of_pack(found.pack))], status)
        }
    };
    let (class, read) = match &args.journals {
        Some(folder) => journals::handed_in(folder, context),
        None => journals::of_profiles(context),
    };
    let (wording, has_folder) = (context.wording(), args.journals.is_some());
    ensure!(!class.is_empty(), say!(wording, "class-nobody", has_folder));
    let column = |puzzle| Column::of(puzzle, &library, &class);
    let mut parts = Vec::from_iter(sets.iter().map(|set| Part {
        title: set.title(),
        columns: set.puzzles.iter().map(column).collect(),
    }));
    if parts.is_empty() {
        parts.push(Part {
            title: None,
            columns: Column::all_tried(&library, &class),
        });
    }
    let out = || BufWriter::new(io::stdout().lock());
    match &args.output {
        Some(file) => {
            let mut bytes = Vec::new();
            export::csv(&parts, &class, wording, &mut bytes)?;
            context.write_file(file, &bytes[..])?;
        }
        None if args.csv => export::csv(&parts, &class, wording, out())?,
        None if context.json => export::json(&parts, &class, out())?,
        None => report::print(&parts, &class, context)?,
    }
    Ok(status.max(read))
}
