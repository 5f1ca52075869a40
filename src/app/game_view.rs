//! What a game and its review both show: the position after some moves, and the moves around it.

use super::view::{Board, HandName, MoveList, Wording};
use crate::shogi::Color;
use crate::shogi::game::Game;

/// More on either side than any screen has room for.
const MOVES_AROUND: usize = 120;

/// With the hands named by colour.
pub(super) fn board(game: &Game, plies: usize, viewpoint: Color) -> Board {
    let hands = [HandName::Of(viewpoint), HandName::Of(!viewpoint)];
    Board::of(
        &game.positions()[plies],
        game.moves()[..plies].last().copied(),
    )
    .seen_by(viewpoint, hands)
}

pub(super) fn moves(game: &Game, plies: usize, wording: Wording) -> MoveList {
    let (first, end) = (
        plies.saturating_sub(MOVES_AROUND) / 2 * 2,
        game.moves().len().min(plies + MOVES_AROUND),
    );
    // Japanese notation writes a move by the one before it.
    let lead = first.saturating_sub(1);
    let moves = wording
        .moves(&game.positions()[lead], &game.moves()[lead..end])
        .split_off(first - lead);
    MoveList {
        first: first + 1,
        moves,
        current: plies,
    }
}
