//! The editor as it is seen: the board, the solver's word, the tray of pieces and the tools.

use super::{EditorScreen, Status, TOOLS};
use crate::content::assessment::{Assessment, Mate};
use crate::shogi::{Color, Fault, Kind, Piece, Square};
use crate::text::{Wording, capitalised, editor as words, import, puzzle};
use crate::trainer::editor::{Held, Obstacle};
use crate::tsume::Rules;
use crate::tsume::composition::Flaw;
use crate::ui::{App, Frame, Input, Mode, Paint, Panel, Rect, Scene, Shade, Size, Style, Tone};

/// White's row, then Black's, each from the king down.
pub(super) fn tray_pieces() -> [Piece; 16] {
    std::array::from_fn(|index| {
        let color = [Color::White, Color::Black][index / 8];
        let kind = (index % 8).checked_sub(1).map(|at| Kind::IN_HAND[at]);
        Piece::new(color, kind.unwrap_or(Kind::King))
    })
}

fn about_mate(mate: &Mate, wording: Wording) -> Panel {
    let (start, solution) = (mate.puzzle.position(), &mate.puzzle.solution);
    let tone = if mate.flaws.is_empty() {
        Tone::Good
    } else {
        Tone::Accent
    };
    let mut panel = Panel::new().toned(tone, capitalised(&import::standing(mate)));
    for flaw in mate.proved_flaws() {
        panel = panel
            .gap()
            .text(capitalised(&wording.flaw(start, solution, flaw)) + ".");
    }
    let remarks = [
        puzzle::themes(&mate.puzzle.themes),
        mate.puzzle.rating.map(puzzle::rating),
        (mate.puzzle.problem.rules() == Rules::Game).then(|| words::GAME_RULES.into()),
    ];
    let remarks = remarks.into_iter().flatten();
    remarks.fold(panel.gap(), |panel, remark| panel.toned(Tone::Dim, remark))
}

impl Status {
    fn panel(&self, wording: Wording) -> Panel {
        let said = |tone, (heading, text): (&str, &str)| {
            Panel::new().toned(tone, heading).gap().text(text)
        };
        match self {
            Status::Blocked(Obstacle::NoKing) => {
                said(Tone::Accent, (words::NO_KING, words::HOW_TO_START))
            }
            Status::Blocked(Obstacle::Impossible(impossible)) => {
                let faults = impossible.faults().iter();
                faults.fold(
                    Panel::new().toned(Tone::Bad, words::IMPOSSIBLE),
                    |panel, &fault| panel.gap().text(words::fault(fault, wording)),
                )
            }
            Status::Solving(_) => Panel::new().toned(Tone::Dim, words::SOLVING),
            Status::Known(Assessment::NoMate) => said(Tone::Bad, words::NO_MATE),
            Status::Known(Assessment::Unknown) => said(Tone::Accent, words::UNKNOWN),
            Status::Known(Assessment::Mate(mate)) => about_mate(mate, wording),
        }
    }

    /// The squares that the panel speaks of.
    fn squares(&self) -> Vec<Square> {
        match self {
            Status::Blocked(Obstacle::Impossible(impossible)) => {
                let squares = impossible.faults().iter().flat_map(|&fault| match fault {
                    Fault::TwoPawns { first, second } => vec![first, second],
                    Fault::OpponentInCheck { king, checker } => vec![king, checker],
                    Fault::DeadPiece { square, .. } => vec![square],
                    Fault::TooMany { .. } | Fault::TwoKings { .. } => Vec::new(),
                });
                squares.collect()
            }
            Status::Known(Assessment::Mate(mate)) => {
                let squares = mate.proved_flaws().filter_map(|flaw| match flaw {
                    Flaw::IdlePiece(square) => Some(square),
                    Flaw::SecondSolution { ply: 0, check } => Some(check.to()),
                    _ => None,
                });
                squares.collect()
            }
            _ => Vec::new(),
        }
    }
}

impl EditorScreen {
    pub(super) fn scene(&self) -> Scene {
        let (setup, holds_the_rest) = self.editor.as_played();
        let mut scene = Scene::of_setup(setup);
        (scene.mode, scene.typing, scene.card) = (Mode::Pick, false, false);
        (scene.hand_names, scene.holds_the_rest) = (words::HAND_NAMES, holds_the_rest);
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
        frame.title(words::TITLE, words::attacker(self.editor.setup().turn()));
        if let Some(entry) = self.entry.as_ref().filter(|entry| entry.is_page()) {
            return entry.draw_page(frame);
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
                let after_key = frame.canvas.put(x, y, &key.to_string(), Tone::Accent);
                let end = frame.canvas.put(after_key + 1, y, action, Tone::Dim);
                frame.button(Rect::new(x, y, end - x, 1), Input::Char(key));
                x += TOOL_WIDTH;
            }
        }
        match &self.entry {
            Some(entry) => entry.draw_line(frame),
            None => super::text_entry::draw_prompt(frame, words::PROMPT, Tone::Dim),
        }
    }
}

const TOOL_WIDTH: usize = 13;

/// In a narrow window the tools are left to the bottom line and the help.
fn tool_rows(width: usize) -> Vec<Vec<(char, &'static str)>> {
    match (width + 2) / TOOL_WIDTH {
        0 | 1 => Vec::new(),
        columns => TOOLS.chunks(columns).map(Vec::from).collect(),
    }
}
