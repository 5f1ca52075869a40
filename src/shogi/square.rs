use std::fmt;

use super::Color;

/// One of the 81 squares. Files run 9 to 1 from Black's left, ranks 1 (a) to 9 (i) from White's side.
///
/// ```
/// use komadai::shogi::Square;
///
/// let square: Square = "7g".parse()?;
/// assert_eq!((square.file(), square.rank()), (7, 7));
/// assert_eq!(Square::new(7, 10), None);
/// # Ok::<(), komadai::notation::UsiError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// The square on this file and rank, if both are from 1 to 9.
    pub const fn new(file: u8, rank: u8) -> Option<Square> {
        match (file, rank) {
            (1..=9, 1..=9) => Some(Square((file - 1) * 9 + rank - 1)),
            _ => None,
        }
    }

    /// Every square, file by file from 1a to 9i.
    pub fn all() -> impl Iterator<Item = Square> + Clone {
        (0..81).map(Square)
    }

    /// The squares of a rank as a diagram lists them, from file 9 to file 1.
    pub(crate) fn row(rank: u8) -> impl Iterator<Item = Square> {
        (1..=9)
            .rev()
            .filter_map(move |file| Square::new(file, rank))
    }

    /// The file, from 1 to 9.
    #[inline(always)]
    pub const fn file(self) -> u8 {
        self.0 / 9 + 1
    }

    /// The rank, from 1 (a) to 9 (i).
    #[inline(always)]
    pub const fn rank(self) -> u8 {
        self.0 % 9 + 1
    }

    #[inline(always)]
    pub(crate) const fn from_index(index: usize) -> Square {
        debug_assert!(index < 81);
        Square(index as u8)
    }

    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn rank_letter(self) -> char {
        (b'a' + self.rank() - 1) as char
    }

    /// The rank counted from the far side: 1 is this player's last rank.
    #[inline(always)]
    pub(crate) const fn rank_for(self, color: Color) -> u8 {
        match color {
            Color::Black => self.rank(),
            Color::White => 10 - self.rank(),
        }
    }

    /// Is this one of the three ranks where the player promotes?
    #[inline(always)]
    pub(crate) const fn in_zone(self, color: Color) -> bool {
        self.rank_for(color) <= 3
    }

    /// The square this many files and ranks higher, if it is on the board.
    pub(crate) const fn offset(self, files: i8, ranks: i8) -> Option<Square> {
        Square::new(
            self.file().wrapping_add_signed(files),
            self.rank().wrapping_add_signed(ranks),
        )
    }

    /// The number of king steps between two squares.
    pub(crate) fn distance(self, other: Square) -> u8 {
        let files = self.file().abs_diff(other.file());
        files.max(self.rank().abs_diff(other.rank()))
    }

    /// The same square with left and right exchanged.
    pub(crate) const fn mirrored(self) -> Square {
        Square((9 - self.file()) * 9 + self.rank() - 1)
    }

    /// The same square with the board turned half a circle.
    pub(crate) const fn rotated(self) -> Square {
        Square(80 - self.0)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file(), self.rank_letter())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
