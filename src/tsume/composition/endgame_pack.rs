//! Gathering brinkmates and defences into packs.

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::composer::endgames::{Aim, attempt};
use super::{Variety, in_order};
use crate::shogi::{Color, Position, Square};
use crate::solver::{Limits, Problem, Rules, Search};
use crate::tsume::endgame::{EndgameSolver, Shape, Survey};

/// After so many attempts in a row that add nothing, no more can be found.
const MOST_FAILURES: usize = 3_000;
/// The percentage of a pack that one shape may have.
const MOST_OF_A_SHAPE: usize = 28;
const MOST_OF_A_COMPOSED_DEFENCE: usize = 13;
/// For each position of a game: the nodes to see a danger, and to survey it.
const NODES_FOR_A_THREAT: u64 = 300;
const NODES_FOR_A_GAME: u64 = 40_000;
const LONGEST_MATE_IN_A_GAME: u16 = 9;
const NODES_FOR_A_SURVEY: u64 = 3_000_000;

/// A sound brinkmate or defence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Endgame {
    pub(crate) problem: Problem,
    pub(crate) survey: Survey,
}

/// The numbers of a game and of a move in it, both from 1.
pub(crate) type Place = (usize, usize);

impl Endgame {
    /// With Black to move, and the king on the right as is the custom.
    /// It is surveyed again, since another of two equal threats may now come first.
    pub(super) fn into_printed(mut self, solver: &mut EndgameSolver) -> Option<Endgame> {
        let (mut setup, mut attacker) = (self.problem.position().setup(), self.problem.attacker());
        let mut map_solution = |map: fn(Square) -> Square| {
            for mv in &mut self.survey.solution {
                *mv = mv.map_squares(map);
            }
        };
        if setup.turn() == Color::White {
            (setup, attacker) = (setup.swapped(), !attacker);
            map_solution(Square::rotated);
        }
        if self.problem.rules() == Rules::Tsume
            && setup.validate().ok()?.king(!attacker)?.file() > 5
        {
            setup = setup.mirrored();
            map_solution(Square::mirrored);
        }

        let (start, rules) = (setup.validate().ok()?, self.problem.rules());
        let problem = Problem::attacked_by(attacker, start.clone(), rules).ok()?;
        solver.clear();
        solver.turn_to(&problem, &Limits::none().nodes(NODES_FOR_A_SURVEY));
        let survey = solver.survey(&start, &self.survey.solution).ok()?;
        (survey.flaws.is_empty()).then_some(Endgame { problem, survey })
    }

    /// The shape that it is counted under.
    fn class(&self) -> Option<Shape> {
        let mut shapes = self.survey.shapes.iter().copied();
        shapes.find(|&shape| shape != Shape::CheckFirst)
    }
}

/// What to gather. The result is the same on any number of threads, with the easiest first.
pub(crate) struct EndgameRequest<'a> {
    pub(crate) count: usize,
    pub(crate) max_rating: Option<u32>,
    pub(crate) threads: usize,
    pub(crate) variety: Variety,
    /// Hears how many there are so far.
    pub(crate) progress: &'a mut dyn FnMut(usize),
}

impl EndgameRequest<'_> {
    pub(crate) fn compose(self, aim: Aim, shape: Option<Shape>, seed: u64) -> Vec<Endgame> {
        let share = match (shape, aim) {
            (Some(_), _) => 100,
            (None, Aim::Brinkmate(_)) => MOST_OF_A_SHAPE,
            (None, Aim::Defence) => MOST_OF_A_COMPOSED_DEFENCE,
        };
        let found = self.gather(share, |number, solver| {
            Vec::from_iter(attempt(aim, shape, (seed, number), solver).map(|it| (it, ())))
        });
        found.into_iter().map(|(work, ())| work).collect()
    }

    /// Defences, each from a game of its own. `play` gives the positions of the game with a number.
    pub(crate) fn mine(
        self,
        play: impl Fn(usize) -> Vec<Position> + Sync,
    ) -> Vec<(Endgame, Place)> {
        self.gather(MOST_OF_A_SHAPE, |index, solver| {
            let positions = (1..).zip(play(index + 1));
            let found = positions.filter_map(|(number, position)| {
                Some((defence_in_a_game(position, solver)?, (index + 1, number)))
            });
            found.collect()
        })
    }

    /// Of each job's finds, takes the one whose shape the pack has least of.
    fn gather<T: Send>(
        mut self,
        share: usize,
        job: impl Fn(usize, &mut EndgameSolver) -> Vec<(Endgame, T)> + Sync,
    ) -> Vec<(Endgame, T)> {
        let (mut found, mut taken, mut failures) = (Vec::new(), HashMap::new(), 0);
        let new_worker = || {
            let (mut solver, job) = (EndgameSolver::new(Search::SMALL_TABLE), &job);
            move |number| job(number, &mut solver)
        };
        in_order(usize::MAX, self.threads, new_worker, |finds| {
            let filled = |(work, _): &(Endgame, T)| taken.get(&work.class()).copied().unwrap_or(0);
            let best = finds.into_iter().min_by_key(filled);
            failures += 1;
            if let Some((work, place)) = best.filter(|it| 100 * filled(it) < share * self.count)
                && (self.max_rating).is_none_or(|most| work.survey.rating <= Some(most))
                // No two games are alike.
                && (work.problem.rules() == Rules::Game
                    || (self.variety).admit(work.problem.position(), &work.survey.solution))
            {
                *taken.entry(work.class()).or_default() += 1;
                found.push((work, place));
                failures = 0;
                (self.progress)(found.len());
            }
            match found.len() < self.count && failures < MOST_FAILURES {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            }
        });
        found.sort_by_key(|(work, _)| work.survey.rating);
        found
    }
}

/// A check on the attacker's king only puts the danger off, so no defence may be one.
fn defence_in_a_game(position: Position, solver: &mut EndgameSolver) -> Option<Endgame> {
    let problem = Problem::attacked_by(!position.turn(), position.clone(), Rules::Game).ok()?;
    solver.clear();
    solver.turn_to(&problem, &Limits::none().nodes(NODES_FOR_A_GAME));
    (solver.within(NODES_FOR_A_THREAT, |it| it.threat(&position))).ok()???;
    let is_check = |&mv: &_| position.after(mv).in_check();
    if solver.all_defences(&position).ok()?.iter().any(is_check) {
        return None;
    }
    let survey = solver.survey(&position, &[]).ok()?;
    let is_sound = survey.flaws.is_empty() && survey.longest_mate <= LONGEST_MATE_IN_A_GAME;
    is_sound
        .then_some(Endgame { problem, survey })?
        .into_printed(solver)
}
