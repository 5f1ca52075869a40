//! Which interpositions may be futile.

use super::problem::Rules;
use crate::shogi::attacks::between;
use crate::shogi::{Move, Position};

/// Which interpositions can be futile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FutilityRule {
    /// None, as in a game.
    Strict,
    /// A drop, when the piece that it blocked captures it.
    Narrow,
    /// A drop or a moved piece, when any piece captures it with check.
    Wide,
}

impl From<Rules> for FutilityRule {
    fn from(rules: Rules) -> FutilityRule {
        match rules {
            Rules::Tsume => FutilityRule::Wide,
            Rules::Game => FutilityRule::Strict,
        }
    }
}

/// The captures that could show a defence to be futile, each with the position once the captured
/// piece is handed back. There are none unless it is an interposition.
pub(super) fn recaptures(
    position: &Position,
    defence: Move,
    futility: FutilityRule,
) -> Vec<(Move, Position)> {
    let (square, mut found) = (defence.to(), Vec::new());
    let may_be_futile = match futility {
        FutilityRule::Strict => false,
        FutilityRule::Narrow => defence.is_drop(),
        FutilityRule::Wide => defence.origin() != position.king(position.turn()),
    };
    let (Some(king), Some(kind)) = (position.king(position.turn()), position.moved_kind(defence))
    else {
        return found;
    };
    if may_be_futile && position.check_gap().has(square) {
        let blocked = position.after(defence);
        blocked.each_board_check(|capture| {
            let was_blocked = |from| between(from, king).has(square);
            if capture.to() == square
                && (futility == FutilityRule::Wide || capture.origin().is_some_and(was_blocked))
            {
                let mut next = blocked.after(capture);
                next.hand_over(blocked.turn(), kind.unpromoted());
                found.push((capture, next));
            }
        });
    }
    found
}
