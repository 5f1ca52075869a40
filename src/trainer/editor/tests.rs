use super::*;
use crate::notation::record::{Encoding, Format, Record};

const TWO_KINGS: &str = "7lk/7p1/7G1/9/9/9/9/5R3/K8 b -";
/// The same, with 21 pieces on the board.
const CROWDED: &str = "7lk/7p1/7G1/9/ppppppp2/9/PPPPPPP2/5R3/KL7 b -";

fn after(text: &str) -> Puzzle {
    let mut editor = Editor::default();
    editor.take(text).unwrap();
    let puzzle = editor.puzzle().unwrap();
    assert_eq!(editor.as_played().0, puzzle.position().setup());
    puzzle
}

#[test]
fn both_kings_make_a_tsume_on_a_sparse_board_or_under_that_name() {
    let rules = |puzzle: Puzzle| (puzzle.problem.rules(), puzzle.rules_from);
    let two_kings = (Rules::Tsume, RulesFrom::TwoKings);
    assert_eq!(rules(after(TWO_KINGS)), two_kings);
    assert_eq!(rules(after(&CROWDED.replace("KL7", "K8"))), two_kings);
    assert_eq!(after(CROWDED).problem.rules(), Rules::Game);

    let mut record = Record::new(CROWDED.parse().unwrap(), &["4h1h".parse().unwrap()]);
    record.add_header(Record::TITLE, "双玉の一手詰");
    let pasted = after(&Format::Kif.write(&record, Encoding::Utf8));
    assert!(pasted.position().setup().unused().is_empty());
    assert_eq!(pasted.solution, record.moves());
    assert_eq!(rules(pasted), two_kings);
}

#[test]
fn a_stored_puzzle_keeps_its_rules_and_a_game_its_hands() {
    let position: Position = TWO_KINGS.replace('-', "r2b3g4s4n3l17p").parse().unwrap();
    let stored = Puzzle::new(Problem::new(position.clone(), None).unwrap());
    let editor = Editor::new(position.setup(), Some(stored.clone()));
    assert_eq!(editor.puzzle(), Ok(stored));

    let mut editor = Editor::for_game(Setup::default());
    for position in [position, TWO_KINGS.parse().unwrap()] {
        editor.take(&position.to_string()).unwrap();
        assert_eq!(editor.as_played(), (position.setup(), false));
        assert_eq!(editor.start_of_game(), Ok(position));
    }
}

#[test]
fn a_changed_tactic_keeps_only_the_teachers_own_themes() {
    let tactic = |sfen: &str, themes: &[&str]| Puzzle {
        kind: PuzzleKind::Tactic,
        themes: themes.iter().map(|&id| id.to_owned()).collect(),
        ..after(sfen)
    };
    let origin = Origin {
        puzzle: tactic(TWO_KINGS, &["fork", "week 3"]),
        pack: None,
    };
    for theme in ["skewer", "fork"] {
        let changed = origin.successor(&tactic(CROWDED, &[theme]));
        assert_eq!(changed.themes, ["week 3", theme]);
    }
}
