//! The defence to show when a check fails.

use super::moves::plainest_first;
use crate::shogi::{Move, Position};
use crate::solver::{Search, Stopped};

/// The defences take turns, beginning with this many nodes each.
const FIRST_SLICE: u64 = 2_000;

/// The check must be known to fail.
pub(super) fn plainest_that_holds(
    search: &mut Search,
    checked: &Position,
) -> Result<Move, Stopped> {
    let (defences, mut slice) = (plainest_first(checked), FIRST_SLICE);
    loop {
        for &defence in &defences {
            if search.probe_mate(&checked.after(defence), slice)? == Some(false) {
                return Ok(defence);
            }
        }
        search.tick()?;
        slice = slice.saturating_mul(4);
    }
}
