use super::*;
use crate::app::Direction;
use crate::app::view::Settings;
use crate::content::salvage;
use crate::progress::{Daily, Event, Level};
use crate::trainer::daily;
use crate::trainer::review::waits_for;
use crate::trainer::settings::Coordinates;

fn solve<'a>(learner: &'a mut Learner, date: &str) -> &'a mut Learner {
    let daily = Daily {
        date: date.parse().unwrap(),
        level: Level::Beginner,
    };
    learner
        .act(Action::Play(daily::puzzle(daily).solution[0]))
        .sees("Solved!")
}

#[test]
fn the_first_run_asks_once_and_later_ones_lead_with_today() {
    let mut learner = Learner::at_home();
    solve(
        learner
            .sees("I am new to shogi")
            .chooses("I know the rules"),
        "2027-03-10",
    );
    learner
        .does(&[Back])
        .sees("✓ Daily puzzle")
        .sees("Streak: 1 day")
        .sees_no("I am new");
    learner
        .set_time("2027-03-11T00:00:01+09:00")
        .sees("Streak: 1 day")
        .sees_no("✓ Daily puzzle");
}

#[test]
fn every_row_of_the_five_places_leads_somewhere_and_looking_stores_nothing() {
    let mut learner = Learner::at_home();
    assert_eq!(
        learner.view().tabs.as_ref().unwrap().names,
        ["Today", "Learn", "Solve", "Play", "You"]
    );
    for place in 1..5 {
        for row in 0..learner.act(Action::OpenTab(place)).view().list.len() {
            assert_eq!(
                learner.act(Action::Choose(row)).app.depth(),
                2,
                "{place} {row}"
            );
            assert!(learner.does(&[Back]).view().is_home);
        }
    }
    assert_eq!(learner.memory.names(), [""; 0]);
}

#[test]
fn the_calendar_opens_past_days_which_mend_no_streak() {
    let mut learner = Learner::at_home();
    learner
        .chooses("Solve")
        .chooses("Calendar")
        .act(Action::Choose(10))
        .sees("not come yet");
    solve(learner.act(Action::Choose(9)), "2027-03-10").does(&[Back]);
    learner
        .act(Action::Point(Direction::Left))
        .sees("9 March 2027");
    solve(learner.act(Action::Choose(8)), "2027-03-09")
        .does(&[Back])
        .sees("Streak: 1 day");
    let days = &learner.view().month.as_ref().unwrap().days;
    assert_eq!(
        [7, 8, 9].map(|day| days[day].0),
        [None, Some('✓'), Some('★')]
    );
}

#[test]
fn a_learners_pack_is_browsed_beside_a_broken_one() {
    let memory = crate::platform::memory::Memory::default();
    memory.write("puzzles/bad.toml", "title = ");
    memory.write(
        "puzzles/club.toml",
        "[[puzzle]]\nsfen = '8k/9/8P/9/9/9/9/9/9 b G'",
    );
    let mut learner = Learner::on(memory, |_| Vec::new());
    learner
        .sees("bad.toml:1:")
        .chooses("Solve")
        .chooses("Puzzles");
    learner
        .chooses("club")
        .sees("club · No. 1")
        .sees("Mate in 1");
    learner
        .plays("G*1b")
        .does(&[Back])
        .sees("✓ club")
        .sees("1 of 1 solved");
    learner
        .does(&[Expand])
        .sees("✓ 1 Find the mate")
        .does(&[Help])
        .sees("bad.toml:1:");
}

#[test]
fn a_setting_shows_at_once_and_is_kept() {
    let mut learner = Learner::at(Route::Settings);
    learner.sees("Bx2b+").chooses("Squares").sees("Bxh8+");
    let (kept, _) = salvage::<Settings>(&learner.context().folder.settings());
    assert_eq!(kept.coordinates, Coordinates::Chess);
    learner.does(&[PreviousValue]).sees("Bx2b+");
}

#[test]
fn a_missed_puzzle_and_rule_come_back_tomorrow_with_the_puzzle_mirrored() {
    let mut learner = Learner::at_home();
    learner
        .chooses("I know the rules")
        .does(&[Solution, Yes])
        .sees("It comes back tomorrow.");
    let rules: std::sync::Arc<[_]> = ["two-pawns", "a rule of a later release"]
        .map(String::from)
        .into();
    let (drill, missed) = ("drops".into(), rules.clone());
    learner.context().record(Event::Quiz {
        drill,
        rules,
        missed,
        correct: false,
    });
    learner.does(&[Back]).sees_no("Reviews");
    learner
        .set_time("2027-03-11T00:00:01+09:00")
        .act(Action::Choose(0));
    solve(&mut learner, "2027-03-11")
        .does(&[Back])
        .sees("Reviews 1 puzzle and 1 rule");
    let (date, level) = ("2027-03-10".parse().unwrap(), Level::Beginner);
    let mirrored = daily::puzzle(Daily { date, level }).solution[0]
        .map_squares(crate::shogi::Square::mirrored);
    learner
        .act(Action::Choose(0))
        .act(Action::Play(mirrored))
        .sees("Solved!");
    learner.does(&[Proceed]).sees("Drop quiz");
    assert_eq!(learner.context().due().len(), 1);
}

#[test]
fn midnight_and_a_new_time_zone_in_mid_puzzle_keep_the_streak() {
    for later in [
        "2027-03-11T00:05:00+09:00",
        "2027-03-10T05:00:00-10:00",
        "2027-03-11T04:00:00+13:00",
    ] {
        let mut learner = Learner::at_home();
        learner
            .set_time("2027-03-10T23:55:00+09:00")
            .chooses("I know the rules");
        solve(learner.set_time(later), "2027-03-10").sees("Streak: 1 day");
    }
}

#[test]
fn full_storage_is_named_and_the_learner_goes_on_and_loses_nothing() {
    let mut learner = Learner::at_home();
    learner.chooses("I know the rules").memory.set_full(true);
    solve(&mut learner, "2027-03-10")
        .sees("your progress is not being saved")
        .sees("Streak: 1 day");
    learner.memory.set_full(false);
    let Learner { app, memory } = learner;
    drop(app);
    Learner::on(memory, |_| Vec::new()).sees("Streak: 1 day");
}

#[test]
fn the_help_lists_what_works_and_can_do_it() {
    let mut learner = Learner::at_home();
    let hint = learner
        .chooses("I know the rules")
        .view()
        .offers
        .iter()
        .position(|it| it.action == Hint.into());
    learner
        .does(&[Help])
        .sees("hint")
        .act(Action::TakeUp(hint.unwrap()))
        .sees("Mate in 1")
        .sees("★");
}

#[test]
fn the_first_answer_sets_a_provisional_rating_that_the_journal_keeps() {
    for (answer, start) in [("I am new", 400), ("I know the rules", 900)] {
        let mut learner = Learner::at_home();
        learner.chooses(answer).does(&[Back]).chooses("Solve");
        learner
            .chooses("Train")
            .sees(&format!("Rating {start} (provisional)"));
        learner.does(&[Solution, Yes]).sees("still provisional");
        // Whoever knows the rules may have been given a tactic.
        let ratings =
            ["mate", "tactic"].map(|it| learner.context().summary().rating_for(it).points());
        let points = ratings[0].min(ratings[1]);
        assert!((start - 60..start).contains(&points), "{points}");
        // This one is opened with no answer in its settings.
        let mut elsewhere = Learner::on(learner.memory, |_| Vec::new());
        elsewhere
            .chooses("Solve")
            .sees(&format!("{points}, provisional"));
    }
}

#[test]
fn looking_at_a_level_stores_nothing_and_home_ticks_only_its_own() {
    let mut learner = Learner::at_home();
    learner
        .chooses("Solve")
        .chooses("Calendar")
        .does(&[NextLevel]);
    learner.sees("▸ Intermediate").act(Action::Choose(9));
    learner
        .sees("Your own level stays Beginner")
        .does(&[NextLevel, Browse]);
    learner
        .sees("▸ Advanced")
        .does(&[Back, NextLevel, NextLevel, NextLevel]);
    assert_eq!(learner.memory.names(), [""; 0]);
    let (date, level) = (learner.context().today(), Level::Intermediate);
    for &mv in daily::puzzle(Daily { date, level })
        .solution
        .iter()
        .step_by(2)
    {
        learner.act(Action::Play(mv));
    }
    learner.does(&[Back]).sees("Intermediate: solved");
    assert_eq!(learner.words().matches('✓').count(), 1);
    learner.does(&[Back]).sees("Streak: 1 day");
    learner.sees("Daily puzzle mate in 1").sees_no("✓ Daily");
}

#[test]
fn a_review_waits_until_it_is_within_reach_and_a_saved_mate_is_no_miss() {
    let memory = crate::platform::memory::Memory::default();
    let pack = "[[puzzle]]\nid = 'short'\nsfen = '8k/9/8P/9/9/9/9/9/9 b G'\nsolution = ['G*1b']\n\
        [[puzzle]]\nid = 'long'\nsfen = '9/9/8k/9/8P/9/9/9/9 b 3G'\n\
        solution = ['G*1d', '1c1b', 'G*1c', '1b1a', 'G*1b']";
    memory.write("puzzles/my-games.toml", pack);
    let mut learner = Learner::on(memory, |_| Vec::new());
    learner.chooses("I am new").does(&[Back]);
    for puzzle in ["long", "short"].map(String::from) {
        learner.context().record(Event::Saved { puzzle });
    }
    learner.settle().sees("Reviews 1 puzzle").chooses("Reviews");
    learner
        .sees("You saved this position")
        .sees_no("You missed");
    learner.plays("G*1b").sees("Solved!").does(&[Back]);

    learner
        .chooses("Daily")
        .does(&[NextLevel, NextLevel, Solution, Yes]);
    learner.sees("once your rating reaches").does(&[Back]);
    learner
        .set_time("2027-06-01T09:00:00+09:00")
        .sees("Reviews 1 puzzle");
    learner
        .chooses("Reviews")
        .sees_no("You missed")
        .does(&[Solution, Yes, Back]);
    learner.set_time("2027-07-01T09:00:00+09:00");
    learner.chooses("Reviews").sees("You missed");

    let context = learner.context();
    let mut journal = crate::progress::Journal::default();
    journal.assume_start(Some(900));
    let puzzle = context.library().puzzle("long").cloned().unwrap();
    assert_eq!(waits_for(&puzzle, context.summary()), Some(769));
    assert_eq!(waits_for(&puzzle, journal.summary()), None);
}
