//! A stack of positions that can be searched by board.

use crate::shogi::Hand;

const BUCKETS: usize = 1 << 12;

pub(super) struct Trail {
    /// By the low bits of the key: one more than the index of the latest such position.
    latest: Box<[u32; BUCKETS]>,
    marks: Vec<Mark>,
}

#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) key: u64,
    pub(super) hand: Hand,
    pub(super) work: u32,
    earlier: u32,
}

impl Default for Trail {
    fn default() -> Trail {
        Trail {
            latest: Box::new([0; BUCKETS]),
            marks: Vec::new(),
        }
    }
}

impl Trail {
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.marks.len()
    }

    #[inline(always)]
    pub(super) fn push(&mut self, key: u64, hand: Hand, work: u32) {
        let latest = &mut self.latest[key as usize % BUCKETS];
        self.marks.push(Mark {
            key,
            hand,
            work,
            earlier: *latest,
        });
        *latest = self.marks.len() as u32;
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<Mark> {
        let mark = self.marks.pop()?;
        self.latest[mark.key as usize % BUCKETS] = mark.earlier;
        Some(mark)
    }

    /// The index of the latest position with this board in which the attacker held at least this hand.
    #[inline(always)]
    pub(super) fn find(&self, key: u64, hand: Hand) -> Option<usize> {
        let mut link = self.latest[key as usize % BUCKETS];
        while let Some(index) = (link as usize).checked_sub(1) {
            let mark = self.marks[index];
            if mark.key == key && mark.hand.covers(hand) {
                return Some(index);
            }
            link = mark.earlier;
        }
        None
    }
}
