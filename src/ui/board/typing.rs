//! The prompt line, where moves and squares are typed.

use super::{BoardEvent, BoardView, Mode, Scene};
use crate::notation::{normalised, western::read_square};
use crate::shogi::Move;
use crate::ui::text::board::{self as words, not_a_square};
use crate::ui::{App, Frame, Input, Tone, keys};

const LONGEST_TYPED: usize = 60;

pub(super) fn starts_a_move(first: char) -> bool {
    first.is_ascii_digit() || first.is_ascii_uppercase() || first == '+' || !first.is_ascii()
}

impl BoardView {
    /// Takes the input if it belongs to a typed move or square.
    pub(super) fn type_in(
        &mut self,
        input: Input,
        scene: &Scene,
        app: &mut App,
    ) -> Option<BoardEvent> {
        match (input, &mut self.typed) {
            _ if scene.mode == Mode::Look || !scene.typing => return None,
            (keys::HELP, _) => return None,
            (Input::Char(':'), None) => self.typed = Some(String::new()),
            (Input::Char(first), None) if starts_a_move(first) => self.typed = Some(first.into()),
            (_, None) => return None,
            (Input::Char(next), Some(typed)) => {
                typed.extend((typed.len() < LONGEST_TYPED).then_some(next));
            }
            (Input::Backspace, Some(typed)) if typed.chars().count() > 1 => _ = typed.pop(),
            (Input::Backspace | Input::Esc, Some(_)) => self.typed = None,
            (Input::Enter, Some(_)) if scene.mode == Mode::Wait => {}
            (Input::Enter, Some(_)) => {
                let typed = self.typed.take().filter(|typed| !typed.trim().is_empty());
                match typed.map(|typed| self.read(&typed, scene, app)) {
                    Some(Ok(event)) => return Some(event),
                    Some(Err(why)) => app.notice(why),
                    None => {}
                }
            }
            (
                Input::Press(_) | Input::Up | Input::Down | Input::Left | Input::Right | Input::Tab,
                _,
            ) => {
                self.typed = None;
                return None;
            }
            (_, Some(_)) => return None,
        }
        Some(BoardEvent::Handled)
    }

    fn read(&mut self, typed: &str, scene: &Scene, app: &App) -> Result<BoardEvent, String> {
        (self.cursor_shown, self.selected) = (false, None);
        if matches!(scene.mode, Mode::Pick | Mode::Mark) {
            let typed = normalised(typed);
            let words = typed.split([' ', ',']).filter(|word| !word.is_empty());
            let squares = words.map(|word| read_square(word).ok_or_else(|| not_a_square(word)));
            let squares: Vec<_> = squares.collect::<Result<_, _>>()?;
            self.cursor = *squares.last().ok_or_else(|| not_a_square(&typed))?;
            return Ok(BoardEvent::Picked(squares));
        }
        let mv = match &scene.position {
            Some(position) => app.wording().read(position, typed, scene.previous)?,
            None => typed.parse::<Move>().map_err(|error| error.to_string())?,
        };
        self.cursor = mv.to();
        Ok(BoardEvent::Move(mv))
    }

    pub(super) fn draw_prompt(&self, frame: &mut Frame, mode: Mode) {
        let how = match mode {
            Mode::Look => return,
            _ if !frame.suggests_typing => words::HOW_TO_POINT,
            Mode::Move | Mode::Wait => words::how_to_move(frame.settings.coordinates),
            Mode::Pick | Mode::Mark => words::how_to_pick(frame.settings.coordinates),
        };
        let line = frame.prompt_line();
        frame.canvas.put(line.x, line.y, ">", Tone::Accent);
        frame.typing = self.typed.is_some();
        match &self.typed {
            Some(typed) => {
                frame
                    .canvas
                    .put_within(line.skip(2, 0), &format!("{typed}_"), Tone::Strong)
            }
            None => frame.canvas.put_within(line.skip(2, 0), how, Tone::Dim),
        };
    }
}
