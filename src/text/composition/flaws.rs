//! What is wrong with an unsound puzzle.

use crate::shogi::{Kind, Move, Position, Square};
use crate::text::Wording;
use crate::tsume::composition::{Dispute, Flaw, Query};

/// The same as [`Wording::flaw`] for a script: with moves in USI, whatever the settings.
pub(crate) fn flaw_in_usi(start: &Position, solution: &[Move], flaw: Flaw) -> String {
    Wording::default().flaw_with(|_, mv| mv.to_string(), start, solution, flaw)
}

impl Wording {
    /// Names the flaw, then its move. `solution` is legal as far as the flaw's ply.
    pub(crate) fn flaw(self, start: &Position, solution: &[Move], flaw: Flaw) -> String {
        self.flaw_with(|position, mv| self.mv(position, mv), start, solution, flaw)
    }

    /// A remark, and no flaw.
    pub(crate) fn idle_piece(self, start: &Position, square: Square) -> String {
        let name = start.kind_at(square).map_or("piece", Kind::name);
        format!(
            "an idle piece: the puzzle works without the {name} on {}",
            self.square(square)
        )
    }

    fn flaw_with(
        self,
        write: impl Fn(&Position, Move) -> String,
        start: &Position,
        solution: &[Move],
        flaw: Flaw,
    ) -> String {
        let before = |ply: usize| start.after_all(&solution[..ply.min(solution.len())]);
        let instead = |ply: usize, mv| write(&before(ply), mv);
        let played = |ply: usize| format!("move {}, {}", ply + 1, instead(ply, solution[ply]));
        match flaw {
            Flaw::NoMate => "no mate: the king escapes from every run of checks".into(),
            Flaw::Illegal { ply, why } => format!(
                "illegal move: move {}, {}. {}",
                ply + 1,
                solution[ply],
                self.illegal(&before(ply), solution[ply], why)
            ),
            Flaw::NotCheck { ply } => format!("no check: {}, does not give check", played(ply)),
            Flaw::Unfinished => "unfinished: the solution ends on a move of the defender".into(),
            Flaw::Escape { ply, defence } => format!(
                "a defence escapes: after {}, the answer {} leaves no mate",
                played(ply),
                instead(ply + 1, defence)
            ),
            Flaw::LongerDefence { ply, defence } => format!(
                "a longer defence: after {}, the answer {} outlasts the solution",
                played(ply),
                instead(ply + 1, defence)
            ),
            Flaw::ShorterMate { ply, check, length } => format!(
                "a shorter mate: {} as move {} mates by move {}, not {}",
                instead(ply, check),
                ply + 1,
                ply + usize::from(length),
                solution.len()
            ),
            Flaw::FutileDefence { ply } => {
                format!("a futile interposition: {}, is no defence", played(ply))
            }
            Flaw::DisputedLength(Some(Dispute::Block {
                ply,
                block,
                capture,
            })) => format!(
                "a disputed length: after {}, the block {} is futile because of {}. The mate is longer in books that call only a drop futile, and only if the blocked piece takes it",
                played(ply),
                instead(ply + 1, block),
                write(&before(ply + 1).after(block), capture)
            ),
            Flaw::DisputedLength(Some(Dispute::LaterBlock {
                ply,
                answer,
                blocker,
                square,
            })) => format!(
                "a disputed length: after {}, and the answer {}, a later block by a {} on {} is futile. The mate is longer in books that call only a drop futile, and only if the blocked piece takes it",
                played(ply),
                instead(ply + 1, answer),
                blocker.name(),
                self.square(square)
            ),
            Flaw::DisputedLength(Some(Dispute::Shorter {
                check,
                length,
                blocker,
                square,
            })) => format!(
                "a disputed length: after {} as move 1, a block by a {} on {} is a real defence. In books that count blocks otherwise it gains nothing, and that move mates in {length}",
                instead(0, check),
                blocker.name(),
                self.square(square)
            ),
            Flaw::DisputedLength(None) => {
                "a disputed length: it depends on which interpositions count as futile".into()
            }
            Flaw::LeftInHand(hand) => format!(
                "left in hand: the attacker still holds {} at the mate",
                self.hand(hand)
            ),
            Flaw::SecondSolution { ply, check } => format!(
                "a second solution: {} as move {} also mates",
                instead(ply, check),
                ply + 1
            ),
            Flaw::Unknown(question) => {
                let question = match question {
                    Query::Length => "how long the shortest mate is".into(),
                    Query::Rival { ply, check } => {
                        format!("whether {} as move {} mates", instead(ply, check), ply + 1)
                    }
                    Query::Rest => "whether there are more flaws".into(),
                };
                format!("undecided: {question}")
            }
        }
    }
}
