//! The packs in the binary and in the learner's folder.

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use super::form::HEADING;
use super::{Pack, Puzzle};
use crate::content::{FileError, Source, toml_files};
use crate::platform::Location;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");
/// The built-in packs whose names come before this are the early ones.
pub(super) const FIRST_LATER_PACK: &str = "12";

/// Whose a pack is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Provenance {
    EarlyBuiltIn,
    BuiltIn,
    Own,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct AllPacks {
    pub(crate) packs: Vec<(Pack, Provenance)>,
    pub(crate) faults: Vec<FileError>,
}

impl AllPacks {
    pub(crate) fn add(&mut self, source: Result<Source, FileError>, provenance: Provenance) {
        match source.map(|source| Pack::read(&source)) {
            Ok((pack, faults)) => {
                self.packs.push((pack, provenance));
                self.faults.extend(faults);
            }
            Err(fault) => self.faults.push(fault),
        }
    }
}

/// The files of the learner's packs, or why one could not be read.
pub(crate) fn own_sources(folder: &Location) -> Vec<Result<Source, FileError>> {
    let files = toml_files(folder).into_iter();
    files.map(|file| Source::read(file?)).collect()
}

/// The built-in packs, and then these.
pub(crate) fn read_all(own: Vec<Result<Source, FileError>>) -> AllPacks {
    #[cfg(not(test))]
    let mut all = read_built_in();
    #[cfg(test)]
    let mut all = super::testing::BUILT_IN.clone();
    (own.into_iter()).for_each(|source| all.add(source, Provenance::Own));
    all
}

pub(super) fn read_built_in() -> AllPacks {
    let mut all = AllPacks::default();
    for source in built_in() {
        let provenance = match source.name() < FIRST_LATER_PACK {
            true => Provenance::EarlyBuiltIn,
            false => Provenance::BuiltIn,
        };
        all.add(Ok(source), provenance);
    }
    all
}

/// The text of a file in `puzzles/`.
pub(in crate::content) fn built_in_file(path: &str) -> Option<&'static str> {
    BUILT_IN.get_file(path)?.contents_utf8()
}

fn built_in_texts() -> impl Iterator<Item = (impl std::fmt::Display, &'static str)> {
    let packs = BUILT_IN
        .files()
        .filter(|file| file.path().extension().is_some_and(|end| end == "toml"));
    packs.filter_map(|file| Some((file.path().display(), file.contents_utf8()?)))
}

/// The packs in the binary, in order of name.
pub(crate) fn built_in() -> impl Iterator<Item = Source> {
    built_in_texts().map(|(name, text)| Source::new(name, text))
}

/// The ids of the graded path, in order.
pub(crate) fn graded_path() -> impl Iterator<Item = &'static str> {
    let text = built_in_file("path.txt").unwrap_or_default();
    text.lines().filter(|line| !line.starts_with('#'))
}

impl Puzzle {
    /// One built-in puzzle, found by the text of its id, without parsing the thousands around it.
    pub(crate) fn built_in(id: &str) -> Option<Puzzle> {
        let key = format!("\nid = \"{id}\"");
        built_in_texts().find_map(|(name, text)| {
            let at = text.find(&key)?;
            let start = text[..at].rfind(HEADING)?;
            let end = text[at..].find(HEADING).map_or(text.len(), |end| at + end);
            let (mut pack, _) = Pack::read(&Source::new(name, &text[start..end]));
            pack.puzzles.pop()
        })
    }
}
