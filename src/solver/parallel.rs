//! Several provers over one table.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use super::limits::Stopped;
use super::prover::{Crowd, Prover};
use super::search::{BATCH, Search};
use crate::shogi::Position;

pub(super) fn has_mate(
    search: &mut Search,
    threads: usize,
    position: &Position,
) -> Result<bool, Stopped> {
    let (attacker, salt, meter) = (search.attacker, search.salt, &mut search.meter);
    // Searching needs only to share the table. Growing it needs it alone.
    let table = RwLock::new(&mut search.table);
    let shared = || table.read().unwrap_or_else(PoisonError::into_inner);
    let (answer, nodes) = (OnceLock::new(), AtomicU64::new(0));
    let crowd = Arc::new(Crowd::default());
    let work = |between_batches: &mut dyn FnMut() -> Result<(), Stopped>| {
        let mut prover = Prover::among(crowd.clone());
        prover.start(&shared(), position, attacker, salt);
        while answer.get().is_none() {
            let (searched, found) = prover.run(&shared(), 4 * BATCH);
            prover.catch_up(&shared());
            nodes.fetch_add(searched, Relaxed);
            if shared().is_crowded() {
                table
                    .write()
                    .unwrap_or_else(PoisonError::into_inner)
                    .make_room();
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
        work(&mut || meter.spend(nodes.swap(0, Relaxed)));
    });
    answer.into_inner().unwrap_or(Err(Stopped))
}
