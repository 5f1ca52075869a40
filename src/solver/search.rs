//! The solver's working state, and the question whether there is a mate at all.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::dfpn::{Attack, Dfpn};
use super::futility::FutilityRule;
use super::horizon::Horizon;
use super::limits::{Limits, NodeCounter, Stopped};
use super::parallel;
use super::transposition::{Fact, Lookup, TranspositionTable};
use crate::shogi::{Color, Move, Position, zobrist};

/// Df-pn pauses this often, so that the table can grow and the limits are looked at.
const BATCH: u64 = 128;

/// Answers questions about one attack at a time, and remembers what it learns until it is cleared.
/// Every position that it is asked about must come from the one last given to [`Search::begin`],
/// [`Search::turn_to`] or [`Search::turn_against`].
pub(crate) struct Search {
    pub(super) table: TranspositionTable,
    dfpn: Dfpn,
    pub(super) threads: usize,
    pub(super) counter: NodeCounter,
    pub(super) attacker: Color,
    pub(super) futility: FutilityRule,
    /// Sets apart, in the table, attacks with another attacker or another set of pieces.
    pub(super) salt: u64,
    /// The positions whose interpositions are being tested for futility, and whether one came up again.
    pub(super) blocked: Vec<u64>,
    pub(super) blocks_cycled: bool,
    /// By the plies left: the defence that last held out.
    pub(super) killers: [Option<Move>; 64],
    /// The move lists of the depth-limited search, one after another.
    pub(super) moves: Vec<Move>,
}

/// A copy has the same attack and a table of the same size, and has forgotten everything.
impl Serialize for Search {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        (self.table.bytes(), self.attacker, self.futility, self.salt).serialize(out)
    }
}

impl<'a> Deserialize<'a> for Search {
    fn deserialize<D: Deserializer<'a>>(input: D) -> Result<Search, D::Error> {
        let (table_bytes, attacker, futility, salt) = Deserialize::deserialize(input)?;
        Ok(Search {
            attacker,
            futility,
            salt,
            ..Search::new(table_bytes)
        })
    }
}

impl Search {
    /// The bytes of the table for one exercise. A smaller one would cost more memory: glibc reuses such blocks, and zeroes them whole.
    pub(crate) const SMALL_TABLE: usize = 32 << 20;

    pub(crate) fn new(table_bytes: usize) -> Search {
        Search {
            table: TranspositionTable::new(table_bytes),
            dfpn: Dfpn::default(),
            threads: 1,
            counter: NodeCounter::start(&Limits::none()),
            attacker: Color::Black,
            futility: FutilityRule::Wide,
            salt: 0,
            blocked: Vec::new(),
            blocks_cycled: false,
            killers: [None; 64],
            moves: Vec::new(),
        }
    }

    /// Forgets everything, so that what follows does not depend on what went before.
    pub(crate) fn clear(&mut self) {
        self.table.clear();
        self.killers = [None; 64];
    }

    /// Turns to the attack by the player to move, and starts the clock and the node count.
    pub(crate) fn begin(&mut self, position: &Position, futility: FutilityRule, limits: &Limits) {
        self.futility = futility;
        self.counter = NodeCounter::start(limits);
        self.turn_to(position);
    }

    /// Turns to another attack, perhaps with other pieces, on the same clock and node count.
    pub(crate) fn turn_to(&mut self, position: &Position) {
        self.set_attack(position, position.turn());
    }

    /// Likewise, to the attack on the player to move.
    pub(crate) fn turn_against(&mut self, position: &Position) {
        self.set_attack(position, !position.turn());
    }

    fn set_attack(&mut self, position: &Position, attacker: Color) {
        self.attacker = attacker;
        let absent = u64::from(position.setup().unused().bits());
        self.salt = zobrist::mix(!(absent << 1 | self.attacker as u64));
    }

    pub(crate) fn attacker(&self) -> Color {
        self.attacker
    }

    /// The nodes searched since [`Search::begin`].
    pub(crate) fn nodes(&self) -> u64 {
        self.counter.nodes
    }

    /// Runs a part of the work for at most about this many nodes. `None` if they were not enough.
    pub(crate) fn within<T>(
        &mut self,
        nodes: u64,
        part: impl FnOnce(&mut Search) -> Result<T, Stopped>,
    ) -> Result<Option<T>, Stopped> {
        let outer = self.limit_to(nodes);
        let result = part(self);
        self.lift_limit(outer, result)
    }

    /// The same for a caller that can do without the answer, whichever limit was reached.
    pub(crate) fn try_within<T>(
        &mut self,
        nodes: u64,
        part: impl FnOnce(&mut Search) -> Result<T, Stopped>,
    ) -> Option<T> {
        self.within(nodes, part).ok().flatten()
    }

    /// The first half of [`Search::within`], for an owner of the search. Gives the limit that held before.
    pub(crate) fn limit_to(&mut self, nodes: u64) -> u64 {
        let outer = self.counter.node_limit;
        self.counter.node_limit = outer.min(self.counter.nodes.saturating_add(nodes));
        outer
    }

    /// The second half.
    pub(crate) fn lift_limit<T>(
        &mut self,
        outer: u64,
        result: Result<T, Stopped>,
    ) -> Result<Option<T>, Stopped> {
        self.counter.node_limit = outer;
        match result {
            Ok(answer) => Ok(Some(answer)),
            Err(Stopped) => self.counter.spend(0).map(|()| None),
        }
    }

    /// Counts one node, for a loop that might otherwise never meet a limit.
    pub(crate) fn tick(&mut self) -> Result<(), Stopped> {
        self.counter.spend(1)
    }

    /// The defence that looks most like holding, from what has been searched.
    pub(crate) fn likeliest_escape(&self, position: &Position) -> Option<Move> {
        position.legal_moves().into_iter().max_by_key(|&defence| {
            match self.look_up(&position.after(defence)) {
                Lookup::Mate { .. } => 0,
                Lookup::Unknown(partial) => partial.work + 1,
                Lookup::NoMate { .. } => u32::MAX,
            }
        })
    }

    /// Lengths depend on the futility rule, so each rule has its own part of the table.
    pub(super) fn attack(&self) -> Attack {
        Attack {
            attacker: self.attacker,
            futility: self.futility,
            salt: zobrist::mix(self.salt ^ self.futility as u64),
        }
    }

    pub(super) fn look_up(&self, position: &Position) -> Lookup {
        self.look_up_within(position, Horizon::UNLIMITED)
    }

    pub(super) fn look_up_within(&self, position: &Position, horizon: Horizon) -> Lookup {
        let key = position.board_key() ^ self.attack().salt;
        (self.table).look_up(key, position.hand(self.attacker), horizon)
    }

    /// Can the attacker force mate, at any length? Either player may be to move.
    pub(crate) fn has_mate(&mut self, position: &Position) -> Result<bool, Stopped> {
        self.has_mate_within(position, Horizon::UNLIMITED)
    }

    /// The same, if these nodes settle it.
    pub(crate) fn probe_mate(
        &mut self,
        position: &Position,
        nodes: u64,
    ) -> Result<Option<bool>, Stopped> {
        self.within(nodes, |search| search.has_mate(position))
    }

    /// Is there a mate of at most so many relaxed plies? If not, there is none of that length under the rules.
    pub(super) fn has_mate_within(
        &mut self,
        position: &Position,
        horizon: Horizon,
    ) -> Result<bool, Stopped> {
        match self.look_up_within(position, horizon) {
            Lookup::Mate { .. } => return Ok(true),
            Lookup::NoMate { .. } => return Ok(false),
            Lookup::Unknown(_) => self.counter.spend(1)?,
        }
        (self.dfpn).start(&self.table, position, self.attack(), horizon);
        let started = self.nodes();
        loop {
            self.table.make_room();
            let left = self.counter.node_limit.saturating_sub(self.counter.nodes);
            let (nodes, answer) = self
                .dfpn
                .run(&self.table, BATCH.min(left.saturating_add(1)));
            let spent = self.counter.spend(nodes);
            if let Some(answer) = answer {
                return Ok(answer);
            }
            if spent.is_err() {
                self.dfpn.abandon(&self.table);
                return Err(Stopped);
            }
            if self.threads > 1 && self.nodes() - started > parallel::ALONE {
                self.dfpn.abandon(&self.table);
                let question = (position, self.attack(), horizon);
                return parallel::has_mate(
                    self.threads,
                    &mut self.table,
                    &mut self.counter,
                    question,
                );
            }
        }
    }

    /// The positions that a search of `nodes` is at, once in `every`.
    #[cfg(test)]
    pub(super) fn visit(&mut self, position: &Position, nodes: u64, every: u64) -> Vec<Position> {
        let mut seen = Vec::new();
        (self.dfpn).start(&self.table, position, self.attack(), Horizon::UNLIMITED);
        for _ in 0..nodes / every {
            self.table.make_room();
            self.dfpn.run(&self.table, every);
            seen.extend(self.dfpn.latest().cloned());
        }
        self.dfpn.abandon(&self.table);
        seen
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
                position.board_key() ^ self.attack().salt,
                position.hand(self.attacker),
            );
            self.table
                .store_alone(key, hand, u32::MAX, Fact::NoMate(Horizon::UNLIMITED));
        }
        let answer = self.has_mate(position);
        self.salt = salt;
        answer
    }
}
