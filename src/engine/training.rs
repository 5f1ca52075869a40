//! Makes `weights.bin` from the engine's games against itself. `docs/engine.md` has the method.
//! One round: `cargo test --release --lib -- --ignored train_the_engine`

mod fitting;
mod games;

use std::fs::{self, File};
use std::io::Write;
use std::ops::Range;
use std::path::Path;

use games::TrainingGame;

const GAMES_A_ROUND: u64 = 10_000;

/// Plays one game for each seed, and adds them to the file.
fn play(file: &Path, seeds: Range<u64>) {
    let mut file = File::options()
        .create(true)
        .append(true)
        .open(file)
        .unwrap();
    for seed in seeds {
        let line = format!("{}\n", TrainingGame::play(seed));
        file.write_all(line.as_bytes()).unwrap();
    }
}

/// The contents of `weights.bin`, from the games of this file.
fn fit(file: &Path) -> Vec<u8> {
    let text = fs::read_to_string(file).unwrap();
    let games: Vec<_> = text.lines().filter_map(TrainingGame::parse).collect();
    let weights = [fitting::evaluation(&games), fitting::move_prior(&games)].concat();
    weights.into_iter().flat_map(i16::to_le_bytes).collect()
}

#[test]
#[ignore = "takes half an hour, and rewrites weights.bin"]
fn train_the_engine() {
    let file = Path::new("target/training-games.txt");
    let played = fs::read_to_string(file).map_or(0, |text| text.lines().count() as u64);
    play(file, played..played + GAMES_A_ROUND);
    fs::write("src/engine/network/weights.bin", fit(file)).unwrap();
}
