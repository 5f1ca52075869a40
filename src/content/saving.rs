//! Changing the learner's files, whose text stays as it is but for the change.

mod backup;
mod changes;
mod packs;

pub(crate) use backup::{Backup, replace};
pub(crate) use changes::with_changes;
pub(crate) use packs::{Appended, amend, append, pack_file, supersede};

use std::io::{self, Read};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{FORMAT, FileError, Source, one_line};
use crate::platform::{Access, Location};

const LONGEST_NAME: usize = 60;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A name that every system takes for a file or a folder, and that leads to no other folder. It may be empty.
pub(crate) fn file_name(wanted: &str) -> String {
    let name = one_line(wanted).replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "-");
    let name: String = name.chars().take(LONGEST_NAME).collect();
    let name = name.trim_matches(['.', ' ']);
    let first_part = name.split('.').next().unwrap_or(name).to_lowercase();
    match first_part.trim_end().as_bytes() {
        // On Windows these are devices.
        b"con" | b"prn" | b"aux" | b"nul" => format!("_{name}"),
        [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9'] => format!("_{name}"),
        _ => name.to_owned(),
    }
}

/// Gives `change` the file's text, if it has any, and stores the result whole or not at all.
/// Windows line ends and a byte-order mark are taken off for it, and put back. Other writers wait meanwhile.
pub(crate) fn rewrite(
    file: &Location,
    change: impl FnOnce(Option<String>) -> Result<String, FileError>,
) -> Result<Option<Backup>, FileError> {
    let failed = |cause: io::Error| FileError::new(file, cause);
    // The file itself is replaced, so one beside it is what two writers wait for.
    let _lock = file
        .folder()
        .join(".lock")
        .lock(Access::Exclusive)
        .map_err(failed)?;
    let mut stored = String::new();
    if file.exists() {
        let source = Source::read(file)?;
        if file
            .open()
            .map_err(failed)?
            .read_to_string(&mut stored)
            .is_err()
        {
            stored = source.text().to_owned();
        }
    }
    let old = stored.trim_start_matches(BYTE_ORDER_MARK);
    let mut new = change(Some(old.replace("\r\n", "\n")).filter(|old| !old.trim().is_empty()))?;
    if stored.contains("\r\n") {
        new = new.replace('\n', "\r\n");
    }
    if new == old {
        return Ok(None);
    }
    new.insert_str(0, &stored[..stored.len() - old.len()]);
    backup::replace_with(file, new.as_bytes(), Access::Exclusive).map_err(failed)
}

/// Applies one change to a TOML file as it is now, which another trainer may have written, and keeps
/// the rest of its text. A file that cannot be read is left for the learner to mend.
pub(crate) fn update<T: Serialize + DeserializeOwned + Clone>(
    file: impl Into<Location>,
    change: impl FnOnce(&mut T),
) -> Result<Option<Backup>, FileError> {
    let file = &file.into();
    rewrite(file, |text| {
        let text = text.unwrap_or_else(|| format!("format = {FORMAT}\n"));
        let before: T = Source::new(file, &text).parse()?;
        let mut after = before.clone();
        change(&mut after);
        with_changes(&text, &before, &after).map_err(|cause| FileError::new(file, cause))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_name_suits_every_system() {
        let names = ["../a:b\n詰 ", "Con", "com1.old", "control", " .. "].map(file_name);
        assert_eq!(names, ["-a-b 詰", "_Con", "_com1.old", "control", ""]);
    }
}
