//! Work that must not hold up the keys. A browser's workers share no memory, so a task names all that it takes along.

use std::any::Any;
use std::cell::Cell;
use std::marker::PhantomData;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A task should end soon after it becomes true.
pub(crate) type Stop = Arc<AtomicBool>;

type Output = Box<dyn Any + Send>;

pub(crate) trait Workers {
    /// Runs `work` apart from the caller, and tells the shell once it has ended.
    fn start(&self, work: Work);
}

/// A [`Task`] from the variables that it takes along, and a closure that uses no other: `task!([game], |stop| …)`.
macro_rules! task {
    ([$($input:ident),*], |$stop:pat_param| $work:expr $(,)?) => {
        $crate::platform::Task::new(
            ($($input,)*),
            |($($input,)*), $stop| $work,
            |types| $crate::platform::serve(types, |($($input,)*), $stop| $work),
        )
    };
}
pub(crate) use task;

/// What a job is to do.
pub(crate) struct Task<T> {
    call: Box<dyn Call>,
    /// Runs where the result is taken.
    finish: Box<dyn FnOnce(Output) -> T>,
}

impl<T: Send + 'static> Task<T> {
    /// Called by [`task!`].
    pub(crate) fn new<I>(input: I, work: fn(I, Stop) -> T, entry: Entry<I, T>) -> Task<T>
    where
        I: Serialize + Send + 'static,
        T: DeserializeOwned,
    {
        Task::of(Box::new(Portable { input, work, entry }))
    }

    /// For work that needs this process, such as a talk with a USI engine.
    pub(crate) fn local(work: impl FnOnce(Stop) -> T + Send + 'static) -> Task<T> {
        Task::of(Box::new(Local(work)))
    }

    fn of(call: Box<dyn Call>) -> Task<T> {
        let finish = |output: Output| *output.downcast().expect("a call gives its task's type");
        let finish = Box::new(finish);
        Task { call, finish }
    }
}

impl<T: 'static> Task<T> {
    pub(crate) fn ready(result: T) -> Task<T> {
        Task::local(|_| ()).map(|()| result)
    }

    /// For a last step that is quick, or whose result cannot be sent.
    pub(crate) fn map<U>(self, then: impl FnOnce(T) -> U + 'static) -> Task<U> {
        Task {
            call: self.call,
            finish: Box::new(move |output| then((self.finish)(output))),
        }
    }
}

trait Call: Send {
    fn run(self: Box<Self>, stop: Stop) -> Output;

    fn request(&self) -> Option<Request> {
        None
    }

    fn decode(&self, _answer: &[u8]) -> Option<Output> {
        None
    }
}

/// Its argument takes no room, and only carries the types.
type Entry<I, T> = fn(PhantomData<(I, T)>);

struct Portable<I, T> {
    input: I,
    work: fn(I, Stop) -> T,
    entry: Entry<I, T>,
}

impl<I: Serialize + Send + 'static, T: DeserializeOwned + Send + 'static> Call for Portable<I, T> {
    fn run(self: Box<Self>, stop: Stop) -> Output {
        Box::new((self.work)(self.input, stop))
    }

    fn request(&self) -> Option<Request> {
        #[cfg(any(test, fuzzing))]
        let entry = self.entry;
        Some(Request {
            function: self.entry as usize,
            input: postcard::to_stdvec(&self.input).ok()?,
            #[cfg(any(test, fuzzing))]
            call: Box::new(move || entry(PhantomData)),
        })
    }

    fn decode(&self, answer: &[u8]) -> Option<Output> {
        Some(Box::new(postcard::from_bytes::<T>(answer).ok()?))
    }
}

struct Local<F>(F);

impl<T: Send + 'static, F: FnOnce(Stop) -> T + Send> Call for Local<F> {
    fn run(self: Box<Self>, stop: Stop) -> Output {
        Box::new(self.0(stop))
    }
}

/// A task, for another instance of the same build.
pub(crate) struct Request {
    /// In WebAssembly, an index into the table of functions. It takes no argument, and is called within [`answer`].
    pub function: usize,
    pub input: Vec<u8>,
    #[cfg(any(test, fuzzing))]
    pub call: Box<dyn Fn()>,
}

thread_local! {
    /// The input of the request that is being served, and then its answer.
    static MESSAGE: Cell<Vec<u8>> = const { Cell::new(Vec::new()) };
}

/// Called by [`task!`]. Such a worker is stopped from outside, so its flag never changes.
pub(crate) fn serve<I: DeserializeOwned, T: Serialize>(
    _: PhantomData<(I, T)>,
    work: fn(I, Stop) -> T,
) {
    let input = postcard::from_bytes(&MESSAGE.take()).expect("this build wrote it");
    let answer = postcard::to_stdvec(&work(input, Stop::default()));
    MESSAGE.set(answer.expect("a task's result can be written"));
}

/// What a worker does with a request.
pub(crate) fn answer(input: Vec<u8>, call_its_function: impl FnOnce()) -> Vec<u8> {
    MESSAGE.set(input);
    call_its_function();
    MESSAGE.take()
}

/// A job, as its workers see it.
pub(crate) struct Work {
    call: Box<dyn Call>,
    stop: Stop,
    result: Sender<thread::Result<Output>>,
}

impl Work {
    /// On this thread.
    pub(crate) fn run(self) {
        let run = AssertUnwindSafe(|| self.call.run(self.stop));
        // Nobody waits for a cancelled job.
        let _ = self.result.send(panic::catch_unwind(run));
    }

    /// None if it can only be [run](Work::run).
    pub(crate) fn request(&self) -> Option<Request> {
        self.call.request()
    }

    /// Tells whether the answer to its request could be read.
    pub(crate) fn deliver(&self, answer: &[u8]) -> bool {
        let output = self.call.decode(answer);
        output.map(|it| self.result.send(Ok(it))).is_some()
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}

/// A result to come. Dropping the job cancels it.
pub(crate) struct Job<T> {
    result: Receiver<thread::Result<Output>>,
    finish: Box<dyn FnOnce(Output) -> T>,
    _stops: StopOnDrop,
}

struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl<T> Job<T> {
    pub(crate) fn start(workers: &dyn Workers, task: Task<T>) -> Job<T> {
        let (stop, (sender, result)) = (Stop::default(), mpsc::channel());
        workers.start(Work {
            call: task.call,
            stop: Arc::clone(&stop),
            result: sender,
        });
        Job {
            result,
            finish: task.finish,
            _stops: StopOnDrop(stop),
        }
    }

    /// Takes a job that has ended out of its place, and gives its result. A worker's panic goes on here.
    pub(crate) fn finished(place: &mut Option<Job<T>>) -> Option<T> {
        let result = place.as_ref()?.result.try_recv().ok()?;
        let output = result.unwrap_or_else(|panic| panic::resume_unwind(panic));
        place.take().map(|job| (job.finish)(output))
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
        let task = Task::<()>::local(|_| panic!("a worker's fault"));
        let mut job = Some(Job::start(&memory, task));
        memory.run_a_job();
        Job::finished(&mut job);
    }

    #[test]
    fn a_task_gives_the_same_whether_it_is_run_or_sent() {
        for memory in [Memory::default(), Memory::default().sending_tasks()] {
            let (word, times) = (String::from("歩"), 3);
            let task = task!([word, times], |_| word.repeat(times)).map(|it| it + "!");
            let mut job = Some(Job::start(&memory, task));
            assert_eq!(Job::finished(&mut job), None);
            memory.run_a_job();
            assert_eq!(Job::finished(&mut job).as_deref(), Some("歩歩歩!"));
        }
    }
}
