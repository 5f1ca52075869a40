//! Playing, reviewing, and `go` over USI.

use komadai::shogi::Position;

use crate::home::Home;
use crate::terminal::Terminal;

const GAME: &str = "4k4/9/4P4/9/9/9/9/9/K8 b G 1 moves 9i9h 5a4a 9h9i 4a5a G*5b";

#[test]
fn a_game_survives_a_kill_and_ends_as_a_kif() {
    let home = Home::new();
    let mut first = Terminal::open(
        home.path(),
        &["play", "--level", "1", "--clock", "10+30"],
        &[],
    );
    first
        .wait_for("Your move")
        .send("7g7f\r")
        .wait_for("2 moves");
    drop(first);
    let mut second = Terminal::open(home.path(), &["play"], &[]);
    second
        .wait_for("2 moves")
        .wait_for("P-7f")
        .send("xy")
        .wait_for("Black resigned");
    let games: Vec<_> = home.path().join("games").read_dir().unwrap().collect();
    let [Ok(kif)] = &games[..] else {
        panic!("{games:?}")
    };
    let saved = std::fs::read(kif.path()).unwrap();
    let (text, ..) = encoding_rs::SHIFT_JIS.decode(&saved);
    assert!(text.contains("encoding=Shift_JIS\r\n") && text.contains("手合割："));
    let game = home.json(&["convert", kif.path().to_str().unwrap(), "--to", "json"]);
    assert_eq!(game["moves"][0], "7g7f");
}

#[test]
fn what_cannot_be_played_is_refused() {
    let home = Home::new();
    for (args, cause) in [
        (["--level", "9"], "from 1 to 6"),
        (["--handicap", "queen"], "ten-pieces"),
        (["--clock", "0+0"], "10+30"),
        (["--engine", "Nobody"], "No engine in settings.toml"),
        (
            ["--two-players", "4k4/9/4P4/9/9/9/9/9/9 b G 1"],
            "both kings",
        ),
    ] {
        assert!(
            home.refusal(&["play", args[0], args[1]]).contains(cause),
            "{args:?}"
        );
    }
}

#[test]
fn review_lists_the_missed_mates_and_saves_them_as_due_puzzles() {
    let home = Home::new();
    home.write("game.sfen", GAME);
    let missed = home.json(&["review", "game.sfen"]);
    assert_eq!((&missed["ply"], &missed["length"]), (&1.into(), &1.into()));
    assert_eq!(missed["sfen"], "4k4/9/4P4/9/9/9/9/9/K8 b G 1");
    assert_eq!(missed["line"][0], "G*5b");
    let listed = home.run(&["review", "game.sfen", "--save"]).out;
    assert!(
        listed.contains("Move 4: White's K-5a walked into a mate in 1."),
        "{listed}"
    );
    assert_eq!(home.json(&["stats"])["due"], 1);
}

#[test]
fn every_go_gets_a_legal_move() {
    let terms = [
        "btime 0 wtime 0 byoyomi 50",
        "nodes 200",
        "depth 1",
        "wtime x byoyomi 0",
        "infinite\nstop",
        "infinite",
    ];
    let commands = terms.map(|terms| format!("go {terms}\n")).concat();
    let input = format!("setoption name Seed value 1\nposition startpos moves 7g7f\n{commands}");
    let out = Home::new().run_with(&input, &["usi"]).out;
    let position: Position = "startpos moves 7g7f".parse().unwrap();
    let moves = out
        .lines()
        .filter_map(|line| line.strip_prefix("bestmove "));
    let legal = moves.filter(|mv| position.play(mv.parse().unwrap()).is_ok());
    assert_eq!(legal.count(), terms.len(), "{out}");
}
