//! What holds a king in: the cover of its squares, and the defences that only seem to be there.

use super::covering;
use crate::shogi::attacks::neighbours;
use crate::shogi::{Bitboard, Color, Illegal, Move, Position, Square};

/// What keeps the king off a square next to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cover {
    /// One of the defender's own pieces stands there.
    Own,
    /// The attacker's piece on this square covers it, or guards the piece that stands there.
    By(Square),
    Free,
}

/// A way to meet the check, other than by moving the king, that does not work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FalseDefence {
    /// No capture or block stops both checks.
    DoubleCheck,
    /// The piece could take the checker or block on `to`, but that would expose its king to `by`.
    Pinned {
        piece: Square,
        to: Square,
        by: Square,
    },
    /// These pieces stand next to the checker, and do not move that way.
    OutOfReach(Bitboard),
    /// Blocks on these squares are legal. In a mate they are futile.
    Blocks(Bitboard),
    /// The check comes from afar, and nothing may be put in its way.
    NoBlock,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct KingCover {
    /// Every square next to the king.
    pub(crate) squares: Vec<(Square, Cover)>,
    /// Empty unless the king is in check.
    pub(crate) false_defences: Vec<FalseDefence>,
}

impl KingCover {
    /// Either player may be to move.
    pub(crate) fn around(position: &Position, defender: Color) -> KingCover {
        let checkers = match position.turn() == defender {
            true => position.checkers(),
            false => Bitboard::EMPTY,
        };
        let cover = |square| {
            let by = covering(position, square, defender);
            match (by & checkers).first().or(by.first()) {
                _ if position.side(defender).has(square) => (square, Cover::Own),
                Some(by) => (square, Cover::By(by)),
                None => (square, Cover::Free),
            }
        };
        let around = position.king(defender).into_iter().flat_map(neighbours);
        KingCover {
            squares: around.map(cover).collect(),
            false_defences: match checkers.len() {
                0 => Vec::new(),
                1 => false_defences(position),
                _ => vec![FalseDefence::DoubleCheck],
            },
        }
    }

    pub(crate) fn with(&self, cover: Cover) -> Bitboard {
        let squares = self.squares.iter().filter(|(_, other)| *other == cover);
        squares.map(|&(square, _)| square).collect()
    }

    /// The attacker's piece that is named as covering this square.
    pub(crate) fn coverer(&self, square: Square) -> Option<Square> {
        self.squares.iter().find_map(|&(at, cover)| match cover {
            Cover::By(piece) if at == square => Some(piece),
            _ => None,
        })
    }

    /// The attacker's pieces that are named as covering a square.
    pub(crate) fn coverers(&self) -> Bitboard {
        let named = self.squares.iter().filter_map(|&(_, cover)| match cover {
            Cover::By(piece) => Some(piece),
            _ => None,
        });
        named.collect()
    }
}

fn false_defences(checked: &Position) -> Vec<FalseDefence> {
    let (defender, gap) = (checked.turn(), checked.check_gap());
    let pinned = |piece: Square| {
        let targets = checked.attacks_from(piece) & (checked.checkers() | gap);
        let to = (targets & checked.checkers()).first().or(targets.first())?;
        [false, true].into_iter().find_map(|promote| {
            let from = piece;
            match checked.play(Move::Board { from, to, promote }) {
                Err(Illegal::KingInCheck { checker: by }) => {
                    Some(FalseDefence::Pinned { piece, to, by })
                }
                _ => None,
            }
        })
    };
    let king = Bitboard::from_iter(checked.king(defender));
    let pieces = checked.side(defender).without(king);
    let mut found: Vec<_> = pieces.filter_map(pinned).collect();
    if let Some(checker) = checked.checkers().first() {
        let near = (neighbours(checker) & pieces).without(checked.attackers(checker, defender));

        found.extend((!near.is_empty()).then_some(FalseDefence::OutOfReach(near)));
    }
    let blocks = checked.legal_moves().into_iter().map(Move::to);
    let blocks = blocks.collect::<Bitboard>() & gap;
    if !blocks.is_empty() {
        found.push(FalseDefence::Blocks(blocks));
    } else if !gap.is_empty() {
        found.push(FalseDefence::NoBlock);
    }
    found
}
