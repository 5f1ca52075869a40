//! The two stands (komadai), each at its owner's right.

use unicode_width::UnicodeWidthStr;

use super::BoardView;
use crate::app::Spot;
use crate::app::view::Tone;
use crate::shogi::{Color, Piece};
use crate::tui::pen::{Area, Pen};
use crate::tui::theme::{Shade, Style};

/// A piece in hand as it is laid out.
pub(super) struct Chip {
    pub piece: Piece,
    /// Of the piece with its count.
    pub area: Area,
    /// None for a whole tile, as on a medium board.
    face: Option<String>,
    count: String,
    padded: bool,
}

fn total_width(chips: &[Chip]) -> usize {
    chips.iter().map(|chip| chip.area.width).sum()
}

impl BoardView {
    /// The roomiest way to lay out a hand that fits its row.
    pub(super) fn chips(&self, color: Color) -> Vec<Chip> {
        let row = self.geometry.hand(color);
        let lay_out = |(face_width, padded): (Option<usize>, bool)| {
            let chip = |(kind, count): (_, u8)| {
                let face = face_width.map(|width| self.look.face(kind, width));
                let count = Some(count).filter(|&count| count > 1);
                let count = count.map(|count| count.to_string()).unwrap_or_default();
                let width =
                    (face.as_ref()).map_or(5, |face| face.width() + 1 + usize::from(padded));
                Chip {
                    piece: Piece::new(color, kind),
                    area: Area::new(0, row.y, width + count.len(), row.height),
                    face,
                    count,
                    padded,
                }
            };
            Vec::from_iter(self.board.shown_hand(color).iter().map(chip))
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
        let fitting = layouts.find(|chips| total_width(chips) <= row.width);
        let mut chips = fitting.unwrap_or_default();
        let stand = self.stand(color, total_width(&chips));
        let mut x = stand.x + (stand.width - total_width(&chips)) / 2;
        for chip in &mut chips {
            (chip.area.x, x) = (x, x + chip.area.width);
        }
        chips
    }

    /// The stand for pieces of this width, with a margin if there is room.
    fn stand(&self, color: Color, pieces: usize) -> Area {
        let row = self.geometry.hand(color);
        let width = pieces + 2 * usize::from(pieces > 0 && pieces + 2 <= row.width);
        match color == self.geometry.bottom {
            true => row.skip(row.width - width, 0),
            false => Area { width, ..row },
        }
    }

    pub(super) fn draw_hand(&self, pen: &Pen, color: Color) {
        let (row, chips) = (self.geometry.hand(color), self.chips(color));
        let stand = self.stand(color, total_width(&chips));
        let taken = stand.width + usize::from(stand.width > 0);
        let labels = self
            .board
            .hand_label(color, self.look.set.wording)
            .into_iter();
        let mut labels = labels.map(|label| self.look.theme.shown(&label));
        if let Some(label) = labels.find(|label| label.width() + taken <= row.width) {
            let x = match color == self.geometry.bottom {
                true => row.right() - taken - label.width(),
                false => row.x + taken,
            };
            pen.put(x, row.bottom() - 1, &label, Tone::Dim);
        }
        pen.fill(stand, Style::new(Shade::STAND, Shade::STAND));
        chips.iter().for_each(|chip| self.draw_chip(pen, chip));
    }

    fn draw_chip(&self, pen: &Pen, chip: &Chip) {
        let (board, look, area) = (&self.board, self.look, chip.area);
        let (spot, mono) = (Some(Spot::InHand(chip.piece)), look.theme.is_mono());
        let (back, brackets) = match () {
            _ if board.cursor == spot => (Shade::CURSOR, Some(["[", "]"])),
            _ if board.selected == spot => (Shade::SELECTED, Some(["(", ")"])),
            _ if board.marks.lit_in_hand.contains(&chip.piece) => (Shade::LIT, Some([">", "<"])),
            _ => (Shade::STAND, None),
        };
        let around = Style::new(brackets.map_or(Shade::BRIGHT, |_| Shade::INK), back).bold();
        pen.fill(area, around);
        let width = area.width - chip.count.len();
        let y = match look.set.points_up(chip.piece) {
            true => area.bottom() - 1,
            false => area.y,
        };
        let brackets = brackets.filter(|_| mono || chip.face.is_some());
        let mut sides = brackets.map(|sides| (sides, around));
        match &chip.face {
            None => look.draw_tile(pen, Area { width, ..area }, chip.piece, back),
            Some(face) => {
                let style = look.style(chip.piece);
                pen.put(area.x + 1, y, face, style);
                if look.theme.ascii && !mono {
                    sides = sides.or(chip.padded.then_some((["", " "], style)));
                } else if !mono {
                    sides = sides.or(Some((["▐", "▌"], Style::new(style.back, back))));
                }
            }
        }
        if let Some(([left, right], style)) = sides {
            pen.put(area.x, y, left, style);
            if chip.padded {
                pen.put(area.x + width - 1, y, right, style);
            }
        }
        pen.put(area.x + width, y, &chip.count, around);
    }
}
