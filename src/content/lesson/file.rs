//! From a lesson file to a lesson, with every step's fault.

use std::collections::HashSet;
use std::path::Path;

use serde::Deserialize;
use toml::Spanned;

use super::step::StepTable;
use super::{Audience, Lesson};
use crate::content::{FileError, Source, plain};

const FORMAT: i64 = 1;

/// Read apart, so that a later format is refused for being later and not for its new keys.
#[derive(Deserialize)]
struct Header {
    format: Option<Spanned<i64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonTable {
    #[serde(rename = "format")]
    _format: Option<i64>,
    id: Option<Spanned<String>>,
    title: String,
    chapter: Option<String>,
    #[serde(rename = "for")]
    audiences: Option<Vec<Audience>>,
    #[serde(default)]
    kanji: bool,
    coordinates: Option<Standard>,
    promotion: Option<bool>,
    #[serde(default)]
    step: Vec<StepTable>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Standard {
    Standard,
}

/// One line of text that is safe to show.
pub(super) fn tidy(text: &str) -> String {
    plain(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The id of a lesson that states none.
pub(super) fn file_stem(source: &Source) -> String {
    let stem = Path::new(source.name()).file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}

pub(super) fn read(
    source: &Source,
    taken: impl Fn(&str) -> bool,
) -> Result<Lesson, Vec<FileError>> {
    let table = parse(source).map_err(|fault| vec![fault])?;
    let mut faults = Vec::new();
    let id = (table.id.as_ref()).map_or_else(|| file_stem(source), |id| tidy(id.get_ref()));
    if taken(&id) {
        let span = table.id.as_ref().map_or(0..0, Spanned::span);
        let fault = source.error(span, format!("another lesson has the id `{id}`"));
        faults.push(fault.help("progress is kept by id, so give this lesson one of its own"));
    }
    if table.step.is_empty() {
        let fault = FileError::new(source.name(), "the lesson has no steps");
        faults.push(fault.help("begin each step with a line `[[step]]`"));
    }
    let promotion = table.promotion.unwrap_or(true);
    let (mut steps, mut ids) = (Vec::new(), HashSet::new());
    let mut previous_failed = false;
    for (number, step) in (1..).zip(table.step) {
        // Its position is that of a broken step, so its faults could be mere echoes.
        if previous_failed && !step.sets_position() {
            continue;
        }
        let read = step.read(source, number, steps.last(), promotion);
        previous_failed = read.is_err();
        match read {
            Ok(step) if !ids.insert(step.id.clone()) => {
                let cause = format!("an earlier step has the id `{}`", step.id);
                faults.push(
                    source
                        .error(step.span, cause)
                        .help("give each step its own"),
                );
            }
            Ok(step) => steps.push(step),
            Err(fault) => faults.push(fault),
        }
    }
    if !faults.is_empty() {
        return Err(faults);
    }
    Ok(Lesson {
        id,
        title: tidy(&table.title),
        chapter: table.chapter.as_deref().map(tidy),
        audiences: table.audiences.unwrap_or(vec![Audience::Beginners]),
        kanji: table.kanji,
        standard_coordinates: table.coordinates.is_some(),
        promotion,
        steps,
    })
}

fn parse(source: &Source) -> Result<LessonTable, FileError> {
    match source.parse::<Header>()?.format {
        Some(format) if *format.get_ref() != FORMAT => {
            let cause = format!("this release reads lessons of format {FORMAT} only");
            let help = format!("write `format = {FORMAT}`, or install a newer komadai");
            Err(source.error(format.span(), cause).help(help))
        }
        _ => source.parse(),
    }
}
