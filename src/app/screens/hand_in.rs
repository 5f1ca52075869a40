//! Saving the journal as a file for the teacher, under the learner's name.

use crate::app::action::{Action, Address, Command, ShellRequest};
use crate::app::context::Context;
use crate::app::folder::{Profile, exported_name};
use crate::app::screen::{Response, Screen};
use crate::app::view::{Field, View, say};
use crate::content::{FileError, saving};
use crate::progress::Journal;
use crate::trainer::homework;

pub(super) struct HandIn {
    name: String,
}

impl HandIn {
    pub(super) fn new(context: &Context) -> HandIn {
        let name = (context.summary().name.as_deref()).or(context.folder.profile().name());
        HandIn {
            name: crate::content::one_line(name.unwrap_or_default()),
        }
    }
}

/// Tells where the file is: among a browser's downloads, or else in the folder where the program was started.
fn save(name: &str, context: &mut Context) -> Result<String, String> {
    let event = homework::hand_in(name, &context.library(), context.summary());
    context.record(event);
    let bytes = Journal::copy(&context.folder.journal()).map_err(|it| it.to_string())?;
    let name = exported_name(name, context.today());
    if context.is_in_a_browser() {
        let download = name.clone();
        context.request(ShellRequest::Download { name, bytes });
        return Ok(download);
    }
    let path = std::path::absolute(&name).unwrap_or(name.into());
    let file = context.folder.journal().with_path(path);
    match saving::replace(&file, &bytes[..]) {
        Ok(_) => Ok(file.to_string()),
        Err(cause) => Err(FileError::new(&file, cause).to_string()),
    }
}

impl Screen for HandIn {
    fn view(&self, view: &mut View, _: &Context) {
        let wording = view.wording;
        view.title = say!(wording, "homework-hand-in");
        view.ask_for(Field::new(say!(wording, "profile-name"), &self.name));
        view.text.plain(say!(wording, "homework-hand-in-about"));
        view.text.gap().dim(say!(wording, "homework-what-it-holds"));
        view.offer(Command::Proceed, say!(wording, "action-save"));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        let wording = context.wording();
        match (action, self.name.parse()) {
            (Action::Edit(text), _) => self.name = text,
            (Action::Do(_), Ok(Profile::Named { name, .. })) => match save(&name, context) {
                Ok(file) => {
                    context.notice(say!(wording, "homework-handed-in", file));
                    return Response::Back;
                }
                Err(fault) => context.notice(fault),
            },
            (Action::Do(_), _) => context.notice(say!(wording, "profile-bad-name")),
            _ => {}
        }
        Response::Stay
    }

    fn address(&self, _: &Context) -> Option<Address> {
        Address::named("hand-in")
    }
}
