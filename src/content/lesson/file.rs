//! From a lesson file to a lesson, with every step's fault.

use std::collections::HashSet;
use std::path::Path;

use serde::Deserialize;
use toml::Spanned;

use super::step::StepTable;
use super::{Audience, Lesson, Step};
use crate::content::folders::stem;
use crate::content::tables::{Table, heading};
use crate::content::{FileError, Source, one_line};

const MOST_STEPS: usize = 10_000;

/// The top of the file, or one `[[step]]`. These names are a stored format: add to them, never rename.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct LessonTable {
    id: Option<Spanned<String>>,
    title: String,
    part: Option<String>,
    chapter: Option<String>,
    #[serde(rename = "for")]
    audiences: Option<Vec<Audience>>,
    kanji: bool,
    coordinates: Option<Standard>,
    promotion: Option<bool>,
    step: Vec<StepTable>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Standard {
    Standard,
}

/// Whether a TOML file means to be a lesson, even a broken one. The first line that can tell decides.
pub(crate) fn is_lesson(source: &Source) -> bool {
    let tells = |line: &str| match heading(line) {
        Some(name) if name.starts_with("puzzle") => Some(false),
        Some(name) if name.starts_with("step") => Some(true),
        _ => matches!(line.split_once('=')?.0.trim(), "kind" | "step").then_some(true),
    };
    source.text().lines().find_map(tells) == Some(true)
}

/// The id that a lesson has or would have, even a broken one.
pub(crate) fn id_of(source: &Source) -> String {
    let top = source.tables().ok().and_then(|mut all| all.next()?.ok());
    let top: LessonTable = top.map(|top| top.value).unwrap_or_default();
    top.id_in(source)
}

impl LessonTable {
    fn id_in(&self, source: &Source) -> String {
        let stated = self.id.as_ref().map(|id| one_line(id.get_ref()));
        (stated.filter(|id| !id.is_empty())).unwrap_or_else(|| stem(Path::new(source.name())))
    }
}

pub(super) fn read(
    source: &Source,
    taken: impl Fn(&str) -> bool,
) -> Result<Lesson, Vec<FileError>> {
    let whole = |cause: &str, help| FileError::new(source.name(), cause).help(help);
    let mut tables = source.tables::<LessonTable>().map_err(|it| vec![it])?;
    if !is_lesson(source) {
        let help = "begin each with a line `[[step]]`; a pack goes in the folder `puzzles`";
        return Err(vec![whole("the lesson has no steps", help)]);
    }
    let mut faults = Vec::new();
    let mut top = LessonTable::default();
    match tables.next() {
        Some(Ok(table)) => top = table.value,
        broken => faults.extend(broken.and_then(Result::err)),
    }
    let id = top.id_in(source);
    if faults.is_empty() && top.title.is_empty() {
        let help = "add a line such as `title = \"Forks\"` above the first step";
        faults.push(whole("the lesson has no title", help));
    }
    if taken(&id) {
        let span = top.id.as_ref().map_or(0..0, Spanned::span);
        let fault = source.error(span, format!("another lesson has the id `{id}`"));
        faults.push(fault.help("progress is kept by id, so give this lesson an `id` of its own"));
    }
    let promotion = top.promotion.unwrap_or(true);
    let first = top.step.into_iter().map(|it| Ok((0, it)));
    let later = tables.flat_map(|table| match table {
        Ok(Table { start, value }) => value.step.into_iter().map(|it| Ok((start, it))).collect(),
        Err(fault) => vec![Err(fault)],
    });
    let steps = steps(source, first.chain(later), promotion, &mut faults);
    if steps.is_empty() && faults.is_empty() {
        let help = "begin each with a line `[[step]]`";
        faults.push(whole("the lesson has no steps", help));
    }
    if !faults.is_empty() {
        return Err(faults);
    }
    Ok(Lesson {
        id,
        title: one_line(&top.title),
        part: top.part.as_deref().map(one_line),
        chapter: top.chapter.as_deref().map(one_line),
        audiences: top.audiences.unwrap_or(vec![Audience::Beginners]),
        kanji: top.kanji,
        standard_coordinates: top.coordinates.is_some(),
        promotion,
        is_omitted: false,
        steps,
    })
}

/// Each table comes with the byte from which its spans count.
fn steps(
    source: &Source,
    tables: impl Iterator<Item = Result<(usize, StepTable), FileError>>,
    promotion: bool,
    faults: &mut Vec<FileError>,
) -> Vec<Step> {
    let (mut steps, mut ids) = (Vec::new(), HashSet::new());
    let mut previous_failed = false;
    for (number, written) in (1..).zip(tables) {
        if number > MOST_STEPS {
            let fault = FileError::new(source.name(), "the lesson has more than 10,000 steps");
            faults.push(fault.help("split it into several"));
            break;
        }
        // Its position is that of a broken step, so its faults could be mere echoes.
        if previous_failed && written.as_ref().is_ok_and(|(_, it)| !it.sets_position()) {
            continue;
        }
        let read = written.and_then(|(start, it)| {
            let step = it.read(start, number, steps.last(), promotion);
            step.map_err(|fault| source.fault_in(start, fault))
        });
        previous_failed = read.is_err();
        match read {
            Ok(step) if !ids.insert(step.id.clone()) => {
                let cause = format!("an earlier step has the id `{}`", step.id);
                let fault = source.error_in(step.start, step.span, cause);
                faults.push(fault.help("give each step its own"));
            }
            Ok(step) => steps.push(step),
            Err(fault) => faults.push(fault),
        }
    }
    steps
}
