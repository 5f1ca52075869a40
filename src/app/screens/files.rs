//! The learner's files, in a browser, where no folder shows them: opening, backing up, downloading and removing.

use std::io::Read;

use crate::app::action::{Action, Address, Command, ShellRequest};
use crate::app::context::Context;
use crate::app::folder::exported_name;
use crate::app::saved_games::finished_games;
use crate::app::screen::{Response, Screen};
use crate::app::view::{Row, View, say};
use crate::content::{FileError, stem, toml_files};
use crate::platform::Location;
use crate::text::puzzle::date;

const OPEN: usize = 0;
const BACK_UP: usize = 1;
const FIRST_FILE: usize = 2;
/// A backup is offered once so many events are in none, and the oldest of them is so many days old.
const DUE_AFTER: (usize, i64) = (20, 7);

#[derive(Default)]
pub(super) struct Files {
    focus: usize,
}

pub(super) fn backup_is_due(context: &Context) -> bool {
    if !context.is_in_a_browser() {
        return false;
    }
    let last = context.settings.backed_up;
    let days = context
        .journal()
        .entries()
        .iter()
        .map(|it| it.at.date_naive());
    let mut new = days.filter(|&day| Some(day) > last);
    let is_old = new
        .next()
        .is_some_and(|day| (context.today() - day).num_days() >= DUE_AFTER.1);
    is_old && new.take(DUE_AFTER.0).count() + 1 >= DUE_AFTER.0
}

/// Each with the heading of its group.
fn stored(context: &Context) -> Vec<(String, Location)> {
    let (wording, folder) = (context.wording(), &context.folder);
    let of = |folder| Vec::from_iter(toml_files(folder).into_iter().flatten());
    let groups = [
        (say!(wording, "files-packs"), of(folder.puzzles())),
        (say!(wording, "lesson-own-lessons"), of(folder.lessons())),
        (
            say!(wording, "play-finished"),
            finished_games(&folder.games()),
        ),
    ];
    let named =
        |(name, files): (String, Vec<_>)| files.into_iter().map(move |it| (name.clone(), it));
    groups.into_iter().flat_map(named).collect()
}

/// Tells whether the file could be read.
fn download(file: &Location, name: String, context: &mut Context) -> bool {
    let mut bytes = Vec::new();
    let read = file.open().and_then(|mut it| it.read_to_end(&mut bytes));
    match &read {
        Ok(_) => context.request(ShellRequest::Download { name, bytes }),
        Err(cause) => context.notice(FileError::new(file, cause)),
    }
    read.is_ok()
}

fn back_up(context: &mut Context) {
    let (wording, today, journal) = (context.wording(), context.today(), context.folder.journal());
    let name = exported_name("progress", today);
    if !journal.exists() {
        context.notice(say!(wording, "files-nothing-to-back-up"));
    } else if download(&journal, name.clone(), context) {
        context.notice(say!(wording, "files-backed-up", name));
        context.change_settings(|settings| settings.backed_up = Some(today));
    }
}

impl Screen for Files {
    fn view(&self, view: &mut View, context: &Context) {
        let wording = view.wording;
        let last = context.settings.backed_up.map(|day| date(wording, day));
        view.title = say!(wording, "files-title");
        view.list = vec![
            Row::new(say!(wording, "files-open"), "").about(say!(wording, "files-open-about")),
            Row::new(say!(wording, "files-back-up"), last.unwrap_or_default())
                .about(say!(wording, "files-back-up-about")),
        ];
        for (group, file) in stored(context) {
            view.push_row(group, Row::new(stem(file.path()), ""));
        }
        let focus = self.focus.min(view.list.len() - 1);
        view.focus = Some(focus);
        if focus < FIRST_FILE {
            view.focus_on(focus, say!(wording, "action-go"));
        } else {
            let name = &view.list[focus].label;
            let warning = say!(wording, "files-remove-warning", name);
            view.offer(Command::Save, say!(wording, "action-download"));
            view.offer(Command::Erase, say!(wording, "action-remove"))
                .warning = Some(warning);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        let mut files = stored(context);
        let at = self.focus.min(files.len() + 1).checked_sub(FIRST_FILE);
        match (action, at.map(|at| files.swap_remove(at).1)) {
            (Action::Focus(index), _) => self.focus = index,
            (Action::Choose(OPEN), _) => context.request(ShellRequest::PickFiles),
            (Action::Choose(BACK_UP), _) => back_up(context),
            (Action::Do(Command::Save), Some(file)) => {
                let name = file.path().file_name().unwrap_or_default().display();
                download(&file, name.to_string(), context);
            }
            (Action::Do(Command::Erase), Some(file)) => {
                if let Err(cause) = file.storage.remove(file.path()) {
                    context.notice(FileError::new(&file, cause));
                }
                context.pack_changed(None);
                context.forget_course();
                self.focus = OPEN;
            }
            _ => {}
        }
        Response::Stay
    }

    fn address(&self, _: &Context) -> Option<Address> {
        Address::named("files")
    }
}
