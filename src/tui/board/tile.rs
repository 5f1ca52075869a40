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
        let ink = self.style(piece);
        let tile = Tile {
            pen,
            look: self,
            piece,
            points_up: self.set.points_up(piece),
            back,
            ink,
            edge: Style::new(ink.back, back),
        };
        match square.height {
            1 => tile.small(square),
            2 => tile.medium(square),
            _ if self.set.faces == Faces::Moves => tile.pictogram(square),
            _ => tile.large(square),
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

struct Tile<'a> {
    pen: &'a Pen<'a>,
    look: Look,
    piece: Piece,
    points_up: bool,
    back: Shade,
    ink: Style,
    edge: Style,
}

impl Tile<'_> {
    /// Blocks give the tile its shape. Otherwise strokes do.
    fn is_solid(&self) -> bool {
        let Look { theme, set } = self.look;
        !theme.ascii && (!theme.is_mono() || self.piece.color == set.learner)
    }

    fn stroke(&self) -> Style {
        Style::new(Shade::INK, self.back)
    }

    /// The point's row, and the rows of the face.
    fn split(&self, square: Area) -> (Area, Area) {
        let height = square.height - 1;
        match self.points_up {
            true => (square.row(0), square.skip(0, 1)),
            false => (square.row(height), Area { height, ..square }),
        }
    }

    /// `eighths` is how far the point rises in each column.
    fn point(&self, row: Area, eighths: &[usize]) {
        const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        let blocks =
            |height: fn(usize) -> usize| eighths.iter().map(|&it| BLOCKS[height(it)]).collect();
        let inner = eighths.len() - 2;
        let (text, style) = match (self.is_solid(), self.points_up) {
            (true, true) => (blocks(|rise| rise), self.edge),
            // There are no blocks that hang from the top, so the square is drawn over the tile.
            (true, false) => {
                let square = Style::new(self.back, self.ink.back).inverse(true);
                (blocks(|rise| 8 - rise), square)
            }
            (false, true) => (format!("/{}\\", "^".repeat(inner)), self.stroke()),
            (false, false) => (format!("\\{}/", "_".repeat(inner)), self.stroke()),
        };
        self.pen.put(row.x, row.y, &text, style);
    }

    /// Shapes the cell at each end of a row of the face.
    fn sides(&self, face: Area, [left, right]: [&str; 2], style: Style) {
        self.pen.put(face.x - 1, face.y, left, style);
        self.pen.put(face.right(), face.y, right, style);
    }

    fn small(&self, square: Area) {
        let point = match (self.points_up, self.look.theme.ascii) {
            (true, false) => "▲",
            (false, false) => "▼",
            (true, true) => "^",
            (false, true) => "v",
        };
        self.pen.put(square.x, square.y, point, self.edge);
        let face = square.skip(1, 0);
        self.pen.fill(face, self.ink);
        let text = self.look.face(self.piece.kind, face.width);
        self.pen.put_centred(face, &text, self.ink);
    }

    fn medium(&self, square: Area) {
        let (point, row) = self.split(square);
        let text = self.look.face(self.piece.kind, 4);
        if self.look.set.faces == Faces::Kanji && !self.look.theme.is_mono() {
            let face = row.with_width(4);
            self.point(point, &[2, 5, 5, 2]);
            self.pen.fill(face, self.ink);
            self.pen.put_centred(face, &text, self.ink);
            return;
        }
        let face = row.skip(1, 0).with_width(3);
        self.point(point.skip(1, 0), &[3, 5, 3]);
        if self.is_solid() {
            self.sides(face, ["▐", "▌"], self.edge);
        }
        self.pen.fill(face, self.ink);
        match text.width() {
            4 => self.pen.put(row.x, row.y, &text, self.ink),
            _ => self.pen.put_centred(face, &text, self.ink),
        }
    }

    fn large(&self, square: Area) {
        let (kind, set) = (self.piece.kind, self.look.set);
        let (point, face) = self.split(square.skip(1, 0).with_width(6));
        self.point(point, &[1, 3, 5, 5, 3, 1]);
        self.pen.fill(face, self.ink);
        // A full-width letter can stand in the middle of an even number of cells.
        let wide = |letter: char| char::from_u32(u32::from(letter) + 0xfee0);
        let (kanji, letters) = (Face(kind).kanji(set.wording), Face(kind).letters());
        let rows: [String; 2] = match set.faces {
            _ if set.is_diagram => [kanji, String::new()],
            Faces::Kanji => Face(kind).full_kanji(set.wording).map(String::from),
            Faces::Both if kind.is_promoted() => [kanji, letters.into()],
            Faces::Both => [kanji, letters.chars().filter_map(wide).collect()],
            _ => [
                letters.into(),
                Face(kind).short_name(set.wording, face.width),
            ],
        };
        for (row, text) in rows.iter().enumerate() {
            self.pen.put_centred(face.row(row), text, self.ink);
        }
    }

    /// Three rows of dots for steps and arrows for slides, so the point is only two cut corners.
    fn pictogram(&self, square: Area) {
        let (look, kind) = (self.look, self.piece.kind);
        let face = square.skip(1, 0).with_width(5);
        self.pen.fill(square.with_width(7), self.ink);
        match (self.is_solid(), self.points_up) {
            (true, true) => self.sides(face.row(0), ["▄"; 2], self.edge),
            (true, false) => self.sides(face.row(2), ["▀"; 2], self.edge),
            (false, true) => self.sides(face.row(0), ["/", "\\"], self.stroke()),
            (false, false) => self.sides(face.row(2), ["\\", "/"], self.stroke()),
        }
        self.pen
            .put_centred(face.row(1), Face(kind).letters(), self.ink);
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
            self.pen.put(x, y, sign, self.ink);
        }
    }
}
