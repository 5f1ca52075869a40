//! The board, drawn by hand: its squares, its pieces and the two hands.

mod card;
mod geometry;
mod hands;
mod squares;
mod tile;

pub(super) use card::{DIAGRAM, banner, diagram, lone_tile};
pub(super) use geometry::{Geometry, Size};
pub(super) use tile::Look;

use cursive::{Printer, Vec2};

use super::pen::Pen;
use crate::app::Spot;
use crate::app::view::Board;
use crate::shogi::{Color, Square};

#[derive(Clone)]
pub(super) struct BoardView {
    pub board: Board,
    pub geometry: Geometry,
    pub look: Look,
}

impl BoardView {
    pub(super) fn spot_at(&self, point: Vec2) -> Option<Spot> {
        if let Some(square) = Square::all().find(|&it| self.geometry.square(it).contains(point)) {
            return Some(Spot::Square(square));
        }
        let color = (Color::ALL.into_iter()).find(|&it| self.geometry.hand(it).contains(point))?;
        let mut held = self.held(color).into_iter();
        let piece = held.find(|it| it.area.contains(point)).map(|it| it.piece);
        Some(piece.map_or(Spot::Hand(color), Spot::InHand))
    }
}

impl cursive::View for BoardView {
    fn draw(&self, printer: &Printer) {
        let pen = Pen(printer, self.look.theme);
        self.draw_squares(&pen);
        for color in Color::ALL {
            self.draw_hand(&pen, color);
        }
    }
}
