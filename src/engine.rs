//! The computer player, and other programs that play or solve.

mod budget;
mod choice;
mod evaluation;
mod player;
mod self_play;
mod skill;
mod static_exchange;
mod usi_client;
mod usi_process;

pub(crate) use budget::{Budget, time_for_a_move};
pub(crate) use choice::{Choice, Score, SearchResult};
pub(crate) use player::{decide, decide_among};
pub(crate) use self_play::self_play;
pub(crate) use static_exchange::{capture_gain, capture_value, captures};

pub(crate) use skill::SkillLevel;
#[cfg(test)]
pub(crate) use usi_client::tests::mock_command;
pub(crate) use usi_client::{Failure, FailureKind, UsiClient};
pub(crate) use usi_process::{EngineError, HANDSHAKE, UsiProcess, lines};
