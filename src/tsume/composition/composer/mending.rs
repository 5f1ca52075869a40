//! Finding what spoils a draft, and adding a piece against it, as a composer does at the board.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;

use super::mutation::{any_piece, completed};
use crate::shogi::attacks::attacking;
use crate::shogi::{Bitboard, Color, Kind, Move, Piece, Square};
use crate::solver::{Search, Stopped};
use crate::tsume::composition::Flaw;
use crate::tsume::composition::line::Line;
use crate::tsume::composition::soundness::{length_flaw, unique_turns};

/// A flaw that a shallow search shows.
pub(super) fn plain_flaw(search: &mut Search, line: &Line) -> Result<Option<Flaw>, Stopped> {
    if let Some(flaw) = length_flaw(search, line)? {
        return Ok(Some(flaw));
    }
    for turn in unique_turns(line) {
        for check in turn.other_checks() {
            if search.is_lost(&turn.before.after(check), (turn.left - 1).min(4))? {
                let ply = turn.ply;
                return Ok(Some(Flaw::SecondSolution { ply, check }));
            }
        }
    }
    Ok(None)
}

/// The same moves with one more piece on the board, which may cure the flaw.
pub(super) fn mended(line: &Line, flaw: Flaw, rng: &mut ChaCha8Rng) -> Option<Line> {
    match flaw {
        Flaw::LongerDefence { ply, defence } => {
            let flees = defence.origin() == line.positions()[ply].king(Color::White);
            let is_free = line.positions()[ply + 1].kind_at(defence.to()).is_none();
            match flees && is_free && rng.random_ratio(3, 4) {
                true => occupy(line, defence.to(), rng),
                false => cover(line, ply + 1, defence.to(), Color::Black, rng),
            }
        }
        Flaw::ShorterMate { ply, check, .. } | Flaw::SecondSolution { ply, check } => {
            if check.is_drop() && rng.random_ratio(1, 4) {
                return occupy(line, check.to(), rng);
            }
            let target = weak_spot(line, ply, check, rng)?;
            cover(line, ply, target, Color::White, rng)
        }
        _ => None,
    }
}

/// The line with each guard against the `shortcut` that can take the first move's piece as well,
/// which makes that square a focal point.
pub(super) fn refocused(line: &Line, shortcut: Move) -> impl Iterator<Item = Line> {
    let (focus, occupied) = (line.first_turn().check.to(), line.start().occupied());
    let guards = Kind::IN_HAND.map(|kind| Piece::new(Color::White, kind));
    guards.into_iter().flat_map(move |guard| {
        let posts = attacking(guard, focus, occupied) & attacking(guard, shortcut.to(), occupied);
        (posts.without(occupied)).filter_map(move |square| with(line, guard, square))
    })
}

/// Where the unwanted check lands, or sometimes where one could follow.
fn weak_spot(line: &Line, ply: usize, check: Move, rng: &mut ChaCha8Rng) -> Option<Square> {
    if rng.random_ratio(2, 3) {
        return Some(check.to());
    }
    let checked = line.positions()[ply].after(check);
    let defence = checked.legal_moves().into_iter().choose(rng)?;
    let next = checked.after(defence).checks().into_iter().choose(rng)?;
    Some(next.to())
}

fn occupy(line: &Line, square: Square, rng: &mut ChaCha8Rng) -> Option<Line> {
    with_piece(line, Color::White, rng, |_| Bitboard::of(square))
}

/// Adds a piece that bears on `target` at `ply`.
fn cover(line: &Line, ply: usize, target: Square, by: Color, rng: &mut ChaCha8Rng) -> Option<Line> {
    let occupied = line.positions()[ply].occupied();
    with_piece(line, by, rng, |piece| {
        let squares = attacking(piece, target, occupied);
        squares.filter(|from| from.distance(target) <= 3).collect()
    })
}

fn with_piece(
    line: &Line,
    color: Color,
    rng: &mut ChaCha8Rng,
    squares: impl Fn(Piece) -> Bitboard,
) -> Option<Line> {
    (0..3).find_map(|_| {
        let piece = any_piece(color, rng)?;
        let square = squares(piece)
            .without(line.start().occupied())
            .choose(rng)?;
        with(line, piece, square)
    })
}

fn with(line: &Line, piece: Piece, square: Square) -> Option<Line> {
    let mut setup = line.start().setup();
    setup.set(square, Some(piece));
    Line::new(&completed(setup)?, line.moves())
}
