//! A move beside the best one, if it is clearly worse.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::cause::Cause;
use super::mates::Mates;
use super::reason::Reason;
use crate::content::pack::{Puzzle, PuzzleKind, RulesFrom};
use crate::engine::tactic::Exercise;
use crate::engine::{Judgement, Score, Variation};
use crate::shogi::game::Game;
use crate::shogi::{Move, Position};
use crate::solver::Rules;
use crate::trainer::review::usual_rating;

/// Missing a mate as short as this is a mistake, even in a game that is won anyway.
const SHORT_MATE: usize = 5;
/// A longer line teaches no more, and its end is the least certain.
const PLIES_SHOWN: usize = 5;
/// A loss that only the evaluation sees is less certain, and must be this large to be a blunder.
const UNEXPLAINED_BLUNDER: f32 = 0.25;
/// For a mistake that takes judgement or deep reading to avoid.
const UNEXPLAINED_RATING: u32 = 1_600;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mistake {
    pub(crate) judgement: Judgement,
    /// Both begin in this position, each with its move.
    pub(crate) position: Position,
    pub(crate) best: Variation,
    pub(crate) played: Variation,
    /// None if nothing could be confirmed on the board.
    pub(crate) cause: Option<Cause>,
    /// For the best move.
    pub(crate) reason: Reason,
}

impl Mistake {
    /// Of two lines from where a game stands, each of which has a move.
    pub(crate) fn of(
        game: &Game,
        mut best: Variation,
        mut played: Variation,
        stop: &Arc<AtomicBool>,
    ) -> Option<Mistake> {
        let (position, mates) = (game.position(), Mates::new(stop));
        let (us, after) = (position.turn(), position.after(played.moves[0]));
        let mut judgement = Judgement::of(best.score, played.score);
        let cause = if best.is_mate && best.score == Score::Winning {
            // A check that mates more slowly is no miss, nor is one that might.
            (mates.has_mate(us, &after) == Some(false)).then_some(())?;
            let shortest = mates.shortest(position);
            let plies = shortest.as_ref().map(Vec::len);
            best.moves = shortest.unwrap_or(best.moves);
            if plies.is_some_and(|plies| plies <= SHORT_MATE) && !has_just_missed_one(game, &mates)
            {
                judgement = judgement.max(Some(Judgement::Mistake));
            }
            Some(Cause::MateMissed(plies))
        } else if played.is_mate && judgement.is_some() {
            (mates.has_mate(!us, &position.after(best.moves[0])) != Some(true)).then_some(())?;
            let shortest = mates.shortest(&after);
            let plies = shortest.as_ref().map(Vec::len);
            if let Some(mate) = shortest {
                played.moves.splice(1.., mate);
            }
            Some(match mates.threatens(position) {
                Some(true) => Cause::ThreatIgnored(plies),
                _ => Cause::MateAllowed(plies),
            })
        } else {
            judgement?;
            let cause = Cause::of(position, &best, &played, &mates);
            if cause.is_none()
                && best.score.chances() - played.score.chances() < UNEXPLAINED_BLUNDER
            {
                judgement = judgement.min(Some(Judgement::Mistake));
            }
            cause
        };
        Some(Mistake {
            judgement: judgement?,
            position: position.clone(),
            reason: Reason::of(position, &best.moves, stop),
            best,
            played,
            cause,
        })
    }

    pub(crate) fn mv(&self) -> Move {
        self.played.moves[0]
    }

    pub(crate) fn chances_lost(&self) -> f32 {
        self.best.score.chances() - self.played.score.chances()
    }

    /// The move, and the line that punishes it.
    pub(crate) fn played_line(&self) -> &[Move] {
        let plies = match &self.cause {
            _ if self.played.is_mate => usize::MAX,
            Some(Cause::Allowed(tactic)) => 1 + tactic.line.len().max(3),
            _ => 1 + PLIES_SHOWN,
        };
        with_recaptures(&self.played.moves, plies)
    }

    pub(crate) fn better_line(&self) -> &[Move] {
        let plies = match &self.cause {
            _ if self.best.is_mate => usize::MAX,
            Some(Cause::Missed(tactic)) => tactic.line.len().max(3),
            _ => PLIES_SHOWN,
        };
        with_recaptures(&self.best.moves, plies)
    }

    /// To avoid the mistake, the learner has to see its punishment.
    fn punishment_rating(&self) -> u32 {
        match &self.cause {
            Some(Cause::Allowed(tactic)) => {
                Exercise::of(&self.position.after(self.mv()), &tactic.line).rating
            }
            Some(Cause::MateAllowed(Some(plies)) | Cause::ThreatIgnored(Some(plies))) => {
                usual_rating(*plies)
            }
            _ => UNEXPLAINED_RATING,
        }
    }

    /// The position again: a mate to find, or else any good move.
    pub(crate) fn puzzle(&self, source: String) -> Option<Puzzle> {
        let (kind, solution, rating) = match &self.cause {
            Some(Cause::MateMissed(_)) => (PuzzleKind::Mate, self.best.moves.clone(), None),
            Some(Cause::Missed(_)) => {
                let exercise = Exercise::of(&self.position, &self.best.moves);
                (PuzzleKind::Tactic, exercise.solution, Some(exercise.rating))
            }
            _ => {
                let better = self.best.moves[..1].to_vec();
                (PuzzleKind::Tactic, better, Some(self.punishment_rating()))
            }
        };
        let problem = kind
            .problem(self.position.clone(), Some(Rules::Game))
            .ok()?;
        Some(Puzzle {
            rules_from: RulesFrom::Choice,
            solution,
            rating,
            source: Some(source),
            ..Puzzle::of_kind(kind, problem)
        })
    }
}

/// The first so many moves. A line that stopped in the middle of an exchange would show a piece lost for nothing.
fn with_recaptures(line: &[Move], plies: usize) -> &[Move] {
    let ends = |&at: &usize| line[at].to() != line[at - 1].to();
    &line[..(plies..line.len()).find(ends).unwrap_or(line.len())]
}

/// A beginner may leave one mate on the board for many moves. It is pointed out once.
fn has_just_missed_one(game: &Game, mates: &Mates) -> bool {
    let [.., before, after, _] = game.positions() else {
        return false;
    };
    let us = before.turn();
    mates.has_mate(us, after) == Some(false)
        && mates.has_mate(us, before) == Some(true)
        && mates
            .shortest(before)
            .is_some_and(|line| line.len() <= SHORT_MATE)
}

#[test]
fn a_line_is_not_cut_in_the_middle_of_an_exchange() {
    let line = ["7g7f", "3c3d", "8h2b+", "3a2b", "B*4e"].map(|it| it.parse().unwrap());
    let lengths = [2, 3, 4, usize::MAX].map(|plies| with_recaptures(&line, plies).len());
    assert_eq!(lengths, [2, 4, 4, 5]);
}
