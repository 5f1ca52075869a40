//! `compose`, `mine` and `verify`.

use serde_json::{Value, json};

use crate::home::Home;

const HEAD_GOLD: &str = "[[puzzle]]\nid = \"good\"\nsfen = \"4k4/9/4P4/9/9/9/9/9/9 b G\"\n";
const TWO_MATES: &str =
    "[[puzzle]]\nid = \"dual\"\nsfen = \"8k/9/7S1/9/9/9/9/9/9 b G\"\nsolution = [\"G*2b\"]\n";

fn objects(out: &str) -> Vec<Value> {
    let lines = out.lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn a_composed_pack_verifies_and_the_next_can_avoid_it() {
    let home = Home::new();
    let compose = ["compose", "--length", "1", "--count", "3", "--seed", "5"];
    let first = home.run(&compose);
    assert_eq!((first.status, &*first.err), (Some(0), ""));
    home.write("packs/first.toml", &first.out);
    home.write("packs/second.toml", "");
    let second = home.run(&[&compose[..], &["--unlike", "packs"]].concat());
    home.write("packs/second.toml", &second.out);
    let mut positions = second.out.lines().filter(|line| line.starts_with("sfen"));
    assert!(positions.all(|line| !first.out.contains(line)));

    let verified = home.run(&["verify", "packs"]);
    assert_eq!(
        (verified.status, verified.out.lines().last()),
        (Some(0), Some("6 items checked: 6 sound."))
    );
}

#[test]
fn a_mined_mate_is_labelled_and_verifies_though_pieces_stay_in_hand() {
    let home = Home::new();
    let mined = home.run(&["mine", "--count", "1", "--seed", "1"]).out;
    assert!(mined.contains("rules = \"game\"") && mined.contains("From computer game"));
    home.write("mined.toml", &mined);
    assert_eq!(home.run(&["verify", "mined.toml"]).status, Some(0));
}

#[test]
fn compose_refuses_what_cannot_be_made() {
    let home = Home::new();
    let refusal = |args: &[&str]| home.refusal(&[&["compose", "--count", "1"], args].concat());
    assert!(refusal(&["--length", "4"]).contains("an odd number"));
    assert!(refusal(&["--length", "1", "--theme", "deflection"]).contains("at least 3"));
    assert!(refusal(&["--length", "3", "--theme", "deflexion"]).contains("deflection"));
    assert!(refusal(&["--length", "9", "--max-rating", "500"]).contains("rated that low"));
}

#[test]
fn verify_names_each_flaw_and_a_bad_puzzle_hides_no_other() {
    let home = Home::new();
    home.write(
        "pack.toml",
        format!("{HEAD_GOLD}[[puzzle]]\nsfen = \"x\"\n{TWO_MATES}"),
    );
    let ran = home.run(&["verify", "pack.toml", "--json"]);
    let found = objects(&ran.out);
    assert_eq!((ran.status, found.len()), (Some(1), 3));
    assert!(
        found[0]["flaws"][0]
            .as_str()
            .unwrap()
            .starts_with("pack.toml:5:")
    );
    assert_eq!(
        (&found[1]["id"], &found[1]["ok"]),
        (&json!("good"), &json!(true))
    );
    assert_eq!(
        found[2]["flaws"],
        json!(["a second solution: G*1b as move 1 also mates"])
    );
    let for_people = home.run(&["verify", "pack.toml"]).out;
    assert!(for_people.contains("pack.toml: dual\n  solution: G*2b\n  a second solution: G*1b"));
}

#[test]
fn verify_tells_undecided_and_unreadable_from_flawed() {
    let home = Home::new();
    home.write("pack.toml", HEAD_GOLD);
    let starved = home.run(&["verify", "pack.toml", "--nodes", "0", "--json"]);
    assert_eq!(starved.status, Some(1));
    assert_eq!(objects(&starved.out)[0]["undecided"], true);

    let ran = home.run(&["verify", "missing.toml", "pack.toml"]);
    assert_eq!(
        (ran.status, &*ran.out),
        (Some(2), "1 item checked: 1 sound.\n")
    );
    assert!(ran.err.contains("missing.toml"));
}

#[test]
fn verify_takes_a_record() {
    let home = Home::new();
    home.write("pack.toml", TWO_MATES);
    home.write(
        "problem.kif",
        home.run(&["convert", "pack.toml", "--to", "kif"]).out,
    );
    let ran = home.run(&["verify", "problem.kif"]);
    assert_eq!(ran.status, Some(1), "{ran:?}");
    assert!(ran.out.contains("a second solution: G*1b"), "{ran:?}");
}
