//! Fixed random numbers whose exclusive-or identifies a board.

use super::{Piece, Square};

/// The finishing step of SplitMix64: every input bit changes half of the output bits.
#[inline(always)]
pub(crate) const fn mix(seed: u64) -> u64 {
    let z = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

pub(super) const WHITE_TO_MOVE: u64 = mix(81 * 28);

static PIECES: [[[u64; 14]; 2]; 81] = {
    let mut table = [[[0; 14]; 2]; 81];
    let mut entry = 0;
    while entry < 81 * 28 {
        table[entry / 28][entry / 14 % 2][entry % 14] = mix(entry as u64);
        entry += 1;
    }
    table
};

#[inline(always)]
pub(super) fn piece(piece: Piece, square: Square) -> u64 {
    PIECES[square.index()][piece.color as usize][piece.kind as usize]
}
