//! What happens on the page, and the way from there to the shell.

use web_sys::{KeyboardEvent, PointerEvent};
use yew::Callback;

use super::local::Local;
use crate::app::Action;
use crate::platform::browser::NotStored;

pub(super) enum Message {
    Act(Vec<Action>),
    /// Changes what only the shell knows.
    Change(Box<dyn FnOnce(&mut Local)>),
    Key(KeyboardEvent),
    Pointer(PointerEvent),
    /// By back, forward or a new address.
    Moved,
    Stored(Result<(), NotStored>),
    StoredElsewhere,
    WaitedLongEnough,
    Resized,
}

impl From<Action> for Message {
    fn from(action: Action) -> Message {
        Message::Act(vec![action])
    }
}

#[derive(Clone)]
pub(super) struct Sender(pub Callback<Message>);

impl Sender {
    pub(super) fn on<E, M: Into<Message>>(&self, read: impl Fn(E) -> M + 'static) -> Callback<E>
    where
        E: 'static,
    {
        self.0.reform(move |event| read(event).into())
    }

    /// For an event that may mean nothing, or several things.
    pub(super) fn on_any<E: 'static, I: IntoIterator<Item = Message>>(
        &self,
        read: impl Fn(E) -> I + 'static,
    ) -> Callback<E> {
        let shell = self.0.clone();
        Callback::from(move |event| read(event).into_iter().for_each(|it| shell.emit(it)))
    }

    pub(super) fn when_done<M: Into<Message>>(&self, work: impl Future<Output = M> + 'static) {
        let shell = self.0.clone();
        wasm_bindgen_futures::spawn_local(async move { shell.emit(work.await.into()) });
    }
}
