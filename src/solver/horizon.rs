//! How many plies a mate may take.

/// The plies within which a mate is sought, or within which there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Horizon(pub(super) u16);

impl Horizon {
    /// A mate of any length will do.
    pub(super) const UNLIMITED: Horizon = Horizon(u16::MAX);

    /// The same end, seen from this many plies later.
    #[inline(always)]
    pub(super) fn after(self, plies: u16) -> Horizon {
        match self {
            Horizon::UNLIMITED => self,
            _ => Horizon(self.0.saturating_sub(plies)),
        }
    }

    /// The same end, seen from this many plies earlier.
    #[inline(always)]
    pub(super) fn before(self, plies: u16) -> Horizon {
        Horizon(self.0.saturating_add(plies))
    }

    /// Seven bits that tell the near horizons apart, for numbers that only steer the search.
    #[inline(always)]
    pub(super) fn class(self) -> u8 {
        (self.0 / 2).min(127) as u8
    }
}
