//! Work that must not hold up the keys.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;

pub(crate) type Work = Box<dyn FnOnce() + Send>;

pub(crate) trait Workers {
    /// Runs `work` apart from the caller, and tells the shell once it has ended.
    fn start(&self, work: Work);
}

/// A result to come. Dropping the job cancels it.
pub(crate) struct Job<T> {
    result: Receiver<thread::Result<T>>,
    cancelled: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    /// `work` should end soon after the flag that it is given becomes true.
    pub(crate) fn start(
        workers: &dyn Workers,
        work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static,
    ) -> Job<T> {
        let cancelled = Arc::new(AtomicBool::new(false));
        let (flag, (sender, result)) = (Arc::clone(&cancelled), mpsc::channel());
        workers.start(Box::new(move || {
            // Nobody waits for a cancelled job.
            let _ = sender.send(panic::catch_unwind(AssertUnwindSafe(|| work(flag))));
        }));
        Job { result, cancelled }
    }

    /// Takes a job that has ended out of its place, and gives its result. A worker's panic goes on here.
    pub(crate) fn finished(place: &mut Option<Job<T>>) -> Option<T> {
        let result = place.as_ref()?.result.try_recv().ok()?;
        *place = None;
        Some(result.unwrap_or_else(|panic| panic::resume_unwind(panic)))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::memory::Memory;

    #[test]
    #[should_panic(expected = "a worker's fault")]
    fn a_workers_panic_goes_on_where_its_result_is_taken() {
        let memory = Memory::default();
        let mut job = Some(Job::<()>::start(&memory, |_| panic!("a worker's fault")));
        memory.run_a_job();
        Job::finished(&mut job);
    }
}
