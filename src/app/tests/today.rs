use super::*;
use crate::progress::Event;
use crate::trainer::daily;

fn rows(learner: &Learner) -> Vec<String> {
    let rows = learner.view().list.iter();
    Vec::from_iter(rows.map(|it| format!("{}{}", if it.done { "✓" } else { "" }, it.label)))
}

fn finish_lesson(learner: &mut Learner, id: &str) {
    learner
        .context()
        .record(Event::Lesson { lesson: id.into() });
    learner.settle();
}

#[test]
fn a_newcomer_has_lessons_until_puzzles_can_be_understood() {
    let mut learner = Learner::at_home();
    learner.chooses("I am new").does(&[Back]);
    learner
        .sees("About 8 minutes to go Next lesson")
        .sees("When you are ready Daily puzzle");
    finish_lesson(&mut learner, "board");
    learner.sees("About 4 minutes").sees_no("Train");
    finish_lesson(&mut learner, "squares");
    learner.sees("Done for today! Go on, if you like ✓ Lessons 2 / 2");
    let first = daily::puzzle(learner.context().daily()).solution[0];
    learner.chooses("Daily puzzle").act(Action::Play(first));
    learner
        .does(&[Back])
        .sees("Done for today")
        .sees_no("Train");
    finish_lesson(&mut learner, "mate");
    learner
        .set_time("2027-03-11T09:00:00+09:00")
        .sees("About 10 minutes");
    assert_eq!(rows(&learner), ["Next lesson", "Daily puzzle", "Train"]);
}

#[test]
fn a_backlog_of_reviews_takes_only_its_share_and_the_day_ends() {
    let mut learner = Learner::at_home();
    learner
        .chooses("I know the rules")
        .does(&[Back])
        .sees("Train 0 / 5");
    for puzzle in &learner.context().library().mates[..20] {
        let puzzle = puzzle.id.clone();
        learner.context().record(Event::Saved { puzzle });
    }
    learner
        .settle()
        .sees("About 10 minutes")
        .sees("Reviews 3 puzzles Train 0 / 2");
    let first = daily::puzzle(learner.context().daily()).solution[0];
    learner
        .act(Action::Choose(0))
        .act(Action::Play(first))
        .does(&[Back]);
    learner
        .sees("About 9 minutes")
        .act(Action::Choose(0))
        .does(&[Solution, Yes, Back]);
    learner
        .sees("Reviews 2 puzzles Train 0 / 2")
        .act(Action::Choose(0));
    learner.does(&[Solution, Yes, Next, Solution, Yes, Next]);
    assert_eq!(
        rows(&learner),
        ["Train", "Next lesson", "✓Daily puzzle", "✓Reviews"]
    );
    learner
        .act(Action::Choose(0))
        .does(&[Solution, Yes, Next])
        .sees_no("today's training");
    learner
        .does(&[Solution, Yes, Next])
        .sees("today's training")
        .does(&[Back]);
    finish_lesson(learner.sees("About 4 minutes"), "placement");
    learner.sees("Done for today").sees("✓ Reviews 10 puzzles");
    learner
        .set_time("2027-03-11T09:00:00+09:00")
        .sees("About 10 minutes")
        .sees_no("✓");
}
