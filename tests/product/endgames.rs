//! Brinkmates, defences and mate-or-not in the commands.

use std::fs;

use serde_json::json;

use crate::home::Home;

const PINCER: &str = "4k4/2+P1p4/9/9/9/9/9/9/9 b 2G";

#[test]
fn each_kind_is_composed_verified_and_printed() {
    for (kind, options, title) in [
        ("brinkmate", ["--theme", "two-golds"], "Brinkmate in 1"),
        ("defend", ["--theme", "king-run"], "Defend"),
        ("mate-or-not", ["--length", "1"], "Mate or not"),
    ] {
        let home = Home::new();
        let compose = ["compose", "--kind", kind, "--count", "2", "--seed", "1"];
        let pack = home.run(&[&compose[..], &options].concat()).out;
        assert_eq!(pack.matches(&format!("kind = \"{kind}\"")).count(), 2);
        home.write("pack.toml", pack);
        let verified = home.run(&["verify", "pack.toml"]);
        assert_eq!(
            verified.out.lines().last(),
            Some("2 items checked: 2 sound.")
        );
        home.run(&["worksheet", "pack.toml", "-o", "sheet.html"]);
        let sheet = fs::read_to_string(home.path().join("sheet.html")).unwrap();
        assert!(sheet.contains(title), "{kind}");
    }
}

#[test]
fn a_worksheet_answers_no_mate_with_the_best_try() {
    let home = Home::new();
    let sfen = "8l/6k2/6lp1/7sp/9/9/9/9/9 b RG";
    home.write(
        "pack.toml",
        format!("[[puzzle]]\nkind = 'mate-or-not'\nsfen = '{sfen}'"),
    );
    home.run(&["worksheet", "pack.toml", "-o", "sheet.html"]);
    let sheet = fs::read_to_string(home.path().join("sheet.html")).unwrap();
    assert!(sheet.contains("No mate.") && sheet.contains("After R*4b the king takes"));
}

#[test]
fn verify_names_the_flaws_of_each_kind() {
    let (home, head_gold) = (Home::new(), "4k4/9/4P4/9/9/9/9/9/9 b G");
    for (kind, sfen, solution, flaw) in [
        ("brinkmate", head_gold, "", "a mate already"),
        (
            "brinkmate",
            PINCER,
            "'G*3c'",
            "a wrong answer: move 1, G*3c",
        ),
        ("defend", "4k4/9/9/9/9/9/9/9/9 w Gg", "", "no danger"),
        (
            "defend",
            "4k4/9/4P4/9/9/9/9/9/9 w Gg",
            "",
            "too many defences",
        ),
        ("mate-or-not", head_gold, "'G*4b'", "no forced mate"),
    ] {
        let table =
            format!("[[puzzle]]\nkind = '{kind}'\nsfen = '{sfen}'\nsolution = [{solution}]");
        home.write("pack.toml", table);
        let ran = home.run(&["verify", "pack.toml"]);
        assert!(ran.status == Some(1) && ran.out.contains(flaw), "{ran:?}");
    }
}

#[test]
fn a_record_that_calls_itself_a_brinkmate_is_imported_as_one() {
    for header in ["備考：必至", "作品名：一手必死"] {
        let home = Home::new();
        home.write("problem.sfen", PINCER);
        let record = home.run(&["convert", "problem.sfen", "--to", "kif"]).out;
        home.write("problem.kif", format!("{header}\n{record}"));
        let imported = home.json(&["import", "problem.kif"]);
        assert_eq!(
            (&imported["result"], &imported["solution"]),
            (&json!("imported"), &json!(["G*3b"]))
        );
        let pack = fs::read_to_string(home.path().join("puzzles/Imported.toml")).unwrap();
        assert!(pack.contains("kind = \"brinkmate\""), "{pack}");
    }
}

#[test]
fn options_of_another_kind_are_refused() {
    let refusal =
        |options: &[&str]| Home::new().refusal(&[&["compose", "--count", "1"], options].concat());
    assert!(refusal(&["--kind", "brinkmate", "--length", "5"]).contains("1 or 3"));
    assert!(
        refusal(&["--kind", "defend", "--theme", "pincer"]).contains("not one of --kind defend")
    );
}
