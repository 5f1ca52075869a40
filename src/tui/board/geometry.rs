//! Where the parts of the board lie.

use cursive::Vec2;

use crate::shogi::{Bitboard, Color, Square};
use crate::tui::pen::Area;

/// How large a square of the board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Size {
    Small,
    Medium,
    Large,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::tui) struct Geometry {
    pub squares: Area,
    top_hand: Area,
    bottom_hand: Area,
    /// The player who sits at the bottom.
    pub bottom: Color,
}

impl Geometry {
    pub(in crate::tui) fn new(body: Area, size: Size, bottom: Color) -> Geometry {
        let (width, height, hand) = match size {
            Size::Small if body.width < 67 => (3, 1, 1),
            Size::Small => (4, 1, 1),
            Size::Medium => (5, 2, 1),
            Size::Large => (8, 3, 2),
        };
        let squares = Area::new(body.x, body.y + hand + 1, 9 * width, 9 * height);
        let gap = usize::from(squares.bottom() + hand < body.bottom());
        Geometry {
            squares,
            top_hand: Area::new(squares.x, body.y, squares.width, hand),
            bottom_hand: Area::new(squares.x, squares.bottom() + gap, squares.width, hand),
            bottom,
        }
    }

    pub(in crate::tui) fn hand(&self, color: Color) -> Area {
        match color == self.bottom {
            true => self.bottom_hand,
            false => self.top_hand,
        }
    }

    pub(in crate::tui) fn square(&self, square: Square) -> Area {
        let Area { x, y, .. } = self.squares;
        let (width, height) = (self.squares.width / 9, self.squares.height / 9);
        let seen = match self.bottom {
            Color::Black => square,
            Color::White => square.rotated(),
        };
        let (column, row) = (usize::from(9 - seen.file()), usize::from(seen.rank() - 1));
        Area::new(x + column * width, y + row * height, width, height)
    }

    /// The squares of the file or rank whose label is there.
    pub(in crate::tui) fn line_at(&self, point: Vec2) -> Bitboard {
        let is_labelled = |&square: &Square| {
            let area = self.square(square);
            Area::new(area.x, self.squares.y - 1, area.width, 1).contains(point)
                || Area::new(self.squares.right(), area.y, 3, area.height).contains(point)
        };
        Square::all().filter(is_labelled).collect()
    }
}
