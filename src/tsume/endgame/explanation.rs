//! A brinkmate or a defence as a book prints it: the answer, the other replies, and the moves that fail.

use serde::{Deserialize, Serialize};

use super::{EndgameSolver, EndgameVerdict, LONGEST_PROVED, up_to_brinkmate};
use crate::shogi::{Move, Position};
use crate::solver::Stopped;
use crate::tsume::explain::{Refutation, Variation};
use crate::tsume::moves::{most_natural_first, most_tempting_first};

const MOST_VARIATIONS: usize = 10;
/// Of the checks, and of the other moves.
const MOST_TRIES: [usize; 2] = [3, 6];
const NODES_FOR_A_BRANCH: u64 = 300_000;

/// A move with its verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Case {
    pub(crate) position: Position,
    pub(crate) mv: Move,
    pub(crate) verdict: EndgameVerdict,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct EndgameExplanation {
    /// A brinkmate goes on to the mate, and a defence to the end of the attacker's best try.
    pub(crate) line: Vec<Move>,
    pub(crate) variations: Vec<Variation>,
    /// The other defences that hold.
    pub(crate) others: Vec<Case>,
    /// First moves that fail.
    pub(crate) tries: Vec<Case>,
}

/// What decides whether there is a mate: its first moves, or else the best try and an answer that holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DecidingCheck {
    pub(crate) mates: bool,
    pub(crate) check: Move,
    pub(crate) reply: Option<Move>,
}

impl EndgameSolver {
    /// For the attacker, who is to move. `None` if there is no check.
    pub(crate) fn deciding_check(
        &mut self,
        position: &Position,
    ) -> Result<Option<DecidingCheck>, Stopped> {
        let mates = self.search.has_mate(position)?;
        let (check, reply) = if mates {
            let line = self.mate(position)?;
            (line.first().copied(), line.get(1).copied())
        } else {
            let trap = self.trap(position)?;
            let check = trap.or(most_tempting_first(position).first().copied());
            let refuted = check.map(|it| self.refuted(position, it)).transpose()?;
            (check, refuted.map(|it| it.reply))
        };
        Ok(check.map(|check| DecidingCheck {
            mates,
            check,
            reply,
        }))
    }

    /// One for each of the learner's moves in a line that works, as far as they are proved, and short of any mate.
    pub(crate) fn notes(&mut self, start: &Position, line: &[Move]) -> Vec<Case> {
        let plies = match start.turn() == self.search.attacker() {
            true => up_to_brinkmate(start, line).len(),
            false => line.len(),
        };
        let note = |ply: usize| {
            let left = u16::try_from(plies - ply).ok();
            let left = left.filter(|&it| it <= LONGEST_PROVED + 2)?;
            let position = start.after_all(&line[..ply]);
            self.case(&position, line[ply], left, line.get(ply + 1).copied())
        };
        (0..plies).step_by(2).map_while(note).collect()
    }

    /// The `known` moves, and the rest of a brinkmate and of the mate after it, against the most stubborn replies.
    pub(crate) fn winning_line(
        &mut self,
        start: &Position,
        known: &[Move],
    ) -> Result<Vec<Move>, Stopped> {
        let mut line = known.to_vec();
        loop {
            let position = start.after_all(&line);
            if line.len() % 2 == 1 {
                let reply = self.judge_attack(&position, LONGEST_PROVED, None)?.reply();
                let Some(reply) = reply else { return Ok(line) };
                line.push(reply);
            } else if self.search.has_mate(&position)? {
                return Ok([line, self.mate(&position)?].concat());
            } else {
                let found = self.shortest_brinkmates(&position, LONGEST_PROVED)?;
                line.push(found.ok_or(Stopped)?.1[0]);
            }
        }
    }

    /// A check of an attacker who has no mate, played out: this one if it is a check, or else the most tempting.
    pub(crate) fn played_out(
        &mut self,
        position: &Position,
        wanted: Option<Move>,
    ) -> Option<Refutation> {
        let checks = most_tempting_first(position);
        let check = wanted.filter(|it| checks.contains(it));
        let check = check.or(checks.first().copied())?;
        let reply = self.refuted(position, check).ok()?.reply;
        Some(self.followed_up(position, check, reply))
    }

    pub(crate) fn followed_up(
        &mut self,
        before: &Position,
        check: Move,
        reply: Move,
    ) -> Refutation {
        Refutation::played_out(&mut self.search, before, check, reply)
    }

    /// Of a proved solution, with at most so many tries. What cannot be proved in time is left out.
    pub(crate) fn explain(
        &mut self,
        start: &Position,
        solution: &[Move],
        tries: usize,
    ) -> EndgameExplanation {
        let mut explained = EndgameExplanation {
            line: solution.to_vec(),
            ..EndgameExplanation::default()
        };
        let _ = match start.turn() == self.search.attacker() {
            true => self.explain_brinkmate(start, &mut explained, tries),
            false => self.explain_defence(start, &mut explained, tries),
        };
        explained
    }

    fn case(
        &mut self,
        position: &Position,
        mv: Move,
        plies: u16,
        reply: Option<Move>,
    ) -> Option<Case> {
        let verdict = self.within(NODES_FOR_A_BRANCH, |this| {
            match position.turn() == this.search.attacker() {
                true => this.judge_attack(&position.after(mv), plies, reply),
                false => this.judge_defence(position, mv, false),
            }
        });
        Some(Case {
            position: position.clone(),
            mv,
            verdict: verdict.ok()??,
        })
    }

    fn explain_brinkmate(
        &mut self,
        start: &Position,
        explained: &mut EndgameExplanation,
        most_tries: usize,
    ) -> Result<(), Stopped> {
        let plies = u16::try_from(explained.line.len()).map_err(|_| Stopped)?;
        explained.line = self.winning_line(start, &explained.line)?;
        let line = &explained.line;
        for ply in (0..usize::from(plies)).step_by(2) {
            let (after, reply) = (start.after_all(&line[..=ply]), line.get(ply + 1).copied());
            let threat = self.threat(&after)?.unwrap_or_default();
            // Of the replies that meet one answer, the most natural stands for all.
            let mut answers = Vec::from_iter(line.get(ply + 2).copied());
            for other in self.parries(&after, &threat)? {
                let known = [&line[..=ply], &[other]].concat();
                if Some(other) != reply
                    && explained.variations.len() < MOST_VARIATIONS
                    && let Some(found) =
                        self.within(NODES_FOR_A_BRANCH, |it| it.winning_line(start, &known))?
                    && (!answers.contains(&found[ply + 2]) || after.occupied().has(other.to()))
                {
                    answers.push(found[ply + 2]);
                    explained.variations.push(Variation {
                        line: found,
                        fork: ply + 1,
                    });
                }
            }
        }
        let king = start.king(!start.turn());
        let mut quiet = start.legal_moves();
        quiet.retain(|&mv| !start.after(mv).in_check() && !start.declines_for_nothing(mv));
        quiet.sort_by_key(|mv| king.map(|king| king.distance(mv.to())));
        let [checks, threats] = MOST_TRIES;
        for (moves, most) in [(quiet, threats), (most_tempting_first(start), checks)] {
            let enough = most_tries.min(explained.tries.len() + most);
            for mv in moves {
                if explained.tries.len() < enough
                    && let Some(case) = self.case(start, mv, plies, None)
                    && matches!(case.verdict, EndgameVerdict::Parried { .. })
                {
                    explained.tries.push(case);
                }
            }
        }
        Ok(())
    }

    fn explain_defence(
        &mut self,
        start: &Position,
        explained: &mut EndgameExplanation,
        most_tries: usize,
    ) -> Result<(), Stopped> {
        let key = *explained.line.first().ok_or(Stopped)?;
        let main = self.case(start, key, 1, None).ok_or(Stopped)?;
        if let [check, reply] = main.verdict.line()[..] {
            let played_out = self.followed_up(&start.after(key), check, reply);
            explained.line = [vec![key], played_out.whole_line()].concat();
        }
        let threat = self.threat(start)?.unwrap_or_default();
        let (parries, mut seen) = (self.parries(start, &threat)?, Vec::new());
        for mv in most_natural_first(start) {
            let case = (mv != key && parries.contains(&mv)).then(|| self.case(start, mv, 1, None));
            let Some(case) = case.flatten() else { continue };
            match &case.verdict {
                EndgameVerdict::Mated { mate, oversight } => {
                    let lesson = (mv.to(), mate.first().copied(), *oversight);
                    let most = most_tries.min(MOST_TRIES.iter().sum());
                    if explained.tries.len() < most && !seen.contains(&lesson) {
                        seen.push(lesson);
                        explained.tries.push(case);
                    }
                }
                _ if explained.others.len() < MOST_VARIATIONS => explained.others.push(case),
                _ => {}
            }
        }
        Ok(())
    }
}
