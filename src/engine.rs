//! The computer player, and other programs that play or solve.

mod analysis;
mod analyst;
mod attack_map;
mod budget;
mod formation;
mod judgement;
mod network;
mod opening;
mod player;
mod search;
mod self_play;
mod skill;
mod static_exchange;
pub(crate) mod tactic;
#[cfg(test)]
mod training;
mod usi_client;
pub(crate) mod usi_info;
mod usi_process;

pub(crate) use analysis::{Analysis, Choice, Score, Variation};
pub(crate) use analyst::{Analyst, analyse, best_line};
pub(crate) use budget::{Budget, time_for_a_move};
pub(crate) use formation::Formation;
pub(crate) use judgement::{Judgement, clearly_better_move};
pub(crate) use player::{decide, decide_among};
pub(crate) use self_play::self_play;
pub(crate) use static_exchange::{
    best_capture, capture_gain, capture_value, captures, material_gain, piece_at_stake,
};

pub(crate) use skill::SkillLevel;
#[cfg(test)]
pub(crate) use usi_client::tests::mock_command;
pub(crate) use usi_client::{Failure, FailureKind, UsiClient};
pub(crate) use usi_process::{EngineError, HANDSHAKE, UsiProcess, lines};
