//! Which of the tactics that games bring make a varied pack.

use std::collections::HashSet;

use super::{Exercise, TacticTheme};
use crate::engine::self_play;
use crate::shogi::{Kind, Move, Position};

/// Before this every game is much like every other.
const FIRST_PLY: usize = 14;

pub(crate) struct Find {
    pub(crate) position: Position,
    pub(crate) exercise: Exercise,
    /// The number of the move that is to be made.
    pub(crate) number: usize,
}

/// The tactics with these themes in the game of this seed. Of those that one oversight leaves standing, the first.
pub(crate) fn finds_in_game(seed: u64, themes: &[TacticTheme]) -> Vec<Find> {
    let (game, mut finds) = (self_play(seed), Vec::<Find>::new());
    for (number, position) in (1..).zip(game.positions()).skip(FIRST_PLY) {
        let is_fresh = finds.last().is_none_or(|last| number > last.number + 6);
        let exercise = is_fresh.then(|| Exercise::mine(position, themes)).flatten();
        finds.extend(exercise.map(|exercise| Find {
            position: position.clone(),
            exercise,
            number,
        }));
    }
    finds
}

/// No theme takes more than its share, and no solution comes twice.
pub(crate) struct Selection {
    count: usize,
    themes: Vec<TacticTheme>,
    solutions: HashSet<(Vec<Move>, Option<Kind>)>,
}

impl Selection {
    pub(crate) fn of(count: usize) -> Selection {
        Selection {
            count,
            themes: Vec::new(),
            solutions: HashSet::new(),
        }
    }

    /// Those that it has room for: none, once it is full.
    pub(crate) fn wanted(&self) -> Vec<TacticTheme> {
        let has_room = |&theme: &TacticTheme| {
            let percent = if theme == TacticTheme::Fork { 30 } else { 20 };
            let taken = self.themes.iter().filter(|&&it| it == theme).count();
            self.themes.len() < self.count && 100 * taken < percent * self.count
        };
        TacticTheme::ALL.into_iter().filter(has_room).collect()
    }

    pub(crate) fn admit(&mut self, find: &Find) -> bool {
        let (exercise, moves) = (&find.exercise, &find.exercise.solution);
        let solution = (moves.clone(), find.position.moved_kind(moves[0]));
        let theme = exercise
            .theme
            .filter(|it| self.wanted().contains(it) && self.solutions.insert(solution));
        self.themes.extend(theme);
        theme.is_some()
    }
}
