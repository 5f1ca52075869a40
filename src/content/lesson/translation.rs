//! The words of a lesson in another language. Its positions and goals stay in its own file.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::{Lesson, Step, Task};
use crate::content::fingerprint;

/// The key of the fingerprint of the English from which a table was made.
pub(crate) const STAMP: &str = "en";

pub(crate) type Table = BTreeMap<String, String>;

/// Each of its words, with the key that a translation has for it.
pub(crate) type Words<'a> = Vec<(String, &'a mut String)>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Translation {
    /// The readers of this language have no use for the lesson.
    pub omit: bool,
    pub lesson: Table,
    /// By id.
    pub step: BTreeMap<String, Table>,
}

pub(crate) fn stamp_of(english: &Words) -> String {
    fingerprint(
        english
            .iter()
            .flat_map(|(key, text)| [key.as_str(), text.as_str()]),
    )
}

/// All of them or none, so that nothing outdated is shown, and no step is in two languages.
fn replace(english: Words, table: Option<&Table>) {
    let Some(table) = table else { return };
    let is_current = table.get(STAMP).is_none_or(|it| *it == stamp_of(&english));
    if is_current && english.iter().all(|(key, _)| table.contains_key(key)) {
        (english.into_iter()).for_each(|(key, text)| text.clone_from(&table[&key]));
    }
}

fn named<'a>(all: [(&str, Option<&'a mut String>); 3]) -> Words<'a> {
    Vec::from_iter(
        all.into_iter()
            .filter_map(|(key, text)| Some((key.into(), text?))),
    )
}

impl Step {
    pub(crate) fn words(&mut self) -> Words<'_> {
        let mut words = named([
            ("text", Some(&mut self.text)),
            ("done", self.done.as_mut()),
            ("drill", self.drill.as_mut()),
        ]);
        words.extend(
            (1..)
                .zip(&mut self.traps)
                .map(|(number, it)| (format!("trap-{number}"), &mut it.text)),
        );
        match &mut self.task {
            Task::Choose(options) => {
                for (number, option) in (1..).zip(options) {
                    words.push((format!("option-{number}"), &mut option.text));
                    words.extend(
                        option
                            .why
                            .as_mut()
                            .map(|why| (format!("why-{number}"), why)),
                    );
                }
            }
            Task::Plan(plan) => {
                let notes = (1..).zip(Arc::make_mut(plan).notes.iter_mut().flatten());
                words.extend(notes.map(|(number, note)| (format!("note-{number}"), note)));
            }
            _ => {}
        }
        words
    }
}

impl Lesson {
    /// Those above its steps.
    pub(crate) fn words(&mut self) -> Words<'_> {
        named([
            ("title", Some(&mut self.title)),
            ("part", self.part.as_mut()),
            ("chapter", self.chapter.as_mut()),
        ])
    }

    /// A test allows no fault in a translation, so one that cannot be read is just not used.
    pub(crate) fn translate(&mut self, file: &str) {
        let translation: Translation = toml::from_str(file).unwrap_or_default();
        self.is_omitted = translation.omit;
        replace(self.words(), Some(&translation.lesson));
        for step in &mut self.steps {
            let table = translation.step.get(&step.id);
            replace(step.words(), table);
            if let Task::Plan(plan) = &mut step.task {
                let plan = Arc::make_mut(plan);
                (plan.task, plan.traps) = (step.text.clone(), step.traps.clone());
            }
        }
    }
}

#[test]
fn a_step_whose_english_has_changed_stays_english() {
    let english = "title = 'Look'\n[[step]]\nid = 'a'\nkind = 'read'\ntext = 'One'\nsfen = 'startpos'\n\
        [[step]]\nid = 'b'\nkind = 'read'\ntext = 'Two'\n";
    let read = |text: &str| super::read_own(&crate::content::Source::new("a.toml", text)).unwrap();
    let stamps = Vec::from_iter(
        read(english)
            .steps
            .iter_mut()
            .map(|it| stamp_of(&it.words())),
    );
    let dutch = format!(
        "[lesson]\ntitle = 'Kijk'\n[step.a]\nen = '{}'\ntext = 'Een'\n[step.b]\nen = '{}'\ntext = 'Twee'\n",
        stamps[0], stamps[1]
    );
    let mut lesson = read(&english.replace("Two", "Three"));
    lesson.translate(&dutch);
    assert_eq!(
        [&lesson.title, &lesson.steps[0].text, &lesson.steps[1].text],
        ["Kijk", "Een", "Three"]
    );
}
