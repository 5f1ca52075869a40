//! Pieces away from the board: one alone, the diagram of its moves, and the row above the home screen.

use cursive::views::Canvas;
use cursive::{Vec2, View};

use super::Look;
use crate::shogi::attacks::{slides, steps};
use crate::shogi::{Color, Kind, Piece};
use crate::tui::pen::{Area, Pen};
use crate::tui::theme::{Shade, Style};

pub(in crate::tui) const DIAGRAM: Area = Area::new(0, 0, 11, 5);

fn on_wood(front: Shade) -> Style {
    Style::new(front, Shade::WOOD[0])
}

/// On a square of this size, in the middle of whatever width it is given.
pub(in crate::tui) fn lone_tile(piece: Piece, square: Vec2, look: Look, back: Shade) -> impl View {
    Canvas::new(()).with_draw(move |_, printer| {
        let (pen, width) = (Pen(printer, look.theme), printer.size.x);
        pen.fill(
            Area::new(0, 0, width, square.y),
            Style::new(Shade::INK, back),
        );
        let x = width.saturating_sub(square.x) / 2;
        look.draw_tile(&pen, Area::new(x, 0, square.x, square.y), piece, back);
    })
}

pub(in crate::tui) fn diagram(piece: Piece, look: Look) -> impl View {
    Canvas::new(()).with_draw(move |_, printer| {
        let pen = Pen(printer, look.theme);
        pen.fill(DIAGRAM, on_wood(Shade::INK));
        let put = |right: i8, down: i8, sign: &str, style: Style| {
            let x = (DIAGRAM.width / 2).saturating_add_signed(2 * isize::from(right));
            let y = (DIAGRAM.height / 2).saturating_add_signed(down.into());
            pen.put(x + 1 - sign.chars().count(), y, sign, style);
        };
        let empty = if look.theme.ascii { "." } else { "·" };
        for (right, down) in (-2..=2).flat_map(|right| (-2..=2).map(move |down| (right, down))) {
            put(right, down, empty, on_wood(Shade::STAND));
        }
        for (right, down) in look.oriented(piece, steps(piece.kind)) {
            put(right, down, "●", on_wood(Shade::INK));
        }
        for (right, down) in look.oriented(piece, slides(piece.kind)) {
            let (arrow, style) = (look.arrow(right, down), on_wood(Shade::INK).bold());
            (1..=2).for_each(|far| put(far * right, far * down, arrow, style));
        }
        put(0, 0, &look.face(piece.kind, 2), look.style(piece));
    })
}

/// The two armies, face to face, on squares of this size.
pub(in crate::tui) fn banner(square: Vec2, look: Look) -> impl View {
    use Kind::{Bishop, Gold, King, Knight, Lance, Pawn, Rook, Silver};
    Canvas::new(()).with_draw(move |_, printer| {
        let (pen, width) = (Pen(printer, look.theme), printer.size.x);
        pen.fill(Area::new(0, 0, width, square.y), on_wood(Shade::INK));
        let kinds = [King, Rook, Bishop, Gold, Silver, Knight, Lance, Pawn];
        for (place, kind) in (0..(width - 2) / square.x / 2).zip(kinds) {
            let (left, right) = (1 + place * square.x, width - 1 - (place + 1) * square.x);
            for (x, color) in [(left, Color::Black), (right, Color::White)] {
                let area = Area::new(x, 0, square.x, square.y);
                look.draw_tile(&pen, area, Piece::new(color, kind), Shade::WOOD[0]);
            }
        }
    })
}
