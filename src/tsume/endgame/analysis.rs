//! Every brinkmate or every defence of any position, as far as the limits allow.

use super::{Answer, EndgameSolver};
use crate::shogi::{Move, Position};
use crate::solver::{FutilityRule, Limits, Stopped};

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

impl EndgameSolver {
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
        let threat = position.passed();
        match threat.map_or(Ok(true), |it| self.search.has_mate(&it)) {
            Ok(false) => Finding::Safe.with(Vec::new()),
            Ok(true) => {
                let findings = [Finding::Lost, Finding::Defence];
                self.moves_that(position, findings, EndgameSolver::is_defence)
            }
            Err(Stopped) => Finding::Unknown.with(Vec::new()),
        }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.search.nodes()
    }

    fn begin(&mut self, position: &Position, limits: &Limits) {
        self.clear();
        self.search.begin(position, FutilityRule::Wide, limits);
    }

    /// Those that lead to a position that passes the test, with the finding for none or for some.
    fn moves_that(
        &mut self,
        position: &Position,
        [none, some]: [Finding; 2],
        test: impl Fn(&mut Self, &Position) -> Answer,
    ) -> Analysis {
        let mut found = Vec::new();
        match self.collect(position, test, &mut found) {
            Err(Stopped) => Finding::Unknown,
            Ok(()) if found.is_empty() => none,
            Ok(()) => some,
        }
        .with(found)
    }
}
