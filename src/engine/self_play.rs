//! Games of the computer against itself, which begin as people's games do.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::opening::{COMMON, is_quiet_and_safe, moves_for};
use super::player::think;
use super::{Budget, Choice, SkillLevel};
use crate::shogi::game::Game;
use crate::shogi::{ByColor, Color, Move, Position};

/// After so many plies an opening is given up, and a game.
const OPENING_PLIES: usize = 56;
const GAME_PLIES: usize = 130;

/// The same seed gives the same game. Its players see short mates only, so they miss some and allow some.
pub(crate) fn self_play(seed: u64) -> Game {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut game = Game::new(Position::start());
    let level = SkillLevel::MIDDLE[rng.random_range(0..SkillLevel::MIDDLE.len())];
    let mut openings = Openings::choose(&mut rng);
    while game.end().is_none() && game.moves().len() < GAME_PLIES {
        let searched = || think(&[], &game, level, seed, Budget::default(), &|_| {}).choice();
        match (openings.next(&game, &mut rng)).map_or_else(searched, Choice::Move) {
            Choice::Move(mv) if game.play(mv).is_ok() => {}
            _ => break,
        }
    }
    game
}

/// What is left of each side's opening.
pub(super) struct Openings(ByColor<Vec<Move>>);

impl Openings {
    pub(super) fn choose(rng: &mut ChaCha8Rng) -> Openings {
        Openings(ByColor(Color::ALL.map(|side| opening(side, rng))))
    }

    /// Most of the time the next move of the opening, unless something more urgent is to be done.
    pub(super) fn next(&mut self, game: &Game, rng: &mut ChaCha8Rng) -> Option<Move> {
        let (position, plan) = (game.position(), &mut self.0[game.turn()]);
        // A move whose piece has gone is given up.
        let has_piece = |mv: &Move| {
            mv.origin()
                .is_some_and(|at| position.side(game.turn()).has(at))
        };
        while plan.last().is_some_and(|mv| !has_piece(mv)) {
            plan.pop();
        }
        let is_time = game.moves().len() < OPENING_PLIES && rng.random_ratio(9, 10);
        plan.pop_if(|mv| is_time && is_quiet_and_safe(position, *mv))
    }
}

/// The last move first.
fn opening(side: Color, rng: &mut ChaCha8Rng) -> Vec<Move> {
    let moves = COMMON.choose(rng).map(|it| moves_for(it, side));
    moves.into_iter().flatten().rev().collect()
}
