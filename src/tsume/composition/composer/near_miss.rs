//! Positions that look like a composed mate and have none. Black attacks.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::Composition;
use super::mutation::changed;
use crate::shogi::{Color, Position};
use crate::solver::{Limits, Problem, Rules, Search};
use crate::tsume::endgame::EndgameSolver;

/// The changes tried on one mate, and the nodes for each, which keep every verdict on it quick.
const CHANGES: usize = 400;
const NODES: u64 = 36_000;

/// Turns half of these mates, as far as they allow it, into near misses, which keep their rating and have no solution.
pub(crate) fn with_near_misses(mut mates: Vec<Composition>, seed: u64) -> Vec<Composition> {
    let mut solver = EndgameSolver::new(Search::SMALL_TABLE);
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut wanted = mates.len() / 2;
    let mut order = Vec::from_iter(mates.iter_mut());
    order.shuffle(&mut rng);
    for mate in order {
        if wanted > 0
            && let Some(position) = near_miss(mate, &mut solver, &mut rng)
        {
            (mate.position, wanted) = (position, wanted - 1);
            mate.annotation.solution.clear();
        }
        mate.annotation.themes.clear();
    }
    mates
}

/// One change away from a sound mate, with as many pieces and no mate. The old first move is still the best try.
fn near_miss(
    mate: &Composition,
    solver: &mut EndgameSolver,
    rng: &mut ChaCha8Rng,
) -> Option<Position> {
    let (start, key) = (&mate.position, *mate.annotation.solution.first()?);
    let counts = |it: &Position| (it.occupied().len(), it.hand(Color::Black).total());
    (0..CHANGES).find_map(|_| {
        let other = changed(start, rng).filter(|it| counts(it) == counts(start))?;
        other.checks().contains(&key).then_some(())?;
        let problem = Problem::literal(other.clone(), Rules::Tsume).ok()?;
        solver.clear();
        solver.turn_to(&problem, &Limits::none().nodes(NODES));
        let is_near = !solver.has_mate(&other).ok()? && solver.trap(&other).ok()? == Some(key);
        (is_near && solver.all_defences(&other.after(key)).is_ok()).then_some(other)
    })
}
