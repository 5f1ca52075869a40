//! A brinkmate or a defence as an exercise: its answer, its flaws, its shapes and how hard it is.

use serde::{Deserialize, Serialize};

use super::{EndgameSolver, EndgameVerdict, Shape};
use crate::shogi::attacks::{attacks, ray};
use crate::shogi::{Bitboard, Move, Position};
use crate::solver::Stopped;

/// A longer brinkmate is checked only at its end.
pub(crate) const LONGEST_PROVED: u16 = 3;
pub(crate) const MOST_DEFENCES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum EndgameFlaw {
    /// A brinkmate is asked for where there is a mate.
    HasMate,
    /// There is none within so many plies.
    NoBrinkmate(u16),
    /// A defence is asked for where there is no check and no threat.
    Safe,
    Lost,
    /// A mate-or-not has no check to read.
    NoCheck,
    /// The move with this index in the stored line does not work.
    WrongAnswer(usize),
    /// The stored line of a mate-or-not is no forced mate.
    WrongMate,
    /// This move is a brinkmate in 1, and the stored line is longer.
    Shorter(Move),
    SecondSolution(Move),
    ManyDefences(usize),
    /// No move fails but by ignoring the danger.
    NoChoice,
    /// A tactic's position has no legal move.
    Over,
    /// The engine rates this move of a tactic nearly as highly as the solution, or higher.
    NoClearBest(Move),
    /// The search ran out, or the stored line is too long to prove.
    Unproved,
}

impl EndgameFlaw {
    /// Does it leave nothing to solve?
    pub(crate) fn is_fatal(self) -> bool {
        use EndgameFlaw::*;
        matches!(
            self,
            HasMate | NoBrinkmate(_) | Safe | Lost | NoCheck | Over
        )
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Survey {
    /// It ends on the brinkmate, or is the one move of the defence. It is the stored line if that works.
    pub(crate) solution: Vec<Move>,
    pub(crate) flaws: Vec<EndgameFlaw>,
    pub(crate) shapes: Vec<Shape>,
    /// An estimate, whose weights are judgement.
    pub(crate) rating: Option<u32>,
    /// The longest mate that the learner has to see.
    pub(crate) longest_mate: u16,
}

impl Survey {
    fn flawed(flaw: EndgameFlaw) -> Survey {
        Survey {
            flaws: vec![flaw],
            ..Survey::default()
        }
    }

    /// The stored line, on trust.
    pub(crate) fn unproved(line: &[Move]) -> Survey {
        Survey {
            solution: line.to_vec(),
            ..Survey::flawed(EndgameFlaw::Unproved)
        }
    }
}

/// A stored line as far as its last quiet attacking move, without any mate that follows.
pub(crate) fn up_to_brinkmate<'a>(start: &Position, line: &'a [Move]) -> &'a [Move] {
    let is_quiet = |&plies: &usize| plies % 2 == 1 && !start.after_all(&line[..plies]).in_check();
    &line[..(1..=line.len()).rfind(is_quiet).unwrap_or(0)]
}

/// Do two moves differ only in promotion, or in how far along one line a slider stands?
fn is_same_idea(position: &Position, one: Move, other: Move) -> bool {
    let same_piece =
        (one.origin(), position.moved_kind(one)) == (other.origin(), position.moved_kind(other));
    let slider = (position.after(one).piece_at(one.to())).filter(|it| it.kind.is_slider());
    let is_in_line = slider.is_some_and(|piece| match one.origin() {
        Some(from) => ray(from, one.to()).has(other.to()),
        None => {
            let reaches = |a: Move, b: Move| attacks(piece, a.to(), Bitboard::EMPTY).has(b.to());
            reaches(one, other) || reaches(other, one)
        }
    });
    same_piece && (one.to() == other.to() || is_in_line)
}

fn rounded(points: usize) -> Option<u32> {
    u32::try_from(points / 10 * 10).ok()
}

fn clutter(position: &Position) -> usize {
    12 * position.occupied().len().clamp(4, 16) as usize - 48
}

impl EndgameSolver {
    /// Of the player to move, whichever side the solver has begun for.
    pub(crate) fn survey(&mut self, start: &Position, stored: &[Move]) -> Result<Survey, Stopped> {
        self.survey_within(start, stored, LONGEST_PROVED)
    }

    /// The same, looking for no brinkmate of more than so many plies.
    pub(crate) fn survey_within(
        &mut self,
        start: &Position,
        stored: &[Move],
        most: u16,
    ) -> Result<Survey, Stopped> {
        match start.turn() == self.search.attacker() {
            true => self.survey_brinkmate(start, up_to_brinkmate(start, stored), most),
            false => self.survey_defence(start, stored.first().copied()),
        }
    }

    /// The fewest plies of a brinkmate, up to `most`, and the moves that begin one.
    pub(crate) fn shortest_brinkmates(
        &mut self,
        position: &Position,
        most: u16,
    ) -> Result<Option<(u16, Vec<Move>)>, Stopped> {
        for plies in (1..=most).step_by(2) {
            let keys = self.all_that(position, |this, after| this.is_brinkmate(after, plies))?;
            if !keys.is_empty() {
                return Ok(Some((plies, keys)));
            }
        }
        Ok(None)
    }

    /// Every move after which the attacker has no mate.
    pub(crate) fn all_defences(&mut self, position: &Position) -> Result<Vec<Move>, Stopped> {
        self.all_that(position, EndgameSolver::is_defence)
    }

    fn survey_brinkmate(
        &mut self,
        start: &Position,
        stored: &[Move],
        most: u16,
    ) -> Result<Survey, Stopped> {
        if self.search.has_mate(start)? {
            return Ok(Survey::flawed(EndgameFlaw::HasMate));
        } else if stored.len() > usize::from(LONGEST_PROVED) {
            let (end, mut survey) = (start.after_all(stored), Survey::unproved(stored));
            if !self.settle(|this| this.is_brinkmate(&end, 1))? {
                survey.flaws = vec![EndgameFlaw::WrongAnswer(stored.len() - 1)];
                survey.flaws.push(EndgameFlaw::Unproved);
            }
            return Ok(survey);
        }
        let Some((plies, keys)) = self.shortest_brinkmates(start, most)? else {
            return Ok(Survey::flawed(EndgameFlaw::NoBrinkmate(most)));
        };
        let mut survey = Survey::default();
        let key = stored.first().copied().filter(|it| keys.contains(it));
        let key = key.unwrap_or(keys[0]);
        if stored.len() > usize::from(plies) {
            survey.flaws.push(EndgameFlaw::Shorter(key));
        }
        let rival = keys.iter().find(|&&it| !is_same_idea(start, key, it));
        (survey.flaws).extend(rival.copied().map(EndgameFlaw::SecondSolution));
        let (mut position, mut mv, mut points) = (start.clone(), key, 560 + clutter(start));
        loop {
            let (after, ply) = (position.after(mv), survey.solution.len());
            survey.solution.push(mv);
            let mut shapes = self.shapes(&position, mv)?;
            shapes.retain(|shape| !survey.shapes.contains(shape));
            survey.shapes.extend(shapes);
            let is_offered = after.legal_moves().iter().any(|it| it.to() == mv.to());
            points += 40 * usize::from(!mv.is_drop()) + 130 * usize::from(is_offered);
            let reply = stored.get(ply + 1).copied();
            match self.judge_attack(&after, plies - ply as u16, reply)? {
                EndgameVerdict::Forcing { reply, .. } => {
                    survey.solution.push(reply);
                    position = after.after(reply);
                    let (_, keys) = self.shortest_brinkmates(&position, 1)?.ok_or(Stopped)?;
                    let next = stored.get(ply + 2).filter(|it| keys.contains(it));
                    (mv, points) = (*next.unwrap_or(&keys[0]), points + 260);
                }
                EndgameVerdict::Brinkmate { threat, mate, .. } => {
                    let threat = u16::try_from(threat.len()).unwrap_or(u16::MAX);
                    survey.longest_mate = mate.map_or(u16::MAX, |it| it.max(threat));
                    points += 50 * usize::from(threat.min(9) - 1);
                    points += 70 * usize::from(survey.longest_mate.min(9) - 1);
                    break;
                }
                _ => return Err(Stopped),
            }
        }
        if stored.len() <= usize::from(plies) {
            let fork = (stored.iter().zip(&survey.solution)).position(|(kept, ours)| kept != ours);
            let is_short = !stored.is_empty() && stored.len() < survey.solution.len();
            let wrong = fork.or(is_short.then(|| stored.len() - 1));
            survey.flaws.extend(wrong.map(EndgameFlaw::WrongAnswer));
        }
        survey.rating = rounded(points + 25 * start.hand(start.turn()).iter().count());
        Ok(survey)
    }

    fn survey_defence(
        &mut self,
        start: &Position,
        stored: Option<Move>,
    ) -> Result<Survey, Stopped> {
        let Some(threat) = self.threat(start)? else {
            return Ok(Survey::flawed(EndgameFlaw::Safe));
        };
        let keys = self.all_defences(start)?;
        let Some(&key) = keys.iter().find(|&&it| Some(it) == stored).or(keys.first()) else {
            return Ok(Survey::flawed(EndgameFlaw::Lost));
        };
        let mut survey = Survey {
            solution: vec![key],
            shapes: self.shapes(start, key)?,
            longest_mate: u16::try_from(threat.len()).unwrap_or(u16::MAX),
            ..Survey::default()
        };
        let mut failures = self.parries(start, &threat)?;
        failures.retain(|mv| !keys.contains(mv));
        for &failure in &failures {
            let plies = self.mate(&start.after(failure))?.len();
            survey.longest_mate = (survey.longest_mate).max(plies.try_into().unwrap_or(u16::MAX));
        }
        let is_wrong = stored.is_some_and(|it| it != key);
        let flaws = [
            is_wrong.then_some(EndgameFlaw::WrongAnswer(0)),
            (keys.len() > MOST_DEFENCES).then_some(EndgameFlaw::ManyDefences(keys.len())),
            failures.is_empty().then_some(EndgameFlaw::NoChoice),
        ];
        survey.flaws.extend(flaws.into_iter().flatten());
        let surprise = survey.shapes.iter().map(|shape| match shape {
            Shape::DistantBlock => 420,
            Shape::TimeSacrifice => 280,
            Shape::MakeRoom => 160,
            Shape::ChoiceOfBlock | Shape::Decline | Shape::EarlyEscape => 90,
            _ => 0,
        });
        let points = 380
            + clutter(start)
            + 130 * usize::from(!start.in_check())
            + 60 * usize::from(survey.longest_mate.clamp(1, 11) - 1)
            + 25 * failures.len().min(8)
            + 50 * usize::from(keys.len() == 1);
        survey.rating = rounded(points + surprise.max().unwrap_or(0));
        Ok(survey)
    }
}
