//! The judge of one puzzle, at work on another thread.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::solver::{Limits, Rules};
use crate::tsume::Judge;
use crate::ui::Job;

pub(super) const VERDICT_TIME: Duration = Duration::from_secs(2);
pub(super) const STUDY_TIME: Duration = Duration::from_secs(20);
/// An answer that comes this soon is awaited, so that "Thinking" does not flicker and no key outruns it.
pub(super) const PATIENCE: Duration = Duration::from_millis(60);

#[derive(Clone)]
pub(super) struct Counsel(Arc<Mutex<Judge>>);

impl Counsel {
    pub(super) fn new(rules: Rules) -> Counsel {
        Counsel(Arc::new(Mutex::new(Judge::new(rules))))
    }

    pub(super) fn consult<T: Send + 'static>(
        &self,
        time: Duration,
        ask: impl FnOnce(&mut Judge, &Limits) -> T + Send + 'static,
    ) -> Job<T> {
        let judge = Arc::clone(&self.0);
        Job::spawn(move |cancelled| {
            let mut judge = judge.lock().unwrap_or_else(PoisonError::into_inner);
            ask(
                &mut judge,
                &Limits::none().time(time).cancelled_by(cancelled),
            )
        })
    }
}
