//! Games to learn from, with the search's score and move in every position.

use std::fmt;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::engine::self_play::Openings;
use crate::engine::{Budget, Score, analyse};
use crate::notation::record::Handicap;
use crate::shogi::game::Game;
use crate::shogi::{Move, Position};

const NODES_A_MOVE: u64 = 1_500;
const MOST_PLIES: usize = 256;
/// A game is stopped at this lead.
const DECIDED: i32 = 6_000;
/// How much of a position's target comes from the next one's, and so in the end from the result.
const LAMBDA: f32 = 0.85;

pub(super) struct Ply {
    played: Move,
    pub(super) best: Move,
    score: i32,
}

pub(super) struct TrainingGame {
    start: Position,
    plies: Vec<Ply>,
}

impl TrainingGame {
    /// Some moves are random, since learners' games are full of positions that good play never comes to.
    pub(super) fn play(seed: u64) -> TrainingGame {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let start = match rng.random_ratio(1, 12) {
            true => Handicap::ALL.choose(rng).unwrap().position(),
            false => Position::start(),
        };
        let mut openings = rng.random_ratio(2, 3).then(|| Openings::choose(rng));
        let (mut game, mut plies) = (Game::new(start.clone()), Vec::new());
        while game.end().is_none() && plies.len() < MOST_PLIES {
            let nodes = NODES_A_MOVE + rng.random_range(0..NODES_A_MOVE / 4);
            let analysis = analyse(&game, 1, Budget::nodes(nodes, &Default::default()));
            let (score, Some(&best)) = (analysis.best().score, analysis.best().moves.first())
            else {
                break;
            };
            let best = (openings.as_mut().and_then(|it| it.next(&game, rng))).unwrap_or(best);
            let one_in = match plies.len() {
                ..12 if openings.is_none() => 3,
                _ => 40,
            };
            let played = match rng.random_ratio(1, one_in) {
                true => *game.position().legal_moves().choose(rng).unwrap(),
                false => best,
            };
            let score = score.points();
            plies.push(Ply {
                played,
                best,
                score,
            });
            if score.abs() > DECIDED || game.play(played).is_err() {
                break;
            }
        }
        TrainingGame { start, plies }
    }

    pub(super) fn parse(line: &str) -> Option<TrainingGame> {
        let (start, plies) = line.split_once('|')?;
        let ply = |text: &str| {
            let mut fields = text.split(',');
            Some(Ply {
                played: fields.next()?.parse().ok()?,
                best: fields.next()?.parse().ok()?,
                score: fields.next()?.parse().ok()?,
            })
        };
        Some(TrainingGame {
            start: start.parse().ok()?,
            plies: plies.split_whitespace().map(ply).collect::<Option<_>>()?,
        })
    }

    /// Each position, with the move that led to it and what the search made of it.
    pub(super) fn positions(&self) -> impl Iterator<Item = (Position, Option<Move>, &Ply)> {
        (self.plies.iter()).scan((self.start.clone(), None), |state, ply| {
            let next = (state.0.after(ply.played), Some(ply.played));
            let (position, last) = std::mem::replace(state, next);
            Some((position, last, ply))
        })
    }

    /// The chances of the player to move in each position, by TD(λ). Nothing carries back over a random move.
    pub(super) fn targets(&self) -> Vec<f32> {
        let mut targets: Vec<f32> = Vec::new();
        for ply in self.plies.iter().rev() {
            let own = Score::Points(ply.score).chances();
            let later = targets.last().filter(|_| ply.played == ply.best);
            targets.push(later.map_or(own, |later| own + LAMBDA * (1.0 - later - own)));
        }
        targets.reverse();
        targets
    }
}

impl fmt::Display for TrainingGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}|", self.start)?;
        (self.plies.iter()).try_for_each(|it| write!(f, " {},{},{}", it.played, it.best, it.score))
    }
}
