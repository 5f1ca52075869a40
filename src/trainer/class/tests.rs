use super::*;
use crate::content::pack::AllPacks;
use crate::content::pack::testing::puzzle;
use crate::progress::{Attempt, Event, Journal, Outcome};

/// An attempt a minute from `start` on, at the puzzle "a".
fn learner(name: &str, start: u32, attempts: &[(Outcome, &[&str])]) -> Learner {
    let mut journal = Journal::default();
    for (minute, &(outcome, wrong)) in (start..).zip(attempts) {
        let attempt = serde_json::json!({
            "puzzle": "a", "outcome": outcome, "misses": wrong.len(), "wrong": wrong, "hints": 1, "millis": 0, "themes": ["pin"],
        });
        let attempt: Attempt = serde_json::from_value(attempt).unwrap();
        let at = format!("2027-03-01T10:{minute:02}:00Z").parse().unwrap();
        journal.record(at, Event::Attempt(attempt)).unwrap();
    }
    Learner::new(name.into(), &journal)
}

fn column(class: &[Learner]) -> Column<'_> {
    let mut puzzle = puzzle("4k4/9/4P4/9/9/9/9/9/9 b G", "G*5b");
    puzzle.id = "a".into();
    Column::of(&Arc::new(puzzle), &Library::of(AllPacks::default()), class)
}

#[test]
fn work_counts_up_to_the_first_solution() {
    let attempts: [(_, &[_]); 3] = [
        (Outcome::GaveUp, &["G*4b"]),
        (Outcome::Solved, &["G*4b"]),
        (Outcome::Left, &["G*6b"]),
    ];
    let class = [learner("Anna", 0, &attempts), learner("Ben", 0, &[])];
    let work = Work {
        is_solved: true,
        gave_up: true,
        misses: 2,
        hints: 2,
        wrong: vec!["G*4b".into()],
    };
    assert_eq!(column(&class).work, [Some(&work), None]);
    assert_eq!(class[0].weak_themes[0].0, "pin");
}

#[test]
fn the_commonest_wrong_answer_is_that_of_most_learners_and_can_be_played() {
    let class = [
        learner("Anna", 0, &[(Outcome::Left, &["G*6b", "R*4b"][..]); 5]),
        learner("Ben", 0, &[(Outcome::Left, &["R*4b", "G*4a", "G*4b"])]),
        learner("Ken", 0, &[(Outcome::Solved, &["", "R*4b", "G*4b"])]),
    ];
    let (answer, learners) = column(&class).commonest_wrong_answer().unwrap();
    assert_eq!(
        (&*answer.to_string(), learners, column(&class).missed_by()),
        ("G*4b", 2, 3)
    );
}

#[test]
fn an_earlier_copy_counts_once_and_two_learners_of_one_name_count_twice() {
    let left: (_, &[_]) = (Outcome::Left, &[]);
    let mut class = vec![
        (learner("Ken", 0, &[left]), "monday"),
        (learner("ken", 30, &[left]), "another"),
        (learner("Ken", 0, &[left, left]), "friday"),
        (learner("Anna", 0, &[]), "empty"),
    ];
    assert_eq!(drop_copies(&mut class), [("monday", "friday")]);
    assert_eq!(tell_apart(&mut class), [2]);
    let names = Vec::from_iter(class.iter().map(|(it, _)| &it.name));
    assert_eq!(names, ["Anna", "Ken", "ken (2)"]);
}
