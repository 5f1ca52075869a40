//! Files that the learner hands to a browser. A journal is merged, and a lesson or homework is added; the rest are looked at first.

use std::path::Path;
use std::rc::Rc;

use super::action::GivenFile;
use super::context::Context;
use super::route::Route;
use super::view::say;
use crate::content::lesson::{self, Lesson};
use crate::content::pack::Pack;
use crate::content::{FileError, Source, saving, stem};
use crate::progress::Journal;
use crate::text::notices;
use crate::trainer::library::Set;

/// For a phone's memory. A journal may be as large as the shell reads.
pub(super) const MOST_MEBIBYTES: usize = 4;

/// The screen to go on with, if there is one.
pub(super) fn open(files: Vec<GivenFile>, context: &mut Context) -> Option<Route> {
    let (mut others, mut route) = (Vec::new(), None);
    for file in files {
        let unread = say!(
            context.wording(),
            "files-too-large",
            name = file.name,
            mebibytes = MOST_MEBIBYTES
        );
        let Some(bytes) = file.bytes else {
            context.notice(unread);
            continue;
        };
        let outcome = Source::read_from(&file.name, &bytes[..]).and_then(|source| {
            match () {
                _ if Journal::is_one(source.name(), source.text()) => merge(&source, context),
                _ if bytes.len() > MOST_MEBIBYTES << 20 => context.notice(unread),
                _ if lesson::is_lesson(&source) => route = add_lesson(&source, context)?,
                _ => match homework_in(&source) {
                    Some(pack) => {
                        context.keep_homework(&pack);
                        route = Some(Route::of_set(Set::of_pack(pack).into(), context.summary()));
                    }
                    None => others.push(source),
                },
            }
            Ok(())
        });
        outcome.unwrap_or_else(|fault| context.notice(fault));
    }
    (!others.is_empty())
        .then_some(Route::Opened(others, None))
        .or(route)
}

/// One with faults is looked at first.
fn homework_in(source: &Source) -> Option<Pack> {
    let (pack, faults) = source
        .text()
        .contains("homework")
        .then(|| Pack::read(source))?;
    (pack.is_homework && faults.is_empty()).then_some(pack)
}

fn merge(source: &Source, context: &mut Context) {
    let (wording, name) = (context.wording(), source.name());
    match Journal::merge(context.folder.journal(), source.text(), Path::new(name)) {
        Ok(merged) => {
            let skipped = notices::skipped_lines(wording, name, &merged.skipped_lines);
            let said = [notices::merged(wording, &merged)]
                .into_iter()
                .chain(skipped);
            context.notice(wording.sentences(said));
            context.read_journal_again();
        }
        Err(fault) => context.notice(fault),
    }
}

/// It replaces an earlier file of its name, as a teacher's correction should.
fn add_lesson(source: &Source, context: &mut Context) -> Result<Option<Route>, FileError> {
    let Ok(Lesson { id, .. }) = lesson::read_own(source).map_err(|faults| context.report(&faults))
    else {
        return Ok(None);
    };
    let file = saving::pack_file(&context.folder.lessons(), &stem(Path::new(source.name())));
    saving::replace(&file, source.text().as_bytes()).map_err(|it| FileError::new(&file, it))?;
    context.forget_course();
    context.notice(say!(context.wording(), "files-lesson-added"));
    let lesson = context.course().lesson(&id).map(Rc::clone);
    Ok(lesson.map(|lesson| Route::Lesson(lesson, context.audience(), None)))
}
