//! Futile interpositions, and how long a defence lasts without them.

use super::Rules;
use super::limits::Stopped;
use super::search::Search;
use crate::shogi::attacks::between;
use crate::shogi::{Move, Position};

/// Which interpositions can be futile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FutilityRule {
    /// None, as in a game.
    Strict,
    /// A drop, when the piece that it blocked captures it.
    Narrow,
    /// A drop or a moved piece, when any piece captures it with check.
    Wide,
}

impl From<Rules> for FutilityRule {
    fn from(rules: Rules) -> FutilityRule {
        match rules {
            Rules::Tsume => FutilityRule::Wide,
            Rules::Game => FutilityRule::Strict,
        }
    }
}

/// How long a defender in check lasts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Resistance {
    pub(crate) plies: u16,
    /// The real defences that last that long; none if it is mate already.
    pub(crate) longest: Vec<Move>,
}

/// The captures that could show a defence to be futile, each with the position once the captured
/// piece is handed back. There are none unless it is an interposition.
pub(super) fn recaptures(
    position: &Position,
    defence: Move,
    futility: FutilityRule,
) -> Vec<(Move, Position)> {
    let (square, mut found) = (defence.to(), Vec::new());
    let may_be_futile = match futility {
        FutilityRule::Strict => false,
        FutilityRule::Narrow => defence.is_drop(),
        FutilityRule::Wide => defence.origin() != position.king(position.turn()),
    };
    let (Some(king), Some(kind)) = (position.king(position.turn()), position.moved_kind(defence))
    else {
        return found;
    };
    if may_be_futile && position.check_gap().has(square) {
        let blocked = position.after(defence);
        blocked.each_board_check(|capture| {
            let was_blocked = |from| between(from, king).has(square);
            if capture.to() == square
                && (futility == FutilityRule::Wide || capture.origin().is_some_and(was_blocked))
            {
                let mut next = blocked.after(capture);
                next.hand_over(blocked.turn(), kind.unpromoted());
                found.push((capture, next));
            }
        });
    }
    found
}

impl Search {
    pub(crate) fn futility(&self) -> FutilityRule {
        self.futility
    }

    /// Asks under another rule, on the same table and budget.
    pub(crate) fn under<T>(
        &mut self,
        futility: FutilityRule,
        work: impl FnOnce(&mut Search) -> T,
    ) -> T {
        let usual = std::mem::replace(&mut self.futility, futility);
        let answer = work(self);
        self.futility = usual;
        answer
    }

    /// The capture after which, with the piece handed back, the defender lasts at most `plies`.
    pub(crate) fn futile_by(
        &mut self,
        position: &Position,
        defence: Move,
        plies: u16,
    ) -> Result<Option<Move>, Stopped> {
        for (capture, next) in recaptures(position, defence, self.futility) {
            // Blocks and captures that go round in a circle prove nothing. What is found on the
            // way then depends on where the circle was entered, and is not stored.
            if self.blocked.contains(&(next.key() ^ u64::from(plies))) {
                self.blocks_cycled = true;
                continue;
            }
            self.blocked.push(next.key() ^ u64::from(plies));
            let lost = self.is_lost(&next, plies);
            self.blocked.pop();
            self.blocks_cycled &= !self.blocked.is_empty();
            if lost? {
                return Ok(Some(capture));
            }
        }
        Ok(None)
    }

    pub(super) fn is_futile(
        &mut self,
        position: &Position,
        defence: Move,
        plies: u16,
    ) -> Result<bool, Stopped> {
        Ok(self.futile_by(position, defence, plies)?.is_some())
    }

    /// How long the defender, to move and in check, lasts, if that is at most `limit` plies.
    ///
    /// The length rises from one real defence to the next, and a block is set aside only if it is
    /// futile at a length so reached.
    pub(crate) fn resistance(
        &mut self,
        position: &Position,
        limit: u16,
    ) -> Result<Option<Resistance>, Stopped> {
        let mut left = position.legal_moves();
        let mut reached = Resistance {
            plies: 0,
            longest: Vec::new(),
        };
        loop {
            let plies = reached.plies;
            left = self.those(left, |search, defence| {
                Ok(!search.is_futile(position, defence, plies)?)
            })?;
            if left.is_empty() {
                return Ok(Some(reached));
            }
            reached.longest.clear();
            while reached.longest.is_empty() {
                if limit - reached.plies < 2 {
                    return Ok(None);
                }
                reached.plies += 2;
                let plies = reached.plies;
                reached.longest = self.those(left.clone(), |search, defence| {
                    search.is_beaten(position, defence, plies)
                })?;
            }
            left.retain(|defence| !reached.longest.contains(defence));
        }
    }

    /// The moves that pass a test that needs the search.
    pub(crate) fn those(
        &mut self,
        moves: Vec<Move>,
        mut test: impl FnMut(&mut Search, Move) -> Result<bool, Stopped>,
    ) -> Result<Vec<Move>, Stopped> {
        let mut passed = Vec::new();
        for mv in moves {
            if test(self, mv)? {
                passed.push(mv);
            }
        }
        Ok(passed)
    }
}
