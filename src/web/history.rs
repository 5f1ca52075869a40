//! Keeps the browser's history in step with the app's screens: an entry for each, which knows those beneath it.

use gloo::utils::window;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use crate::app::{Action, Address};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Entry {
    addresses: Vec<Option<String>>,
    /// The entry before it is the screen beneath. That is not so for a link that was opened.
    follows_its_parent: bool,
}

#[derive(Default)]
pub(super) struct History {
    current: Entry,
    /// The app has gone back by itself, and the browser has yet to.
    is_going_back: bool,
}

/// In the fragment, which no server is sent, and which works under any path.
pub(super) fn fragment(address: &str) -> String {
    format!(
        "#/{}",
        String::from(js_sys::encode_uri(address)).replace('#', "%23")
    )
}

fn address_in_the_bar() -> String {
    let hash = window().location().hash().unwrap_or_default();
    let written = hash.trim_start_matches(['#', '/']);
    js_sys::decode_uri_component(written).map_or_else(|_| written.into(), String::from)
}

impl Entry {
    fn address(&self) -> &str {
        self.addresses
            .iter()
            .flatten()
            .next_back()
            .map_or("", String::as_str)
    }

    /// A browser may refuse, after a great many in a few seconds. The next one mends that.
    fn write(&self, is_new: bool) {
        let state = JsValue::from(serde_json::to_string(self).unwrap_or_default());
        let url = fragment(self.address());
        let _ = window().history().and_then(|history| match is_new {
            true => history.push_state_with_url(&state, "", Some(&url)),
            false => history.replace_state_with_url(&state, "", Some(&url)),
        });
    }
}

impl History {
    /// The browser is at another entry. Gives the action that takes the app there, unless the app led the way.
    pub(super) fn moved(&mut self) -> Option<Action> {
        let state = window().history().and_then(|it| it.state()).ok();
        let known = state.and_then(|it| serde_json::from_str::<Entry>(&it.as_string()?).ok());
        let address = address_in_the_bar();
        let known = known.filter(|entry| entry.address() == address);
        let wanted = known
            .as_ref()
            .map_or(vec![Some(address)], |it| it.addresses.clone());
        self.current = known.unwrap_or_default();
        let wanted = Vec::from_iter(wanted.into_iter().map(|it| it.map(Address)));
        (!std::mem::take(&mut self.is_going_back)).then_some(Action::Visit(wanted))
    }

    pub(super) fn follow(&mut self, open: Vec<Option<Address>>) {
        let addresses = Vec::from_iter(open.into_iter().map(|it| it.map(|it| it.0)));
        let (current, depth) = (&mut self.current, addresses.len());
        if self.is_going_back || current.addresses == addresses {
        } else if depth < current.addresses.len() && current.follows_its_parent {
            self.is_going_back = window().history().and_then(|it| it.back()).is_ok();
        } else if depth > current.addresses.len() && !current.addresses.is_empty() {
            // The screen beneath may have moved on in the same action.
            current.addresses = addresses[..current.addresses.len()].to_vec();
            current.write(false);
            *current = Entry {
                addresses,
                follows_its_parent: true,
            };
            current.write(true);
        } else {
            current.addresses = addresses;
            current.write(false);
        }
    }
}
