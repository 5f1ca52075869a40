//! What the app asks of the browser: to share a link, to download a file, and to pick some.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Function, Object, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{FileList, HtmlElement};

use super::dom::{FILE_INPUT, element, matches};
use super::history::fragment;
use super::message::{Message, Sender};
use crate::app::view::Language;
use crate::app::{Action, Address, GivenFile, News, ShellRequest};

/// Of all the files that are opened at once. A journal of 100,000 events fits.
const MOST_BYTES: f64 = (20 << 20) as f64;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    async fn open_share_sheet(data: &Object) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    async fn copy(text: &str) -> Result<JsValue, JsValue>;
}

pub(super) fn carry_out(request: ShellRequest, fetch: &Function, sender: &Sender) {
    match request {
        ShellRequest::Share { text, address } => sender.when_done(share(text, address)),
        ShellRequest::Download { name, bytes } => _ = download(&name, &bytes),
        ShellRequest::Fetch(language) => {
            let files = files_of(language, fetch.clone());
            sender.when_done(async move { Action::Hear(News::Fetched(language, files.await)) })
        }
        ShellRequest::PickFiles => element(FILE_INPUT).iter().for_each(HtmlElement::click),
    }
}

/// `fetch` is that of `main.js`, which keeps what it has fetched.
pub(super) async fn files_of(language: Language, fetch: Function) -> Option<String> {
    let text = fetch.call1(&JsValue::NULL, &language.tag().into()).ok()?;
    JsFuture::from(Promise::from(text)).await.ok()?.as_string()
}

/// With a phone's own sheet, or else by the clipboard.
async fn share(text: String, address: Address) -> Action {
    let here = window().location().href().unwrap_or_default();
    let url = here.split('#').next().unwrap_or_default().to_owned() + &fragment(&address.0);
    let (line, data) = (format!("{text} {url}"), Object::new());
    let _ = Reflect::set(&data, &"text".into(), &line.as_str().into());
    let is_aborted = |error| Reflect::get(&error, &"name".into()) == Ok("AbortError".into());
    if matches("(pointer: coarse)") && open_share_sheet(&data).await.err().is_none_or(is_aborted) {
        return Action::Tick;
    }
    Action::Hear(match copy(&line).await {
        Ok(_) => News::Copied,
        Err(_) => News::NotCopied(line),
    })
}

fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let blob = Blob::new_with_options(bytes, Some("application/octet-stream"));
    let url = ObjectUrl::from(blob);
    let anchor: HtmlElement = document().create_element("a")?.unchecked_into();
    anchor.set_attribute("href", &url)?;
    anchor.set_attribute("download", name)?;
    anchor.click();
    // The browser may ask where to save it before it reads it.
    Timeout::new(60_000, move || drop(url)).forget();
    Ok(())
}

pub(super) fn read(list: FileList) -> impl Future<Output = Message> {
    let picked = Vec::from_iter((0..list.length()).filter_map(|index| list.get(index)));
    async move {
        let (mut files, mut room) = (Vec::new(), MOST_BYTES);
        for file in picked {
            let (name, mut bytes) = (file.name(), None);
            if file.size() <= room
                && let Ok(buffer) = JsFuture::from(file.array_buffer()).await
            {
                (room, bytes) = (room - file.size(), Some(Uint8Array::new(&buffer).to_vec()));
            }
            files.push(GivenFile { name, bytes });
        }
        Action::Open(files).into()
    }
}
