//! Games between the levels, against a random mover, and against another engine.
//!
//! `cargo bench --bench matches` plays the ladder. `-- GAMES PLAYER PLAYER` plays one match, where a
//! player is `random`, or a level or a program, then `,OPTION=VALUE` and `,LIMIT` for `go` as needed:
//! `-- 20 '6,movetime 100' 'fairy-stockfish,Skill Level=0,movetime 100'`. Given `byoyomi` instead,
//! that engine uses only a quarter of its time.

#[allow(dead_code)]
#[path = "../src/engine/usi_process.rs"]
mod usi_process;

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use komadai::shogi::{Color, Position};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use usi_process::UsiProcess;

/// A longer game is a draw.
const MOST_PLIES: usize = 400;
const PATIENCE: Duration = Duration::from_secs(60);
const LADDER: [(&str, &str); 6] = [
    ("2", "1"),
    ("3", "2"),
    ("4", "3"),
    ("5", "4"),
    ("6,nodes 20000", "5"),
    ("6,byoyomi 100", "random"),
];

enum Player {
    Random(Box<ChaCha8Rng>),
    Usi { engine: UsiProcess, go: String },
}

impl Player {
    fn new(description: &str, seed: u64) -> Player {
        let mut terms = description.split(',');
        let mut program = terms.next().unwrap();
        if program == "random" {
            return Player::Random(Box::new(ChaCha8Rng::seed_from_u64(seed)));
        }
        let (mut arguments, mut options) = (Vec::new(), Vec::new());
        let mut go = "nodes 1000000";
        if program.parse::<u8>().is_ok() {
            options.push(("Level".into(), program.into()));
            options.push(("Seed".into(), seed.to_string()));
            (program, arguments) = (env!("CARGO_BIN_EXE_komadai"), vec!["usi".into()]);
        }
        for term in terms {
            match term.split_once('=') {
                Some((name, value)) => options.push((name.into(), value.into())),
                None => go = term,
            }
        }
        let clocks = if go.starts_with("byoyomi") {
            "btime 0 wtime 0 "
        } else {
            ""
        };
        let mut engine = UsiProcess::spawn(program, &arguments).unwrap();
        (engine.handshake(&options, PATIENCE, &AtomicBool::new(false))).unwrap();
        Player::Usi {
            engine,
            go: format!("go {clocks}{go}"),
        }
    }

    fn answer(&mut self, position: &Position, command: &str) -> String {
        match self {
            Player::Random(rng) => position.legal_moves().choose(rng).unwrap().to_string(),
            Player::Usi { engine, go } => {
                engine.send(command).and_then(|()| engine.send(go)).unwrap();
                engine.expect("bestmove", PATIENCE).unwrap().remove(0)
            }
        }
    }
}

/// The winner, and the number of moves. A claim of a win by declaration is believed.
fn play(mut players: [Player; 2]) -> (Option<Color>, usize) {
    let (mut seen, mut command) = (
        vec![Position::start()],
        "position startpos moves".to_owned(),
    );
    for ply in 0..MOST_PLIES {
        let (position, turn) = (&seen[ply], seen[ply].turn());
        if position.legal_moves().is_empty() {
            return (Some(!turn), ply);
        }
        if seen.iter().filter(|&at| at == position).count() == 4 {
            let cycle = &seen[seen.iter().position(|at| at == position).unwrap()..];
            let always_checked = |&color: &Color| {
                (cycle.iter().filter(|at| at.turn() == color)).all(Position::in_check)
            };
            return (Color::ALL.into_iter().find(always_checked), ply);
        }
        match &*players[ply % 2].answer(position, &command) {
            "resign" => return (Some(!turn), ply),
            "win" => return (Some(turn), ply),
            mv => {
                seen.push(position.play(mv.parse().unwrap()).unwrap());
                command = format!("{command} {mv}");
            }
        }
    }
    (None, MOST_PLIES)
}

/// The players take Black in turn.
fn play_match(games: u64, first: &str, second: &str) {
    let (began, mut plies) = (Instant::now(), 0);
    let [mut wins, mut draws, mut losses] = [0; 3];
    for game in 1..=games {
        let mut players = [
            Player::new(first, 2 * game),
            Player::new(second, 2 * game + 1),
        ];
        let side = Color::ALL[game as usize % 2];
        if side == Color::White {
            players.reverse();
        }
        let (winner, length) = play(players);
        plies += length as u64;
        match winner {
            None => draws += 1,
            Some(winner) if winner == side => wins += 1,
            Some(_) => losses += 1,
        }
        eprint!("{wins} won, {draws} drawn, {losses} lost\r");
    }
    println!(
        "{first} against {second}: {wins} won, {draws} drawn, {losses} lost, {:.1}%; {} moves a game, {:.0?}",
        f64::from(100 * wins + 50 * draws) / games as f64,
        plies / games,
        began.elapsed()
    );
}

fn main() {
    let arguments: Vec<_> = std::env::args().filter(|it| it != "--bench").collect();
    match &arguments[1..] {
        [games, first, second] => play_match(games.parse().unwrap(), first, second),
        _ => LADDER
            .into_iter()
            .for_each(|(first, second)| play_match(100, first, second)),
    }
}
