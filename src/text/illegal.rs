//! Why a move is against the rules.

use super::Wording;
use super::pieces::{movement, name};
use crate::shogi::{Illegal, Kind, Move, Position};

impl Wording {
    /// Names the piece, the square and the rule that `mv` breaks in `position`.
    pub(crate) fn illegal(self, position: &Position, mv: Move, reason: Illegal) -> String {
        let kind = position.moved_kind(mv);
        let piece = kind.map_or("piece", name);
        let to = self.square(mv.to());
        let from = self.square(mv.origin().unwrap_or(mv.to()));
        let on = |square| self.piece_on(position, square);
        match reason {
            Illegal::NotInHand if kind.is_some_and(Kind::is_promoted) => {
                "A piece is always dropped unpromoted.".into()
            }
            Illegal::NotInHand => format!("You have no {piece} in hand."),
            Illegal::Occupied => {
                format!(
                    "A drop needs an empty square, and there is a {}.",
                    on(mv.to())
                )
            }
            Illegal::DeadPiece => {
                let ranks = match kind {
                    Some(Kind::Knight) => "two ranks",
                    _ => "rank",
                };
                format!(
                    "A {piece} on {to} could never move again, so it may not be dropped on the last {ranks}."
                )
            }
            Illegal::TwoPawns { other } => format!(
                "You already have a pawn on file {}, at {}. Two unpromoted pawns may not share a file (nifu).",
                self.file(other),
                self.square(other)
            ),
            Illegal::KingInCheck { checker } if kind == Some(Kind::King) => {
                format!(
                    "On {to} your king would be in check from the {}.",
                    on(checker)
                )
            }
            Illegal::KingInCheck { checker } if position.checkers().has(checker) => {
                format!(
                    "Your king is in check from the {}, and that move does not stop it.",
                    on(checker)
                )
            }
            Illegal::KingInCheck { checker } => {
                format!(
                    "Your {piece} on {from} is pinned: it shields your king from the {}.",
                    on(checker)
                )
            }
            Illegal::PawnDropMate { king } => format!(
                "That would mate the {}. A dropped pawn may give check, but not mate (uchifuzume).",
                on(king)
            ),
            Illegal::NoPiece if kind.is_some() => format!("The {piece} on {from} is not yours."),
            Illegal::NoPiece => format!("There is no piece on {from}."),
            Illegal::CannotReach => format!(
                "The {piece} on {from} cannot reach {to}: it moves {}.",
                kind.map_or("otherwise", movement)
            ),
            Illegal::Blocked { blocker } => {
                format!(
                    "The {} is in the way, and a {piece} cannot jump.",
                    on(blocker)
                )
            }
            Illegal::OwnPiece => format!("Your own {} is in the way.", on(mv.to())),
            Illegal::CannotPromote => match kind {
                Some(kind) if kind.is_promoted() => format!("A {piece} is promoted already."),
                Some(Kind::Gold | Kind::King) => format!("A {piece} never promotes."),
                _ => format!(
                    "To promote, a move must start or end in the three far ranks, and neither {from} nor {to} is there."
                ),
            },
            Illegal::MustPromote => format!(
                "A {piece} on {to} could never move again, so it must promote: end the move with +."
            ),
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
