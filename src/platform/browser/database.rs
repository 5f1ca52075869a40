//! The files in IndexedDB, with a copy in memory that the app reads and writes at once.
//!
//! A file is stored as pieces, each under the key `[path, offset, tab]`. An append adds a piece and reads nothing, so
//! two tabs that append at the same moment both keep theirs.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use gloo::events::EventListener;
use js_sys::{Array, JSON, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    BroadcastChannel, DomException, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest,
    IdbTransaction,
};

use crate::platform::Location;
use crate::platform::file_map::{Change, FileMap};

/// A stored format, as are the keys.
const NAME: &str = "komadai";
const STORE: &str = "files";
/// A file in more pieces than this is joined up when it is read.
const MOST_PIECES: usize = 200;
/// A database that has not answered by then is taken to refuse.
const TIMEOUT_MILLISECONDS: i32 = 5_000;

#[wasm_bindgen]
extern "C" {
    /// `web_sys` has no stable way to give a transaction its options.
    type Connection;
    #[wasm_bindgen(catch, method)]
    fn transaction(
        this: &Connection,
        store: &str,
        mode: &str,
        options: &JsValue,
    ) -> Result<IdbTransaction, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<JsValue, JsValue>;
}

pub(crate) struct NotStored {
    pub is_full: bool,
}

pub(crate) struct Database {
    /// None if the browser refuses one.
    connection: Option<IdbDatabase>,
    files: FileMap,
    tab: f64,
    /// Those of writes that failed, which the next write tries again.
    unsaved: RefCell<Vec<Change>>,
    writes_begun: Cell<u32>,
    other_tabs: Option<BroadcastChannel>,
}

/// Ends as the browser settles it, or at the timeout.
async fn answered(
    mut listen: impl FnMut(&js_sys::Function, &js_sys::Function),
) -> Result<(), JsValue> {
    let promise = Promise::new(&mut |succeed, fail| {
        listen(&succeed, &fail);
        let window = gloo::utils::window();
        let _ = window
            .set_timeout_with_callback_and_timeout_and_arguments_0(&fail, TIMEOUT_MILLISECONDS);
    });
    JsFuture::from(promise).await.map(drop)
}

async fn result(request: &IdbRequest) -> Result<JsValue, JsValue> {
    answered(|succeed, fail| {
        request.set_onsuccess(Some(succeed));
        request.set_onerror(Some(fail));
    })
    .await?;
    request.result()
}

async fn connect() -> Result<IdbDatabase, JsValue> {
    let factory = gloo::utils::window().indexed_db()?.ok_or(JsValue::NULL)?;
    let request = factory.open_with_u32(NAME, 1)?;
    let new = request.clone();
    let _upgrade = EventListener::once(&request, "upgradeneeded", move |_| {
        let _ = (new.result()).and_then(|it| IdbDatabase::from(it).create_object_store(STORE));
    });
    result(&request).await.map(IdbDatabase::from)
}

fn pieces_of(path: &JsValue) -> Result<IdbKeyRange, JsValue> {
    // An array comes after every number.
    IdbKeyRange::bound(&Array::of1(path), &Array::of2(path, &Array::new()))
}

impl Database {
    /// The files are there, in memory alone, even if the browser refuses to store any.
    pub(crate) async fn open() -> Rc<Database> {
        let mut database = Database {
            connection: connect().await.ok(),
            files: FileMap::default(),
            tab: super::random_number() as f64,
            unsaved: RefCell::default(),
            writes_begun: Cell::new(0),
            other_tabs: BroadcastChannel::new(NAME).ok(),
        };
        // What could not be read must not be written over.
        if database.read_again().await.is_err() {
            database.connection = None;
        }
        Rc::new(database)
    }

    pub(crate) fn is_refused(&self) -> bool {
        self.connection.is_none()
    }

    pub(crate) fn root(&self) -> Location {
        self.files.root()
    }

    pub(crate) fn on_write_by_another_tab(
        &self,
        tell: impl Fn() + 'static,
    ) -> Option<EventListener> {
        let channel = self.other_tabs.as_ref()?;
        Some(EventListener::new(channel, "message", move |_| tell()))
    }

    fn store(&self) -> Result<IdbObjectStore, JsValue> {
        let connection = self.connection.as_ref().ok_or(JsValue::NULL)?;
        let connection: &Connection = connection.unchecked_ref();
        let options = JSON::parse(r#"{"durability": "strict"}"#)?;
        connection
            .transaction(STORE, "readwrite", &options)?
            .object_store(STORE)
    }

    /// Brings the copy up to date, and names the files that have changed.
    pub(crate) async fn read_again(&self) -> Result<Vec<PathBuf>, JsValue> {
        loop {
            let writes = self.writes_begun.get();
            let stored = self.read().await?;
            // The copy has more than the database for as long as something is unsaved.
            if !self.unsaved.borrow().is_empty() {
                return Ok(Vec::new());
            } else if writes == self.writes_begun.get() {
                let all = &mut self.files.get().all;
                let paths = all.keys().chain(stored.keys());
                let changed =
                    Vec::from_iter(paths.filter(|&it| all.get(it) != stored.get(it)).cloned());
                *all = stored;
                return Ok(changed);
            }
        }
    }

    async fn read(&self) -> Result<BTreeMap<PathBuf, Vec<u8>>, JsValue> {
        let store = self.store()?;
        let keys = store.get_all_keys()?;
        let values = Array::from(&result(&store.get_all()?).await?);
        let mut files = BTreeMap::<PathBuf, (Array, usize, Vec<u8>)>::new();
        for (key, value) in Array::from(&keys.result()?).into_iter().zip(values) {
            let key = Array::from(&key);
            let path = key.get(0).as_string().unwrap_or_default();
            let (_, pieces, bytes) = files.entry(path.into()).or_insert((key, 0, Vec::new()));
            *pieces += 1;
            bytes.extend(Uint8Array::new(&value).to_vec());
        }
        for (first, _, bytes) in files
            .values()
            .filter(|(_, pieces, _)| *pieces > MOST_PIECES)
        {
            store.delete(&*pieces_of(&first.get(0))?)?;
            store.put_with_key(&Uint8Array::from(&bytes[..]), first)?;
        }
        Ok(BTreeMap::from_iter(
            files.into_iter().map(|(path, (.., bytes))| (path, bytes)),
        ))
    }

    /// Begins to store what the app has written since the last call, if it has, all of it or none.
    pub(crate) fn write(
        self: &Rc<Self>,
    ) -> Option<impl Future<Output = Result<(), NotStored>> + use<>> {
        let new =
            Some(std::mem::take(&mut self.files.get().changes)).filter(|it| !it.is_empty())?;
        let changes = Vec::from_iter(self.unsaved.take().into_iter().chain(new));
        let (begun, database) = (self.begin(&changes), Rc::clone(self));
        let is_first = self.writes_begun.replace(self.writes_begun.get() + 1) == 0;
        Some(async move {
            let error = match begun {
                Err(error) => DomException::from(error),
                Ok(transaction) => {
                    let outcome = answered(|succeed, fail| {
                        transaction.set_oncomplete(Some(succeed));
                        transaction.set_onabort(Some(fail));
                    });
                    if outcome.await.is_ok() {
                        let _ = (database.other_tabs.as_ref())
                            .map(|it| it.post_message(&JsValue::NULL));
                        let _ = is_first.then(persist);
                        return Ok(());
                    }
                    JsValue::from(transaction.error()).into()
                }
            };
            database.unsaved.borrow_mut().extend(changes);
            let is_full = error.is_object() && error.name() == "QuotaExceededError";
            Err(NotStored { is_full })
        })
    }

    fn begin(&self, changes: &[Change]) -> Result<IdbTransaction, JsValue> {
        let (store, files) = (self.store()?, self.files.get());
        let put = |path: &Path, offset: usize, bytes: &[u8]| {
            let path = JsValue::from(&*path.to_string_lossy());
            let key = Array::of3(&path, &(offset as f64).into(), &self.tab.into());
            store.put_with_key(&Uint8Array::from(bytes), &key)
        };
        let written = changes.iter().try_for_each(|Change { path, appended }| {
            if let Some((offset, bytes)) = appended {
                return put(path, *offset, bytes).map(drop);
            }
            store.delete(&*pieces_of(&JsValue::from(&*path.to_string_lossy()))?)?;
            (files.all.get(path).into_iter()).try_for_each(|bytes| put(path, 0, bytes).map(drop))
        });
        let transaction = store.transaction();
        // A page that is closing has no time to wait for the answers.
        #[allow(deprecated)]
        let ended = if written.is_ok() {
            transaction.commit()
        } else {
            transaction.abort()
        };
        written.and(ended).map(|()| transaction)
    }
}
