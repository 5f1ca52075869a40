use super::*;
use crate::content::Source;
use crate::content::pack::Pack;
use crate::notation::record::{Encoding, Format, Record};
use crate::trainer::library::Topic;

const HEAD_GOLD: &str = "4k4/9/4P4/9/9/9/9/9/9 b G 1";
const SOUND: &str = "Mate in 1, sound";

fn editor() -> Learner {
    Learner::at(Route::Editor(Box::default(), Vec::new()))
}

fn own_file(learner: &mut Learner, name: &str) -> Source {
    Source::read(learner.context().folder.puzzles().join(name)).unwrap()
}

fn fill_in<'a>(learner: &'a mut Learner, field: usize, text: &str) -> &'a mut Learner {
    learner
        .act(Action::Focus(field))
        .act(Action::Edit(text.into()))
}

#[test]
fn the_solver_follows_each_change() {
    let mut learner = editor();
    learner
        .sees("No king to mate yet")
        .enters("k5a P5c")
        .sees("No mate")
        .enters("G*")
        .sees(SOUND);
    learner.enters("l9e").sees("lance on 9e");
    learner.enters("P5e N1a").sees("Impossible position");
    learner
        .sees("two pawns on a file, at 5c and 5e")
        .sees("The knight on 1a could never move");
    learner
        .does(&[Undo, Undo])
        .sees(SOUND)
        .enters("-G Z9")
        .sees("\"Z9\" places no piece")
        .sees(SOUND);
}

#[test]
fn a_sfen_a_diagram_or_a_record_is_pasted() {
    let pasted = |text: &str| {
        let mut learner = editor();
        learner.act(Action::Paste(text.replace('\n', "\r")));
        learner
    };
    pasted(&format!("sfen {HEAD_GOLD}\n")).sees(SOUND);
    pasted("4k4/9/4P4/9/9/9/9/9/9 b 3R").sees("There are 3 rooks");
    pasted("4k3/9/4P4/9/9/9/9/9/9 b G").sees("rank a needs 9 squares");
    let game = "手合割：平手\n1 ７六歩(77)\n2 ３四歩(33)\n";
    pasted(&format!("{game}3 ７四歩(76)\n"))
        .sees("Line 4: move 3")
        .sees("The moves before it are kept");
    pasted(&format!("{game}3 接続切れ\n")).sees("Line 4: \"接続切れ\" is no standard ending");
    let record = Record::new(HEAD_GOLD.parse().unwrap(), &["G*5b".parse().unwrap()]);
    let drawn = crate::text::diagram(
        Default::default(),
        &record.start.setup(),
        &Default::default(),
    );
    let written = [Format::Kif, Format::Csa].map(|it| it.write(&record, Encoding::Utf8));
    for text in written.into_iter().chain([drawn]) {
        pasted(&text).sees(SOUND);
        editor()
            .does(&[AskForText])
            .act(Action::Edit(text))
            .does(&[NextItem])
            .sees(SOUND);
    }
    Learner::at_home()
        .act(Action::Paste(HEAD_GOLD.into()))
        .sees("Nothing was pasted");
}

#[test]
fn the_answer_is_stepped_through_and_tried_without_a_trace_in_the_journal() {
    let mut learner = editor();
    learner
        .does(&[PlayOn])
        .sees("needs a position in which the solver has found a mate");
    learner
        .enters("9/4k4/9/4P4/9/9/9/9/9 b 2G")
        .does(&[Solution])
        .sees("move 1 of")
        .does(&[Forward])
        .sees("move 2 of");
    learner
        .does(&[Back])
        .enters(HEAD_GOLD)
        .does(&[PlayOn])
        .plays("G*5b")
        .sees("head gold");
    assert!(learner.context().journal().entries().is_empty());
}

#[test]
fn a_saved_puzzle_joins_the_library_once_and_unsaved_work_is_not_left_by_accident() {
    let mut learner = editor();
    let own_sets = |learner: &mut Learner| {
        let library = learner.context().library();
        library
            .sets
            .iter()
            .filter(|set| matches!(set.topic, Topic::Pack(_)))
            .count()
    };
    assert_eq!(own_sets(&mut learner), 0);
    learner
        .enters("k5a P5c G*")
        .does(&[Back])
        .sees("not saved")
        .does(&[Save]);
    for (field, text) in ["Club", "A \"quiet\" one?", "甲"].into_iter().enumerate() {
        fill_in(&mut learner, field, text);
    }
    assert_eq!(own_sets(learner.does(&[Proceed]).sees("Saved.")), 1);
    learner
        .does(&[Save, Proceed])
        .sees("has this position already");
    let [puzzle] = Pack::read(&own_file(&mut learner, "Club.toml"))
        .0
        .puzzles
        .try_into()
        .unwrap();
    assert_eq!(
        (puzzle.title.as_deref(), puzzle.author.as_deref()),
        (Some("A \"quiet\" one?"), Some("甲"))
    );
    assert_eq!(
        (&*puzzle.id, &puzzle.themes[..]),
        ("b60469828461", &["head-gold".into()][..])
    );
    assert!(learner.does(&[Cancel, Back]).view().is_home);
}

#[test]
fn a_saved_puzzle_is_opened_and_changed_in_its_place_or_copied() {
    let mut learner = editor();
    learner.does(&[Browse]).sees("not saved or imported");
    let typed = format!(
        "[[puzzle]]\nsfen = '8k/9/8P/9/9/9/9/9/9 b G'\n\n# Week 1\n[[puzzle]]\nid = 'mine'\n\
         sfen = '{HEAD_GOLD}'\nliteral_hands = true\nthemes = ['week-1']\ntitle = 'Hed'\n"
    );
    learner.memory.write("puzzles/club.toml", &typed);
    learner
        .does(&[Browse])
        .chooses("2. Hed")
        .sees(SOUND)
        .does(&[Save])
        .sees("Its old place in club");
    fill_in(&mut learner, 1, "Head")
        .does(&[Proceed])
        .sees("Saved, in its old place");
    assert_eq!(
        own_file(&mut learner, "club.toml").text(),
        typed.replace("'Hed'", "\"Head\"")
    );

    learner
        .does(&[GiveUp, Yes, Undo])
        .enters("S5c")
        .does(&[Save, Proceed])
        .sees("Saved, in its old");
    let changed = Pack::read(&own_file(&mut learner, "club.toml"))
        .0
        .puzzles
        .remove(1);
    assert_eq!(changed.position().to_string(), HEAD_GOLD.replace('P', "S"));
    assert_eq!((&*changed.id, changed.title), ("mine", Some("Head".into())));
    assert_eq!(changed.themes, ["week-1", "head-gold"]);

    learner.does(&[Undo, Save, PreviousValue, Proceed]);
    assert_eq!(
        Pack::read(&own_file(&mut learner, "club.toml"))
            .0
            .puzzles
            .len(),
        3
    );
}
