//! A row of pieces for the top of the home screen.

use super::{Look, Scene};
use crate::shogi::{Color, Kind, Piece, Setup};
use crate::ui::{Frame, Rect, Shade, Size, Style};

/// Takes its rows from the top of the frame's body, if the window can spare them.
pub(crate) fn draw_banner(frame: &mut Frame) {
    use Kind::{Bishop, Gold, King, Knight, Lance, Pawn, Rook, Silver};
    let (width, height) = match frame.size {
        Size::Small => return,
        Size::Medium => (5, 2),
        Size::Large => (8, 3),
    };
    let look = Look::new(frame, &Scene::of_setup(Setup::default()), Color::Black);
    let area = Rect {
        y: frame.body.y,
        height,
        ..frame.inner()
    };
    frame
        .canvas
        .fill(area, Style::new(Shade::INK, Shade::WOOD[0]));
    let kinds = [King, Rook, Bishop, Gold, Silver, Knight, Lance, Pawn].into_iter();
    let kinds: Vec<_> = kinds.take((area.width - 2) / width / 2).collect();
    for (place, kind) in kinds.into_iter().enumerate() {
        let (left, right) = (
            area.x + 1 + place * width,
            area.right() - 1 - (place + 1) * width,
        );
        for (x, color) in [(left, Color::Black), (right, Color::White)] {
            let square = Rect { x, width, ..area };
            look.draw_tile(
                &mut frame.canvas,
                square,
                Piece::new(color, kind),
                Shade::WOOD[0],
            );
        }
    }
    frame.body = frame.body.skip(0, area.bottom() + 1 - frame.body.y);
}
