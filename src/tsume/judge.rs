//! Judging the attacker's move from the position on the board, never from a stored line.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::{Verdict, defence};
use crate::shogi::{Move, Position};
use crate::solver::{FutilityRule, Limits, Problem, Rules, Search, Stopped};

const TABLE_BYTES: usize = 256 << 20;
/// The questions behind a verdict take turns, beginning with this many nodes each.
const FIRST_SLICE: u64 = 2_000;
/// With no length found in a slice this long, the judge also tries to do without one.
const LENGTH_IS_HARD: u64 = 100_000;
/// The nodes spent on a detail that the verdict can do without.
const DETAIL: u64 = 300_000;

/// Keep one for a whole attempt: what it learns of one move speeds up the next.
#[derive(Serialize, Deserialize)]
pub(crate) struct Judge {
    search: Search,
    futility: FutilityRule,
}

/// A check that is not mate at once.
struct PlayedCheck<'a> {
    before: &'a Position,
    check: Move,
    after: Position,
    preferred: Option<Move>,
}

/// What is proved so far.
#[derive(Default)]
struct PartialProof {
    /// The check forces mate, and this is a stubborn defence.
    mates_despite: Option<Move>,
    /// Another check mates in this many plies, and this one does not.
    beaten_by: Option<u16>,
}

impl Judge {
    pub(crate) fn new(rules: Rules) -> Judge {
        Judge {
            search: Search::new(TABLE_BYTES),
            futility: rules.into(),
        }
    }

    pub(crate) fn judge(&mut self, position: &Position, mv: Move, limits: &Limits) -> Verdict {
        self.judge_preferring(position, mv, None, limits)
    }

    /// The same, answering with `preferred` if that is one of the longest defences.
    pub(crate) fn judge_preferring(
        &mut self,
        position: &Position,
        mv: Move,
        preferred: Option<Move>,
        limits: &Limits,
    ) -> Verdict {
        let after = match position.play(mv) {
            Err(illegal) => return Verdict::Illegal(illegal),
            Ok(after) if !after.in_check() => return Verdict::NotCheck,
            Ok(after) if after.is_checkmate() => return Verdict::Solved { futile: None },
            Ok(after) => after,
        };
        self.search.begin(position, self.futility, limits);
        let played = PlayedCheck {
            before: position,
            check: mv,
            after,
            preferred,
        };
        let mut proved = PartialProof::default();
        if let Ok(verdict) = played.decide(&mut self.search, &mut proved) {
            return verdict;
        }
        // A limit was reached, so the verdict claims only what is proved by now.
        let length = None;
        match (proved.mates_despite, proved.beaten_by) {
            (Some(reply), None) => Verdict::OnTrack { reply, length },
            (Some(reply), shortest) => Verdict::Slower {
                reply,
                length,
                shortest,
            },
            (None, Some(shortest)) => Verdict::NotShortest {
                reply: self.search.likeliest_escape(&played.after),
                shortest,
            },
            (None, None) => Verdict::Unknown,
        }
    }

    /// A mate for the player to move: the shortest, unless it is too long to prove that soon.
    pub(crate) fn best_line(&mut self, position: &Position, limits: &Limits) -> Option<Vec<Move>> {
        let (line, _) = self.mate(position, DETAIL, limits).ok()??;
        Some(line)
    }

    /// A mate if there is one, and whether these nodes proved it the shortest.
    pub(crate) fn mate(
        &mut self,
        position: &Position,
        nodes_for_shortest: u64,
        limits: &Limits,
    ) -> Result<Option<(Vec<Move>, bool)>, Stopped> {
        self.search.begin(position, self.futility, limits);
        self.search.best_line(position, |_| nodes_for_shortest)
    }

    /// Does the line end in mate, with every check proved to force it? Its end helps to prove its start.
    pub(crate) fn is_forced(&mut self, problem: &Problem, line: &[Move], limits: &Limits) -> bool {
        let (start, search) = (problem.position(), &mut self.search);
        search.begin(start, self.futility, limits);
        problem.ends_in_mate(line)
            && search.is_lost(&start.after_all(line), 0) == Ok(true)
            && (1..line.len()).step_by(2).rev().all(|ply| {
                let checked = start.after_all(&line[..ply]);
                search.probe_mate(&checked, 10 * DETAIL) == Ok(Some(true))
            })
    }
}

impl PlayedCheck<'_> {
    fn decide(&self, search: &mut Search, proved: &mut PartialProof) -> Result<Verdict, Stopped> {
        if search.is_lost(&self.after, 0)? {
            return Ok(Verdict::Solved {
                futile: self.futile_block(search)?,
            });
        }
        let mut slice = FIRST_SLICE;
        loop {
            if proved.mates_despite.is_none() {
                match search.probe_mate(&self.after, slice)? {
                    Some(false) => {
                        return Ok(Verdict::Wrong {
                            reply: defence::plainest_that_holds(search, &self.after)?,
                        });
                    }
                    Some(true) => proved.mates_despite = Some(self.hardest_defence(search, 0)?),
                    None => {}
                }
            }
            if proved.beaten_by.is_none() {
                match search.within(slice, |search| self.shortest_mate(search))? {
                    Some((length, true)) => {
                        let reply = self.longest_defence(search, length - 1)?;
                        return Ok(Verdict::OnTrack {
                            reply,
                            length: Some(length),
                        });
                    }
                    Some((shortest, false)) => proved.beaten_by = Some(shortest),
                    None => {}
                }
            }
            match (proved.mates_despite, proved.beaten_by) {
                (Some(reply), Some(shortest)) => return self.slower(search, reply, shortest),
                (Some(_), None) if slice > LENGTH_IS_HARD => {
                    let reply = self.hardest_defence(search, slice / 4)?;
                    proved.mates_despite = Some(reply);
                    let verdict =
                        search.within(slice, |search| self.without_lengths(search, reply))?;
                    if let Some(verdict) = verdict.flatten() {
                        return Ok(verdict);
                    }
                }
                _ => {}
            }
            slice = slice.saturating_mul(2);
        }
    }

    /// The length of the shortest mate, and whether this check starts one.
    fn shortest_mate(&self, search: &mut Search) -> Result<(u16, bool), Stopped> {
        for plies in (1..=Search::LONGEST_EXACT).step_by(2) {
            if search.is_lost(&self.after, plies - 1)? {
                return Ok((plies, true));
            }
            if search.mating_check(self.before, plies)?.is_some() {
                return Ok((plies, false));
            }
        }
        Err(Stopped)
    }

    /// In a long problem, what can be said of a mating check with no length known: a move that mates
    /// only by coming back here is slower, and if all the others do so or fail, this one is the best.
    fn without_lengths(
        &self,
        search: &mut Search,
        reply: Move,
    ) -> Result<Option<Verdict>, Stopped> {
        let here = std::slice::from_ref(self.before);
        if !search.has_mate_avoiding(&self.after, here)? {
            return Ok(Some(Verdict::Slower {
                reply,
                length: None,
                shortest: None,
            }));
        }
        for other in self.before.checks() {
            if other != self.check && search.has_mate_avoiding(&self.before.after(other), here)? {
                return Ok(None);
            }
        }
        Ok(Some(Verdict::OnTrack {
            reply,
            length: None,
        }))
    }

    fn slower(
        &self,
        search: &mut Search,
        stubborn: Move,
        shortest: u16,
    ) -> Result<Verdict, Stopped> {
        let exact = search.within(DETAIL, |search| {
            let plies = search
                .defence_length(&self.after, Search::LONGEST_EXACT)?
                .ok_or(Stopped)?;
            Ok((self.longest_defence(search, plies)?, Some(plies + 1)))
        })?;
        let (reply, length) = exact.unwrap_or((stubborn, None));
        Ok(Verdict::Slower {
            reply,
            length,
            shortest: Some(shortest),
        })
    }

    /// When the defence lasts exactly `plies`.
    fn longest_defence(&self, search: &mut Search, plies: u16) -> Result<Move, Stopped> {
        if let Some(preferred) = self.preferred
            && self.after.play(preferred).is_ok()
            && search.is_longest_defence(&self.after, preferred, plies)?
        {
            return Ok(preferred);
        }
        let line = search.principal_variation_in_check(&self.after, plies)?;
        line.first().copied().ok_or(Stopped)
    }

    /// The longest defence as far as these nodes show, for when the exact length is out of reach.
    fn hardest_defence(&self, search: &mut Search, nodes: u64) -> Result<Move, Stopped> {
        let defences = self.after.legal_moves();
        if let Some(preferred) = self.preferred.filter(|reply| defences.contains(reply)) {
            return Ok(preferred);
        }
        let line = search.shortened_line(&self.after, nodes / 100, nodes)?;
        line.first().or(defences.first()).copied().ok_or(Stopped)
    }

    /// The block that a learner would think of first, and its capture.
    fn futile_block(&self, search: &mut Search) -> Result<Option<(Move, Move)>, Stopped> {
        let king = self.after.king(self.after.turn());
        let distance = |block: Move| king.map(|king| king.distance(block.to()));
        let blocks = self.after.legal_moves().into_iter();
        let Some(block) = blocks.min_by_key(|&it| (distance(it), self.after.moved_kind(it))) else {
            return Ok(None);
        };
        Ok(search
            .futile_by(&self.after, block, 0)?
            .map(|capture| (block, capture)))
    }
}
