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
        let square = Square::all().find(|&square| self.geometry.square(square).contains(point));
        let mut hands = Color::ALL.into_iter();
        let hand = hands.find(|&color| self.geometry.hand(color).contains(point));
        let in_hand = hand.map(|color| {
            let chip = self
                .chips(color)
                .into_iter()
                .find(|it| it.area.contains(point));
            chip.map_or(Spot::Hand(color), |chip| Spot::InHand(chip.piece))
        });
        square.map(Spot::Square).or(in_hand)
    }
}

impl cursive::View for BoardView {
    fn draw(&self, printer: &Printer) {
        let pen = Pen(printer, self.look.theme);
        self.draw_squares(&pen);
        Color::ALL
            .into_iter()
            .for_each(|color| self.draw_hand(&pen, color));
    }
}
