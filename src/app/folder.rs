//! Where the learner's files are.

mod profile;
mod profiles;

pub(crate) use profile::Profile;

use chrono::NaiveDate;

use crate::content::saving::{file_name, pack_file};
use crate::platform::Location;

const JOURNAL: &str = "progress.jsonl";
const SETTINGS: &str = "settings.toml";
const GAMES: &str = "games";

/// The names of the journals that komadai exports begin so.
pub(crate) const EXPORTED: &str = "komadai-";

/// For a copy of the journal, with the learner's name or some other word.
pub(crate) fn exported_name(name: &str, today: NaiveDate) -> String {
    format!("{EXPORTED}{}-{today}.jsonl", file_name(name))
}

/// A profile has its own journal, settings and games, and shares the puzzles and lessons.
#[derive(Clone, Debug)]
pub(crate) struct DataFolder {
    root: Location,
    profile: Profile,
}

impl DataFolder {
    /// For the default profile.
    pub(crate) fn new(root: Location) -> DataFolder {
        let profile = Profile::Default;
        DataFolder { root, profile }
    }

    pub(crate) fn profile(&self) -> &Profile {
        &self.profile
    }

    fn personal(&self) -> Location {
        match &self.profile {
            Profile::Default => self.root.clone(),
            Profile::Named { folder, .. } => self.root.join(profiles::IN_USE).join(folder),
        }
    }

    pub(crate) fn journal(&self) -> Location {
        self.personal().join(JOURNAL)
    }

    pub(crate) fn settings(&self) -> Location {
        self.personal().join(SETTINGS)
    }

    pub(crate) fn games(&self) -> Location {
        self.personal().join(GAMES)
    }

    pub(crate) fn puzzles(&self) -> Location {
        self.root.join("puzzles")
    }

    pub(crate) fn homework(&self, title: &str) -> Location {
        pack_file(&self.puzzles().join("homework"), title)
    }

    pub(crate) fn lessons(&self) -> Location {
        self.root.join("lessons")
    }
}
