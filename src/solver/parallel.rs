//! Several df-pn searches over one transposition table.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock, PoisonError, RwLock, TryLockError};

use super::dfpn::{Attack, Dfpn, ThreadCounts};
use super::horizon::Horizon;
use super::limits::{NodeCounter, Stopped};
use super::transposition::TranspositionTable;
use crate::shogi::Position;

/// Each thread pauses this often, so that the table can grow and it hears what the others have decided.
const BATCH: u64 = 512;
/// Starting threads costs more than a search of this many nodes does.
pub(super) const ALONE: u64 = 2_000;

/// Is there a mate within the horizon?
pub(super) fn has_mate(
    threads: usize,
    table: &mut TranspositionTable,
    counter: &mut NodeCounter,
    (position, attack, horizon): (&Position, Attack, Horizon),
) -> Result<bool, Stopped> {
    // Searching needs only to share the table. Growing it needs it alone.
    let table = RwLock::new(table);
    let shared = || table.read().unwrap_or_else(PoisonError::into_inner);
    let (answer, nodes) = (OnceLock::new(), AtomicU64::new(0));
    let thread_counts = Arc::new(ThreadCounts::default());
    let work = |between_batches: &mut dyn FnMut() -> Result<(), Stopped>| {
        let mut dfpn = Dfpn::sharing(thread_counts.clone());
        dfpn.start(&shared(), position, attack, horizon);
        while answer.get().is_none() {
            let (searched, found) = dfpn.run(&shared(), BATCH);
            dfpn.unwind_decided(&shared());
            nodes.fetch_add(searched, Relaxed);
            // A thread that slept for the lock could wait long after another had made the room.
            while shared().needs_room() {
                match table.try_write() {
                    Ok(mut table) => table.make_room(),
                    Err(TryLockError::Poisoned(table)) => table.into_inner().make_room(),
                    Err(TryLockError::WouldBlock) => std::thread::yield_now(),
                }
            }
            if let Some(result) = between_batches().map(|()| found).transpose() {
                answer.get_or_init(|| found.map_or(result, Ok));
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no more threads to give, those that run are enough.
            let _ = std::thread::Builder::new().spawn_scoped(scope, || work(&mut || Ok(())));
        }
        work(&mut || counter.spend(nodes.swap(0, Relaxed)));
    });
    answer.into_inner().unwrap_or(Err(Stopped))
}
