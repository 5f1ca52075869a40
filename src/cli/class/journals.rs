//! The learners of a class: from the profiles, or from the files that they handed in.

use std::io::Read;
use std::ops::ControlFlow;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::app::folder::EXPORTED;
use crate::cli::context::complain;
use crate::cli::workers::cores;
use crate::cli::{Context, Status, record};
use crate::content::{FileError, one_line, walk};
use crate::notation::decode;
use crate::platform::Location;
use crate::progress::{Event, Journal};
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
    let (mut class, mut status) = (Vec::new(), Status::Done);
    let learner = |index: usize| {
        let journal = match files[index].exists() {
            true => Journal::inspect(&files[index]),
            false => Ok(Journal::default()),
        };
        let read = |it: Journal| {
            let unknown = it
                .entries()
                .iter()
                .filter(|it| it.event == Event::Unknown)
                .count();
            (
                Learner::new(name_of(index, &it), &it),
                it.skipped_lines().to_vec(),
                unknown,
            )
        };
        (index, journal.map(read))
    };
    in_order(
        files.len(),
        cores(),
        || &learner,
        |(index, outcome)| {
            match outcome {
                Ok((learner, skipped, count)) => {
                    context.tell_of_skipped(&files[index], &skipped);
                    if count > 0 {
                        let file = files[index].to_string();
                        context.notice(say!(
                            context.wording(),
                            "class-unknown-events",
                            count,
                            file
                        ));
                    }
                    class.push((learner, files[index].clone()));
                }
                Err(fault) => {
                    complain(&fault.into());
                    status = Status::BadInput;
                }
            }
            ControlFlow::<()>::Continue(())
        },
    );
    (class, status)
}

pub(super) fn of_profiles(context: &Context) -> (Vec<Learner>, Status) {
    let mut learners = context.folder.learners();
    // The teacher's own settings make no learner.
    learners.retain(|it| it.profile().name().is_some() || it.journal().exists());
    let files = Vec::from_iter(learners.iter().map(|it| it.journal()));
    let (class, status) = read(
        &files,
        |index, _| learners[index].profile().id().into(),
        context,
    );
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
    let listed = record::report(faults);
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
    (
        class.into_iter().map(|(it, _)| it).collect(),
        status.max(listed),
    )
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
