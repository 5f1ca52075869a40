//! Browsing puzzles: the sets, and the puzzles of one set.

use std::sync::Arc;

use crate::app::action::{Action, Address, Command};
use crate::app::context::Context;
use crate::app::exercise;
use crate::app::route::Route;
use crate::app::screen::{Response, Screen};
use crate::app::view::{Row, View, say};
use crate::text::puzzle as words;
use crate::trainer::library::Set;

#[derive(Default)]
pub(super) struct Sets {
    focus: usize,
}

impl Screen for Sets {
    fn view(&self, view: &mut View, context: &Context) {
        let (wording, summary) = (view.wording, context.summary());
        view.title = say!(wording, "home-puzzles");
        let Some(library) = context.library_if_read() else {
            view.text.dim(say!(wording, "puzzle-reading"));
            return view.is_waiting = true;
        };
        for (index, set) in library.sets.iter().enumerate() {
            let (name, solved, total) = (
                words::topic(wording, &set.topic),
                set.solved(summary),
                set.puzzles.len(),
            );
            if index == self.focus {
                view.text
                    .heading(&name)
                    .plain(words::about_topic(wording, &set.topic));
                if !set.topic.is_ordered() {
                    view.text.gap().dim(say!(wording, "puzzle-about-training"));
                }
                view.text.gap().dim(words::tally(wording, solved, total));
            }
            let row = Row {
                done: solved == total,
                ..Row::new(name, format!("{solved} / {total}"))
            };
            view.push_row(words::topic_group(wording, &set.topic), row);
        }
        let is_ordered = |set: &Arc<Set>| set.topic.is_ordered();
        let action = match library.sets.get(self.focus).is_some_and(is_ordered) {
            true => say!(wording, "action-solve-next"),
            false => say!(wording, "action-train-on"),
        };
        view.focus_on(self.focus, action);
        view.offer(Command::Expand, say!(wording, "action-list"));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        // Another tab may have removed a pack.
        let chosen = || context.library().sets.get(self.focus).cloned();
        let route = match action {
            Action::Focus(index) => {
                self.focus = index;
                None
            }
            Action::Choose(_) => chosen().map(|set| Route::of_set(set, context.summary())),
            Action::Do(_) => chosen().map(Route::Listing),
            _ => None,
        };
        route.map_or(Response::Stay, Response::Open)
    }

    fn tick(&mut self, context: &mut Context) {
        context.prepare_library();
    }

    fn address(&self, _: &Context) -> Option<Address> {
        Address::named("puzzles")
    }
}

pub(super) struct Listing {
    set: Arc<Set>,
    focus: usize,
}

impl Listing {
    pub(super) fn new(set: Arc<Set>, context: &Context) -> Listing {
        let focus = set.next_from(0, context.summary());
        Listing { set, focus }
    }
}

impl Screen for Listing {
    fn view(&self, view: &mut View, context: &Context) {
        let (wording, summary, puzzles) = (view.wording, context.summary(), &self.set.puzzles);
        let digits = puzzles.len().to_string().len();
        for (number, puzzle) in (1..).zip(puzzles) {
            let name = words::in_list(wording, puzzle, &self.set.topic);
            let (done, rating) = (
                summary.solved(&puzzle.id),
                puzzle.rating.map(|it| it.to_string()).unwrap_or_default(),
            );
            let detail = match summary.attempted(&puzzle.id) && !done {
                true => say!(wording, "puzzle-tried", rating = rating),
                false => rating,
            };
            view.list.push(Row {
                done,
                ..Row::new(format!("{number:>digits$} {name}"), detail)
            });
        }
        view.title = words::topic(wording, &self.set.topic);
        view.standing = words::tally(wording, self.set.solved(summary), puzzles.len());
        view.board = Some(exercise::board(&puzzles[self.focus], &[]));
        view.focus_on(self.focus, say!(wording, "action-solve"));
        view.allow([Command::Collapse]);
    }

    fn act(&mut self, action: Action, _context: &mut Context) -> Response {
        match action {
            Action::Focus(index) => self.focus = index,
            Action::Choose(index) => {
                return Response::Open(Route::in_set(Arc::clone(&self.set), index, true));
            }
            Action::Do(_) => return Response::Back,
            _ => {}
        }
        Response::Stay
    }

    fn address(&self, _: &Context) -> Option<Address> {
        Some(Address::listing(&self.set))
    }

    fn link(&self, _: &Context) -> Option<Address> {
        let pack = self.set.to_pack();
        Some(pack.map_or_else(|| Address::listing(&self.set), |it| Address::pack(&it)))
    }
}
