//! Fuzzes the parser that the variable `PARSER` names. `docs/architecture.md` has the command.

#![no_main]

use std::sync::LazyLock;

use komadai::fuzzing::{TARGETS, Target};

static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let wanted = std::env::var("PARSER").unwrap_or_default();
    let found = TARGETS.into_iter().find(|&(name, _)| name == wanted);
    found.expect("PARSER names a folder of tests/fuzz/seeds").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(&String::from_utf8_lossy(bytes)));
