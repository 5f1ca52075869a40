//! The platform of a desktop: its disk, its threads and its clock.

mod disk;

use std::sync::Arc;
use std::thread;

use etcetera::{BaseStrategy, HomeDirError};

use super::{Location, Platform, SystemClock, Work, Workers};

/// Mate search recurses once a ply, and a long mate has more than a thousand.
const STACK_BYTES: usize = 256 << 20;

/// With what to call when a job has finished.
struct Threads(Arc<dyn Fn() + Send + Sync>);

impl Workers for Threads {
    fn start(&self, work: Work) {
        let finished = Arc::clone(&self.0);
        let builder = thread::Builder::new().stack_size(STACK_BYTES);
        let started = builder.spawn(move || {
            work.run();
            finished();
        });
        started.expect("the system refused a thread");
    }
}

pub(crate) fn languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}

pub(crate) fn platform(job_finished: Arc<dyn Fn() + Send + Sync>) -> Platform {
    Platform {
        workers: Box::new(Threads(job_finished)),
        clock: Box::new(SystemClock),
        seed: rand::random(),
        is_browser: false,
        languages: languages(),
    }
}

/// Where this system keeps a program's data.
pub(crate) fn data_folder() -> Result<Location, HomeDirError> {
    let system = etcetera::base_strategy::choose_native_strategy()?;
    Ok(Location::from(&system.data_dir().join("komadai")))
}
