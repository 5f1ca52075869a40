//! Why a move is illegal. This is worked out move by move, apart from the generators.

use thiserror::Error;

use super::attacks::{between, reach};
use super::{Bitboard, Kind, Move, Piece, Position, Square};

/// The first rule that a move breaks, with the squares that show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[error("illegal move: {}", self.id())]
#[non_exhaustive]
pub enum Illegal {
    /// The hand holds no such piece.
    NotInHand,
    /// A drop needs an empty square.
    Occupied,
    /// The dropped piece could never move.
    DeadPiece,
    /// The player already has an unpromoted pawn on that file.
    TwoPawns {
        /// That pawn.
        other: Square,
    },
    /// The player's own king would be in check afterwards.
    KingInCheck {
        /// A piece that would check it.
        checker: Square,
    },
    /// A dropped pawn may check, but not mate.
    PawnDropMate {
        /// The king that would be mated.
        king: Square,
    },
    /// The player has no piece on the starting square.
    NoPiece,
    /// The piece does not move that way.
    CannotReach,
    /// Another piece is in the way.
    Blocked {
        /// The first piece in the way.
        blocker: Square,
    },
    /// The player's own piece stands on the destination.
    OwnPiece,
    /// The piece has no promoted face, or neither end of the move is in the zone.
    CannotPromote,
    /// Unpromoted, the piece could never move again.
    MustPromote,
}

impl Illegal {
    /// The rule's fixed name, such as `two-pawns`.
    pub const fn id(self) -> &'static str {
        match self {
            Illegal::NotInHand => "not-in-hand",
            Illegal::Occupied => "occupied",
            Illegal::DeadPiece => "dead-piece",
            Illegal::TwoPawns { .. } => "two-pawns",
            Illegal::KingInCheck { .. } => "king-in-check",
            Illegal::PawnDropMate { .. } => "pawn-drop-mate",
            Illegal::NoPiece => "no-piece",
            Illegal::CannotReach => "cannot-reach",
            Illegal::Blocked { .. } => "blocked",
            Illegal::OwnPiece => "own-piece",
            Illegal::CannotPromote => "cannot-promote",
            Illegal::MustPromote => "must-promote",
        }
    }

    /// The square of the other piece that causes it, if one does.
    pub(crate) const fn cause(self) -> Option<Square> {
        match self {
            Illegal::TwoPawns { other: square }
            | Illegal::KingInCheck { checker: square }
            | Illegal::PawnDropMate { king: square }
            | Illegal::Blocked { blocker: square } => Some(square),
            _ => None,
        }
    }
}

impl Position {
    /// The position after a move, or the first rule that the move breaks.
    pub fn play(&self, mv: Move) -> Result<Position, Illegal> {
        match mv {
            Move::Drop { kind, to } => self.check_drop(kind, to)?,
            Move::Board { from, to, promote } => self.check_board_move(from, to, promote)?,
        }
        let next = self.after(mv);
        if let Some(king) = next.king(self.turn())
            && let Some(checker) = next.attackers(king, next.turn()).first()
        {
            return Err(Illegal::KingInCheck { checker });
        }
        if let (
            Move::Drop {
                kind: Kind::Pawn, ..
            },
            Some(king),
        ) = (mv, next.king(next.turn()))
            && next.is_checkmate()
        {
            return Err(Illegal::PawnDropMate { king });
        }
        Ok(next)
    }

    fn check_drop(&self, kind: Kind, to: Square) -> Result<(), Illegal> {
        let us = self.turn();
        if !self.hand(us).has(kind) {
            return Err(Illegal::NotInHand);
        }
        if self.occupied().has(to) {
            return Err(Illegal::Occupied);
        }
        if Piece::new(us, kind).is_dead_on(to) {
            return Err(Illegal::DeadPiece);
        }
        match (self.pawns(us) & Bitboard::file_of(to)).first() {
            Some(other) if kind == Kind::Pawn => Err(Illegal::TwoPawns { other }),
            _ => Ok(()),
        }
    }

    fn check_board_move(&self, from: Square, to: Square, promote: bool) -> Result<(), Illegal> {
        let piece = self
            .piece_at(from)
            .filter(|piece| piece.color == self.turn());
        let piece = piece.ok_or(Illegal::NoPiece)?;
        if !reach(piece, from).has(to) {
            return Err(Illegal::CannotReach);
        }
        let in_the_way = between(from, to) & self.occupied();
        if let Some(blocker) = in_the_way.min_by_key(|square| square.distance(from)) {
            return Err(Illegal::Blocked { blocker });
        }
        if self.side(piece.color).has(to) {
            return Err(Illegal::OwnPiece);
        }
        match promote {
            true if !piece.may_promote(from, to) => Err(Illegal::CannotPromote),
            false if piece.is_dead_on(to) => Err(Illegal::MustPromote),
            _ => Ok(()),
        }
    }
}
