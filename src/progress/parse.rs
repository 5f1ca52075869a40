//! Reading one line of the journal.

use serde::Deserialize;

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
    rules: Option<Vec<String>>,
    #[serde(default)]
    missed: Vec<String>,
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
    #[serde(default)]
    themes: Vec<String>,
}

impl Usual<'_> {
    fn into_entry(self) -> Option<Entry> {
        let event = match self.event {
            "quiz" => Event::Quiz {
                drill: self.drill?,
                rules: self.rules?,
                missed: self.missed,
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
                themes: self.themes,
            }),
            _ => return None,
        };
        let (at, merged) = (Time::parse_from_rfc3339(self.at).ok()?, self.merged);
        Some(Entry { at, event, merged })
    }
}

impl Entry {
    pub(super) fn parse(line: &str) -> serde_json::Result<Entry> {
        let usual = serde_json::from_str(line).ok().and_then(Usual::into_entry);
        usual.map_or_else(|| serde_json::from_str(line), Ok)
    }
}
