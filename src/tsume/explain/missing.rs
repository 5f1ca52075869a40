//! What a failed check lacked: the position, one piece away, in which it does force mate.

use serde::{Deserialize, Serialize};

use super::mates;
use crate::shogi::attacks::{attacking, neighbours};
use crate::shogi::{Bitboard, Color, Kind, Move, Piece, Position, Setup, Square};
use crate::solver::{FutilityRule, Search};
use crate::tsume::moves::after_check;

/// Each change gets the first number of nodes, and the second if none was proved with that.
const SLICES: [u64; 2] = [1_000, 10_000];
const NODES_FOR_THE_LENGTH: u64 = 10_000;
/// A longer mate is not counted out.
const LONGEST: u16 = 11;
/// A mate that outlasts the solution by more plies than this is another puzzle, and no lesson about this one.
const MOST_EXTRA: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Change {
    /// The defender's piece on this square is gone.
    Guard(Square),
    /// The attacker's own piece on this square is gone.
    OwnPiece(Square),
    /// A defender stands on a square that the king could use.
    Blocked(Square, Kind),
    /// One more attacker, on `from`, covers a square that the king goes to.
    Covered {
        square: Square,
        from: Square,
        kind: Kind,
    },
    InHand(Kind),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Missing {
    pub(crate) change: Change,
    /// Before the check.
    pub(crate) position: Position,
    /// Of the mate, the check included, if that was counted.
    pub(crate) plies: Option<u16>,
}

impl Change {
    /// The name in JSON.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Change::Guard(_) => "guard",
            Change::OwnPiece(_) => "own-piece",
            Change::Blocked(..) => "blocked-square",
            Change::Covered { .. } => "covered-square",
            Change::InHand(_) => "hand",
        }
    }

    pub(crate) fn square(self) -> Option<Square> {
        match self {
            Change::Guard(square)
            | Change::OwnPiece(square)
            | Change::Blocked(square, _)
            | Change::Covered { square, .. } => Some(square),
            Change::InHand(_) => None,
        }
    }

    /// None if the position would be impossible. A defender who holds all the other pieces goes on doing so.
    fn applied(self, before: &Position, holds_the_rest: bool) -> Option<Position> {
        let (mut setup, attacker) = (before.setup(), before.turn());
        let put = |setup: &mut Setup, square, color, kind| {
            setup.piece_at(square).is_none().then_some(())?;
            borrow(setup, !attacker, kind)?;
            setup.set(square, Some(Piece::new(color, kind)));
            Some(())
        };
        match self {
            Change::Guard(square) | Change::OwnPiece(square) => {
                let kind = before.kind_at(square).filter(|&kind| kind != Kind::King)?;
                setup.set(square, None);
                if holds_the_rest {
                    setup.set_hand(!attacker, before.hand(!attacker).plus(kind.unpromoted()));
                }
            }
            Change::Blocked(square, kind) => put(&mut setup, square, !attacker, kind)?,
            Change::Covered { from, kind, .. } => put(&mut setup, from, attacker, kind)?,
            Change::InHand(kind) => {
                borrow(&mut setup, !attacker, kind)?;
                setup.set_hand(attacker, before.hand(attacker).plus(kind));
            }
        }
        setup.validate().ok()
    }
}

/// Makes room in the set for one more piece, out of the defender's hand if none is unused.
fn borrow(setup: &mut Setup, defender: Color, kind: Kind) -> Option<()> {
    let (kind, hand) = (kind.unpromoted(), setup.hand(defender));
    if !setup.unused().has(kind) {
        setup.set_hand(defender, hand.has(kind).then(|| hand.minus(kind))?);
    }
    Some(())
}

/// What the defender does in a line.
#[derive(Default)]
struct Defence {
    /// Where the king goes.
    flights: Bitboard,
    /// Where the other pieces that move, or are taken, stood.
    guards: Bitboard,
    /// Where those that move arrive.
    arrivals: Vec<(Square, Kind)>,
    takes_a_piece: bool,
}

impl Defence {
    fn of(before: &Position, line: &[Move]) -> Defence {
        let (mut position, mut defence) = (before.clone(), Defence::default());
        for &mv in line {
            let takes = position.occupied().has(mv.to());
            match position.moved_kind(mv) {
                _ if position.turn() == before.turn() => {
                    defence.guards |= position.occupied() & Bitboard::of(mv.to());
                }
                Some(Kind::King) => defence.flights |= Bitboard::of(mv.to()),
                kind => {
                    defence.guards |= Bitboard::from_iter(mv.origin());
                    defence.arrivals.extend(kind.map(|kind| (mv.to(), kind)));
                }
            }
            defence.takes_a_piece |= takes && position.turn() != before.turn();
            position.apply(mv);
        }
        defence
    }
}

/// Each change with what counts against it as a lesson, in plies of the mate that it allows. The best is one that the
/// solution brings about, then one that the failed line shows at work, and the worst is a big piece from nowhere.
fn changes(before: &Position, failed: &[Move], solution: &[Move]) -> Vec<(u16, Change)> {
    let (attacker, target) = (before.turn(), failed[0].to());
    let (shown, solved) = (Defence::of(before, failed), Defence::of(before, solution));
    let cost =
        |is_shown: bool, is_solved: bool| 4 * u16::from(!is_shown) + 2 * u16::from(!is_solved);
    let mut changes = Vec::new();
    for guard in before.side(!attacker).filter(|&it| it != target) {
        let cost = cost(shown.guards.has(guard), solved.guards.has(guard));
        changes.push((cost, Change::Guard(guard)));
    }
    let king = before.king(!attacker).into_iter();
    for square in king.flat_map(neighbours).collect::<Bitboard>() | shown.flights {
        let brought = solved.arrivals.iter().find(|(to, _)| *to == square);
        let kinds = brought.map(|&(_, kind)| kind).into_iter().chain([
            Kind::Pawn,
            Kind::Knight,
            Kind::Lance,
            Kind::Silver,
        ]);
        let blocks = kinds.map(|kind| Change::Blocked(square, kind));
        let possible =
            blocks.filter(|block| square != target && block.applied(before, false).is_some());
        let cost = cost(shown.flights.has(square), brought.is_some());
        changes.extend(possible.take(2).map(|block| (cost, block)));
    }
    // "Guard it" is a false lesson where the solution gives a piece away.
    for square in shown
        .flights
        .filter(|&it| it != target || !solved.takes_a_piece)
    {
        for (cost, kind) in [
            (4, Kind::Pawn),
            (5, Kind::Knight),
            (6, Kind::Lance),
            (9, Kind::Silver),
            (9, Kind::Gold),
        ] {
            // A general does much besides, so after the king's very first step a silver is a last resort.
            let cost = match kind {
                _ if square == failed[1].to() => cost,
                Kind::Gold => continue,
                Kind::Silver => 12,
                _ => cost,
            };
            let posts = attacking(Piece::new(attacker, kind), square, before.occupied());
            changes.extend(posts.map(|from| (cost, Change::Covered { square, from, kind })));
        }
    }
    for own in before.side(attacker) {
        let is_cleared = solution.iter().any(|mv| mv.origin() == Some(own));
        changes.push((cost(is_cleared, is_cleared), Change::OwnPiece(own)));
    }
    for kind in Kind::IN_HAND {
        let cost = match kind {
            Kind::Rook | Kind::Bishop => 10,
            Kind::Gold | Kind::Silver => 6,
            _ => 5,
        };
        changes.push((cost, Change::InHand(kind)));
    }
    changes.sort_by_key(|&(cost, change)| match change {
        Change::InHand(kind) => (cost, Some(kind)),
        _ => (cost, None),
    });
    changes
}

impl Missing {
    /// `failed` begins with the check. `solution` is empty if none is known.
    pub(super) fn find(
        search: &mut Search,
        before: &Position,
        failed: &[Move],
        solution: &[Move],
    ) -> Option<Missing> {
        let holds_the_rest =
            search.futility() != FutilityRule::Strict && before.setup().unused().is_empty();
        let (changes, mut best) = (changes(before, failed, solution), None::<(u16, Missing)>);
        let longest = u16::try_from(solution.len() + MOST_EXTRA).ok();
        let longest = longest.filter(|&it| it <= LONGEST && !solution.is_empty());
        for nodes in SLICES {
            for &(cost, change) in &changes {
                if best.as_ref().is_some_and(|(least, _)| *least <= cost + 1) {
                    break;
                }
                let found = change.applied(before, holds_the_rest);
                let Some(found) = found
                    .and_then(|it| Missing::proved(search, it, failed[0], change, nodes, longest))
                else {
                    continue;
                };
                let cost = cost + found.plies.unwrap_or(2 * LONGEST);
                if best.as_ref().is_none_or(|(least, _)| cost < *least) {
                    best = Some((cost, found));
                }
            }
            if best.is_some() {
                break;
            }
        }
        search.turn_to(before);
        best.map(|(_, missing)| missing)
    }

    /// With a `longest`, the mate has to be counted, and take no more plies than that.
    fn proved(
        search: &mut Search,
        position: Position,
        check: Move,
        change: Change,
        nodes: u64,
        longest: Option<u16>,
    ) -> Option<Missing> {
        let checked = after_check(&position, check)?;
        search.turn_to(&position);
        mates(search, &checked, nodes)?.then_some(())?;
        let length = search.try_within(NODES_FOR_THE_LENGTH, |search| {
            search.defence_length(&checked, longest.unwrap_or(LONGEST) - 1)
        });
        let plies = length.flatten().map(|plies| plies + 1);
        (plies.is_some() || longest.is_none()).then_some(Missing {
            change,
            position,
            plies,
        })
    }
}
