//! Changing the learner's files, whose text stays as it is but for the change.

mod atomic;
mod changes;
mod packs;

pub(crate) use atomic::{Backup, replace};
pub(crate) use changes::with_changes;
pub(crate) use packs::{amend, append, pack_file};

use std::fs::{self, File};
use std::io;
use std::path::Path;

use super::{FileError, Source, one_line};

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
    path: &Path,
    change: impl FnOnce(Option<String>) -> Result<String, FileError>,
) -> Result<Option<Backup>, FileError> {
    let failed = |cause: io::Error| FileError::new(path.display(), cause);
    let _lock = lock(folder_of(path)).map_err(failed)?;
    let stored = match path.try_exists().map_err(failed)? {
        true => {
            let source = Source::read(path)?;
            fs::read_to_string(path).unwrap_or_else(|_| source.text().to_owned())
        }
        false => String::new(),
    };
    let old = stored.trim_start_matches(BYTE_ORDER_MARK);
    let mut new = change(Some(old.replace("\r\n", "\n")).filter(|old| !old.trim().is_empty()))?;
    if stored.contains("\r\n") {
        new = new.replace('\n', "\r\n");
    }
    if new == old {
        return Ok(None);
    }
    new.insert_str(0, &stored[..stored.len() - old.len()]);
    atomic::replace_under_lock(path, new.as_bytes()).map_err(failed)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

/// The file itself is replaced, so one beside it is what two writers wait for.
fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let mut options = File::options();
    let lock = (options.write(true).create(true).truncate(false)).open(folder.join(".lock"))?;
    lock.lock()?;
    Ok(lock)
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
