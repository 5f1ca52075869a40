//! The stack of screens, and the keys that work on all of them.

use super::frame::{MIN_HEIGHT, MIN_WIDTH, Scroll};
use super::help::Help;
use super::{
    App, Frame, Input, KeyHint, Palette, Rect, Response, Screen, Size, Tone, course, keys,
};
use crate::trainer::lesson::knows_notation;
use crate::trainer::settings::{Experience, Faces};
use crate::ui::text::{board, notices};

pub(super) struct Shell {
    pub(super) app: App,
    screens: Vec<Box<dyn Screen>>,
    detected: Palette,
    /// What the learner is looking at, and so what a click means.
    seen: Seen,
}

#[derive(Default)]
struct Seen {
    window: (usize, usize),
    keys: Vec<KeyHint>,
    buttons: Vec<(Rect, Input)>,
    scroll: Scroll,
    board: Option<Size>,
}

impl Shell {
    /// The last of `screens` is shown.
    pub(super) fn new(app: App, screens: Vec<Box<dyn Screen>>, detected: Palette) -> Shell {
        Shell {
            app,
            screens,
            detected,
            seen: Seen::default(),
        }
    }

    pub(super) fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    /// The types of the open screens, the one in view last.
    #[cfg(test)]
    pub(super) fn stack(&self) -> Vec<&'static str> {
        self.screens.iter().map(|screen| screen.name()).collect()
    }

    /// The keys that the help would list.
    #[cfg(test)]
    pub(super) fn keys(&self) -> &[KeyHint] {
        &self.seen.keys
    }

    pub(super) fn busy(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.busy())
    }

    pub(super) fn shows_a_clock(&self) -> bool {
        self.screens
            .last()
            .is_some_and(|screen| screen.shows_a_clock())
    }

    pub(super) fn tick(&mut self) {
        if let Some(screen) = self.screens.last_mut() {
            screen.tick(&mut self.app);
        }
    }

    pub(super) fn quit(&mut self) {
        while self.is_running() {
            self.close();
        }
    }

    pub(super) fn draw(&mut self, width: usize, height: usize) -> Frame {
        let settings = self.app.settings;
        let mut frame = Frame::new(
            width,
            height,
            self.detected.unless_chosen(settings.colours),
            settings,
        );
        frame.scroll = Scroll {
            most: 0,
            ..self.seen.scroll
        };
        frame.suggests_typing =
            settings.experience != Some(Experience::New) || knows_notation(self.app.summary());
        let is_last = self.screens.len() == 1;
        let mut hints = Vec::new();
        if width < MIN_WIDTH || height < MIN_HEIGHT {
            let plea = notices::too_small(MIN_WIDTH, MIN_HEIGHT);
            for (y, line) in textwrap::wrap(&plea, width.max(1)).iter().enumerate() {
                frame.canvas.put(0, y, line, Tone::Plain);
            }
        } else if let Some(screen) = self.screens.last_mut() {
            screen.draw(&mut frame, &self.app);
            hints = screen.keys(&self.app);
            let board_keys_work = frame.has_board && !frame.typing;
            if board_keys_work {
                hints.push(KeyHint::new(keys::FACES, "pieces"));
            }
            let escape = match hints.iter().position(|hint| hint.input == Some(Input::Esc)) {
                Some(at) => hints.remove(at),
                None => KeyHint::new(Input::Esc, if is_last { "quit" } else { "back" }),
            };
            frame.key_line(&hints, &[KeyHint::new(keys::HELP, "help"), escape]);
            // Seldom wanted, so most screens leave it to the help.
            let flip = KeyHint::new(keys::FLIP, "flip");
            if board_keys_work && !hints.contains(&flip) {
                hints.push(flip);
            }
            if let Some(notice) = self.app.current_notice() {
                frame.notice(notice);
            }
        }
        self.seen = Seen {
            window: (width, height),
            keys: hints,
            buttons: frame.buttons.clone(),
            scroll: frame.scroll,
            board: frame.has_board.then_some(frame.size),
        };
        frame
    }

    pub(super) fn handle(&mut self, mut input: Input) {
        if let Input::Press(point) = input
            && let Some((_, meant)) = self
                .seen
                .buttons
                .iter()
                .rfind(|(area, _)| area.contains(point))
        {
            input = *meant;
        }
        if !matches!(input, Input::Drag(_) | Input::Release(_)) {
            self.app.dismiss_notice();
        }
        // A text that says "more (PgDn)" has that key before any list beside it.
        if matches!(input, Input::PageUp | Input::PageDown) && self.seen.scroll.handle(input) {
            return;
        }
        let Some(screen) = self.screens.last_mut() else {
            return;
        };
        let response = match screen.handle(input, &mut self.app) {
            Response::Ignored => self.handle_common(input),
            response => response,
        };
        match response {
            Response::Ignored | Response::Handled => return,
            Response::Open(screen) => self.screens.push(screen),
            Response::Replace(screen) => {
                self.close();
                self.screens.push(screen);
            }
            Response::Back => self.close(),
            Response::BackWith(input) => {
                self.close();
                let (width, height) = std::mem::take(&mut self.seen).window;
                self.draw(width, height);
                return self.handle(input);
            }
        }
        self.seen = Seen::default();
    }

    fn handle_common(&mut self, input: Input) -> Response {
        match (input, self.seen.board) {
            (Input::Esc | keys::BACK, _) => return Response::Back,
            (keys::HELP, _) => {
                let keys = self.seen.keys.clone();
                return Response::open(Help { keys });
            }
            (keys::GUIDE, _) => return Response::Open(course::reference()),
            (keys::FACES, Some(size)) => self.next_faces(size),
            (keys::FLIP, Some(_)) => {
                let flip = !self.app.settings.flip;
                self.app.change_settings(|settings| settings.flip = flip);
            }
            _ => _ = self.seen.scroll.handle(input),
        }
        Response::Handled
    }

    /// Passes over the faces that this window cannot show.
    fn next_faces(&mut self, size: Size) {
        let settings = self.app.settings;
        let shown = |faces| super::board::faces_shown(faces, size, settings.ascii);
        let order = [Faces::Letters, Faces::Both, Faces::Kanji, Faces::Moves];
        let mut later = order
            .into_iter()
            .skip_while(|&faces| faces != shown(settings.faces))
            .skip(1);
        let next = later
            .find(|&faces| shown(faces) == faces)
            .unwrap_or(Faces::Letters);
        self.app.change_settings(|settings| settings.faces = next);
        self.app.notice(board::faces_changed(next));
    }

    fn close(&mut self) {
        if let Some(mut screen) = self.screens.pop() {
            screen.leave(&mut self.app);
        }
    }
}
