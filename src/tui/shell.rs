//! Shows the app's view, and hands it what the learner does.

mod keyboard;

use cursive::backend::Backend;
use cursive::event::{Event, MouseButton, MouseEvent};
use cursive::view::{Position, Resizable, Selector};
use cursive::{Cursive, CursiveRunner, Vec2};

use super::board::{BoardView, Size};
use super::page::{INPUT, Local, Scrolled, TEXT};
use super::pen::Area;
use super::screen;
use super::theme::{Palette, Theme};
use crate::app::view::{Refresh, View};
use crate::app::{Action, App, Command, Display, Spot};

/// The app, and the cursive in which it is shown.
pub(super) struct Shell {
    pub app: App,
    pub view: View,
    pub runner: CursiveRunner<Cursive>,
    /// What the terminal says that it has.
    palette: Palette,
    local: Local,
    window: Vec2,
    /// The board as it was drawn.
    pub board: Option<BoardView>,
    dialog: Option<Area>,
    /// The view has changed, or the shell's part of it, since it was drawn.
    is_stale: bool,
    /// The present key has given the app an action.
    has_acted: bool,
}

impl Shell {
    pub(super) fn new(app: App, palette: Palette, backend: Box<dyn Backend>) -> Shell {
        let mut shell = Shell {
            view: View::default(),
            app,
            runner: Cursive::new().into_runner(cursive::backend::Dummy::init()),
            palette,
            local: Local::default(),
            window: Vec2::zero(),
            board: None,
            dialog: None,
            is_stale: true,
            has_acted: false,
        };
        shell.attach(backend);
        shell
    }

    /// Goes on in another terminal, or in the same one from a blank screen. Gives back the last one.
    pub(super) fn attach(&mut self, backend: Box<dyn Backend>) -> CursiveRunner<Cursive> {
        let window = backend.screen_size();
        let old = std::mem::replace(&mut self.runner, Cursive::new().into_runner(backend));
        self.resize(window);
        old
    }

    pub(super) fn resize(&mut self, window: Vec2) {
        (self.window, self.is_stale) = (window, true);
        self.act(Action::Display(Display {
            pictograms: screen::scale(window).0 == Size::Large,
            colour: self.palette != Palette::None,
        }));
    }

    pub(super) fn act(&mut self, action: Action) {
        self.has_acted = true;
        self.app.act(action);
        let old = std::mem::replace(&mut self.view, self.app.view().clone());
        let (new, local) = (&self.view, &mut self.local);
        // A text that only counts the time keeps its place.
        let has_clock = new.refresh == old.refresh && new.refresh == Refresh::Clock;
        local.text_top = local
            .text_top
            .filter(|_| has_clock || (&old.text, old.focus) == (&new.text, new.focus));
        local.list_top *= usize::from(old.title == new.title);
        local.is_answer_switched &= old.confirmation == new.confirmation;
        local.typed = local.typed.take().filter(|_| new.prompt.is_some());
        local.caret = local.caret.filter(|_| old.focus == new.focus);
        self.is_stale |= old != *new;
    }

    pub(super) fn draw(&mut self) {
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        let theme = Theme {
            palette: self.palette.unless_chosen(self.view.settings.colours),
            ascii: self.view.settings.ascii,
        };
        let page = screen::lay_out(&self.view, &mut self.local, theme, self.window);
        while self.runner.pop_layer().is_some() {}
        self.runner.set_theme(theme.of_views());
        self.runner.add_fullscreen_layer(page.layout.full_screen());
        // It is there only while something is being typed.
        let _ = self.runner.focus(&Selector::Name(INPUT));
        self.dialog = page.dialog.as_ref().map(|(area, _)| *area);
        if let Some((area, dialog)) = page.dialog {
            let dialog = dialog.fixed_size(area.size());
            (self.runner.screen_mut()).add_layer_at(Position::absolute((area.x, area.y)), dialog);
        }
        self.board = page.board;
        self.runner.refresh();
    }

    pub(super) fn handle(&mut self, event: Event) {
        // What an event means can depend on what the one before it brought to the screen.
        self.draw();
        self.has_acted = false;
        let before = self.local.clone();
        match event {
            Event::Mouse {
                position, event, ..
            } => self.mouse(event, position),
            key => self.key(key),
        }
        if !self.has_acted {
            self.act(Action::Dismiss);
        }
        self.is_stale |= self.local != before;
    }

    fn mouse(&mut self, event: MouseEvent, position: Vec2) {
        let spot = self.board.as_ref().and_then(|it| it.spot_at(position));
        match (event, spot) {
            (MouseEvent::Press(MouseButton::Left), _) => self.click(position, spot),
            (MouseEvent::Hold(_), Some(Spot::Square(square))) => self.act(Action::Drag(square)),
            (MouseEvent::Release(MouseButton::Left), _) => self.act(Action::Release(spot)),
            (MouseEvent::WheelUp, _) => self.wheel(-1, Command::PreviousMonth),
            (MouseEvent::WheelDown, _) => self.wheel(1, Command::NextMonth),
            _ => self.has_acted = true,
        }
    }

    /// Cursive's views get the whole click at once, since the press alone may bring another view.
    fn click(&mut self, position: Vec2, mut spot: Option<Spot>) {
        match self.dialog {
            Some(dialog) if dialog.contains(position) => spot = None,
            // It would keep the click from what lies beside it.
            Some(_) => _ = self.runner.pop_layer(),
            None => {}
        }
        for event in [MouseEvent::Press, MouseEvent::Release].map(|it| it(MouseButton::Left)) {
            let offset = Vec2::zero();
            self.runner.on_event(Event::Mouse {
                offset,
                position,
                event,
            });
        }
        self.is_stale = true;
        self.scroll_text(|_| 0);
        let line = self.board.as_ref().map(|it| it.geometry.line_at(position));
        let line = line.filter(|line| !line.is_empty()).map(Action::SelectLine);
        let clicked = self.runner.take_user_data();
        match clicked.or(spot.map(Action::Press)).or(line) {
            Some(action) => {
                self.local.typed = None;
                self.act(action)
            }
            None => self.read_input(),
        }
    }

    fn wheel(&mut self, rows: isize, month: Command) {
        match self.view.focus.filter(|_| !self.view.list.is_empty()) {
            _ if self.view.month.is_some() => self.act(month.into()),
            Some(at) => self.act(Action::Focus(at.saturating_add_signed(rows))),
            None => _ = self.scroll_text(|_| rows),
        }
    }

    /// By so many rows, given the rows of a page. Tells whether the text moved.
    fn scroll_text(&mut self, rows: impl Fn(isize) -> isize) -> bool {
        let scrolled = self.runner.call_on_name(TEXT, |text: &mut Scrolled| {
            let before = text.content_viewport();
            let rows = rows(before.height() as isize);
            text.set_offset((0, before.top().saturating_add_signed(rows)));
            (before.top(), text.content_viewport().top())
        });
        self.local.text_top = scrolled.map(|(_, top)| top);
        scrolled.is_some_and(|(before, top)| before != top)
    }
}
