//! The two stands (komadai), each at its owner's right.

use super::{BoardView, Look, Scene, Spot};
use crate::shogi::{Color, Hand, Piece};
use crate::ui::text::board::{EMPTY_HAND, THE_REST};
use crate::ui::{Canvas, Frame, Rect, Shade, Style, Tone};

/// A piece in hand as it is laid out.
struct Chip {
    piece: Piece,
    /// None for a whole tile, as on a medium board.
    face: Option<String>,
    count: String,
    /// Of the piece without its count.
    width: usize,
    padded: bool,
}

/// The roomiest way to lay out a hand that fits `row`.
fn chips(hand: Hand, color: Color, row: Rect, look: Look, canvas: &Canvas) -> Vec<Chip> {
    let lay_out = |(face_width, padded): (Option<usize>, bool)| {
        let chip = |(kind, count): (_, u8)| {
            let face = face_width.map(|width| look.face(kind, width));
            Chip {
                piece: Piece::new(color, kind),
                width: face
                    .as_ref()
                    .map_or(5, |face| canvas.width_of(face) + 1 + usize::from(padded)),
                count: if count > 1 {
                    count.to_string()
                } else {
                    String::new()
                },
                face,
                padded,
            }
        };
        hand.iter().map(chip).collect::<Vec<_>>()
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
    layouts
        .find(|chips| total_width(chips) <= row.width)
        .unwrap_or_default()
}

fn total_width(chips: &[Chip]) -> usize {
    chips.iter().map(|chip| chip.width + chip.count.len()).sum()
}

impl BoardView {
    pub(super) fn draw_hands(&mut self, frame: &mut Frame, scene: &Scene, look: Look) {
        self.chips.clear();
        for color in Color::ALL {
            self.draw_hand(&mut frame.canvas, scene, color, look);
        }
    }

    fn draw_hand(&mut self, canvas: &mut Canvas, scene: &Scene, color: Color, look: Look) {
        let at_bottom = color == self.geometry.bottom;
        let row = if at_bottom {
            self.geometry.bottom_hand
        } else {
            self.geometry.top_hand
        };
        let (hand, theirs) = (scene.setup.hand(color), color != scene.viewpoint);
        let name = scene.hand_names[usize::from(theirs)];
        let text_row = row.row(row.height - 1);
        let words = |canvas: &mut Canvas, text: &str, taken: usize| {
            let spare = row.width.checked_sub(canvas.width_of(text) + taken)?;
            Some(canvas.put(
                row.x + if at_bottom { spare } else { taken },
                text_row.y,
                text,
                Tone::Dim,
            ))
        };
        if hand.is_empty() || (theirs && scene.holds_the_rest) {
            let held = if hand.is_empty() {
                EMPTY_HAND
            } else {
                THE_REST
            };
            words(canvas, &format!("{name}: {held}"), 0)
                .or_else(|| words(canvas, &format!("Hand: {held}"), 0));
            return;
        }
        let chips = chips(hand, color, row, look, canvas);
        let width = total_width(&chips);
        let margin = usize::from(width + 2 <= row.width);
        let stand = width + 2 * margin;
        let mut x = if at_bottom {
            row.right() - stand
        } else {
            row.x
        };
        words(canvas, name, stand + 1);
        canvas.fill(
            Rect {
                x,
                width: stand,
                ..row
            },
            Style::new(Shade::STAND, Shade::STAND),
        );
        x += margin;
        for chip in chips {
            let area = Rect {
                x,
                width: chip.width + chip.count.len(),
                ..row
            };
            self.draw_chip(canvas, scene, &chip, area, look);
            self.chips.push((area, chip.piece));
            x = area.right();
        }
    }

    fn draw_chip(&self, canvas: &mut Canvas, scene: &Scene, chip: &Chip, area: Rect, look: Look) {
        let spot = Some(Spot::Hand(chip.piece));
        let (back, brackets) = match () {
            _ if self.visible_cursor(scene) == spot => (Shade::CURSOR, Some(["[", "]"])),
            _ if self.selected == spot => (Shade::SELECTED, Some(["(", ")"])),
            _ if scene.marks.lit_in_hand.contains(&chip.piece) => (Shade::LIT, Some([">", "<"])),
            _ => (Shade::STAND, None),
        };
        let ink = if brackets.is_some() {
            Shade::INK
        } else {
            Shade::BRIGHT
        };
        let around = Style::new(ink, back).bold();
        canvas.fill(area, around);
        let y = if look.points_up(chip.piece) {
            area.bottom() - 1
        } else {
            area.y
        };
        let mut sides = brackets
            .filter(|_| look.mono || chip.face.is_some())
            .map(|sides| (sides, around));
        match &chip.face {
            None => look.draw_tile(
                canvas,
                Rect {
                    width: chip.width,
                    ..area
                },
                chip.piece,
                back,
            ),
            Some(face) => {
                let style = look.style(chip.piece);
                canvas.put(area.x + 1, y, face, style);
                if look.ascii && !look.mono {
                    sides = sides.or(chip.padded.then_some((["", " "], style)));
                } else if !look.mono {
                    sides = sides.or(Some((["▐", "▌"], Style::new(style.back, back))));
                }
            }
        }
        if let Some(([left, right], style)) = sides {
            canvas.put(area.x, y, left, style);
            if chip.padded {
                canvas.put(area.x + chip.width - 1, y, right, style);
            }
        }
        canvas.put(area.x + chip.width, y, &chip.count, around);
    }
}
