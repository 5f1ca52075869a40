//! Telling a two-king problem (sōgyoku) from the end of a game.

use crate::shogi::{Kind, Piece, Setup};
use crate::solver::{Limits, Problem, Rules, Search};

/// Composed problems have about 7 pieces on the board, and game endings 22 or more.
const MOST_PIECES: usize = 20;
const TABLE_BYTES: usize = 16 << 20;
/// For comparing lengths, which matters less in what looks like a game.
const NODES_IF_COMPOSED: u64 = 1_000_000;
const NODES_IF_PLAYED: u64 = 50_000;

/// The attacker has no king, or few pieces are on the board.
pub(crate) fn looks_composed(setup: &Setup) -> bool {
    let king = Piece::new(setup.turn(), Kind::King);
    setup.pieces().count() <= MOST_PIECES || setup.pieces().all(|(_, piece)| piece != king)
}

/// The length of the mate under tsume rules, if a brief search proves that it has another under its own.
pub(crate) fn other_length_as_tsume(problem: &Problem, limits: Limits) -> Option<u16> {
    let tsume = Problem::new(problem.position().clone(), Some(Rules::Tsume)).ok()?;
    let limits = limits.nodes(match looks_composed(&problem.position().setup()) {
        true => NODES_IF_COMPOSED,
        false => NODES_IF_PLAYED,
    });
    let mut search = Search::new(TABLE_BYTES);
    let mut length = |problem: &Problem, limit| {
        search.begin(problem.position(), problem.rules().into(), &limits);
        search.shortest_within(problem.position(), limit)
    };
    let plies = length(&tsume, u16::MAX).ok()??;
    (length(problem, plies).ok()? != Some(plies)).then_some(plies)
}
