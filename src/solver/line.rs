//! From the question whether there is a mate to a line that shows it.

use super::futility::FutilityRule;
use super::horizon::Horizon;
use super::limits::Stopped;
use super::search::Search;
use crate::shogi::{Move, Position};

/// A mate proved at the last moment may take this many nodes more to be extracted.
const GRACE: u64 = 50_000;
/// The searches with and without a horizon take turns, beginning with this many nodes.
const FIRST_SLICE: u64 = 4_000;
/// Most short mates are proved shortest in these nodes, and need no shortening.
const BEFORE_SHORTENING: u64 = 30_000;
/// The nodes for each question in the first round of shortening. Each round has four times the last.
const FIRST_QUESTION: u64 = 30;
/// The rounds that are always made, and those that are made at most, before the shortest mate is sought.
const ROUNDS: std::ops::Range<usize> = 3..5;
/// The nodes for those rounds together.
const SHORTENING: u64 = 200_000;

/// With few pieces on the board the king can be chased almost without end, and yet a composed mate is seldom long.
fn is_sparse(position: &Position) -> bool {
    position.occupied().len() <= 15
}

impl Search {
    /// A mating line if there is a mate, and whether it was proved shortest within the nodes that
    /// `nodes_for_shortest` allows a line of its length.
    pub(crate) fn best_line(
        &mut self,
        position: &Position,
        nodes_for_shortest: impl Fn(usize) -> u64,
    ) -> Result<Option<(Vec<Move>, bool)>, Stopped> {
        if !self.has_mate_perhaps_short(position)? {
            return Ok(None);
        }
        self.counter.grace = self.nodes() + GRACE;
        let line = self.proof_line(position);
        self.counter.grace = 0;
        let mut line = line?;
        let shortest = self.improve(position, &mut line, nodes_for_shortest);
        Ok(Some((line, shortest == Ok(true))))
    }

    /// [`Search::has_mate`], in turns with a search for a short mate: without a horizon, df-pn can
    /// follow a promising chase for a long time before it tries the sacrifice that mates in a few moves.
    fn has_mate_perhaps_short(&mut self, position: &Position) -> Result<bool, Stopped> {
        let (longest, share) = if is_sparse(position) { (17, 2) } else { (9, 1) };
        let mut slice = FIRST_SLICE;
        loop {
            if let Some(answer) = self.probe_mate(position, slice)? {
                return Ok(answer);
            }
            if self.seek_short_mate(position, longest, slice.saturating_mul(share))? {
                return self.has_mate(position);
            }
            slice = slice.saturating_mul(2);
        }
    }

    /// Widens the horizon until the table has a mate, or has none within `longest`. False if the nodes ran out first.
    fn seek_short_mate(
        &mut self,
        position: &Position,
        longest: u16,
        nodes: u64,
    ) -> Result<bool, Stopped> {
        let ended = self.within(nodes, |search| {
            let mut plies = 7;
            while plies <= longest && !search.has_mate_within(position, Horizon(plies))? {
                plies += 2;
            }
            Ok(())
        })?;
        Ok(ended.is_some())
    }

    /// Replaces the line by better ones, and says whether the last is proved shortest.
    fn improve(
        &mut self,
        position: &Position,
        line: &mut Vec<Move>,
        nodes_for_shortest: impl Fn(usize) -> u64,
    ) -> Result<bool, Stopped> {
        let nodes = nodes_for_shortest(line.len()).min(BEFORE_SHORTENING);
        if self.prove(position, line, nodes)? {
            return Ok(true);
        }
        let (mut question, end) = (FIRST_QUESTION, self.nodes() + SHORTENING);
        for round in 1..=ROUNDS.end {
            if round == ROUNDS.start && is_sparse(position) && line.len() > 15 {
                self.seek_short_mate(position, 15, SHORTENING / 2)?;
            }
            let next = self.shortened_line(position, question, end.saturating_sub(self.nodes()))?;
            let may_be_side_line = self.futility != FutilityRule::Strict
                && !position.after_all(&next).hand(self.attacker).is_empty();
            let settled = round >= ROUNDS.start && next.len() == line.len() && !may_be_side_line;
            (*line, question) = (next, question * 4);
            if settled || self.nodes() >= end {
                break;
            }
        }
        // If the time runs out, the line should be the better for it.
        let mut slice = 5 * SHORTENING;
        let end = self.nodes().saturating_add(nodes_for_shortest(line.len()));
        while self.nodes() < end {
            if self.prove(position, line, slice.min(end - self.nodes()))? {
                return Ok(true);
            }
            if self.nodes() < end {
                *line =
                    self.shortened_line(position, question, (slice / 2).min(end - self.nodes()))?;
            }
            (slice, question) = (slice.saturating_mul(2), question.saturating_mul(2));
        }
        Ok(false)
    }

    /// Replaces the line by the shortest, if that takes no more than these nodes.
    fn prove(
        &mut self,
        position: &Position,
        line: &mut Vec<Move>,
        nodes: u64,
    ) -> Result<bool, Stopped> {
        let exact = self.within(nodes, |search| {
            search.shortest_line(position, u16::MAX)?.ok_or(Stopped)
        })?;
        Ok(exact.map(|exact| *line = exact).is_some())
    }
}
