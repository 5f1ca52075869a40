//! What the program needs of the machine: storage, background jobs and the clock. Each is a trait, with a
//! version for a desktop, one for a browser and one in memory.

#[cfg(feature = "web")]
pub(crate) mod browser;
#[cfg(any(test, fuzzing, feature = "web"))]
mod file_map;
mod jobs;
#[cfg(any(test, fuzzing))]
pub(crate) mod memory;
#[cfg(feature = "cli")]
pub(crate) mod native;
mod storage;

pub(crate) use jobs::{Job, Stop, Task, Work, Workers, serve, task};
pub(crate) use storage::{Access, Listed, Location, LockedFile, Storage};

use chrono::{DateTime, FixedOffset};

/// A moment with the learner's offset from UTC, so that its local date survives a change of time zone.
pub(crate) type Time = DateTime<FixedOffset>;

pub(crate) trait Clock {
    fn now(&self) -> Time;
}

struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Time {
        chrono::Local::now().fixed_offset()
    }
}

/// Storage comes with each [`Location`].
pub(crate) struct Platform {
    pub workers: Box<dyn Workers>,
    pub clock: Box<dyn Clock>,
    /// All chance comes from it.
    pub seed: u64,
    /// It has links and a page, and no folder, terminal or other programs.
    pub is_browser: bool,
    /// The tags of those that the user reads, the preferred first.
    pub languages: Vec<String>,
}
