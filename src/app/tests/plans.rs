//! The steps that the engine judges, drills, practice, and the placement test.

use super::course::{at, solve};
use super::*;
use crate::content::lesson::Audience;
use crate::platform::memory::Memory;

#[test]
fn a_plan_is_accepted_in_any_order_and_by_any_way_that_reaches_its_position() {
    for order in ["5i6h 6h7h 4i5h", "4i5h 5i6h 6h7h", "5i6h 4i5h 6h7h"] {
        at("opening", "build").plays(order).sees("Solved!");
    }
    at("climbing-silver", "climb")
        .plays("3i3h 3h2g 2g2f")
        .sees("Solved!");
    // The king goes by 3i, once the silver has left it.
    at("mino", "build")
        .plays("3i3h 5i4h 4h3i 3i2h 6i5h")
        .sees("Solved!");
}

#[test]
fn a_move_that_cannot_wait_is_not_put_off() {
    at("central-rook", "start")
        .plays("5g5f 7g7f 2h5h")
        .sees("not this lesson's plan")
        .plays("8h7g 2h5h")
        .sees("Solved!");
}

#[test]
fn a_sound_move_outside_the_plan_is_no_miss_and_a_poor_one_gets_its_cause() {
    at("opening", "build")
        .plays("9g9f")
        .sees("P-9f is sound")
        .plays("5i6h 6h7h 4i5h")
        .sees("Solved!");
    at("attacked", "save")
        .plays("1g1f")
        .sees("The silver on 5f was under attack")
        .does(&[Proceed])
        .plays("5f5e")
        .sees("White's bishop guards that pawn.")
        .does(&[Proceed])
        .plays("5f6g")
        .sees("after 2 misses");
}

#[test]
fn a_forced_mate_that_is_thrown_away_is_not_called_sound() {
    at("second-game", "silver")
        .plays("9g9f")
        .sees_no("is sound");
    at("second-game", "silver")
        .plays("4a5a")
        .sees_no("a piece to take");
}

#[test]
fn any_good_move_that_meets_the_goal_is_accepted() {
    at("numbers", "add").plays("L*2g").sees("L*2g works too");
    at("numbers", "add")
        .plays("L*2c")
        .sees_no("Solved")
        .sees_no("works too");
}

#[test]
fn playing_on_takes_back_a_piece_given_away_even_with_a_large_handicap() {
    at("look-round", "play")
        .plays("8h4d")
        .sees("puts the bishop where")
        .does(&[Proceed])
        .plays("2g2f")
        .sees("White answers");
    at("ten-pieces", "horse")
        .plays("7g7f 8h3c+")
        .sees("puts the horse where");
}

#[test]
fn a_castle_comes_back_the_next_day_as_it_was_taught_and_then_later() {
    let mut learner = at("boat", "drill");
    let order = "3i4h 5i6h 6h7h 4i5h";
    learner.set_time("2027-03-10T09:00:00Z").plays(order);
    learner.sees("comes back tomorrow").context().library();
    assert_eq!(learner.context().due().len(), 0);
    let mut learner = Learner::on(learner.memory.clone(), |_| Vec::new());
    learner
        .set_time("2027-03-11T09:00:00Z")
        .chooses("Reviews")
        .sees("The boat castle")
        .plays(order)
        .sees("Solved!")
        .sees("It comes back in");
}

#[test]
fn a_chapter_ends_in_tactics_or_in_a_game_that_names_the_castles() {
    at("look-round", "practice")
        .does(&[Proceed])
        .sees("Find the best move")
        .does(&[Back])
        .sees("End of the lesson");
    at("breaking-yagura", "practice")
        .does(&[Proceed])
        .sees("Black: static rook, Yagura castle")
        .sees("White: Yagura castle");
}

#[test]
fn the_placement_test_passes_over_just_what_was_answered_at_the_first_try() {
    let mut learner = at("placement", "pieces");
    let test = learner.context().course().lesson("placement").cloned();
    let test = test.unwrap();
    for step in &test.steps {
        match step.id.as_str() {
            "counting" => solve(learner.chooses("Yes"), &test, step).does(&[Proceed]),
            "tesuji" => learner.does(&[Next]),
            _ => solve(&mut learner, &test, step).does(&[Proceed]),
        };
    }
    learner.sees("Next lesson: Attacked and guarded");
    let context = learner.context();
    let (summary, settings) = (context.summary(), &context.settings);
    let left = (context.course()).unfinished(context.audience(), summary, settings);
    let left = Vec::from_iter(left.map(|it| it.id.as_str()));
    assert_eq!(
        left[3..6],
        ["look-round", "breaking-mino", "breaking-yagura"]
    );
    assert_eq!(
        (context.audience(), summary.lessons_done()),
        (Audience::Beginners, 0)
    );
    let known = format!("0 done and {} known, of 86", summary.placed_past.len());
    let mut map = Learner::on(learner.memory.clone(), |_| vec![Route::Course]);
    map.sees(&known).act(Action::Focus(2));
    map.sees("the new result replaces the old")
        .sees_no("resumes");
}

#[test]
fn the_stored_plans_drills_and_placement_open_whole() {
    let memory = Memory::default();
    let lesson = include_str!("../../../tests/samples/format-1-plans/club.toml");
    let journal = include_str!("../../../tests/samples/format-1-plans/progress.jsonl");
    memory.write("lessons/club.toml", lesson);
    memory.write("progress.jsonl", journal);
    let mut learner = Learner::on(memory, |_| Vec::new());
    learner
        .sees("How to win")
        .chooses("Reviews")
        .sees("Two pawns")
        .plays("7g7f 2g2f")
        .sees("Solved!");
    let source = crate::content::Source::new("club.toml", lesson);
    assert_eq!(crate::content::lesson::verify(&source, false).flaws, []);
}
