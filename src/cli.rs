//! The command line.

pub(crate) mod bench;
pub(crate) mod compose;
pub(crate) mod quiz;
pub(crate) mod solve;
pub(crate) mod usi;
pub(crate) mod verify;

/// Runs the program with the arguments of this process.
pub fn run() -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
