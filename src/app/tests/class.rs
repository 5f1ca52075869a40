//! Several learners, homework, and what is recorded for the teacher.

use std::sync::Arc;

use super::*;
use crate::app::folder::DataFolder;
use crate::app::{Address, App, Context, ShellRequest};
use crate::content::Source;
use crate::content::pack::{Pack, PuzzleKind};
use crate::platform::memory::Memory;
use crate::progress::{Event, Level};
use crate::trainer::library::{Set, Topic};
use crate::trainer::settings::Overrides;

const HOMEWORK: &str = include_str!("../../../tests/samples/format-1-class/club.toml");

fn homework() -> Pack {
    Pack::read(&Source::new("club.toml", HOMEWORK)).0
}

/// As `komadai daily` starts.
fn started(memory: &Memory, name: Option<&str>) -> Learner {
    let context_of = |folder| Context::new(folder, Overrides::default(), memory.platform());
    let daily = |context: &mut Context| vec![Route::Puzzle(Series::Daily(context.daily()))];
    let profile = name.unwrap_or("(default)").parse().unwrap();
    let folder = DataFolder::new(memory.root()).of(profile);
    let app = App::for_learner(&folder, name.is_some(), context_of, Box::new(daily));
    Learner {
        app,
        memory: memory.clone(),
    }
}

impl Learner {
    fn types(&mut self, text: &str) -> &mut Learner {
        self.act(Action::Edit(text.into())).does(&[Proceed])
    }

    fn wrong_answers(&mut self) -> Vec<String> {
        match &self.context().journal().entries().last().unwrap().event {
            Event::Attempt(attempt) => attempt.wrong.clone(),
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn it_asks_who_is_there_only_if_there_are_several() {
    let memory = Memory::default();
    assert_eq!(started(&memory, None).app.screen_name(), "PuzzleScreen");
    memory.write("profiles/ken/settings.toml", "level = 'advanced'");
    started(&memory, None).sees("Hello, ken.");
    memory.write("settings.toml", "");
    let mut learner = started(&memory, None);
    learner
        .sees("Who is there? ken (default) Someone new")
        .chooses("ken");
    assert_eq!(
        (learner.app.depth(), learner.context().daily().level),
        (2, Level::Advanced)
    );
    assert_eq!(
        started(&memory, Some("KEN")).app.screen_name(),
        "PuzzleScreen"
    );
    assert!(!started(&memory, None).does(&[Back]).app.is_running());
}

#[test]
fn a_new_name_stores_nothing_until_it_is_confirmed() {
    let memory = Memory::default();
    memory.write("profiles/ken/name.txt", "Ken");
    started(&memory, Some("Kne"))
        .chooses("I am Ken")
        .does(&[Back])
        .sees("komadai · Ken");
    let mut learner = started(&memory, Some("Kne"));
    learner
        .chooses("Choose another name")
        .chooses("Someone new");
    learner
        .types("a/b")
        .sees("Type a name")
        .types("Kenn")
        .sees("I am Ken");
    assert_eq!(memory.names(), ["profiles/ken/name.txt"]);
    learner
        .chooses("my name is Kenn")
        .does(&[Back])
        .sees("komadai · Kenn");
    assert_eq!(memory.names()[1], "profiles/kenn/name.txt");
}

#[test]
fn the_next_learner_has_none_of_the_last_ones_progress() {
    let memory = Memory::default();
    let mut learner = started(&memory, None);
    learner
        .does(&[Solution, Yes, Back])
        .chooses("You")
        .chooses("Change learner");
    learner
        .chooses("Someone new")
        .types("Anna")
        .sees("I am new to shogi");
    assert_eq!((learner.app.depth(), learner.outcomes().len()), (1, 0));
    learner
        .chooses("You")
        .chooses("Change learner")
        .chooses("(default)");
    assert_eq!(learner.outcomes().len(), 1);
}

#[test]
fn homework_from_a_link_is_under_today_until_it_is_solved_and_handed_in() {
    let mut learner = Learner::on(Memory::default().in_a_browser(), |_| Vec::new());
    let link = Action::Visit(vec![Some(Address::pack(&homework()))]);
    learner.act(link.clone()).sees("3 puzzles");
    assert_eq!(learner.memory.names(), [""; 0]);
    learner
        .chooses("Start this homework")
        .plays("G*5b")
        .does(&[Back, Back]);
    learner
        .sees("Homework: Week 1 1 / 3")
        .act(link)
        .chooses("Start this homework");
    learner
        .sees_no("Let the pawn")
        .does(&[Hint])
        .sees("★ Let the pawn help.");
    learner
        .plays("G*5c")
        .sees_no("Let the pawn")
        .plays("G*4b")
        .sees("1 hint");
    learner
        .does(&[Next])
        .plays("G*1b")
        .does(&[Next])
        .sees("Now hand it in");
    learner
        .does(&[Back, Back])
        .sees_no("Week 1")
        .chooses("Hand in your work");
    learner
        .types(" ")
        .sees("Type a name")
        .types("Zoë")
        .sees_no("Hand in your work");
    let Some(ShellRequest::Download { name, bytes }) = learner.app.take_requests().pop() else {
        panic!("no download");
    };
    assert_eq!(name, "komadai-Zoë-2027-03-10.jsonl");
    assert!(
        String::from_utf8(bytes)
            .unwrap()
            .contains(r#""name":"Zoë","homework":["Week 1"]"#)
    );
    assert_eq!(
        learner.memory.names(),
        ["progress.jsonl", "puzzles/homework/Week 1.toml"]
    );
}

#[test]
fn a_wrong_move_is_recorded_as_in_the_stored_puzzle() {
    let mirrored = Arc::new(homework().puzzles[1].mirrored().unwrap());
    let mut learner = Learner::at(Route::in_set(
        Set::titled("Again".into(), vec![mirrored]),
        0,
        true,
    ));
    learner.plays("G*4c G*4c G*5c G*5b").does(&[Back]);
    assert_eq!(learner.wrong_answers(), ["G*6c", "G*5c 5b4a G*5b"]);
}

#[test]
fn a_mate_or_not_has_its_authors_hint_and_records_a_wrong_claim() {
    let library = Learner::at_home().context().library();
    let all = &library
        .set(&Topic::Kind(PuzzleKind::MateOrNot))
        .unwrap()
        .puzzles;
    let mut puzzle = (**all.iter().find(|it| it.solution.is_empty()).unwrap()).clone();
    puzzle.hint = Some("Count the exits.".into());
    let mut learner = Learner::at(Route::in_set(
        Set::titled("One".into(), vec![puzzle.into()]),
        0,
        true,
    ));
    learner
        .does(&[Hint])
        .sees("★ Count the exits.")
        .act(Action::Choose(0));
    learner
        .does(&[Hint])
        .sees_no("Count the exits.")
        .does(&[Back]);
    assert_eq!(learner.wrong_answers(), ["mate"]);
}
