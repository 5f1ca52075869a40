//! What an attack leaves of a castle.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::shogi::{Color, Kind, Piece, Setup, Square};

use Kind::{Gold, King, Knight, Lance, Pawn, Silver};

/// A piece, its file and its rank.
type Post = (Kind, u8, u8);

/// White's, with the king on the right and first. The edge pawn comes on top.
#[rustfmt::skip]
const CASTLES: [&[Post]; 5] = [
    // Mino
    &[(King, 2, 2), (Silver, 3, 2), (Gold, 4, 1), (Knight, 2, 1), (Lance, 1, 1), (Pawn, 2, 3), (Pawn, 3, 3), (Pawn, 4, 3)],
    // Silver crown
    &[(King, 2, 2), (Silver, 2, 3), (Gold, 3, 2), (Knight, 2, 1), (Lance, 1, 1), (Pawn, 2, 4), (Pawn, 3, 4), (Pawn, 4, 4)],
    // Yagura
    &[(King, 2, 2), (Silver, 3, 3), (Gold, 3, 2), (Knight, 2, 1), (Lance, 1, 1), (Pawn, 2, 3), (Pawn, 3, 4), (Pawn, 4, 4)],
    // Boat
    &[(King, 3, 2), (Silver, 3, 1), (Gold, 4, 1), (Knight, 2, 1), (Lance, 1, 1), (Pawn, 2, 3), (Pawn, 3, 4), (Pawn, 4, 3)],
    // Anaguma
    &[(King, 1, 1), (Silver, 2, 2), (Gold, 3, 1), (Knight, 2, 1), (Lance, 1, 2), (Pawn, 2, 3), (Pawn, 3, 3), (Pawn, 4, 4)],
];

/// About half of a castle, and the square of its king, which has often been driven a step or two.
pub(super) fn remains(rng: &mut ChaCha8Rng) -> Option<(Setup, Square)> {
    let (&(_, file, rank), guards) = CASTLES.choose(rng)?.split_first()?;
    let edge_pawn = (Pawn, 1, rng.random_range(3..=4));
    let mut setup = Setup::default();
    for &(kind, file, rank) in guards.iter().chain([&edge_pawn]) {
        let survives = match kind {
            Lance | Knight => 0.6,
            Pawn => 0.45,
            _ => 0.25,
        };
        if rng.random_bool(survives) {
            setup.set(
                Square::new(file, rank)?,
                Some(Piece::new(Color::White, kind)),
            );
        }
    }
    let king =
        Square::new(file, rank)?.offset(rng.random_range(-1..=1), rng.random_range(-1..=2))?;
    setup.set(king, Some(Piece::new(Color::White, King)));
    Some((setup, king))
}
