//! The computer player, and other programs that play or solve.

mod engine;
mod evaluation;
mod exchange;
mod level;
mod outside;
mod player;

pub(crate) use engine::{Engine, EngineError};
pub(crate) use exchange::{capture_gain, captures, worth_taking};
pub(crate) use level::Level;
#[cfg(test)]
pub(crate) use outside::tests::mock_command;
pub(crate) use outside::{Failure, Outside};
pub(crate) use player::{Budget, Choice, Score, decide, time_for_a_move};
