//! What the shell asks of every screen.

use super::{App, Frame, Input, KeyHint};

pub(crate) trait Screen {
    fn draw(&mut self, frame: &mut Frame, app: &App);

    /// The keys that work now, the most useful first. The shell adds help and Esc.
    fn keys(&self, app: &App) -> Vec<KeyHint>;

    fn handle(&mut self, input: Input, app: &mut App) -> Response;

    /// Is it waiting for a job or a pause? If so, [`Screen::tick`] is called every few milliseconds.
    fn busy(&self) -> bool {
        false
    }

    /// If so, it is ticked and drawn several times a second.
    fn shows_a_clock(&self) -> bool {
        false
    }

    fn tick(&mut self, _app: &mut App) {}

    /// It is being closed, or the program is.
    fn leave(&mut self, _app: &mut App) {}

    /// The name of its type, by which a test knows where it is.
    #[cfg(test)]
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>().rsplit("::").next().unwrap()
    }
}

pub(crate) enum Response {
    /// Left to the shell, which has the keys that work everywhere.
    Ignored,
    Handled,
    /// Shows another screen, from which Esc returns to this one.
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
    /// Goes back, and gives this input to the screen beneath.
    BackWith(Input),
}

impl Response {
    pub(crate) fn open(screen: impl Screen + 'static) -> Response {
        Response::Open(Box::new(screen))
    }
}
