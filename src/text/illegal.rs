//! Why a move is against the rules.

use super::{Wording, on, say};
use crate::shogi::{Illegal, Kind, Move, Position};

impl Wording {
    /// Names the piece, the square and the rule that `mv` breaks in `position`.
    pub(crate) fn illegal(self, position: &Position, mv: Move, reason: Illegal) -> String {
        let (piece, to) = (position.moved_kind(mv), mv.to());
        let from = mv.origin().unwrap_or(to);
        let on = |square| on(position, square);
        let promoted = piece.is_some_and(Kind::is_promoted);
        match reason {
            Illegal::NotInHand if promoted => say!(self, "illegal-promoted-drop"),
            Illegal::NotInHand => say!(self, "illegal-not-in-hand", piece),
            Illegal::Occupied => say!(self, "illegal-occupied", piece = on(to)),
            Illegal::DeadPiece => say!(self, "illegal-dead-piece", piece, to),
            Illegal::TwoPawns { other } => {
                say!(self, "illegal-two-pawns", file = self.file(other), other)
            }
            Illegal::KingInCheck { checker } if piece == Some(Kind::King) => {
                say!(self, "illegal-into-check", to, checker = on(checker))
            }
            Illegal::KingInCheck { checker } if position.checkers().has(checker) => {
                say!(self, "illegal-still-in-check", checker = on(checker))
            }
            Illegal::KingInCheck { checker } => {
                say!(self, "illegal-pinned", piece, from, checker = on(checker))
            }
            Illegal::PawnDropMate { king } => say!(self, "illegal-pawn-drop-mate", king),
            Illegal::NoPiece => say!(self, "illegal-no-piece", piece, from),
            Illegal::CannotReach => say!(self, "illegal-cannot-reach", piece, from, to),
            Illegal::Blocked { blocker } => {
                say!(self, "illegal-blocked", blocker = on(blocker), piece)
            }
            Illegal::OwnPiece => say!(self, "illegal-own-piece", piece = on(to)),
            Illegal::CannotPromote if promoted => say!(self, "illegal-promoted-already", piece),
            Illegal::CannotPromote => match piece {
                Some(Kind::Gold | Kind::King) => say!(self, "illegal-never-promotes", piece),
                _ => say!(self, "illegal-outside-zone", from, to),
            },
            Illegal::MustPromote => say!(self, "illegal-must-promote", piece, to),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_reason_names_the_piece_the_square_and_the_rule() {
        let open = "4r3k/P8/7+R1/9/9/9/2P6/1B2S4/4KG3 b NP";
        let checked = "4r4/9/9/9/9/9/9/9/4K4 b G";
        let tries = [
            (
                open,
                "G*5e P*7g N*4b P*7e P*1b 5h4g 5a5b 3e3d 7g6f 8h6f 5i4i 4i4h+ 7g7f+ 2c2d+ 9b9a",
            ),
            (checked, "G*1e 5i5h"),
        ];
        let mut said = String::new();
        for (sfen, moves) in tries {
            let position: Position = sfen.parse().unwrap();
            for mv in moves.split(' ').map(|mv| mv.parse().unwrap()) {
                let reason = position.play(mv).unwrap_err();
                said += &format!(
                    "{mv}: {}\n",
                    Wording::default().illegal(&position, mv, reason)
                );
            }
        }
        insta::assert_snapshot!(said);
    }
}
