//! A failed check, played out with the most tempting checks until it is plain that they lead nowhere.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Cover, KingCover, mates};
use crate::shogi::{Bitboard, Move, Position};
use crate::solver::Search;
use crate::tsume::defence;
use crate::tsume::moves::{most_tempting_first, plainest_first};

/// With the reply before them, these make nine plies.
const MOST_CHECKS: usize = 4;
/// A king with this many free squares is in the open.
const OPEN: u32 = 4;
/// How many of the defences that hold are compared, for the one that ends the line soonest.
const DEFENCES: usize = 3;
const NODES_FOR_A_DEFENCE: u64 = 500;
const NODES_FOR_THE_ONLY_DEFENCE: u64 = 25_000;
const NODES_FOR_TEMPTING_CHECKS: u64 = 60_000;
const NODES_FOR_OTHER_CHECKS: u64 = 90_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum DeadEnd {
    NoCheck,
    /// The attacker is in check, and no answer to that gives check.
    Checked,
    /// The board is as it was earlier in the line, with no more in hand.
    Repeats,
    /// The attacker has nothing to drop, and the king has these free squares.
    EmptyHand(Bitboard),
    /// The king has these many free squares.
    Open(Bitboard),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FollowUp {
    /// Checks and defences after the first reply. Each defence is proved to hold.
    pub(crate) moves: Vec<Move>,
    pub(crate) end: DeadEnd,
}

impl DeadEnd {
    /// The name in JSON.
    pub(crate) fn id(self) -> &'static str {
        match self {
            DeadEnd::NoCheck => "no-check",
            DeadEnd::Checked => "counter-check",
            DeadEnd::Repeats => "repetition",
            DeadEnd::EmptyHand(_) => "empty-hand",
            DeadEnd::Open(_) => "open-king",
        }
    }

    pub(crate) fn exits(self) -> Bitboard {
        match self {
            DeadEnd::EmptyHand(exits) | DeadEnd::Open(exits) => exits,
            _ => Bitboard::EMPTY,
        }
    }

    /// `path` has the attacker's turns, from the one before the failed check to the present one.
    fn of(path: &[Position]) -> Option<DeadEnd> {
        let (now, earlier) = path.split_last()?;
        let hand = now.hand(now.turn());
        let is_repeated =
            |it: &Position| it.board_key() == now.board_key() && it.hand(it.turn()).covers(hand);
        let exits = KingCover::around(now, !now.turn()).with(Cover::Free);
        match now.checks().is_empty() {
            true if now.in_check() => Some(DeadEnd::Checked),
            true => Some(DeadEnd::NoCheck),
            // The learner had a next check in mind, and should see one tried.
            false if earlier.len() < 2 => None,
            false if earlier.iter().any(is_repeated) => Some(DeadEnd::Repeats),
            false if exits.len() >= OPEN => Some(DeadEnd::Open(exits)),
            false => (hand.is_empty() && !exits.is_empty()).then_some(DeadEnd::EmptyHand(exits)),
        }
    }
}

impl FollowUp {
    /// There must be no mate after `reply`.
    pub(super) fn find(
        search: &mut Search,
        before: &Position,
        check: Move,
        reply: Move,
    ) -> Option<FollowUp> {
        let mut dead_ends = DeadEndSearch {
            path: vec![before.clone(), before.after(check).after(reply)],
            holding: HashMap::new(),
            is_thorough: true,
        };
        // A less tempting check is played only if the most tempting ones go on too long, or are too hard to refute.
        let tempting = search.try_within(NODES_FOR_TEMPTING_CHECKS, |search| {
            Ok((1..=3).find_map(|width| dead_ends.shortest(search, width)))
        });
        tempting.flatten().or_else(|| {
            dead_ends.is_thorough = false;
            search.try_within(NODES_FOR_OTHER_CHECKS, |search| {
                Ok(dead_ends.shortest(search, usize::MAX))
            })?
        })
    }
}

struct DeadEndSearch {
    /// The attacker's turns so far. There is no mate from the last.
    path: Vec<Position>,
    /// What is known of each check, by the key of the position after it.
    holding: HashMap<u64, Vec<Move>>,
    /// If not, a check is passed over unless one of its plainest defences is quickly proved.
    is_thorough: bool,
}

impl DeadEndSearch {
    /// By the `width` most tempting checks at each turn.
    fn shortest(&mut self, search: &mut Search, width: usize) -> Option<FollowUp> {
        (0..=MOST_CHECKS).find_map(|checks| self.extend(search, checks, width))
    }

    fn extend(&mut self, search: &mut Search, checks: usize, width: usize) -> Option<FollowUp> {
        if let Some(end) = DeadEnd::of(&self.path) {
            let moves = Vec::new();
            return Some(FollowUp { moves, end });
        }
        let (now, checks) = (self.path.last()?.clone(), checks.checked_sub(1)?);
        for check in most_tempting_first(&now).into_iter().take(width) {
            search.tick().ok()?;
            let checked = now.after(check);
            let known = self.holding.entry(checked.key());
            let defences = known.or_insert_with(|| holding(search, &checked, self.is_thorough));
            for defence in defences.clone() {
                self.path.push(checked.after(defence));
                let found = self.extend(search, checks, width);
                self.path.pop();
                if let Some(mut found) = found {
                    found.moves.splice(..0, [check, defence]);
                    return Some(found);
                }
            }
        }
        None
    }
}

/// The plainest defences that are proved to hold against a check that fails. A block is shown only if nothing else does.
fn holding(search: &mut Search, checked: &Position, is_thorough: bool) -> Vec<Move> {
    let (mut defences, mut found) = (plainest_first(checked), Vec::new());
    if defences.len() == 1 {
        return defences;
    } else if !is_thorough {
        defences.truncate(DEFENCES);
    }
    for defence in defences {
        if found.len() == DEFENCES || !found.is_empty() && checked.check_gap().has(defence.to()) {
            break;
        } else if mates(search, &checked.after(defence), NODES_FOR_A_DEFENCE) == Some(false) {
            found.push(defence);
        }
    }
    if found.is_empty() && is_thorough {
        found.extend(search.try_within(NODES_FOR_THE_ONLY_DEFENCE, |search| {
            defence::plainest_that_holds(search, checked)
        }));
    }
    found
}
