//! Turning a line into a sound draft: solving it, mending its flaws and stripping its idle pieces.

use rand::rngs::ChaCha8Rng;

use super::mending::{hidden_flaw, mended, plain_flaw};
use super::objective::Objective;
use crate::shogi::Position;
use crate::solver::{FutilityRule, Limits, Search, Stopped};
use crate::tsume::composition::beauty::marks_for_tries;
use crate::tsume::composition::line::Line;
use crate::tsume::composition::soundness::{futility_rules_agree, stripped};

/// The nodes, for each ply, to find a mate and to examine one.
const NODES_TO_SOLVE: u64 = 40;
const NODES_TO_EXAMINE: u64 = 1_600;
/// The nodes to refute one wrong check.
const NODES_TO_REFUTE: u64 = 400;
/// The pieces that may be added to one line.
const MOST_MENDS: u32 = 3;
/// What one more guard may add to a score.
const MENDING_GAIN: i32 = 4;

/// A sound puzzle on the way to the length that is wanted.
#[derive(Clone)]
pub(super) struct Draft {
    pub(super) line: Line,
    pub(super) score: Score,
}

#[derive(Clone, Copy)]
pub(super) struct Score {
    /// By the attempt's objective.
    pub(super) marks: i32,
    /// For tempting wrong checks, which count only once the first move is final.
    tempts: i32,
}

impl Score {
    pub(super) const LOWEST: Score = Score::of(i32::MIN);

    pub(super) const fn of(marks: i32) -> Score {
        Score { marks, tempts: 0 }
    }
}

/// The tools of one attempt.
pub(super) struct Drafter<'a> {
    pub(super) search: &'a mut Search,
    pub(super) rng: ChaCha8Rng,
    pub(super) objective: Objective,
}

impl Drafter<'_> {
    /// Starts afresh, so that nothing depends on which attempts this thread made before.
    pub(super) fn begin(&mut self, position: &Position, nodes: u64) {
        self.search.clear();
        self.go_on(position, nodes);
    }

    fn go_on(&mut self, position: &Position, nodes: u64) {
        let limits = Limits::none().nodes(nodes);
        self.search.begin(position, FutilityRule::Wide, &limits);
    }

    /// The main line, if the position is a mate in just `plies` that is quickly found.
    pub(super) fn solve(&mut self, start: &Position, plies: u16) -> Option<Line> {
        self.begin(start, NODES_TO_SOLVE * u64::from(plies));
        if self.search.shortest_within(start, plies) != Ok(Some(plies)) {
            return None;
        }
        Line::new(start, &self.search.principal_variation(start, plies).ok()?)
    }

    /// The line as a sound draft, mended and stripped, if that scores more than `bar`.
    pub(super) fn refine(&mut self, line: Line, bar: Score) -> Option<Draft> {
        if !line.left_over().is_empty() {
            return None;
        }
        let mut line = self.mend(line, bar.marks).ok()??;
        while let Some(lighter) = self.lighter(&line).ok()? {
            line = lighter;
        }
        self.go_on(line.start(), nodes_to_examine(&line));
        let marks = self.objective.score(self.search, &line).ok()?;
        let tempts = match line.plies() == self.objective.plies {
            true => marks_for_tries(self.search, &line).ok()?,
            false => 0,
        };
        let score = Score { marks, tempts };
        (marks + tempts > bar.marks + bar.tempts).then_some(Draft { line, score })
    }

    /// Adds pieces until the line meets rules 1 to 3. The cheap tests come first.
    fn mend(&mut self, mut line: Line, floor: i32) -> Result<Option<Line>, Stopped> {
        for _ in 0..=MOST_MENDS {
            if self.objective.upper_bound(&line) + MENDING_GAIN <= floor {
                break;
            }
            self.begin(line.start(), nodes_to_examine(&line));
            let mut flaw = plain_flaw(self.search, &line)?;
            if flaw.is_none() {
                if self.objective.score(self.search, &line)? <= floor {
                    break;
                }
                flaw = hidden_flaw(self.search, &line, NODES_TO_REFUTE)?;
            }
            let Some(flaw) = flaw else {
                return Ok(futility_rules_agree(self.search, &line)?.then_some(line));
            };
            match mended(&line, flaw, &mut self.rng) {
                Some(next) => line = next,
                None => break,
            }
        }
        Ok(None)
    }

    /// The line without one idle piece, if it has any.
    fn lighter(&mut self, line: &Line) -> Result<Option<Line>, Stopped> {
        for square in line.start().occupied() {
            self.go_on(line.start(), nodes_to_examine(line));
            if let Some(lighter) = stripped(self.search, line, square)? {
                return Ok(Some(lighter));
            }
        }
        Ok(None)
    }
}

fn nodes_to_examine(line: &Line) -> u64 {
    NODES_TO_EXAMINE * u64::from(line.plies())
}
