use serde_json::{Value, json};

use crate::home::{BINARY, Home};

const HEAD_GOLD: &str = "4k4/9/4P4/9/9/9/9/9/9 b G 1";
/// Mate in 1 under tsume rules; in a game each block adds two plies.
const FUTILE_BLOCKS: &str = "7l1/7pk/9/9/8+P/9/9/9/8L b 2r2b4g4s4n2l16p 1";
/// Far too many checks to settle in a moment.
const OPEN_BOARD: &str = "9/9/9/9/4k4/9/9/9/9 b 2R2N9P 1";

fn pick<const N: usize>(answer: &Value, keys: [&str; N]) -> Value {
    keys.iter().map(|&key| answer[key].clone()).collect()
}

#[test]
fn solve_gives_the_line_and_says_what_is_proved() {
    let home = Home::new();
    let solve = |args: &[&str]| {
        pick(
            &home.json(&[&["solve"], args].concat()),
            ["result", "length", "line", "shortest"],
        )
    };
    assert_eq!(solve(&[HEAD_GOLD]), json!(["mate", 1, ["G*5b"], true]));
    assert_eq!(solve(&["startpos"]), json!(["no-mate", null, [], false]));
    assert_eq!(
        solve(&[OPEN_BOARD, "--time-limit", "0"]),
        json!(["unknown", null, [], false])
    );
    assert_eq!(
        solve(&[FUTILE_BLOCKS, "--shortest", "--threads", "2", "--hash", "1"])[1],
        1
    );
    assert!(solve(&[FUTILE_BLOCKS, "--shortest", "--rules", "game"])[1].as_u64() > Some(1));

    let ran = home.run(&["solve", HEAD_GOLD]);
    assert!(
        ran.out.contains("Mate in 1, the shortest") && ran.out.contains("1. G*5b"),
        "{ran:?}"
    );
    assert!(ran.err.contains("defender"), "{ran:?}");
}

#[test]
fn solve_refuses_bad_input_and_a_bad_line_hides_no_other() {
    let home = Home::new();
    assert!(
        home.refusal(&["solve", "9/9/4P4/9/9/9/9/9/9 b G"])
            .contains("no king to mate")
    );
    assert!(
        home.refusal(&["solve", HEAD_GOLD, "--time-limit", "nan"])
            .contains("seconds")
    );
    assert!(
        home.refusal(&["solve", HEAD_GOLD, "--threads", "0"])
            .contains("--threads")
    );
    let ran = home.run_with(
        &format!("9/9/4P4/9/9/9/9/9/9 b G\nnonsense\n{HEAD_GOLD}\n"),
        &["solve", "-", "--json"],
    );
    assert_eq!(
        (ran.status, ran.out.lines().count()),
        (Some(2), 1),
        "{ran:?}"
    );
}

fn usi(commands: &str) -> Vec<String> {
    let ran = Home::new().run_with(commands, &["usi"]);
    assert_eq!(ran.status, Some(0), "{ran:?}");
    ran.out.lines().map(str::to_owned).collect()
}

fn answers(lines: &[String]) -> Vec<&str> {
    lines
        .iter()
        .filter_map(|line| line.strip_prefix("checkmate "))
        .collect()
}

#[test]
fn usi_shakes_hands_and_solves_under_its_options() {
    let lines = usi(&format!(
        "usi\r\nisready\nusinewgame\nposition sfen {FUTILE_BLOCKS}\ngo mate 60000\n\
         setoption name Rules value game\nsetoption name Shortest value true\ngo mate infinite\n\
         position startpos moves 7g7f\ngo mate\n"
    ));
    for expected in [
        "usiok",
        "readyok",
        "option name USI_Hash",
        "option name Threads",
        "option name Rules",
        "option name Shortest",
        "info time",
    ] {
        assert!(
            lines.iter().any(|line| line.starts_with(expected)),
            "{expected}"
        );
    }
    let [tsume, game, start] = answers(&lines)[..] else {
        panic!("{lines:?}")
    };
    assert_eq!((tsume, start), ("1e2d", "nomate"));
    assert!(game.len() > tsume.len());
}

#[test]
fn usi_stops_when_told_and_goes_on_afterwards() {
    let lines = usi(&format!(
        "position sfen {OPEN_BOARD}\ngo mate infinite\nstop\nposition sfen {HEAD_GOLD}\ngo mate infinite\n"
    ));
    assert_eq!(answers(&lines), ["timeout", "G*5b"]);
}

#[test]
fn a_malformed_usi_line_gets_a_remark_and_never_an_older_answer() {
    let good = "position sfen 4k4/9/4P4/9/9/9/9/9/4K4 b G 1\n";
    for bad in [
        "hello",
        "position sfen 9/9",
        "position startpos moves 7g7e",
        "setoption name Threads value many",
        "setoption",
        "go mate soon",
    ] {
        let lines = usi(&format!("{bad}\n{good}go mate 60000\n"));
        assert_eq!(
            lines
                .iter()
                .filter(|line| line.starts_with("info string"))
                .count(),
            1,
            "{bad}: {lines:?}"
        );
        assert_eq!(answers(&lines).last(), Some(&"G*5b"));
    }
    assert_eq!(
        answers(&usi(&format!(
            "{good}position sfen nonsense\ngo mate 1000\n"
        ))),
        ["timeout"]
    );
}

#[test]
fn bench_races_another_engine_on_a_file() {
    let home = Home::new();
    home.write(
        "set.txt",
        format!("{HEAD_GOLD}\n{FUTILE_BLOCKS}\nstartpos\n"),
    );
    let engine = format!("'{BINARY}' usi");
    let ran = home.run(&[
        "bench",
        "set.txt",
        "--engine",
        &engine,
        "--option",
        "Shortest=true",
        "--json",
    ]);
    let counts = ran.out.lines().map(|line| {
        pick(
            &line.parse().unwrap(),
            ["mate", "no_mate", "unknown", "bad_line"],
        )
    });
    assert_eq!(
        counts.collect::<Vec<_>>(),
        [json!([2, 1, 0, 0]), json!([2, 1, 0, 0])],
        "{ran:?}"
    );
    assert!(
        home.refusal(&["bench", "set.txt", "--engine", "./no-such-engine"])
            .contains("could not be started")
    );
}

#[test]
fn a_wrong_check_is_played_out_and_what_it_lacked_is_proved() {
    let home = Home::new();
    let wrong = home.json(&["check", "3gk4/3bp1G2/5r3/5B3/9/9/9/9/9 b G", "G*4a"]);
    assert_eq!(
        pick(&wrong, ["verdict", "counter_check", "missing"]),
        json!(["wrong", false, "guard"])
    );
    assert_eq!(wrong["line"][0], wrong["reply"]);
    let changed = wrong["would_mate"].as_str().unwrap();
    assert_eq!(home.json(&["check", changed, "G*4a"])["verdict"], "solved");

    let checked = home.json(&["check", "8k/4b1K1b/7S1/8p/7l1/9/9/9/9 b Rrg2n", "R*7a"]);
    assert_eq!(checked["counter_check"], true);
    assert!(
        checked["text"]
            .as_str()
            .unwrap()
            .contains("checks your own king")
    );
}

#[test]
fn explain_gives_notes_variations_and_every_try() {
    let (home, two_golds) = (Home::new(), "9/4k4/9/4P4/9/9/9/9/9 b 2G");
    let explained = home.json(&["explain", two_golds]);
    let count = |key: &str| explained[key].as_array().unwrap().len();
    assert_eq!(
        ["line", "notes", "variations", "tries"].map(count),
        [3, 2, 2, 7]
    );
    assert!(
        home.run(&["explain", two_golds])
            .out
            .contains("Checks that fail")
    );
    let hopeless = home.json(&["explain", "4k4/9/9/9/9/9/9/9/9 b G"]);
    assert_eq!(
        pick(&hopeless, ["result", "line", "notes"]),
        json!(["no-mate", [], []])
    );
    let hurried = home.json(&["explain", OPEN_BOARD, "--time-limit", "0"]);
    assert_eq!(hurried["result"], "unknown");
    assert!(
        home.refusal(&["explain", "9/9/9/9/9/9/9/9/9 b G"])
            .contains("no king")
    );
}

#[test]
fn solve_lists_the_brinkmates_or_the_defences() {
    let home = Home::new();
    let solve = |args: &[&str]| {
        pick(
            &home.json(&[&["solve", "--goal"], args].concat()),
            ["result", "moves"],
        )
    };
    let belly_silver = "5RSk1/6g1l/6s1p/9/9/9/9/9/9 b S";
    assert_eq!(
        solve(&["brinkmate", belly_silver]),
        json!(["brinkmate", ["S*2c"]])
    );
    assert_eq!(
        solve(&["brinkmate", HEAD_GOLD, "--plies", "3"]),
        json!(["mate", []])
    );
    assert_eq!(
        solve(&["brinkmate", OPEN_BOARD, "--time-limit", "0"])[0],
        "unknown"
    );
    // Only with the rest of the pieces in hand can White block.
    let lance_check = "6glk/7p1/9/9/9/9/9/9/8L w -";
    assert_eq!(solve(&["defend", lance_check])[0], "defence");
    assert_eq!(
        solve(&["defend", lance_check, "--rules", "game"]),
        json!(["lost", []])
    );
    assert_eq!(solve(&["defend", "startpos"]), json!(["safe", []]));

    assert!(
        home.run(&["solve", belly_silver, "--goal", "brinkmate"])
            .out
            .contains("after S*2c no defence")
    );
    assert!(
        home.refusal(&["solve", HEAD_GOLD, "--goal", "defend"])
            .contains("no king to defend")
    );
    assert!(
        home.refusal(&["solve", HEAD_GOLD, "--plies", "3"])
            .contains("--goal brinkmate")
    );
}
