//! The editor as it is seen: the board, the solver's word, the tray of pieces and the tools.

use super::{Dialogue, EditorScreen, Purpose, TOOLS};
use crate::shogi::{Color, Kind, Piece};
use crate::trainer::editor::Held;
use crate::ui::text::{editor as words, play};
use crate::ui::{App, Frame, Input, Mode, Paint, Rect, Scene, Shade, Size, Style, Tone};

const TOOL_WIDTH: usize = 13;

/// White's row, then Black's, each from the king down.
pub(super) fn tray_pieces() -> [Piece; 16] {
    std::array::from_fn(|index| {
        let color = [Color::White, Color::Black][index / 8];
        let kind = (index % 8).checked_sub(1).map(|at| Kind::IN_HAND[at]);
        Piece::new(color, kind.unwrap_or(Kind::King))
    })
}

impl EditorScreen {
    pub(super) fn scene(&self) -> Scene {
        let ((setup, holds_the_rest), hand_names) = match self.purpose {
            Purpose::Puzzle => (self.editor.as_played(), words::HAND_NAMES),
            Purpose::Game(_) => ((self.editor.setup().clone(), false), play::HAND_NAMES),
        };
        let mut scene = Scene::of_setup(setup);
        (scene.mode, scene.typing, scene.card) = (Mode::Pick, false, false);
        (scene.hand_names, scene.holds_the_rest) = (hand_names, holds_the_rest);
        if let Purpose::Game(_) = self.purpose {
            scene.viewpoint = Color::Black;
        }
        scene.bottom = Some(Color::Black);
        for square in self.status.squares() {
            scene.marks.paint(square, Paint::Lit);
        }
        match self.editor.held {
            Some(Held::From(square)) => scene.marks.paint(square, Paint::Chosen),
            Some(Held::New(piece)) => scene.marks.ghost(self.board.cursor(), piece),
            None => &mut scene.marks,
        };
        scene
    }

    pub(super) fn draw_editor(&mut self, frame: &mut Frame, app: &App) {
        let turn = self.editor.setup().turn();
        match self.purpose {
            Purpose::Puzzle => {
                frame.title(words::title(self.editor.origin()), words::attacker(turn))
            }
            Purpose::Game(_) => frame.title(words::GAME_TITLE, words::first_to_move(turn)),
        }
        let scene = self.scene();
        let side = self.board.draw_alone(frame, &scene);
        let (width, height) = match frame.size {
            Size::Large if side.width >= 40 => (5, 2),
            _ => (3, 1),
        };
        let columns = if side.width >= 8 * width { 8 } else { 4 };
        let tray_rows = 16 / columns * height;
        let tools = tool_rows(side.width);
        let roomy = usize::from(side.height > 17);
        let below = 1 + tray_rows + roomy + tools.len();
        let top = side.height.saturating_sub(below + roomy);
        let status = Rect {
            height: top.saturating_sub(roomy),
            ..side
        };
        frame.panel(status, &self.status.panel(app.wording()));
        let held = self.editor.held.and_then(|held| self.editor.piece_of(held));
        let tone = if held.is_some() {
            Tone::Strong
        } else {
            Tone::Dim
        };
        frame
            .canvas
            .put_within(side.row(top), &words::tray(held), tone);
        for (index, piece) in tray_pieces().into_iter().enumerate() {
            let (column, row) = (index % columns, index / columns);
            let (x, y) = (side.x + column * width, side.y + top + 1 + row * height);
            let area = Rect::new(x, y, width, height);
            let back = match self.editor.held == Some(Held::New(piece)) {
                true => Shade::SELECTED,
                false => Shade::WOOD[0],
            };
            frame.canvas.fill(area, Style::new(Shade::INK, back));
            self.board.draw_tile(frame, &scene, area, piece, back);
            frame.button(area, Input::Choose(index));
        }
        for (y, row) in (side.y + top + 1 + tray_rows + roomy..).zip(tools) {
            let mut x = side.x;
            for (key, action) in row {
                let after_key = frame.canvas.put(x, y, &short_name(key), Tone::Accent);
                let end = frame.canvas.put(after_key + 1, y, action, Tone::Dim);
                frame.button(Rect::new(x, y, end - x, 1), key);
                x += TOOL_WIDTH;
            }
        }
        match &self.dialogue {
            Some(Dialogue::Text(entry)) => entry.draw_line(frame),
            _ => super::text_entry::draw_prompt(frame, words::PROMPT, Tone::Dim),
        }
    }
}

fn short_name(key: Input) -> String {
    match key {
        Input::Backspace => "Del".into(),
        _ => key.name(),
    }
}

/// In a narrow window the tools are left to the bottom line and the help.
fn tool_rows(width: usize) -> Vec<Vec<(Input, &'static str)>> {
    match (width + 2) / TOOL_WIDTH {
        0 | 1 => Vec::new(),
        columns => TOOLS.chunks(columns).map(Vec::from).collect(),
    }
}
