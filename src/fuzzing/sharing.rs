//! What people send each other: links, and journals for a teacher.

use std::cell::RefCell;
use std::sync::Arc;

use super::assert_harmless;
use crate::app::address::packed;
use crate::app::folder::{DataFolder, Profile, exported_name};
use crate::app::{Action, Address, App, Context};
use crate::content::Source;
use crate::content::pack::{AllPacks, Pack};
use crate::platform::memory::Memory;
use crate::progress::Journal;
use crate::text::{Wording, class as words};
use crate::trainer::class::{Column, Learner};
use crate::trainer::library::Library;

const HOMEWORK: &str = include_str!("../../tests/samples/format-1-class/club.toml");

/// An address, and on the next lines any text that is packed into it. Following it stores nothing.
pub(super) fn link(text: &str) {
    thread_local! {
        static BROWSER: (Memory, RefCell<App>) = {
            let memory = Memory::default().in_a_browser();
            let context = Context::new(DataFolder::new(memory.root()), Default::default(), memory.platform());
            context.library();
            (memory, App::new(context, []).into())
        };
    }
    let address = match text.split_once('\n') {
        Some((start, data)) => start.to_owned() + &packed(data.as_bytes()),
        None => text.into(),
    };
    BROWSER.with(|(memory, app)| {
        let app = &mut *app.borrow_mut();
        app.act(Action::Visit(vec![Some(Address(address))]));
        assert!(app.is_running());
        assert_harmless(&app.view().title);
        assert_harmless(app.view().notice.as_deref().unwrap_or_default());
        app.act(Action::Visit(vec![Some(Address(String::new()))]));
        // Those of the closed screens are cancelled, and end at once.
        while memory.run_a_job() {}
        assert_eq!(memory.names(), [""; 0]);
    });
}

/// A journal that was handed in.
pub(super) fn class(text: &str) {
    let memory = Memory::default();
    memory.write("a.jsonl", text);
    let Ok(journal) = Journal::inspect(&memory.root().join("a.jsonl")) else {
        return;
    };
    let name = journal.summary().name.clone().unwrap_or_default();
    assert!(!exported_name(&name, Default::default()).contains(['/', '\\']));
    if let Ok(Profile::Named { name, folder }) = name.parse() {
        assert!(!folder.is_empty() && !folder.starts_with('.') && !folder.contains(['/', '\\']));
        assert_harmless(&name);
    }
    let (class, library) = (
        [Learner::new(name, &journal)],
        Library::of(AllPacks::default()),
    );
    assert_harmless(&words::weak_themes(Wording::default(), &class[0]));
    for column in Column::all_tried(&library, &class) {
        assert_harmless(&words::name(Wording::default(), &column));
    }
    for puzzle in Pack::read(&Source::new("a.toml", HOMEWORK))
        .0
        .puzzles
        .into_iter()
        .map(Arc::new)
    {
        if let Some((answer, _)) = Column::of(&puzzle, &library, &class).commonest_wrong_answer() {
            assert_harmless(&words::wrong_answer(Wording::default(), &puzzle, &answer));
        }
    }
}
