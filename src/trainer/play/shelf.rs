//! The learner's games on disk: TOML while one goes on, and KIF once it is over.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::clock::TimeControl;
use super::{Opponent, Play, Terms};
use crate::content::{FORMAT, FileError, Source, saving};
use crate::notation::record::{Encoding, Format, Record};
use crate::notation::sfen::Line;
use crate::progress::Time;
use crate::shogi::game::Game;
use crate::shogi::{Color, Move};

const UNFINISHED: &str = "toml";
const FINISHED: &str = "kif";

/// A stored format: add to it, never rename.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    #[serde(skip_deserializing)]
    format: u32,
    began: Time,
    opponent: Opponent,
    #[serde(with = "Side")]
    side: Color,
    clock: Option<TimeControl>,
    /// A SFEN, then `moves` and the moves.
    game: Spanned<String>,
    /// What each move took, and last what the next has taken so far.
    #[serde(default)]
    millis: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Color", rename_all = "lowercase")]
enum Side {
    Black,
    White,
}

/// Where one game is kept. Each has its own, so that no game replaces another.
#[derive(Clone, Debug)]
pub(crate) struct Slot {
    path: PathBuf,
    /// The moves in that file when it was last read or written here, if it was there.
    known: Option<Vec<Move>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kept {
    InPlace,
    /// Another trainer has gone on with the game, so this line of it has a new file.
    Apart,
}

/// The newest first.
#[derive(Debug, Default)]
pub(crate) struct Shelf {
    pub(crate) unfinished: Vec<(Slot, Play)>,
    pub(crate) finished: Vec<PathBuf>,
    pub(crate) faults: Vec<FileError>,
}

impl Shelf {
    pub(crate) fn read(folder: &Path) -> Shelf {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.sort_by(|a, b| b.file_stem().cmp(&a.file_stem()));
        let mut shelf = Shelf::default();
        for path in paths {
            match path.extension().and_then(|end| end.to_str()) {
                Some(FINISHED) => shelf.finished.push(path),
                Some(UNFINISHED) => match resume(&path) {
                    Ok(play) => {
                        let known = Some(play.game.moves().to_vec());
                        shelf.unfinished.push((Slot { path, known }, play));
                    }
                    Err(fault) => shelf.faults.push(fault),
                },
                _ => {}
            }
        }
        shelf
    }
}

pub(crate) fn read_finished(path: &Path) -> Result<Record, FileError> {
    let source = Source::read(path)?;
    match Record::read_all(source.text()).next() {
        Some(Ok(reading)) => Ok(reading.record),
        Some(Err(error)) => Err(source.error(error.span, error.cause)),
        None => Err(FileError::new(path.display(), "there is no game in it")),
    }
}

fn resume(path: &Path) -> Result<Play, FileError> {
    let source = Source::read(path)?;
    let Stored {
        began,
        opponent,
        side,
        clock,
        game,
        millis,
        ..
    } = source.parse()?;
    let line: Line = (game.get_ref().parse()).map_err(|cause| source.error(game.span(), cause))?;
    let time = |ply| Duration::from_millis(millis.get(ply).map_or(0, |&time: &u32| time.into()));
    Ok(Play {
        terms: Terms {
            opponent,
            side,
            clock,
        },
        began,
        times: (0..line.moves.len()).map(time).collect(),
        thinking: time(line.moves.len()),
        running_since: None,
        game: Game::after(line.start, &line.moves),
    })
}

fn stored(play: &Play) -> Stored {
    let moves: String = play
        .game
        .moves()
        .iter()
        .map(|mv| format!(" {mv}"))
        .collect();
    let times = play.times.iter().chain([&play.thinking]);
    Stored {
        format: FORMAT,
        began: play.began,
        opponent: play.terms.opponent.clone(),
        side: play.terms.side,
        clock: play.terms.clock,
        game: Spanned::new(0..0, format!("{} moves{moves}", play.game.start())),
        millis: times
            .map(|time| time.as_millis().try_into().unwrap_or(u32::MAX))
            .collect(),
    }
}

impl Slot {
    pub(crate) fn new(folder: &Path, began: Time) -> Slot {
        let time = began.format("%Y-%m-%d-%H%M%S");
        let mut slot = Slot {
            path: folder.join(format!("{time}.{UNFINISHED}")),
            known: None,
        };
        for number in 2.. {
            if !slot.path.exists() && !slot.kif().exists() {
                break;
            }
            slot.path
                .set_file_name(format!("{time}-{number}.{UNFINISHED}"));
        }
        slot
    }

    pub(crate) fn kif(&self) -> PathBuf {
        self.path.with_extension(FINISHED)
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new("."))
    }

    /// The game is on the disk when this returns. One without a move is not worth keeping.
    pub(crate) fn save(&mut self, play: &Play) -> Result<Kept, FileError> {
        let found = resume(&self.path).ok().map(|it| it.game.moves().to_vec());
        let moves = Some(play.game.moves().to_vec()).filter(|moves| !moves.is_empty());
        let mut kept = Kept::InPlace;
        if found != self.known {
            if moves.is_none() || moves == self.known && !play.is_over() {
                return Ok(kept);
            }
            (*self, kept) = (Slot::new(self.folder(), play.began), Kept::Apart);
        }
        self.write(play)
            .map_err(|cause| FileError::new(self.path.display(), cause))?;
        self.known = moves.filter(|_| !play.is_over());
        Ok(kept)
    }

    fn write(&self, play: &Play) -> io::Result<()> {
        if !play.game.moves().is_empty() {
            fs::create_dir_all(self.folder())?;
            if !play.is_over() {
                let text = toml::to_string(&stored(play)).map_err(io::Error::other)?;
                return saving::replace(&self.path, text.as_bytes()).map(drop);
            }
            let bytes = play.record().to_bytes(Format::Kif, Encoding::ShiftJis);
            saving::replace(&self.kif(), &bytes[..])?;
        }
        match fs::remove_file(&self.path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => removed,
        }
    }
}
