//! One fact about one position, packed into three words that threads share without a lock.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::shogi::{Hand, Kind, Move, Square};
use crate::solver::horizon::Horizon;

/// The largest proof or disproof number that can be stored.
pub(crate) const MAX_NUMBER: u32 = (1 << 24) - 1;
const MAX_WORK: u32 = (1 << 22) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    /// Searched without a result, with exactly this hand and this [`Horizon::class`]. `depth` is the least at
    /// which it was searched.
    Unknown {
        class: u8,
        proof_number: u32,
        disproof_number: u32,
        depth: u16,
    },
    /// Searched without a result, with exactly this hand; but it failed by repetition on one path.
    Repetition {
        class: u8,
        proof_number: u16,
        path_suffix: PathSuffix,
    },
    /// A mate, with this hand or any larger one.
    Mate(Mate),
    /// No mate within the horizon, with this hand or any smaller one.
    NoMate(Horizon),
    /// What the depth-limited search knows of the position.
    Length(Bounds),
    /// Superseded. The slot stays taken, so that the slots after it are still found.
    Stale,
}

/// The last positions of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PathSuffix {
    pub(crate) length: u8,
    /// [`PathSuffix::HASH_BITS`] of a hash of them.
    pub(crate) hash: u64,
}

impl PathSuffix {
    pub(crate) const HASH_BITS: u64 = (1 << 40) - 1;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mate {
    /// The mate takes at most this many plies. Only the blocks at its very end count as futile.
    pub(crate) plies: u16,
    /// The same if no block counts whose capture could be handed back. This is what a horizon limits.
    pub(crate) relaxed_plies: u16,
    /// The attacker's move, if it is the attacker's turn.
    pub(crate) check: Option<Move>,
    /// The check captures a piece that the rest of the proof has no use for.
    pub(crate) spare_capture: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub(crate) at_least: u16,
    pub(crate) at_most: u16,
    /// The check that mates within `at_most`, or the defence that last held out.
    pub(crate) best: Option<Move>,
}

impl Bounds {
    pub(crate) const UNKNOWN: Bounds = Bounds {
        at_least: 0,
        at_most: u16::MAX,
        best: None,
    };
}

/// A copy of a slot's content.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) key: u64,
    head: u64,
    body: u64,
}

impl Entry {
    #[inline(always)]
    pub(super) fn new(key: u64, hand: Hand, work: u32, fact: Fact) -> Entry {
        let words = |a: u16, b: u16, mv| u64::from(a) | u64::from(b) << 16 | pack(mv) << 32;
        let (tag, body) = match fact {
            Fact::Unknown {
                class,
                proof_number,
                disproof_number,
                depth,
            } => (
                1 | u64::from(class) << 3,
                u64::from(proof_number) | u64::from(disproof_number) << 24 | u64::from(depth) << 48,
            ),
            Fact::Mate(mate) => (
                2,
                words(mate.plies, mate.relaxed_plies, mate.check)
                    | u64::from(mate.spare_capture) << 63,
            ),
            Fact::NoMate(horizon) => (3, horizon.0.into()),
            Fact::Length(bounds) => (4, words(bounds.at_least, bounds.at_most, bounds.best)),
            Fact::Repetition {
                class,
                proof_number,
                path_suffix,
            } => (
                5 | u64::from(class) << 3,
                u64::from(proof_number)
                    | u64::from(path_suffix.length) << 16
                    | path_suffix.hash << 24,
            ),
            Fact::Stale => (6, 0),
        };
        let head = u64::from(hand.bits()) | tag << 32 | u64::from(work.min(MAX_WORK)) << 42;
        Entry { key, head, body }
    }

    #[inline(always)]
    pub(super) fn hand(self) -> Hand {
        Hand::from_bits(self.head as u32)
    }

    /// The nodes spent on it.
    #[inline(always)]
    pub(super) fn work(self) -> u32 {
        (self.head >> 42) as u32
    }

    #[inline(always)]
    pub(super) fn fact(self) -> Fact {
        let (body, class) = (self.body, (self.head >> 35) as u8 & 127);
        match self.head >> 32 & 7 {
            1 => Fact::Unknown {
                class,
                proof_number: body as u32 & MAX_NUMBER,
                disproof_number: (body >> 24) as u32 & MAX_NUMBER,
                depth: (body >> 48) as u16,
            },
            2 => Fact::Mate(Mate {
                plies: body as u16,
                relaxed_plies: (body >> 16) as u16,
                check: unpack(body >> 32),
                spare_capture: body >> 63 == 1,
            }),
            3 => Fact::NoMate(Horizon(body as u16)),
            4 => Fact::Length(Bounds {
                at_least: body as u16,
                at_most: (body >> 16) as u16,
                best: unpack(body >> 32),
            }),
            5 => Fact::Repetition {
                class,
                proof_number: body as u16,
                path_suffix: PathSuffix {
                    length: (body >> 16) as u8,
                    hash: body >> 24,
                },
            },
            _ => Fact::Stale,
        }
    }
}

#[inline(always)]
fn pack(mv: Option<Move>) -> u64 {
    let (form, first, to) = match mv {
        None => return 0,
        Some(Move::Drop { kind, to }) => (1, kind as usize, to),
        Some(Move::Board { from, to, promote }) => (2 + usize::from(promote), from.index(), to),
    };
    (form << 16 | first << 8 | to.index()) as u64
}

#[inline(always)]
fn unpack(bits: u64) -> Option<Move> {
    let (first, to) = (
        (bits >> 8) as u8,
        Square::from_index(usize::from(bits as u8)),
    );
    match bits >> 16 & 3 {
        0 => None,
        1 => Some(Move::Drop {
            kind: *Kind::ALL.get(usize::from(first))?,
            to,
        }),
        form => Some(Move::Board {
            from: Square::from_index(first.into()),
            to,
            promote: form == 3,
        }),
    }
}

/// All zero when empty. The key is stored mixed with the other two words, so that a slot torn by
/// two writers matches no position.
#[derive(Default)]
pub(super) struct Slot([AtomicU64; 3]);

impl Slot {
    #[inline(always)]
    pub(super) fn read(&self) -> Option<Entry> {
        let [mixed, head, body] = [0, 1, 2].map(|word| self.0[word].load(Relaxed));
        (head != 0).then_some(Entry {
            key: mixed ^ checksum(head, body),
            head,
            body,
        })
    }

    #[inline(always)]
    pub(super) fn write(&self, Entry { key, head, body }: Entry) {
        self.0[0].store(key ^ checksum(head, body), Relaxed);
        self.0[2].store(body, Relaxed);
        self.0[1].store(head, Relaxed);
    }

    #[inline(always)]
    pub(super) fn take(&mut self) -> Option<Entry> {
        let entry = self.read()?;
        *self = Slot::default();
        Some(entry)
    }
}

#[inline(always)]
fn checksum(head: u64, body: u64) -> u64 {
    head ^ body.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shogi::Position;

    #[test]
    fn every_kind_of_fact_comes_back_as_it_was_written() {
        let position: Position = "4k4/9/4P4/9/9/9/9/9/8L b RG 1".parse().unwrap();
        let hand = position.hand(position.turn());
        let mut facts = vec![
            Fact::Unknown {
                class: Horizon::UNLIMITED.class(),
                proof_number: MAX_NUMBER,
                disproof_number: 1,
                depth: u16::MAX,
            },
            Fact::NoMate(Horizon(13)),
            Fact::Length(Bounds::UNKNOWN),
        ];
        facts.extend(position.legal_moves().into_iter().map(|mv| {
            Fact::Mate(Mate {
                plies: 1525,
                relaxed_plies: 7,
                check: Some(mv),
                spare_capture: mv.promotes(),
            })
        }));
        let slot = Slot::default();
        assert!(slot.read().is_none());
        for fact in facts {
            slot.write(Entry::new(42, hand, u32::MAX, fact));
            let entry = slot.read().unwrap();
            assert_eq!(
                (entry.key, entry.hand(), entry.work(), entry.fact()),
                (42, hand, MAX_WORK, fact)
            );
        }
    }

    #[test]
    fn a_torn_slot_matches_no_position() {
        let (slot, other) = (Slot::default(), Slot::default());
        slot.write(Entry::new(
            42,
            Hand::EMPTY,
            1,
            Fact::Unknown {
                class: 1,
                proof_number: 2,
                disproof_number: 3,
                depth: 4,
            },
        ));
        other.write(Entry::new(
            42,
            Hand::EMPTY,
            1,
            Fact::NoMate(Horizon::UNLIMITED),
        ));
        slot.0[1].store(other.0[1].load(Relaxed), Relaxed);
        assert_ne!(slot.read().unwrap().key, 42);
    }
}
