//! What a teacher needs of one journal.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::progress::{Attempt, Event, Journal, Outcome, Tally};
use crate::trainer::practice;

/// All of a learner's attempts at one puzzle, up to the first that solved it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Work {
    pub(crate) is_solved: bool,
    /// The solution was shown.
    pub(crate) gave_up: bool,
    pub(crate) misses: u32,
    pub(crate) hints: u32,
    /// Each once, as the journal has them.
    pub(crate) wrong: Vec<String>,
}

/// More than this says nothing about what a learner overlooked.
const MOST_WRONG_ANSWERS: usize = 20;

impl Work {
    fn add(&mut self, attempt: &Attempt) {
        if self.is_solved {
            return;
        }
        self.is_solved = attempt.outcome == Outcome::Solved;
        self.gave_up |= attempt.outcome == Outcome::GaveUp;
        self.misses = self.misses.saturating_add(attempt.misses);
        self.hints = self.hints.saturating_add(attempt.hints);
        for answer in &attempt.wrong {
            if self.wrong.len() < MOST_WRONG_ANSWERS && !self.wrong.contains(answer) {
                self.wrong.push(answer.clone());
            }
        }
    }

    /// Did it take a wrong move or the solution, or is it still unsolved?
    pub(crate) fn slipped(&self) -> bool {
        !self.is_solved || self.gave_up || self.misses > 0
    }
}

#[derive(Debug)]
pub(crate) struct Learner {
    pub(crate) name: String,
    pub(crate) lessons_done: usize,
    pub(crate) weak_themes: Vec<(String, Tally)>,
    /// By the puzzle's id.
    pub(super) work: HashMap<String, Work>,
    /// A hash of each event with its time, in order of size.
    events: Vec<u64>,
}

impl Learner {
    pub(crate) fn new(name: String, journal: &Journal) -> Learner {
        let mut work = HashMap::<_, Work>::new();
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        for entry in journal.entries() {
            if let Event::Attempt(attempt) = &entry.event {
                work.entry(attempt.puzzle.clone()).or_default().add(attempt);
            }
        }
        let entries = journal.entries().iter();
        let mut events = Vec::from_iter(entries.map(|it| hasher.hash_one((it.at, &it.event))));
        events.sort_unstable();
        events.dedup();
        Learner {
            name,
            lessons_done: journal.summary().lessons_done(),
            weak_themes: practice::weak_themes(journal.summary()),
            work,
            events,
        }
    }

    /// Is it the same journal as the other, perhaps from an earlier day?
    fn is_copy_of(&self, other: &Learner) -> bool {
        let is_there = |event| other.events.binary_search(event).is_ok();
        match self.events.is_empty() {
            true => self.name == other.name,
            false => self.events.iter().all(is_there),
        }
    }
}

/// Takes out each journal that another holds whole. Gives where each came from, with where that other did.
pub(crate) fn drop_copies<T: Clone>(handed_in: &mut Vec<(Learner, T)>) -> Vec<(T, T)> {
    // Of equals the shortest name stays, since a copy's is longer.
    handed_in.sort_by_key(|(it, _)| (std::cmp::Reverse(it.events.len()), it.name.len()));
    let mut copies = Vec::new();
    for (learner, source) in std::mem::take(handed_in) {
        match handed_in.iter().find(|(kept, _)| learner.is_copy_of(kept)) {
            Some((_, original)) => copies.push((source, original.clone())),
            None => handed_in.push((learner, source)),
        }
    }
    copies
}

/// Puts them in order of name, and numbers those that have another's. Gives the indices of these.
pub(crate) fn tell_apart<T>(class: &mut [(Learner, T)]) -> Vec<usize> {
    let key = |it: &Learner| it.name.to_lowercase();
    class.sort_by(|(a, _), (b, _)| alphanumeric_sort::compare_str(key(a), key(b)));
    let (mut taken, mut numbered) = (HashSet::new(), Vec::new());
    for (index, (learner, _)) in class.iter_mut().enumerate() {
        let (name, mut number) = (learner.name.clone(), 1);
        while !taken.insert(key(learner)) {
            number += 1;
            learner.name = format!("{name} ({number})");
        }
        numbered.extend((number > 1).then_some(index));
    }
    numbered
}
