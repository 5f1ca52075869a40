//! The one entry for analysis: a position and a budget in; scores, best lines and the depth out.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::analysis::{Analysis, Score, Variation};
use super::budget::{Budget, SearchLimits};
use super::search::{Candidate, search};
use super::skill::Skill;
use super::usi_client::{Failure, UsiClient};
use crate::shogi::game::{End, Game};
use crate::shogi::{Move, Position};

/// The built-in engine, or a USI engine with its name. Copies share its process.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Analyst {
    /// One with a process cannot be sent to a worker that shares no memory.
    #[serde(serialize_with = "only_built_in", deserialize_with = "built_in")]
    engine: Option<(String, Arc<Mutex<UsiClient>>)>,
    /// For each position of a game, instead of a fixed number of nodes.
    pub(crate) time: Option<Duration>,
}

fn only_built_in<T, S: Serializer>(engine: &Option<T>, out: S) -> Result<S::Ok, S::Error> {
    match engine {
        Some(_) => Err(S::Error::custom("a process cannot be sent")),
        None => out.serialize_unit(),
    }
}

fn built_in<'a, T, D: Deserializer<'a>>(input: D) -> Result<Option<T>, D::Error> {
    <()>::deserialize(input).map(|()| None)
}

impl Analyst {
    pub(crate) fn usi(name: String, client: UsiClient, time: Duration) -> Analyst {
        Analyst {
            engine: Some((name, Arc::new(Mutex::new(client)))),
            time: Some(time),
        }
    }

    /// How many of so many threads it can keep busy.
    pub(crate) fn at_once(&self, threads: usize) -> usize {
        if self.engine.is_some() { 1 } else { threads }
    }

    /// For one position of a game.
    pub(crate) fn budget(&self, stop: &Arc<AtomicBool>) -> Budget {
        Budget {
            time: self.time,
            nodes: self.time.is_none().then_some(Budget::QUICK),
            ..Budget::nodes(0, stop)
        }
    }

    pub(crate) fn name(&self) -> Option<&str> {
        self.engine.as_ref().map(|(name, _)| name.as_str())
    }

    /// With up to so many lines. Mates are our own solver's to prove, whichever engine estimates the rest.
    pub(crate) fn analyse(
        &self,
        game: &Game,
        lines: usize,
        budget: Budget,
    ) -> Result<Analysis, Failure> {
        let Some((_, client)) = &self.engine else {
            return Ok(analyse(game, lines, budget));
        };
        let limits = SearchLimits::new(Skill::ANALYSIS, budget.clone());
        if let Some(analysis) = settled(game, &limits) {
            return Ok(analysis);
        }
        let mut client = client.lock().unwrap_or_else(PoisonError::into_inner);
        let said = client.analyse(game, lines, limits.expected_time(), &limits.stop)?;
        // An engine gives no score for a move from its book, or for the only one.
        Ok(said.unwrap_or_else(|| analyse(game, lines, budget)))
    }
}

/// By the built-in engine. A budget in nodes gives the same result on every run.
pub(crate) fn analyse(game: &Game, lines: usize, budget: Budget) -> Analysis {
    let limits = SearchLimits::new(Skill::ANALYSIS, budget);
    settled(game, &limits).unwrap_or_else(|| {
        let (position, mut moves) = (game.position(), game.position().legal_moves());
        moves.retain(|&mv| !position.declines_for_nothing(mv));
        let candidates = moves.into_iter().map(|mv| Candidate::new(mv, 0));
        search(game, candidates.collect(), lines, &limits, &|_| {})
    })
}

/// The same for a position without its history, where only the best line is wanted.
pub(crate) fn best_line(position: Position, budget: Budget) -> Variation {
    analyse(&Game::new(position), 1, budget).best().clone()
}

/// The analysis of a position that needs no game search: the rules or the mate solver decide it.
fn settled(game: &Game, limits: &SearchLimits) -> Option<Analysis> {
    let (score, mate): (_, Option<Vec<Move>>) = match game.end() {
        Some(End::Repetition) => (Score::Points(0), None),
        Some(End::Mated) => (Score::Losing, Some(Vec::new())),
        Some(End::NoMove) => (Score::Losing, None),
        Some(End::PerpetualCheck(loser)) if loser == game.turn() => (Score::Losing, None),
        Some(End::PerpetualCheck(_)) => (Score::Winning, None),
        _ if game.declaration().wins() => (Score::Winning, None),
        _ => (Score::Winning, Some(limits.mate(game)?)),
    };
    Some(Analysis::without_search(Variation {
        is_mate: mate.is_some(),
        ..Variation::new(score, mate.unwrap_or_default())
    }))
}
