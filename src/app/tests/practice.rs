use super::*;
use crate::progress::{Attempt, Event, Outcome};
use crate::trainer::timed_run::TimedRun;

/// Three weeks of a learner who overlooks pins and the rule of two pawns.
pub(crate) fn three_weeks() -> Learner {
    let mut learner = Learner::at(Route::Stats(0));
    learner.sees("No weak spot shows yet.");
    for number in 0..60_u32 {
        learner.set_time(&format!(
            "2027-03-{:02}T09:30:00+09:00",
            1 + number * number / 170
        ));
        let pin = number % 4 == 0;
        learner.context().record(Event::Attempt(Attempt {
            puzzle: format!("deleted-{number}"),
            kind: None,
            outcome: Outcome::Solved,
            misses: u32::from(pin && number % 3 > 0),
            wrong: Vec::new(),
            hints: 0,
            millis: 20_000 + number * 900,
            rating: Some(700 + 8 * number),
            daily: None,
            began: None,
            plies: Some(if number < 20 { 1 } else { 3 }),
            themes: [if pin { "pin" } else { "head-gold" }.into()].into(),
        }));
    }
    for correct in [true, false, false, false, false, false, false, true] {
        let rules = vec!["two-pawns".to_owned()];
        let missed = if correct { Vec::new() } else { rules.clone() };
        learner.context().record(Event::Quiz {
            drill: "drops".into(),
            rules: rules.into(),
            missed: missed.into(),
            correct,
        });
    }
    learner.context().record(Event::Run { solved: 9 });
    learner.settle();
    learner
}

#[test]
fn a_weak_spot_leads_to_practice() {
    let mut learner = three_weeks();
    learner
        .act(Action::Choose(0))
        .sees("Drop quiz")
        .does(&[Back]);
    learner.act(Action::Choose(1)).sees("Train · Pin");
}

#[test]
fn a_run_gets_harder_ends_on_three_misses_or_on_time_and_keeps_the_best() {
    let mut twin = Learner::at(Route::TimedRun);
    let context = twin.context();
    let mut run = TimedRun::new(context.seed(), context.now());
    let serve = |_| {
        run.serve(&context.library().mates)
            .inspect(|puzzle| run.score(puzzle, true))
            .unwrap()
    };
    let puzzles: Vec<_> = (0..20).map(serve).collect();
    assert!(puzzles[19].rating > puzzles[10].rating && puzzles[10].rating > puzzles[0].rating);

    let mut learner = Learner::at(Route::TimedRun);
    learner
        .sees("in 5 minutes")
        .chooses("Start")
        .sees("5:00 left");
    for &mv in puzzles[..2]
        .iter()
        .flat_map(|puzzle| puzzle.solution.iter().step_by(2))
    {
        learner.act(Action::Play(mv));
    }
    assert!(
        [Hint, Solution, Why]
            .iter()
            .all(|&help| learner.view().offer_of(help).is_none())
    );
    learner.does(&[Next, Yes]).sees("2 solved · 1 of 3 misses");
    learner
        .does(&[Next, Yes, Next, Yes])
        .sees("you solved 2. That is your best yet!");
    learner
        .act(Action::Choose(0))
        .sees("Missed in the run · No. 1")
        .does(&[Back]);

    learner
        .set_time("2027-03-10T10:00:00+09:00")
        .chooses("Run again");
    learner
        .set_time("2027-03-10T10:04:00+09:00")
        .sees("1:00 left");
    learner
        .set_time("2027-03-10T08:00:00+09:00")
        .sees("1:00 left");
    learner
        .set_time("2027-03-10T08:01:00+09:00")
        .sees("Time is up: you solved 0.");
    let journal = learner.context().journal();
    assert_eq!(
        journal.entries().last().unwrap().event,
        Event::Run { solved: 0 }
    );
    let summary = journal.summary();
    assert_eq!(
        (summary.best_runs[0].0, summary.puzzles_attempted()),
        (2, 5)
    );
    assert_eq!(summary.rating.history(), []);
}

#[test]
fn the_path_goes_on_in_order_and_a_shelf_trains() {
    let mut learner = Learner::at(Route::Sets);
    learner.chooses("The path").sees("The path · No. 1");
    let first = crate::content::pack::graded_path().next().unwrap();
    let first = learner.context().library().puzzle(first).unwrap().solution[0];
    learner.plays(&first.to_string()).sees("1 of 200 solved");
    learner.does(&[Next]).sees("The path · No. 2");

    let mut learner = Learner::at(Route::Sets);
    learner.chooses("From games").sees("From computer game");
    learner.sees_no("No. ");
}
