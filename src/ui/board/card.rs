//! The card at the foot of the panel: a piece's name, reading and moves.

use super::Look;
use crate::notation::usi::letters;
use crate::shogi::Piece;
use crate::shogi::attacks::{slides, steps};
use crate::ui::text::{Wording, capitalised, pieces};
use crate::ui::{Canvas, Frame, Panel, Rect, Shade, Style, Tone};

const DIAGRAM_ROWS: usize = 5;
const DIAGRAM_WIDTH: usize = 11;

/// The panel's text comes first: the card shrinks to a line, or goes, to leave it room.
pub(super) fn draw_panel(
    frame: &mut Frame,
    area: Rect,
    panel: &Panel,
    piece: Option<Piece>,
    look: Look,
) {
    frame.panel(area, panel);
    let Some(piece) = piece else {
        return;
    };
    let (kind, spare) = (
        piece.kind,
        area.height.saturating_sub(frame.rows_of(panel, area.width)),
    );
    let about = Panel::new()
        .toned(Tone::Strong, capitalised(pieces::name(kind)))
        .toned(
            Tone::Accent,
            format!("{} {}", pieces::reading(kind), pieces::kanji(kind)),
        )
        .toned(Tone::Dim, pieces::movement(kind));
    let beside = area.skip(DIAGRAM_WIDTH + 1, 0);
    let rows = frame.rows_of(&about, beside.width).max(DIAGRAM_ROWS);
    if spare > rows && beside.width >= 14 {
        let top = (area.height - rows).saturating_sub(usize::from(spare > rows + 1));
        draw_diagram(&mut frame.canvas, area.skip(0, top), piece, look);
        frame.panel(beside.skip(0, top), &about);
    } else if spare > 0 {
        let name = capitalised(&Wording::new(&frame.settings).piece(kind));
        frame
            .canvas
            .put_within(area.row(area.height - 1), &name, Tone::Dim);
    }
}

fn draw_diagram(canvas: &mut Canvas, area: Rect, piece: Piece, look: Look) {
    let wood = |front| Style::new(front, Shade::WOOD[0]);
    canvas.fill(
        Rect {
            width: DIAGRAM_WIDTH,
            height: DIAGRAM_ROWS,
            ..area
        },
        wood(Shade::INK),
    );
    let mut put = |right: i8, down: i8, sign: &str, style: Style| {
        let x = (area.x + DIAGRAM_WIDTH / 2).saturating_add_signed(2 * isize::from(right));
        let y = (area.y + DIAGRAM_ROWS / 2).saturating_add_signed(down.into());
        canvas.put(x + 1 - sign.chars().count(), y, sign, style);
    };
    for (right, down) in (-2..=2).flat_map(|right| (-2..=2).map(move |down| (right, down))) {
        put(
            right,
            down,
            if look.ascii { "." } else { "·" },
            wood(Shade::STAND),
        );
    }
    for (right, down) in look.oriented(piece, steps(piece.kind)) {
        put(right, down, "●", wood(Shade::INK));
    }
    for (right, down) in look.oriented(piece, slides(piece.kind)) {
        for far in 1..=2 {
            put(
                far * right,
                far * down,
                look.arrow(right, down),
                wood(Shade::INK).bold(),
            );
        }
    }
    put(0, 0, letters(piece.kind), look.style(piece));
}
