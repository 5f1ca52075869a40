//! A shogi trainer for the terminal, and the rules core and mate solver behind it.

#[doc(hidden)]
pub mod cli;
pub mod notation;
pub mod shogi;
pub mod solver;

mod content;
mod opponent;
mod progress;
mod text;
mod trainer;
mod tsume;
mod ui;
