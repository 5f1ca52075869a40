//! Move ordering by a very small neural network. It steers the search, and can
//! change no answer.

mod features;
#[cfg(test)]
mod training;

use super::king_safety::{Evasions, KingSafety};
use crate::shogi::{Color, Move, Position};

const WIDTH: usize = 64;
/// One row of weights for each feature, and one for each of the two outputs.
const ROWS: usize = features::COUNT + 2;
/// Weights are stored as multiples of one part in this many.
const SCALE: i32 = 256;

type Row = [i16; WIDTH];

/// Aligned, so that a row is two whole cache lines.
#[repr(align(64))]
struct Weights([u8; ROWS * size_of::<Row>()]);

static WEIGHTS: Weights = Weights(*include_bytes!("network/weights.bin"));

#[inline(always)]
fn row(index: usize) -> &'static [[u8; 2]; WIDTH] {
    &WEIGHTS.0.as_chunks().0.as_chunks().0[index]
}

/// Both in sixteenths.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prediction {
    /// The natural logarithm of the odds against a quick mate.
    pub(super) no_mate_logit: i32,
    /// The natural logarithm of the nodes that it would take to show that there is none.
    pub(super) disproof_cost: i32,
}

/// The hidden layer's sums for one position, shared by all its moves.
pub(super) struct Accumulator {
    pub(super) king_safety: KingSafety,
    sum: Row,
}

#[inline(always)]
fn add(sum: &mut Row, feature: usize) {
    let weights = row(feature);
    for index in 0..WIDTH {
        sum[index] = sum[index].wrapping_add(i16::from_le_bytes(weights[index]));
    }
}

#[inline(always)]
fn predict(sum: &Row) -> Prediction {
    Prediction {
        no_mate_logit: output(sum, features::COUNT),
        disproof_cost: output(sum, features::COUNT + 1),
    }
}

#[inline(always)]
fn output(sum: &Row, output: usize) -> i32 {
    let (weights, mut total) = (row(output), 0i32);
    for index in 0..WIDTH {
        total = total.wrapping_add(
            i32::from(sum[index].max(0)) * i32::from(i16::from_le_bytes(weights[index])),
        );
    }
    total / (SCALE * SCALE / 16)
}

impl Accumulator {
    #[inline(always)]
    pub(super) fn of(position: &Position, attacker: Color) -> Option<Accumulator> {
        let (king_safety, mut sum) = (KingSafety::of(position, attacker)?, [0; WIDTH]);
        features::of_position(
            position,
            &king_safety,
            #[inline(always)]
            |feature| add(&mut sum, feature),
        );
        Some(Accumulator { king_safety, sum })
    }

    #[inline(always)]
    pub(super) fn check(&self, position: &Position, check: Move, evasions: Evasions) -> Prediction {
        let mut sum = self.sum;
        features::of_check(
            position,
            &self.king_safety,
            check,
            evasions,
            #[inline(always)]
            |feature| add(&mut sum, feature),
        );
        predict(&sum)
    }

    #[inline(always)]
    pub(super) fn defence(&self, position: &Position, defence: Move) -> Prediction {
        let mut sum = self.sum;
        features::of_defence(
            position,
            &self.king_safety,
            defence,
            #[inline(always)]
            |feature| add(&mut sum, feature),
        );
        predict(&sum)
    }
}
