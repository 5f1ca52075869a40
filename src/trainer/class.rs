//! How a class has done on some puzzles, from each learner's journal.

mod learner;
#[cfg(test)]
mod tests;

pub(crate) use learner::{Learner, Work, drop_copies, tell_apart};

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::attempt::WrongAnswer;
use super::library::Library;
use crate::content::pack::Puzzle;

/// One puzzle of a report, with every learner's work on it.
pub(crate) struct Column<'a> {
    pub(crate) id: String,
    /// None if only some learner has it.
    pub(crate) puzzle: Option<Arc<Puzzle>>,
    /// In the order of the learners. None if it was never tried.
    pub(crate) work: Vec<Option<&'a Work>>,
}

impl<'a> Column<'a> {
    /// A learner's trainer gives a puzzle the id of its position if its own is taken, and so the work is under either.
    pub(crate) fn of(puzzle: &Arc<Puzzle>, library: &Library, class: &'a [Learner]) -> Column<'a> {
        let own = Some(&puzzle.id).filter(|_| !library.has_another_as(puzzle));
        let derived = puzzle.derived_id();
        let work = |learner: &'a Learner| {
            let under_both = own.into_iter().chain([&derived]);
            let found = under_both.filter_map(|id| learner.work.get(id));
            found.min_by_key(|work| !work.is_solved)
        };
        Column {
            id: puzzle.id.clone(),
            puzzle: Some(Arc::clone(puzzle)),
            work: class.iter().map(work).collect(),
        }
    }

    /// Every puzzle that anyone has tried, the most tried first.
    pub(crate) fn all_tried(library: &Library, class: &'a [Learner]) -> Vec<Column<'a>> {
        let mut by_id = BTreeMap::<&str, Vec<_>>::new();
        for (index, learner) in class.iter().enumerate() {
            for (id, work) in &learner.work {
                by_id.entry(id).or_insert_with(|| vec![None; class.len()])[index] = Some(work);
            }
        }
        let mut columns = Vec::from_iter(by_id.into_iter().map(|(id, work)| Column {
            id: id.into(),
            puzzle: library.puzzle(id).cloned(),
            work,
        }));
        columns.sort_by_cached_key(|column| Reverse(column.tried_by()));
        columns
    }

    pub(crate) fn tried_by(&self) -> usize {
        self.work.iter().flatten().count()
    }

    pub(crate) fn missed_by(&self) -> usize {
        self.work.iter().flatten().filter(|it| it.slipped()).count()
    }

    /// With the number of learners who gave it. Of equals, the one that was tried first.
    pub(crate) fn commonest_wrong_answer(&self) -> Option<(WrongAnswer, usize)> {
        let start = self.puzzle.as_ref()?.position();
        // Only what can be played in this puzzle counts.
        let playable = |text: &String| WrongAnswer::read(text, start);
        let mut counts = BTreeMap::<String, (WrongAnswer, usize, usize)>::new();
        for work in self.work.iter().flatten() {
            for (turn, answer) in work.wrong.iter().filter_map(playable).enumerate() {
                let (_, learners, turns) =
                    counts.entry(answer.to_string()).or_insert((answer, 0, 0));
                (*learners, *turns) = (*learners + 1, *turns + turn);
            }
        }
        let commonest =
            (counts.into_values()).min_by_key(|&(_, count, turns)| (Reverse(count), turns));
        commonest.map(|(answer, learners, _)| (answer, learners))
    }
}

/// The indices of the puzzles that anyone missed, by how many did.
pub(crate) fn most_missed(columns: &[Column]) -> Vec<usize> {
    let mut missed = Vec::from_iter((0..columns.len()).filter(|&at| columns[at].missed_by() > 0));
    missed.sort_by_cached_key(|&at| (Reverse(columns[at].missed_by()), columns[at].tried_by()));
    missed
}
