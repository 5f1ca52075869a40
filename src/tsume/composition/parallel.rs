//! Numbered jobs on several threads, with results that do not depend on how many.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

/// Runs jobs 0 to `jobs - 1`, and hands their results to `take` in that order until it breaks.
/// Each thread makes one worker for all its jobs.
pub(crate) fn in_order<T: Send, Worker: FnMut(usize) -> T, Reason>(
    jobs: usize,
    threads: usize,
    new_worker: impl Fn() -> Worker + Sync,
    mut take: impl FnMut(T) -> ControlFlow<Reason>,
) -> Option<Reason> {
    let next_job = AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..threads.min(jobs).max(1) {
            let (sender, next_job, new_worker) = (sender.clone(), &next_job, &new_worker);
            scope.spawn(move || {
                let mut worker = new_worker();
                loop {
                    let job = next_job.fetch_add(1, Relaxed);
                    if job >= jobs || sender.send((job, worker(job))).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (job, result) in results {
            early.insert(job, result);
            while let Some(result) = early.remove(&due) {
                due += 1;
                if let ControlFlow::Break(reason) = take(result) {
                    return Some(reason);
                }
            }
        }
        None
    })
}
