//! Initial proof and disproof numbers of a new move, as in df-pn+, for the player who makes it.
//! The factors were tuned by simultaneous perturbation, for the fewest nodes.

use super::node::ProofNumbers;
use crate::solver::horizon::Horizon;
use crate::solver::network::Prediction;

/// Zero for a very negative input and the input itself for a large one, with a smooth bend between.
#[inline(always)]
fn softplus(x: i32) -> u32 {
    match x {
        ..-32 => 0,
        -32..32 => ((x + 32) * (x + 32) / 128) as u32,
        32.. => x.min(1 << 12) as u32,
    }
}

/// An attack that will soon run out of checks is not worth following to the end, unless it must be refuted.
#[inline(always)]
fn early_disproof_penalty(prediction: Prediction) -> u32 {
    (86 - prediction.disproof_cost.clamp(-96, 86)) as u32
}

#[inline(always)]
pub(super) fn check(prediction: Prediction, flights: u32) -> ProofNumbers {
    let proof_number =
        softplus(prediction.no_mate_logit + 7) * 62 + early_disproof_penalty(prediction) * 8;
    let disproof_number =
        softplus(prediction.disproof_cost) * 52 + softplus(109 - prediction.no_mate_logit) * 60;
    ProofNumbers {
        phi: 11 + flights * 4 + proof_number / 32,
        delta: 6 + disproof_number / 32,
    }
}

/// The attacker's numbers. A near horizon makes a disproof cheaper.
#[inline(always)]
pub(super) fn within(numbers: ProofNumbers, horizon: Horizon) -> ProofNumbers {
    let plies = u32::from(horizon.0);
    match horizon {
        Horizon::UNLIMITED => numbers,
        _ => ProofNumbers {
            delta: numbers.delta * plies / (plies + 6) + 1,
            ..numbers
        },
    }
}

#[inline(always)]
pub(super) fn defence(prediction: Prediction) -> ProofNumbers {
    let proof_number = softplus(prediction.no_mate_logit) + early_disproof_penalty(prediction) * 3;
    let disproof_number =
        softplus(prediction.disproof_cost) * 41 + softplus(59 - prediction.no_mate_logit) * 10;
    ProofNumbers {
        phi: 2 + disproof_number / 32,
        delta: 3 + proof_number / 32,
    }
}
