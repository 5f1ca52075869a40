//! Reading the lines of a journal.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::event::Ids;
use super::{Attempt, Daily, Entry, Event, Outcome};
use crate::platform::Time;

/// The two events that fill a long journal. Read as one flat struct they take a single pass,
/// where the tagged and flattened [`Entry`] is copied twice.
#[derive(Deserialize)]
struct Usual<'a> {
    at: &'a str,
    event: &'a str,
    #[serde(default)]
    merged: bool,
    drill: Option<String>,
    #[serde(borrow)]
    rules: Option<&'a RawValue>,
    missed: Option<&'a RawValue>,
    correct: Option<bool>,
    puzzle: Option<String>,
    kind: Option<String>,
    outcome: Option<Outcome>,
    misses: Option<u32>,
    #[serde(default)]
    wrong: Vec<String>,
    hints: Option<u32>,
    millis: Option<u32>,
    rating: Option<u32>,
    daily: Option<Daily>,
    began: Option<chrono::NaiveDate>,
    plies: Option<u16>,
    themes: Option<&'a RawValue>,
}

impl Usual<'_> {
    fn into_entry(self, parser: &mut Parser) -> Option<Entry> {
        let event = match self.event {
            "quiz" => Event::Quiz {
                drill: self.drill?,
                rules: parser.ids(Some(self.rules?))?,
                missed: parser.ids(self.missed)?,
                correct: self.correct?,
            },
            "attempt" => Event::Attempt(Attempt {
                puzzle: self.puzzle?,
                kind: self.kind,
                outcome: self.outcome?,
                misses: self.misses?,
                wrong: self.wrong,
                hints: self.hints?,
                millis: self.millis?,
                rating: self.rating,
                daily: self.daily,
                began: self.began,
                plies: self.plies,
                themes: parser.ids(self.themes)?,
            }),
            _ => return None,
        };
        let (at, merged) = (Time::parse_from_rfc3339(self.at).ok()?, self.merged);
        Some(Entry { at, event, merged })
    }
}

#[derive(Default)]
pub(super) struct Parser {
    /// By their JSON.
    lists: HashMap<Box<str>, Ids>,
}

impl Parser {
    pub(super) fn entry(&mut self, line: &str) -> serde_json::Result<Entry> {
        let usual = serde_json::from_str::<Usual>(line).ok();
        (usual.and_then(|it| it.into_entry(self))).map_or_else(|| serde_json::from_str(line), Ok)
    }

    /// None if it is no list of strings.
    fn ids(&mut self, list: Option<&RawValue>) -> Option<Ids> {
        let Some(json) = list.map(RawValue::get) else {
            return Some(Ids::default());
        };
        if let Some(known) = self.lists.get(json) {
            return Some(known.clone());
        }
        let ids: Ids = serde_json::from_str(json).ok()?;
        self.lists.insert(json.into(), ids.clone());
        Some(ids)
    }
}
