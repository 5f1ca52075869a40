//! The stored order of each level's daily puzzles.
//!
//! A file of `puzzles/daily/` has cycles: a line `from DATE`, then one id a line. A date belongs to
//! the last cycle that has begun, so puzzles added as a new cycle change no earlier date.

use chrono::NaiveDate;

use super::pack::{Puzzle, built_in_file};

struct Cycle<'a> {
    from: NaiveDate,
    ids: Vec<&'a str>,
}

struct Order<'a>(Vec<Cycle<'a>>);

impl<'a> Order<'a> {
    fn built_in(level: &str) -> Option<Order<'static>> {
        Order::read(built_in_file(&format!("daily/{level}.txt"))?)
    }

    fn read(text: &'a str) -> Option<Order<'a>> {
        let mut cycles = Vec::new();
        for line in text
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
        {
            match line.strip_prefix("from ") {
                Some(date) => cycles.push(Cycle {
                    from: date.parse().ok()?,
                    ids: Vec::new(),
                }),
                None => cycles.last_mut()?.ids.push(line),
            }
        }
        Some(Order(cycles))
    }

    /// The first cycle also runs backward, so that every date has a puzzle.
    fn id_on(&self, date: NaiveDate) -> Option<&'a str> {
        let cycle = self
            .0
            .iter()
            .rfind(|cycle| cycle.from <= date)
            .or(self.0.first())?;
        let day = (date - cycle.from)
            .num_days()
            .checked_rem_euclid(cycle.ids.len() as i64)?;
        Some(cycle.ids[day as usize])
    }
}

pub(crate) fn puzzle_on(date: NaiveDate, level: &str) -> Option<Puzzle> {
    Puzzle::built_in(Order::built_in(level)?.id_on(date)?)
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::content::pack::{Pack, PuzzleKind, built_in};

    #[test]
    fn each_level_has_its_length_and_no_repeat_within_a_year() {
        let puzzles = built_in().flat_map(|source| Pack::read(&source).0.puzzles);
        let plies: HashMap<_, _> = puzzles
            .map(|puzzle| (puzzle.id, puzzle.solution.len()))
            .collect();
        for (level, lengths) in [
            ("beginner", 1..=1),
            ("intermediate", 3..=3),
            ("advanced", 5..=usize::MAX),
            ("endgame", 0..=7),
        ] {
            let order = Order::built_in(level).unwrap();
            for id in order.0.iter().flat_map(|cycle| &cycle.ids) {
                assert!(lengths.contains(&plies[*id]), "{id}");
            }
            let mut last_seen = std::collections::HashMap::new();
            let days = NaiveDate::from_ymd_opt(2020, 1, 1).unwrap().iter_days();
            for (number, day) in days.take(10_000).enumerate() {
                let before = last_seen.insert(order.id_on(day).unwrap(), number);
                assert!(
                    before.is_none_or(|before| number - before >= 365),
                    "{level} repeats on {day}"
                );
            }
        }
    }

    #[test]
    fn the_endgame_daily_takes_the_three_kinds_in_turn() {
        let puzzles = built_in().flat_map(|source| Pack::read(&source).0.puzzles);
        let kinds: HashMap<_, _> = puzzles.map(|puzzle| (puzzle.id, puzzle.kind)).collect();
        let (order, in_turn) = (
            Order::built_in("endgame").unwrap(),
            Vec::from_iter(PuzzleKind::endgames()),
        );
        for (number, day) in order.0[0].from.iter_days().take(3_000).enumerate() {
            assert_eq!(
                kinds[order.id_on(day).unwrap()],
                in_turn[number % 3],
                "{day}"
            );
        }
    }

    #[test]
    fn a_later_cycle_changes_no_earlier_date() {
        let first = "# An order\nfrom 2027-01-03\na\nb\nc\n";
        let ids = |text: &str| {
            let order = Order::read(text).unwrap();
            let days = NaiveDate::from_ymd_opt(2027, 1, 1)
                .unwrap()
                .iter_days()
                .take(10);
            days.map(|day| order.id_on(day).unwrap())
                .collect::<String>()
        };
        assert_eq!(ids(first), "bcabcabcab");
        assert_eq!(
            ids(&format!("{first}\nfrom 2027-01-08\nx\ny")),
            "bcabcabxyx"
        );
    }
}
