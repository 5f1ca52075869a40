use std::fmt;

use super::Kind;

/// The captured pieces that one player may drop.
///
/// ```
/// use komadai::shogi::{Hand, Kind};
///
/// let hand = Hand::EMPTY.with(Kind::Pawn, 3).with(Kind::Gold, 1);
/// assert_eq!(Vec::from_iter(hand.iter()), [(Kind::Gold, 1), (Kind::Pawn, 3)]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hand(u32);

/// The count one of each kind; zero for the kinds that no hand holds. The counts are packed with a
/// spare bit above each, so that two hands compare in one subtraction.
const UNIT: [u32; 14] = [
    1,
    1 << 8,
    1 << 12,
    1 << 16,
    1 << 20,
    1 << 24,
    1 << 28,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
];
const SPARE_BITS: u32 = 0x8888_8880;

impl Hand {
    /// A hand that holds nothing.
    pub const EMPTY: Hand = Hand(0);

    /// More of every kind than a set has, with room for one more.
    pub(crate) const UNLIMITED: Hand = Hand(0x4466_663f);

    /// The largest count that can be stored, which is more than a set has.
    #[inline(always)]
    pub(crate) const fn capacity(kind: Kind) -> u8 {
        match UNIT[kind as usize] {
            0 => 0,
            1 => 127,
            _ => 7,
        }
    }

    #[inline(always)]
    const fn mask(kind: Kind) -> u32 {
        UNIT[kind as usize] * Hand::capacity(kind) as u32
    }

    /// How many of this kind it holds.
    #[inline(always)]
    pub const fn count(self, kind: Kind) -> u8 {
        (self.0 & Hand::mask(kind)).wrapping_shr(UNIT[kind as usize].trailing_zeros()) as u8
    }

    /// Does it hold nothing?
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many pieces it holds.
    pub(crate) fn total(self) -> u8 {
        self.iter().map(|(_, count)| count).sum()
    }

    /// The kinds held and their counts, rook first.
    pub fn iter(self) -> impl Iterator<Item = (Kind, u8)> {
        Kind::IN_HAND
            .into_iter()
            .map(move |kind| (kind, self.count(kind)))
            .filter(|&(_, count)| count > 0)
    }

    /// The same hand with this count of one kind. Kings and promoted kinds are never held, and a
    /// count far beyond a full set is cut to one that is still impossible.
    #[inline(always)]
    #[must_use]
    pub fn with(self, kind: Kind, count: u8) -> Hand {
        let count = u32::from(count.min(Hand::capacity(kind)));
        Hand(self.0 & !Hand::mask(kind) | (count * UNIT[kind as usize]))
    }

    #[inline(always)]
    pub(crate) const fn has(self, kind: Kind) -> bool {
        self.0 & Hand::mask(kind) != 0
    }

    /// With one more of an unpromoted kind, which must be below its capacity.
    #[inline(always)]
    pub(crate) const fn plus(self, kind: Kind) -> Hand {
        Hand(self.0 + UNIT[kind as usize])
    }

    /// With one fewer of this kind, if it holds any.
    #[inline(always)]
    pub(crate) const fn minus(self, kind: Kind) -> Hand {
        Hand(self.0 - UNIT[kind as usize] * self.has(kind) as u32)
    }

    /// Does it hold at least as many of every kind?
    #[inline(always)]
    pub(crate) const fn covers(self, other: Hand) -> bool {
        self.0.wrapping_sub(other.0) & SPARE_BITS == 0
    }

    /// All the count bits of the kinds of which it holds at least as many as `other`.
    #[inline(always)]
    const fn at_least(self, other: Hand) -> u32 {
        let spare = ((self.0 | SPARE_BITS) - other.0) & SPARE_BITS;
        spare - ((spare & !0x80) >> 3) - ((spare & 0x80) >> 7)
    }

    /// The pieces of both, which together must fit in a hand.
    #[inline(always)]
    pub(crate) const fn sum(self, other: Hand) -> Hand {
        Hand(self.0 + other.0)
    }

    /// The larger count of each kind.
    #[inline(always)]
    pub(crate) const fn union(self, other: Hand) -> Hand {
        let ours = self.at_least(other);
        Hand(self.0 & ours | other.0 & !ours)
    }

    /// The smaller count of each kind.
    #[inline(always)]
    pub(crate) const fn intersection(self, other: Hand) -> Hand {
        let theirs = self.at_least(other);
        Hand(other.0 & theirs | self.0 & !theirs)
    }

    #[inline(always)]
    pub(crate) const fn bits(self) -> u32 {
        self.0
    }

    #[inline(always)]
    pub(crate) const fn from_bits(bits: u32) -> Hand {
        Hand(bits)
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::shogi::testing::seeded;

    #[test]
    fn packed_arithmetic_agrees_with_counting_each_kind() {
        let mut rng = seeded(1);
        let mut hand = || {
            Kind::IN_HAND.iter().fold(Hand::EMPTY, |hand, &kind| {
                hand.with(kind, rng.random_range(0..=kind.in_set()))
            })
        };
        for _ in 0..5000 {
            let (a, b) = (hand(), hand());
            let covers = Kind::ALL.iter().all(|&kind| a.count(kind) >= b.count(kind));
            assert_eq!(a.covers(b), covers);
            assert!(Hand::UNLIMITED.covers(a));
            for kind in Kind::ALL {
                assert_eq!(a.union(b).count(kind), a.count(kind).max(b.count(kind)));
                assert_eq!(
                    a.intersection(b).count(kind),
                    a.count(kind).min(b.count(kind))
                );
                assert_eq!(a.minus(kind).count(kind), a.count(kind).saturating_sub(1));
            }
        }
    }
}
