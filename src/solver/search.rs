//! The solver's working state, and the question whether there is a mate at all.

use super::limits::{Limits, Meter, Stopped};
use super::prover::Prover;
use super::table::{Fact, Known, Table};
use super::{FutilityRule, parallel};
use crate::shogi::{Color, Move, Position, zobrist};

/// The prover pauses this often, so that the table can grow and the limits are looked at.
pub(super) const BATCH: u64 = 128;

/// Answers questions about one attack at a time, and remembers what it learns until it is cleared.
/// Every position that it is asked about must come from the one given to [`Search::begin`].
pub(crate) struct Search {
    pub(super) table: Table,
    prover: Prover,
    pub(super) meter: Meter,
    pub(super) attacker: Color,
    pub(super) futility: FutilityRule,
    /// Sets apart, in the table, attacks with another attacker or another set of pieces.
    pub(super) salt: u64,
    /// The positions whose interpositions are being tested for futility, and whether one came up again.
    pub(super) blocked: Vec<u64>,
    pub(super) blocks_cycled: bool,
    /// By the plies left: the defence that last held out.
    pub(super) stubborn: [Option<Move>; 64],
    /// The move lists of the depth-limited search, one after another.
    pub(super) moves: Vec<Move>,
}

impl Search {
    pub(crate) fn new(table_bytes: usize) -> Search {
        Search {
            table: Table::new(table_bytes),
            prover: Prover::default(),
            meter: Meter::start(&Limits::none()),
            attacker: Color::Black,
            futility: FutilityRule::Wide,
            salt: 0,
            blocked: Vec::new(),
            blocks_cycled: false,
            stubborn: [None; 64],
            moves: Vec::new(),
        }
    }

    /// Forgets everything, so that what follows does not depend on what went before.
    pub(crate) fn clear(&mut self) {
        self.table.clear();
        self.stubborn = [None; 64];
    }

    /// Turns to the attack by the player to move, and starts the clock and the node count.
    pub(crate) fn begin(&mut self, position: &Position, futility: FutilityRule, limits: &Limits) {
        self.attacker = position.turn();
        self.futility = futility;
        let absent = u64::from(position.setup().unused().bits());
        self.salt = zobrist::mix(!(absent << 1 | self.attacker as u64));
        self.meter = Meter::start(limits);
    }

    /// The nodes searched since [`Search::begin`].
    pub(crate) fn nodes(&self) -> u64 {
        self.meter.nodes
    }

    /// Runs a part of the work for at most about this many nodes. `None` if they were not enough.
    pub(crate) fn within<T>(
        &mut self,
        nodes: u64,
        part: impl FnOnce(&mut Search) -> Result<T, Stopped>,
    ) -> Result<Option<T>, Stopped> {
        let outer = self.meter.allowance;
        self.meter.allowance = outer.min(self.meter.nodes.saturating_add(nodes));
        let result = part(self);
        self.meter.allowance = outer;
        match result {
            Ok(answer) => Ok(Some(answer)),
            Err(Stopped) => self.meter.spend(0).map(|()| None),
        }
    }

    /// Counts one node, for a loop that might otherwise never meet a limit.
    pub(crate) fn tick(&mut self) -> Result<(), Stopped> {
        self.meter.spend(1)
    }

    /// The defence that looks most like holding, from what has been searched.
    pub(crate) fn likeliest_escape(&self, position: &Position) -> Option<Move> {
        position.legal_moves().into_iter().max_by_key(|&defence| {
            match self.known(&position.after(defence)) {
                Known::Mate { .. } => 0,
                Known::Open(open) => open.work + 1,
                Known::NoMate { .. } => u32::MAX,
            }
        })
    }

    pub(super) fn known(&self, position: &Position) -> Known {
        self.table.look_up(
            position.board_key() ^ self.salt,
            position.hand(self.attacker),
        )
    }

    fn decided(&self, position: &Position) -> Option<bool> {
        match self.known(position) {
            Known::Mate { .. } => Some(true),
            Known::NoMate { .. } => Some(false),
            Known::Open(_) => None,
        }
    }

    /// Can the attacker force mate, at any length? Either player may be to move.
    pub(crate) fn has_mate(&mut self, position: &Position) -> Result<bool, Stopped> {
        if let Some(answer) = self.decided(position) {
            return Ok(answer);
        }
        self.meter.spend(1)?;
        self.prover
            .start(&self.table, position, self.attacker, self.salt);
        loop {
            self.table.make_room();
            let left = self.meter.allowance.saturating_sub(self.meter.nodes);
            let (nodes, answer) = self
                .prover
                .run(&self.table, BATCH.min(left.saturating_add(1)));
            let spent = self.meter.spend(nodes);
            if let Some(answer) = answer {
                return Ok(answer);
            }
            if spent.is_err() {
                self.prover.abandon(&self.table);
                return Err(Stopped);
            }
        }
    }

    /// The positions that a search of `nodes` is at, once in `every`.
    #[cfg(test)]
    pub(super) fn visit(&mut self, position: &Position, nodes: u64, every: u64) -> Vec<Position> {
        let mut seen = Vec::new();
        self.prover
            .start(&self.table, position, self.attacker, self.salt);
        for _ in 0..nodes / every {
            self.table.make_room();
            self.prover.run(&self.table, every);
            seen.extend(self.prover.latest().cloned());
        }
        self.prover.abandon(&self.table);
        seen
    }

    /// The same, on several threads.
    pub(super) fn has_mate_on(
        &mut self,
        threads: usize,
        position: &Position,
    ) -> Result<bool, Stopped> {
        // Starting threads costs more than a short problem does.
        let alone = if threads > 1 { 2000 } else { u64::MAX };
        match self.within(alone, |search| search.has_mate(position))? {
            Some(answer) => Ok(answer),
            None => parallel::has_mate(self, threads, position),
        }
    }

    /// Is there a mate that never comes to one of the `barred` positions, nor to one of them with less in hand?
    pub(crate) fn has_mate_avoiding(
        &mut self,
        position: &Position,
        barred: &[Position],
    ) -> Result<bool, Stopped> {
        let salt = self.salt;
        self.salt = barred
            .iter()
            .fold(salt, |salt, position| zobrist::mix(salt ^ position.key()));
        for position in barred {
            let (key, hand) = (
                position.board_key() ^ self.salt,
                position.hand(self.attacker),
            );
            self.table.store_alone(key, hand, u32::MAX, Fact::NoMate);
        }
        let answer = self.has_mate(position);
        self.salt = salt;
        answer
    }
}
