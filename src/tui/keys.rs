//! Which key stands for which action. A letter has one meaning, whichever screen offers it.

use cursive::event::Event::{self, Char};
use cursive::event::Key;

use crate::app::view::{Offer, Prominence, View, say};
use crate::app::{Action, Command, Direction};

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

/// Each command goes by its first key. Where two that are on offer share a key, the earlier has it.
const KEYS: &[(Command, &[Event])] = &[
    (Command::Yes, &[Char('y'), Char('Y'), Char('+')]),
    (Command::No, &[Char('n'), Char('N'), Char('=')]),
    (Command::Cancel, &[ESC]),
    (Command::Back, &[ESC, Char('q')]),
    (Command::Help, &[Char('?')]),
    (Command::Reference, &[Char('g')]),
    (Command::NextFaces, &[Char('t')]),
    (Command::Flip, &[Char('f')]),
    (Command::Next, &[Char('n')]),
    (Command::Previous, &[Char('p')]),
    (Command::Done, &[Char('d')]),
    (Command::Undo, &[Char('u')]),
    (Command::Erase, &[BACKSPACE, Event::Key(Key::Del)]),
    (Command::Again, &[Char('r')]),
    (Command::GiveUp, &[Char('x')]),
    (Command::Hint, &[Char('h')]),
    (Command::Solution, &[Char('s')]),
    (Command::Why, &[Char('w')]),
    (Command::PlayOn, &[Char('o')]),
    (Command::TryBlock, &[Char('b')]),
    (Command::ThinkLonger, &[Char('z')]),
    (Command::Examine, &[Char('e')]),
    (Command::SwitchMode, &[Char('m')]),
    (Command::Save, &[Char('a')]),
    (Command::NextLevel, &[Char('l')]),
    (Command::Calendar, &[Char('c')]),
    (Command::Invert, &[Char('i')]),
    (Command::MarkRank, &[Char('-')]),
    (Command::MarkFile, &[Char('|')]),
    (Command::ToHand, &[Char('*')]),
    (Command::AskForText, &[Char('v')]),
    (Command::Forward, &[RIGHT, Char(' '), Char('n')]),
    (Command::Backward, &[LEFT, Char('u'), Char('p')]),
    (Command::First, &[HOME]),
    (Command::Last, &[END]),
    (Command::NextItem, &[TAB]),
    (Command::PreviousItem, &[BACK_TAB]),
    (Command::NextValue, &[RIGHT]),
    (Command::PreviousValue, &[LEFT]),
    (Command::Expand, &[RIGHT]),
    (Command::Collapse, &[LEFT]),
    (Command::NextMonth, &[PAGE_DOWN]),
    (Command::PreviousMonth, &[PAGE_UP]),
    (Command::Proceed, &[ENTER, Char(' ')]),
];

/// What the key does in this view. Enter also takes the square or the row in focus.
pub(super) fn offer_for<'a>(key: &Event, view: &'a View) -> Option<&'a Offer> {
    let mut commands = KEYS.iter().filter(|(_, keys)| keys.contains(key));
    let in_focus =
        |offer: &&Offer| [ENTER, Char(' ')].contains(key) && !matches!(offer.action, Action::Do(_));
    (commands.find_map(|&(command, _)| view.offer_of(command)))
        .or_else(|| view.offers.iter().find(in_focus))
}

pub(super) fn direction(key: &Event) -> Option<Direction> {
    match key {
        Event::Key(Key::Up) => Some(Direction::Up),
        Event::Key(Key::Down) => Some(Direction::Down),
        Event::Key(Key::Left) => Some(Direction::Left),
        Event::Key(Key::Right) => Some(Direction::Right),
        _ => None,
    }
}

pub(super) fn of(action: impl Into<Action>) -> &'static Event {
    let action = action.into();
    let keys = KEYS
        .iter()
        .find(|(command, _)| action == Action::Do(*command));
    keys.map_or(&ENTER, |(_, keys)| &keys[0])
}

/// What is printed on the key for this action.
pub(super) fn name(action: &Action) -> String {
    match of(action.clone()) {
        Char(letter) => letter.to_string(),
        Event::Key(Key::Left) => "←".into(),
        Event::Key(Key::Right) => "→".into(),
        Event::Key(Key::PageUp) => "PgUp".into(),
        Event::Key(Key::PageDown) => "PgDn".into(),
        Event::Key(Key::Backspace) => "Del".into(),
        Event::Key(key) => format!("{key:?}"),
        _ => "Shift-Tab".into(),
    }
}

/// A key and what it does, for the bottom line. A click on it gives the action.
#[derive(Clone, PartialEq)]
pub(super) struct KeyHint {
    pub key: String,
    pub label: String,
    pub action: Option<Action>,
}

impl KeyHint {
    pub(super) fn new(key: &str, label: String) -> KeyHint {
        let (key, action) = (key.into(), None);
        KeyHint { key, label, action }
    }

    pub(super) fn of(offer: &Offer) -> KeyHint {
        KeyHint {
            action: Some(offer.action.clone()),
            ..KeyHint::new(&name(&offer.action), offer.label.clone())
        }
    }

    /// Those for the bottom line, the most useful first; and the two that always end it.
    pub(super) fn of_view(view: &View) -> [Vec<KeyHint>; 2] {
        let wording = view.wording;
        let has_rows = view.focus.is_some() && view.focusable() > 1;
        let own = [
            has_rows.then(|| KeyHint::new("↑↓", say!(wording, "key-choose"))),
            (view.tabs.as_ref()).map(|_| KeyHint::new("←→", say!(wording, "key-page"))),
            (view.month.as_ref()).map(|_| KeyHint::new("←→↑↓", say!(wording, "key-day"))),
        ];
        let is_named = |offer: &&Offer| offer.prominence == Prominence::Main;
        let last = [Char('?'), ESC].map(|key| offer_for(&key, view).filter(is_named));
        let main = view.offers.iter().filter(|offer| {
            let is_hidden_by_cancel = offer.action == Command::Back.into();
            is_named(offer) && !last.contains(&Some(offer)) && !is_hidden_by_cancel
        });
        [
            own.into_iter()
                .flatten()
                .chain(main.map(KeyHint::of))
                .collect(),
            last.into_iter().flatten().map(KeyHint::of).collect(),
        ]
    }
}
