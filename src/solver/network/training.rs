//! Makes `weights.bin` from random positions, labelled by short searches:
//! `cargo test --release --lib -- --ignored train_the_network`

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::{Accumulator, ROWS, SCALE, WIDTH, features};
use crate::shogi::testing::{random_attack, seeded};
use crate::shogi::{Move, Position};
use crate::solver::king_safety::KingSafety;
use crate::solver::{FutilityRule, Limits, Search};

const SAMPLES: usize = 4_800_000;
const EPOCHS: usize = 10;
const FIRST_RATE: f32 = 0.006;
/// A mate counts as quick if it is proved within this many nodes.
const LABEL_NODES: u64 = 500;

struct Sample {
    features: Vec<u16>,
    mate: bool,
    log_nodes: f32,
}

/// The moves of some positions that the search of this attack comes to, each with its label.
fn labelled_moves(root: &Position, search: &mut Search) -> Vec<(Position, Move, bool, f32)> {
    search.clear();
    search.begin(root, FutilityRule::Strict, &Limits::none());
    let mut labelled = Vec::new();
    for position in search.visit(root, 1500, 97) {
        let attacking = position.turn() == root.turn();
        let mut moves = if attacking {
            position.checks()
        } else {
            position.legal_moves()
        };
        // Blocks on one square are much alike, so most squares give only one.
        moves.sort_by_key(|&mv| (mv.to(), mv.origin(), position.moved_kind(mv)));
        moves.dedup_by(|a, b| {
            !attacking
                && a.is_drop()
                && a.to() == b.to()
                && (position.key() >> (a.to().index() % 50)) % 4 != 0
        });
        moves.retain(|&mv| !position.declines_for_nothing(mv));
        for mv in moves {
            search.clear();
            let before = search.nodes();
            let mate = search
                .within(LABEL_NODES, |search| search.has_mate(&position.after(mv)))
                .unwrap();
            let nodes = (search.nodes() - before) * if mate == Some(false) { 1 } else { 4 };
            labelled.push((
                position.clone(),
                mv,
                mate == Some(true),
                (nodes as f32).ln(),
            ));
        }
    }
    labelled
}

fn samples(rng: &mut ChaCha8Rng) -> Vec<Sample> {
    let (mut search, mut samples) = (Search::new(1 << 24), Vec::new());
    while samples.len() < SAMPLES {
        let root = random_attack(rng);
        for (position, mv, mate, log_nodes) in labelled_moves(&root, &mut search) {
            let (king_safety, mut features) =
                (KingSafety::of(&position, root.turn()).unwrap(), Vec::new());
            let mut emit = |feature| features.push(feature as u16);
            features::of_position(&position, &king_safety, &mut emit);
            match position.turn() == root.turn() {
                true => features::of_check(
                    &position,
                    &king_safety,
                    mv,
                    king_safety.evasions(&position, mv),
                    emit,
                ),
                false => features::of_defence(&position, &king_safety, mv, emit),
            }
            samples.push(Sample {
                features,
                mate,
                log_nodes,
            });
        }
    }
    samples
}

/// One step of gradient descent: logistic loss for the logit, and Huber loss for the cost.
fn learn(weights: &mut [[f32; WIDTH]], sample: &Sample, rate: f32) {
    let (inputs, outputs) = weights.split_at_mut(features::COUNT);
    let rows = || sample.features.iter().map(|&feature| usize::from(feature));
    let sum = rows().fold([0.0; WIDTH], |sum, row| {
        std::array::from_fn(|i| sum[i] + inputs[row][i])
    });
    let hidden = sum.map(|total| total.max(0.0));
    let [no_mate_logit, disproof_cost] = [0, 1].map(|output| {
        hidden
            .iter()
            .zip(&outputs[output])
            .map(|(a, b)| a * b)
            .sum::<f32>()
    });
    let errors = [
        1.0 / (1.0 + (-no_mate_logit).exp()) - f32::from(!sample.mate),
        f32::from(!sample.mate) * (disproof_cost - sample.log_nodes).clamp(-2.0, 2.0) * 0.3,
    ];
    let step: [f32; WIDTH] = std::array::from_fn(|i| {
        f32::from(hidden[i] > 0.0) * rate * (errors[0] * outputs[0][i] + errors[1] * outputs[1][i])
    });
    for (row, error) in outputs.iter_mut().zip(errors) {
        *row = std::array::from_fn(|i| row[i] - rate * 0.3 * error * hidden[i]);
    }
    for row in rows() {
        inputs[row] = std::array::from_fn(|i| inputs[row][i] - step[i]);
    }
}

#[test]
#[ignore = "takes minutes, and rewrites weights.bin"]
fn train_the_network() {
    let mut rng = seeded(2);
    let mut samples = samples(&mut rng);
    let spreads = (0..ROWS).map(|row| if row < features::COUNT { 0.03 } else { 0.3 });
    let mut weights: Vec<[f32; WIDTH]> = spreads
        .map(|spread| std::array::from_fn(|_| rng.random_range(-spread..spread)))
        .collect();
    for epoch in 0..EPOCHS {
        samples.shuffle(&mut rng);
        for (index, sample) in samples.iter().enumerate() {
            let done = (epoch as f32 + index as f32 / samples.len() as f32) / EPOCHS as f32;
            learn(&mut weights, sample, FIRST_RATE * (1.0 - done));
        }
    }
    let stored = weights
        .iter()
        .flatten()
        .map(|weight| (weight * SCALE as f32).round() as i16);
    let bytes: Vec<u8> = stored.flat_map(i16::to_le_bytes).collect();
    std::fs::write("src/solver/network/weights.bin", bytes).unwrap();
}

/// This fails if the features are changed and the network is not trained again.
#[test]
fn the_stored_weights_tell_mating_checks_from_others_in_new_positions() {
    let (mut rng, mut search, mut logits) =
        (seeded(77), Search::new(1 << 20), [Vec::new(), Vec::new()]);
    while logits[1].len() < 60 {
        let root = random_attack(&mut rng);
        for (position, check, mate, _) in labelled_moves(&root, &mut search) {
            if position.turn() == root.turn() {
                let accumulator = Accumulator::of(&position, root.turn()).unwrap();
                let prediction = accumulator.check(
                    &position,
                    check,
                    accumulator.king_safety.evasions(&position, check),
                );
                logits[usize::from(mate)].push(prediction.no_mate_logit);
            }
        }
    }
    let [failing, mating] = logits;
    let in_order: usize = mating
        .iter()
        .map(|low| failing.iter().filter(|&high| high > low).count())
        .sum();
    assert!(in_order * 100 > mating.len() * failing.len() * 85);
}
