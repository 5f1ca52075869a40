//! What replaying the journal tells.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use chrono::NaiveDate;

use super::schedule::Schedule;
use super::{Attempt, Daily, Entry, Event, Outcome, PlayedGame, Rating, Tally};
use crate::platform::Time;

/// Mates of this length and longer are counted together.
pub(crate) const LONG: u16 = 13;
const BEST_RUNS: usize = 5;
const LATEST_PUZZLES: usize = 2;

/// What was done on one day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Day {
    pub(crate) lessons: usize,
    /// Puzzles that were due.
    pub(crate) reviews: usize,
    /// Never tried before, and no daily.
    pub(crate) new_puzzles: usize,
}

#[derive(Debug, Default)]
pub(crate) struct Summary {
    /// The day of the latest event.
    latest_day: (NaiveDate, Day),
    steps: HashMap<String, HashSet<String>>,
    lessons: HashSet<String>,
    /// The lessons that the latest placement test passed over.
    pub(crate) placed_past: Vec<String>,
    /// Each puzzle that was attempted, and whether it was ever solved.
    puzzles: HashMap<String, bool>,
    dailies: HashSet<Daily>,
    streak_days: HashSet<NaiveDate>,
    quiz_answers: usize,
    quiz_correct: usize,
    /// For mates.
    pub(crate) rating: Rating,
    /// For each other kind that has been rated, and for those that have not.
    ratings: BTreeMap<String, Rating>,
    unrated: Rating,
    /// The journal says where the rating starts.
    pub(super) has_start: bool,
    /// The ids of the last few puzzles attempted, latest first.
    pub(crate) latest_puzzles: VecDeque<String>,
    pub(crate) missed_puzzles: Schedule,
    pub(crate) missed_rules: Schedule,
    /// First attempts.
    pub(crate) by_length: BTreeMap<u16, Tally>,
    pub(crate) by_kind: BTreeMap<String, Tally>,
    pub(crate) by_theme: BTreeMap<String, Tally>,
    pub(crate) by_rule: BTreeMap<String, Tally>,
    /// The puzzles, questions and lesson steps of each day.
    pub(crate) activity: BTreeMap<NaiveDate, u32>,
    /// The puzzles solved in the best timed runs, best first.
    pub(crate) best_runs: Vec<(u32, NaiveDate)>,
    /// The latest last.
    pub(crate) games: Vec<(NaiveDate, PlayedGame)>,
    /// Under which the learner last handed the journal in, and the titles of the homework that was done by then.
    pub(crate) name: Option<String>,
    pub(crate) handed_in: HashSet<String>,
}

/// Copies the name only the first time.
fn tally(tallies: &mut BTreeMap<String, Tally>, name: &str, right: bool, millis: u32) {
    match tallies.get_mut(name) {
        Some(tally) => tally.add(right, millis),
        None => tallies.entry(name.into()).or_default().add(right, millis),
    }
}

impl Summary {
    pub(super) fn add(&mut self, entry: &Entry) {
        let date = entry.at.date_naive();
        if let Event::Step { .. } | Event::Quiz { .. } | Event::Attempt(_) = entry.event {
            *self.activity.entry(date).or_default() += 1;
        }
        self.latest_day = (date, self.on(date));
        match &entry.event {
            Event::Step { lesson, step } => {
                self.steps
                    .entry(lesson.clone())
                    .or_default()
                    .insert(step.clone());
            }
            Event::Lesson { lesson } => {
                self.lessons.insert(lesson.clone());
                self.latest_day.1.lessons += 1;
            }
            Event::Quiz {
                rules,
                missed,
                correct,
                ..
            } => {
                self.quiz_answers += 1;
                self.quiz_correct += usize::from(*correct);
                for rule in rules.iter() {
                    let right = !missed.contains(rule);
                    tally(&mut self.by_rule, rule, right, 0);
                    self.missed_rules.add(rule, date, right);
                }
            }
            Event::Attempt(attempt) => self.add_attempt(attempt, entry.at),
            Event::Game(game) => {
                self.games.retain(|(_, earlier)| earlier.game != game.game);
                self.games.push((date, game.clone()));
            }
            Event::HandIn { name, homework } => {
                self.name = Some(name.clone());
                self.handed_in.extend(homework.iter().cloned());
            }
            Event::Drill { puzzle } => self.missed_puzzles.learn(puzzle, date),
            Event::Placed { known } => self.placed_past.clone_from(known),
            Event::Saved { puzzle } => self.missed_puzzles.save(puzzle, date),
            &Event::Run {
                solved: solved @ 1..,
            } => {
                let place = self.best_runs.partition_point(|&(best, _)| best >= solved);
                self.best_runs.insert(place, (solved, date));
                self.best_runs.truncate(BEST_RUNS);
            }
            &Event::Start { rating } if !self.has_start => {
                self.has_start = true;
                self.start_from(rating);
            }
            Event::Run { .. } | Event::Start { .. } | Event::Unknown => {}
        }
    }

    fn add_attempt(&mut self, attempt: &Attempt, at: Time) {
        let (date, clean) = (at.date_naive(), attempt.is_clean());
        let solved = attempt.outcome == Outcome::Solved;
        self.dailies.extend(attempt.daily.filter(|_| solved));
        self.streak_days.extend(attempt.streak_day(at));
        let was_due = self.missed_puzzles.add(&attempt.puzzle, date, clean);
        self.latest_day.1.reviews += usize::from(was_due);
        self.latest_puzzles.truncate(LATEST_PUZZLES - 1);
        self.latest_puzzles.push_front(attempt.puzzle.clone());
        if let Some(ever_solved) = self.puzzles.get_mut(&attempt.puzzle) {
            *ever_solved |= solved;
            return;
        }
        self.puzzles.insert(attempt.puzzle.clone(), solved);
        self.latest_day.1.new_puzzles += usize::from(!was_due && attempt.daily.is_none());
        if let Some(rating) = attempt.rating {
            let own = match &attempt.kind {
                Some(kind) => {
                    (self.ratings.entry(kind.clone())).or_insert_with(|| self.unrated.clone())
                }
                None => &mut self.rating,
            };
            own.add(date, rating, attempt.score());
        }
        if let Some(kind) = &attempt.kind {
            tally(&mut self.by_kind, kind, clean, attempt.millis);
        }
        if let Some(plies) = attempt.plies {
            let length = self.by_length.entry(plies.min(LONG)).or_default();
            length.add(clean, attempt.millis);
        }
        for theme in attempt.themes.iter() {
            tally(&mut self.by_theme, theme, clean, attempt.millis);
        }
    }

    /// Every rating starts there.
    pub(super) fn start_from(&mut self, start: u32) {
        let all = [&mut self.rating, &mut self.unrated].into_iter();
        all.chain(self.ratings.values_mut())
            .for_each(|rating| rating.start_from(start));
    }

    /// Nothing, unless that is the day of the latest event.
    pub(crate) fn on(&self, today: NaiveDate) -> Day {
        let (date, day) = self.latest_day;
        if date == today { day } else { Day::default() }
    }

    /// For the kind of puzzle with this id.
    pub(crate) fn rating_for(&self, kind: &str) -> &Rating {
        match kind {
            "mate" => &self.rating,
            other => self.ratings.get(other).unwrap_or(&self.unrated),
        }
    }

    pub(crate) fn games_against_the_computer(&self) -> impl Iterator<Item = &PlayedGame> + Clone {
        let games = self.games.iter().map(|(_, game)| game);
        games.filter(|game| game.is_against_the_computer())
    }

    pub(crate) fn step_done(&self, lesson: &str, step: &str) -> bool {
        self.steps
            .get(lesson)
            .is_some_and(|steps| steps.contains(step))
    }

    pub(crate) fn lesson_done(&self, lesson: &str) -> bool {
        self.lessons.contains(lesson)
    }

    /// It is done, or the placement test passed over it.
    pub(crate) fn knows(&self, lesson: &str) -> bool {
        self.lesson_done(lesson) || self.placed_past.iter().any(|id| id == lesson)
    }

    pub(crate) fn lessons_done(&self) -> usize {
        self.lessons.len()
    }

    pub(crate) fn attempted(&self, puzzle: &str) -> bool {
        self.puzzles.contains_key(puzzle)
    }

    pub(crate) fn solved(&self, puzzle: &str) -> bool {
        self.puzzles.get(puzzle) == Some(&true)
    }

    pub(crate) fn puzzles_attempted(&self) -> usize {
        self.puzzles.len()
    }

    pub(crate) fn puzzles_solved(&self) -> usize {
        self.puzzles.values().filter(|&&solved| solved).count()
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
    use crate::progress::Level;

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
                kind: None,
                outcome,
                misses: 2,
                wrong: Vec::new(),
                hints: 1,
                millis: 600_000,
                rating: None,
                daily: Some(daily),
                began: None,
                plies: None,
                themes: [].into(),
            };
            summary.add(&Entry::new(at.parse().unwrap(), Event::Attempt(attempt)));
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
