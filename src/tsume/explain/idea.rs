//! The point of a mating line's first move, without its piece or its square.

use serde::{Deserialize, Serialize};

use super::{Aim, Cover, KingCover, Purpose};
use crate::shogi::{Bitboard, Kind, Move, Position, Square};
use crate::tsume::moves::dropped;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Idea {
    /// The king escapes by this square unless a defender stands there.
    BlockExit(Square),
    /// The same, unless the square is covered.
    CoverExit(Square),
    /// This defender answers a check that is needed later.
    Guard(Square, Kind),
    /// A later check on this square needs a guard.
    Support(Square),
    /// The mate needs one more of these in hand.
    Gain(Kind),
    /// A piece of one side or the other stands in the way of a later check.
    Clear {
        own: bool,
    },
    DoubleCheck,
    DiscoveredCheck,
    /// The move mates, so it takes away these squares, which are free now.
    Close {
        exits: Bitboard,
    },
    /// The king takes the piece that is offered.
    Lure,
    /// Another piece takes it.
    Offer,
    /// The move captures.
    Capture,
    /// The reply is a block.
    ForceBlock,
    /// The king has to move. The mate is by a drop of `last`, which is in hand and not used now.
    Drive {
        last: Option<Kind>,
    },
}

impl Idea {
    /// `check` and `rest` must be a mating line.
    pub(super) fn of(
        position: &Position,
        check: Move,
        rest: &[Move],
        purpose: Option<Purpose>,
    ) -> Idea {
        let obstacle = purpose.and_then(|purpose| Idea::obstacle(position, check, purpose.aim));
        obstacle.unwrap_or_else(|| Idea::means(position, check, rest))
    }

    /// What the move has to overcome, which leaves the learner to find how.
    fn obstacle(position: &Position, check: Move, aim: Aim) -> Option<Idea> {
        Some(match aim {
            Aim::BlockExit { exit } => Idea::BlockExit(exit),
            Aim::CoverExit { exit } => Idea::CoverExit(exit),
            Aim::Deflect { guard } | Aim::RemoveGuard { guard } | Aim::CutOff { guard } => {
                Idea::Guard(guard, position.kind_at(guard)?)
            }
            Aim::Support { square } => Idea::Support(square),
            Aim::Gain { kind } => Idea::Gain(kind),
            Aim::Clear { square } => Idea::Clear {
                own: check.origin() == Some(square),
            },
            _ => return None,
        })
    }

    fn means(position: &Position, check: Move, rest: &[Move]) -> Idea {
        let (checked, defender) = (position.after(check), !position.turn());
        if checked.checkers().has_several() {
            return Idea::DoubleCheck;
        } else if !checked.checkers().has(check.to()) {
            return Idea::DiscoveredCheck;
        }
        let Some(reply) = rest.first() else {
            let exits = KingCover::around(position, defender).with(Cover::Free);
            return Idea::Close { exits };
        };
        let by_king = reply.origin() == checked.king(defender);
        match (reply.to() == check.to(), by_king) {
            _ if position.piece_at(check.to()).is_some() => Idea::Capture,
            (true, true) => Idea::Lure,
            (true, false) => Idea::Offer,
            (false, false) => Idea::ForceBlock,
            (false, true) => {
                let kept = |&kind: &Kind| {
                    position.hand(position.turn()).has(kind) && dropped(check) != Some(kind)
                };
                let last = rest.last().copied().and_then(dropped).filter(kept);
                Idea::Drive { last }
            }
        }
    }
}
