//! The learner's choices, kept in `settings.toml`.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::play::choices::{Engines, EnginesChecked, PlaySettings};
use crate::content::{FileError, Source};
pub(crate) use crate::notation::western::Coordinates;
use crate::progress::Level;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    pub(crate) faces: Faces,
    pub(crate) notation: Notation,
    pub(crate) coordinates: Coordinates,
    /// Look at every board from the other side.
    pub(crate) flip: bool,
    pub(crate) colours: Colours,
    /// Use nothing but ASCII.
    pub(crate) ascii: bool,
    /// Of the daily puzzle.
    pub(crate) level: Level,
    /// Enter a puzzle's whole line while the board stands still.
    pub(crate) reading: bool,
    /// The answer to the first run's question.
    pub(crate) experience: Option<Experience>,
    pub(crate) play: PlaySettings,
    #[serde(skip_serializing)]
    pub(crate) engine: EnginesChecked,
}

/// What is written on a piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Faces {
    Letters,
    /// Letters with kanji.
    #[default]
    Both,
    Kanji,
    /// A picture of how the piece moves.
    Moves,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Notation {
    #[default]
    Western,
    Japanese,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Colours {
    /// Whatever the terminal says that it has.
    #[default]
    Auto,
    Full,
    #[serde(rename = "256")]
    Indexed,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Experience {
    New,
    KnowsRules,
}

impl Settings {
    /// The defaults, if there is no file.
    pub(crate) fn load(path: &Path) -> Result<Settings, FileError> {
        if path.exists() {
            Source::read(path)?.parse()
        } else {
            Ok(Settings::default())
        }
    }

    /// Applies one change to the file as it is now, which another trainer may have written.
    /// A file that cannot be read is left for the learner to mend.
    pub(crate) fn update(path: &Path, change: impl FnOnce(&mut Settings)) -> Result<(), FileError> {
        let mut settings = Settings::load(path)?;
        let engines = Engines::load(path)?;
        change(&mut settings);
        settings
            .save(path, &engines)
            .map_err(|cause| FileError::new(path.display(), cause))
    }

    fn save(&self, path: &Path, engines: &Engines) -> io::Result<()> {
        let folder = path.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        for part in [toml::to_string(self), toml::to_string(engines)] {
            writeln!(file, "{}", part.map_err(io::Error::other)?)?;
        }
        file.as_file().sync_data()?;
        file.persist(path)?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changes_add_up_and_a_broken_file_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/settings.toml");
        Settings::update(&path, |settings| settings.faces = Faces::Kanji).unwrap();
        Settings::update(&path, |settings| settings.colours = Colours::Indexed).unwrap();
        let settings = Settings::load(&path).unwrap();
        assert_eq!(
            (settings.faces, settings.colours),
            (Faces::Kanji, Colours::Indexed)
        );

        fs::write(&path, "faces = \"kanjii\"").unwrap();
        let error = Settings::update(&path, |settings| settings.flip = true).unwrap_err();
        assert!(
            error.to_string().ends_with("(did you mean `kanji`?)"),
            "{error}"
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), "faces = \"kanjii\"");
    }
}
