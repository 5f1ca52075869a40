//! A piece: a five-sided tile that points at the opponent.

use super::Scene;
use crate::notation::usi::letters;
use crate::shogi::attacks::{slides, steps};
use crate::shogi::{Color, Kind, Piece};
use crate::trainer::settings::Faces;
use crate::ui::text::board::full_kanji;
use crate::ui::text::pieces::{kanji, name};
use crate::ui::{Canvas, Frame, Palette, Rect, Shade, Size, Style};

/// The faces that stand in for those that the window cannot show.
pub(crate) fn faces_shown(faces: Faces, size: Size, ascii: bool) -> Faces {
    match faces {
        Faces::Moves if size == Size::Large => Faces::Moves,
        Faces::Both | Faces::Kanji if !ascii => faces,
        _ => Faces::Letters,
    }
}

/// How pieces are drawn in this frame.
#[derive(Clone, Copy)]
pub(super) struct Look {
    pub(super) faces: Faces,
    pub(super) ascii: bool,
    pub(super) mono: bool,
    /// Has the light tiles.
    learner: Color,
    /// Points up.
    bottom: Color,
}

impl Look {
    pub(super) fn new(frame: &Frame, scene: &Scene, bottom: Color) -> Look {
        let (faces, ascii) = (
            scene.faces.unwrap_or(frame.settings.faces),
            frame.settings.ascii,
        );
        Look {
            faces: faces_shown(faces, frame.size, ascii),
            ascii,
            mono: frame.palette == Palette::None,
            learner: scene.viewpoint,
            bottom,
        }
    }

    pub(super) fn points_up(self, piece: Piece) -> bool {
        piece.color == self.bottom
    }

    /// Ink on tile.
    pub(super) fn style(self, piece: Piece) -> Style {
        let light = piece.color == self.learner;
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
        !self.ascii && (!self.mono || piece.color == self.learner)
    }

    /// The fullest face that fits one row of this width.
    pub(super) fn face(self, kind: Kind, width: usize) -> String {
        match self.faces {
            Faces::Kanji if width >= 2 => kanji(kind).into(),
            Faces::Both if width >= letters(kind).len() + 2 => {
                [letters(kind), kanji(kind)].concat()
            }
            _ => letters(kind).into(),
        }
    }

    /// Draws over a square that is already filled with `back`.
    pub(super) fn draw_tile(self, canvas: &mut Canvas, square: Rect, piece: Piece, back: Shade) {
        let tile = Tile {
            look: self,
            piece,
            back,
        };
        match square.height {
            1 => tile.small(canvas, square),
            2 => tile.medium(canvas, square),
            _ if self.faces == Faces::Moves => tile.pictogram(canvas, square),
            _ => tile.large(canvas, square),
        }
    }

    /// What marks a step or a slide, given as on the screen: right and down.
    pub(super) fn arrow(self, right: i8, down: i8) -> &'static str {
        const ARROWS: [&str; 9] = ["↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"];
        const STROKES: [&str; 9] = ["\\", "|", "/", "-", "", "-", "/", "|", "\\"];
        let index = usize::from((3 * down.signum() + right.signum() + 4).unsigned_abs());
        if self.ascii {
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
        let sign = if self.points_up(piece) { 1 } else { -1 };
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
    fn split(&self, square: Rect) -> (Rect, Rect) {
        let height = square.height - 1;
        match self.look.points_up(self.piece) {
            true => (square.row(0), square.skip(0, 1)),
            false => (square.row(height), Rect { height, ..square }),
        }
    }

    /// `eighths` is how far the point rises in each column.
    fn point(&self, canvas: &mut Canvas, row: Rect, eighths: &[usize]) {
        const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        let up = self.look.points_up(self.piece);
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
        canvas.put(row.x, row.y, &text, style);
    }

    /// Shapes the cell at each end of a row of the face.
    fn sides(&self, canvas: &mut Canvas, face: Rect, [left, right]: [&str; 2]) {
        if self.look.solid(self.piece) {
            canvas.put(face.x - 1, face.y, left, self.edge());
            canvas.put(face.right(), face.y, right, self.edge());
        }
    }

    fn small(&self, canvas: &mut Canvas, square: Rect) {
        let point = match (self.look.points_up(self.piece), self.look.ascii) {
            (true, false) => "▲",
            (false, false) => "▼",
            (true, true) => "^",
            (false, true) => "v",
        };
        canvas.put(square.x, square.y, point, self.edge());
        let face = square.skip(1, 0);
        canvas.fill(face, self.ink());
        canvas.put_centred(
            face,
            &self.look.face(self.piece.kind, face.width),
            self.ink(),
        );
    }

    fn medium(&self, canvas: &mut Canvas, square: Rect) {
        let (point, row) = self.split(square);
        let text = self.look.face(self.piece.kind, 4);
        if self.look.faces == Faces::Kanji && !self.look.mono {
            let face = Rect { width: 4, ..row };
            self.point(canvas, point, &[2, 5, 5, 2]);
            canvas.fill(face, self.ink());
            canvas.put_centred(face, &text, self.ink());
            return;
        }
        let face = Rect {
            width: 3,
            ..row.skip(1, 0)
        };
        self.point(canvas, point.skip(1, 0), &[3, 5, 3]);
        self.sides(canvas, face, ["▐", "▌"]);
        canvas.fill(face, self.ink());
        match canvas.width_of(&text) {
            4 => _ = canvas.put(row.x, row.y, &text, self.ink()),
            _ => canvas.put_centred(face, &text, self.ink()),
        }
    }

    fn large(&self, canvas: &mut Canvas, square: Rect) {
        let kind = self.piece.kind;
        let (point, face) = self.split(Rect {
            width: 6,
            ..square.skip(1, 0)
        });
        self.point(canvas, point, &[1, 3, 5, 5, 3, 1]);
        canvas.fill(face, self.ink());
        // A full-width letter can stand in the middle of an even number of cells.
        let wide = |letter: char| char::from_u32(u32::from(letter) + 0xfee0);
        let rows: [String; 2] = match self.look.faces {
            Faces::Kanji => full_kanji(kind).map(String::from),
            Faces::Both if kind.is_promoted() => [kanji(kind).into(), letters(kind).into()],
            Faces::Both => [
                kanji(kind).into(),
                letters(kind).chars().filter_map(wide).collect(),
            ],
            _ if name(kind).len() > face.width => {
                [letters(kind).into(), name(kind.unpromoted()).into()]
            }
            _ => [letters(kind).into(), name(kind).into()],
        };
        for (row, text) in rows.iter().enumerate() {
            canvas.put_centred(face.row(row), text, self.ink());
        }
    }

    /// Three rows of dots for steps and arrows for slides, so the point is only two cut corners.
    fn pictogram(&self, canvas: &mut Canvas, square: Rect) {
        let (look, kind) = (self.look, self.piece.kind);
        let face = Rect {
            width: 5,
            ..square.skip(1, 0)
        };
        let up = look.points_up(self.piece);
        canvas.fill(Rect { width: 7, ..square }, self.ink());
        let (front, corner) = if up {
            (face.row(0), "▄")
        } else {
            (face.row(2), "▀")
        };
        if look.solid(self.piece) {
            self.sides(canvas, front, [corner; 2]);
        } else {
            let [left, right] = if up { ["/", "\\"] } else { ["\\", "/"] };
            canvas.put(
                front.x - 1,
                front.y,
                left,
                Style::new(Shade::INK, self.back),
            );
            canvas.put(
                front.right(),
                front.y,
                right,
                Style::new(Shade::INK, self.back),
            );
        }
        canvas.put_centred(face.row(1), letters(kind), self.ink());
        let jump = |right, down| match (right, down) {
            (_, -1..=1) => "•",
            _ if look.ascii => "Y",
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
            canvas.put(x, y, sign, self.ink());
        }
    }
}
