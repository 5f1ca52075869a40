//! Where the learner's files are.

use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use crate::content::saving::file_name;
use crate::platform::Location;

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
    root: Location,
    profile: Option<Profile>,
}

impl DataFolder {
    /// A profile has its own journal, settings and games, and shares the puzzles and lessons.
    pub(crate) fn new(root: Location, profile: Option<Profile>) -> DataFolder {
        DataFolder { root, profile }
    }

    pub(crate) fn profile(&self) -> Option<&str> {
        self.profile.as_ref().map(|profile| profile.0.as_str())
    }

    fn personal(&self) -> Location {
        match self.profile() {
            Some(name) => self.root.join("profiles").join(file_name(name)),
            None => self.root.clone(),
        }
    }

    pub(crate) fn journal(&self) -> Location {
        self.personal().join("progress.jsonl")
    }

    pub(crate) fn settings(&self) -> Location {
        self.personal().join("settings.toml")
    }

    pub(crate) fn puzzles(&self) -> Location {
        self.root.join("puzzles")
    }

    pub(crate) fn games(&self) -> Location {
        self.personal().join("games")
    }

    pub(crate) fn lessons(&self) -> Location {
        self.root.join("lessons")
    }
}
