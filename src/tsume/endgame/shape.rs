//! The ideas that a brinkmate or a defence can show. In a pack they stand among the themes.

use serde::{Deserialize, Serialize};

use super::EndgameSolver;
use crate::shogi::{Kind, Move, Piece, Position, Square};
use crate::solver::Stopped;
use crate::tsume::explain::{Cover, KingCover};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Shape {
    CheckFirst,
    ShutExit,
    BellySilver,
    TwoGolds,
    Pincer,
    Surround,

    DistantBlock,
    ChoiceOfBlock,
    Decline,
    RightCapture,
    KingRun,
    TimeSacrifice,
    EarlyEscape,
    MakeRoom,
    RemoveAttacker,
    Guard,
}

use Shape::*;

impl Shape {
    /// The most telling first, as in the next.
    pub(crate) const OF_BRINKMATES: [Shape; 6] = [
        CheckFirst,
        ShutExit,
        BellySilver,
        TwoGolds,
        Pincer,
        Surround,
    ];
    pub(crate) const OF_DEFENCES: [Shape; 10] = [
        DistantBlock,
        ChoiceOfBlock,
        Decline,
        RightCapture,
        KingRun,
        TimeSacrifice,
        EarlyEscape,
        MakeRoom,
        RemoveAttacker,
        Guard,
    ];

    pub(crate) fn all() -> impl Iterator<Item = Shape> {
        Shape::OF_BRINKMATES.into_iter().chain(Shape::OF_DEFENCES)
    }

    /// The name in packs, in lessons and on the command line.
    pub(crate) const fn id(self) -> &'static str {
        match self {
            CheckFirst => "check-first",
            ShutExit => "shut-exit",
            BellySilver => "belly-silver",
            TwoGolds => "two-golds",
            Pincer => "pincer",
            Surround => "surround",
            DistantBlock => "distant-block",
            ChoiceOfBlock => "choice-of-block",
            Decline => "declined-gift",
            RightCapture => "right-capture",
            KingRun => "king-run",
            TimeSacrifice => "time-sacrifice",
            EarlyEscape => "early-escape",
            MakeRoom => "make-room",
            RemoveAttacker => "remove-attacker",
            Guard => "guard",
        }
    }

    pub(crate) fn answers_a_check(self) -> bool {
        matches!(
            self,
            DistantBlock | ChoiceOfBlock | Decline | RightCapture | KingRun
        )
    }

    pub(crate) fn from_id(id: &str) -> Option<Shape> {
        Shape::all().find(|shape| shape.id() == id)
    }
}

impl EndgameSolver {
    /// Of a move that works, whether it is the attacker's or the defender's.
    pub(crate) fn shapes(&mut self, before: &Position, mv: Move) -> Result<Vec<Shape>, Stopped> {
        let shapes: &[Shape] = match before.turn() == self.search.attacker() {
            true => &Shape::OF_BRINKMATES,
            false => &Shape::OF_DEFENCES,
        };
        let mut found = Vec::new();
        for &shape in shapes {
            found.extend(self.shows(shape, before, mv)?.then_some(shape));
        }
        Ok(found)
    }

    /// The shape must be one for the player to move.
    pub(crate) fn shows(
        &mut self,
        shape: Shape,
        before: &Position,
        mv: Move,
    ) -> Result<bool, Stopped> {
        let defender = !self.search.attacker();
        let Some(king) = before.king(defender) else {
            return Ok(false);
        };
        let (after, to, us) = (before.after(mv), mv.to(), before.turn());
        let (is_king, takes) = (mv.origin() == Some(king), before.occupied().has(to));
        let is_block = !is_king && before.check_gap().has(to);
        let is_offered = !is_king && !takes && after.attackers(to, us).is_empty();
        let is_sacrifice = is_offered && !after.attackers(to, !us).is_empty();
        let exits = |position| KingCover::around(position, defender).with(Cover::Free);
        let near = |position: &Position| position.side(us).only(|it| it.distance(king) <= 2);
        let wing = |square: Square| square.file().cmp(&king.file());
        Ok(match shape {
            CheckFirst => after.in_check(),
            _ if after.in_check() || shape.answers_a_check() != before.in_check() => false,
            ShutExit => is_offered && self.is_shut_by_capture(&after, to)?,
            BellySilver => {
                after.piece_at(to) == Some(Piece::new(us, Kind::Silver))
                    && to.rank() == king.rank()
                    && to.distance(king) == 1
            }
            TwoGolds => {
                let golds = near(&after) & after.moving_like(Kind::Gold);
                golds.has(to) && golds.has_several()
            }
            Pincer => {
                let others = before.side(us).only(|it| it.distance(king) <= 3);
                let is_on = |side| others.into_iter().any(|other| wing(other) == side);
                near(&after).has(to)
                    && wing(to).is_ne()
                    && !is_on(wing(to))
                    && is_on(wing(to).reverse())
            }
            Surround => exits(before).meets(after.attacks_from(to)),
            DistantBlock => is_block && is_offered && to.distance(king) > 1,
            ChoiceOfBlock => is_block && self.fails(before, |it| it.is_drop() && it.to() == to)?,
            Decline => {
                let checkers = before.checkers();
                let is_gift = |it: Move| checkers.has(it.to()) && it.to() != to;
                !takes && self.fails(before, is_gift)?
            }
            RightCapture => takes && self.fails(before, |it| it.to() == to)?,
            KingRun => is_king && !takes && self.fails(before, |it| it.origin() == Some(king))?,
            TimeSacrifice => is_sacrifice,
            EarlyEscape => is_king && !takes,
            MakeRoom => {
                let opened = exits(&after).without(exits(before));
                !is_king && !takes && mv.origin().is_some_and(|from| opened.has(from))
            }
            RemoveAttacker => takes,
            Guard => {
                let first = self.threat(before)?.and_then(|it| Some(it.first()?.to()));
                let holds = |square| to == square || after.attacks_from(to).has(square);
                !is_king && !takes && !is_sacrifice && first.is_some_and(holds)
            }
        })
    }

    /// Does one of these defences lose?
    fn fails(
        &mut self,
        position: &Position,
        is_one: impl Fn(Move) -> bool,
    ) -> Result<bool, Stopped> {
        for mv in position.legal_moves() {
            if is_one(mv) && self.search.has_mate(&position.after(mv))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Can a guard take on this square, only to stand in its king's way when that is mated?
    fn is_shut_by_capture(&mut self, position: &Position, square: Square) -> Result<bool, Stopped> {
        let defender = position.turn();
        for reply in position.legal_moves() {
            let next = position.after(reply);
            if reply.to() != square
                || next.king(defender) == Some(square)
                || !self.search.has_mate(&next)?
            {
                continue;
            }
            let end = next.after_all(&self.mate(&next)?);
            let cover = KingCover::around(&end, defender).with(Cover::Own);
            if cover.has(square) && end.attackers(square, !defender).is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
