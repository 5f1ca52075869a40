//! The explanations that need the solver. Their budgets are in nodes, so the same question gets the same answer.

use serde::{Deserialize, Serialize};

use super::{FollowUp, Idea, Missing, Purpose, mates};
use crate::shogi::{Move, Position};
use crate::solver::{Limits, Rules, Search};
use crate::tsume::defence;
use crate::tsume::moves::{most_tempting_first, plainest_first};

const NODES_FOR_WHAT_IS_MISSING: u64 = 200_000;
const NODES_FOR_A_PURPOSE: u64 = 100_000;
const NODES_FOR_A_LINE: u64 = 50_000;
const NODES_FOR_A_TRY: u64 = 1_000_000;

pub(crate) struct Explainer {
    search: Search,
    rules: Rules,
    limits: Limits,
}

/// Why a check fails, as far as could be proved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Refutation {
    pub(crate) check: Move,
    pub(crate) reply: Move,
    pub(crate) follow_up: Option<FollowUp>,
    pub(crate) missing: Option<Missing>,
}

/// A mating line from the start, which leaves the main line with another defence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Variation {
    pub(crate) line: Vec<Move>,
    /// The index of that defence.
    pub(crate) fork: usize,
}

/// A solution as a book prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Explanation {
    pub(crate) line: Vec<Move>,
    /// One for each attacking move. The mate has none.
    pub(crate) purposes: Vec<Option<Purpose>>,
    pub(crate) variations: Vec<Variation>,
    /// The first checks that fail, the most tempting first.
    pub(crate) tries: Vec<Refutation>,
    /// The first checks of which neither a mate nor a failure was proved.
    pub(crate) undecided: Vec<Move>,
}

impl Refutation {
    /// With its follow-up, but not what is missing. There must be no mate after `reply`.
    pub(in crate::tsume) fn played_out(
        search: &mut Search,
        before: &Position,
        check: Move,
        reply: Move,
    ) -> Refutation {
        Refutation {
            check,
            reply,
            follow_up: FollowUp::find(search, before, check, reply),
            missing: None,
        }
    }

    /// From the reply to the dead end.
    pub(crate) fn line(&self) -> Vec<Move> {
        let onward = self.follow_up.iter().flat_map(|it| it.moves.clone());
        [self.reply].into_iter().chain(onward).collect()
    }

    /// The same, with the check before it.
    pub(crate) fn whole_line(&self) -> Vec<Move> {
        [vec![self.check], self.line()].concat()
    }
}

impl Explainer {
    /// The limits hold for each question. One that is cut short leaves out what it has not proved.
    pub(crate) fn new(rules: Rules, limits: &Limits) -> Explainer {
        Explainer {
            search: Search::new(Search::SMALL_TABLE),
            rules,
            limits: limits.clone(),
        }
    }

    fn begin(&mut self, position: &Position) -> &mut Search {
        self.search.clear();
        self.search.begin(position, self.rules.into(), &self.limits);
        &mut self.search
    }

    /// There must be no mate after `reply`.
    pub(crate) fn refutation(&mut self, before: &Position, check: Move, reply: Move) -> Refutation {
        let search = self.begin(before);
        refute(search, before, check, reply, |search| {
            mating_line(search, before, Search::LONGEST_EXACT).unwrap_or_default()
        })
    }

    /// One for each attacking move of a mating line.
    pub(crate) fn purposes(&mut self, start: &Position, line: &[Move]) -> Vec<Option<Purpose>> {
        purposes(self.begin(start), start, line)
    }

    /// Of the first move of a mating line.
    pub(crate) fn idea(&mut self, start: &Position, check: Move, rest: &[Move]) -> Idea {
        let purpose = purpose(self.begin(start), start, &[&[check], rest].concat());
        Idea::of(start, check, rest, purpose)
    }

    /// Of a mating line, with at most so many tries.
    pub(crate) fn explain(
        &mut self,
        start: &Position,
        line: &[Move],
        most_tries: usize,
    ) -> Explanation {
        let search = self.begin(start);
        let (purposes, variations) = (
            purposes(search, start, line),
            variations(search, start, line),
        );
        let (mut tries, mut undecided) = (Vec::new(), Vec::new());
        for check in most_tempting_first(start) {
            if tries.len() == most_tries || line.first() == Some(&check) {
                continue;
            }
            let checked = start.after(check);
            let reply = search.try_within(NODES_FOR_A_TRY, |search| {
                match search.has_mate(&checked)? {
                    true => Ok(None),
                    false => defence::plainest_that_holds(search, &checked).map(Some),
                }
            });
            match reply {
                Some(Some(reply)) => {
                    tries.push(refute(search, start, check, reply, |_| line.to_vec()))
                }
                Some(None) => {}
                None => undecided.push(check),
            }
        }
        let line = line.to_vec();
        Explanation {
            line,
            purposes,
            variations,
            tries,
            undecided,
        }
    }
}

/// The solution is asked for after the dead end, which matters more if the time runs out.
fn refute(
    search: &mut Search,
    before: &Position,
    check: Move,
    reply: Move,
    solution: impl FnOnce(&mut Search) -> Vec<Move>,
) -> Refutation {
    let mut refutation = Refutation::played_out(search, before, check, reply);
    let (failed, solution) = (refutation.whole_line(), solution(search));
    let missing = search.try_within(NODES_FOR_WHAT_IS_MISSING, |search| {
        Ok(Missing::find(search, before, &failed, &solution))
    });
    refutation.missing = missing.flatten();
    refutation
}

fn purpose(search: &mut Search, position: &Position, line: &[Move]) -> Option<Purpose> {
    search.try_within(NODES_FOR_A_PURPOSE, |search| {
        Ok(Purpose::find(search, position, line))
    })?
}

fn purposes(search: &mut Search, start: &Position, line: &[Move]) -> Vec<Option<Purpose>> {
    let of = |ply| purpose(search, &start.after_all(&line[..ply]), &line[ply..]);
    (0..line.len()).step_by(2).map(of).collect()
}

/// A mate that is not known to take more than `plies`: the shortest, if that is quickly found.
pub(in crate::tsume) fn mating_line(
    search: &mut Search,
    position: &Position,
    plies: u16,
) -> Option<Vec<Move>> {
    mates(search, position, NODES_FOR_A_LINE)?.then_some(())?;
    let shortest = search.try_within(NODES_FOR_A_LINE, |it| it.shortest_line(position, plies));
    shortest.unwrap_or_else(|| search.try_within(NODES_FOR_A_LINE, |it| it.proof_line(position)))
}

/// Each other defence along the line. Of the drops on one square, one stands for all; and a block that outlasts the
/// main line is futile.
fn variations(search: &mut Search, start: &Position, line: &[Move]) -> Vec<Variation> {
    let mut found = Vec::new();
    for fork in (1..line.len()).step_by(2) {
        let (checked, mut seen) = (start.after_all(&line[..fork]), vec![line[fork]]);
        for defence in plainest_first(&checked) {
            let is_alike =
                |other: &Move| (other.origin(), other.to()) == (defence.origin(), defence.to());
            if seen.iter().any(is_alike) {
                continue;
            }
            let plies = match checked.check_gap().has(defence.to()) {
                true => u16::try_from(line.len() - fork - 1).unwrap_or(u16::MAX),
                false => Search::LONGEST_EXACT,
            };
            if let Some(rest) = mating_line(search, &checked.after(defence), plies) {
                seen.push(defence);
                let line = [&line[..fork], &[defence], &rest].concat();
                found.push(Variation { line, fork });
            }
        }
    }
    found
}
