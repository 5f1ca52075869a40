use std::fs;
use std::panic::catch_unwind;
use std::path::Path;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::TARGETS;
use crate::shogi::testing::seeded;

/// The seeds include every input that the fuzzer has found a fault with.
#[test]
fn every_parser_takes_its_seeds_whole_and_damaged() {
    let rng = &mut seeded(1);
    for (name, target) in TARGETS {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fuzz/seeds");
        let files = walkdir::WalkDir::new(folder.join(name)).min_depth(1);
        let seeds: Vec<Vec<char>> = (files.sort_by_file_name().into_iter())
            .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
            .map(|seed| seed.chars().collect())
            .collect();
        let damaged = (0..300).map(|_| {
            let mut text = seeds.choose(rng).unwrap().clone();
            let (at, donor) = (rng.random_range(0..text.len()), seeds.choose(rng).unwrap());
            let graft = donor.iter().skip(rng.random_range(0..donor.len()));
            let cut = at..text.len().min(at + rng.random_range(0..4));
            text.splice(cut, graft.take(rng.random_range(0..4)).copied());
            text
        });
        for text in seeds.iter().cloned().chain(damaged).map(String::from_iter) {
            assert!(catch_unwind(|| target(&text)).is_ok(), "{name}: {text:?}");
        }
    }
}
