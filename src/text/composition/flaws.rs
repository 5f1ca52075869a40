//! What is wrong with an unsound puzzle.

use crate::shogi::{Move, Position, Square};
use crate::text::{Wording, on, say};
use crate::tsume::composition::{Dispute, Flaw, Query};

/// The same as [`Wording::flaw`] for a script: with moves and squares in USI, whatever the settings.
pub(crate) fn flaw_in_usi(
    wording: Wording,
    start: &Position,
    solution: &[Move],
    flaw: Flaw,
) -> String {
    let standard = Wording::default().in_language(wording.language());
    standard.flaw_with(|_, mv| mv.to_string(), start, solution, flaw)
}

impl Wording {
    /// Names the flaw, then its move. `solution` is legal as far as the flaw's ply.
    pub(crate) fn flaw(self, start: &Position, solution: &[Move], flaw: Flaw) -> String {
        self.flaw_with(|position, mv| self.mv(position, mv), start, solution, flaw)
    }

    /// A remark, and no flaw.
    pub(crate) fn idle_piece(self, start: &Position, square: Square) -> String {
        say!(self, "flaw-idle-piece", piece = on(start, square))
    }

    fn flaw_with(
        self,
        write: impl Fn(&Position, Move) -> String,
        start: &Position,
        solution: &[Move],
        flaw: Flaw,
    ) -> String {
        let before = |ply: usize| start.after_all(&solution[..ply.min(solution.len())]);
        let instead = |ply: usize, mv| (ply + 1, write(&before(ply), mv));
        let numbered = |ply: usize| instead(ply, solution[ply]);
        let answer = |ply: usize, mv| write(&before(ply + 1), mv);
        match flaw {
            Flaw::NoMate => say!(self, "flaw-no-mate"),
            Flaw::Illegal { ply, why } => {
                let (number, played) = (ply + 1, solution[ply].to_string());
                let why = self.illegal(&before(ply), solution[ply], why);
                say!(self, "flaw-illegal", number, played, why)
            }
            Flaw::NotCheck { ply } => {
                let (number, played) = numbered(ply);
                say!(self, "flaw-not-check", number, played)
            }
            Flaw::Unfinished => say!(self, "flaw-unfinished"),
            Flaw::Escape { ply, defence } => {
                let ((number, played), defence) = (numbered(ply), answer(ply, defence));
                say!(self, "flaw-escape", number, played, defence)
            }
            Flaw::LongerDefence { ply, defence } => {
                let ((number, played), defence) = (numbered(ply), answer(ply, defence));
                say!(self, "flaw-longer-defence", number, played, defence)
            }
            Flaw::ShorterMate { ply, check, length } => {
                let (number, check) = instead(ply, check);
                let (shortest, plies) = (ply + usize::from(length), solution.len());
                say!(self, "flaw-shorter-mate", check, number, shortest, plies)
            }
            Flaw::FutileDefence { ply } => {
                let (number, played) = numbered(ply);
                say!(self, "flaw-futile-defence", number, played)
            }
            Flaw::DisputedLength(Some(Dispute::Block {
                ply,
                block,
                capture,
            })) => {
                let capture = write(&before(ply + 1).after(block), capture);
                let ((number, played), block) = (numbered(ply), answer(ply, block));
                say!(self, "flaw-disputed-block", number, played, block, capture)
            }
            Flaw::DisputedLength(Some(Dispute::LaterBlock {
                ply,
                answer: defence,
                blocker: piece,
                square,
            })) => {
                let ((number, played), defence) = (numbered(ply), answer(ply, defence));
                say!(
                    self,
                    "flaw-disputed-later-block",
                    number,
                    played,
                    defence,
                    piece,
                    square
                )
            }
            Flaw::DisputedLength(Some(Dispute::Shorter {
                check,
                length,
                blocker: piece,
                square,
            })) => {
                let check = write(start, check);
                say!(self, "flaw-disputed-shorter", check, piece, square, length)
            }
            Flaw::DisputedLength(None) => say!(self, "flaw-disputed"),
            Flaw::LeftInHand(hand) => say!(self, "flaw-left-in-hand", hand = self.hand(hand)),
            Flaw::SecondSolution { ply, check } => {
                let (number, check) = instead(ply, check);
                say!(self, "flaw-second-solution", check, number)
            }
            Flaw::Unknown(Query::Length) => say!(self, "flaw-unknown-length"),
            Flaw::Unknown(Query::SecondSolution { ply, check }) => {
                let (number, check) = instead(ply, check);
                say!(self, "flaw-unknown-rival", check, number)
            }
            Flaw::Unknown(Query::Rest) => say!(self, "flaw-unknown-rest"),
        }
    }
}
