//! The computer player, and other programs that play or solve.

mod evaluation;
mod exchange;
mod player;
mod skill;
mod usi_client;
mod usi_process;

pub(crate) use exchange::{capture_gain, captures, worth_taking};
pub(crate) use player::{Budget, Choice, Decision, Score, decide, decide_among, time_for_a_move};
pub(crate) use skill::SkillLevel;
#[cfg(test)]
pub(crate) use usi_client::tests::mock_command;
pub(crate) use usi_client::{Failure, FailureKind, UsiClient};
pub(crate) use usi_process::{EngineError, HANDSHAKE, UsiProcess, lines};
