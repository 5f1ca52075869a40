use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use super::{Color, Piece, Square};

/// A set of squares. It iterates from 1a to 9i.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Bitboard(pub(super) u128);

/// Rank a of every file.
const FIRST_RANK: u128 = ((1 << 81) - 1) / 0x1ff;

/// Looking a square up beats shifting 128 bits.
static SINGLE: [Bitboard; 81] = {
    let mut table = [Bitboard::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        table[index] = Bitboard(1 << index);
        index += 1;
    }
    table
};

impl Bitboard {
    pub(crate) const EMPTY: Bitboard = Bitboard(0);
    pub(crate) const ALL: Bitboard = Bitboard((1 << 81) - 1);
    pub(crate) const MIDDLE_RANK: Bitboard = Bitboard(FIRST_RANK << 4);

    #[inline(always)]
    pub(crate) const fn of(square: Square) -> Bitboard {
        SINGLE[square.index()]
    }

    /// The file that this square is on.
    #[inline(always)]
    pub(crate) const fn file_of(square: Square) -> Bitboard {
        Bitboard(0x1ff << (9 * (square.file() - 1)))
    }

    /// The rank that this square is on.
    pub(crate) const fn rank_of(square: Square) -> Bitboard {
        Bitboard(FIRST_RANK << (square.rank() - 1))
    }

    #[inline(always)]
    const fn last_ranks(color: Color, count: u8) -> Bitboard {
        let ranks = (1 << count) - 1;
        match color {
            Color::Black => Bitboard(FIRST_RANK * ranks),
            Color::White => Bitboard(FIRST_RANK * (ranks << (9 - count))),
        }
    }

    /// The three ranks where this player promotes.
    #[inline(always)]
    pub(crate) const fn zone(color: Color) -> Bitboard {
        match color {
            Color::Black => Bitboard::last_ranks(Color::Black, 3),
            Color::White => Bitboard::last_ranks(Color::White, 3),
        }
    }

    /// The squares from which this piece could move again.
    #[inline(always)]
    pub(crate) const fn alive(piece: Piece) -> Bitboard {
        const fn beyond(color: Color, count: u8) -> Bitboard {
            Bitboard(Bitboard::ALL.0 ^ Bitboard::last_ranks(color, count).0)
        }
        const ALIVE: [[Bitboard; 3]; 2] = [
            [
                Bitboard::ALL,
                beyond(Color::Black, 1),
                beyond(Color::Black, 2),
            ],
            [
                Bitboard::ALL,
                beyond(Color::White, 1),
                beyond(Color::White, 2),
            ],
        ];
        ALIVE[piece.color as usize][piece.kind.dead_ranks() as usize]
    }

    /// The whole of every file that holds one of these squares.
    #[inline(always)]
    pub(crate) const fn whole_files(self) -> Bitboard {
        const LAST_RANK: u128 = FIRST_RANK << 8;
        const OTHER_RANKS: u128 = LAST_RANK - FIRST_RANK;
        // Adding carries into a file's last rank if any of its other squares is set.
        let held = (((self.0 & OTHER_RANKS) + OTHER_RANKS) | self.0) & LAST_RANK;
        Bitboard((held - (held >> 8)) | held)
    }

    #[inline(always)]
    pub(crate) const fn has(self, square: Square) -> bool {
        self.0 & Bitboard::of(square).0 != 0
    }

    #[inline(always)]
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Do the two sets share a square?
    #[inline(always)]
    pub(crate) const fn meets(self, other: Bitboard) -> bool {
        self.0 & other.0 != 0
    }

    #[inline(always)]
    pub(crate) const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline(always)]
    pub(crate) const fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline(always)]
    pub(crate) const fn without(self, other: Bitboard) -> Bitboard {
        Bitboard(self.0 & !other.0)
    }

    #[inline(always)]
    pub(crate) const fn first(self) -> Option<Square> {
        match self.0 {
            0 => None,
            bits => Some(Square::from_index(bits.trailing_zeros() as usize)),
        }
    }

    /// The squares that pass a test. Unlike `filter` and `collect`, it is sure to be inlined.
    #[inline(always)]
    pub(crate) fn only(self, test: impl Fn(Square) -> bool) -> Bitboard {
        let mut kept = Bitboard::EMPTY;
        for square in self {
            if test(square) {
                kept |= Bitboard::of(square);
            }
        }
        kept
    }
}

impl Iterator for Bitboard {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let square = self.first()?;
        self.0 &= self.0 - 1;
        Some(square)
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Bitboard {
        squares
            .into_iter()
            .fold(Bitboard::EMPTY, |set, square| set | Bitboard::of(square))
    }
}

impl Not for Bitboard {
    type Output = Bitboard;

    #[inline(always)]
    fn not(self) -> Bitboard {
        self ^ Bitboard::ALL
    }
}

macro_rules! set_operator {
    ($operator:ident $method:ident, $assign:ident $assign_method:ident) => {
        impl $operator for Bitboard {
            type Output = Bitboard;

            #[inline(always)]
            fn $method(self, other: Bitboard) -> Bitboard {
                Bitboard(self.0.$method(other.0))
            }
        }

        impl $assign for Bitboard {
            #[inline(always)]
            fn $assign_method(&mut self, other: Bitboard) {
                self.0.$assign_method(other.0);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign);
set_operator!(BitOr bitor, BitOrAssign bitor_assign);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign);

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
