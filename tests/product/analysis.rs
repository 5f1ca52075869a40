//! `analyse`, and tactics in the commands.

use komadai::shogi::Position;
use serde_json::Value;

use crate::home::{BINARY, Home};
use crate::terminal::Terminal;

const GAME: &str = "startpos moves 7g7f 3c3d 7i6h 2b8h+";

#[test]
fn a_folder_is_named_as_one() {
    assert!(
        Home::new()
            .refusal(&["analyse", "."])
            .contains("name one file")
    );
}

#[test]
fn every_move_gets_a_line_of_json_from_the_built_in_engine_or_another() {
    let home = Home::new();
    home.write("game.usi", GAME);
    home.write(
        "settings.toml",
        format!("[[engine]]\nname = 'Other'\nprogram = {BINARY:?}\narguments = ['usi']"),
    );
    for options in [&[][..], &["--engine", "other", "--time", "0.1"]] {
        let ran = home.run(&[&["analyse", "game.usi", "--json"], options].concat());
        let moves = Vec::from_iter(ran.out.lines().map(|it| it.parse::<Value>().unwrap()));
        assert_eq!((ran.status, moves.len()), (Some(0), 4), "{ran:?}");
        for it in &moves {
            let position: Position = it["sfen"].as_str().unwrap().parse().unwrap();
            assert!(
                position
                    .play(it["best"].as_str().unwrap().parse().unwrap())
                    .is_ok()
            );
            assert_eq!(it["best"], it["line"][0]);
        }
        let blunder = &moves[2];
        assert_eq!(
            (&blunder["ply"], &blunder["judgement"]),
            (&3.into(), &"blunder".into())
        );
        assert_eq!(
            (&blunder["cause"], &blunder["punishment"][0]),
            (&"hanging-piece".into(), &"2b8h+".into())
        );
        assert!(moves[3]["score"].as_i64().unwrap() < -800 && moves[3]["judgement"].is_null());
    }
}

#[test]
fn what_cannot_be_analysed_is_refused() {
    let home = Home::new();
    home.write("game.usi", GAME);
    home.write("settings.toml", "[[engine]]\nprogram = './gone'");
    for (args, cause) in [
        (["--engine", "nobody"], "No engine in settings.toml"),
        (["--engine", "gone"], "could not be started"),
        (["--time", "soon"], "number of seconds"),
    ] {
        let said = home.refusal(&["analyse", "game.usi", "--json", args[0], args[1]]);
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_move_that_is_tried_on_the_board_is_saved_as_a_variation() {
    let home = Home::new();
    let game = home.write("game.usi", GAME);
    let mut terminal = Terminal::open(
        home.path(),
        &["analyse", "--board", game.to_str().unwrap()],
        &[],
    );
    terminal
        .wait_for("main line")
        .send("2g2f\r")
        .wait_for("variation, move 1")
        .send("a")
        .wait_for("Saved");
    let saved = home
        .path()
        .join("games")
        .read_dir()
        .unwrap()
        .next()
        .unwrap()
        .unwrap();
    let kif = home
        .run(&["convert", saved.path().to_str().unwrap(), "--to", "kif"])
        .out;
    assert!(
        kif.contains("変化：1手") && kif.contains("２六歩(27)"),
        "{kif}"
    );
}

#[test]
fn a_tactic_with_a_wrong_answer_is_flawed() {
    let home = Home::new();
    let pack =
        "[[puzzle]]\nkind = 'tactic'\nsfen = 'startpos moves 7g7f 3c3d 7i6h'\nsolution = ['1c1d']";
    home.write("club.toml", pack);
    let ran = home.run(&["verify", "club.toml"]);
    assert!(
        ran.status == Some(1) && ran.out.contains("a wrong answer") && ran.out.contains("Bx8h+"),
        "{ran:?}"
    );
    assert!(
        home.refusal(&["compose", "--kind", "tactic", "--count", "1"])
            .contains("mine --kind tactic")
    );
}
