//! How an attempt spends its time, and what it settles for. Scores are in the marks of `beauty`.

use super::Request;

#[derive(Clone, Copy)]
pub(super) struct Tuning {
    /// The drafts that are kept at each length.
    pub(super) width: usize,
    /// The extra guards tried on one visit.
    pub(super) guards: u32,
    /// Random changes to the puzzle once it has its full length.
    pub(super) last_changes: u32,
    /// What a draft may lose by the change that makes it worth another visit.
    pub(super) stale_cost: i32,
    /// A finished puzzle with less beauty is thrown away.
    pub(super) least_beauty: i32,
    /// After this many attempts in a row without a new puzzle, there are taken to be no more.
    pub(super) max_failures: u32,
}

impl Tuning {
    pub(super) fn of(request: &Request) -> Tuning {
        let replies = i32::from(request.plies / 2);
        // A given theme leaves less to choose from, and an easy puzzle may well be plain.
        let least_beauty = |usual: i32| match (request.max_rating, request.theme) {
            (Some(_), _) => i32::MIN,
            (None, Some(_)) => usual - 10,
            (None, None) => usual,
        };
        match request.plies {
            ..=5 => Tuning {
                width: 5,
                guards: if request.theme.is_some() { 18 } else { 6 },
                last_changes: 1200,
                stale_cost: 10,
                least_beauty: least_beauty(if replies == 0 { 0 } else { 22 }),
                // A mate in 1 is left to chance, and an attempt at one takes next to no time.
                max_failures: if replies == 0 { 5_000 } else { 500 },
            },
            // Every search costs more here, and few drafts can be made longer at all.
            _ => Tuning {
                width: 8,
                guards: 3,
                last_changes: 800,
                stale_cost: 16,
                least_beauty: least_beauty(20),
                max_failures: 500,
            },
        }
    }
}
