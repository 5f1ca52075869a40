//! The goal of one puzzle, lent to jobs. It keeps what it has found from one to the next.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::app::context::Context;
use crate::platform::Job;
use crate::solver::Limits;

pub(super) const VERDICT_TIME: Duration = Duration::from_secs(2);
pub(super) const STUDY_TIME: Duration = Duration::from_secs(20);

pub(super) struct SharedJudge<G>(Arc<Mutex<G>>);

impl<G: Send + 'static> SharedJudge<G> {
    pub(super) fn new(goal: G) -> SharedJudge<G> {
        SharedJudge(Arc::new(Mutex::new(goal)))
    }

    pub(super) fn share(&self) -> SharedJudge<G> {
        SharedJudge(Arc::clone(&self.0))
    }

    pub(super) fn ask<T: Send + 'static>(
        &self,
        time: Duration,
        context: &Context,
        ask: impl FnOnce(&mut G, &Limits) -> T + Send + 'static,
    ) -> Option<Job<T>> {
        let goal = Arc::clone(&self.0);
        let work = move |limits: &Limits| {
            let mut goal = goal.lock().unwrap_or_else(PoisonError::into_inner);
            ask(&mut goal, limits)
        };
        Some(start(time, context, work))
    }
}

pub(super) fn start<T: Send + 'static>(
    time: Duration,
    context: &Context,
    work: impl FnOnce(&Limits) -> T + Send + 'static,
) -> Job<T> {
    context.start(move |cancelled| work(&Limits::none().time(time).cancelled_by(cancelled)))
}
