//! When what was missed comes back, by FSRS. Time is counted in the learner's local days.

use std::collections::HashMap;
use std::sync::LazyLock;

use chrono::{Days, NaiveDate};
use rs_fsrs::{Parameters, Rating as Grade};

static FSRS: LazyLock<Parameters> = LazyLock::new(Parameters::default);

/// The memory of one puzzle or rule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Card {
    stability: f64,
    difficulty: f64,
    reviewed: NaiveDate,
    recalled: bool,
    pub(crate) due: NaiveDate,
    /// How often it has come back.
    pub(crate) returns: u32,
    /// The learner got it wrong here, and did not just save it.
    pub(crate) was_missed: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Schedule(HashMap<String, Card>);

impl Card {
    fn missed_on(date: NaiveDate) -> Card {
        let stability = FSRS.init_stability(Grade::Again);
        Card {
            stability,
            difficulty: FSRS.init_difficulty(Grade::Again),
            reviewed: date,
            recalled: false,
            due: due_after(date, stability),
            returns: 0,
            was_missed: true,
        }
    }

    /// A flight to the west can set the date back by a day. More than that is a clock that was wrong.
    fn is_from_the_future(&self, today: NaiveDate) -> bool {
        (self.reviewed - today).num_days() > 1
    }

    fn is_due(&self, today: NaiveDate) -> bool {
        self.due <= today || self.is_from_the_future(today)
    }

    fn review(&mut self, date: NaiveDate, recalled: bool) {
        self.was_missed |= !recalled;
        // Getting it right just after seeing the answer shows nothing.
        let new_day = date > self.reviewed || self.is_from_the_future(date);
        if !new_day && (recalled || !self.recalled) {
            return;
        }
        let days = (date - self.reviewed).num_days().max(0);
        let (stability, difficulty) = (self.stability, self.difficulty);
        let recall = Parameters::forgetting_curve(days as f64, stability);
        let grade = if recalled { Grade::Good } else { Grade::Again };
        self.stability = match recalled {
            true => FSRS.next_recall_stability(difficulty, stability, recall, grade),
            false => FSRS
                .next_forget_stability(difficulty, stability, recall)
                .min(stability),
        }
        .max(0.1);
        self.difficulty = FSRS.next_difficulty(difficulty, grade);
        (self.reviewed, self.recalled) = (date, recalled);
        self.due = due_after(date, self.stability);
        self.returns += u32::from(new_day);
    }
}

fn due_after(date: NaiveDate, stability: f64) -> NaiveDate {
    let interval = Days::new(FSRS.next_interval(stability, 0) as u64);
    date.checked_add_days(interval).unwrap_or(NaiveDate::MAX)
}

impl Schedule {
    /// Only what has once been missed is scheduled. Tells whether it was due.
    pub(super) fn add(&mut self, id: &str, date: NaiveDate, recalled: bool) -> bool {
        let Some(card) = self.0.get_mut(id) else {
            self.0
                .extend((!recalled).then(|| (id.to_owned(), Card::missed_on(date))));
            return false;
        };
        let was_due = card.is_due(date);
        card.review(date, recalled);
        was_due
    }

    /// Makes it due that day, unless it is scheduled already.
    pub(super) fn save(&mut self, id: &str, date: NaiveDate) {
        self.learn(id, date.pred_opt().unwrap_or(date));
    }

    /// Makes it due as if it had been missed that day, unless it is scheduled already.
    pub(super) fn learn(&mut self, id: &str, date: NaiveDate) {
        let card = Card {
            // So that it is first shown as it was saved, and not mirrored.
            returns: 1,
            was_missed: false,
            ..Card::missed_on(date)
        };
        self.0.entry(id.to_owned()).or_insert(card);
    }

    pub(crate) fn card(&self, id: &str) -> Option<&Card> {
        self.0.get(id)
    }

    /// The longest overdue first.
    pub(crate) fn due(&self, today: NaiveDate) -> Vec<&str> {
        let mut due: Vec<_> = (self.0.iter())
            .filter(|(_, card)| card.is_due(today))
            .map(|(id, card)| (card.due, id.as_str()))
            .collect();
        due.sort_unstable();
        due.into_iter().map(|(_, id)| id).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(number: u64) -> NaiveDate {
        "2027-01-01".parse::<NaiveDate>().unwrap() + Days::new(number)
    }

    fn due(schedule: &Schedule) -> NaiveDate {
        schedule.card("a").unwrap().due
    }

    #[test]
    fn a_miss_returns_tomorrow_then_ever_later_and_soon_after_a_lapse() {
        let mut schedule = Schedule::default();
        schedule.add("never missed", day(0), true);
        schedule.add("a", day(0), false);
        schedule.add("a", day(0), true);
        assert_eq!(
            (schedule.due(day(0)).len(), schedule.due(day(1)).len()),
            (0, 1)
        );
        let mut gaps = Vec::new();
        for recalled in [true, true, true, true, false] {
            let today = due(&schedule);
            schedule.add("a", today, recalled);
            gaps.push((due(&schedule) - today).num_days());
        }
        assert!(
            gaps[..4].is_sorted_by(|a, b| a < b) && gaps[4] < gaps[2],
            "{gaps:?}"
        );
        assert_eq!(schedule.due(day(9999)).len(), 1);
    }

    #[test]
    fn what_is_saved_is_due_at_once_and_only_once() {
        let mut schedule = Schedule::default();
        schedule.save("a", day(3));
        assert_eq!(schedule.due(day(3)), ["a"]);
        schedule.add("a", day(3), true);
        schedule.save("a", day(3));
        assert!(due(&schedule) > day(3));
    }

    #[test]
    fn a_clock_that_ran_ahead_strands_nothing_and_a_flight_west_repeats_nothing() {
        let mut schedule = Schedule::default();
        schedule.add("a", day(1000), false);
        assert_eq!(
            (schedule.due(day(999)).len(), schedule.due(day(5)).len()),
            (0, 1)
        );
        schedule.add("a", day(5), true);
        assert_eq!(due(&schedule), day(6));
    }
}
