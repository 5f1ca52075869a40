//! What there is to say about one drop: the rule it breaks, or the rule it only seems to break.

use super::rule::DropRule;
use crate::shogi::{Bitboard, Illegal, Kind, Move, Piece, Position, Square};

/// The rules core's verdict on a drop, with what a learner needs to believe it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Legality {
    Forbidden(Illegal),
    /// A pawn-drop mate that seems to have an answer.
    PinnedCapturer {
        king: Square,
        capturer: Square,
        pinner: Square,
    },
    /// It blocks one check of two.
    DoubleCheck {
        other: Square,
    },
    NearMiss(NearMiss),
    Plain,
}

/// A legal drop that is often taken for an illegal one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NearMiss {
    Blocks {
        checker: Square,
    },
    /// A pawn's check that is not mate.
    PawnCheck {
        answer: Move,
    },
    /// Mate by dropping another piece than a pawn.
    Mate {
        king: Square,
    },
    PromotedPawn {
        tokin: Square,
    },
    TheirPawn {
        pawn: Square,
    },
    /// A pawn, lance or knight on the farthest rank that it may have.
    OneMoveLeft,
    /// A piece on the last rank that can move sideways or back.
    CanTurnBack,
}

impl Legality {
    pub(crate) fn of(position: &Position, kind: Kind, to: Square) -> Legality {
        match position.play(Move::Drop { kind, to }) {
            Ok(next) => {
                near_miss(position, &next, kind, to).map_or(Legality::Plain, Legality::NearMiss)
            }
            Err(illegal @ Illegal::PawnDropMate { king }) => {
                pinned_capturer(position, to, king).unwrap_or(Legality::Forbidden(illegal))
            }
            Err(Illegal::KingInCheck { checker }) if blocks_a_check(position, to) => {
                Legality::DoubleCheck { other: checker }
            }
            Err(illegal) => Legality::Forbidden(illegal),
        }
    }

    pub(crate) fn illegal(self) -> Option<Illegal> {
        match self {
            Legality::Forbidden(illegal) => Some(illegal),
            Legality::PinnedCapturer { king, .. } => Some(Illegal::PawnDropMate { king }),
            Legality::DoubleCheck { other } => Some(Illegal::KingInCheck { checker: other }),
            Legality::NearMiss(_) | Legality::Plain => None,
        }
    }

    pub(crate) fn is_legal(self) -> bool {
        self.illegal().is_none()
    }

    /// The rule that the drop breaks or comes near to breaking.
    pub(crate) fn rule(self) -> Option<DropRule> {
        let Legality::NearMiss(near) = self else {
            return self.illegal().and_then(DropRule::behind);
        };
        Some(match near {
            NearMiss::Blocks { .. } => DropRule::KingInCheck,
            NearMiss::PawnCheck { .. } | NearMiss::Mate { .. } => DropRule::PawnDropMate,
            NearMiss::PromotedPawn { .. } | NearMiss::TheirPawn { .. } => DropRule::TwoPawns,
            NearMiss::OneMoveLeft | NearMiss::CanTurnBack => DropRule::DeadPiece,
        })
    }

    /// The squares to light while it is explained.
    pub(crate) fn causes(self) -> Bitboard {
        match self {
            Legality::PinnedCapturer {
                king,
                capturer,
                pinner,
            } => Bitboard::from_iter([king, capturer, pinner]),
            Legality::NearMiss(NearMiss::PawnCheck { answer }) => {
                answer.origin().into_iter().chain([answer.to()]).collect()
            }
            Legality::NearMiss(
                NearMiss::Blocks { checker: square }
                | NearMiss::Mate { king: square }
                | NearMiss::PromotedPawn { tokin: square }
                | NearMiss::TheirPawn { pawn: square },
            ) => Bitboard::of(square),
            _ => self
                .illegal()
                .and_then(Illegal::cause)
                .into_iter()
                .collect(),
        }
    }
}

fn near_miss(position: &Position, next: &Position, kind: Kind, to: Square) -> Option<NearMiss> {
    let us = position.turn();
    let on_file = |piece| (position.squares_of(piece) & Bitboard::file_of(to)).first();
    if let Some(checker) = position.checkers().first() {
        return Some(NearMiss::Blocks { checker });
    }
    if next.is_checkmate() {
        return next.king(!us).map(|king| NearMiss::Mate { king });
    }
    if kind == Kind::Pawn {
        if next.in_check() {
            let plainest = |&mv: &Move| (mv.to() != to, mv);
            let answer = next.legal_moves().into_iter().min_by_key(plainest)?;
            return Some(NearMiss::PawnCheck { answer });
        }
        if let Some(tokin) = on_file(Piece::new(us, Kind::Tokin)) {
            return Some(NearMiss::PromotedPawn { tokin });
        }
    }
    if to.rank_for(us) == kind.dead_ranks() + 1 {
        return Some(match kind.dead_ranks() {
            0 => NearMiss::CanTurnBack,
            _ => NearMiss::OneMoveLeft,
        });
    }
    on_file(Piece::new(!us, Kind::Pawn))
        .filter(|_| kind == Kind::Pawn)
        .map(|pawn| NearMiss::TheirPawn { pawn })
}

fn pinned_capturer(position: &Position, to: Square, king: Square) -> Option<Legality> {
    let us = position.turn();
    let capturer = position.attackers(to, !us).find(|&from| from != king)?;
    let after_capture = position.occupied() ^ Bitboard::of(capturer) ^ Bitboard::of(to);
    let pinner = position
        .attackers_through(king, us, after_capture)
        .first()?;
    Some(Legality::PinnedCapturer {
        king,
        capturer,
        pinner,
    })
}

fn blocks_a_check(position: &Position, to: Square) -> bool {
    let us = position.turn();
    let occupied = position.occupied() | Bitboard::of(to);
    position
        .king(us)
        .is_some_and(|king| position.attackers_through(king, !us, occupied) != position.checkers())
}

/// Why no drop stops a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unstoppable {
    Double,
    Jump,
    Contact,
    /// There is room to block, but every drop there is illegal, such as this one.
    Forbidden {
        kind: Kind,
        to: Square,
    },
}

impl Unstoppable {
    /// None if a drop does stop it.
    pub(crate) fn of(position: &Position) -> Option<Unstoppable> {
        if position.legal_moves().iter().any(|mv| mv.is_drop()) {
            return None;
        }
        let checker = position.kind_at(position.checkers().first()?)?;
        Some(match position.check_gap().first() {
            Some(to) => {
                let (kind, _) = position.hand(position.turn()).iter().last()?;
                Unstoppable::Forbidden { kind, to }
            }
            None if position.checkers().has_several() => Unstoppable::Double,
            None if checker == Kind::Knight => Unstoppable::Jump,
            None => Unstoppable::Contact,
        })
    }
}
