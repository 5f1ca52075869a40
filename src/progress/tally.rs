//! How the learner has done on one length, theme or rule.

/// A weakness is judged on this many of the latest answers, so that practice can mend it.
const RECENT: u32 = u16::BITS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) tried: u32,
    pub(crate) right: u32,
    /// Spent on the right ones.
    millis: u64,
    /// A bit for each of the latest answers, set if it was right.
    latest: u16,
}

impl Tally {
    pub(super) fn add(&mut self, right: bool, millis: u32) {
        self.tried += 1;
        self.right += u32::from(right);
        self.millis += if right { millis.into() } else { 0 };
        self.latest = self.latest << 1 | u16::from(right);
    }

    /// The mean time of a right answer.
    pub(crate) fn seconds(self) -> Option<u64> {
        Some((self.millis.checked_div(self.right.into())? + 500) / 1000)
    }

    /// How many of the latest answers were right, and how many those are.
    pub(crate) fn lately(self) -> (u32, u32) {
        (self.latest.count_ones(), self.tried.min(RECENT))
    }
}
