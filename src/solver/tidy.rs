//! Tidying a proof. The prover takes the first mate that it finds, so its side lines ramble and
//! may look longer than the main line. This is an alpha-beta search for shorter mates, which starts
//! from the proof's own estimates and can stop at any moment. It proves no length.

mod defences;
mod reading;

use std::collections::{HashMap, HashSet};

use super::limits::Stopped;
use super::search::Search;
use super::table::Known;
use crate::shogi::{Move, Position};

/// The nodes for all rounds together.
const BUDGET: u64 = 450_000;
/// The nodes beyond that for settling on a line.
const REREADING: u64 = 100_000;
/// In each round, the nodes that every other check along the way is given to mate too.
const ROUNDS: [u64; 5] = [6, 30, 150, 750, 3750];
/// From this round on, a line that did not change is left alone.
const THOROUGH: u64 = ROUNDS[3];
/// The search recurses this many plies deep at most, on a thread with a stack to match.
const MAX_DEPTH: usize = 4000;
const STACK_BYTES: usize = 128 << 20;

/// Plies, less [`SPARE_PIECE`] if the line leaves the attacker a piece.
type Score = i32;
/// A composer's main line uses up the hand, so a piece to spare is the sign of a side line.
const SPARE_PIECE: Score = 16;
/// The score of a line that comes back to itself.
const CIRCULAR: Score = Score::MAX / 2;
/// As a score that would be enough: none is.
const ANY: Score = Score::MIN / 2;

#[derive(Clone, Copy)]
struct Note {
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

struct Tidier<'a> {
    search: &'a mut Search,
    notes: HashMap<u64, Note>,
    path: HashSet<u64>,
    /// The node count at which it settles for what it has.
    end: u64,
    nodes_per_check: u64,
}

/// A tidy line of a proved mate, unless a limit stops even the first round.
pub(super) fn line(search: &mut Search, position: &Position) -> Option<Vec<Move>> {
    let tidy = || {
        let end = search.nodes() + BUDGET;
        let mut tidier = Tidier {
            search,
            notes: HashMap::new(),
            path: HashSet::new(),
            end,
            nodes_per_check: 0,
        };
        let mut best = None;
        for nodes in ROUNDS {
            let Ok(line) = tidier.round(position, nodes) else {
                break;
            };
            let settled = nodes >= THOROUGH && line.is_some() && line == best;
            // A late round that was cut short has shortened some side lines and not others.
            let lopsided = nodes >= THOROUGH && tidier.is_spent();
            best = if lopsided {
                best.or(line)
            } else {
                line.or(best)
            };
            if settled || tidier.is_spent() {
                break;
            }
        }
        best
    };
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        thread.spawn_scoped(scope, tidy).ok()?.join().ok()?
    })
}

impl Tidier<'_> {
    fn round(
        &mut self,
        position: &Position,
        nodes_per_check: u64,
    ) -> Result<Option<Vec<Move>>, Stopped> {
        self.nodes_per_check = nodes_per_check;
        for note in self.notes.values_mut() {
            note.finished &= matches!(note.next, Next::Exact(_));
        }
        self.attack(position, ANY)?;
        let (spent, end) = (self.is_spent(), std::mem::take(&mut self.end));
        let mut line = self.read_line(position)?;
        // Out of nodes, a side line may have been chosen on an estimate that it does not live up to.
        while spent
            && self.search.nodes() < end + REREADING
            && let Some(last) = &line
        {
            self.note_line(position, last);
            match self.read_line(position)? {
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
        let Known::Mate { hand, mate, work } = self.search.known(position) else {
            return None;
        };
        let spare = if hand == position.hand(self.search.attacker) {
            0
        } else {
            SPARE_PIECE
        };
        let noted = self.notes.get(&position.key()).map(|note| note.score);
        Some((noted.unwrap_or(Score::from(mate.brief) - spare), work))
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
    fn recall(&mut self, position: &Position) -> Result<(Score, u32), Stopped> {
        self.try_to_prove(position, BUDGET)?.ok_or(Stopped)
    }

    /// Shortens a proved mate, until its score is down to `enough`.
    fn attack(&mut self, position: &Position, enough: Score) -> Result<Score, Stopped> {
        let ((estimate, _), key) = (self.recall(position)?, position.key());
        if self.path.contains(&key) {
            return Ok(CIRCULAR);
        }
        if estimate <= enough
            || self.is_spent()
            || self.notes.get(&key).is_some_and(|note| note.finished)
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
                let line = self.search.main_line(position, plies)?;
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
                    return Ok(CIRCULAR);
                };
                (score, Next::Move(check))
            }
        };
        self.note(key, score, next, enough);
        Ok(score)
    }

    /// A search that stopped at `enough` has not tried everything.
    fn note(&mut self, key: u64, score: Score, next: Next, enough: Score) {
        let finished = score > enough;
        self.notes.insert(
            key,
            Note {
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
        let (mut untried, mut best, mut bar) = (position.checks(), None, CIRCULAR / 2);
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
                if bar > enough && estimate < 2 * bar + SPARE_PIECE + 4 {
                    let score = self.defend(&position.after(check), enough - 1, bar - 1)? + 1;
                    if score < bar {
                        (bar, best) = (score, Some((score, check)));
                    }
                }
            }
            if bar <= enough {
                break;
            }
        }
        Ok(best)
    }
}
