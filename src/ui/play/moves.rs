//! What the game and its review both show: the position with its last move, and the list of moves.

use std::cmp::Ordering;

use crate::shogi::Color;
use crate::shogi::game::Game;
use crate::ui::text::Wording;
use crate::ui::text::play::HAND_NAMES;
use crate::ui::{Frame, Panel, Rect, Scene, Tone};

const ROW_WIDTH: usize = 24;

/// After this many moves, with Black at the bottom and the hands named by colour.
pub(super) fn scene_at(game: &Game, plies: usize) -> Scene {
    let mut scene = Scene::of(&game.positions()[plies]);
    (scene.viewpoint, scene.hand_names) = (Color::Black, HAND_NAMES);
    if let Some(&last) = game.moves()[..plies].last() {
        scene.marks.last_move(last);
        scene.previous = Some(last.to());
    }
    scene
}

/// Adds the moves around the one that is on the board, two to a row, as far as `area` has room.
pub(super) fn with_moves(
    panel: Panel,
    frame: &Frame,
    area: Rect,
    game: &Game,
    plies: usize,
) -> Panel {
    let rows = area
        .height
        .saturating_sub(frame.rows_of(&panel, area.width) + 1);
    // In a narrow panel each row wraps.
    let rows = rows / ROW_WIDTH.div_ceil(area.width.max(1));
    let (moves, last_row) = (game.moves(), game.moves().len().div_ceil(2));
    let end = (plies.div_ceil(2) + rows / 2).max(rows).min(last_row);
    let (first, last) = (2 * end.saturating_sub(rows), (2 * end).min(moves.len()));
    if first >= last {
        return panel;
    }
    // Japanese notation writes a move by the one before it.
    let lead = first.saturating_sub(1);
    let written = Wording::new(&frame.settings).moves(&game.positions()[lead], &moves[lead..last]);
    let span = |(text, number): (&String, usize)| {
        let padding = " ".repeat(10_usize.saturating_sub(frame.canvas.width_of(text)));
        let tone = match number.cmp(&plies) {
            Ordering::Less => Tone::Plain,
            Ordering::Equal => Tone::Accent,
            Ordering::Greater => Tone::Dim,
        };
        (tone, format!(" {text}{padding}"))
    };
    let turns = written[first - lead..]
        .chunks(2)
        .zip((first + 1..).step_by(2));
    turns.fold(panel.gap(), |panel, (turn, number)| {
        let label = (Tone::Dim, format!("{:<4}", format!("{number}.")));
        panel.spans(
            [label]
                .into_iter()
                .chain(turn.iter().zip(number..).map(span)),
        )
    })
}
