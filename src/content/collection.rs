//! The puzzles in whatever files and folders the learner names: packs, and records of any format.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::folders::{has_extension, is_toml, stem, walk};
use super::pack::{NO_KING_TO_DEFEND, Pack, Puzzle, PuzzleKind};
use super::record::FileNotice;
use super::{FileError, Source, one_line};
use crate::notation::record::{Format, ParsedRecord, Record};
use crate::solver::Rules;

const EXTENSIONS: [&str; 10] = [
    "toml", "kif", "kifu", "ki2", "ki2u", "csa", "jkf", "sfen", "usi", "bod",
];

/// Each named file, and the packs and records in each named folder.
#[cfg(feature = "cli")]
pub(crate) fn files(paths: &[PathBuf]) -> Vec<Result<PathBuf, FileError>> {
    let is_ours = |path: &PathBuf| match has_extension(path, "txt") {
        true if is_toml(path) => true,
        true => Source::read(path).is_ok_and(|source| Format::of(source.text()).is_some()),
        false => EXTENSIONS.iter().any(|wanted| has_extension(path, wanted)),
    };
    let mut files = Vec::new();
    for path in paths {
        let before = files.len();
        match path.is_dir() {
            true => files.extend(
                walk(&path.into())
                    .map(|file| file.map(|it| it.path().to_owned()))
                    .filter(|file| file.as_ref().map_or(true, is_ours)),
            ),
            false => files.push(Ok(path.clone())),
        }
        if files.len() == before {
            let fault = FileError::new(path.display(), "there is no pack or record in this folder");
            files.push(Err(
                fault.help(format!("their names end in .{}", EXTENSIONS.join(", .")))
            ));
        }
    }
    files
}

pub(crate) fn is_pack(source: &Source) -> bool {
    let mut lines = source.text().lines();
    is_toml(Path::new(source.name()))
        || lines.any(|line| line.trim_start().starts_with("[["))
            && Format::of(source.text()) != Some(Format::Jkf)
}

/// A file's or a folder's name as a title.
pub(crate) fn title_of(path: &Path) -> String {
    if !path.is_dir() {
        return stem(path);
    }
    let whole = std::path::absolute(path).unwrap_or_default();
    one_line(&whole.file_name().unwrap_or_default().to_string_lossy())
}

/// The good puzzles of some files, and what is wrong with the rest.
#[derive(Default)]
pub(crate) struct Found {
    pub(crate) pack: Pack,
    pub(crate) faults: Vec<FileError>,
    /// Of records that end on an illegal move, and are kept without it.
    pub(crate) notices: Vec<FileError>,
    /// What was passed over or assumed in reading them, which is no fault.
    pub(crate) assumed: Vec<FileNotice>,
}

impl From<FileError> for Found {
    fn from(fault: FileError) -> Found {
        Found {
            faults: vec![fault],
            ..Found::default()
        }
    }
}

pub(crate) fn found_in(source: &Source) -> Found {
    found_as(None, source)
}

/// The records in it make puzzles of this kind, if one is given. A pack names its own.
pub(crate) fn found_as(kind: Option<PuzzleKind>, source: &Source) -> Found {
    if is_pack(source) {
        let (pack, faults) = Pack::read(source);
        return Found {
            pack,
            faults,
            ..Found::default()
        };
    }
    let title = title_of(Path::new(source.name()));
    let mut found = Found::default();
    let mut readings = Record::read_all(source.text()).enumerate().peekable();
    while let Some((index, reading)) = readings.next() {
        let room = found.pack.room_for_more(source);
        if let Err(limit) = room.and(source.room_for_faults(&found.faults)) {
            found.faults.push(limit);
            break;
        }
        let assumed = reading.iter().flat_map(|it| source.notices_of(it));
        found.assumed.extend(assumed);
        let puzzle = reading
            .map_err(|error| source.error(error.span, error.cause))
            .and_then(|reading| puzzle_of(source, reading, kind, &mut found.notices));
        match puzzle {
            Ok(mut puzzle) => {
                puzzle
                    .title
                    .get_or_insert_with(|| match (index, readings.peek()) {
                        (0, None) => title.clone(),
                        _ => format!("{title}, no. {}", index + 1),
                    });
                found.pack.puzzles.push(puzzle);
            }
            Err(fault) => found.faults.push(fault),
        }
    }
    if found.pack.puzzles.is_empty() && found.faults.is_empty() {
        let fault = FileError::new(source.name(), "there is no position in it");
        found.faults.push(fault);
    }
    found.pack.title = title;
    found
}

/// The problem in a whole game is the position where it stops.
fn puzzle_of(
    source: &Source,
    reading: ParsedRecord,
    kind: Option<PuzzleKind>,
    notices: &mut Vec<FileError>,
) -> Result<Puzzle, FileError> {
    let record = reading.record;
    for illegal in reading.illegal {
        let cause = format!("{illegal}; the moves before it are kept");
        notices.push(source.error(illegal.span, cause));
    }
    let puzzle = match record.positions().last().filter(|_| record.is_whole_game()) {
        Some(last) => {
            let ending = Record {
                headers: record.headers,
                ..Record::new(last, &[])
            };
            let chosen = (!source.is_bare_sfen()).then_some(Rules::Game);
            let kind = kind.or(Some(PuzzleKind::Mate));
            Puzzle::from_record(kind, &ending).map(|puzzle| puzzle.under(chosen))
        }
        None => Puzzle::in_file(source, &record, kind),
    };
    puzzle.map_err(|cause| match kind {
        Some(PuzzleKind::Defend) => source.error(reading.span, NO_KING_TO_DEFEND),
        _ => source.error(reading.span, cause),
    })
}

impl Found {
    /// As one pack with the title of the last, each position once.
    pub(crate) fn join(parts: impl Iterator<Item = Found>) -> Found {
        let mut all = Found::default();
        let (mut ids, mut positions) = (HashSet::new(), HashSet::new());
        for found in parts {
            all.faults.extend(found.faults);
            all.notices.extend(found.notices);
            all.assumed.extend(found.assumed);
            (all.pack.title, all.pack.is_homework) = (found.pack.title, found.pack.is_homework);
            for mut puzzle in found.pack.puzzles {
                if positions.insert(puzzle.derived_id()) {
                    puzzle.take_a_free_id(&mut ids);
                    all.pack.puzzles.push(puzzle);
                }
            }
        }
        all
    }
}

/// All the puzzles in these files and folders.
#[cfg(feature = "cli")]
pub(crate) fn read(paths: &[PathBuf]) -> Found {
    let sources = files(paths).into_iter().map(|path| Source::read(&path?));
    let mut all = Found::join(sources.map(|it| it.map_or_else(Found::from, |it| found_in(&it))));
    match paths {
        [file] if !file.is_dir() => {}
        [folder] => all.pack = Pack::new(title_of(folder), all.pack.puzzles),
        _ => all.pack = Pack::new("Puzzles".into(), all.pack.puzzles),
    }
    all
}
