//! What the program does: actions in, views out. It knows no screen, key or file system.

mod action;
pub(crate) mod address;
mod context;
mod control;
mod exercise;
pub(crate) mod folder;
mod game_view;
mod keys;
mod marking;
mod opening;
mod route;
pub(crate) mod saved_games;
mod screen;
mod screens;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod view;

pub(crate) use action::{
    Action, Address, Command, Direction, Display, GivenFile, News, ShellRequest, Spot,
};
pub(crate) use context::Context;
pub(crate) use keys::Key;
pub(crate) use route::{Route, Series};

use crate::trainer::lesson::knows_notation;
use crate::trainer::settings::{Experience, Faces};
use folder::{DataFolder, Profile};
use screen::{Response, Screen};
use view::{Confirmation, Mode, Offer, Prominence, Prompt, Typed, View, say};

pub(crate) struct App {
    context: Context,
    /// The one in view is last.
    screens: Vec<Box<dyn Screen>>,
    view: View,
    /// The commands of the view that are the same on every screen.
    common: Vec<Command>,
    /// It was chosen, and its warning waits for a yes.
    warned: Option<Offer>,
    /// While it is asked who is there.
    first_routes: Option<Routes>,
}

/// The screens to open over home, which may depend on the learner.
pub(crate) type Routes = Box<dyn FnOnce(&mut Context) -> Vec<Route>>;

impl App {
    /// Opens home, and over it each of `routes` that leads anywhere.
    pub(crate) fn new(context: Context, routes: impl IntoIterator<Item = Route>) -> App {
        App::showing(context, over_home(routes))
    }

    /// The same for the folder's learner if that was named, or else the only one. If that is in doubt, it first asks.
    pub(crate) fn for_learner(
        folder: &DataFolder,
        is_named: bool,
        context_of: impl FnOnce(DataFolder) -> Context,
        routes: Routes,
    ) -> App {
        let mut all = if is_named {
            Vec::new()
        } else {
            folder.learners()
        };
        let questions = if folder.is_new() {
            vec![Route::Learners, Route::NewLearner(folder.clone())]
        } else if all.len() > 1 {
            vec![Route::Learners]
        } else {
            let mut context = context_of(all.pop().unwrap_or_else(|| folder.clone()));
            if let (false, Some(name)) = (is_named, context.folder.profile().name()) {
                context.notice(say!(context.wording(), "profile-the-only", name));
            }
            let routes = routes(&mut context);
            return App::new(context, routes);
        };
        App {
            first_routes: Some(routes),
            ..App::showing(context_of(folder.with(Profile::Default)), questions)
        }
    }

    fn showing(context: Context, routes: impl IntoIterator<Item = Route>) -> App {
        let mut app = App {
            context,
            screens: Vec::new(),
            view: View::default(),
            common: Vec::new(),
            warned: None,
            first_routes: None,
        };
        app.open_all(routes);
        app.act(Action::Tick);
        app
    }

    fn open_all(&mut self, routes: impl IntoIterator<Item = Route>) {
        let open = |route| screens::open(route, &mut self.context);
        self.screens.extend(routes.into_iter().filter_map(open));
    }

    pub(crate) fn view(&self) -> &View {
        &self.view
    }

    /// Of each screen that is open, the one in view last.
    pub(crate) fn addresses(&self) -> Vec<Option<Address>> {
        Vec::from_iter(self.screens.iter().map(|it| it.address(&self.context)))
    }

    pub(crate) fn take_requests(&mut self) -> Vec<ShellRequest> {
        self.context.take_requests()
    }

    /// The screens that are open already stay as they are.
    fn visit(&mut self, mut wanted: Vec<Option<Address>>) {
        self.context.dismiss_notice();
        self.warned = None;
        let open = self.addresses();
        if !matches!(wanted.first(), Some(Some(first)) if first.is_home()) {
            wanted.insert(0, open.first().cloned().flatten());
        }
        let kept = open.iter().zip(&wanted).take_while(|(a, b)| a == b).count();
        while self.screens.len() > kept {
            self.close();
        }
        for address in wanted.drain(kept..).flatten() {
            match address.route(&self.context) {
                Ok(route) => self.navigate(Response::Open(route)),
                Err(why) => self.context.notice(why),
            }
        }
    }

    fn share(&mut self) {
        let own = self.screens.last().and_then(|it| it.link(&self.context));
        let position = self
            .view
            .board
            .as_ref()
            .map(|it| Address::position(&it.setup));
        let text = self.view.title.clone();
        match own.or(position).filter(Address::fits_in_a_link) {
            Some(address) => self.context.request(ShellRequest::Share { text, address }),
            None => self
                .context
                .notice(say!(self.view.wording, "link-too-large")),
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    pub(crate) fn act(&mut self, action: Action) {
        match action {
            Action::Tick => {}
            Action::Display(display) => self.context.display = display,
            Action::Hear(news) => self.context.hear(news),
            Action::Visit(addresses) => self.visit(addresses),
            Action::Open(files) => {
                self.context.dismiss_notice();
                let route = opening::open(files, &mut self.context);
                self.navigate(route.map_or(Response::Stay, Response::Open));
            }
            Action::Quit => while self.close() {},
            Action::Drag(_) | Action::Release(_) => self.take(action),
            _ => {
                self.context.dismiss_notice();
                if self
                    .screens
                    .last_mut()
                    .is_some_and(|screen| screen.end_pause())
                {
                    self.refresh();
                }
                self.take(action);
            }
        }
        self.context.tick();
        if let Some(screen) = self.screens.last_mut() {
            screen.tick(&mut self.context);
        }
        self.refresh();
    }

    /// Passes on what the view allows: to the question that is open, to the board, or to the screen.
    fn take(&mut self, action: Action) {
        let begins_a_move = matches!(
            action,
            Action::BeginMove
                | Action::Enter(_)
                | Action::Play(_)
                | Action::Press(_)
                | Action::Select(_)
        );
        if begins_a_move
            && self
                .view
                .board
                .as_ref()
                .is_some_and(|it| it.mode == Mode::Retry)
        {
            if self.warned.take().is_none() {
                self.give(Action::BeginMove);
            }
            self.refresh();
        }
        let view = &self.view;
        match action {
            Action::BeginMove | Action::Dismiss => {}
            Action::Do(command) => match view.offer_of(command).cloned() {
                None => {}
                Some(_) if self.common.contains(&command) => self.do_common(command),
                Some(offer) => match self.warned.take() {
                    Some(warned) if command == Command::Yes => self.give(warned.action),
                    Some(_) => {}
                    None if offer.warning.is_some() => self.warned = Some(offer),
                    None => self.give_to_board(action),
                },
            },
            _ if self.warned.is_some() => {}
            Action::Focus(index) | Action::Choose(index) if index >= view.choosable() => {}
            Action::OpenTab(index)
                if view.tabs.as_ref().is_none_or(|it| index >= it.names.len()) => {}
            Action::Choose(index) => {
                self.give(Action::Focus(index));
                self.give(action);
            }
            Action::Enter(typed) if !view.takes_positions() => self.read(&typed),
            Action::Paste(_) if !view.takes_positions() => self
                .context
                .notice(say!(view.wording, "notices-nowhere-to-paste")),
            _ => self.give_to_board(action),
        }
    }

    fn read(&mut self, typed: &str) {
        let control = self.screens.last_mut().and_then(|screen| screen.control());
        let is_asked = self.view.prompt.is_some() && !typed.trim().is_empty();
        if let (Some(control), Some(board), true) = (control, &self.view.board, is_asked) {
            match control.read(typed, board, self.view.wording) {
                Ok(actions) => actions.into_iter().for_each(|action| self.give(action)),
                Err(why) => self.context.notice(why),
            }
        }
    }

    fn give_to_board(&mut self, action: Action) {
        let control = self.screens.last_mut().and_then(|screen| screen.control());
        let action = match control.zip(self.view.board.as_ref()) {
            Some((control, board)) => control.act(action, board),
            None => Some(action),
        };
        action.into_iter().for_each(|action| self.give(action));
    }

    fn give(&mut self, action: Action) {
        if let Some(screen) = self.screens.last_mut() {
            let response = screen.act(action, &mut self.context);
            self.navigate(response);
        }
    }

    fn navigate(&mut self, response: Response) {
        match response {
            Response::Stay => {}
            Response::Open(route) => {
                if let Some(screen) = screens::open(route, &mut self.context) {
                    self.navigate(Response::Push(screen));
                }
            }
            Response::Push(screen) => {
                self.screens
                    .last_mut()
                    .into_iter()
                    .for_each(|it| it.cover());
                self.screens.push(screen);
            }
            Response::Replace(route) => {
                self.close();
                self.navigate(Response::Open(route));
            }
            Response::Back => _ = self.close(),
            Response::SwitchTo(learner) => {
                while self.close() {}
                self.context.switch_to(learner);
                let first = self.first_routes.take().map(|it| it(&mut self.context));
                self.open_all(over_home(first.unwrap_or_default()));
            }
            Response::BackWith(action) => {
                self.close();
                self.refresh();
                self.take(action);
            }
        }
    }

    /// Tells whether there was a screen to close.
    fn close(&mut self) -> bool {
        let closed = self
            .screens
            .pop()
            .map(|mut screen| screen.leave(&mut self.context));
        if let Some(screen) = self.screens.last_mut() {
            screen.uncover(&mut self.context);
        }
        closed.is_some()
    }

    fn do_common(&mut self, command: Command) {
        self.warned = None;
        let (context, settings) = (&mut self.context, self.view.settings);
        match command {
            Command::Help => self.navigate(Response::Open(Route::Help(self.view.offers.clone()))),
            Command::Reference => self.navigate(Response::Open(Route::Reference)),
            Command::Share => self.share(),
            Command::Flip => context.change_settings(|all| all.flip = !settings.flip),
            Command::NextFaces => {
                let later = Faces::ALL
                    .into_iter()
                    .skip_while(|&it| it != self.view.faces)
                    .skip(1);
                let mut later = later.filter(|&faces| context.can_show(faces));
                let next = later.next().unwrap_or(Faces::Letters);
                context.change_settings(|all| all.faces = Some(next));
                context.notice(say!(context.wording(), "board-faces-changed", faces = next));
            }
            _ => self.navigate(Response::Back),
        }
    }

    /// Takes the screen's view, and adds what is the same on every screen.
    fn refresh(&mut self) {
        let (context, is_last) = (&self.context, self.screens.len() == 1);
        let (settings, wording) = (context.settings, context.wording());
        let mut view = View {
            settings,
            wording,
            ..View::default()
        };
        if let Some(screen) = self.screens.last_mut() {
            screen.view(&mut view, context);
            if let Some(board) = &mut view.board {
                board.bottom = if view.settings.flip {
                    !board.bottom
                } else {
                    board.bottom
                };
                if let Some(control) = screen.control() {
                    control.follow(board);
                    control.show(&mut view);
                }
            }
        }
        let faces = Some(wording.faces(&view.settings)).filter(|&it| context.can_show(it));
        view.faces = faces.unwrap_or(Faces::Letters);
        self.warned
            .take_if(|warned| view.offers.iter().all(|it| it.action != warned.action));
        if let Some(Offer {
            label,
            warning: Some(warning),
            ..
        }) = self.warned.clone()
        {
            view.offers.clear();
            view.ask(warning, label, say!(wording, "action-think-again"));
        }
        view.prompt = view.prompt.take().or_else(|| prompt(&view, context));
        view.notice = context.current_notice().map(String::from);

        let is_free = view.confirmation.is_none() && view.form.is_empty();
        let has_board = is_free && view.board.is_some();
        let leave = if is_last {
            say!(wording, "action-quit")
        } else {
            say!(wording, "action-back")
        };
        self.common.clear();
        for (works, command, label, prominence) in [
            (
                has_board,
                Command::NextFaces,
                say!(wording, "action-faces"),
                Prominence::Main,
            ),
            (
                has_board,
                Command::Flip,
                say!(wording, "action-flip"),
                Prominence::Minor,
            ),
            (
                has_board && context.is_in_a_browser(),
                Command::Share,
                say!(wording, "action-share"),
                Prominence::Minor,
            ),
            (
                is_free && !view.takes_positions(),
                Command::Reference,
                say!(wording, "action-reference"),
                Prominence::Minor,
            ),
            (
                true,
                Command::Help,
                say!(wording, "action-help"),
                Prominence::Main,
            ),
            (
                !(is_last && context.is_in_a_browser()),
                Command::Back,
                leave,
                Prominence::Main,
            ),
        ] {
            if works && view.offer_of(command).is_none() {
                view.offer(command, label).prominence = prominence;
                self.common.push(command);
            }
        }
        self.view = view;
    }
}

fn over_home(routes: impl IntoIterator<Item = Route>) -> impl Iterator<Item = Route> {
    [Route::Place(0)].into_iter().chain(routes)
}

/// A newcomer is not told of notation before its lesson.
fn prompt(view: &View, context: &Context) -> Option<Prompt> {
    let is_promoting = matches!(
        view.confirmation,
        Some(Confirmation {
            promotion: Some(_),
            ..
        })
    );
    let board = view
        .board
        .as_ref()
        .filter(|board| board.takes_typing && !is_promoting)?;
    let wording = view.wording;
    let (asks_for, hint) = match board.mode {
        Mode::Look => return None,
        Mode::Pick | Mode::Mark => (Typed::Squares, crate::text::board::how_to_pick(wording)),
        _ => (Typed::Move, crate::text::board::how_to_move(wording)),
    };
    let is_new =
        view.settings.experience == Some(Experience::New) && !knows_notation(context.summary());
    let hint = if is_new {
        say!(wording, "board-how-to-point")
    } else {
        hint
    };
    Some(Prompt { asks_for, hint })
}
