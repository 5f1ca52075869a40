//! Waiting without holding up the keys.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Mate search recurses once a ply, and a long mate has more than a thousand.
const STACK_BYTES: usize = 256 << 20;

/// Work on another thread. Dropping the job cancels it.
pub(crate) struct Job<T> {
    result: Receiver<T>,
    thread: Option<JoinHandle<()>>,
    cancelled: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    /// `work` should end soon after the flag that it is given becomes true.
    pub(crate) fn spawn(work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static) -> Job<T> {
        let cancelled = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&cancelled);
        let (sender, result) = mpsc::channel();
        let thread = thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(move || drop(sender.send(work(flag))))
            .expect("the system refused a thread");
        Job {
            result,
            thread: Some(thread),
            cancelled,
        }
    }

    /// The result, once, if it is there.
    pub(crate) fn poll(&mut self) -> Option<T> {
        self.wait(Duration::ZERO)
    }

    /// The result, once, if it comes within `patience`. A panic of the worker goes on here.
    pub(crate) fn wait(&mut self, patience: Duration) -> Option<T> {
        let received = self.result.recv_timeout(patience);
        if let Err(RecvTimeoutError::Disconnected) = received
            && let Some(Err(panic)) = self.thread.take().map(JoinHandle::join)
        {
            std::panic::resume_unwind(panic);
        }
        received.ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

/// Time for the eye to follow one move before the next is shown.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pause(Instant);

impl Pause {
    pub(super) fn new(length: Duration) -> Pause {
        Pause(Instant::now() + length)
    }

    pub(crate) fn is_over(self) -> bool {
        Instant::now() >= self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropping_a_job_cancels_it() {
        let (sender, ended) = mpsc::channel();
        let mut job = Job::spawn(move |cancelled| {
            while !cancelled.load(Ordering::Relaxed) {
                thread::sleep(Duration::from_millis(1));
            }
            sender.send("cancelled")
        });
        assert!(job.poll().is_none());
        drop(job);
        assert_eq!(ended.recv(), Ok("cancelled"));
    }
}
