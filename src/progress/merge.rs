//! Joining another machine's journal to this one.

use std::collections::HashMap;
use std::io;

use chrono::{DateTime, Utc};
use serde_json::{Map, Value};

use super::Entry;

const MERGED: &str = "merged";

/// What a merge did.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Merged {
    pub(crate) added: usize,
    /// Events that were here already.
    pub(crate) known: usize,
    pub(crate) skipped_lines: Vec<usize>,
}

/// An event as JSON, so that the fields and kinds of a later release are carried over whole.
fn fields(line: &str) -> Option<Map<String, Value>> {
    let line = line.trim();
    serde_json::from_str::<Entry>(line).ok()?;
    let mut fields: Map<_, _> = serde_json::from_str(line).ok()?;
    fields.remove(MERGED);
    fields.sort_keys();
    Some(fields)
}

/// The lines to append: their events that are not among ours, each marked as merged.
pub(super) fn missing(
    ours: impl Iterator<Item = io::Result<String>>,
    theirs: &str,
) -> io::Result<Vec<String>> {
    let key = |fields: &Map<_, _>| Value::from(fields.clone()).to_string();
    let mut held: HashMap<String, usize> = HashMap::new();
    for line in ours {
        if let Some(event) = fields(&line?) {
            *held.entry(key(&event)).or_default() += 1;
        }
    }
    let new = |mut event: Map<_, _>| match held.get_mut(&key(&event)) {
        Some(copies @ 1..) => {
            *copies -= 1;
            None
        }
        _ => {
            event.insert(MERGED.into(), true.into());
            Some(Value::from(event).to_string())
        }
    };
    Ok(theirs.lines().filter_map(fields).filter_map(new).collect())
}

/// Puts merged events where their time belongs. Our own keep their order, whatever the clock said.
pub(super) fn interleave(entries: &mut Vec<Entry>) {
    let mut latest = DateTime::<Utc>::MIN_UTC;
    let mut timed: Vec<_> = (entries.drain(..))
        .map(|entry| match entry.merged {
            true => (entry.at.to_utc(), entry),
            false => {
                latest = latest.max(entry.at.to_utc());
                (latest, entry)
            }
        })
        .collect();
    timed.sort_by_key(|&(time, _)| time);
    entries.extend(timed.into_iter().map(|(_, entry)| entry));
}
