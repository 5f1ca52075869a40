//! The 81 squares, their marks and their labels.

use super::scene::Sign;
use super::{BoardView, Look, Marks, Paint, Scene, Spot};
use crate::shogi::{Move, Piece, Square};
use crate::ui::text::Wording;
use crate::ui::{Canvas, Frame, Rect, Shade, Style};

/// All that is to be seen on one square.
struct Cell {
    area: Rect,
    piece: Option<Piece>,
    ghost: Option<Piece>,
    paint: Option<Paint>,
    sign: Option<Sign>,
    zone: bool,
    dark: bool,
    cursor: bool,
    selected: bool,
}

impl BoardView {
    pub(super) fn draw_squares(&self, frame: &mut Frame, scene: &Scene, look: Look) {
        let marks = self.marks_with_destinations(scene);
        let cursor = match self.question {
            Some(question) => Some(Spot::Square(question.to)),
            None => self.visible_cursor(scene),
        };
        let board = self.geometry.board;
        let rim = Rect::new(board.x - 1, board.y - 1, board.width + 4, board.height + 1);
        frame.canvas.fill(rim, Style::new(Shade::RIM, Shade::RIM));
        if self.geometry.bottom_hand.y > board.bottom() && !look.mono && !look.ascii {
            let foot = Style::new(Shade::PAGE, Shade::RIM);
            frame
                .canvas
                .put(rim.x, rim.bottom(), &"▄".repeat(rim.width), foot);
        }
        for square in Square::all() {
            let cell = Cell {
                area: self.geometry.square(square),
                piece: scene
                    .still
                    .as_ref()
                    .unwrap_or(&scene.setup)
                    .piece_at(square),
                ghost: marks
                    .ghost
                    .and_then(|(at, piece)| (at == square).then_some(piece)),
                paint: marks.paints[square.index()],
                sign: marks.signs[square.index()],
                zone: marks.zone.has(square),
                dark: square.index() % 2 == 1,
                cursor: cursor == Some(Spot::Square(square)),
                selected: self.selected == Some(Spot::Square(square)),
            };
            cell.draw(&mut frame.canvas, look);
        }
        if scene.labels {
            self.draw_labels(frame, cursor);
        }
    }

    /// Adds where the selected piece may go, and the zone if it may promote.
    fn marks_with_destinations(&self, scene: &Scene) -> Marks {
        let mut marks = scene.marks.clone();
        let position = scene.position.as_ref().filter(|_| scene.destinations);
        let (Some(held), Some(position)) = (self.selected, position) else {
            return marks;
        };
        for mv in position.legal_moves() {
            let start = match mv {
                Move::Board { from, .. } => Spot::Square(from),
                Move::Drop { kind, .. } => Spot::Hand(Piece::new(position.turn(), kind)),
            };
            if start == held {
                marks.signs[mv.to().index()].get_or_insert(Sign::Dot);
                if mv.promotes() {
                    marks.zone(position.turn());
                }
            }
        }
        marks
    }

    /// The cursor's file and rank stand out, which teaches the names of the squares.
    fn draw_labels(&self, frame: &mut Frame, cursor: Option<Spot>) {
        let (wording, board) = (Wording::new(&frame.settings), self.geometry.board);
        let style = |same: &dyn Fn(Square) -> bool| match cursor {
            Some(Spot::Square(cursor)) if same(cursor) => {
                Style::new(Shade::BRIGHT, Shade::RIM).bold()
            }
            _ => Style::new(Shade::RIM_LABEL, Shade::RIM),
        };
        for square in (1..=9).filter_map(|line| Square::new(line, line)) {
            let area = self.geometry.square(square);
            let file = wording.file(square).to_string();
            let above = Rect {
                y: board.y - 1,
                ..area
            };
            frame.canvas.put_centred(
                above,
                &file,
                style(&|cursor| cursor.file() == square.file()),
            );
            let style = style(&|cursor| cursor.rank() == square.rank());
            let (x, y) = (board.right() + 1, area.y + area.height / 2);
            frame
                .canvas
                .put(x, y, &wording.rank(square).to_string(), style);
            if let Some(numeral) = wording.japanese_rank(square) {
                frame
                    .canvas
                    .put(x, y - usize::from(area.height > 1), &numeral, style);
            }
        }
    }
}

impl Cell {
    fn draw(&self, canvas: &mut Canvas, look: Look) {
        let (area, back) = (self.area, self.back());
        let ink = Style::new(Shade::INK, back).bold();
        canvas.fill(area, ink);
        let middle = area.row(area.height / 2);
        let mut face_row = middle.y;
        match (self.piece, self.symbol(look)) {
            (Some(piece), symbol) => {
                look.draw_tile(canvas, area, piece, back);
                let point_row = if look.points_up(piece) {
                    0
                } else {
                    area.height - 1
                };
                if area.height == 2 {
                    face_row = area.y + 1 - point_row;
                }
                // In one row a sign stands after the face, or on the point if the face leaves no room.
                let face = canvas.width_of(&look.face(piece.kind, area.width - 1));
                let x = match area.height == 1 && 1 + face == area.width {
                    true => area.x,
                    false => area.right() - 1,
                };
                if let Some(symbol) = symbol {
                    canvas.put(x, area.y + point_row, &symbol.to_string(), ink);
                }
            }
            (None, _) if self.ghost.is_some() => {
                let face = self
                    .ghost
                    .map(|ghost| look.face(ghost.kind, area.width - 2));
                canvas.put_centred(middle, &format!("({})", face.unwrap_or_default()), ink);
            }
            (None, Some(_)) if self.sign == Some(Sign::Dot) && !look.mono && !look.ascii => {
                self.dot(canvas)
            }
            (None, Some(symbol)) => canvas.put_centred(middle, &symbol.to_string(), ink),
            (None, None) if look.mono => {
                let point = if self.zone { ":" } else { "." };
                canvas.put_centred(middle, point, Style::new(Shade::INK, back));
            }
            (None, None) => {}
        }
        if look.mono && (self.cursor || self.selected) {
            let [left, right] = if self.cursor { ["[", "]"] } else { ["(", ")"] };
            canvas.put(area.x, face_row, left, ink);
            if area.height > 1 || self.piece.is_none() {
                canvas.put(area.right() - 1, face_row, right, ink);
            }
        }
    }

    fn back(&self) -> Shade {
        match self.paint {
            _ if self.selected => Shade::SELECTED,
            _ if self.cursor => Shade::CURSOR,
            Some(Paint::Check | Paint::Bad) => Shade::ALARM,
            Some(Paint::Lit) => Shade::LIT,
            Some(Paint::Chosen) => Shade::CHOSEN,
            Some(Paint::Good) => Shade::SELECTED,
            Some(Paint::Missed) => Shade::MISSED,
            _ if self.sign == Some(Sign::Dot) && self.piece.is_some() => Shade::SELECTED,
            Some(Paint::LastMove) => Shade::LAST_MOVE,
            None if self.zone => Shade::ZONE[usize::from(self.dark)],
            None => Shade::WOOD[usize::from(self.dark)],
        }
    }

    fn symbol(&self, look: Look) -> Option<char> {
        let (fancy, plain) = match (self.sign, self.paint) {
            (Some(Sign::Label(label)), _) => (label, label),
            (Some(Sign::Star), _) => ('★', '*'),
            (Some(Sign::Dot), _) => ('•', 'o'),
            (_, Some(Paint::Good)) => ('✓', '+'),
            (_, Some(Paint::Bad)) => ('✗', 'x'),
            (_, Some(Paint::Missed)) => ('○', 'O'),
            (_, Some(Paint::Chosen)) => ('●', '#'),
            (_, Some(Paint::Check)) => ('!', '!'),
            _ if !look.mono => return None,
            _ if self.selected => ('*', '*'),
            (_, Some(Paint::Lit)) => ('◆', '@'),
            (_, Some(Paint::LastMove)) => ('~', '~'),
            (None, None) => return None,
        };
        Some(if look.ascii { plain } else { fancy })
    }

    /// A square of two rows has no middle row, so there the dot straddles both.
    fn dot(&self, canvas: &mut Canvas) {
        let (area, back) = (self.area, self.back());
        let style = Style::new(Shade::DOT, back);
        match area.height {
            1 => canvas.put_centred(area, "•", style.bold()),
            2 => {
                canvas.put_centred(area, "▂", style);
                canvas.put_centred(area.row(1), "▆", Style::new(back, Shade::DOT));
            }
            _ => canvas.put_centred(area.row(1), "██", style),
        }
    }
}
