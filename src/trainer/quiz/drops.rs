//! Makes the drop questions: each is built round one fault or one near miss.

use serde::{Deserialize, Serialize};

use super::construction::{near_pawn_drop_mate, prepare_double_check};
use super::game::{risk, search};
use super::legality::{Legality, NearMiss};
use super::question::{Question, Task};
use super::random::Random;
use super::rule::{DropRule, Rule};
use crate::shogi::attacks::reach;
use crate::shogi::{Bitboard, Illegal, Kind, Piece, Position, Square};

/// The fault or the near miss that a question is built round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Case {
    Dead,
    OneMoveLeft,
    CanTurnBack,
    SecondPawn,
    SecondPawnBlocks,
    PromotedPawn,
    TheirPawn,
    MissesTheLine,
    Unblockable,
    DoubleCheck,
    Blocks,
    PawnMate,
    PinnedCapturer,
    PawnCheck,
    OtherMate,
}

/// How it is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Form {
    Mark,
    Judge,
    Choose,
    StopCheck,
}

impl Case {
    /// A drop that the rule forbids. A case that is listed twice comes twice as often.
    pub(super) fn fault(rule: DropRule, random: &mut Random) -> Case {
        use Case::*;
        random.one_of(match rule {
            DropRule::DeadPiece => &[Dead],
            DropRule::TwoPawns => &[SecondPawn, SecondPawn, SecondPawnBlocks],
            DropRule::KingInCheck => &[MissesTheLine, MissesTheLine, Unblockable, DoubleCheck],
            DropRule::PawnDropMate => &[PawnMate, PinnedCapturer],
        })
    }

    /// A drop that the rule only seems to forbid.
    pub(super) fn near_miss(rule: DropRule, random: &mut Random) -> Case {
        use Case::*;
        random.one_of(match rule {
            DropRule::DeadPiece => &[OneMoveLeft, OneMoveLeft, OneMoveLeft, CanTurnBack],
            DropRule::TwoPawns => &[PromotedPawn, PromotedPawn, TheirPawn],
            DropRule::KingInCheck => &[Blocks],
            DropRule::PawnDropMate => &[PawnCheck, PawnCheck, PawnCheck, OtherMate],
        })
    }

    pub(super) fn in_check(self) -> bool {
        use Case::*;
        matches!(
            self,
            SecondPawnBlocks | MissesTheLine | Unblockable | DoubleCheck | Blocks
        )
    }

    /// The pieces that it is worth asking about; none if any will do.
    fn kinds(self) -> &'static [Kind] {
        use Case::*;
        match self {
            Dead => &[Kind::Pawn, Kind::Lance, Kind::Knight, Kind::Knight],
            OneMoveLeft => &[Kind::Pawn, Kind::Lance, Kind::Lance, Kind::Knight],
            CanTurnBack => &[Kind::Silver, Kind::Gold, Kind::Bishop],
            OtherMate => &[Kind::Gold, Kind::Silver, Kind::Lance],
            MissesTheLine | Unblockable | DoubleCheck | Blocks => &[],
            _ => &[Kind::Pawn],
        }
    }

    /// The game's position, carried on a little where the case needs a check or a cornered king.
    fn stage(self, position: &Position, random: &mut Random) -> Option<Position> {
        match self {
            Case::PawnMate | Case::OtherMate => near_pawn_drop_mate(position, 0, false, random),
            Case::PinnedCapturer => near_pawn_drop_mate(position, 0, true, random),
            Case::PawnCheck => near_pawn_drop_mate(position, 1, false, random),
            Case::DoubleCheck => self.give_check(&prepare_double_check(position, random)?, random),
            _ if self.in_check() => self.give_check(position, random),
            _ => (!position.in_check()).then(|| position.clone()),
        }
    }

    /// The position after a check of the right sort that neither mates nor just gives a piece away.
    fn give_check(self, position: &Position, random: &mut Random) -> Option<Position> {
        let mut checks = position.checks();
        checks.sort_unstable();
        random.pick(checks.into_iter().filter_map(|check| {
            let next = position.after(check);
            let piece = next.piece_at(check.to())?;
            let safe =
                self == Case::DoubleCheck || risk(&next, piece, check.to(), next.occupied()) == 0;
            (safe && self.fits_check(&next) && !next.is_checkmate()).then_some(next)
        }))
    }

    fn fits_check(self, position: &Position) -> bool {
        let double = position.checkers().has_several();
        match self {
            Case::DoubleCheck => double,
            Case::Unblockable => !double && position.check_gap().is_empty(),
            _ => !position.check_gap().is_empty(),
        }
    }

    /// Is this drop an example, with no second rule against it to blur the answer?
    fn shown_by(self, position: &Position, kind: Kind, to: Square) -> bool {
        use Legality::{Forbidden, NearMiss as Near};
        let us = position.turn();
        let pawn = Piece::new(us, Kind::Pawn);
        let beside_king = || position.king(us).is_some_and(|king| king.distance(to) == 1);
        let checks = || {
            position
                .king(!us)
                .is_some_and(|king| reach(pawn, to).has(king))
        };
        match (self, Legality::of(position, kind, to)) {
            (Case::Dead, Forbidden(Illegal::DeadPiece)) => {
                kind != Kind::Pawn || !position.pawns(us).meets(Bitboard::file_of(to))
            }
            (Case::SecondPawn, Forbidden(Illegal::TwoPawns { .. })) => !checks(),
            (Case::SecondPawnBlocks, Forbidden(Illegal::TwoPawns { .. })) => {
                position.check_gap().has(to) && !checks()
            }
            (Case::MissesTheLine | Case::Unblockable, Forbidden(Illegal::KingInCheck { .. })) => {
                beside_king()
            }
            (Case::OneMoveLeft, Near(NearMiss::OneMoveLeft))
            | (Case::CanTurnBack, Near(NearMiss::CanTurnBack))
            | (Case::PromotedPawn, Near(NearMiss::PromotedPawn { .. }))
            | (Case::TheirPawn, Near(NearMiss::TheirPawn { .. }))
            | (Case::DoubleCheck, Legality::DoubleCheck { .. })
            | (Case::Blocks, Near(NearMiss::Blocks { .. }))
            | (Case::PawnMate, Forbidden(Illegal::PawnDropMate { .. }))
            | (Case::PinnedCapturer, Legality::PinnedCapturer { .. })
            | (Case::PawnCheck, Near(NearMiss::PawnCheck { .. }))
            | (Case::OtherMate, Near(NearMiss::Mate { .. })) => true,
            _ => false,
        }
    }
}

pub(super) fn ask(rule: DropRule, case: Case, form: Form, random: &mut Random) -> Question {
    // Chosen before the search, or the pawn, which is nearly always in hand, would crowd out the rest.
    let wanted = random.pick(case.kinds()).copied();
    let kinds_in_hand = if form == Form::Choose { 3 } else { 1 };
    search(random, |position, random| {
        let position = case.stage(position, random)?;
        let hand = position.hand(position.turn());
        let kind = wanted.or_else(|| random.pick(hand.iter().map(|(kind, _)| kind)))?;
        if !hand.has(kind) || hand.iter().count() < kinds_in_hand {
            return None;
        }
        let empty = !position.occupied();
        let point = random.pick(empty.filter(|&to| case.shown_by(&position, kind, to)))?;
        let any_legal = || {
            hand.iter()
                .any(|(kind, _)| Legality::of(&position, kind, point).is_legal())
        };
        if form == Form::Choose && case == Case::Dead && !any_legal() {
            return None;
        }
        let task = match form {
            Form::Mark => Task::MarkDrops { kind },
            Form::Judge => Task::JudgeDrop { kind },
            Form::Choose => Task::ChoosePieces { key: kind },
            Form::StopCheck => Task::StopCheck { key: kind },
        };
        Some(Question {
            position,
            rule: Rule::Drop(rule),
            task,
            point,
        })
    })
}
