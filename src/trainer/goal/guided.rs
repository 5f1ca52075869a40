//! The goal of a lesson's plan. A move that leaves it is called wrong only for a cause that the board confirms.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::best_lines::BestLines;
use super::{Effect, Goal, Ruling, Study, Submission};
use crate::content::lesson::{Aim, Condition, Plan, Planned, PlayOn, reordered};
use crate::content::pack::Puzzle;
use crate::engine::{Budget, Judgement, Score, clearly_better_move};
use crate::shogi::game::Game;
use crate::shogi::{Illegal, Move, Position};
use crate::solver::Limits;
use crate::trainer::analysis::{Cause, Mistake, Reason};

/// A move that is rated no further below the line's is called sound. A pawn is 100.
const SOUND: i32 = 100;

#[derive(Serialize, Deserialize)]
pub(crate) struct Guided {
    start: Position,
    plan: Arc<Plan>,
    /// What is left of the line, by the key of each position that the learner has come to.
    rest: HashMap<u64, Vec<Planned>>,
    /// The moves that hints and solutions have shown, with the keys of their positions.
    shown: HashSet<(u64, Move)>,
    best_lines: BestLines,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum GuidedVerdict {
    Illegal(Illegal),
    Follows {
        reply: Option<Move>,
        is_last: bool,
        /// The teacher's, on the move and on the reply.
        notes: [Option<String>; 2],
    },
    /// Not the line's move, but it does what was asked.
    AsGood(Reason),
    /// Not what was asked, and no mistake that could be shown.
    Other {
        is_sound: bool,
        unmet: Option<Condition>,
    },
    Bad(Box<Mistake>),
    Foreseen(String),
    /// In playing on: with this reply; the goal is met; the reply leaves no move.
    GoesOn(Move),
    Met,
    Lost(Move),
}

impl Ruling for GuidedVerdict {
    fn effect(&self) -> Effect {
        use GuidedVerdict::*;
        match self {
            Illegal(_) | Other { .. } => Effect::Void,
            Follows { is_last: true, .. } | AsGood(_) | Met => Effect::Solves,
            Follows { .. } | GoesOn(_) => Effect::Best,
            Bad(_) | Foreseen(_) | Lost(_) => Effect::Fails,
        }
    }

    fn reply(&self) -> Option<Move> {
        match *self {
            GuidedVerdict::Follows { reply, .. } => reply,
            GuidedVerdict::GoesOn(reply) | GuidedVerdict::Lost(reply) => Some(reply),
            _ => None,
        }
    }
}

impl Guided {
    /// Judged as in a level game, so that a lost piece counts even with a large handicap.
    fn mistake(
        &mut self,
        position: &Position,
        moves: [Move; 2],
        limits: &Limits,
    ) -> Option<Box<Mistake>> {
        let [mut better, mut played] = moves.map(|mv| self.best_lines.with(position, mv, limits));
        [better.score, played.score] = better.score.as_if_level(played.score);
        let game = Game::new(position.clone());
        Mistake::of(&game, better, played, &limits.cancel_flag()).map(Box::new)
    }

    /// Plays the first move of a line, and its reply.
    fn advance(&mut self, position: &Position, line: &[Planned]) -> GuidedVerdict {
        let (mv, reply) = (line[0].mv, line.get(1).map(|it| it.mv));
        let (after, rest) = (position.after(mv), line.get(2..).unwrap_or_default());
        if let Some(reply) = reply {
            self.rest.insert(after.after(reply).key(), rest.to_vec());
        }
        let note = |at, mv| self.plan.note(&self.start, at, mv).map(str::to_owned);
        GuidedVerdict::Follows {
            reply,
            is_last: rest.is_empty(),
            notes: [note(position, mv), reply.and_then(|it| note(&after, it))],
        }
    }

    fn follow(&mut self, position: &Position, mv: Move, limits: &Limits) -> GuidedVerdict {
        let rest = self.rest.get(&position.key()).cloned().unwrap_or_default();
        let planned = rest.first().map_or(mv, |it| it.mv);
        if planned == mv && !rest.is_empty() {
            return self.advance(position, &rest);
        }
        let mistake = self.mistake(position, [planned, mv], limits);
        let judgement = mistake.as_ref().map(|it| it.judgement);
        let is_playable = judgement <= Some(Judgement::Inaccuracy);
        // Where the line wins by force, material left untaken is not what a move lacks.
        let is_shown = |it: &Mistake| match it.cause {
            Some(Cause::Missed(_)) => it.best.score != Score::Winning,
            _ => it.cause.is_some(),
        };
        if let Some(mistake) = mistake.filter(|it| !is_playable && is_shown(it)) {
            return GuidedVerdict::Bad(mistake);
        } else if is_playable && let Some(line) = reordered(position, &rest, mv) {
            return self.advance(position, &line);
        }
        let (is_accepted, unmet) = match &self.plan.aim {
            Aim::GoodMove(Some(goal)) if *position == self.start => {
                (is_playable, goal.unmet(position, mv))
            }
            Aim::GoodMove(_) => (judgement.is_none(), None),
            _ => (false, None),
        };
        if is_accepted && unmet.is_none() {
            let line = self.best_lines.with(position, mv, limits).moves;
            return GuidedVerdict::AsGood(Reason::of(position, &line, &limits.cancel_flag()));
        }
        let [planned, played] = [planned, mv].map(|it| self.best_lines.with(position, it, limits));
        let is_sound =
            judgement.is_none() && planned.score.points() - played.score.points() <= SOUND;
        GuidedVerdict::Other { is_sound, unmet }
    }

    /// Only a blunder that loses something is taken back: a chance missed may come again.
    fn play_on(
        &mut self,
        play: &PlayOn,
        position: &Position,
        mv: Move,
        limits: &Limits,
    ) -> GuidedVerdict {
        let (stop, after) = (limits.cancel_flag(), position.after(mv));
        let is_plain = |it: &Mistake| {
            it.judgement == Judgement::Blunder
                && it.cause.as_ref().is_some_and(|it| !it.is_a_miss())
        };
        if !self.shown.contains(&(position.key(), mv))
            && let Some(better) =
                clearly_better_move(position, mv, Budget::nodes(Budget::QUICK, &stop))
            && let Some(mistake) = self.mistake(position, [better, mv], limits)
            && is_plain(&mistake)
        {
            return GuidedVerdict::Bad(mistake);
        }
        let reply = (!play.is_met(position, mv)).then(|| play.reply(&after, &stop));
        match reply.flatten() {
            Some(reply) if after.after(reply).legal_moves().is_empty() => {
                GuidedVerdict::Lost(reply)
            }
            Some(reply) => GuidedVerdict::GoesOn(reply),
            None => GuidedVerdict::Met,
        }
    }
}

impl Goal for Guided {
    type Verdict = GuidedVerdict;
    /// Whether there is a line to follow.
    type Idea = bool;

    fn new(puzzle: &Puzzle) -> Guided {
        let plan = (puzzle.plan.clone()).unwrap_or_else(|| Arc::new(Plan::new(Aim::Follow)));
        Guided {
            start: puzzle.position().clone(),
            rest: HashMap::from([(puzzle.position().key(), plan.line.clone())]),
            plan,
            shown: HashSet::new(),
            best_lines: BestLines::default(),
        }
    }

    fn objection(position: &Position, mv: Move, _: bool) -> Option<GuidedVerdict> {
        position.play(mv).err().map(GuidedVerdict::Illegal)
    }

    fn judge(&mut self, submission: &Submission, limits: &Limits) -> GuidedVerdict {
        let (position, mv, plan) = (&submission.position, submission.mv, Arc::clone(&self.plan));
        let mut traps = plan.traps.iter().filter(|_| *position == self.start);
        if let Some(objection) = Guided::objection(position, mv, true) {
            objection
        } else if let Some(trap) = traps.find(|it| it.catches(position, mv)) {
            GuidedVerdict::Foreseen(trap.text.clone())
        } else if let Aim::PlayOn(play) = &plan.aim {
            self.play_on(play, position, mv, limits)
        } else {
            self.follow(position, mv, limits)
        }
    }

    fn best_line(&mut self, position: &Position, limits: &Limits) -> Option<Vec<Move>> {
        let Aim::PlayOn(play) = &self.plan.aim else {
            let rest = self.rest.get(&position.key())?;
            return Some(rest.iter().map(|it| it.mv).collect());
        };
        let (line, _) = play.demonstrate(position, &limits.cancel_flag());
        let mut at = position.clone();
        for &mv in &line {
            self.shown.insert((at.key(), mv));
            at.apply(mv);
        }
        (!line.is_empty()).then_some(line)
    }

    fn study(&mut self, puzzle: &mut Puzzle, limits: &Limits) -> Study {
        let line = self.best_line(puzzle.position(), limits);
        line.map_or(Study::Unsolvable, Study::Solution)
    }

    fn idea(&mut self, _: &Position, _: Move, _: &[Move], _: &Limits) -> bool {
        self.plan.aim == Aim::Follow
    }
}
