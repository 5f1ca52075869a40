//! Who is there, when several learners share the data folder.

use crate::app::action::{Action, Command};
use crate::app::context::Context;
use crate::app::folder::DataFolder;
use crate::app::route::Route;
use crate::app::screen::{Response, Screen};
use crate::app::view::{Field, Row, View, say};

pub(super) struct Learners {
    all: Vec<DataFolder>,
    focus: usize,
    /// The name of someone new, while it is being typed.
    typed: Option<String>,
}

impl Learners {
    pub(super) fn new(context: &Context) -> Learners {
        Learners {
            all: context.folder.learners(),
            focus: 0,
            typed: None,
        }
    }

    /// A name that is like another is asked about once more.
    fn enter(name: &str, context: &mut Context) -> Response {
        let Ok(profile) = name.parse() else {
            context.notice(say!(context.wording(), "profile-bad-name"));
            return Response::Stay;
        };
        match context.folder.of(profile) {
            known if known.exists() => Response::SwitchTo(known),
            new if new.nearest().is_some() => Response::Open(Route::NewLearner(new)),
            new => begin(new, context),
        }
    }
}

fn begin(new: DataFolder, context: &mut Context) -> Response {
    match new.register() {
        Ok(()) => return Response::SwitchTo(new),
        Err(fault) => context.notice(fault),
    }
    Response::Stay
}

impl Screen for Learners {
    fn view(&self, view: &mut View, _: &Context) {
        let wording = view.wording;
        view.title = say!(wording, "profile-who");
        let Some(typed) = &self.typed else {
            let names = self.all.iter().map(|it| it.profile().label(wording));
            let rows = names.chain([say!(wording, "profile-someone-new")]);
            view.list = rows.map(|name| Row::new(name, "")).collect();
            view.text.plain(say!(wording, "profile-about"));
            view.text.gap().dim(say!(wording, "profile-how-to-manage"));
            return view.focus_on(self.focus, say!(wording, "action-go"));
        };
        view.ask_for(Field::new(say!(wording, "profile-name"), typed));
        view.text.dim(say!(wording, "profile-about"));
        view.offer(Command::Proceed, say!(wording, "action-start"));
        view.offer(Command::Cancel, say!(wording, "action-cancel"));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        match (action, &self.typed) {
            (Action::Focus(index), None) => self.focus = index,
            (Action::Choose(index), None) => match self.all.get(index) {
                Some(learner) => return Response::SwitchTo(learner.clone()),
                None => self.typed = Some(String::new()),
            },
            (Action::Edit(text), Some(_)) => self.typed = Some(text),
            (Action::Do(Command::Proceed), Some(name)) => return Learners::enter(name, context),
            (Action::Do(Command::Cancel), _) => self.typed = None,
            _ => {}
        }
        Response::Stay
    }
}

pub(super) struct NewLearner {
    new: DataFolder,
    nearest: Option<DataFolder>,
    focus: usize,
}

impl NewLearner {
    pub(super) fn new(new: DataFolder) -> NewLearner {
        NewLearner {
            nearest: new.nearest(),
            new,
            focus: 0,
        }
    }
}

impl Screen for NewLearner {
    fn view(&self, view: &mut View, _: &Context) {
        let (wording, name) = (view.wording, self.new.profile().id());
        view.title = say!(wording, "profile-who");
        let text = view
            .text
            .plain(say!(wording, "profile-unknown", name))
            .gap();
        if let Some(nearest) = &self.nearest {
            text.numbered_choice(say!(
                wording,
                "profile-meant",
                name = nearest.profile().id()
            ));
        }
        text.numbered_choice(say!(wording, "profile-begin", name))
            .numbered_choice(say!(wording, "profile-show-all"));
        view.focus_on(self.focus, say!(wording, "action-go"));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        match (action, &self.nearest) {
            (Action::Focus(index), _) => self.focus = index,
            (Action::Choose(0), Some(nearest)) => return Response::SwitchTo(nearest.clone()),
            (Action::Choose(0), None) | (Action::Choose(1), Some(_)) => {
                return begin(self.new.clone(), context);
            }
            (Action::Choose(_), _) => return Response::Back,
            _ => {}
        }
        Response::Stay
    }
}
