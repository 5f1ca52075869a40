use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::content::Source;
use crate::content::pack::Pack;
use crate::notation::record::{Encoding, Format, Record};
use crate::shogi::testing::seeded;
use crate::ui::Point;
use crate::ui::testing::Harness;

const HEAD_GOLD: &str = "4k4/9/4P4/9/9/9/9/9/9 b G 1";
const SOUND: &str = "Mate in 1, sound";

fn editor() -> Harness {
    Harness::new(80, 24, |_| Box::new(EditorScreen::new(Editor::default())))
}

fn own_pack(screen: &mut Harness, name: &str) -> Pack {
    let path = screen.app().folder.puzzles().join(name);
    Pack::read(&Source::read(&path).unwrap()).0
}

#[test]
fn the_solver_follows_each_change() {
    let mut screen = editor();
    screen.shows("No king to mate yet");
    screen.type_text("k5a P5c\n").shows("No mate");
    screen.type_text("G*\n").shows(SOUND);
    insta::assert_snapshot!(screen.screen());
    screen.type_text("l9e\n").shows(SOUND).shows("lance on 9e");
    screen.type_text("P5e N1a\n").shows("Impossible position");
    screen
        .shows("two pawns on a file, at 5c and 5e")
        .shows("The knight on 1a could never move");
    screen.type_text("uu").shows(SOUND);
    screen
        .type_text("-G Z9\n")
        .shows("\"Z9\" places no piece")
        .shows(SOUND);
}

#[test]
fn a_puzzle_is_set_up_with_the_arrows_alone() {
    let mut screen = editor();
    let press =
        |screen: &mut Harness, input, times| (0..times).for_each(|_| _ = screen.press(input));
    screen.press(Input::BackTab).shows("Holding Black's pawn");
    press(&mut screen, Input::Up, 2);
    screen.type_text("\n\t");
    press(&mut screen, Input::Up, 2);
    screen.press(Input::Enter);
    press(&mut screen, Input::BackTab, 5);
    screen.type_text("*").shows(SOUND);
}

#[test]
fn a_puzzle_is_set_up_with_the_mouse_alone() {
    let mut screen = editor();
    let square = |name: &str| name.parse().unwrap();
    let rows = screen.screen();
    let (y, row) = (rows.lines().enumerate())
        .find(|(_, row)| row.contains("Pieces"))
        .unwrap();
    let x = row[..row.find("Pieces").unwrap()].chars().count();
    let tray = |row: usize, column: usize| Point {
        x: x + 3 * column,
        y: y + 1 + row,
    };
    screen.click(tray(0, 0)).click_square(square("5a"));
    screen.click(tray(0, 7)).click_square(square("4d"));
    let (from, to) = (screen.point_of(square("4d")), screen.point_of(square("5c")));
    screen
        .press(Input::Press(from))
        .press(Input::Drag(to))
        .press(Input::Release(to));
    screen.click_square(square("5c")).click_square(square("5c"));
    screen.click_text("turn over").shows("No mate");
    screen.click(tray(1, 3)).click_text("Attacker").shows(SOUND);
    screen.click_text("save").click_text("save").shows("Saved.");
    assert_eq!(
        own_pack(&mut screen, "My puzzles.toml").puzzles[0].id,
        "b60469828461"
    );
}

#[test]
fn a_sfen_a_diagram_or_a_record_is_pasted() {
    editor()
        .type_text(&format!("sfen {HEAD_GOLD}\n"))
        .shows(SOUND);
    editor()
        .type_text("4k4/9/4P4/9/9/9/9/9/9 b 3R\n")
        .shows("There are 3 rooks");
    editor()
        .type_text("4k3/9/4P4/9/9/9/9/9/9 b G\n")
        .shows("rank a needs 9 squares");
    let record = Record::new(HEAD_GOLD.parse().unwrap(), &["G*5b".parse().unwrap()]);
    let drawn = crate::text::diagram(
        Default::default(),
        &record.start.setup(),
        &Default::default(),
    );
    let written = [Format::Kif, Format::Csa].map(|it| it.write(&record, Encoding::Utf8));
    for text in written.into_iter().chain([drawn]) {
        editor()
            .type_text(&text)
            .shows("Paste a position")
            .type_text("\t")
            .shows(SOUND);
    }
}

#[test]
fn the_answer_is_stepped_through_and_tried_without_a_trace_in_the_journal() {
    let mut screen = editor();
    screen
        .type_text("w")
        .shows("needs a position in which the solver has found a mate");
    screen.type_text("9/4k4/9/4P4/9/9/9/9/9 b 2G\n");
    screen
        .type_text("w")
        .shows("move 1 of")
        .press(Input::Right)
        .shows("move 2 of");
    screen
        .press(Input::Esc)
        .type_text(&format!("{HEAD_GOLD}\noG*5b\n"));
    screen.shows("head gold");
    assert!(screen.app().journal().entries().is_empty());
}

#[test]
fn a_saved_puzzle_joins_the_library_once_and_unsaved_work_is_not_left_by_accident() {
    let mut screen = editor();
    let own_sets = |screen: &mut Harness| {
        let library = screen.app().library();
        let own = |set: &&Arc<Set>| matches!(set.topic, Topic::Pack { own: true, .. });
        library.sets.iter().filter(own).count()
    };
    assert_eq!(own_sets(&mut screen), 0);
    screen.type_text("k5a P5c G*\nq").shows("not saved");
    screen
        .type_text("aClub\tA \"quiet\" one?\t甲\n")
        .shows("Saved.");
    assert_eq!(own_sets(&mut screen), 1);
    screen.type_text("a\n").shows("has this position already");
    let [puzzle] = own_pack(&mut screen, "Club.toml")
        .puzzles
        .try_into()
        .unwrap();
    assert_eq!(puzzle.title.as_deref(), Some("A \"quiet\" one?"));
    assert_eq!(puzzle.author.as_deref(), Some("甲"));
    assert_eq!(puzzle.themes, ["head-gold"]);
    assert!(screen.press(Input::Esc).press(Input::Esc).is_closed());
}

#[test]
fn a_saved_puzzle_is_opened_and_changed_in_its_place_or_copied() {
    let mut screen = editor();
    screen.type_text("e").shows("not saved or imported");
    let path = screen.app().folder.puzzles().join("club.toml");
    let typed = format!(
        "[[puzzle]]\nsfen = '8k/9/8P/9/9/9/9/9/9 b G'\n\n# Week 1\n[[puzzle]]\nid = 'mine'\n\
        sfen = '{HEAD_GOLD}'\nliteral_hands = true\nthemes = ['week-1']\ntitle = 'Hed'\n"
    );
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, &typed).unwrap();
    screen.type_text("e").click_text("2. Hed").shows(SOUND);
    screen.type_text("a").shows("Its old place in club");
    screen.type_text("\t").press(Input::Backspace);
    screen.type_text("ad\n").shows("Saved, in its old place");
    let renamed = typed.replace("'Hed'", "\"Head\"");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), renamed);

    screen.type_text("xuS5c\na\n").shows("Saved, in its old");
    let changed = own_pack(&mut screen, "club.toml").puzzles.remove(1);
    assert_eq!(changed.position().to_string(), HEAD_GOLD.replace('P', "S"));
    assert_eq!((&*changed.id, changed.title), ("mine", Some("Head".into())));
    assert_eq!(changed.themes, ["week-1", "head-gold"]);

    screen.type_text("ua").press(Input::Left).type_text("\n");
    assert_eq!(own_pack(&mut screen, "club.toml").puzzles.len(), 3);
}

#[test]
fn random_keys_clicks_and_sizes_never_panic() {
    let rng = &mut seeded(3);
    let keys = [
        Input::Enter,
        Input::Tab,
        Input::Up,
        Input::Left,
        Input::Backspace,
        Input::Esc,
    ];
    let signs: Vec<_> = "oixumvaewtG*5b歩:".chars().collect();
    let mut screen = editor();
    for _ in 0..500 {
        if screen.is_closed() {
            screen = editor();
            screen.type_text("k5a P5c G*\n");
        }
        let (x, y) = (rng.random_range(0..90), rng.random_range(0..26));
        match rng.random_range(0..10) {
            0 => screen.resize(45 + x, 14 + y),
            1..4 => screen.click(Point { x, y }),
            4..7 => screen.press(*keys.choose(rng).unwrap()),
            _ => screen.press(Input::Char(*signs.choose(rng).unwrap())),
        };
    }
}
