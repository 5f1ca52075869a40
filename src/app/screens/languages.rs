//! Choosing a language, each by its own name.

use crate::app::action::{Action, Address};
use crate::app::context::Context;
use crate::app::screen::{Response, Screen};
use crate::app::view::{Row, View, say};
use crate::text::Language;

pub(super) struct Languages {
    focus: usize,
}

fn shown(context: &Context) -> Vec<Language> {
    Vec::from_iter(Language::all().filter(|it| it.can_be_shown(&context.settings)))
}

impl Languages {
    pub(super) fn new(context: &Context) -> Languages {
        let focus = shown(context)
            .iter()
            .position(|&it| it == context.language());
        Languages {
            focus: focus.unwrap_or(0),
        }
    }
}

impl Screen for Languages {
    fn view(&self, view: &mut View, context: &Context) {
        let wording = view.wording;
        view.title = say!(wording, "home-language");
        view.list = Vec::from_iter(shown(context).into_iter().map(|it| Row {
            done: it == context.language(),
            ..Row::new(it.name(), "")
        }));
        view.text.plain(say!(wording, "home-language-about"));
        view.focus_on(self.focus, say!(wording, "action-change"));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        match action {
            Action::Focus(index) => self.focus = index,
            Action::Choose(index) => {
                context.choose_language(shown(context)[index]);
                return Response::Back;
            }
            _ => {}
        }
        Response::Stay
    }

    fn address(&self, _: &Context) -> Option<Address> {
        Address::named("language")
    }
}
