//! The first moves that could be put before a puzzle, and that nearly work.

use super::mending::{plain_flaw, refocused};
use super::retraction::{undo_checks, undo_defences};
use crate::shogi::{Bitboard, Color, Move, Position};
use crate::solver::{Search, Stopped};
use crate::tsume::composition::Flaw;
use crate::tsume::composition::line::Line;

/// Each escape takes a piece to stop.
const MOST_ESCAPES: i32 = 2;
/// The nodes for one question, for each ply of the puzzle.
const NODES: u64 = 40;

/// A line two plies longer than the one that it ends in.
pub(super) struct Extension {
    pub(super) line: Line,
    /// The king's other ways out of the new check.
    pub(super) escapes: i32,
    /// A check that mates sooner.
    pub(super) shortcut: Option<Move>,
}

/// Those in which one of `defenders` answers the new check.
pub(super) fn extensions(search: &mut Search, line: &Line, defenders: Bitboard) -> Vec<Extension> {
    let (plies, mut found) = (line.plies(), Vec::new());
    let nodes = NODES * u64::from(plies);
    for (checked, defence) in undo_defences(line.start(), defenders) {
        let counted = search.try_within(nodes, |it| escapes(it, &checked, defence, plies));
        let Some(Some(escapes)) = counted else {
            continue;
        };
        let king = checked.king(Color::White);
        for (start, check) in undo_checks(&checked) {
            let sooner = search.try_within(nodes, |search| search.mating_check(&start, plies));
            // A second guard may stop a shortcut, where a guard takes the checking piece.
            let is_taken = defence.to() == check.to() && defence.origin() != king;
            if let Some(shortcut) = sooner
                && (shortcut.is_none() || is_taken)
                && let Some(line) = Line::new(&start, &[&[check, defence], line.moves()].concat())
            {
                found.push(Extension {
                    line,
                    escapes,
                    shortcut,
                });
            }
        }
    }
    found
}

/// How many flights are not mated in `plies`. `None` if too many, or if a capture holds.
fn escapes(
    search: &mut Search,
    checked: &Position,
    defence: Move,
    plies: u16,
) -> Result<Option<i32>, Stopped> {
    let mut others = Vec::new();
    checked.each_board_evasion(|other| others.push(other));
    others.retain(|&other| other != defence && !checked.check_gap().has(other.to()));
    let mut escapes = 0;
    for other in others {
        if search.mating_check(&checked.after(other), plies)?.is_none() {
            escapes += 1;
            let is_flight = other.origin() == checked.king(Color::White);
            if escapes > MOST_ESCAPES || !is_flight {
                return Ok(None);
            }
        }
    }
    Ok(Some(escapes))
}

/// The ways to stop an extension's shortcut with a second guard, as far as a shallow search can tell.
pub(super) fn focal_versions(
    search: &mut Search,
    extension: &Extension,
    nodes: u64,
) -> Vec<Extension> {
    let lines = extension
        .shortcut
        .into_iter()
        .flat_map(|check| refocused(&extension.line, check));
    let near_enough = |line: Line| {
        let escapes = match search.try_within(nodes, |it| plain_flaw(it, &line))? {
            None => 0,
            Some(Flaw::SecondSolution { .. }) => 1,
            Some(Flaw::LongerDefence { defence, .. }) if defence.to() != line.moves()[0].to() => 2,
            Some(_) => return None,
        };
        Some(Extension {
            line,
            escapes,
            shortcut: None,
        })
    };
    lines.filter_map(near_enough).collect()
}
