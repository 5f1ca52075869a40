//! The terminal's keys as the app knows them.

use cursive::event::Event::{self, Char};
use cursive::event::Key;

use crate::app::view::{Offer, View};
use crate::app::{Action, Direction, Key as AppKey};

pub(super) const ENTER: Event = Event::Key(Key::Enter);
pub(super) const ESC: Event = Event::Key(Key::Esc);
pub(super) const TAB: Event = Event::Key(Key::Tab);
pub(super) const BACK_TAB: Event = Event::Shift(Key::Tab);
pub(super) const BACKSPACE: Event = Event::Key(Key::Backspace);
pub(super) const UP: Event = Event::Key(Key::Up);
pub(super) const DOWN: Event = Event::Key(Key::Down);
pub(super) const LEFT: Event = Event::Key(Key::Left);
pub(super) const RIGHT: Event = Event::Key(Key::Right);
pub(super) const HOME: Event = Event::Key(Key::Home);
pub(super) const END: Event = Event::Key(Key::End);
pub(super) const PAGE_UP: Event = Event::Key(Key::PageUp);
pub(super) const PAGE_DOWN: Event = Event::Key(Key::PageDown);

const NAMED: [(Event, AppKey); 14] = [
    (ENTER, AppKey::Enter),
    (ESC, AppKey::Esc),
    (TAB, AppKey::Tab),
    (BACK_TAB, AppKey::BackTab),
    (BACKSPACE, AppKey::Backspace),
    (Event::Key(Key::Del), AppKey::Del),
    (UP, AppKey::Arrow(Direction::Up)),
    (DOWN, AppKey::Arrow(Direction::Down)),
    (LEFT, AppKey::Arrow(Direction::Left)),
    (RIGHT, AppKey::Arrow(Direction::Right)),
    (HOME, AppKey::Home),
    (END, AppKey::End),
    (PAGE_UP, AppKey::PageUp),
    (PAGE_DOWN, AppKey::PageDown),
];

pub(super) fn read(event: &Event) -> Option<AppKey> {
    match *event {
        Char(letter) => Some(AppKey::Char(letter)),
        _ => (NAMED.into_iter()).find_map(|(named, key)| (named == *event).then_some(key)),
    }
}

pub(super) fn offer_for<'a>(event: &Event, view: &'a View) -> Option<&'a Offer> {
    view.offer_for(read(event)?)
}

/// What presses the key of this action.
#[cfg(test)]
pub(super) fn of(action: impl Into<Action>) -> Event {
    match AppKey::of(&action.into()) {
        AppKey::Char(letter) => Char(letter),
        key => NAMED.into_iter().find(|it| it.1 == key).unwrap().0,
    }
}

/// What is printed on the key for this action.
pub(super) fn name(action: &Action) -> String {
    AppKey::of(action).to_string()
}
