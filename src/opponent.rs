//! Other programs that play or solve.

mod engine;

pub(crate) use engine::{Engine, EngineError};
