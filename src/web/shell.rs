//! Shows the app's view, and hands it what the learner does.

use std::convert::identity;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{DragEvent, Element, Event, KeyboardEvent, PageTransitionEvent, PointerEvent};
use yew::html::Scope;
use yew::prelude::*;

use super::dom::pasted_text;
use super::history::History;
use super::local::Local;
use super::message::{Message, Sender};
use super::motion::Motion;
use super::page::Page;
use super::pointer::Pointer;
use super::{after_render, keyboard, requests};
use crate::app::folder::DataFolder;
use crate::app::view::{Refresh, View};
use crate::app::{self, Action, App, Display, News, ShellRequest};
use crate::platform::browser::{self, Database, NotStored, Outcome, WorkerPool};

/// "Thinking" is shown only for an answer that takes longer.
const ANSWER_WAIT_MILLISECONDS: u32 = 150;

#[derive(Properties)]
pub(super) struct Launch {
    pub module: JsValue,
    pub worker_script: String,
    pub fetch: js_sys::Function,
    pub database: Rc<Database>,
}

impl PartialEq for Launch {
    fn eq(&self, _: &Launch) -> bool {
        true
    }
}

pub(super) struct Shell {
    app: App,
    /// As it is on the page, which lags behind the app's while something is being stored.
    view: View,
    local: Local,
    database: Rc<Database>,
    workers: WorkerPool,
    history: History,
    pointer: Pointer,
    motion: Motion,
    /// Writes, and fetches of a language.
    under_way: usize,
    has_told_of_storage: bool,
    is_stale: bool,
    fetch: js_sys::Function,
    answer_wait: Option<Timeout>,
    next_tick: Option<Timeout>,
    _listeners: Vec<EventListener>,
}

fn listeners(link: &Scope<Shell>) -> Vec<EventListener> {
    let on = |name: &'static str, read: fn(&Event, &Scope<Shell>) -> Option<Message>| {
        let (link, options) = (link.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&window(), name, options, move |event| {
            if let Some(message) = read(event, &link) {
                link.send_message(message);
            }
        })
    };
    let pointer = |event: &Event, _: &Scope<Shell>| {
        Some(Message::Pointer(event.dyn_ref::<PointerEvent>()?.clone()))
    };
    let mut all = Vec::from(
        ["pointerdown", "pointermove", "pointerup", "pointercancel"].map(|it| on(it, pointer)),
    );
    all.extend([
        on("keydown", |event, _| {
            Some(Message::Key(event.dyn_ref::<KeyboardEvent>()?.clone()))
        }),
        // The click that follows a tap would hit whatever the tap has brought up, such as a question.
        on("touchend", |event, _| {
            let target: Element = event.target_dyn_into().filter(|_| event.cancelable())?;
            target.closest(".live .square, .live .held").ok()??;
            event.prevent_default();
            None
        }),
        on("popstate", |_, _| Some(Message::Moved)),
        on("resize", |_, _| Some(Message::Resized)),
        on("pagehide", |_, _| Some(Action::Quit.into())),
        on("pageshow", |event, _| {
            // The app has quit, though the browser has kept the page.
            if event.dyn_ref::<PageTransitionEvent>()?.persisted() {
                let _ = window().location().reload();
            }
            None
        }),
        // A phone tells a page in the background of nothing.
        on("visibilitychange", |_, _| {
            (!document().hidden()).then_some(Message::StoredElsewhere)
        }),
        on("paste", |event, _| {
            let text = pasted_text(event)?;
            (!keyboard::is_in_a_field(event)).then(|| Action::Paste(text).into())
        }),
        on("dragover", |event, _| {
            event.prevent_default();
            None
        }),
        on("drop", |event, link| {
            let data = event.dyn_ref::<DragEvent>()?.data_transfer()?;
            let files = data.files().filter(|it| it.length() > 0)?;
            event.prevent_default();
            link.send_future(requests::read(files));
            None
        }),
    ]);
    all
}

impl Shell {
    fn act(&mut self, actions: impl IntoIterator<Item = Action>, link: &Scope<Shell>) {
        for action in actions {
            self.local.has_menu &= matches!(action, Action::Tick | Action::Hear(_));
            self.under_way -= usize::from(matches!(action, Action::Hear(News::Fetched(..))));
            self.app.act(action);
        }
        self.workers.dispatch();
        if let Some(write) = self.database.write() {
            self.under_way += 1;
            link.send_future(async { Message::Stored(write.await) });
        }
        for request in self.app.take_requests() {
            self.under_way += usize::from(matches!(request, ShellRequest::Fetch(_)));
            requests::carry_out(request, &self.fetch, &Sender(link.callback(identity)));
        }
        if self.app.is_running() {
            self.history.follow(self.app.addresses());
        }
        let (delay, link) = (self.app.view().refresh.delay(), link.clone());
        // A timer may go off a little early.
        let delay = delay.as_millis() as u32 + u32::from(self.app.view().refresh != Refresh::Clock);
        self.next_tick = Some(Timeout::new(delay, move || link.send_message(Action::Tick)));
    }

    /// Takes the app's view, unless it speaks of something that is not stored yet. Tells whether anything changed.
    fn catch_up(&mut self, may_wait: bool, link: &Scope<Shell>) -> bool {
        let new = self.app.view();
        if self.under_way > 0 || !self.app.is_running() {
            return false;
        } else if may_wait && new.is_waiting && !self.view.is_waiting {
            let link = link.clone();
            let give_up = move || link.send_message(Message::WaitedLongEnough);
            (self.answer_wait)
                .get_or_insert_with(|| Timeout::new(ANSWER_WAIT_MILLISECONDS, give_up));
            return false;
        }
        self.answer_wait = None;
        let dropped_on = self.pointer.let_go();
        if *new == self.view {
            return false;
        }
        self.local.follow(&self.view, new);
        self.motion.follow(&self.view, new, dropped_on);
        self.view = new.clone();
        true
    }
}

impl Component for Shell {
    type Message = Message;
    type Properties = Launch;

    fn create(context: &Context<Shell>) -> Shell {
        let (launch, link) = (context.props(), context.link());
        let tell = link.callback(|outcome| match outcome {
            Outcome::Finished => Action::Tick,
            Outcome::Failed => Action::Hear(News::SearchFailed),
        });
        let (module, script) = (launch.module.clone(), launch.worker_script.clone());
        let workers = WorkerPool::new(module, script, move |outcome| tell.emit(outcome));
        let folder = DataFolder::new(launch.database.root());
        let platform = browser::platform(workers.clone());
        let app = App::new(app::Context::new(folder, Default::default(), platform), []);
        let tell = link.callback(|()| Message::StoredElsewhere);
        let elsewhere = launch
            .database
            .on_write_by_another_tab(move || tell.emit(()));
        let is_refused = launch.database.is_refused();
        let mut shell = Shell {
            app,
            view: View::default(),
            local: Local::default(),
            database: Rc::clone(&launch.database),
            workers,
            history: History::default(),
            pointer: Pointer::default(),
            motion: Motion::default(),
            under_way: 0,
            has_told_of_storage: is_refused,
            is_stale: false,
            fetch: launch.fetch.clone(),
            answer_wait: None,
            next_tick: None,
            _listeners: listeners(link).into_iter().chain(elsewhere).collect(),
        };
        let display = Action::Display(Display {
            pictograms: true,
            colour: true,
        });
        let refusal = is_refused.then_some(Action::Hear(News::NotStored { is_full: false }));
        let visit = shell.history.moved();
        shell.act([display].into_iter().chain(visit).chain(refusal), link);
        shell.view = shell.app.view().clone();
        shell
    }

    fn update(&mut self, context: &Context<Shell>, message: Message) -> bool {
        let (link, before) = (context.link(), self.local.clone());
        if matches!(&message, Message::Key(_))
            || matches!(&message, Message::Pointer(it) if it.type_() == "pointerup")
        {
            self.motion.allow_sound(&self.view);
        }
        let may_wait = !matches!(message, Message::WaitedLongEnough);
        let actions = match message {
            Message::Act(actions) => Some(actions),
            Message::Change(change) => {
                change(&mut self.local);
                None
            }
            Message::Key(event) => keyboard::read(&event, self.app.view(), &mut self.local),
            Message::Pointer(event) => {
                self.local.uses_keys &= event.type_() != "pointerdown";
                match self.pointer.read(&event, self.app.view()) {
                    Some(action) => Some(vec![action]),
                    None => return self.local != before,
                }
            }
            Message::Moved => Some(Vec::from_iter(self.history.moved())),
            Message::Stored(outcome) => {
                self.under_way -= 1;
                // Said once for each spell of trouble, or it would follow every move.
                let was_told = std::mem::replace(&mut self.has_told_of_storage, outcome.is_err());
                let fault = outcome.err().filter(|_| !was_told);
                fault.map(|NotStored { is_full }| vec![Action::Hear(News::NotStored { is_full })])
            }
            Message::StoredElsewhere => {
                let database = Rc::clone(&self.database);
                link.send_future(async move {
                    let changed = database.read_again().await.ok().filter(|it| !it.is_empty());
                    changed.map_or(Action::Tick, |paths| Action::Hear(News::Changed(paths)))
                });
                None
            }
            Message::WaitedLongEnough => {
                // If a write holds the view back just now, a spent timer would keep another from being set.
                self.answer_wait = None;
                None
            }
            Message::Resized => {
                after_render::release_panel();
                None
            }
        };
        if let Some(actions) = actions {
            self.act(actions, link);
        }
        // Drawing would only hold up the answer that is about to come.
        self.is_stale |= self.catch_up(may_wait, link) | (self.local != before);
        self.answer_wait.is_none() && self.under_way == 0 && std::mem::take(&mut self.is_stale)
    }

    fn view(&self, context: &Context<Shell>) -> Html {
        let (view, local) = (&self.view, &self.local);
        let sender = &Sender(context.link().callback(identity));
        Page {
            view,
            local,
            sender,
        }
        .draw()
    }

    fn rendered(&mut self, _: &Context<Shell>, _: bool) {
        after_render::adjust(&self.view, &mut self.local);
        self.motion.play(&self.view);
    }
}
