//! The learners of a class: from the profiles, or from the files that they handed in.

use std::io::Read;
use std::ops::ControlFlow;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::app::folder::EXPORTED;
use crate::cli::workers::cores;
use crate::cli::{Context, Status, report_faults};
use crate::content::{FileError, one_line, walk};
use crate::notation::decode;
use crate::platform::Location;
use crate::progress::{Event, Journal, JournalError};
use crate::text::say;
use crate::trainer::class::{Learner, drop_copies, tell_apart};
use crate::tsume::composition::in_order;

/// Enough for the beginning of a journal's first line, in any encoding.
const FIRST_BYTES: u64 = 200;
/// What a data folder or a teacher's own holds besides journals.
const OTHER_FILES: [&str; 7] = ["toml", "kif", "kifu", "csv", "html", "bak", "ini"];

/// One that cannot be read is named, and hides no other.
fn read(
    files: &[Location],
    name_of: impl Fn(usize, &Journal) -> String + Sync,
    context: &Context,
) -> (Vec<(Learner, Location)>, Status) {
    let (wording, mut class, mut status) = (context.wording(), Vec::new(), Status::Done);
    let read = |index: usize| -> Result<_, JournalError> {
        let file = &files[index];
        let journal = match file.exists() {
            true => Journal::inspect(file)?,
            false => Journal::default(),
        };
        let events = journal.entries().iter().map(|it| &it.event);
        let unknown = events.filter(|&it| *it == Event::Unknown).count();
        let learner = Learner::new(name_of(index, &journal), &journal);
        Ok((learner, file, journal.skipped_lines().to_vec(), unknown))
    };
    let take = |outcome: Result<(_, &Location, Vec<_>, usize), _>| {
        match outcome {
            Ok((learner, file, skipped, count)) => {
                context.tell_of_skipped(file, &skipped);
                if count > 0 {
                    let file = file.to_string();
                    context.notice(say!(wording, "class-unknown-events", count, file));
                }
                class.push((learner, file.clone()));
            }
            Err(fault) => status = report_faults([fault]),
        }
        ControlFlow::<()>::Continue(())
    };
    in_order(files.len(), cores(), || &read, take);
    (class, status)
}

pub(super) fn of_profiles(context: &Context) -> (Vec<Learner>, Status) {
    let mut learners = context.folder.learners();
    // The teacher's own settings make no learner.
    learners.retain(|it| it.profile().name().is_some() || it.journal().exists());
    let files = Vec::from_iter(learners.iter().map(|it| it.journal()));
    let name = |index: usize, _: &Journal| learners[index].profile().id().into();
    let (class, status) = read(&files, name, context);
    (class.into_iter().map(|(it, _)| it).collect(), status)
}

pub(super) fn handed_in(folder: &Path, context: &Context) -> (Vec<Learner>, Status) {
    let (wording, mut files, mut faults) = (context.wording(), Vec::new(), Vec::new());
    let found = match folder.is_file() {
        true => vec![Ok(folder.into())],
        false => walk(&folder.into()).collect(),
    };
    for file in found {
        match file {
            Ok(file) if is_a_journal(&file) => match file.storage.size(file.path()) {
                Ok(0) => faults.push(FileError::new(&file, "the file is empty")),
                _ => files.push(file),
            },
            Ok(file) if is_expected(file.path()) => {}
            Ok(file) => context.notice(say!(wording, "class-passed-over", file = file.to_string())),
            Err(fault) => faults.push(fault),
        }
    }
    let listed = report_faults(faults);
    let name = |index: usize, journal: &Journal| name_of(files[index].path(), folder, journal);
    let (mut class, status) = read(&files, name, context);
    for (copy, original) in drop_copies(&mut class) {
        let (copy, original) = (copy.to_string(), original.to_string());
        context.notice(say!(wording, "class-copy", copy, original));
    }
    for index in tell_apart(&mut class) {
        let (name, file) = (&class[index].0.name, class[index].1.to_string());
        context.notice(say!(wording, "class-same-name", name, file));
    }
    let learners = class.into_iter().map(|(it, _)| it).collect();
    (learners, status.max(listed))
}

fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    one_line(&name.nfc().collect::<String>())
}

/// By its name, or by its beginning, since mail programs and phones change names.
fn is_a_journal(file: &Location) -> bool {
    let mut first = Vec::new();
    let read = (file.open()).and_then(|it| it.take(FIRST_BYTES).read_to_end(&mut first));
    read.is_err() || Journal::is_one(&file_name(file.path()), &decode(&first).0)
}

fn is_expected(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    OTHER_FILES.iter().any(|&it| extension == it) || file_name(path) == "name.txt"
}

/// That which a person gave the file. Otherwise the one in it, or else that of the subfolder.
fn name_of(path: &Path, folder: &Path, journal: &Journal) -> String {
    let mut stem = file_name(path);
    while let Some((start, ending)) = stem.rsplit_once('.')
        && ["jsonl", "json", "txt"].contains(&&*ending.to_lowercase())
    {
        stem = start.into();
    }
    // A second download is numbered.
    if let Some((start, number)) = stem.strip_suffix(')').and_then(|it| it.rsplit_once('('))
        && number.parse::<u8>().is_ok()
    {
        stem = start.trim_end().into();
    }
    let is_ours = stem.is_empty() || stem == "progress" || stem.starts_with(EXPORTED);
    let subfolder = path
        .parent()
        .filter(|it| it.starts_with(folder) && *it != folder);
    let within = journal.summary().name.as_deref().map(one_line);
    let found = within
        .filter(|it| !it.is_empty())
        .or(subfolder.map(file_name));
    found.filter(|_| is_ours).unwrap_or(stem)
}
