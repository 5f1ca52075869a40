//! The files in a folder.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::FileError;
use crate::notation::normalised;

pub(super) fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// The files in a folder and below it, 2 before 10. Hidden ones are passed over.
pub(super) fn walk(folder: &Path) -> impl Iterator<Item = Result<PathBuf, FileError>> {
    let key = |entry: &DirEntry| normalised(&entry.file_name().to_string_lossy()).to_lowercase();
    let entries = WalkDir::new(folder).min_depth(1).follow_links(true);
    let entries = entries.sort_by(move |a, b| {
        alphanumeric_sort::compare_str(key(a), key(b)).then(a.file_name().cmp(b.file_name()))
    });
    let shown = (entries.into_iter()).filter_entry(|entry| !is_hidden(entry.file_name()));
    shown.filter_map(move |entry| match entry {
        Ok(entry) => entry.file_type().is_file().then(|| Ok(entry.into_path())),
        // Editors mark an open file with a hidden link that leads nowhere.
        Err(error) if (error.path().and_then(Path::file_name)).is_some_and(is_hidden) => None,
        Err(error) => {
            let path = error.path().unwrap_or(folder).display().to_string();
            Some(Err(FileError::new(path, std::io::Error::from(error))))
        }
    })
}

/// Notepad adds `.txt` to the name that it is given, and Windows then hides that.
pub(super) fn is_toml(path: &Path) -> bool {
    let stem = Path::new(path.file_stem().unwrap_or_default());
    has_extension(path, "toml") || has_extension(path, "txt") && has_extension(stem, "toml")
}

/// The TOML files in a folder and below it. A folder that is not there has none.
pub(crate) fn toml_files(folder: &Path) -> Vec<Result<PathBuf, FileError>> {
    let files = folder.exists().then(|| walk(folder)).into_iter().flatten();
    files
        .filter(|file| file.as_deref().map_or(true, is_toml))
        .collect()
}

/// A file's name without its folder and its extensions.
pub(super) fn stem(path: &Path) -> String {
    let mut stem = path.file_stem().unwrap_or_default();
    if is_toml(path) && has_extension(path, "txt") {
        stem = Path::new(stem).file_stem().unwrap_or_default();
    }
    super::one_line(&stem.to_string_lossy())
}
