//! How an attempt spends its time, and what it settles for. Scores are in the marks of `beauty`.

use super::Brief;

#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// How often drafts are visited, for each ply that is wanted.
    pub(super) visits: u16,
    /// The extra guards tried on one visit.
    pub(super) guards: u32,
    /// Random changes to the puzzle once it has its full length.
    pub(super) last_changes: u32,
    /// A longer draft may score this much less than the one it grew from.
    pub(super) setback: i32,
    /// What a ply of length is worth, in choosing the draft to work on.
    pub(super) haste: i32,
    /// What each visit takes from a draft in that choice.
    pub(super) wear: i32,
    /// Growing stops at the first puzzle of full length with this much form.
    pub(super) ambition: i32,
    /// A finished puzzle with less beauty is thrown away.
    pub(super) least_beauty: i32,
    /// After this many attempts in a row without a new puzzle, there are taken to be no more.
    pub(super) patience: u32,
}

impl Effort {
    pub(super) fn of(brief: &Brief) -> Effort {
        let replies = i32::from(brief.plies / 2);
        // A given theme leaves less to choose from, and an easy puzzle may well be plain.
        let least_beauty = |usual: i32| match (brief.max_rating, brief.theme) {
            (Some(_), _) => i32::MIN,
            (None, Some(_)) => usual - 10,
            (None, None) => usual,
        };
        match brief.plies {
            ..=5 => Effort {
                visits: 8,
                guards: if brief.theme.is_some() { 18 } else { 6 },
                last_changes: 150,
                setback: 10,
                haste: 4,
                wear: 20,
                ambition: 18 + 8 * replies,
                least_beauty: least_beauty(if replies == 0 { 0 } else { 22 }),
                // A mate in 1 is left to chance, and an attempt at one takes next to no time.
                patience: if replies == 0 { 5_000 } else { 500 },
            },
            // Every search costs more here, and few drafts can be made longer at all.
            _ => Effort {
                visits: 6,
                guards: 3,
                last_changes: 60,
                setback: 16,
                haste: 8,
                wear: 10,
                ambition: 10 + 6 * replies,
                least_beauty: least_beauty(if replies == 3 { 15 } else { 10 }),
                patience: 500,
            },
        }
    }
}
