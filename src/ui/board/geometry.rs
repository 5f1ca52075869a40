//! Where the parts of the board lie.

use crate::shogi::{Color, Square};
use crate::ui::{Frame, Point, Rect, Size};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Geometry {
    pub(super) board: Rect,
    pub(super) top_hand: Rect,
    pub(super) bottom_hand: Rect,
    pub(super) panel: Rect,
    /// The player who sits at the bottom.
    pub(super) bottom: Color,
}

impl Geometry {
    pub(super) fn new(frame: &Frame, bottom: Color) -> Geometry {
        let body = frame.body;
        let (width, height, hand) = match frame.size {
            Size::Small if body.width < 67 => (3, 1, 1),
            Size::Small => (4, 1, 1),
            Size::Medium => (5, 2, 1),
            Size::Large => (8, 3, 2),
        };
        let board = Rect::new(body.x, body.y + hand + 1, 9 * width, 9 * height);
        let gap = usize::from(board.bottom() + hand < body.bottom());
        let panel = body.skip(
            board.width + 4,
            usize::from(body.y == 1 && frame.size != Size::Small),
        );
        Geometry {
            board,
            top_hand: Rect::new(board.x, body.y, board.width, hand),
            bottom_hand: Rect::new(board.x, board.bottom() + gap, board.width, hand),
            panel,
            bottom,
        }
    }

    /// The square as it would be called if Black sat at the bottom. This is its own inverse.
    fn upright(&self, square: Square) -> Square {
        match self.bottom {
            Color::Black => square,
            Color::White => square.rotated(),
        }
    }

    pub(super) fn square(&self, square: Square) -> Rect {
        let (width, height) = (self.board.width / 9, self.board.height / 9);
        let seen = self.upright(square);
        let (column, row) = (usize::from(9 - seen.file()), usize::from(seen.rank() - 1));
        Rect::new(
            self.board.x + column * width,
            self.board.y + row * height,
            width,
            height,
        )
    }

    pub(super) fn square_at(&self, point: Point) -> Option<Square> {
        Square::all().find(|&square| self.square(square).contains(point))
    }

    /// The squares of the file or rank whose label is there.
    pub(super) fn line_at(&self, point: Point) -> Vec<Square> {
        let board = self.board;
        let labelled = |&square: &Square| {
            let area = self.square(square);
            Rect::new(area.x, board.y.saturating_sub(1), area.width, 1).contains(point)
                || Rect::new(board.right(), area.y, 3, area.height).contains(point)
        };
        Square::all().filter(labelled).collect()
    }

    /// The square so many to the right of and below this one, on the screen.
    pub(super) fn beside(&self, square: Square, right: i8, down: i8) -> Option<Square> {
        Some(self.upright(self.upright(square).offset(-right, down)?))
    }
}
