//! The 81 squares, their marks and their labels.

use unicode_width::UnicodeWidthStr;

use super::{BoardView, Look};
use crate::app::Spot;
use crate::app::view::{Paint, Sign};
use crate::shogi::{Piece, Square};
use crate::tui::pen::{Area, Pen};
use crate::tui::theme::{Shade, Style};

/// All that is to be seen on one square.
struct Cell {
    area: Area,
    piece: Option<Piece>,
    preview: Option<Piece>,
    paint: Option<Paint>,
    sign: Option<Sign>,
    zone: bool,
    dark: bool,
    cursor: bool,
    selected: bool,
}

impl BoardView {
    pub(super) fn draw_squares(&self, pen: &Pen) {
        let (board, marks, all) = (&self.board, &self.board.marks, self.geometry.squares);
        let rim = Area::new(all.x - 1, all.y - 1, all.width + 4, all.height + 1);
        pen.fill(rim, Style::new(Shade::RIM, Shade::RIM));
        let has_foot = self.geometry.hand(board.bottom).y > all.bottom();
        if has_foot && self.look.theme.has_shading() {
            let foot = Style::new(Shade::PAGE, Shade::RIM);
            pen.put(rim.x, rim.bottom(), &"▄".repeat(rim.width), foot);
        }
        for square in Square::all() {
            let cell = Cell {
                area: self.geometry.square(square),
                piece: board.setup.piece_at(square),
                preview: (marks.preview).and_then(|(at, piece)| (at == square).then_some(piece)),
                paint: marks.paints[square.index()],
                sign: marks.signs[square.index()],
                zone: marks.zone.has(square),
                dark: square.index() % 2 == 1,
                cursor: board.cursor == Some(Spot::Square(square)),
                selected: board.selected == Some(Spot::Square(square)),
            };
            cell.draw(pen, self.look);
        }
        if board.has_labels {
            self.draw_labels(pen);
        }
    }

    /// The cursor's file and rank stand out, which teaches the names of the squares.
    fn draw_labels(&self, pen: &Pen) {
        let (wording, all) = (self.look.set.wording, self.geometry.squares);
        for square in (1..=9).filter_map(|line| Square::new(line, line)) {
            let style = |line: fn(Square) -> u8| match self.board.cursor {
                Some(Spot::Square(cursor)) if line(cursor) == line(square) => {
                    Style::new(Shade::BRIGHT, Shade::RIM).bold()
                }
                _ => Style::new(Shade::RIM_LABEL, Shade::RIM),
            };
            let area = self.geometry.square(square);
            let above = Area::new(area.x, all.y - 1, area.width, 1);
            let (of_file, of_rank) = (style(Square::file), style(Square::rank));
            pen.put_centred(above, &wording.file(square).to_string(), of_file);
            let (x, y) = (all.right() + 1, area.y + area.height / 2);
            pen.put(x, y, &wording.rank(square).to_string(), of_rank);
            if let Some(numeral) = wording.japanese_rank(square) {
                pen.put(x, y - usize::from(area.height > 1), &numeral, of_rank);
            }
        }
    }
}

impl Cell {
    fn draw(&self, pen: &Pen, look: Look) {
        let (area, back) = (self.area, self.back());
        let ink = Style::new(Shade::INK, back).bold();
        pen.fill(area, ink);
        let middle = area.row(area.height / 2);
        let mut face_row = middle.y;
        match (self.piece, self.preview, self.symbol(look)) {
            (Some(piece), _, symbol) => {
                look.draw_tile(pen, area, piece, back);
                let point_row = if look.set.points_up(piece) {
                    0
                } else {
                    area.height - 1
                };
                if area.height == 2 {
                    face_row = area.y + 1 - point_row;
                }
                // In one row a sign stands after the face, or on the point if the face leaves no room.
                let face = look.face(piece.kind, area.width - 1).width();
                let x = match area.height == 1 && 1 + face == area.width {
                    true => area.x,
                    false => area.right() - 1,
                };
                if let Some(symbol) = symbol {
                    pen.put(x, area.y + point_row, &symbol.to_string(), ink);
                }
            }
            (None, Some(preview), _) => {
                let face = look.face(preview.kind, area.width - 2);
                pen.put_centred(middle, &format!("({face})"), ink);
            }
            _ if self.sign == Some(Sign::Dot) && look.theme.has_shading() => self.dot(pen),
            (None, None, Some(symbol)) => pen.put_centred(middle, &symbol.to_string(), ink),
            _ if look.theme.is_mono() => {
                let point = if self.zone { ":" } else { "." };
                pen.put_centred(middle, point, Style::new(Shade::INK, back));
            }
            _ => {}
        }
        if look.theme.is_mono() && (self.cursor || self.selected) {
            let [left, right] = if self.cursor { ["[", "]"] } else { ["(", ")"] };
            pen.put(area.x, face_row, left, ink);
            if area.height > 1 || self.piece.is_none() {
                pen.put(area.right() - 1, face_row, right, ink);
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
            (Some(Sign::Cross), _) => ('×', 'x'),
            (Some(Sign::Dot), _) => ('•', 'o'),
            (_, Some(Paint::Good)) => ('✓', '+'),
            (_, Some(Paint::Bad)) => ('✗', 'x'),
            (_, Some(Paint::Missed)) => ('○', 'O'),
            (_, Some(Paint::Chosen)) => ('●', '#'),
            (_, Some(Paint::Check)) => ('!', '!'),
            _ if !look.theme.is_mono() => return None,
            _ if self.selected => ('*', '*'),
            (_, Some(Paint::Lit)) => ('◆', '@'),
            (_, Some(Paint::LastMove)) => ('~', '~'),
            (None, None) => return None,
        };
        Some(if look.theme.ascii { plain } else { fancy })
    }

    /// A square of two rows has no middle row, so there the dot straddles both.
    fn dot(&self, pen: &Pen) {
        let (area, back) = (self.area, self.back());
        let style = Style::new(Shade::DOT, back);
        match area.height {
            1 => pen.put_centred(area, "•", style.bold()),
            2 => {
                pen.put_centred(area, "▂", style);
                pen.put_centred(area.row(1), "▆", Style::new(back, Shade::DOT));
            }
            _ => pen.put_centred(area.row(1), "██", style),
        }
    }
}
