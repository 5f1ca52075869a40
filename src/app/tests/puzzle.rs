use super::*;
use crate::app::view::Mode;
use crate::content::pack::testing::{FUTILE, TWO_GOLDS};
use crate::progress::{Daily, Level, Outcome};
use crate::trainer::daily;
use crate::trainer::settings::{Notation, Settings};

const DETOUR: &str = "5+R3/9/6kpG/9/9/4G4/5+R3/9/9 b SP";

fn one(sfen: &str, solution: &str) -> Learner {
    Learner::at(set_of(&[(sfen, solution)]))
}

fn two_golds() -> Learner {
    Learner::at(set_of(&[(TWO_GOLDS, "G*5c 5b5a G*5b"), (FUTILE, "")]))
}

fn rating(learner: &mut Learner) -> u32 {
    learner.context().summary().rating.points()
}

#[test]
fn a_wrong_check_is_answered_on_the_board_and_can_be_tried_again() {
    let mut learner = two_golds();
    learner.plays("S*5c").sees("You have no silver in hand.");
    learner
        .plays("G*1i")
        .sees("G*1i is legal, but it is not check.");
    learner.plays("G*4b").sees("After G*4b the king");
    learner
        .plays("G*5c")
        .sees("the king runs to 5a. Now mate in 1.");
    learner
        .plays("G*5b")
        .sees("Solved, after 1 miss. G*5b is checkmate");
    assert_eq!(learner.outcomes(), [(Outcome::Solved, 1)]);
}

#[test]
fn a_move_is_judged_by_a_job_and_stands_for_a_moment_before_the_reply() {
    let mut learner = two_golds();
    let king_on = |learner: &Learner, name| {
        learner
            .view()
            .board
            .as_ref()
            .unwrap()
            .setup
            .piece_at(square(name))
            .is_some()
    };
    learner.app.act(Action::Enter("G*5c".into()));
    assert!(learner.sees("Thinking").view().is_waiting);
    assert!(learner.memory.run_a_job());
    learner.app.act(Action::Tick);
    assert!(king_on(&learner, "5c") && king_on(&learner, "5b"));
    assert_eq!(learner.view().board.as_ref().unwrap().mode, Mode::Wait);
    // The next move need not wait for the pause.
    learner.plays("G*5b").sees("Solved!");
}

#[test]
fn a_slower_mate_is_no_miss() {
    let mut learner = one(DETOUR, "");
    learner
        .plays("4a4d")
        .sees("still mates, but")
        .does(&[Undo, Next, Yes]);
    assert_eq!(learner.outcomes(), [(Outcome::Left, 0)]);
}

#[test]
fn a_bare_position_gets_its_length_theme_and_rating() {
    let mut learner = one("4k4/9/4P4/9/9/9/9/9/9 b G", "");
    learner
        .sees("Mate in 1")
        .plays("G*5b")
        .sees("Theme: head gold.")
        .sees("The puzzle is rated about");
}

#[test]
fn skipping_is_free_before_the_first_check_and_asked_about_after_it() {
    let mut learner = two_golds();
    learner
        .does(&[Next])
        .sees("No. 2")
        .does(&[Next])
        .sees("No. 1");
    learner
        .plays("G*5c")
        .does(&[Next])
        .sees("It counts as a miss.")
        .does(&[No])
        .sees("No. 1");
    assert_eq!(learner.outcomes(), []);
    assert_eq!(learner.does(&[Next, Yes]).outcomes(), [(Outcome::Left, 0)]);
}

#[test]
fn giving_up_is_asked_about_and_a_move_is_a_no() {
    let mut learner = two_golds();
    learner
        .does(&[Solution])
        .sees("Give up")
        .does(&[Cancel])
        .sees_no("Give up");
    learner.does(&[Solution]).act(Hint.into()).sees("Give up");
    learner.plays("G*5c G*5b").sees("Solved!").act(Yes.into());
    assert_eq!(learner.outcomes(), [(Outcome::Solved, 0)]);
}

#[test]
fn giving_up_shows_the_solution_and_next_passes_over_what_is_solved() {
    let mut learner = two_golds();
    learner.does(&[Solution, Yes]).sees("G*5c K-5a G*5b");
    learner
        .does(&[Next])
        .plays("1e2d")
        .sees("would just be captured");
    learner
        .does(&[TryBlock])
        .sees("Lx1")
        .does(&[Next, Next])
        .sees("No. 1");
    assert_eq!(
        learner.outcomes(),
        [(Outcome::GaveUp, 0), (Outcome::Solved, 0)]
    );
}

#[test]
fn a_puzzle_without_a_mate_says_so_and_costs_nothing() {
    let mut learner = one("4k4/9/9/9/9/9/9/9/9 b G", "G*5b");
    learner
        .sees("This puzzle has no mate")
        .plays("G*5b")
        .act(Solution.into())
        .does(&[Back]);
    assert_eq!(learner.outcomes(), []);
}

#[test]
fn only_todays_daily_adds_to_the_streak() {
    for (date, streak) in [
        ("2027-03-10", "Streak: 1 day"),
        ("2027-03-09", "No streak yet"),
    ] {
        let daily = Daily {
            date: date.parse().unwrap(),
            level: Level::Intermediate,
        };
        let mut learner = Learner::at(Route::Puzzle(Series::Daily(daily)));
        for &mv in daily::puzzle(daily).solution.iter().step_by(2) {
            learner.act(Action::Play(mv));
        }
        learner.sees("Solved!").sees(streak);
    }
}

#[test]
fn hints_come_one_at_a_time_and_follow_the_board() {
    let mut learner = two_golds();
    learner
        .does(&[Hint])
        .sees("Can you guard that square first?")
        .sees_no("Drop a gold.");
    learner
        .does(&[Hint; 3])
        .act(Hint.into())
        .sees("Drop a gold.")
        .sees("It goes to 5c.")
        .sees("Play G*5c.");
    learner.plays("G*4b").does(&[Proceed]).sees("Play G*5c.");
    learner
        .plays("G*5c")
        .does(&[Hint])
        .sees("must also cover 4a and 6a");
    learner
        .plays("G*5b")
        .sees("Solved, after 1 miss and 5 hints.");
    assert!(rating(&mut learner) < 1000);

    let mut learner = one(DETOUR, "");
    learner.plays("4a4d");
    while learner.outcomes().is_empty() {
        let words = learner.does(&[Hint; 4]).words();
        learner.enters(
            words
                .rsplit_once("★ Play ")
                .unwrap()
                .1
                .split_once('.')
                .unwrap()
                .0,
        );
    }
    assert_eq!(learner.outcomes(), [(Outcome::Solved, 0)]);
}

#[test]
fn only_misses_and_hints_cost_rating() {
    for (moves, commands, gains) in [
        ("S*5c G*1i", &[][..], true),
        ("G*4b", &[PlayOn, Undo, Proceed], false),
        ("", &[Why, Why], false),
    ] {
        let mut learner = two_golds();
        learner
            .plays(moves)
            .does(commands)
            .plays("G*5c G*5b")
            .sees("Your rating");
        let first = rating(&mut learner);
        assert_eq!(first > 1000, gains, "{moves}");
        assert_eq!(rating(learner.does(&[Again]).plays("G*5c G*5b")), first);
    }
}

#[test]
fn the_cover_is_shown_on_request_and_explains_the_mate() {
    let mut learner = two_golds();
    learner
        .does(&[Why])
        .sees("The pawn on 5d covers 5c.")
        .sees("Nothing covers 4a,");
    learner
        .does(&[Cancel])
        .sees_no("covers")
        .plays("G*5c G*5b")
        .does(&[Why])
        .sees("Why it is mate");
}

#[test]
fn playing_on_and_defending_cost_nothing() {
    let mut learner = two_golds();
    learner.plays("G*4b").does(&[PlayOn]).sees("Playing on");
    learner
        .plays("G*6d")
        .sees("After G*6d the king")
        .does(&[Back]);
    learner
        .plays("G*5c G*5b")
        .does(&[PlayOn])
        .sees("Your turn to defend");
    learner
        .plays("5b4b")
        .sees("gold on 5c")
        .plays("5b6a")
        .sees("After K-6a, G*6b is checkmate");
    learner
        .does(&[Undo])
        .plays("5b4a")
        .sees("G*4b is checkmate")
        .does(&[Back]);
    assert_eq!(learner.outcomes(), [(Outcome::Solved, 1)]);
    learner
        .does(&[Examine])
        .sees("A gold mates from straight in front");
    learner
        .act(Action::Choose(0))
        .sees("It is called head gold");
}

#[test]
fn reading_mode_keeps_the_board_still_and_judges_at_the_end() {
    let pieces = |learner: &mut Learner| {
        Vec::from_iter(learner.view().board.as_ref().unwrap().setup.pieces())
    };
    let mut learner = two_golds();
    let before = pieces(learner.does(&[SwitchMode]).plays("G*1i G*5c").does(&[Undo]));
    assert_eq!(pieces(learner.plays("G*5c 5b6a")), before);
    learner.plays("G*6b").sees("Solved!");
    learner
        .does(&[Again])
        .plays("G*4b")
        .sees("Next: the defence.");
    learner.plays("5b4b G*4c").sees("After G*4b the king");
}

#[test]
fn a_weak_defence_in_reading_mode_is_corrected_and_is_no_miss() {
    let mut learner = one("6S1k/9/9/7B1/9/9/9/9/9 b -", "2d3c+ 1a1b 3c2b");
    learner
        .does(&[SwitchMode])
        .plays("2d3c+ P*2b 3c2b")
        .sees("Yours was not the best defence");
    learner.plays("3c2b").sees("Solved!");
    assert_eq!(learner.outcomes(), [(Outcome::Solved, 0)]);
}

#[test]
fn an_imported_problem_says_what_is_unproved_and_what_its_composer_meant() {
    let memory = crate::platform::memory::Memory::default();
    let pack = include_str!("../../../tests/samples/format-1-imported/club.toml");
    memory.write("puzzles/club.toml", pack);
    let mut learner = Learner::on(memory, |_| vec![Route::Sets]);
    learner
        .chooses("Imported")
        .sees("Mate in 1")
        .plays("G*5b")
        .sees("by a longer way: G*4b K-6a G*6b");
    learner
        .does(&[Next])
        .sees("A two-king problem")
        .plays("4h1h")
        .sees("Solved!");
    learner.app.act(Next.into());
    learner
        .sees("Not proved")
        .settle()
        .sees_no("Not proved")
        .sees("Mate in 3");
}

#[test]
fn an_estimated_length_is_called_so_until_the_solver_has_the_true_one() {
    let memory = crate::platform::memory::Memory::default();
    let pack = include_str!("../../../tests/samples/format-1-estimated/club.toml");
    memory.write("puzzles/club.toml", pack);
    let mut learner = Learner::on(memory, |_| vec![Route::Sets]);
    learner.chooses("Estimated").app.act(Next.into());
    learner
        .sees("Mate in about 5 (not proved)")
        .sees("The solver is still searching")
        .settle()
        .sees_no("not proved")
        .sees("Mate in 3");
}

const LURE: (&str, &str) = ("3gk4/3bp1G2/5r3/5B3/9/9/9/9/9 b G", "4d3c+ 4c3c G*4a");

fn has_a_piece_on(learner: &Learner, name: &str) -> bool {
    let board = learner.view().board.as_ref().unwrap();
    board.setup.piece_at(square(name)).is_some()
}

#[test]
fn the_verdict_comes_first_and_then_the_idea_is_played_out() {
    let mut learner = one(LURE.0, LURE.1);
    learner.app.act(Action::Enter("G-4a".into()));
    assert!(learner.memory.run_a_job());
    learner.app.act(Action::Tick);
    learner.app.act(Action::Dismiss);
    learner
        .sees("the king takes your gold")
        .sees_no("If you go on");
    assert!(!learner.view().is_waiting);
    learner
        .settle()
        .sees("If you go on with G*4b Rx4b, you have no check left.");
    learner.sees_no("nothing guards").sees_no("B-3c");
    assert!(!has_a_piece_on(&learner, "4b"));
    assert!(has_a_piece_on(learner.does(&[Forward]), "4b"));
    assert!(!has_a_piece_on(learner.does(&[Last]), "4c"));
    learner.plays("B-3c+ G*4a").sees("Solved, after 1 miss.");
}

#[test]
fn a_recapture_is_written_as_one_in_hints_verdicts_and_notes() {
    let mut learner = one(
        "9/6gpn/6psk/7R1/7S1/9/9/9/9 b G",
        "G*1d 2c1d 2d1d 1c2c 1d1c+ 2c1c S*1d",
    );
    let japanese = |settings: &mut Settings| settings.notation = Some(Notation::Japanese);
    learner.context().change_settings(japanese);
    learner.plays("G*1d").does(&[Hint; 4]).sees("Play ▲同飛.");
    learner.plays("2e1d").sees("After ▲同銀");
    learner
        .does(&[Proceed])
        .plays("2d1d")
        .sees("▲同飛 is right");
    learner
        .does(&[Solution, Yes, Forward, Forward])
        .sees("▲同飛 takes the silver");
}

#[test]
fn the_first_hint_names_the_obstacle() {
    let mut learner = one(LURE.0, LURE.1);
    learner
        .does(&[Hint])
        .sees("The rook on 4c stops the check that you need.")
        .sees_no("bishop");
}

#[test]
fn the_main_line_of_the_tree_can_be_read_before_the_tries_are_proved() {
    let mut learner = one(LURE.0, LURE.1);
    learner.does(&[Solution, Yes]).app.act(NextItem.into());
    assert!(learner.memory.run_a_job());
    learner.app.act(Action::Tick);
    learner.app.act(Last.into());
    learner.sees("G*4a is mate").sees_no("Checks that fail");
    learner.settle().sees("Checks that fail");
    learner.sees("G*4a is mate").sees_no("Still looking");
}

#[test]
fn the_tree_opens_only_after_the_puzzle_and_has_every_try() {
    let mut learner = one(LURE.0, LURE.1);
    learner.act(NextItem.into()).sees_no("Main line");
    learner
        .does(&[Cancel, Solution, Yes])
        .sees("to draw the rook away from 4c");
    learner
        .does(&[NextItem])
        .sees("Main line")
        .sees("Play G*4a first");
    learner.does(&[Last]).sees("G*4a is mate");
    learner
        .chooses("G*4a")
        .sees("The rook on 4c is the trouble");
    assert!(has_a_piece_on(&learner, "4c") && has_a_piece_on(&learner, "4a"));
    assert!(!has_a_piece_on(learner.does(&[Forward]), "4c"));
    learner.does(&[Back]).sees("The solution");
}

#[test]
fn enter_is_named_wherever_it_goes_on() {
    let label = |learner: &Learner| learner.view().offer_of(Proceed).unwrap().label.clone();
    let set = || set_of(&[("4k4/9/4P4/9/9/9/9/9/9 b G 1", "G*5b")]);
    assert_eq!(label(Learner::at(set()).plays("G*5b")), "next");
    assert_eq!(
        label(Learner::at(set()).does(&[Solution, Yes])),
        "try again"
    );
}
