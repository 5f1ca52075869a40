//! Brinkmates and defences. Both rest on one question: can the player to move force mate by checks?

mod analysis;
mod explanation;
mod judge;
mod oversight;
mod shape;
mod survey;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use analysis::{Analysis, Finding};
pub(crate) use explanation::{Case, DecidingCheck, EndgameExplanation};
pub(crate) use oversight::Oversight;
pub(crate) use shape::Shape;
pub(crate) use survey::{EndgameFlaw, LONGEST_PROVED, MOST_DEFENCES, Survey, up_to_brinkmate};
pub(crate) use verdict::{EndgameVerdict, Try};

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::shogi::{Color, Move, Position};
use crate::solver::{Limits, Problem, Search, Stopped};

/// The open questions take turns, each with this many nodes at first, so that a hard one hides no easy answer.
const FIRST_SLICE: u64 = 64;
/// While a threat is undecided, this many replies are tried, since any one may settle the move.
const REPLIES_TO_A_DOUBTFUL_THREAT: usize = 3;

/// Whether an attacking move begins a brinkmate, or why not.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Attack {
    Brinkmate,
    /// It threatens nothing, or is a check where the quiet move is due.
    NotForcing,
    Parried(Move),
}

/// `None` if one slice was not enough to tell.
type Answer = Result<Option<bool>, Stopped>;

#[derive(Serialize, Deserialize)]
pub(crate) struct EndgameSolver {
    search: Search,
    /// The nodes that each open question gets in this round.
    slice: u64,
    /// If given, a longer mate counts as none.
    longest_mate: Option<u16>,
    /// As in books, a check on the attacker's king is no defence.
    is_lenient: bool,
    /// How often each move has settled a question. It is likely to settle the next as well.
    history: HashMap<(Color, Move), u32>,
    /// By position and plies, for the longer brinkmates: the reply that holds, which takes long to find again.
    refuting_replies: HashMap<(u64, u16), Move>,
}

impl EndgameSolver {
    pub(crate) fn new(table_bytes: usize) -> EndgameSolver {
        EndgameSolver {
            search: Search::new(table_bytes),
            slice: FIRST_SLICE,
            longest_mate: None,
            is_lenient: false,
            history: HashMap::new(),
            refuting_replies: HashMap::new(),
        }
    }

    /// With a small table, for the questions about one exercise. They share the limits.
    pub(crate) fn on(problem: &Problem, limits: &Limits) -> EndgameSolver {
        let mut solver = EndgameSolver::new(Search::SMALL_TABLE);
        solver.turn_to(problem, limits);
        solver
    }

    /// Starts the clock and the node count again, and keeps what is known.
    pub(crate) fn turn_to(&mut self, problem: &Problem, limits: &Limits) {
        let position = problem.position();
        self.search.begin(position, problem.rules().into(), limits);
        if problem.attacker() != position.turn() {
            self.search.turn_against(position);
        }
    }

    /// Forgets everything, so that what follows does not depend on what went before.
    pub(crate) fn clear(&mut self) {
        self.history.clear();
        self.refuting_replies.clear();
        self.search.clear();
    }

    /// Has the attacker a mate? Either player may be to move.
    pub(crate) fn has_mate(&mut self, position: &Position) -> Result<bool, Stopped> {
        self.settle(|this| this.mates(position))
    }

    /// Is the attacker's move that led here the first of a brinkmate within `plies`, with no mate longer than `longest_mate`?
    pub(crate) fn begins_brinkmate(
        &mut self,
        after: &Position,
        plies: u16,
        longest_mate: Option<u16>,
    ) -> Result<bool, Stopped> {
        self.longest_mate = longest_mate;
        let answer = self.settle(|this| this.is_brinkmate(after, plies));
        self.longest_mate = None;
        answer
    }

    /// From now on the defender's checks are left out, as books leave them out.
    pub(crate) fn leniently(mut self) -> EndgameSolver {
        self.is_lenient = true;
        self
    }

    /// Runs a part of the work for at most about this many nodes. `None` if they were not enough.
    pub(crate) fn within<T>(
        &mut self,
        nodes: u64,
        part: impl FnOnce(&mut Self) -> Result<T, Stopped>,
    ) -> Result<Option<T>, Stopped> {
        let outer = self.search.limit_to(nodes);
        let result = part(self);
        self.search.lift_limit(outer, result)
    }

    /// The moves that lead to a position that passes the test, with any that declines to promote for nothing last.
    fn all_that(
        &mut self,
        position: &Position,
        test: impl Fn(&mut Self, &Position) -> Answer,
    ) -> Result<Vec<Move>, Stopped> {
        let mut found = Vec::new();
        self.collect(position, test, &mut found)?;
        found.sort_by_key(|&mv| (position.declines_for_nothing(mv), !mv.promotes(), mv));
        Ok(found)
    }

    fn collect(
        &mut self,
        position: &Position,
        test: impl Fn(&mut Self, &Position) -> Answer,
        found: &mut Vec<Move>,
    ) -> Result<(), Stopped> {
        let mut open = position.legal_moves();
        self.settle(|this| {
            for mv in std::mem::take(&mut open) {
                match test(this, &position.after(mv))? {
                    Some(works) => found.extend(works.then_some(mv)),
                    None => open.push(mv),
                }
            }
            Ok(open.is_empty().then_some(()))
        })
    }

    /// Asks with ever longer slices, until there is an answer.
    fn settle<T>(
        &mut self,
        mut question: impl FnMut(&mut Self) -> Result<Option<T>, Stopped>,
    ) -> Result<T, Stopped> {
        self.slice = FIRST_SLICE;
        loop {
            match question(self)? {
                Some(answer) => return Ok(answer),
                None => self.slice = self.slice.saturating_mul(4),
            }
        }
    }

    fn mates(&mut self, position: &Position) -> Answer {
        self.search.tick()?;
        let longest = self.longest_mate;
        self.search.within(self.slice, |search| match longest {
            Some(plies) => Ok(search.mating_check(position, plies)?.is_some()),
            None => search.has_mate(position),
        })
    }

    fn is_defence(&mut self, position: &Position) -> Answer {
        Ok(self.mates(position)?.map(|it| !it))
    }

    /// Of the position after the attacker's move, which is the first of `plies`.
    fn is_brinkmate(&mut self, position: &Position, plies: u16) -> Answer {
        let attack = self.attack(position, plies)?;
        Ok(attack.map(|it| it == Attack::Brinkmate))
    }

    /// What comes of that move. `None` if the slice was too short.
    fn attack(&mut self, position: &Position, plies: u16) -> Result<Option<Attack>, Stopped> {
        if let Some(&reply) = self.refuting_replies.get(&(position.key(), plies)) {
            return Ok(Some(Attack::Parried(reply)));
        }
        let is_forcing = match position.passed() {
            Some(threat) => self.mates(&threat)?,
            None => Some(plies > 1),
        };
        let replies = match is_forcing {
            Some(false) => return Ok(Some(Attack::NotForcing)),
            Some(true) => usize::MAX,
            None => REPLIES_TO_A_DOUBTFUL_THREAT,
        };
        let holds = self.find_move(position, replies, |this, after| {
            match this.is_lenient && after.in_check() {
                true => Ok(Some(false)),
                false => Ok(this.wins(after, plies - 1)?.map(|it| !it)),
            }
        })?;
        Ok(match holds {
            Some(Some(reply)) => {
                if plies > 1 && self.longest_mate.is_none() {
                    self.refuting_replies.insert((position.key(), plies), reply);
                }
                Some(Attack::Parried(reply))
            }
            Some(None) if is_forcing.is_some() => Some(Attack::Brinkmate),
            _ => None,
        })
    }

    /// Has the attacker a mate, or a brinkmate that leaves a ply of these for the reply just made?
    fn wins(&mut self, position: &Position, plies: u16) -> Answer {
        let mates = self.mates(position)?;
        if mates == Some(true) || plies < 2 {
            return Ok(mates);
        }
        let found = self.find_move(position, usize::MAX, |this, after| {
            this.is_brinkmate(after, plies - 1)
        })?;
        Ok(match found {
            Some(None) => mates,
            _ => found.map(|_| true),
        })
    }

    /// One of the `most` likeliest moves that leads to a position that passes the test: `Some(None)` if none does.
    fn find_move(
        &mut self,
        position: &Position,
        most: usize,
        test: impl Fn(&mut Self, &Position) -> Answer,
    ) -> Result<Option<Option<Move>>, Stopped> {
        let (side, mut moves) = (position.turn(), position.legal_moves());
        let king = position.king(!self.search.attacker());
        moves.sort_by_cached_key(|&mv| {
            let distance = king.map(|king| king.distance(mv.to()));
            (
                Reverse(self.history.get(&(side, mv)).copied()),
                distance,
                mv.is_drop(),
            )
        });
        let mut answer = Some(None);
        for mv in moves.into_iter().take(most) {
            match test(self, &position.after(mv))? {
                Some(true) => {
                    *self.history.entry((side, mv)).or_default() += 1;
                    return Ok(Some(Some(mv)));
                }
                Some(false) => {}
                None => answer = None,
            }
        }
        Ok(answer)
    }
}
