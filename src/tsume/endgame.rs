//! Brinkmates and defences. Both rest on one question: can the player to move force mate by checks?

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::shogi::{Color, Move, Position};
use crate::solver::{FutilityRule, Limits, Search, Stopped};

/// The open questions take turns, each with this many nodes at first, so that a hard one hides no easy answer.
const FIRST_TURN: u64 = 64;
/// While a threat is undecided, this many replies are tried, since any one may settle the move.
const REPLIES_TO_A_DOUBTFUL_THREAT: usize = 3;

/// Each but the last is a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Brinkmate,
    NoBrinkmate,
    /// There is a mate already, so a brinkmate is not asked for.
    Mate,
    Defence,
    Lost,
    /// There is no check and no threat, so a defence is not asked for.
    Safe,
    Unknown,
}

impl Finding {
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Finding::Brinkmate => "brinkmate",
            Finding::NoBrinkmate => "none",
            Finding::Mate => "mate",
            Finding::Defence => "defence",
            Finding::Lost => "lost",
            Finding::Safe => "safe",
            Finding::Unknown => "unknown",
        }
    }

    fn with(self, mut moves: Vec<Move>) -> Analysis {
        moves.sort_by_cached_key(Move::to_string);
        Analysis {
            finding: self,
            moves,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Analysis {
    pub(crate) finding: Finding,
    /// Every move that works; if the finding is unknown, those that are proved so far.
    pub(crate) moves: Vec<Move>,
}

/// `None` if one turn was not enough to tell.
type Answer = Result<Option<bool>, Stopped>;

pub(crate) struct EndgameSolver {
    search: Search,
    /// The nodes of this turn.
    turn: u64,
    /// How often each move has settled a question. It is likely to settle the next as well.
    history: HashMap<(Color, Move), u32>,
}

impl EndgameSolver {
    pub(crate) fn new(table_bytes: usize) -> EndgameSolver {
        EndgameSolver {
            search: Search::new(table_bytes),
            turn: FIRST_TURN,
            history: HashMap::new(),
        }
    }

    /// Every first move of a brinkmate within `plies`, for the player to move.
    pub(crate) fn brinkmates(
        &mut self,
        position: &Position,
        plies: u16,
        limits: &Limits,
    ) -> Analysis {
        self.begin(position, limits);
        match self.search.has_mate(position) {
            Ok(true) => Finding::Mate.with(Vec::new()),
            Ok(false) => {
                let findings = [Finding::NoBrinkmate, Finding::Brinkmate];
                self.moves_that(position, findings, |this, after| {
                    this.is_brinkmate(after, plies)
                })
            }
            Err(Stopped) => Finding::Unknown.with(Vec::new()),
        }
    }

    /// Every move of the player to move after which the other has no mate.
    pub(crate) fn defences(&mut self, position: &Position, limits: &Limits) -> Analysis {
        self.begin(position, limits);
        self.search.turn_against(position);
        match position
            .passed()
            .map_or(Ok(true), |threat| self.search.has_mate(&threat))
        {
            Ok(false) => Finding::Safe.with(Vec::new()),
            Ok(true) => self.moves_that(
                position,
                [Finding::Lost, Finding::Defence],
                |this, after| Ok(this.mates(after)?.map(|it| !it)),
            ),
            Err(Stopped) => Finding::Unknown.with(Vec::new()),
        }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.search.nodes()
    }

    fn begin(&mut self, position: &Position, limits: &Limits) {
        self.history.clear();
        self.search.clear();
        self.search.begin(position, FutilityRule::Wide, limits);
    }

    /// Those that lead to a position that passes the test, with the finding for none or for some.
    fn moves_that(
        &mut self,
        position: &Position,
        [none, some]: [Finding; 2],
        test: impl Fn(&mut Self, &Position) -> Answer,
    ) -> Analysis {
        let (mut open, mut found) = (position.legal_moves(), Vec::new());
        self.turn = FIRST_TURN;
        while !open.is_empty() {
            for mv in std::mem::take(&mut open) {
                match test(self, &position.after(mv)) {
                    Ok(Some(works)) => found.extend(works.then_some(mv)),
                    Ok(None) => open.push(mv),
                    Err(Stopped) => return Finding::Unknown.with(found),
                }
            }
            self.turn = self.turn.saturating_mul(4);
        }
        if found.is_empty() { none } else { some }.with(found)
    }

    fn mates(&mut self, position: &Position) -> Answer {
        self.search.tick()?;
        self.search
            .within(self.turn, |search| search.has_mate(position))
    }

    /// Of the position after the attacker's move, which is the first of `plies`.
    fn is_brinkmate(&mut self, position: &Position, plies: u16) -> Answer {
        let is_forcing = match position.passed() {
            Some(threat) => self.mates(&threat)?,
            None => Some(plies > 1),
        };
        let replies = match is_forcing {
            Some(false) => return Ok(Some(false)),
            Some(true) => usize::MAX,
            None => REPLIES_TO_A_DOUBTFUL_THREAT,
        };
        let holds = self.any_move(position, replies, |this, after| {
            Ok(this.wins(after, plies - 1)?.map(|it| !it))
        })?;
        Ok(match holds {
            Some(true) => Some(false),
            Some(false) => is_forcing,
            None => None,
        })
    }

    /// Has the attacker a mate, or a brinkmate that leaves a ply of these for the reply just made?
    fn wins(&mut self, position: &Position, plies: u16) -> Answer {
        let mates = self.mates(position)?;
        if mates == Some(true) || plies < 2 {
            return Ok(mates);
        }
        let found = self.any_move(position, usize::MAX, |this, after| {
            this.is_brinkmate(after, plies - 1)
        })?;
        Ok(if found == Some(false) { mates } else { found })
    }

    /// Does one of the `most` likeliest moves lead to a position that passes the test?
    fn any_move(
        &mut self,
        position: &Position,
        most: usize,
        test: impl Fn(&mut Self, &Position) -> Answer,
    ) -> Answer {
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
        let mut answer = Some(false);
        for mv in moves.into_iter().take(most) {
            match test(self, &position.after(mv))? {
                Some(true) => {
                    *self.history.entry((side, mv)).or_default() += 1;
                    return Ok(Some(true));
                }
                Some(false) => {}
                None => answer = None,
            }
        }
        Ok(answer)
    }
}
