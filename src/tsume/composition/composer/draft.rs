//! Turning a line into a sound draft: solving it, mending its flaws and stripping its idle pieces.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;

use super::mending::{mended, plain_flaw};
use super::mutation::completed;
use super::objective::Objective;
use crate::shogi::{Color, Position, Square};
use crate::solver::{FutilityRule, Limits, Search, Stopped};
use crate::tsume::composition::beauty::marks_for_tries;
use crate::tsume::composition::line::Line;
use crate::tsume::composition::soundness::{futility_rules_agree, second_solution, stripped};
use crate::tsume::composition::style::{looks_like_a_game, pieces_at_home};

/// The nodes, for each ply, to see that there is a mate, to find its main line, and to examine it.
const NODES_TO_FIND: u64 = 15;
const NODES_TO_SOLVE: u64 = 100;
const NODES_TO_EXAMINE: u64 = 8_000;
/// The nodes to refute one wrong check.
const NODES_TO_REFUTE: u64 = 3_000;
/// The pieces that may be added to one line.
const MOST_MENDS: u32 = 3;
/// What one more guard may add to a score.
const MENDING_GAIN: i32 = 4;
/// The idle pieces that a puzzle may keep, so as to look like a game.
const MOST_IDLE: usize = 3;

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
    for_tries: i32,
}

impl Score {
    pub(super) const LOWEST: Score = Score::of(i32::MIN);

    pub(super) const fn of(marks: i32) -> Score {
        Score {
            marks,
            for_tries: 0,
        }
    }

    pub(super) fn total(self) -> i32 {
        self.marks + self.for_tries
    }
}

/// The tools of one attempt.
pub(super) struct Drafter<'a> {
    pub(super) search: &'a mut Search,
    pub(super) rng: ChaCha8Rng,
    pub(super) objective: Objective<'a>,
}

impl Drafter<'_> {
    /// A new budget. The table is kept, since drafts share most of their positions.
    pub(super) fn begin(&mut self, position: &Position, nodes: u64) {
        let limits = Limits::none().nodes(nodes);
        self.search.begin(position, FutilityRule::Wide, &limits);
    }

    /// The main line, if the position is a mate of such a length that is quickly found.
    /// Black is first relieved of any pieces in hand that the mate leaves over.
    pub(super) fn solve(&mut self, start: &Position, lengths: RangeInclusive<u16>) -> Option<Line> {
        let (least, most) = (*lengths.start(), *lengths.end());
        self.begin(start, NODES_TO_SOLVE * u64::from(most));
        // Most positions have no mate, and df-pn shows that soonest unless the mate would be short.
        let nodes = NODES_TO_FIND * u64::from(most);
        if most > 5 && self.search.probe_mate(start, nodes) != Ok(Some(true)) {
            return None;
        }
        let plies = self.search.shortest_within(start, most).ok()??;
        if plies < least {
            return None;
        }
        let line = Line::new(start, &self.search.principal_variation(start, plies).ok()?)?;
        let hand = start.hand(Color::Black);
        let Some((spare, _)) = line.left_over().iter().find(|&(kind, _)| hand.has(kind)) else {
            return Some(line);
        };
        let mut setup = start.setup();
        setup.set_hand(Color::Black, hand.minus(spare));
        self.solve(&completed(setup)?, lengths)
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
        self.begin(line.start(), nodes_to_examine(&line));
        let marks = self.objective.score(self.search, &line).ok()?;
        let for_tries = match line.plies() == self.objective.plies {
            true => marks_for_tries(self.search, &line).ok()?,
            false => 0,
        };
        let score = Score { marks, for_tries };
        (score.total() > bar.total()).then_some(Draft { line, score })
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
                flaw = second_solution(self.search, &line, NODES_TO_REFUTE)?;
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

    /// The line without one idle piece, if it has any but those of its castle.
    fn lighter(&mut self, line: &Line) -> Result<Option<Line>, Stopped> {
        let (castle, mut idle) = (self.castle(line.start()), 0);
        let mut squares = Vec::from_iter(line.start().occupied());
        squares.retain(|square| castle.len() > MOST_IDLE || !castle.contains(square));
        for square in squares {
            self.begin(line.start(), nodes_to_examine(line));
            if let Some(lighter) = stripped(self.search, line, square)? {
                idle += usize::from(castle.contains(&square));
                if idle > MOST_IDLE || !castle.contains(&square) {
                    return Ok(Some(lighter));
                }
            }
        }
        Ok(None)
    }

    /// The pieces that may stay though they are idle.
    fn castle(&self, start: &Position) -> Vec<Square> {
        let is_kept = self.objective.has_castle && looks_like_a_game(start);
        let at_home = pieces_at_home(start).map(|(square, _)| square);
        at_home.filter(|_| is_kept).collect()
    }

    /// Has it no idle piece but those that it may keep? The search must have begun.
    pub(super) fn is_economical(&mut self, line: &Line) -> Result<bool, Stopped> {
        let (castle, mut idle) = (self.castle(line.start()), Vec::new());
        for square in line.start().occupied() {
            idle.extend(stripped(self.search, line, square)?.map(|_| square));
        }
        Ok(idle.len() <= MOST_IDLE && idle.iter().all(|square| castle.contains(square)))
    }
}

fn nodes_to_examine(line: &Line) -> u64 {
    NODES_TO_EXAMINE * u64::from(line.plies())
}
