use super::*;
use crate::content::{FileError, Source};

fn read(text: &str) -> (Pack, Vec<String>) {
    let (pack, faults) = Pack::read(&Source::new("club/mine.toml", text));
    (pack, faults.iter().map(FileError::to_string).collect())
}

#[test]
fn the_stored_form_reads_and_writes_back_the_same() {
    let stored = r#"format = 1
title = "詰将棋"

[[puzzle]]
id = "head-gold"
sfen = "4k4/9/4P4/9/9/9/9/9/9 b G 1"
solution = ["G*5b"]
themes = ["head-gold"]
rating = 400
title = "Title"
author = "Author"
source = "Source"
note = "Note"

[[puzzle]]
id = "literal"
sfen = "4k4/9/4P4/9/9/9/9/9/9 b G 1"
literal_hands = true

[[puzzle]]
id = "game"
sfen = "4k4/9/4P4/9/9/9/9/9/9 b Gp 1"
rules = "game"
"#;
    let (pack, faults) = read(stored);
    assert_eq!(faults, [""; 0]);
    assert_eq!(pack.to_toml(), stored);
}

#[test]
fn a_position_has_one_id_however_it_is_written() {
    let rows = format!(
        "....k....\n.........\n....P....\n{}",
        ".........\n".repeat(6)
    );
    for written in [
        "sfen = '4k4/9/4P4/9/9/9/9/9/9 b G'\nsolution = ['５二金']".into(),
        "sfen = '4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 9'\nsolution = ['G*52']".into(),
        format!("diagram = '''\n{rows}Black: G'''\nsolution = ['G*5b']"),
    ] {
        let (pack, _) = read(&format!("[[puzzle]]\n{written}"));
        assert_eq!(pack.title, "mine");
        assert_eq!(pack.puzzles[0].id, "b60469828461");
        assert_eq!(pack.puzzles[0].solution, ["G*5b".parse().unwrap()]);
    }
}

#[test]
fn one_bad_puzzle_hides_no_other() {
    let (pack, faults) = read(
        r#"title = "Mixed\u001b"
[[puzzle]]
sfen = "4k4/9/4P4/9/9/9/9/9/9 b G
[[puzzle]]
sfn = "4k4/9/4P4/9/9/9/9/9/9 b G"
[[puzzle]]
id = "good"
sfen = "4k4/9/4P4/9/9/9/9/9/9 b G"
[[puzzle]]
id = "good"
sfen = "4k4/9/4P4/9/9/9/9/9/9 b 2G"
[[puzzle]]
sfen = "4k4/9/4P4/4P4/9/9/9/9/9 b 3R"
[[puzzle]]
sfen = "9/9/4P4/9/9/9/9/9/9 b G"
[[puzzle]]
sfen = "4k4/9/4P4/9/9/9/9/9/9 b G"
solution = ["S*5b"]
[[puzzle]]
title = "No position"
[[puzzle]]
sfen = "3sks3/9/4S4/9/7+B1/9/9/9/9 b S"
solution = ["+B-5b", "Sx5b"]
[puzzle]
sfen = "4k4/9/4P4/9/9/9/9/9/9 b 3G"
[[puzzle]]
sfen = "4k4/9/4P4/9/9/9/9/9/9 b 4G"
themes = ["pins and forks", "head-gold", "Head gold"]
"#,
    );
    assert_eq!((&*pack.title, pack.puzzles.len()), ("Mixed", 2));
    insta::assert_snapshot!(faults.join("\n"));
}

#[test]
fn the_faults_of_a_file_are_bounded_however_its_puzzles_are_written() {
    let (_, faults) = read(&format!("puzzle = [{}]", "{},".repeat(20_000)));
    assert!(faults.len() == 10_001 && faults[10_000].contains("the rest of the file"));
}

#[test]
fn a_newer_pack_is_refused_whole() {
    let (pack, faults) =
        read("format = 2\nlevel = 1\n[[puzzle]]\nsfen = '4k4/9/4P4/9/9/9/9/9/9 b G'");
    assert!(pack.puzzles.is_empty());
    assert!(matches!(&faults[..], [only] if only.contains("mine.toml:1: this file has format 2")));
}

#[test]
fn every_built_in_puzzle_is_found_by_its_id() {
    for source in built_in() {
        let (pack, faults) = Pack::read(&source);
        assert_eq!(faults, []);
        let id_lines = source
            .text()
            .lines()
            .filter_map(|line| line.strip_prefix("id = \"")?.strip_suffix('"'));
        assert!(id_lines.eq(pack.puzzles.iter().map(|puzzle| &puzzle.id)));
        for puzzle in [pack.puzzles.first(), pack.puzzles.last()] {
            assert_eq!(Puzzle::built_in(&puzzle.unwrap().id).as_ref(), puzzle);
        }
    }
}
