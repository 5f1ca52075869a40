//! Replacing a file, with a copy of the old one if its encoding changes.

use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;

use crate::content::source::SIZE_LIMIT;
use crate::notation::decode;
use crate::platform::{Access, Location};

/// A file's old bytes, kept because its encoding was only a guess and is now another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Backup {
    pub(crate) path: PathBuf,
    pub(crate) old_encoding: &'static str,
    pub(crate) new_encoding: &'static str,
}

/// Whole or not at all.
pub(crate) fn replace(
    file: impl Into<Location>,
    contents: impl Read,
) -> io::Result<Option<Backup>> {
    replace_with(&file.into(), contents, Access::Shared)
}

pub(super) fn replace_with(
    file: &Location,
    mut contents: impl Read,
    access: Access,
) -> io::Result<Option<Backup>> {
    let old = if file.exists() {
        readable_part(file.open()?)?
    } else {
        Vec::new()
    };
    let (mut new, mut backup) = (Vec::new(), None);
    if !old.is_ascii() {
        new = readable_part(&mut contents)?;
        let [old_encoding, new_encoding] = [&old, &new].map(|it| decode(it).1.name());
        if old_encoding != new_encoding {
            backup = Some(Backup {
                path: back_up(file)?,
                old_encoding,
                new_encoding,
            });
        }
    }
    let replaced = file
        .storage
        .replace(file.path(), &mut new.chain(contents), access);
    if let (Err(_), Some(needless)) = (&replaced, &backup) {
        let _ = file.storage.remove(&needless.path);
    }
    replaced.map(|()| backup)
}

/// Copies the file to `NAME.bak`, or the first free `NAME.N.bak`.
pub(super) fn back_up(file: &Location) -> io::Result<PathBuf> {
    let (mut ending, mut number) = (".bak".to_owned(), 1);
    loop {
        let mut name = file.path().as_os_str().to_owned();
        name.push(&ending);
        match file.storage.copy(file.path(), name.as_ref()) {
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => number += 1,
            copied => return copied.map(|()| name.into()),
        }
        ending = format!(".{number}.bak");
    }
}

fn readable_part(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(SIZE_LIMIT).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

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
        let file = Location::from(&folder.path().join("a.toml"));
        replace_with(&file, &b"whole"[..], Access::Exclusive).unwrap();
        assert_eq!(names(folder.path()), ["a.toml"]);
    }
}
