//! Jobs in web workers, each with an instance of this same module. A job is cancelled by ending its worker.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::{Array, Function, Uint8Array, WebAssembly};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, WorkerOptions, WorkerType};

use crate::platform::jobs::answer;
use crate::platform::{Work, Workers};

/// A verdict must not wait for an explanation, even where that means more workers than cores.
const MOST_WORKERS: usize = 4;
const MOST_IDLE: usize = 2;
/// Most cancelled jobs end sooner than a new worker starts.
const GRACE_MILLISECONDS: u32 = 250;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn when_unlocked(name: &str, then: &JsValue) -> Result<JsValue, JsValue>;
}

/// Called by `worker.js`.
#[wasm_bindgen]
#[doc(hidden)]
pub fn serve(function: u32, input: Vec<u8>) -> Result<Vec<u8>, JsValue> {
    let table: WebAssembly::Table = wasm_bindgen::function_table().unchecked_into();
    let (function, mut outcome): (Function, _) = (table.get(function)?, Ok(JsValue::NULL));
    let answer = answer(input, || outcome = function.call0(&JsValue::NULL));
    outcome.map(|_| answer)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Finished,
    /// Its worker died, and so did the one that tried it again.
    Failed,
}

struct Assignment {
    work: Work,
    is_second_try: bool,
}

struct Worker {
    id: u64,
    handle: web_sys::Worker,
    assignment: Option<Assignment>,
    /// Runs from when its job is cancelled.
    grace: Option<Timeout>,
    _listeners: [EventListener; 2],
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.handle.terminate();
    }
}

struct Pool {
    module: JsValue,
    script: String,
    tell: Box<dyn Fn(Outcome)>,
    workers: Vec<Worker>,
    /// The latest is served first.
    waiting: Vec<Assignment>,
}

#[derive(Clone)]
pub(crate) struct WorkerPool(Rc<RefCell<Pool>>);

impl Workers for WorkerPool {
    fn start(&self, work: Work) {
        let is_second_try = false;
        (self.0.borrow_mut().waiting).push(Assignment {
            work,
            is_second_try,
        });
    }
}

impl WorkerPool {
    /// `tell` must not call back before it returns.
    pub(crate) fn new(
        module: JsValue,
        script: String,
        tell: impl Fn(Outcome) + 'static,
    ) -> WorkerPool {
        WorkerPool(Rc::new(RefCell::new(Pool {
            module,
            script,
            tell: Box::new(tell),
            workers: Vec::new(),
            waiting: Vec::new(),
        })))
    }

    /// To be called whenever jobs may have been started or cancelled.
    pub(crate) fn dispatch(&self) {
        let (pool, weak) = (&mut *self.0.borrow_mut(), Rc::downgrade(&self.0));
        pool.waiting.retain(|it| !it.work.is_cancelled());
        while let Some(next) = pool.waiting.pop() {
            let Some(request) = next.work.request() else {
                next.work.run();
                (pool.tell)(Outcome::Finished);
                continue;
            };
            let is_full = pool.workers.len() == MOST_WORKERS;
            let Some(worker) = pool.idle_worker(&weak) else {
                match is_full {
                    true => pool.waiting.push(next),
                    false => (pool.tell)(Outcome::Failed),
                }
                break;
            };
            let input = Uint8Array::from(&request.input[..]);
            let _ = (worker.handle)
                .post_message(&Array::of2(&(request.function as u32).into(), &input));
            worker.assignment = Some(next);
        }
        for worker in &mut pool.workers {
            if worker.grace.is_none() && worker.is_cancelled() {
                let (weak, id) = (weak.clone(), worker.id);
                worker.grace = Some(Timeout::new(GRACE_MILLISECONDS, move || {
                    ended(&weak, id, None)
                }));
            }
        }
    }
}

impl Worker {
    fn is_cancelled(&self) -> bool {
        (self.assignment.as_ref()).is_some_and(|it| it.work.is_cancelled())
    }
}

impl Pool {
    fn idle_worker(&mut self, weak: &Weak<RefCell<Pool>>) -> Option<&mut Worker> {
        let is_idle = |it: &Worker| it.assignment.is_none();
        if !self.workers.iter().any(is_idle) && self.workers.len() < MOST_WORKERS {
            self.workers.push(self.spawn(weak).ok()?);
        }
        self.workers.iter_mut().find(|it| is_idle(it))
    }

    fn spawn(&self, weak: &Weak<RefCell<Pool>>) -> Result<Worker, JsValue> {
        let (options, id) = (WorkerOptions::new(), super::random_number());
        options.set_type(WorkerType::Module);
        let handle = web_sys::Worker::new_with_options(&self.script, &options)?;
        handle.post_message(&self.module)?;
        let (on_message, on_error) = (weak.clone(), weak.clone());
        let hear = move |event: &web_sys::Event| {
            let data = event.unchecked_ref::<MessageEvent>().data();
            let weak = on_message.clone();
            match data.as_string() {
                // It holds this lock for as long as it lives. No other sign is given of a worker that is killed.
                Some(lock) => {
                    _ = when_unlocked(
                        &lock,
                        &Closure::once_into_js(move || ended(&weak, id, None)),
                    )
                }
                None => ended(&weak, id, Some(Uint8Array::new(&data).to_vec())),
            }
        };
        Ok(Worker {
            _listeners: [
                EventListener::new(&handle, "message", hear),
                EventListener::new(&handle, "error", move |_| ended(&on_error, id, None)),
            ],
            id,
            handle,
            assignment: None,
            grace: None,
        })
    }
}

/// A worker has answered, or else it is dead or no longer wanted.
fn ended(weak: &Weak<RefCell<Pool>>, id: u64, answer: Option<Vec<u8>>) {
    let Some(shared) = weak.upgrade() else { return };
    let mut pool = shared.borrow_mut();
    let Some(index) = pool.workers.iter().position(|it| it.id == id) else {
        return;
    };
    let idle = (pool.workers.iter().filter(|it| it.assignment.is_none())).count();
    pool.workers[index].grace = None;
    let assignment = pool.workers[index].assignment.take();
    if answer.is_none() || idle >= MOST_IDLE {
        pool.workers.remove(index);
    }
    match assignment.filter(|it| !it.work.is_cancelled()) {
        None => {}
        Some(it) if answer.is_some_and(|bytes| it.work.deliver(&bytes)) => {
            (pool.tell)(Outcome::Finished)
        }
        Some(it) if it.is_second_try => (pool.tell)(Outcome::Failed),
        Some(Assignment { work, .. }) => pool.waiting.push(Assignment {
            work,
            is_second_try: true,
        }),
    }
    drop(pool);
    WorkerPool(shared).dispatch();
}
