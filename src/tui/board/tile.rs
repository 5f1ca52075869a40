//! A piece: a five-sided tile that points at the opponent.

use unicode_width::UnicodeWidthStr;

use crate::app::view::{Face, Faces, PieceSet};
use crate::shogi::attacks::{slides, steps};
use crate::shogi::{Kind, Piece};
use crate::tui::pen::{Area, Pen};
use crate::tui::theme::{Shade, Style, Theme};

/// A set of pieces, as this terminal can show it.
#[derive(Clone, Copy)]
pub(in crate::tui) struct Look {
    pub theme: Theme,
    pub set: PieceSet,
}

impl Look {
    /// Ink on tile.
    pub(super) fn style(self, piece: Piece) -> Style {
        let light = piece.color == self.set.learner;
        let style = match (light, piece.kind.is_promoted()) {
            (true, false) => Style::new(Shade::INK, Shade::LIGHT_TILE),
            (true, true) => Style::new(Shade::RED_INK, Shade::LIGHT_TILE),
            (false, false) => Style::new(Shade::LIGHT_TILE, Shade::DARK_TILE),
            (false, true) => Style::new(Shade::BAD, Shade::DARK_TILE),
        };
        style.bold().inverse(light)
    }

    /// Blocks give the tile its shape. Otherwise strokes do.
    fn solid(self, piece: Piece) -> bool {
        !self.theme.ascii && (!self.theme.is_mono() || piece.color == self.set.learner)
    }

    /// The fullest face that fits one row of this width.
    pub(super) fn face(self, kind: Kind, width: usize) -> String {
        match self.set.faces {
            Faces::Kanji if width >= 2 => Face(kind).kanji(self.set.wording),
            Faces::Both if width >= Face(kind).letters().len() + 2 => {
                [Face(kind).letters(), &Face(kind).kanji(self.set.wording)].concat()
            }
            _ => Face(kind).letters().into(),
        }
    }

    /// Draws over a square that is already filled with `back`.
    pub(in crate::tui) fn draw_tile(self, pen: &Pen, square: Area, piece: Piece, back: Shade) {
        let tile = Tile {
            look: self,
            piece,
            back,
        };
        match square.height {
            1 => tile.small(pen, square),
            2 => tile.medium(pen, square),
            _ if self.set.faces == Faces::Moves => tile.pictogram(pen, square),
            _ => tile.large(pen, square),
        }
    }

    /// What marks a step or a slide, given as on the screen: right and down.
    pub(super) fn arrow(self, right: i8, down: i8) -> &'static str {
        const ARROWS: [&str; 9] = ["↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"];
        const STROKES: [&str; 9] = ["\\", "|", "/", "-", "", "-", "/", "|", "\\"];
        let index = usize::from((3 * down.signum() + right.signum() + 4).unsigned_abs());
        if self.theme.ascii {
            STROKES[index]
        } else {
            ARROWS[index]
        }
    }

    /// The piece's steps or slides as on the screen: right and down.
    pub(super) fn oriented(
        self,
        piece: Piece,
        moves: &'static [(i8, i8)],
    ) -> impl Iterator<Item = (i8, i8)> {
        let sign = if self.set.points_up(piece) { 1 } else { -1 };
        moves
            .iter()
            .map(move |&(files, ranks)| (-files * sign, ranks * sign))
    }
}

struct Tile {
    look: Look,
    piece: Piece,
    back: Shade,
}

impl Tile {
    fn ink(&self) -> Style {
        self.look.style(self.piece)
    }

    fn edge(&self) -> Style {
        Style::new(self.ink().back, self.back)
    }

    /// The point's row, and the rows of the face.
    fn split(&self, square: Area) -> (Area, Area) {
        let height = square.height - 1;
        match self.look.set.points_up(self.piece) {
            true => (square.row(0), square.skip(0, 1)),
            false => (square.row(height), Area { height, ..square }),
        }
    }

    /// `eighths` is how far the point rises in each column.
    fn point(&self, pen: &Pen, row: Area, eighths: &[usize]) {
        const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        let up = self.look.set.points_up(self.piece);
        let (text, style): (String, _) = match (self.look.solid(self.piece), up) {
            (true, true) => (
                eighths.iter().map(|&rise| BLOCKS[rise]).collect(),
                self.edge(),
            ),
            // There are no blocks that hang from the top, so the square is drawn over the tile.
            (true, false) => (
                eighths.iter().map(|&rise| BLOCKS[8 - rise]).collect(),
                Style::new(self.back, self.ink().back).inverse(true),
            ),
            (false, _) => {
                let (left, middle, right) = if up {
                    ('/', "^", '\\')
                } else {
                    ('\\', "_", '/')
                };
                let stroke = format!("{left}{}{right}", middle.repeat(eighths.len() - 2));
                (stroke, Style::new(Shade::INK, self.back))
            }
        };
        pen.put(row.x, row.y, &text, style);
    }

    /// Shapes the cell at each end of a row of the face.
    fn sides(&self, pen: &Pen, face: Area, [left, right]: [&str; 2]) {
        if self.look.solid(self.piece) {
            pen.put(face.x - 1, face.y, left, self.edge());
            pen.put(face.right(), face.y, right, self.edge());
        }
    }

    fn small(&self, pen: &Pen, square: Area) {
        let point = match (self.look.set.points_up(self.piece), self.look.theme.ascii) {
            (true, false) => "▲",
            (false, false) => "▼",
            (true, true) => "^",
            (false, true) => "v",
        };
        pen.put(square.x, square.y, point, self.edge());
        let face = square.skip(1, 0);
        pen.fill(face, self.ink());
        pen.put_centred(
            face,
            &self.look.face(self.piece.kind, face.width),
            self.ink(),
        );
    }

    fn medium(&self, pen: &Pen, square: Area) {
        let (point, row) = self.split(square);
        let text = self.look.face(self.piece.kind, 4);
        if self.look.set.faces == Faces::Kanji && !self.look.theme.is_mono() {
            let face = Area { width: 4, ..row };
            self.point(pen, point, &[2, 5, 5, 2]);
            pen.fill(face, self.ink());
            pen.put_centred(face, &text, self.ink());
            return;
        }
        let face = Area {
            width: 3,
            ..row.skip(1, 0)
        };
        self.point(pen, point.skip(1, 0), &[3, 5, 3]);
        self.sides(pen, face, ["▐", "▌"]);
        pen.fill(face, self.ink());
        match text.width() {
            4 => pen.put(row.x, row.y, &text, self.ink()),
            _ => pen.put_centred(face, &text, self.ink()),
        }
    }

    fn large(&self, pen: &Pen, square: Area) {
        let kind = self.piece.kind;
        let (point, face) = self.split(Area {
            width: 6,
            ..square.skip(1, 0)
        });
        self.point(pen, point, &[1, 3, 5, 5, 3, 1]);
        pen.fill(face, self.ink());
        // A full-width letter can stand in the middle of an even number of cells.
        let wide = |letter: char| char::from_u32(u32::from(letter) + 0xfee0);
        let rows: [String; 2] = match self.look.set.faces {
            _ if self.look.set.is_diagram => {
                [Face(kind).kanji(self.look.set.wording), String::new()]
            }
            Faces::Kanji => Face(kind)
                .full_kanji(self.look.set.wording)
                .map(String::from),
            Faces::Both if kind.is_promoted() => [
                Face(kind).kanji(self.look.set.wording),
                Face(kind).letters().into(),
            ],
            Faces::Both => [
                Face(kind).kanji(self.look.set.wording),
                Face(kind).letters().chars().filter_map(wide).collect(),
            ],
            _ => [
                Face(kind).letters().into(),
                Face(kind).short_name(self.look.set.wording, face.width),
            ],
        };
        for (row, text) in rows.iter().enumerate() {
            pen.put_centred(face.row(row), text, self.ink());
        }
    }

    /// Three rows of dots for steps and arrows for slides, so the point is only two cut corners.
    fn pictogram(&self, pen: &Pen, square: Area) {
        let (look, kind) = (self.look, self.piece.kind);
        let face = Area {
            width: 5,
            ..square.skip(1, 0)
        };
        let up = look.set.points_up(self.piece);
        pen.fill(Area { width: 7, ..square }, self.ink());
        let (front, corner) = if up {
            (face.row(0), "▄")
        } else {
            (face.row(2), "▀")
        };
        if look.solid(self.piece) {
            self.sides(pen, front, [corner; 2]);
        } else {
            let [left, right] = if up { ["/", "\\"] } else { ["\\", "/"] };
            pen.put(
                front.x - 1,
                front.y,
                left,
                Style::new(Shade::INK, self.back),
            );
            pen.put(
                front.right(),
                front.y,
                right,
                Style::new(Shade::INK, self.back),
            );
        }
        pen.put_centred(face.row(1), Face(kind).letters(), self.ink());
        let jump = |right, down| match (right, down) {
            (_, -1..=1) => "•",
            _ if look.theme.ascii => "Y",
            (-1, -2) => "↰",
            (_, -2) => "↱",
            (-1, _) => "↲",
            _ => "↳",
        };
        let dots = look
            .oriented(self.piece, steps(kind))
            .map(|(x, y)| (x, y, jump(x, y)));
        let arrows = look
            .oriented(self.piece, slides(kind))
            .map(|(x, y)| (x, y, look.arrow(x, y)));
        for (right, down, sign) in dots.chain(arrows) {
            let x = (face.x + 2).saturating_add_signed(2 * isize::from(right));
            let y = (face.y + 1).saturating_add_signed(down.signum().into());
            pen.put(x, y, sign, self.ink());
        }
    }
}
