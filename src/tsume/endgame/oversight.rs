//! What a defence that fails has overlooked.

use serde::{Deserialize, Serialize};

use crate::shogi::{Kind, Move, Position, Square};
use crate::solver::Search;
use crate::tsume::explain::mates;
use crate::tsume::moves::{after_check, dropped, touches};

/// The nodes for one question about a position that differs by a piece.
const NODES: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Oversight {
    /// The check that was threatened still begins a mate.
    SameThreat,
    /// The attacker takes the piece that moved, and has no mate without it in hand.
    GivesPiece(Kind),
    /// There would be no mate with another such piece in hand.
    SpendsPiece(Kind),
    /// The piece that moved is next to the king when it is mated, and there is no mate without it there.
    FillsExit(Square),
    /// The piece that moved covered the square of the first check until it did.
    LeavesPost(Square),
    /// The attacker begins by taking the piece that moved.
    IsTaken,
    /// It stops this check, which was threatened, and leaves another mate.
    OtherMate(Move),
    /// Nothing simpler can be said than that the king runs out of squares.
    RunsOut,
}

impl Oversight {
    pub(crate) fn square(self) -> Option<Square> {
        match self {
            Oversight::FillsExit(square) | Oversight::LeavesPost(square) => Some(square),
            _ => None,
        }
    }

    /// `mate` follows the defence, and `threat` is the first check of what was threatened before it.
    pub(super) fn of(
        search: &mut Search,
        before: &Position,
        defence: Move,
        mate: &[Move],
        threat: Option<Move>,
    ) -> Oversight {
        let (after, to) = (before.after(defence), defence.to());
        let begins_mate = |search: &mut Search, check| match after_check(&after, check) {
            Some(checked) => mates(search, &checked, NODES),
            None => Some(false),
        };
        let first = mate.first().map(|check| check.to());
        if threat.is_some_and(|it| Some(it.to()) == first && begins_mate(search, it) == Some(true))
        {
            return Oversight::SameThreat;
        } else if defence.origin().is_some() && defence.origin() == before.king(before.turn()) {
            return Oversight::RunsOut;
        }
        let was_covered = |&square: &Square| {
            let from = defence.origin();
            from.is_some_and(|from| before.attacks_from(from).has(square))
                && square != to
                && !after.attacks_from(to).has(square)
        };
        let found = gives_piece(search, &after, to, mate)
            .or_else(|| fills_exit(search, &after, to, mate))
            .or(first.filter(was_covered).map(Oversight::LeavesPost))
            .or_else(|| spends_piece(search, before, defence));
        search.turn_against(before);
        let is_stopped = |&check: &Move| begins_mate(search, check) == Some(false);
        (found.or((first == Some(to)).then_some(Oversight::IsTaken)))
            .or_else(|| threat.filter(is_stopped).map(Oversight::OtherMate))
            .unwrap_or(Oversight::RunsOut)
    }
}

fn gives_piece(
    search: &mut Search,
    after: &Position,
    square: Square,
    mate: &[Move],
) -> Option<Oversight> {
    let (attacker, kind) = (after.turn(), after.kind_at(square)?.unpromoted());
    let ply = mate.iter().position(|&mv| touches(mv, square))?;
    let standing = after.after_all(&mate[..ply]);
    let mut taken = (standing.turn() == attacker).then(|| standing.after(mate[ply]))?;
    taken.set_hand(attacker, standing.hand(attacker));
    search.turn_against(&taken);
    (mates(search, &taken, NODES) == Some(false)).then_some(Oversight::GivesPiece(kind))
}

fn spends_piece(search: &mut Search, before: &Position, defence: Move) -> Option<Oversight> {
    let kind = dropped(defence)?;
    let mut setup = before.after(defence).setup();
    setup.set_hand(before.turn(), before.hand(before.turn()));
    let with_another = setup.validate().ok()?;
    search.turn_to(&with_another);
    (mates(search, &with_another, NODES) == Some(false)).then_some(Oversight::SpendsPiece(kind))
}

fn fills_exit(
    search: &mut Search,
    after: &Position,
    square: Square,
    mate: &[Move],
) -> Option<Oversight> {
    let end = after.after_all(mate);
    let stays = !mate.iter().any(|&mv| touches(mv, square));
    end.king(end.turn())
        .filter(|king| stays && king.distance(square) == 1)?;
    let mut setup = after.setup();
    setup.set(square, None);
    let without = setup.validate().ok()?;
    search.turn_to(&without);
    (mates(search, &without, NODES) == Some(false)).then_some(Oversight::FillsExit(square))
}
