//! Why a move is illegal. This is worked out move by move, apart from the generators.

use thiserror::Error;

use serde::{Deserialize, Serialize};

use super::attacks::{between, reach};
use super::{Bitboard, Kind, Move, Piece, Position, Square};

/// The first rule that a move breaks, with the squares that show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error, Serialize, Deserialize)]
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
    ///
    /// ```
    /// use komadai::shogi::{Illegal, Position};
    ///
    /// let position: Position = "4k4/9/9/9/4P4/9/9/9/4K4 b P".parse()?;
    /// let other = "5e".parse()?;
    /// assert_eq!(position.play("P*5g".parse()?), Err(Illegal::TwoPawns { other }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
        if mv.is_drop()
            && self.moved_kind(mv) == Some(Kind::Pawn)
            && let Some(king) = next.king(next.turn())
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_that_are_easy_to_misjudge() {
        for (sfen, mv, expected, point) in [
            (
                "8k/9/7+R1/9/9/9/9/9/9 b P 1",
                "P*1b",
                "pawn-drop-mate",
                "pawn-drop mate is illegal even with no attacking king",
            ),
            (
                "R6gk/9/7G1/9/9/9/9/9/4K4 b P 1",
                "P*1b",
                "pawn-drop-mate",
                "the only capturer is pinned",
            ),
            (
                "7gk/9/7G1/9/9/9/9/9/4K4 b P 1",
                "P*1b",
                "legal",
                "the same without the pin: a pawn drop may give check",
            ),
            (
                "lr7/3skgg1+B/2n2s1pp/p1p1ppP2/3p1np2/1PPPP4/PS1G1P2P/2GS3R1/LNK4NL w L2pb 58",
                "P*8e",
                "legal",
                "the other side's pawn on the file does not count",
            ),
            (
                "k1+B2G3/9/P8/9/9/9/9/9/9 b 7P2rb3g4s4n4l10p 31",
                "P*1b",
                "legal",
                "on the rank in front of the king, but far from it",
            ),
            (
                "gR5S1/R1K+BS1SSk/9/9/9/9/9/9/1L1L1L3 w B3GNLP3n17p 8",
                "P*7a",
                "king-in-check",
                "gives check, but leaves the dropper's own king in check",
            ),
            (
                "4k4/9/9/9/4+P4/9/9/9/4K4 b P 1",
                "P*5g",
                "legal",
                "a promoted pawn does not count",
            ),
            (
                "4k4/9/9/9/4P4/9/9/9/4K4 b P 1",
                "P*5g",
                "two-pawns",
                "an unpromoted one does",
            ),
            (
                "4k4/9/9/9/9/9/9/9/4K4 b NLP 1",
                "P*1b",
                "legal",
                "a pawn may go on the second-last rank",
            ),
            (
                "4k4/9/9/9/9/9/9/9/4K4 b NLP 1",
                "L*1b",
                "legal",
                "so may a lance",
            ),
            (
                "4k4/9/9/9/9/9/9/9/4K4 b NLP 1",
                "N*1b",
                "dead-piece",
                "a knight may not",
            ),
            (
                "4k4/9/9/9/9/9/9/9/4K4 w nlp 1",
                "L*1i",
                "dead-piece",
                "White's last rank",
            ),
            (
                "5k3/3R5/5N3/9/3L2b2/9/9/9/9 b RNPb4g4s2n3l17p 1",
                "P*4b",
                "legal",
                "the pawn cuts its own side's line and so frees 3b",
            ),
            (
                "4k4/9/9/9/4N4/9/9/9/4K4 b - 1",
                "5e3d",
                "cannot-reach",
                "no sideways knight jump",
            ),
            (
                "4k4/9/8P/9/9/9/9/9/4K4 b - 1",
                "1c1b",
                "legal",
                "a pawn may stay unpromoted on the second-last rank",
            ),
            (
                "4k4/8P/9/9/9/9/9/9/4K4 b - 1",
                "1b1a",
                "must-promote",
                "but not on the last",
            ),
            (
                "4k4/9/8S/9/9/9/9/9/4K4 b - 1",
                "1c2d+",
                "legal",
                "promotion on leaving the zone",
            ),
            (
                "4k4/9/9/8S/9/9/9/9/4K4 b - 1",
                "1d2e+",
                "cannot-promote",
                "neither end is in the zone",
            ),
            (
                "4k4/9/9/3p5/4P4/9/9/9/4K4 b - 1",
                "5e6d",
                "cannot-reach",
                "a pawn does not capture diagonally",
            ),
        ] {
            let (position, mv): (Position, Move) = (sfen.parse().unwrap(), mv.parse().unwrap());
            assert_eq!(
                position.play(mv).map_or_else(Illegal::id, |_| "legal"),
                expected,
                "{point}"
            );
            assert_eq!(
                position.legal_moves().contains(&mv),
                expected == "legal",
                "{point}"
            );
        }
    }
}
