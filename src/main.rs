//! The `komadai` program.

fn main() -> std::process::ExitCode {
    komadai::cli::run()
}
