//! How an attempt spends its time, and what it settles for. Scores are in the marks of `beauty`.

use super::Request;

#[derive(Clone, Copy)]
pub(super) struct Tuning {
    /// How often drafts are visited, for each ply that is wanted.
    pub(super) visits: u16,
    /// The extra guards tried on one visit.
    pub(super) guards: u32,
    /// Random changes to the puzzle once it has its full length.
    pub(super) last_changes: u32,
    /// A longer draft may score this much less than the one it grew from.
    pub(super) tolerance: i32,
    /// What a ply of length is worth, in choosing the draft to work on.
    pub(super) length_bonus: i32,
    /// What each visit takes from a draft in that choice.
    pub(super) visit_penalty: i32,
    /// Growing stops at the first puzzle of full length with this much form.
    pub(super) target_form: i32,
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
                visits: 8,
                guards: if request.theme.is_some() { 18 } else { 6 },
                last_changes: 150,
                tolerance: 10,
                length_bonus: 4,
                visit_penalty: 20,
                target_form: 18 + 8 * replies,
                least_beauty: least_beauty(if replies == 0 { 0 } else { 22 }),
                // A mate in 1 is left to chance, and an attempt at one takes next to no time.
                max_failures: if replies == 0 { 5_000 } else { 500 },
            },
            // Every search costs more here, and few drafts can be made longer at all.
            _ => Tuning {
                visits: 6,
                guards: 3,
                last_changes: 60,
                tolerance: 16,
                length_bonus: 8,
                visit_penalty: 10,
                target_form: 10 + 6 * replies,
                least_beauty: least_beauty(if replies == 3 { 15 } else { 10 }),
                max_failures: 500,
            },
        }
    }
}
