//! What replaying the journal tells.

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;

use super::{Daily, Entry, Event, Outcome};

#[derive(Debug, Default)]
pub(crate) struct Summary {
    steps: HashMap<String, HashSet<String>>,
    lessons: HashSet<String>,
    attempted: HashSet<String>,
    solved: HashSet<String>,
    dailies: HashSet<Daily>,
    streak_days: HashSet<NaiveDate>,
    quiz_answers: usize,
    quiz_correct: usize,
}

impl Summary {
    pub(super) fn add(&mut self, entry: &Entry) {
        match &entry.event {
            Event::Step { lesson, step } => {
                self.steps
                    .entry(lesson.clone())
                    .or_default()
                    .insert(step.clone());
            }
            Event::Lesson { lesson } => {
                self.lessons.insert(lesson.clone());
            }
            Event::Quiz { correct, .. } => {
                self.quiz_answers += 1;
                self.quiz_correct += usize::from(*correct);
            }
            Event::Attempt(attempt) => {
                self.attempted.insert(attempt.puzzle.clone());
                if attempt.outcome == Outcome::Solved {
                    self.solved.insert(attempt.puzzle.clone());
                    self.dailies.extend(attempt.daily);
                }
                self.streak_days.extend(attempt.streak_day(entry.at));
            }
            Event::Unknown => {}
        }
    }

    pub(crate) fn step_done(&self, lesson: &str, step: &str) -> bool {
        self.steps
            .get(lesson)
            .is_some_and(|steps| steps.contains(step))
    }

    pub(crate) fn lesson_done(&self, lesson: &str) -> bool {
        self.lessons.contains(lesson)
    }

    pub(crate) fn lessons_done(&self) -> usize {
        self.lessons.len()
    }

    pub(crate) fn attempted(&self, puzzle: &str) -> bool {
        self.attempted.contains(puzzle)
    }

    pub(crate) fn solved(&self, puzzle: &str) -> bool {
        self.solved.contains(puzzle)
    }

    pub(crate) fn puzzles_attempted(&self) -> usize {
        self.attempted.len()
    }

    pub(crate) fn puzzles_solved(&self) -> usize {
        self.solved.len()
    }

    pub(crate) fn quiz_answers(&self) -> usize {
        self.quiz_answers
    }

    pub(crate) fn quiz_correct(&self) -> usize {
        self.quiz_correct
    }

    /// Whether that daily puzzle was solved, on its day or later.
    pub(crate) fn daily_solved(&self, daily: Daily) -> bool {
        self.dailies.contains(&daily)
    }

    /// Whether a daily puzzle of any level was solved on its own day.
    pub(crate) fn kept_streak_on(&self, date: NaiveDate) -> bool {
        self.streak_days.contains(&date)
    }

    /// The days in a row up to today, or up to yesterday while today's puzzle is still open.
    pub(crate) fn streak(&self, today: NaiveDate) -> usize {
        std::iter::successors(Some(today), NaiveDate::pred_opt)
            .skip(usize::from(!self.kept_streak_on(today)))
            .take_while(|&day| self.kept_streak_on(day))
            .count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::progress::{Attempt, Level};

    /// Replays attempts of ten minutes each: when it ended, whose daily it was, and how it ended.
    fn replay(attempts: &[(&str, &str, Outcome)]) -> Summary {
        let mut summary = Summary::default();
        for &(at, date, outcome) in attempts {
            let daily = Daily {
                date: date.parse().unwrap(),
                level: Level::Beginner,
            };
            let attempt = Attempt {
                puzzle: date.into(),
                outcome,
                misses: 2,
                hints: 1,
                millis: 600_000,
                rating: None,
                daily: Some(daily),
            };
            summary.add(&Entry {
                at: at.parse().unwrap(),
                event: Event::Attempt(attempt),
            });
        }
        summary
    }

    fn streak(summary: &Summary, today: &str) -> usize {
        summary.streak(today.parse().unwrap())
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let summary = replay(&[
            ("2026-02-28T08:00:00+09:00", "2026-02-28", Outcome::Solved),
            ("2026-03-01T23:30:00-08:00", "2026-03-01", Outcome::Solved),
        ]);
        assert_eq!(streak(&summary, "2026-03-01"), 2);
        assert_eq!(streak(&summary, "2026-03-02"), 2);
        assert_eq!(streak(&summary, "2026-03-03"), 0);
    }

    #[test]
    fn midnight_in_mid_puzzle_keeps_the_day() {
        let summary = replay(&[("2026-03-02T00:05:00+01:00", "2026-03-01", Outcome::Solved)]);
        assert_eq!(streak(&summary, "2026-03-02"), 1);
    }

    #[test]
    fn another_days_puzzle_or_giving_up_adds_nothing() {
        let summary = replay(&[
            ("2026-03-02T12:00:00Z", "2026-03-01", Outcome::Solved),
            ("2026-03-02T12:00:00Z", "2026-03-03", Outcome::Solved),
            ("2026-03-02T12:00:00Z", "2026-03-02", Outcome::GaveUp),
        ]);
        assert_eq!(streak(&summary, "2026-03-02"), 0);
        assert_eq!(streak(&summary, "2026-03-03"), 0);
        assert_eq!(
            (summary.puzzles_attempted(), summary.puzzles_solved()),
            (3, 2)
        );
    }
}
