//! What the app asks of every screen.

use super::action::{Action, Address};
use super::context::Context;
use super::control::Control;
use super::folder::DataFolder;
use super::route::Route;
use super::view::View;

pub(super) trait Screen {
    fn view(&self, view: &mut View, context: &Context);

    /// A command comes only if the view offered it, and an index only if the view has it.
    fn act(&mut self, action: Action, context: &mut Context) -> Response;

    /// An exercise within it, which has the board. The next four methods go to that, unless they are overridden.
    fn part(&mut self) -> Option<&mut dyn Screen> {
        None
    }

    /// Turns pointing and typing on the view's board into moves and squares.
    fn control(&mut self) -> Option<&mut Control> {
        self.part()?.control()
    }

    /// After every action: starts jobs, and takes those that have finished.
    fn tick(&mut self, context: &mut Context) {
        self.part().into_iter().for_each(|part| part.tick(context));
    }

    /// The learner acts, so what was held back for the eye is shown now. Tells whether anything was.
    fn end_pause(&mut self) -> bool {
        self.part().is_some_and(|part| part.end_pause())
    }

    /// It is being closed, or the program is.
    fn leave(&mut self, context: &mut Context) {
        self.part().into_iter().for_each(|part| part.leave(context));
    }

    /// Where a reload comes back to.
    fn address(&self, _context: &Context) -> Option<Address> {
        None
    }

    /// What leads someone else to the same thing, if the position on its board does not.
    fn link(&self, _context: &Context) -> Option<Address> {
        None
    }

    /// Another screen opens over it.
    fn cover(&mut self) {}

    fn uncover(&mut self, _context: &mut Context) {}

    /// The name of its type, by which a test knows where it is.
    #[cfg(test)]
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>().rsplit("::").next().unwrap()
    }
}

pub(super) enum Response {
    Stay,
    /// Going back returns to this screen.
    Open(Route),
    /// The same, for a screen that is part of this one.
    Push(Box<dyn Screen>),
    Replace(Route),
    Back,
    /// Closes every screen, and goes on for this learner.
    SwitchTo(DataFolder),
    /// Goes back, and gives this action to the screen beneath.
    BackWith(Action),
}

impl Response {
    /// Opens the route if there is one, and otherwise tells the learner why not.
    pub(super) fn open_or_tell(
        route: Result<Route, impl ToString>,
        context: &mut Context,
    ) -> Response {
        let route = route.map_err(|why| context.notice(why));
        route.map_or(Response::Stay, Response::Open)
    }
}
