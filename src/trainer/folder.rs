//! Where the learner's files are.

use std::path::PathBuf;
use std::str::FromStr;

use etcetera::{BaseStrategy, HomeDirError};
use unicode_normalization::UnicodeNormalization;

use crate::content::saving::file_name;

const LONGEST_NAME: usize = 40;

/// One of several learners who share a folder. Capitals and widths of letters make no difference.
#[derive(Clone, Debug)]
pub(crate) struct Profile(String);

impl FromStr for Profile {
    type Err = String;

    fn from_str(name: &str) -> Result<Profile, String> {
        let name = name.nfkc().collect::<String>().trim().to_lowercase();
        let plain = name
            .chars()
            .all(|symbol| symbol.is_alphanumeric() || " -_".contains(symbol));
        match plain && (1..=LONGEST_NAME).contains(&name.chars().count()) {
            true => Ok(Profile(name)),
            false => Err(format!(
                "a name has 1 to {LONGEST_NAME} letters, digits, spaces, - or _"
            )),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct DataFolder {
    root: PathBuf,
    profile: Option<Profile>,
}

impl DataFolder {
    /// The chosen folder, or else the platform's own.
    pub(crate) fn new(chosen: Option<PathBuf>) -> Result<DataFolder, HomeDirError> {
        let root = match chosen {
            Some(path) => path,
            None => etcetera::base_strategy::choose_native_strategy()?
                .data_dir()
                .join("komadai"),
        };
        Ok(DataFolder {
            root,
            profile: None,
        })
    }

    /// A profile has its own journal and settings, and shares the puzzles and lessons.
    pub(crate) fn with_profile(self, profile: Option<Profile>) -> DataFolder {
        DataFolder { profile, ..self }
    }

    pub(crate) fn profile(&self) -> Option<&str> {
        self.profile.as_ref().map(|profile| profile.0.as_str())
    }

    fn personal(&self) -> PathBuf {
        match self.profile() {
            Some(name) => self.root.join("profiles").join(file_name(name)),
            None => self.root.clone(),
        }
    }

    pub(crate) fn journal(&self) -> PathBuf {
        self.personal().join("progress.jsonl")
    }

    pub(crate) fn settings(&self) -> PathBuf {
        self.personal().join("settings.toml")
    }

    pub(crate) fn puzzles(&self) -> PathBuf {
        self.root.join("puzzles")
    }

    pub(crate) fn games(&self) -> PathBuf {
        self.personal().join("games")
    }

    pub(crate) fn lessons(&self) -> PathBuf {
        self.root.join("lessons")
    }
}
