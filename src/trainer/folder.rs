//! Where the learner's files are.

use std::path::PathBuf;

use etcetera::{BaseStrategy, HomeDirError};

#[derive(Clone, Debug)]
pub(crate) struct DataFolder(PathBuf);

impl DataFolder {
    /// The chosen folder, or else the platform's own.
    pub(crate) fn new(chosen: Option<PathBuf>) -> Result<DataFolder, HomeDirError> {
        Ok(DataFolder(match chosen {
            Some(path) => path,
            None => etcetera::base_strategy::choose_native_strategy()?
                .data_dir()
                .join("komadai"),
        }))
    }

    pub(crate) fn journal(&self) -> PathBuf {
        self.0.join("progress.jsonl")
    }

    pub(crate) fn settings(&self) -> PathBuf {
        self.0.join("settings.toml")
    }

    pub(crate) fn puzzles(&self) -> PathBuf {
        self.0.join("puzzles")
    }

    pub(crate) fn lessons(&self) -> PathBuf {
        self.0.join("lessons")
    }
}
