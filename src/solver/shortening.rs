//! Shortening a proof. Df-pn takes the first mate that it finds, so its side lines run long and
//! may look longer than the main line. This is an alpha-beta search for shorter mates, which starts
//! from the proof's own estimates and can stop at any moment. It proves no length.

mod defences;
mod extraction;

use std::collections::{HashMap, HashSet};

use super::limits::Stopped;
use super::search::Search;
use super::transposition::Lookup;
use crate::shogi::{Move, Position};

/// The nodes for all rounds together.
const BUDGET: u64 = 450_000;
/// The nodes beyond that for settling on a line.
const REEXTRACTION: u64 = 100_000;
/// In each round, the nodes that every other check along the way is given to mate too.
const ROUNDS: [u64; 5] = [6, 30, 150, 750, 3750];
/// From this round on, a line that did not change is left alone.
const THOROUGH: u64 = ROUNDS[3];
/// The search recurses this many plies deep at most, on a thread with a stack to match.
const MAX_DEPTH: usize = if HAS_THREADS { 4000 } else { 200 };
/// In a browser it has to run on the caller's stack.
const HAS_THREADS: bool = !cfg!(target_family = "wasm");
const STACK_BYTES: usize = 128 << 20;

/// Plies, less [`SPARE_PIECE`] if the line leaves the attacker a piece.
type Score = i32;
/// A composer's main line uses up the hand, so a piece to spare is the sign of a side line.
const SPARE_PIECE: Score = 16;
/// The score of a line that comes back to itself.
const REPETITION: Score = Score::MAX / 2;
/// As a score that would be enough: none is.
const ANY: Score = Score::MIN / 2;

#[derive(Clone, Copy)]
struct Memo {
    score: Score,
    next: Next,
    /// Everything was tried in this round, not just enough.
    finished: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Move(Move),
    /// The shortest mate is known to take this many plies.
    Exact(u16),
    Mated,
}

struct Shortener<'a> {
    search: &'a mut Search,
    memos: HashMap<u64, Memo>,
    path: HashSet<u64>,
    /// The node count at which it settles for what it has.
    end: u64,
    nodes_per_check: u64,
}

/// A shortened line of a proved mate, unless a limit stops even the first round.
pub(super) fn line(search: &mut Search, position: &Position) -> Option<Vec<Move>> {
    let mut shorten = || {
        let end = search.nodes() + BUDGET;
        let mut shortener = Shortener {
            search,
            memos: HashMap::new(),
            path: HashSet::new(),
            end,
            nodes_per_check: 0,
        };
        let mut best = None;
        for nodes in ROUNDS {
            let Ok(line) = shortener.round(position, nodes) else {
                break;
            };
            let settled = nodes >= THOROUGH && line.is_some() && line == best;
            // A late round that was cut short has shortened some side lines and not others.
            let uneven = nodes >= THOROUGH && shortener.is_spent();
            best = if uneven { best.or(line) } else { line.or(best) };
            if settled || shortener.is_spent() {
                break;
            }
        }
        best
    };
    if !HAS_THREADS {
        return shorten();
    }
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        thread.spawn_scoped(scope, shorten).ok()?.join().ok()?
    })
}

impl Shortener<'_> {
    fn round(
        &mut self,
        position: &Position,
        nodes_per_check: u64,
    ) -> Result<Option<Vec<Move>>, Stopped> {
        self.nodes_per_check = nodes_per_check;
        for memo in self.memos.values_mut() {
            memo.finished &= matches!(memo.next, Next::Exact(_));
        }
        self.attack(position, ANY)?;
        let (spent, end) = (self.is_spent(), std::mem::take(&mut self.end));
        let mut line = self.extract_line(position)?;
        // Out of nodes, a side line may have been chosen on an estimate that it does not live up to.
        while spent
            && self.search.nodes() < end + REEXTRACTION
            && let Some(last) = &line
        {
            self.store_line(position, last);
            match self.extract_line(position)? {
                Some(next) if next != *last => line = Some(next),
                _ => break,
            }
        }
        self.end = end;
        Ok(line)
    }

    fn is_spent(&self) -> bool {
        self.search.nodes() >= self.end || self.path.len() >= MAX_DEPTH
    }

    /// The score of a position in which the defender is mated.
    fn final_score(&self, position: &Position) -> Score {
        if position.hand(self.search.attacker).is_empty() {
            0
        } else {
            -SPARE_PIECE
        }
    }

    /// The best score that is known, and the work that the proof took; none if no mate is known.
    fn estimate(&self, position: &Position) -> Option<(Score, u32)> {
        let Lookup::Mate { hand, mate, work } = self.search.look_up(position) else {
            return None;
        };
        let spare = if hand == position.hand(self.search.attacker) {
            0
        } else {
            SPARE_PIECE
        };
        let stored = self.memos.get(&position.key()).map(|memo| memo.score);
        Some((
            stored.unwrap_or(Score::from(mate.tsume_plies) - spare),
            work,
        ))
    }

    fn try_to_prove(
        &mut self,
        position: &Position,
        nodes: u64,
    ) -> Result<Option<(Score, u32)>, Stopped> {
        self.search
            .within(nodes, |search| search.has_mate(position))?;
        Ok(self.estimate(position))
    }

    /// The estimate of a position that is known to be mate. A small table may have dropped more of
    /// the proof than there are nodes to find again.
    fn prove_again(&mut self, position: &Position) -> Result<(Score, u32), Stopped> {
        self.try_to_prove(position, BUDGET)?.ok_or(Stopped)
    }

    /// Shortens a proved mate, until its score is down to `enough`.
    fn attack(&mut self, position: &Position, enough: Score) -> Result<Score, Stopped> {
        let ((estimate, _), key) = (self.prove_again(position)?, position.key());
        if self.path.contains(&key) {
            return Ok(REPETITION);
        }
        if estimate <= enough
            || self.is_spent()
            || self.memos.get(&key).is_some_and(|memo| memo.finished)
        {
            return Ok(estimate);
        }
        // A short mate is looked for exactly.
        let (nodes, longest) = (
            200 + 4 * self.nodes_per_check,
            if self.nodes_per_check < ROUNDS[2] {
                3
            } else {
                7
            },
        );
        let exact = self
            .search
            .within(nodes, |search| search.shortest_within(position, longest))?;
        let (score, next) = match exact.flatten() {
            Some(plies) => {
                let line = self.search.principal_variation(position, plies)?;
                let end = position.after_all(&line);
                (
                    Score::from(plies) + self.final_score(&end),
                    Next::Exact(plies),
                )
            }
            None => {
                self.path.insert(key);
                let best = self.quickest_check(position, enough)?;
                self.path.remove(&key);
                let Some((score, check)) = best else {
                    return Ok(REPETITION);
                };
                (score, Next::Move(check))
            }
        };
        self.store(key, score, next, enough);
        Ok(score)
    }

    /// A search that stopped at `enough` has not tried everything.
    fn store(&mut self, key: u64, score: Score, next: Next, enough: Score) {
        let finished = score > enough;
        self.memos.insert(
            key,
            Memo {
                score,
                next,
                finished,
            },
        );
    }

    /// First the checks that are known to mate, then those that a short search shows to.
    fn quickest_check(
        &mut self,
        position: &Position,
        enough: Score,
    ) -> Result<Option<(Score, Move)>, Stopped> {
        let (mut untried, mut best, mut bound) = (position.checks(), None, REPETITION / 2);
        for searching in [false, true] {
            let mut mating = Vec::new();
            for check in std::mem::take(&mut untried) {
                let next = position.after(check);
                // With no mate known, the table has dropped the proof, and it must be looked for.
                let nodes = if best.is_some() {
                    self.nodes_per_check
                } else {
                    THOROUGH
                };
                let found = match searching && (best.is_none() || !self.is_spent()) {
                    true => self.try_to_prove(&next, nodes)?,
                    false => self.estimate(&next),
                };
                match found {
                    Some((score, _)) => mating.push((score, !check.promotes(), check)),
                    None => untried.push(check),
                }
            }
            mating.sort_unstable();
            // A proof seldom shrinks to less than half.
            for (estimate, _, check) in mating {
                if bound > enough && estimate < 2 * bound + SPARE_PIECE + 4 {
                    let score = self.defend(&position.after(check), enough - 1, bound - 1)? + 1;
                    if score < bound {
                        (bound, best) = (score, Some((score, check)));
                    }
                }
            }
            if bound <= enough {
                break;
            }
        }
        Ok(best)
    }
}
