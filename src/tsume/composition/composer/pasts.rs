//! The first moves that could be put before a puzzle, and that nearly work.

use super::retraction::{undo_checks, undo_defences};
use crate::shogi::{Bitboard, Color, Move, Position};
use crate::solver::{Search, Stopped};
use crate::tsume::composition::line::Line;

/// Each hole takes a piece to stop.
const MOST_HOLES: i32 = 2;
/// The nodes for one question, for each ply of the puzzle.
const NODES: u64 = 40;

/// A line with no shorter mate, two plies longer than the one that it ends in.
pub(super) struct Past {
    pub(super) line: Line,
    /// The king's other ways out of the new check.
    pub(super) holes: i32,
}

/// Those in which one of `defenders` answers the new check.
pub(super) fn pasts(search: &mut Search, line: &Line, defenders: Bitboard) -> Vec<Past> {
    let (plies, mut found) = (line.plies(), Vec::new());
    let nodes = NODES * u64::from(plies);
    for (checked, defence) in undo_defences(line.start(), defenders) {
        let counted = search.within(nodes, |search| holes(search, &checked, defence, plies));
        let Ok(Some(Some(holes))) = counted else {
            continue;
        };
        for (start, check) in undo_checks(&checked) {
            if search.within(nodes, |search| search.mating_check(&start, plies)) == Ok(Some(None)) {
                let longer = Line::new(&start, &[&[check, defence], line.moves()].concat());
                found.extend(longer.map(|line| Past { line, holes }));
            }
        }
    }
    found
}

/// How many flights are not mated in `plies`. `None` if too many, or if a capture holds.
fn holes(
    search: &mut Search,
    checked: &Position,
    defence: Move,
    plies: u16,
) -> Result<Option<i32>, Stopped> {
    let mut others = Vec::new();
    checked.each_board_evasion(|other| others.push(other));
    others.retain(|&other| other != defence && !checked.check_gap().has(other.to()));
    let mut holes = 0;
    for other in others {
        if search.mating_check(&checked.after(other), plies)?.is_none() {
            holes += 1;
            let is_flight = other.origin() == checked.king(Color::White);
            if holes > MOST_HOLES || !is_flight {
                return Ok(None);
            }
        }
    }
    Ok(Some(holes))
}
