//! Why a check fails.

use crate::shogi::{Move, Position};
use crate::text::Wording;
use crate::text::pieces::name;
use crate::tsume::explain::{Cause, Failure, Freedom, Sequel};

impl Wording {
    /// "the king runs to 1c, which nothing covers." With `proved`, there is no mate after the reply.
    pub(in crate::text) fn failure(
        self,
        before: &Position,
        check: Move,
        reply: Move,
        proved: bool,
    ) -> String {
        let Failure { cause, sequel } = Failure::of(before, check, reply);
        let checked = before.after(check);
        let (defence, end) = (self.defence(&checked, reply), checked.after(reply));
        let cause = match (cause, reply.origin()) {
            (Cause::King(freedom), _) => {
                let takes = checked.piece_at(reply.to()).is_some();
                format!("{defence}, {}", self.freedom(before, check, freedom, takes))
            }
            (Cause::Capture { unpinned }, Some(from)) => format!(
                "the {} takes your {}{}",
                self.piece_on(&checked, from),
                self.piece_on(&checked, reply.to()),
                if unpinned {
                    ", for your move has freed it from its pin"
                } else {
                    ""
                }
            ),
            (Cause::GuardedBlock { guard }, _) => {
                format!("{defence}, guarded by the {}", self.piece_on(&end, guard))
            }
            (Cause::BlockWithExit { exit }, _) => format!(
                "{defence}. If your {} takes it, the king can go to {}",
                (checked.checkers().first())
                    .and_then(|at| checked.kind_at(at))
                    .map_or("piece", name),
                self.square(exit)
            ),
            _ => defence,
        };
        let sequel = match sequel {
            Some(Sequel::Spent { kind, mate }) => format!(
                " A {} on {} would now mate, but you have spent yours.",
                name(kind),
                self.square(mate)
            ),
            Some(Sequel::PawnDropMate { square }) => format!(
                " A pawn on {} would now mate, but a dropped pawn may not.",
                self.square(square)
            ),
            Some(Sequel::NoCheck) => " You have no check left.".into(),
            None if proved => " From there no series of checks mates.".into(),
            None => String::new(),
        };
        format!("{cause}.{sequel}")
    }

    fn freedom(self, before: &Position, check: Move, freedom: Freedom, takes: bool) -> String {
        let mover = before.moved_kind(check).map_or("piece", name);
        let (covers, covered) = match takes {
            true => ("guards", "guarded"),
            false => ("covers", "covered"),
        };
        match freedom {
            Freedom::Unguarded | Freedom::NeverCovered => format!("which nothing {covers}"),
            Freedom::WrongFace if check.promotes() => {
                format!("which your {mover} would have {covered} had it not promoted")
            }
            Freedom::WrongFace => {
                format!("which your {mover} would have {covered} had it promoted")
            }
            Freedom::Abandoned { from } => format!(
                "which your {mover} {covered} until it left {}",
                self.square(from)
            ),
            Freedom::CutOff { slider } => format!(
                "which your {} {covered} until this move blocked its line",
                self.piece_on(before, slider)
            ),
        }
    }
}
