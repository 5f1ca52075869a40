//! The files in a folder.

use std::ffi::OsStr;
use std::path::Path;

use super::FileError;
use crate::notation::normalised;
use crate::platform::Location;

pub(super) fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// The files in a folder and below it, 2 before 10. Hidden ones are passed over.
pub(crate) fn walk(
    folder: &Location,
) -> impl Iterator<Item = Result<Location, FileError>> + use<'_> {
    let key = |name: &OsStr| normalised(&name.to_string_lossy()).to_lowercase();
    let mut files = folder.storage.files_in(folder.path());
    files.sort_by(
        |(a, _), (b, _)| match a.iter().zip(b).find(|(a, b)| a != b) {
            Some((a, b)) => alphanumeric_sort::compare_str(key(a), key(b)).then(a.cmp(b)),
            None => a.cmp(b),
        },
    );
    files.into_iter().map(|(path, listed)| match listed {
        Ok(()) => Ok(folder.with_path(path)),
        Err(cause) => Err(FileError::new(path.display(), cause)),
    })
}

/// Notepad adds `.txt` to the name that it is given, and Windows then hides that.
pub(super) fn is_toml(path: &Path) -> bool {
    let stem = Path::new(path.file_stem().unwrap_or_default());
    has_extension(path, "toml") || has_extension(path, "txt") && has_extension(stem, "toml")
}

/// The TOML files in a folder and below it. A folder that is not there has none.
pub(crate) fn toml_files(folder: impl Into<Location>) -> Vec<Result<Location, FileError>> {
    let folder = &folder.into();
    let files = folder.exists().then(|| walk(folder)).into_iter().flatten();
    files
        .filter(|file| file.as_ref().map_or(true, |it| is_toml(it.path())))
        .collect()
}

/// A file's name without its folder and its extensions.
pub(crate) fn stem(path: &Path) -> String {
    let mut stem = path.file_stem().unwrap_or_default();
    if is_toml(path) && has_extension(path, "txt") {
        stem = Path::new(stem).file_stem().unwrap_or_default();
    }
    super::one_line(&stem.to_string_lossy())
}
