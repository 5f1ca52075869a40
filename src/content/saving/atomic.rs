//! Writing a file whole or not at all, with a copy of the old one if its encoding changes.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

use super::folder_of;
use crate::content::source::SIZE_LIMIT;
use crate::notation::decode;

/// A file's old bytes, kept because its encoding was only a guess and is now another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Backup {
    pub(crate) path: PathBuf,
    pub(crate) old_encoding: &'static str,
    pub(crate) new_encoding: &'static str,
}

/// The file keeps its permissions, and a link to it stays a link.
pub(crate) fn replace(path: &Path, contents: impl Read) -> io::Result<Option<Backup>> {
    let target = target_of(path);
    let draft = Builder::new().make_in(folder_of(&target), create)?;
    persist(draft, &target, contents)
}

/// The only writer needs no random name for its draft, and so removes any that a killed one left.
pub(super) fn replace_under_lock(path: &Path, contents: &[u8]) -> io::Result<Option<Backup>> {
    let target = target_of(path);
    let name = format!(".{}.tmp", target.file_name().unwrap_or_default().display());
    let _ = fs::remove_file(target.with_file_name(&name));
    let draft = (Builder::new().prefix(&name).rand_bytes(0)).make_in(folder_of(&target), create)?;
    persist(draft, &target, contents)
}

fn target_of(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// The usual temporary file can be read by its owner alone, which is wrong for a pack to share.
fn create(path: &Path) -> io::Result<File> {
    File::create_new(path)
}

fn persist(
    mut draft: NamedTempFile,
    target: &Path,
    mut contents: impl Read,
) -> io::Result<Option<Backup>> {
    let old = fs::metadata(target).ok();
    if let Some(old) = &old {
        if old.permissions().readonly() {
            return Err(io::Error::other("the file is read-only"));
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    io::copy(&mut contents, &mut draft)?;
    draft.as_file().sync_data()?;
    draft.rewind()?;
    let backup = match old {
        Some(_) => back_up(target, &mut draft)?,
        None => None,
    };
    draft.persist(target)?;
    Ok(backup)
}

/// Copies the file to `NAME.bak`, or the first free `NAME.N.bak`, if `new` is in another encoding.
fn back_up(file: &Path, new: impl Read) -> io::Result<Option<Backup>> {
    let old = readable_part(File::open(file)?)?;
    if old.is_ascii() {
        return Ok(None);
    }
    let [old_encoding, new_encoding] = [old, readable_part(new)?].map(|it| decode(&it).1.name());
    if old_encoding == new_encoding {
        return Ok(None);
    }
    let named = |ending: String| {
        let mut name = file.as_os_str().to_owned();
        name.push(ending);
        PathBuf::from(name)
    };
    let (mut path, mut number) = (named(".bak".into()), 1);
    while path.symlink_metadata().is_ok() {
        number += 1;
        path = named(format!(".{number}.bak"));
    }
    let copied = fs::copy(file, &path).and_then(|_| File::options().write(true).open(&path));
    (copied.and_then(|copy| copy.sync_data())).inspect_err(|_| _ = fs::remove_file(&path))?;
    Ok(Some(Backup {
        path,
        old_encoding,
        new_encoding,
    }))
}

fn readable_part(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(SIZE_LIMIT).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    }

    #[test]
    fn each_change_of_encoding_keeps_a_copy_and_no_other_change_does() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.kif");
        let shift_jis = |text| encoding_rs::SHIFT_JIS.encode(text).0.into_owned();
        let utf16 = "\u{feff}plain".encode_utf16().flat_map(u16::to_le_bytes);
        let versions = [
            (b"plain".to_vec(), None),
            (shift_jis("三手詰"), None),
            (shift_jis("五手詰"), None),
            ("五手詰".into(), Some("a.kif.bak")),
            ("七手詰".into(), None),
            (utf16.collect(), Some("a.kif.2.bak")),
            (b"plain".to_vec(), Some("a.kif.3.bak")),
        ];
        for (bytes, copy) in versions {
            let before = fs::read(&path).ok();
            let backup = replace(&path, &bytes[..]).unwrap().map(|it| it.path);
            assert_eq!(
                backup.as_ref().and_then(|it| it.file_name()?.to_str()),
                copy
            );
            assert!(backup.is_none_or(|it| fs::read(it).ok() == before));
            assert_eq!(fs::read(&path).unwrap(), bytes);
        }
        assert_eq!(names(folder.path()).len(), 4);
    }

    #[test]
    fn the_draft_of_a_killed_writer_goes_with_the_next_write() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(".a.toml.tmp"), "half").unwrap();
        replace_under_lock(&folder.path().join("a.toml"), b"whole").unwrap();
        assert_eq!(names(folder.path()), ["a.toml"]);
    }
}
