//! Adding puzzles to a pack of the learner's own, and changing one that is there.

use std::collections::HashSet;
use std::path::PathBuf;

use super::backup::back_up;
use super::{Backup, file_name, rewrite, with_changes};
use crate::content::pack::{Pack, Puzzle, form};
use crate::content::tables::blocks;
use crate::content::{FileError, Source};
use crate::platform::Location;

const LEFT_ALONE: &str = "the pack is left as it was; mend it, or choose another";

/// The file of the pack with this name. No name leads out of the folder.
pub(crate) fn pack_file(folder: &Location, name: &str) -> Location {
    let name = name.trim();
    match file_name(name.strip_suffix(".toml").unwrap_or(name)).as_str() {
        "" => folder.join("puzzles.toml"),
        stem => folder.join(format!("{stem}.toml")),
    }
}

fn read(file: &Location, text: &str) -> Result<(Vec<Puzzle>, Vec<FileError>), FileError> {
    let (pack, faults) = Pack::read(&Source::read_from(file, text.as_bytes())?);
    Ok((pack.puzzles, faults))
}

/// The new text of a pack, if it has the puzzles that it should.
fn checked(file: &Location, text: String, expected: &[Puzzle]) -> Result<String, FileError> {
    let (found, faults) = read(file, &text)?;
    if (found.iter().map(Puzzle::position)).eq(expected.iter().map(Puzzle::position)) {
        return Ok(text);
    }
    let unreadable = FileError::new(file, "the puzzle would not be read from it");
    let fault = faults.into_iter().next().unwrap_or(unreadable);
    Err(fault.help(LEFT_ALONE))
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Appended {
    pub(crate) added: usize,
    pub(crate) backup: Option<Backup>,
}

/// Appends those puzzles whose positions the pack lacks. The file is made, with this title, if it is not there.
pub(crate) fn append(
    file: impl Into<Location>,
    title: &str,
    puzzles: &[Puzzle],
) -> Result<Appended, FileError> {
    let file = &file.into();
    let mut new = Pack::new(title.to_owned(), puzzles.to_vec());
    let backup = rewrite(file, |text| {
        let mut text = text.unwrap_or_default();
        let mut all = read(file, &text)?.0;
        let mut ids: HashSet<_> = all.iter().map(|puzzle| puzzle.id.clone()).collect();
        let mut positions: HashSet<_> = all.iter().map(Puzzle::derived_id).collect();
        (new.puzzles).retain(|puzzle| positions.insert(puzzle.derived_id()));
        (new.puzzles.iter_mut()).for_each(|puzzle| puzzle.take_a_free_id(&mut ids));
        let written = new.to_toml();
        let Some(top) = blocks(&written).next().filter(|_| !new.puzzles.is_empty()) else {
            return Ok(text);
        };
        text += match text.chars().next_back() {
            None => &written[top.clone()],
            Some('\n') => "\n",
            Some(_) => "\n\n",
        };
        all.extend_from_slice(&new.puzzles);
        checked(file, text + &written[top.end..], &all)
    })?;
    let added = new.puzzles.len();
    Ok(Appended { added, backup })
}

/// Stores a pack in place of another. Tells where that one is kept, if it was there and differed.
pub(crate) fn supersede(file: &Location, pack: &Pack) -> Result<Option<PathBuf>, FileError> {
    let (new, mut kept) = (pack.to_toml(), None);
    rewrite(file, |old| {
        let Some(old) = old else { return Ok(new) };
        let (stored, faults) = Pack::read(&Source::new(file, &old));
        if faults.is_empty() && stored.to_toml() == new {
            return Ok(old);
        }
        kept = Some(back_up(file).map_err(|cause| FileError::new(file, cause))?);
        Ok(new)
    })?;
    Ok(kept)
}

/// Puts `new` in the place of `old`, changing only the keys in which they differ.
pub(crate) fn amend(
    file: impl Into<Location>,
    old: &Puzzle,
    new: &Puzzle,
) -> Result<Option<Backup>, FileError> {
    let file = &file.into();
    let refusal = |cause: &str| FileError::new(file, cause).help(LEFT_ALONE);
    rewrite(file, |text| {
        let mut text = text.unwrap_or_default();
        let is_old = |it: &Puzzle| it.id == old.id && it.position() == old.position();
        let mut all = read(file, &text)?.0;
        let index = (all.iter().position(is_old))
            .ok_or_else(|| refusal("the puzzle is no longer in it"))?;
        let is_duplicate = |it: &Puzzle| !is_old(it) && it.derived_id() == new.derived_id();
        if old.derived_id() != new.derived_id() && all.iter().any(is_duplicate) {
            return Err(refusal("another of its puzzles has this position"));
        }
        let holds_old = |block: &str| {
            let puzzles = Pack::read(&Source::new(file, block)).0.puzzles;
            block.trim_start().starts_with("[[") && puzzles.iter().any(is_old)
        };
        let block = (blocks(&text).find(|block| holds_old(&text[block.clone()])))
            .ok_or_else(|| refusal("the puzzle has no [[puzzle]] table of its own"))?;
        let keys = block.start + text[block.clone()].find('\n').map_or(0, |end| end + 1)..block.end;
        let (before, after) = form::change(old, new);
        let changed = with_changes(&text[keys.clone()], &before, &after)
            .map_err(|cause| refusal(&cause.to_string()))?;
        text.replace_range(keys, &changed);
        all[index] = new.clone();
        checked(file, text, &all)
    })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::solver::Problem;

    fn with_golds(count: usize) -> Puzzle {
        let position = format!("4k4/9/4P4/9/9/9/9/9/9 b {count}G").parse().unwrap();
        Puzzle::new(Problem::new(position, None).unwrap())
    }

    fn saved_over(bytes: &[u8]) -> (Result<usize, FileError>, Vec<u8>) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("mine.toml");
        fs::write(&path, bytes).unwrap();
        let added = append(&path, "Mine", &[with_golds(1), with_golds(2)]);
        (added.map(|it| it.added), fs::read(path).unwrap())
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
    fn amending_a_puzzle_changes_only_its_own_keys() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("mine.toml");
        let drawn = format!(
            "diagram = '''\n....k....\n.........\n....P....\n{}Black: G'''",
            ".........\n".repeat(6)
        );
        let typed = format!(
            "# Ours\n[[puzzle]] # first\nid = 'a'\n# Drawn\n{drawn}\ntitle = 'Tpyo' # keep\n\n\
            # Second\n[[puzzle]]\nsfen = '4k4/9/4P4/9/9/9/9/9/9 b 3G'\n"
        );
        fs::write(&path, &typed).unwrap();
        let old = read(&(&path).into(), &typed).unwrap().0.remove(0);
        let title = Some("Typo".to_owned());
        let renamed = Puzzle {
            title,
            ..old.clone()
        };
        amend(&path, &old, &renamed).unwrap();
        let typed = typed.replace("'Tpyo'", "\"Typo\"");
        assert_eq!(fs::read_to_string(&path).unwrap(), typed);

        let with = |golds| Puzzle {
            problem: with_golds(golds).problem,
            ..renamed.clone()
        };
        let twin = amend(&path, &renamed, &with(3)).unwrap_err();
        assert!(twin.to_string().contains("has this position"));
        amend(&path, &renamed, &with(2)).unwrap();
        let expected = typed
            .replace(&format!("id = 'a'\n# Drawn\n{drawn}"), "# Drawn\nid = 'a'")
            .replace("keep\n", "keep\nsfen = \"4k4/9/4P4/9/9/9/9/9/9 b 2G 1\"\n");
        assert_eq!(fs::read_to_string(&path).unwrap(), expected);
        let stale = amend(&path, &renamed, &with(4)).unwrap_err();
        assert!(stale.to_string().contains("no longer"));
    }

    #[test]
    fn writers_at_the_same_time_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = &pack_file(&folder.path().into(), "../club: mine");
        assert_eq!(path.path().parent(), Some(folder.path()));
        std::thread::scope(|scope| {
            for golds in 1..=4 {
                scope.spawn(move || append(path, "Mine", &[with_golds(golds)]).unwrap());
            }
        });
        let (pack, faults) = Pack::read(&Source::read(path).unwrap());
        assert_eq!((pack.puzzles.len(), faults), (4, Vec::new()));
    }
}
