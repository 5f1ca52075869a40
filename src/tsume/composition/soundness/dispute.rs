//! Finding the block on which the two futility rules disagree.

use serde::{Deserialize, Serialize};

use super::outlasting_defences;
use crate::shogi::{Kind, Move, Position, Square};
use crate::solver::FutilityRule::{self, Narrow, Wide};
use crate::solver::{Search, Stopped};
use crate::tsume::composition::line::Line;

/// `ply` is that of a check in the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Dispute {
    /// Only under the wide rule does `capture` make this answer to the check futile.
    Block {
        ply: usize,
        block: Move,
        capture: Move,
    },
    /// The same, deeper in the variation that begins with `answer`.
    LaterBlock {
        ply: usize,
        answer: Move,
        blocker: Kind,
        square: Square,
    },
    /// Under the narrow rule `check` mates sooner: more defences are real, and beside them this block gains nothing.
    Shorter {
        check: Move,
        length: u16,
        blocker: Kind,
        square: Square,
    },
}

/// A block that one rule sets aside, and the other does not.
struct Found {
    /// The defence that leads to it, unless it answers the check at once.
    variation: Option<Move>,
    block: Move,
    blocker: Kind,
    capture: Move,
}

impl Dispute {
    /// In a line that has the right length under the wide rule.
    pub(super) fn in_line(search: &mut Search, line: &Line) -> Result<Option<Dispute>, Stopped> {
        let start = line.start();
        let narrow = search.with_futility(Narrow, |it| it.shortest_within(start, line.plies()))?;
        if let Some(length) = narrow {
            let check = search.with_futility(Narrow, |it| it.mating_check(start, length))?;
            let check = check.ok_or(Stopped)?;
            let found = find(search, start.after(check), length - 1, [Narrow, Wide])?;
            let (blocker, square) = (found.blocker, found.block.to());
            return Ok(Some(Dispute::Shorter {
                check,
                length,
                blocker,
                square,
            }));
        }
        for turn in line.turns().rev() {
            let (ply, lasts) = (turn.ply, turn.left - 1);
            if !search.with_futility(Narrow, |it| it.is_lost(turn.after, lasts))? {
                let found = find(search, turn.after.clone(), lasts, [Wide, Narrow])?;
                return Ok(Some(match found.variation {
                    None => Dispute::Block {
                        ply,
                        block: found.block,
                        capture: found.capture,
                    },
                    Some(answer) => Dispute::LaterBlock {
                        ply,
                        answer,
                        blocker: found.blocker,
                        square: found.block.to(),
                    },
                }));
            }
        }
        Ok(None)
    }
}

/// Follows the defences that last at most `plies` under the first rule, and longer under the second.
fn find(
    search: &mut Search,
    mut checked: Position,
    mut plies: u16,
    [shorter, longer]: [FutilityRule; 2],
) -> Result<Found, Stopped> {
    let mut variation = None;
    loop {
        let block = search.with_futility(longer, |it| plainest_defence(it, &checked, plies))?;
        if let Some(capture) =
            search.with_futility(shorter, |it| it.futile_by(&checked, block, plies))?
        {
            let blocker = checked.moved_kind(block).ok_or(Stopped)?;
            return Ok(Found {
                variation,
                block,
                blocker,
                capture,
            });
        }
        variation.get_or_insert(block);
        let next = checked.after(block);
        plies = plies.checked_sub(2).ok_or(Stopped)?;
        let check = search.with_futility(shorter, |it| it.mating_check(&next, plies + 1))?;
        checked = next.after(check.ok_or(Stopped)?);
    }
}

/// Of the real defences that last more than `plies`, the one with the cheapest piece.
fn plainest_defence(search: &mut Search, checked: &Position, plies: u16) -> Result<Move, Stopped> {
    let mut real = outlasting_defences(search, checked, plies)?.1;
    if real.is_empty() {
        let length = search.defence_length(checked, Search::LONGEST_EXACT)?;
        let length = length.ok_or(Stopped)?;
        real = search.filter_moves(checked.legal_moves(), |search, defence| {
            search.is_longest_defence(checked, defence, length)
        })?;
    }
    let cheapest = real.into_iter().min_by_key(|&it| checked.moved_kind(it));
    cheapest.ok_or(Stopped)
}
