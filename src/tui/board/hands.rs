//! The two stands (komadai), each at its owner's right.

use unicode_width::UnicodeWidthStr;

use super::BoardView;
use crate::app::Spot;
use crate::app::view::Tone;
use crate::shogi::{Color, Piece};
use crate::tui::pen::{Area, Pen};
use crate::tui::theme::{Shade, Style};

/// A piece in hand as it is laid out.
pub(super) struct Held {
    pub piece: Piece,
    /// Of the piece with its count.
    pub area: Area,
    /// None for a whole tile, as on a medium board.
    face: Option<String>,
    count: String,
    padded: bool,
}

fn total_width(pieces: &[Held]) -> usize {
    pieces.iter().map(|held| held.area.width).sum()
}

impl BoardView {
    /// The roomiest way to lay out a hand that fits its row.
    pub(super) fn held(&self, color: Color) -> Vec<Held> {
        let row = self.geometry.hand(color);
        let lay_out = |(face_width, padded): (Option<usize>, bool)| {
            let held = |(kind, count): (_, u8)| {
                let face = face_width.map(|width| self.look.face(kind, width));
                let count = Some(count).filter(|&count| count > 1);
                let count = count.map(|count| count.to_string()).unwrap_or_default();
                let width =
                    (face.as_ref()).map_or(5, |face| face.width() + 1 + usize::from(padded));
                Held {
                    piece: Piece::new(color, kind),
                    area: Area::new(0, row.y, width + count.len(), row.height),
                    face,
                    count,
                    padded,
                }
            };
            Vec::from_iter(self.board.shown_hand(color).iter().map(held))
        };
        let forms = [
            (None, true),
            (Some(3), true),
            (Some(2), true),
            (Some(1), false),
        ];
        let mut layouts = forms
            .into_iter()
            .skip(usize::from(row.height < 2))
            .map(lay_out);
        let fitting = layouts.find(|pieces| total_width(pieces) <= row.width);
        let mut pieces = fitting.unwrap_or_default();
        let stand = self.stand(color, total_width(&pieces));
        let mut x = stand.x + (stand.width - total_width(&pieces)) / 2;
        for held in &mut pieces {
            (held.area.x, x) = (x, x + held.area.width);
        }
        pieces
    }

    /// The stand for pieces of this width, with a margin if there is room.
    fn stand(&self, color: Color, pieces: usize) -> Area {
        let row = self.geometry.hand(color);
        let width = pieces + 2 * usize::from(pieces > 0 && pieces + 2 <= row.width);
        match color == self.geometry.bottom {
            true => row.skip(row.width - width, 0),
            false => row.with_width(width),
        }
    }

    pub(super) fn draw_hand(&self, pen: &Pen, color: Color) {
        let (row, pieces) = (self.geometry.hand(color), self.held(color));
        let stand = self.stand(color, total_width(&pieces));
        let taken = stand.width + usize::from(stand.width > 0);
        let labels = self.board.hand_label(color, self.look.set.wording);
        let mut labels = labels.iter().map(|label| self.look.theme.shown(label));
        if let Some(label) = labels.find(|label| label.width() + taken <= row.width) {
            let x = match color == self.geometry.bottom {
                true => row.right() - taken - label.width(),
                false => row.x + taken,
            };
            pen.put(x, row.bottom() - 1, &label, Tone::Dim);
        }
        pen.fill(stand, Style::new(Shade::STAND, Shade::STAND));
        pieces.iter().for_each(|held| self.draw_held(pen, held));
    }

    fn draw_held(&self, pen: &Pen, held: &Held) {
        let (board, look, area) = (&self.board, self.look, held.area);
        let (spot, mono) = (Some(Spot::InHand(held.piece)), look.theme.is_mono());
        let (back, brackets) = match () {
            _ if board.cursor == spot => (Shade::CURSOR, Some(["[", "]"])),
            _ if board.selected == spot => (Shade::SELECTED, Some(["(", ")"])),
            _ if board.marks.lit_in_hand.contains(&held.piece) => (Shade::LIT, Some([">", "<"])),
            _ => (Shade::STAND, None),
        };
        let around = Style::new(brackets.map_or(Shade::BRIGHT, |_| Shade::INK), back).bold();
        pen.fill(area, around);
        let width = area.width - held.count.len();
        let y = match look.set.points_up(held.piece) {
            true => area.bottom() - 1,
            false => area.y,
        };
        let brackets = brackets.filter(|_| mono || held.face.is_some());
        let mut sides = brackets.map(|sides| (sides, around));
        match &held.face {
            None => look.draw_tile(pen, area.with_width(width), held.piece, back),
            Some(face) => {
                let style = look.style(held.piece);
                pen.put(area.x + 1, y, face, style);
                if look.theme.ascii && !mono {
                    sides = sides.or(held.padded.then_some((["", " "], style)));
                } else if !mono {
                    sides = sides.or(Some((["▐", "▌"], Style::new(style.back, back))));
                }
            }
        }
        if let Some(([left, right], style)) = sides {
            pen.put(area.x, y, left, style);
            if held.padded {
                pen.put(area.x + width - 1, y, right, style);
            }
        }
        pen.put(area.x + width, y, &held.count, around);
    }
}
