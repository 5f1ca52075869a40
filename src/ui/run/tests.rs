use super::*;
use crate::progress::Event;
use crate::ui::testing::Harness;

/// The library's puzzles as a run with the same seed serves them, while each is solved.
fn foreseen(count: usize) -> Vec<Arc<Puzzle>> {
    let mut twin = Harness::new(80, 24, |_| Box::new(RunScreen::default()));
    let app = twin.app();
    let mut run = Run::new(app.seed(), app.now());
    let serve = |_| {
        let puzzle = run.serve(&app.library().all).unwrap();
        run.score(&puzzle, true);
        puzzle
    };
    (0..count).map(serve).collect()
}

#[test]
fn a_run_gets_harder_ends_on_three_misses_or_on_time_and_keeps_the_best() {
    let puzzles = foreseen(20);
    assert!(puzzles[19].rating > puzzles[10].rating && puzzles[10].rating > puzzles[0].rating);
    let mut screen = Harness::new(80, 24, |_| Box::new(RunScreen::default()));
    screen
        .shows("in 5 minutes")
        .press(Input::Enter)
        .shows("5:00 left");
    for mv in puzzles[..2]
        .iter()
        .flat_map(|puzzle| puzzle.solution.iter().step_by(2))
    {
        screen.type_text(&format!("{mv}\n"));
    }
    screen.type_text("hswn").shows("2 solved · 1 of 3 misses");
    screen
        .type_text("nn")
        .shows("you solved 2. That is your best yet!");
    screen
        .press(Input::Enter)
        .shows("Missed in the run · No. 1")
        .press(Input::Esc);

    screen
        .click_text("Run again")
        .set_time("2027-03-10T09:34:00+09:00")
        .shows("1:00 left");
    screen
        .set_time("2027-03-10T08:00:00+09:00")
        .shows("1:00 left");
    screen
        .set_time("2027-03-10T08:01:00+09:00")
        .shows("Time is up: you solved 0.");
    let journal = screen.app().journal();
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
