//! The browser's shell: it draws a view with yew, and turns taps, drags, keys and addresses into actions.

mod after_render;
mod blocks;
mod board;
mod charts;
mod dom;
mod history;
mod icons;
mod keyboard;
mod lists;
mod local;
mod message;
mod motion;
mod offers;
mod page;
mod piece;
mod pointer;
mod requests;
mod shell;

use wasm_bindgen::prelude::*;

use crate::app::Context;
use crate::app::folder::DataFolder;
use crate::platform::browser::{self, Database};

/// Called by `main.js`, with the compiled module, the address of the script for its workers, and what fetches a language.
#[wasm_bindgen]
#[doc(hidden)]
pub async fn start(module: JsValue, worker_script: String, fetch: js_sys::Function) {
    std::panic::set_hook(Box::new(|panic| gloo::console::error!(panic.to_string())));
    let database = Database::open().await;
    let language =
        Context::language_at_start(&DataFolder::new(database.root()), &browser::languages());
    if !language.is_loaded()
        && let Some(files) = requests::files_of(language, fetch.clone()).await
    {
        language.load(files);
    }
    let launch = shell::Launch {
        module,
        worker_script,
        fetch,
        database,
    };
    if let Some(root) = gloo::utils::document().get_element_by_id("root") {
        yew::Renderer::<shell::Shell>::with_root_and_props(root, launch).render();
    }
}
