//! Every puzzle there is, built in or the learner's own, and the sets in which they are browsed.

use std::collections::{BTreeMap, HashMap};
use std::iter;
use std::sync::Arc;

use crate::content::FileError;
use crate::content::pack::{self, AllPacks, Pack, Provenance, Puzzle, PuzzleKind};
use crate::progress::{self, Summary};
use crate::solver::Rules;
use crate::tsume::composition::looks_like_a_game;

/// Mates of this length and longer make one set.
pub(crate) const LONG: usize = progress::LONG as usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    /// The graded path from first mates to hard ones.
    Path,
    /// Composed, in what is left of a castle.
    GameLike,
    FromGames,
    /// Any but the mates.
    Kind(PuzzleKind),
    Length(usize),
    Theme(String),
    /// One of the learner's own, with its title.
    Pack(String),
}

impl Topic {
    /// Did someone choose the order? If not, the set is too large to go through, and is trained on.
    pub(crate) fn is_ordered(&self) -> bool {
        matches!(self, Topic::Path | Topic::Pack(_))
    }
}

/// Never empty.
#[derive(Debug)]
pub(crate) struct Set {
    pub(crate) topic: Topic,
    pub(crate) is_homework: bool,
    pub(crate) puzzles: Vec<Arc<Puzzle>>,
}

impl Set {
    fn new((topic, puzzles): (Topic, Vec<Arc<Puzzle>>)) -> Set {
        Set {
            topic,
            is_homework: false,
            puzzles,
        }
    }

    /// One that is not in the library.
    pub(crate) fn titled(title: String, puzzles: Vec<Arc<Puzzle>>) -> Arc<Set> {
        Arc::new(Set::new((Topic::Pack(title), puzzles)))
    }

    pub(crate) fn of_pack(pack: Pack) -> Set {
        Set {
            topic: Topic::Pack(pack.title),
            is_homework: pack.is_homework,
            puzzles: pack.puzzles.into_iter().map(Arc::new).collect(),
        }
    }

    /// If it is one.
    pub(crate) fn to_pack(&self) -> Option<Pack> {
        Some(Pack {
            title: self.title()?.into(),
            is_homework: self.is_homework,
            puzzles: Vec::from_iter(self.puzzles.iter().map(|it| Puzzle::clone(it))),
        })
    }

    /// If it is a pack.
    pub(crate) fn title(&self) -> Option<&str> {
        match &self.topic {
            Topic::Pack(title) => Some(title),
            _ => None,
        }
    }

    pub(crate) fn is_solved(&self, summary: &Summary) -> bool {
        self.solved(summary) == self.puzzles.len()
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
    /// The path, the learner's packs, the two sorts of mate that are like games, the other kinds, and those by length and by theme.
    pub(crate) sets: Vec<Arc<Set>>,
    /// Each mate once, the easiest first.
    pub(crate) mates: Vec<Arc<Puzzle>>,
    by_id: HashMap<String, Arc<Puzzle>>,
    pub(crate) faults: Vec<FileError>,
}

impl Library {
    pub(crate) fn of(AllPacks { packs: all, faults }: AllPacks) -> Library {
        let mut packs = Vec::new();
        let mut by_id: HashMap<String, Arc<Puzzle>> = HashMap::new();
        let (mut distinct, mut from_games) = (Vec::new(), Vec::new());
        for (mut pack, provenance) in all {
            let is_own = provenance == Provenance::Own;
            let admit = |mut puzzle: Puzzle| {
                // Progress goes by id, so a second position under one id gets the id of its position.
                if by_id.get(&puzzle.id).is_some_and(|first| {
                    (first.kind, &first.problem) != (puzzle.kind, &puzzle.problem)
                }) {
                    puzzle.id = puzzle.derived_id();
                }
                puzzle.is_early = provenance == Provenance::EarlyBuiltIn;
                let puzzle = Arc::new(puzzle);
                by_id.entry(puzzle.id.clone()).or_insert_with(|| {
                    match !is_own && puzzle.kind.is_mate() && puzzle.problem.rules() == Rules::Game
                    {
                        true => from_games.push(Arc::clone(&puzzle)),
                        false => distinct.push(Arc::clone(&puzzle)),
                    }
                    Arc::clone(&puzzle)
                });
                puzzle
            };
            let puzzles = pack.puzzles.drain(..).map(admit).collect();
            packs.extend(is_own.then(|| Set {
                puzzles,
                ..Set::of_pack(pack)
            }));
        }
        let distinct = easiest_first(distinct);
        let of_kind = |kind| distinct.iter().filter(move |it| it.kind == kind).cloned();
        let mates = easiest_first(
            of_kind(PuzzleKind::Mate)
                .chain(from_games.clone())
                .collect(),
        );
        let kinds =
            PuzzleKind::all_but_mate().map(|kind| (Topic::Kind(kind), of_kind(kind).collect()));
        let path = pack::graded_path().filter_map(|id| by_id.get(id).cloned());
        let game_like = of_kind(PuzzleKind::Mate)
            .filter(|it| it.problem.rules() == Rules::Tsume && looks_like_a_game(it.position()));
        let like_games = [
            (Topic::GameLike, game_like.collect()),
            (Topic::FromGames, easiest_first(from_games)),
        ];
        let collected = (like_games.into_iter())
            .chain(kinds)
            .chain(by_length_and_theme(&distinct));
        let sets = iter::once(Set::new((Topic::Path, path.collect())))
            .chain(packs)
            .chain(collected.map(Set::new))
            .filter(|set| !set.puzzles.is_empty());
        Library {
            sets: sets.map(Arc::new).collect(),
            mates,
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

    pub(crate) fn homework(&self) -> impl DoubleEndedIterator<Item = &Arc<Set>> {
        self.sets.iter().filter(|set| set.is_homework)
    }

    /// Does its id stand for another position here?
    pub(crate) fn has_another_as(&self, puzzle: &Puzzle) -> bool {
        (self.puzzle(&puzzle.id)).is_some_and(|it| it.derived_id() != puzzle.derived_id())
    }

    pub(crate) fn of_length(&self, plies: usize) -> Option<&Arc<Set>> {
        self.set(&Topic::Length(plies.min(LONG)))
    }
}

/// Among equals, the ids mix the packs.
fn easiest_first(mut puzzles: Vec<Arc<Puzzle>>) -> Vec<Arc<Puzzle>> {
    puzzles.sort_by(|a, b| match (a.rating, b.rating) {
        (Some(one), Some(other)) => (one, &a.id).cmp(&(other, &b.id)),
        (one, other) => other.cmp(&one),
    });
    puzzles
}

/// Each in the order of `puzzles`.
fn by_length_and_theme(puzzles: &[Arc<Puzzle>]) -> Vec<(Topic, Vec<Arc<Puzzle>>)> {
    let mut lengths: BTreeMap<usize, Vec<_>> = BTreeMap::new();
    let mut themes: BTreeMap<&str, Vec<_>> = BTreeMap::new();
    for puzzle in puzzles {
        for theme in &puzzle.themes {
            themes.entry(theme).or_default().push(Arc::clone(puzzle));
        }
        let plies = puzzle.main_line().len();
        if puzzle.kind.is_mate() && plies % 2 == 1 {
            let set = lengths.entry(plies.min(LONG)).or_default();
            set.push(Arc::clone(puzzle));
        }
    }
    let lengths = (lengths.into_iter()).map(|(plies, set)| (Topic::Length(plies), set));
    let themes = (themes.into_iter()).map(|(id, set)| (Topic::Theme(id.into()), set));
    lengths.chain(themes).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Source;

    #[test]
    fn a_copied_puzzle_counts_once_and_a_reused_id_keeps_puzzles_apart() {
        let pack = |sfen: &str| {
            let text = format!(
                "[[puzzle]]\nid = '1'\nsfen = '{sfen}/9/9/9/9/9/9 b G'\nsolution = ['G*5b']"
            );
            Ok(Source::new("a.toml", &text))
        };
        let broken = Err(FileError::new("b.toml", "cannot be read"));
        let sources = [
            pack("4k4/9/4P4"),
            broken,
            pack("4k4/9/4P4"),
            pack("4k4/9/4S4"),
        ];
        let mut all = AllPacks::default();
        (sources.into_iter()).for_each(|source| all.add(source, Provenance::Own));
        let library = Library::of(all);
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
