//! Why a move is good. The engine chooses it; the reason is what the solver or the board can confirm of it.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::cause::tactic;
use super::mates::Mates;
use crate::engine::piece_at_stake;
use crate::engine::tactic::{Motif, Tactic, saved_piece};
use crate::shogi::{Bitboard, Kind, Move, Position, Square};

/// A rook or a bishop that reaches so many more squares has had its line opened.
const OPENED: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Reason {
    Mates,
    Brinkmate,
    StopsMate,
    /// It was in check, and has no simpler merit.
    AnswersCheck,
    Wins(Tactic),
    Saves(Square),
    ThreatensMate,
    /// A threat, a capture or a promotion that wins no piece by force.
    Makes(Motif),
    /// Of the rook or the bishop that stands there after the move.
    Opens(Square),
    Castles,
    /// It guards more of the squares next to its own king, or attacks more of those next to the other.
    Defends,
    Attacks,
    /// The pawn in front of the rook.
    PushesRookPawn,
    Develops,
    None,
}

impl Reason {
    /// Of the first move of a line.
    pub(crate) fn of(position: &Position, line: &[Move], stop: &Arc<AtomicBool>) -> Reason {
        let (mv, mates) = (line[0], Mates::new(stop));
        let (us, after) = (position.turn(), position.after(mv));
        if mates.has_mate(us, &after) == Some(true) {
            return Reason::Mates;
        } else if mates.is_brinkmate(&after) {
            return Reason::Brinkmate;
        } else if !after.in_check()
            && mates.threatens(position) == Some(true)
            && mates.has_mate(!us, &after) == Some(false)
        {
            return Reason::StopsMate;
        }
        let is_safe = piece_at_stake(&after, mv.to()) == 0;
        let motif = || Motif::all_of(position, mv).first().copied();
        let wins = tactic(position, line).filter(|it| it.key == 0 && it.motif.is_some());
        (wins.map(Reason::Wins))
            .or_else(|| position.in_check().then_some(Reason::AnswersCheck))
            .or_else(|| saved_piece(position, mv).map(Reason::Saves))
            .or_else(|| (mates.threatens(&after) == Some(true)).then_some(Reason::ThreatensMate))
            .or_else(|| motif().filter(|_| is_safe).map(Reason::Makes))
            .unwrap_or_else(|| Reason::positional(position, mv))
    }

    /// The pieces that it is about, where they stand after the move.
    pub(crate) fn squares(&self) -> Bitboard {
        match self {
            Reason::Wins(tactic) => tactic.squares(),
            Reason::Makes(motif) => motif.targets().into_iter().collect(),
            _ => Bitboard::EMPTY,
        }
    }

    fn positional(position: &Position, mv: Move) -> Reason {
        let (us, after, to) = (position.turn(), position.after(mv), mv.to());
        let is_big = |kind| matches!(kind, Kind::Rook | Kind::Bishop | Kind::Dragon | Kind::Horse);
        let reach = |at: &Position, from| at.attacks_from(from).without(at.side(us)).len();
        let opened = after.side(us).find(|&square| {
            let was = if square == to {
                mv.origin()
            } else {
                Some(square)
            };
            after.kind_at(square).is_some_and(is_big)
                && was.is_some_and(|was| reach(&after, square) >= reach(position, was) + OPENED)
        });
        let covers_more = |color| {
            let beside = position.king(color).map(|king| position.attacks_from(king));
            let covered =
                |at: &Position, from| (at.attacks_from(from) & beside.unwrap_or_default()).len();
            covered(&after, to) > mv.origin().map_or(0, |from| covered(position, from))
        };
        let outward = |square: Square| square.file().abs_diff(5);
        let is_before_a_rook = (position.side(us)).any(|square| {
            position.kind_at(square) == Some(Kind::Rook)
                && position.attacks_from(square).has(mv.origin().unwrap_or(to))
                && square.file() == to.file()
        });
        match (position.moved_kind(mv), mv.origin(), opened) {
            _ if position.kind_at(to).is_some() => Reason::Makes(Motif::Capture(to)),
            _ if mv.promotes() => Reason::Makes(Motif::Promotion(to)),
            (Some(Kind::King), Some(from), _)
                if outward(to) > outward(from) && to.rank_for(us) > 6 =>
            {
                Reason::Castles
            }
            (Some(Kind::King), ..) => Reason::None,
            _ if covers_more(!us) => Reason::Attacks,
            (Some(Kind::Pawn), Some(_), _) if is_before_a_rook => Reason::PushesRookPawn,
            (.., Some(square)) => Reason::Opens(square),
            _ if covers_more(us) => Reason::Defends,
            (Some(Kind::Silver | Kind::Knight), Some(from), _)
                if to.rank_for(us) < from.rank_for(us) =>
            {
                Reason::Develops
            }
            _ => Reason::None,
        }
    }
}
