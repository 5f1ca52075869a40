//! The question "Promote?".

use super::{BoardEvent, BoardView, Look, Scene};
use crate::shogi::{Move, Piece, Square};
use crate::ui::text::board as words;
use crate::ui::{Frame, Input, Rect, Shade, Style, Tone, keys};

/// A move that waits for the answer to "Promote?".
#[derive(Clone, Copy, Debug)]
pub(super) struct Question {
    pub(super) from: Square,
    pub(super) to: Square,
    pub(super) promote: bool,
}

impl BoardView {
    pub(super) fn answer(&mut self, question: Question, input: Input) -> BoardEvent {
        let Question { from, to, promote } = question;
        let promote = match input {
            keys::YES | Input::Char('Y' | '+') => true,
            keys::NO | Input::Char('N' | '=') => false,
            Input::Enter | Input::Char(' ') => promote,
            keys::HELP => return BoardEvent::Ignored,
            other => {
                self.question = match other {
                    Input::Esc | Input::Backspace | Input::Press(_) => None,
                    Input::Left | Input::Right | Input::Tab => Some(Question {
                        promote: !promote,
                        ..question
                    }),
                    _ => Some(question),
                };
                return BoardEvent::Handled;
            }
        };
        (self.question, self.selected) = (None, None);
        BoardEvent::Move(Move::Board { from, to, promote })
    }

    /// A box with both faces of the piece, on the half of the board away from the move.
    pub(super) fn draw_question(
        &self,
        frame: &mut Frame,
        scene: &Scene,
        question: Question,
        look: Look,
    ) {
        let Some(piece) = scene.setup.piece_at(question.from) else {
            return;
        };
        let (board, square) = (self.geometry.board, self.geometry.square(question.to));
        let (width, height) = (25, square.height + 3);
        let y = match square.y < board.y + board.height / 2 {
            true => board.y + 5 * square.height,
            false => board.y + 4 * square.height - height,
        };
        let area = Rect::new(board.x + (board.width - width) / 2, y, width, height);
        frame.canvas.fill(area, Tone::Plain);
        frame
            .canvas
            .put_centred(area, &words::promotion_question(piece.kind), Tone::Strong);
        for (promote, key, answer, x) in [
            (true, keys::YES, "y  yes", 2),
            (false, keys::NO, "n  no", 13),
        ] {
            let button = Rect::new(area.x + x, area.y + 1, 10, square.height + 1);
            let chosen = promote == question.promote;
            let back = if chosen {
                Shade::CURSOR
            } else {
                Shade::WOOD[0]
            };
            frame.canvas.fill(button, Style::new(Shade::INK, back));
            let place = Rect {
                x: button.x + (button.width - square.width) / 2,
                y: button.y,
                ..square
            };
            let face = Piece::new(piece.color, piece.kind.promoted_if(promote));
            look.draw_tile(&mut frame.canvas, place, face, back);
            let style = Style::new(Shade::INK, back).bold().inverse(chosen);
            frame
                .canvas
                .put_centred(button.row(square.height), answer, style);
            frame.button(button, key);
        }
    }
}
