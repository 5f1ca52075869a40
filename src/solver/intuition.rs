//! A first guess at each move, from a very small neural network. It orders the search, and can
//! change no answer.

mod features;
#[cfg(test)]
mod training;

use super::siege::{Answers, Siege};
use crate::shogi::{Color, Move, Position};

const WIDTH: usize = 32;
/// One row of weights for each feature, and one for each of the two outputs.
const ROWS: usize = features::COUNT + 2;
/// Weights are stored as multiples of one part in this many.
const SCALE: i32 = 256;

type Row = [i16; WIDTH];

/// Aligned, so that a row is one cache line.
#[repr(align(64))]
struct Weights([u8; ROWS * size_of::<Row>()]);

static WEIGHTS: Weights = Weights(*include_bytes!("intuition/weights.bin"));

#[inline(always)]
fn row(index: usize) -> &'static [[u8; 2]; WIDTH] {
    &WEIGHTS.0.as_chunks().0.as_chunks().0[index]
}

/// Both in sixteenths.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guess {
    /// The natural logarithm of the odds against a quick mate.
    pub(super) doubt: i32,
    /// The natural logarithm of the nodes that it would take to show that there is none.
    pub(super) tenacity: i32,
}

/// The network's view of one position, shared by all its moves.
pub(super) struct Intuition {
    pub(super) siege: Siege,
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
fn guess(sum: &Row) -> Guess {
    Guess {
        doubt: output(sum, features::COUNT),
        tenacity: output(sum, features::COUNT + 1),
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

impl Intuition {
    #[inline(always)]
    pub(super) fn of(position: &Position, attacker: Color) -> Option<Intuition> {
        let (siege, mut sum) = (Siege::of(position, attacker)?, [0; WIDTH]);
        features::of_position(
            position,
            &siege,
            #[inline(always)]
            |feature| add(&mut sum, feature),
        );
        Some(Intuition { siege, sum })
    }

    #[inline(always)]
    pub(super) fn check(&self, position: &Position, check: Move, answers: Answers) -> Guess {
        let mut sum = self.sum;
        features::of_check(
            position,
            &self.siege,
            check,
            answers,
            #[inline(always)]
            |feature| add(&mut sum, feature),
        );
        guess(&sum)
    }

    #[inline(always)]
    pub(super) fn defence(&self, position: &Position, defence: Move) -> Guess {
        let mut sum = self.sum;
        features::of_defence(
            position,
            &self.siege,
            defence,
            #[inline(always)]
            |feature| add(&mut sum, feature),
        );
        guess(&sum)
    }
}
