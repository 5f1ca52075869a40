//! Every puzzle there is, built in or the learner's own, and the sets in which they are browsed.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use crate::content::pack::{Pack, Puzzle};
use crate::content::{FileError, Source};
use crate::progress::{self, Summary};

/// Mates of this length and longer make one set.
pub(crate) const LONG: usize = progress::LONG as usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Length(usize),
    Theme(String),
    Pack { title: String, own: bool },
}

/// Never empty.
#[derive(Debug)]
pub(crate) struct Set {
    pub(crate) topic: Topic,
    pub(crate) puzzles: Vec<Arc<Puzzle>>,
}

impl Set {
    /// One that is not in the library.
    pub(crate) fn titled(title: String, puzzles: Vec<Arc<Puzzle>>) -> Arc<Set> {
        let topic = Topic::Pack { title, own: true };
        Arc::new(Set { topic, puzzles })
    }

    pub(crate) fn solved(&self, summary: &Summary) -> usize {
        self.puzzles
            .iter()
            .filter(|puzzle| summary.solved(&puzzle.id))
            .count()
    }

    /// The first unsolved puzzle from `start` on, going round; or, if all are solved, `start` itself.
    pub(crate) fn next_from(&self, start: usize, summary: &Summary) -> usize {
        let count = self.puzzles.len();
        let mut round = (start..start + count).map(|index| index % count);
        round
            .find(|&index| !summary.solved(&self.puzzles[index].id))
            .unwrap_or(start % count)
    }
}

#[derive(Debug)]
pub(crate) struct Library {
    /// By length, then by theme, then by pack.
    pub(crate) sets: Vec<Arc<Set>>,
    /// Each puzzle once, the easiest first.
    pub(crate) all: Vec<Arc<Puzzle>>,
    by_id: HashMap<String, Arc<Puzzle>>,
    pub(crate) faults: Vec<FileError>,
}

impl Library {
    /// Of packs, each with whether it is the learner's own.
    pub(crate) fn of(sources: impl Iterator<Item = Result<(Source, bool), FileError>>) -> Library {
        let (mut packs, mut faults) = (Vec::new(), Vec::new());
        let mut by_id: HashMap<String, Arc<Puzzle>> = HashMap::new();
        let mut distinct = Vec::new();
        for source in sources {
            let Ok((source, own)) = source.map_err(|fault| faults.push(fault)) else {
                continue;
            };
            let (Pack { title, puzzles }, found) = Pack::read(&source);
            faults.extend(found);
            let mut admit = |mut puzzle: Puzzle| {
                // Progress goes by id, so a second position under one id gets the id of its position.
                if by_id.get(&puzzle.id).is_some_and(|first| {
                    (first.kind, &first.problem) != (puzzle.kind, &puzzle.problem)
                }) {
                    puzzle.id = puzzle.derived_id();
                }
                let puzzle = Arc::new(puzzle);
                by_id.entry(puzzle.id.clone()).or_insert_with(|| {
                    distinct.push(Arc::clone(&puzzle));
                    Arc::clone(&puzzle)
                });
                puzzle
            };
            let puzzles: Vec<_> = puzzles.into_iter().map(&mut admit).collect();
            if !puzzles.is_empty() {
                packs.push(Set {
                    topic: Topic::Pack { title, own },
                    puzzles,
                });
            }
        }
        packs.sort_by_key(|pack| !matches!(pack.topic, Topic::Pack { own: true, .. }));
        distinct.sort_by_key(|puzzle| puzzle.rating.unwrap_or(u32::MAX));
        Library {
            sets: group(distinct.clone()).chain(packs).map(Arc::new).collect(),
            all: distinct,
            by_id,
            faults,
        }
    }

    pub(crate) fn puzzle(&self, id: &str) -> Option<&Arc<Puzzle>> {
        self.by_id.get(id)
    }

    pub(crate) fn set(&self, topic: &Topic) -> Option<&Arc<Set>> {
        self.sets.iter().find(|set| set.topic == *topic)
    }

    pub(crate) fn of_length(&self, plies: usize) -> Option<&Arc<Set>> {
        self.set(&Topic::Length(plies.min(LONG)))
    }
}

/// The sets by length and by theme, each in the order of `puzzles`.
fn group(puzzles: Vec<Arc<Puzzle>>) -> impl Iterator<Item = Set> {
    let mut lengths: BTreeMap<usize, Vec<_>> = BTreeMap::new();
    let mut themes: BTreeMap<String, Vec<_>> = BTreeMap::new();
    for puzzle in puzzles {
        for theme in &puzzle.themes {
            themes
                .entry(theme.clone())
                .or_default()
                .push(Arc::clone(&puzzle));
        }
        if puzzle.main_line().len() % 2 == 1 {
            lengths
                .entry(puzzle.main_line().len().min(LONG))
                .or_default()
                .push(puzzle);
        }
    }
    let lengths = lengths
        .into_iter()
        .map(|(plies, puzzles)| (Topic::Length(plies), puzzles));
    let themes = themes
        .into_iter()
        .map(|(theme, puzzles)| (Topic::Theme(theme), puzzles));
    lengths
        .chain(themes)
        .map(|(topic, puzzles)| Set { topic, puzzles })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copied_puzzle_counts_once_and_a_reused_id_keeps_puzzles_apart() {
        let pack = |sfen: &str| {
            let text = format!(
                "[[puzzle]]\nid = '1'\nsfen = '{sfen}/9/9/9/9/9/9 b G'\nsolution = ['G*5b']"
            );
            Ok((Source::new("a.toml", &text), true))
        };
        let broken = Err(FileError::new("b.toml", "cannot be read"));
        let sources = [
            pack("4k4/9/4P4"),
            broken,
            pack("4k4/9/4P4"),
            pack("4k4/9/4S4"),
        ];
        let library = Library::of(sources.into_iter());
        let ids: Vec<_> = library
            .of_length(1)
            .unwrap()
            .puzzles
            .iter()
            .map(|puzzle| &puzzle.id)
            .collect();
        assert!(matches!(ids[..], [first, second] if first == "1" && second != "1"));
        assert_eq!((library.sets.len(), library.faults.len()), (4, 1));
    }
}
