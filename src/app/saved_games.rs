//! The learner's games in storage: TOML while one goes on, and KIF once it is over.

use std::io;

use super::folder::DataFolder;
use crate::content::pack::Puzzle;
use crate::content::saving::{self, Appended};
use crate::content::{FileError, Source};
use crate::notation::record::{Encoding, Format, Record};
use crate::platform::{Location, Time};
use crate::progress::Event;
use crate::shogi::Move;
use crate::text::{Wording, say};
use crate::trainer::play::Play;

pub(super) const UNFINISHED: &str = "toml";
const FINISHED: &str = "kif";

/// Where one game is kept. Each has its own, so that no game replaces another.
#[derive(Clone, Debug)]
pub(crate) struct GameFile {
    pub location: Location,
    /// The moves in that file when it was last read or written here, if it was there.
    known: Option<Vec<Move>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Saving {
    InPlace,
    /// Another trainer has gone on with the game, so this line of it has a new file.
    Apart,
}

/// The newest first.
#[derive(Debug, Default)]
pub(crate) struct SavedGames {
    pub unfinished: Vec<(GameFile, Play)>,
    pub finished: Vec<Location>,
    pub faults: Vec<FileError>,
}

/// The finished and the unfinished, each the newest first.
fn files(folder: &Location) -> [Vec<Location>; 2] {
    let mut listed = folder.storage.files_in(folder.path());
    listed.retain(|(path, _)| path.parent() == Some(folder.path()));
    listed.sort_by(|(a, _), (b, _)| b.file_stem().cmp(&a.file_stem()));
    [FINISHED, UNFINISHED].map(|extension| {
        let paths = listed.iter().map(|(path, _)| path);
        let paths = paths.filter(|path| path.extension().is_some_and(|it| it == extension));
        Vec::from_iter(paths.map(|path| folder.with_path(path.clone())))
    })
}

/// The newest first.
pub(super) fn finished_games(folder: &Location) -> Vec<Location> {
    let [finished, _] = files(folder);
    finished
}

impl SavedGames {
    pub(crate) fn read(folder: &Location) -> SavedGames {
        let [finished, unfinished] = files(folder);
        let mut games = SavedGames {
            finished,
            ..SavedGames::default()
        };
        for location in unfinished {
            match read_unfinished(&location) {
                Ok(play) => {
                    let known = Some(play.game().moves().to_vec());
                    games.unfinished.push((GameFile { location, known }, play));
                }
                Err(fault) => games.faults.push(fault),
            }
        }
        games
    }
}

fn read_unfinished(file: &Location) -> Result<Play, FileError> {
    Play::from_toml(&Source::read(file)?)
}

pub(crate) fn read_finished(file: &Location) -> Result<Record, FileError> {
    read_game(&Source::read(file)?)
}

pub(super) fn read_game(source: &Source) -> Result<Record, FileError> {
    match Record::read_all(source.text()).next() {
        Some(Ok(reading)) => Ok(reading.record),
        Some(Err(error)) => Err(source.error(error.span, error.cause)),
        None => Err(FileError::new(source.name(), "there is no game in it")),
    }
}

/// Adds a game's puzzles to the pack of the learner's games. Gives the pack, and the events that bring them up for review.
pub(crate) fn save_puzzles(
    folder: &DataFolder,
    puzzles: &[Puzzle],
    wording: Wording,
) -> Result<(Location, Appended, Vec<Event>), FileError> {
    let pack = saving::pack_file(&folder.puzzles(), "my-games");
    let appended = saving::append(&pack, &say!(wording, "play-pack-title"), puzzles)?;
    let mut events = Vec::from_iter(puzzles.iter().map(|it| Event::Saved {
        puzzle: it.id.clone(),
    }));
    events.dedup();
    Ok((pack, appended, events))
}

/// By the name that the journal has for it. No name leads out of the folder.
pub(crate) fn finished_game(folder: &Location, name: &str) -> Location {
    folder.join(format!("{}.{FINISHED}", saving::file_name(name)))
}

fn write_kif(file: &Location, record: &Record) -> io::Result<()> {
    file.storage.create_folder(file.folder().path())?;
    saving::replace(file, &record.to_bytes(Format::Kif, Encoding::ShiftJis)[..]).map(drop)
}

/// Where an analysis board is saved: a new file among the games, so that the record it came from stays as it is.
#[derive(Default)]
pub(crate) struct AnalysisFile(Option<Location>);

impl AnalysisFile {
    pub(crate) fn save(
        &mut self,
        record: &Record,
        folder: &Location,
        now: Time,
    ) -> Result<&Location, FileError> {
        let file =
            &*(self.0).get_or_insert_with(|| GameFile::unused(folder, now, "-analysis").finished());
        write_kif(file, record).map_err(|cause| FileError::new(file, cause))?;
        Ok(file)
    }
}

impl GameFile {
    pub(crate) fn new(folder: &Location, began: Time) -> GameFile {
        GameFile::unused(folder, began, "")
    }

    fn unused(folder: &Location, began: Time, suffix: &str) -> GameFile {
        let time = format!("{}{suffix}", began.format("%Y-%m-%d-%H%M%S"));
        let named = |name: String| GameFile {
            location: folder.join(format!("{name}.{UNFINISHED}")),
            known: None,
        };
        let is_taken = |file: &Location| file.storage.exists(file.path()).unwrap_or(false);
        let (mut file, mut number) = (named(time.to_string()), 1);
        while is_taken(&file.location) || is_taken(&file.finished()) {
            number += 1;
            file = named(format!("{time}-{number}"));
        }
        file
    }

    /// By which the journal knows the game.
    pub(crate) fn name(&self) -> String {
        let stem = self.location.path().file_stem().unwrap_or_default();
        stem.to_string_lossy().into()
    }

    pub(crate) fn finished(&self) -> Location {
        self.location
            .with_path(self.location.path().with_extension(FINISHED))
    }

    /// The game is stored when this returns. One without a move is not worth keeping.
    pub(crate) fn save(&mut self, play: &Play) -> Result<Saving, FileError> {
        let found = read_unfinished(&self.location)
            .ok()
            .map(|it| it.game().moves().to_vec());
        let moves = Some(play.game().moves().to_vec()).filter(|moves| !moves.is_empty());
        let mut saving = Saving::InPlace;
        if found != self.known {
            if moves.is_none() || moves == self.known && !play.is_over() {
                return Ok(saving);
            }
            (*self, saving) = (
                GameFile::new(&self.location.folder(), play.began),
                Saving::Apart,
            );
        }
        self.write(play)
            .map_err(|cause| FileError::new(&self.location, cause))?;
        self.known = moves.filter(|_| !play.is_over());
        Ok(saving)
    }

    fn write(&self, play: &Play) -> io::Result<()> {
        let (file, storage) = (&self.location, &self.location.storage);
        if !play.game().moves().is_empty() {
            storage.create_folder(file.folder().path())?;
            if !play.is_over() {
                let text = play.to_toml().map_err(io::Error::other)?;
                return saving::replace(file, text.as_bytes()).map(drop);
            }
            write_kif(&self.finished(), &play.record())?;
        }
        match storage.remove(file.path()) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => removed,
        }
    }
}
