//! Adding puzzles to a pack of the learner's own, whose text stays as it is.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::pack::{Pack, Puzzle};
use super::{FileError, Source, plain};

const LONGEST_NAME: usize = 60;

/// The file of the pack with this name. No name leads out of the folder.
pub(crate) fn pack_file(folder: &Path, name: &str) -> PathBuf {
    let name = plain(name).replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|', '\n'], "-");
    let stem: String = name
        .trim_matches(['.', ' '])
        .chars()
        .take(LONGEST_NAME)
        .collect();
    match stem.strip_suffix(".toml").unwrap_or(&stem) {
        "" => folder.join("puzzles.toml"),
        stem => folder.join(format!("{stem}.toml")),
    }
}

/// Appends those puzzles whose positions the pack lacks, and says how many that was.
/// The file is made, with this title, if it is not there. It is changed whole or not at all.
pub(crate) fn append(path: &Path, title: &str, puzzles: &[Puzzle]) -> Result<usize, FileError> {
    let failed = |cause: io::Error| FileError::new(path.display(), cause);
    let _lock = lock(path).map_err(failed)?;
    let (mut text, old) = match path.try_exists().map_err(failed)? {
        true => existing(path)?,
        false => Default::default(),
    };
    let mut ids: HashSet<_> = old.iter().map(|puzzle| puzzle.id.clone()).collect();
    let mut positions: HashSet<_> = old.iter().map(|it| it.position().to_string()).collect();
    let mut pack = Pack {
        title: title.to_owned(),
        puzzles: puzzles.to_vec(),
    };
    pack.puzzles
        .retain(|puzzle| positions.insert(puzzle.position().to_string()));
    pack.puzzles
        .iter_mut()
        .for_each(|puzzle| puzzle.take_a_free_id(&mut ids));
    if pack.puzzles.is_empty() {
        return Ok(0);
    }
    let written = pack.to_toml();
    let addition = match written.find("\n[[puzzle]]") {
        Some(at) if text.ends_with('\n') => written[at..].to_owned(),
        Some(at) if !text.is_empty() => format!("\n{}", &written[at..]),
        _ => written,
    };
    text += &match text.contains("\r\n") {
        true => addition.replace('\n', "\r\n"),
        false => addition,
    };
    let (after, faults) = Pack::read(&Source::read_from(path.display(), text.as_bytes())?);
    if !after.puzzles.starts_with(&old) || after.puzzles.len() != old.len() + pack.puzzles.len() {
        let unreadable = FileError::new(path.display(), "puzzles added to it would not be read");
        let fault = faults.into_iter().next().unwrap_or(unreadable);
        return Err(fault.help("the pack is left as it was; mend it, or choose another"));
    }
    replace(path, &text).map_err(failed)?;
    Ok(pack.puzzles.len())
}

/// The file's text, byte for byte if that is UTF-8, and its good puzzles.
fn existing(path: &Path) -> Result<(String, Vec<Puzzle>), FileError> {
    let source = Source::read(path)?;
    let text = fs::read_to_string(path).unwrap_or_else(|_| source.text().to_owned());
    Ok((text, Pack::read(&source).0.puzzles))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

/// The pack itself is replaced, so a file beside it is what two writers wait for.
fn lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(folder_of(path))?;
    let lock = File::create(folder_of(path).join(".lock"))?;
    lock.lock()?;
    Ok(lock)
}

/// Writes a file whole or not at all.
pub(crate) fn replace(path: &Path, text: &str) -> io::Result<()> {
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let mut file = tempfile::NamedTempFile::new_in(folder_of(&target))?;
    if let Ok(old) = fs::metadata(&target) {
        if old.permissions().readonly() {
            return Err(io::Error::other("the file is read-only"));
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(text.as_bytes())?;
    file.as_file().sync_data()?;
    file.persist(target)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tsume::Problem;

    fn with_golds(count: usize) -> Puzzle {
        let position = format!("4k4/9/4P4/9/9/9/9/9/9 b {count}G").parse().unwrap();
        Puzzle::new(Problem::new(position, None).unwrap())
    }

    fn saved_over(bytes: &[u8]) -> (Result<usize, FileError>, Vec<u8>) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("mine.toml");
        fs::write(&path, bytes).unwrap();
        let added = append(&path, "Mine", &[with_golds(1), with_golds(2)]);
        (added, fs::read(path).unwrap())
    }

    #[test]
    fn what_the_pack_had_stays_byte_for_byte() {
        let typed = "\u{feff}# 私の　問題\r\ntitle = 'Club' # ours\r\n[[puzzle]]\r\nsfen = 'broken'\r\n[[puzzle]]\r\nsfen = '4k4/9/4P4/9/9/9/9/9/9 b G' # no line end";
        let (added, bytes) = saved_over(typed.as_bytes());
        assert_eq!(added, Ok(1));
        let addition = bytes.strip_prefix(typed.as_bytes()).unwrap();
        assert!(addition.starts_with(b"\r\n\r\n[[puzzle]]\r\n"));
    }

    #[test]
    fn a_pack_in_another_encoding_keeps_its_comments() {
        let units = "\u{feff}# 詰将棋\n".encode_utf16();
        let (added, bytes) = saved_over(&units.flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        assert_eq!(added, Ok(2));
        assert!(bytes.starts_with("# 詰将棋\n".as_bytes()));
    }

    #[test]
    fn a_pack_that_cannot_take_more_is_left_alone() {
        let newer = "format = 2\n[[puzzle]]\nsfen = '4k4/9/4P4/9/9/9/9/9/9 b 3G'\n";
        let (added, bytes) = saved_over(newer.as_bytes());
        assert!(added.unwrap_err().to_string().contains("format 2"));
        assert_eq!(bytes, newer.as_bytes());
    }

    #[test]
    fn writers_at_the_same_time_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = &pack_file(folder.path(), "../club: mine");
        assert_eq!(path.parent(), Some(folder.path()));
        std::thread::scope(|scope| {
            for golds in 1..=4 {
                scope.spawn(move || append(path, "Mine", &[with_golds(golds)]).unwrap());
            }
        });
        let (pack, faults) = Pack::read(&Source::read(path).unwrap());
        assert_eq!((pack.puzzles.len(), faults), (4, Vec::new()));
    }
}
