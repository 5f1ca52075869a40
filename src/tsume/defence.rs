//! The defence to show when a check fails.

use super::moves::plainest_first;
use crate::shogi::{Move, Position};
use crate::solver::{Search, Stopped};

/// The defences take turns, beginning with this many nodes each.
const FIRST_TURN: u64 = 2_000;

/// The check must be known to fail.
pub(super) fn plainest_that_holds(
    search: &mut Search,
    checked: &Position,
) -> Result<Move, Stopped> {
    let (defences, mut turn) = (plainest_first(checked), FIRST_TURN);
    loop {
        for &defence in &defences {
            if search.probe_mate(&checked.after(defence), turn)? == Some(false) {
                return Ok(defence);
            }
        }
        search.tick()?;
        turn = turn.saturating_mul(4);
    }
}
