//! The profiles of a data folder: finding, making, renaming and removing them. Nothing is ever deleted.

use std::io;

use super::{DataFolder, GAMES, JOURNAL, Profile, SETTINGS};
use crate::content::{FileError, Source, nearest, saving};
use crate::platform::Location;

pub(super) const IN_USE: &str = "profiles";
/// It holds `1/NAME`, `2/NAME` and so on, in the order in which they were removed.
const REMOVED: &str = "removed-profiles";
/// A folder's name has no capitals, so this file has the name as it was typed.
const NAME: &str = "name.txt";
const PERSONAL: [&str; 3] = [GAMES, SETTINGS, JOURNAL];

/// Those whose folders are in this one.
fn profiles_in(parent: &Location) -> Vec<Profile> {
    let read = |folder: String| {
        let typed = Source::read(parent.join(&folder).join(NAME));
        let found = Profile::in_folder(folder.clone());
        match typed.ok().and_then(|it| it.text().parse::<Profile>().ok()) {
            Some(typed) if typed == found => typed.kept_in(folder),
            _ => found,
        }
    };
    let folders = parent.storage.folders_in(parent.path());
    let mut all = Vec::from_iter(folders.into_iter().map(read));
    all.sort_by(|a, b| alphanumeric_sort::compare_str(a.key(), b.key()));
    all
}

impl DataFolder {
    pub(in crate::app) fn with(&self, profile: Profile) -> DataFolder {
        let root = self.root.clone();
        DataFolder { root, profile }
    }

    /// The same data folder for a learner, who may be new.
    pub(crate) fn of(&self, profile: Profile) -> DataFolder {
        let known = self.learners().into_iter().find(|it| it.profile == profile);
        known.unwrap_or_else(|| self.with(profile))
    }

    /// Is there anything of this learner?
    pub(crate) fn exists(&self) -> bool {
        match self.profile {
            Profile::Default => PERSONAL.iter().any(|it| self.root.join(it).exists()),
            Profile::Named { .. } => self.personal().exists(),
        }
    }

    /// Is it a name that nobody has used yet?
    pub(crate) fn is_new(&self) -> bool {
        self.profile.name().is_some() && !self.exists()
    }

    /// In order of name, and last the default profile if it is in use.
    pub(crate) fn learners(&self) -> Vec<DataFolder> {
        let named = profiles_in(&self.root.join(IN_USE)).into_iter();
        let default = Some(self.with(Profile::Default)).filter(DataFolder::exists);
        named.map(|it| self.with(it)).chain(default).collect()
    }

    /// The learner for whose name this one's is most likely a slip.
    pub(crate) fn nearest(&self) -> Option<DataFolder> {
        let mut named = self.learners();
        named.retain(|it| it.profile.name().is_some());
        let keys = Vec::from_iter(named.iter().map(|it| it.profile.key()));
        let meant = nearest(&self.profile.key(), keys.iter().map(String::as_str))?;
        named.into_iter().find(|it| it.profile.key() == meant)
    }

    /// Stores the learner's name, and so makes a profile that is new.
    pub(crate) fn register(&self) -> Result<(), FileError> {
        let Some(name) = self.profile.name() else {
            return Ok(());
        };
        let (folder, line) = (self.personal(), format!("{name}\n"));
        let made = folder.storage.create_folder(folder.path());
        let written = made.and_then(|()| saving::replace(folder.join(NAME), line.as_bytes()));
        written.map(drop).map_err(|it| FileError::new(&folder, it))
    }

    /// To a name that is free, or to its own with other capitals.
    pub(crate) fn rename(&self, name: Profile) -> Result<(), FileError> {
        let mut renamed = self.with(name);
        match &self.profile {
            // A folder that was made by hand may have capitals, and keeps them.
            Profile::Named { folder, .. } if self.profile == renamed.profile => {
                renamed.profile = renamed.profile.kept_in(folder.clone())
            }
            _ => self.move_files(&self.personal(), &renamed.personal())?,
        }
        renamed.register()
    }

    /// Tells where its files are kept.
    pub(crate) fn remove(&self) -> Result<Location, FileError> {
        let last = self.removals().first().copied().unwrap_or(0);
        let place = self
            .removal(last.saturating_add(1))
            .join(self.profile.key());
        self.move_files(&self.personal(), &place).map(|()| place)
    }

    /// The latest first, each with the place of its files.
    pub(crate) fn removed(&self) -> Vec<(Profile, Location)> {
        let parents = self.removals().into_iter().map(|it| self.removal(it));
        let in_one = |parent: Location| {
            profiles_in(&parent).into_iter().map(move |profile| {
                let place = parent.join(profile.key());
                (profile, place)
            })
        };
        parents.flat_map(in_one).collect()
    }

    /// Takes back the files that [`DataFolder::remove`] put there.
    pub(crate) fn restore(&self, place: &Location) -> Result<(), FileError> {
        self.move_files(place, &self.personal())
    }

    fn removal(&self, number: u32) -> Location {
        self.root.join(REMOVED).join(number.to_string())
    }

    /// The latest first.
    fn removals(&self) -> Vec<u32> {
        let names = self.root.storage.folders_in(self.root.join(REMOVED).path());
        let mut numbers = Vec::from_iter(names.iter().filter_map(|it| it.parse().ok()));
        numbers.sort_unstable_by(|a: &u32, b| b.cmp(a));
        numbers
    }

    /// In one step, but for those of the default profile, which lie among others.
    fn move_files(&self, from: &Location, to: &Location) -> Result<(), FileError> {
        let rename = |from: &Location, to: &Location| from.storage.rename(from.path(), to.path());
        let moved: io::Result<()> = match [from.path(), to.path()].contains(&self.root.path()) {
            true => (PERSONAL.iter().filter(|it| from.join(it).exists()))
                .try_for_each(|it| rename(&from.join(it), &to.join(it))),
            false => rename(from, to),
        };
        moved.map_err(|cause| FileError::new(from, cause))
    }
}
