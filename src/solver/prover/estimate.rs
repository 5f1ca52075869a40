//! Starting numbers for a move that was never searched, for the player who makes it.
//! The factors were tuned by simultaneous perturbation, for the fewest nodes.

use super::node::Numbers;
use crate::solver::intuition::Guess;

/// Zero for a very negative input and the input itself for a large one, with a smooth bend between.
#[inline(always)]
fn ramp(x: i32) -> u32 {
    match x {
        ..-32 => 0,
        -32..32 => ((x + 32) * (x + 32) / 128) as u32,
        32.. => x.min(1 << 12) as u32,
    }
}

/// An attack that will soon run out of checks is not worth following to the end, unless it must be refuted.
#[inline(always)]
fn fading(guess: Guess) -> u32 {
    (96 - guess.tenacity.clamp(-96, 96)) as u32
}

#[inline(always)]
pub(super) fn check(guess: Guess, flights: u32) -> Numbers {
    let proof = ramp(guess.doubt - 21) * 41 + fading(guess) * 12;
    let disproof = ramp(guess.tenacity) * 53 + ramp(87 - guess.doubt) * 59;
    Numbers {
        win: 10 + flights * 2 + proof / 32,
        lose: 4 + disproof / 32,
    }
}

#[inline(always)]
pub(super) fn defence(guess: Guess) -> Numbers {
    let proof = ramp(guess.doubt) * 2 + fading(guess) * 4;
    let disproof = ramp(guess.tenacity) * 41 + ramp(48 - guess.doubt) * 5;
    Numbers {
        win: 3 + disproof / 32,
        lose: 4 + proof / 32,
    }
}
