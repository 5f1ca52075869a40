//! Where a key goes: into a field, to a button that has the focus, or to the app.

use web_sys::{Element, Event, KeyboardEvent};
use yew::TargetCast;

use super::dom::set_prompt;
use super::local::{Focus, Local};
use crate::app::view::View;
use crate::app::{Action, Command, Direction, Key};

/// Tab is left to the browser.
fn key_of(event: &KeyboardEvent) -> Option<Key> {
    let is_shortcut = (event.ctrl_key() || event.meta_key() || event.alt_key())
        && !event.get_modifier_state("AltGraph");
    // Safari ends an input method's composition before it reports the Enter that did so.
    let is_composing = event.is_composing() || event.key_code() == 229;
    (!is_shortcut && !is_composing).then_some(())?;
    Some(match &*event.key() {
        "Enter" => Key::Enter,
        "Escape" => Key::Esc,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Del,
        "ArrowUp" => Key::Arrow(Direction::Up),
        "ArrowDown" => Key::Arrow(Direction::Down),
        "ArrowLeft" => Key::Arrow(Direction::Left),
        "ArrowRight" => Key::Arrow(Direction::Right),
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        other => Key::Char(other.parse().ok()?),
    })
}

fn is_on(event: &Event, selector: &str) -> bool {
    let target = event.target_dyn_into::<Element>();
    target.is_some_and(|it| it.matches(selector) == Ok(true))
}

pub(super) fn is_in_a_field(event: &Event) -> bool {
    is_on(event, "input, textarea")
}

/// None if the key is the browser's.
pub(super) fn read(event: &KeyboardEvent, view: &View, local: &mut Local) -> Option<Vec<Action>> {
    let used_keys = local.uses_keys;
    local.uses_keys |= !is_in_a_field(event);
    let actions = match key_of(event)? {
        Key::Esc if local.has_menu => {
            local.has_menu = false;
            Vec::new()
        }
        key if is_on(event, "#prompt") => at_the_prompt(key, view, local)?,
        // On a slow device the keys may come before the prompt has the focus.
        key @ (Key::Char(_) | Key::Enter | Key::Esc)
            if local.typed.is_some() && !is_in_a_field(event) =>
        {
            at_the_prompt(key, view, local).or_else(|| {
                let Key::Char(letter) = key else { return None };
                local.typed.as_mut()?.push(letter);
                local.focus = Some(Focus::Prompt);
                Some(Vec::new())
            })?
        }
        Key::Enter if is_on(event, "input") => vec![Command::Proceed.into()],
        Key::Esc => Vec::from_iter(view.action_for(Key::Esc)),
        _ if is_in_a_field(event) => return None,
        // A button that was only clicked has the focus too, but Enter then means the obvious next thing.
        Key::Enter | Key::Char(' ') if is_on(event, "button") && used_keys => return None,
        key => elsewhere(key, view, local)?,
    };
    event.prevent_default();
    Some(actions)
}

fn elsewhere(key: Key, view: &View, local: &mut Local) -> Option<Vec<Action>> {
    if let Key::Char(first) = key
        && let Some(line) = view.line_begun_by(first)
    {
        let begins = view.awaited(&line).is_none().then_some(Action::BeginMove);
        (local.typed, local.focus) = (Some(line), Some(Focus::Prompt));
        return Some(Vec::from_iter(begins));
    }
    let action = view.action_for(key)?;
    local.focus = Some(Focus::Main);
    Some(vec![action])
}

fn at_the_prompt(key: Key, view: &View, local: &mut Local) -> Option<Vec<Action>> {
    let typed = local.typed.clone().unwrap_or_default();
    let actions = match (view.line_ended_by(key, &typed), key) {
        (_, Key::Enter) if typed.is_empty() => {
            Vec::from_iter(view.offer_of(Command::Proceed).map(|it| it.action.clone()))
        }
        (Some(actions), _) => actions,
        (_, Key::Enter) => return Some(Vec::new()),
        (_, Key::Esc) => Vec::new(),
        _ => return None,
    };
    (local.typed, local.focus) = (None, Some(Focus::Main));
    set_prompt("");
    Some(actions)
}
