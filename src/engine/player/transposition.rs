//! The transposition table of the game search.

use crate::shogi::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    Lower,
    Upper,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) key: u64,
    pub(super) best: Option<Move>,
    pub(super) score: i16,
    pub(super) depth: i8,
    pub(super) bound: Bound,
}

pub(super) struct TranspositionTable(Vec<Option<Entry>>);

impl TranspositionTable {
    /// Most nodes are leaves, which are not stored.
    pub(super) fn for_nodes(nodes: u64) -> TranspositionTable {
        let slots = (nodes / 4).clamp(1 << 8, 1 << 20).next_power_of_two();
        TranspositionTable(vec![None; slots as usize])
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        self.0[self.index(key)].filter(|entry| entry.key == key)
    }

    pub(super) fn put(&mut self, entry: Entry) {
        let index = self.index(entry.key);
        if self.0[index].is_none_or(|old| old.key == entry.key || old.depth <= entry.depth + 3) {
            self.0[index] = Some(entry);
        }
    }
}
