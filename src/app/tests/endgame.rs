use std::sync::Arc;

use super::*;
use crate::app::view::Mode;
use crate::content::pack::{Puzzle, PuzzleKind};
use crate::progress::{Event, Outcome};
use crate::solver::Limits;
use crate::trainer::goal::{Endgame, Goal, Mate, Ruling, Submission};
use crate::trainer::library::Set;
use crate::tsume::endgame::EndgameSolver;

pub(crate) const PINCER: &str = "4k4/2+P1p4/9/9/9/9/9/9/9 b 2G";
const CHECK_FIRST: &str = "7k1/5GPpp/9/9/9/9/9/9/9 b -";
pub(crate) const THREATENED: &str = "9/9/9/9/9/9/PPP6/1K2+r4/LN7 b GPg";
const NO_MATE: &str = "4k4/9/9/4P4/9/9/9/9/9 b 2G";

pub(crate) fn one(kind: PuzzleKind, sfen: &str) -> Learner {
    let problem = kind.problem(sfen.parse().unwrap(), None).unwrap();
    let puzzle = Arc::new(Puzzle::of_kind(kind, problem.with_the_rest()));
    Learner::at(Route::in_set(
        Set::titled("Endgames".into(), vec![puzzle]),
        0,
        true,
    ))
}

fn play_through<G: Goal>(learner: &mut Learner, puzzle: &Puzzle) {
    let (mut goal, limits) = (G::new(puzzle), Limits::none());
    let mut puzzle = puzzle.clone();
    goal.study(&mut puzzle, &limits);
    let mut position = Some(puzzle.position().clone());
    while let Some(at) = position {
        let mv = goal.best_line(&at, &limits).unwrap()[0];
        let verdict = goal.judge(&Submission::new(at.clone(), mv), &limits);
        position = verdict.reply().map(|reply| at.after(mv).after(reply));
        learner.act(Action::Play(mv));
    }
}

/// Makes the right moves of a puzzle that is on the screen, against the replies that the app's own judge will give.
pub(crate) fn solve<'a>(learner: &'a mut Learner, puzzle: &Puzzle) -> &'a mut Learner {
    if puzzle.kind != PuzzleKind::MateOrNot {
        play_through::<Endgame>(learner, puzzle);
        return learner;
    }
    let (start, mut solver) = (
        puzzle.position(),
        EndgameSolver::on(&puzzle.problem, &Limits::none()),
    );
    let deciding_check = solver.deciding_check(start).unwrap().unwrap();
    learner.act(Action::Choose(usize::from(!deciding_check.mates)));
    match deciding_check.mates {
        true => play_through::<Mate>(learner, puzzle),
        false => play_through::<Endgame>(learner, &puzzle.at(start.after(deciding_check.check))),
    }
    learner
}

#[test]
fn each_way_to_miss_a_brinkmate_has_its_own_answer() {
    let mut learner = one(PuzzleKind::Brinkmate, PINCER);
    learner.sees("Brinkmate in 1");
    learner
        .plays("G*6b")
        .sees("G*6b is a check that leads nowhere");
    learner.plays("G*1i").sees("G*1i threatens nothing");
    learner.plays("G*3c").sees("G*3c threatens").sees("defends");
    learner
        .plays("G*3b")
        .sees("G*3b is brinkmate")
        .sees("Now mate in");
    learner.does(&[Solution, Yes]);
    assert_eq!(learner.outcomes(), [(Outcome::GaveUp, 3)]);
}

#[test]
fn a_reply_that_is_hard_to_find_is_taken_from_the_study() {
    one(PuzzleKind::Brinkmate, "9/9/6p2/6+PS1/7k1/7l1/7p1/9/9 b 2G")
        .plays("G*1h")
        .sees("G*1h threatens");
}

#[test]
fn after_a_brinkmate_every_other_reply_can_be_tried() {
    let mut learner = one(PuzzleKind::Brinkmate, PINCER);
    learner.does(&[Solution, Yes, PlayOn]).plays("R*1i");
    assert_eq!(learner.view().board.as_ref().unwrap().mode, Mode::Look);
    learner.sees("mate");
}

#[test]
fn a_brinkmate_in_3_goes_on_to_the_quiet_move() {
    let mut learner = one(PuzzleKind::Brinkmate, CHECK_FIRST);
    learner.sees("Brinkmate in 3");
    learner.plays("3b3a+").sees("Now find the brinkmate in 1.");
    learner.plays("4b3b").sees("is brinkmate");
}

#[test]
fn a_failed_defence_is_mated_and_any_that_holds_is_accepted() {
    for defence in ["G*7h", "P*6h"] {
        let mut learner = one(PuzzleKind::Defend, THREATENED);
        learner.sees("Your king is in check.");
        learner.plays("8h7i").sees("you are mated by");
        learner.plays(defence).sees("holds: there is no mate.");
        assert_eq!(learner.outcomes(), [(Outcome::Solved, 1)]);
    }
}

#[test]
fn a_failed_defence_is_told_what_it_overlooked() {
    for (sfen, defence, words) in [
        (
            "9/9/9/7l1/9/7bK/7P1/9/9 b LPg",
            "P*3f",
            "The threat was G*1e, and it still works.",
        ),
        (
            "9/9/4b4/6NLG/5P2P/7KN/4r4/4G1+p2/9 b G",
            "G*4d",
            "You hand over a gold",
        ),
        (
            "9/9/9/9/7+B1/7+rS/8K/9/7+pb b S",
            "2e2f",
            "Your own horse takes 2f from your king.",
        ),
        (
            "9/9/9/9/6r1r/7P1/8K/5s3/9 b SP",
            "S*1f",
            "You need that silver later",
        ),
        (
            "9/9/9/9/8P/8K/6+bg1/9/9 b Gg",
            "1e1d",
            "It stops G*2f, but there is a second way to mate: G*1e.",
        ),
        (
            "9/9/9/9/9/9/4Sn+rg1/5K3/9 b SN",
            "4h4i",
            "cannot take on 3h, which the gold on 2g guards.",
        ),
    ] {
        one(PuzzleKind::Defend, sfen).plays(defence).sees(words);
    }
}

#[test]
fn a_white_defender_sees_the_board_from_that_side() {
    let learner = one(PuzzleKind::Defend, "4k4/9/4P4/9/9/9/9/9/9 w Gg");
    let board = learner.view().board.as_ref().unwrap();
    assert_eq!(board.viewpoint, crate::shogi::Color::White);
}

#[test]
fn mate_or_not_gives_nothing_away_and_a_wrong_claim_is_a_miss() {
    let asked = |sfen| one(PuzzleKind::MateOrNot, sfen).does(&[Hint]).words();
    assert_eq!(asked(NO_MATE), asked("4k4/9/4P4/9/9/9/9/9/9 b 2G"));
    let mut learner = one(PuzzleKind::MateOrNot, "4k4/9/4P4/9/9/9/9/9/9 b G");
    learner
        .chooses("There is no mate")
        .sees("Not so: there is a mate.");
    learner.plays("G*5b");
    assert_eq!(learner.outcomes(), [(Outcome::Solved, 1)]);
    one(PuzzleKind::MateOrNot, NO_MATE)
        .chooses("There is no mate")
        .sees("take the king's side");
}

#[test]
fn each_kind_is_trained_from_solve_and_moves_its_own_rating_alone() {
    for (kind, row) in PuzzleKind::endgames().zip(["Brinkmate", "Defend", "Mate or not"]) {
        let mut learner = Learner::at_home();
        learner.chooses("I know the rules").does(&[Back]);
        let ratings = |learner: &mut Learner| {
            PuzzleKind::ALL.map(|it| learner.context().summary().rating_for(it.id()).points())
        };
        let before = ratings(&mut learner);
        learner.chooses("Solve").chooses(row).does(&[Solution, Yes]);
        let moved = PuzzleKind::ALL
            .into_iter()
            .zip(before.into_iter().zip(ratings(&mut learner)));
        let moved = moved.filter(|(_, (before, after))| before != after);
        assert_eq!(Vec::from_iter(moved.map(|(kind, _)| kind)), [kind]);

        let Event::Attempt(attempt) = learner
            .context()
            .journal()
            .entries()
            .last()
            .unwrap()
            .event
            .clone()
        else {
            panic!("no attempt at a {row}");
        };
        let puzzle = Puzzle::built_in(&attempt.puzzle).unwrap();
        let set = Set::titled("Again".into(), vec![Arc::new(puzzle.clone())]);
        solve(&mut Learner::at(Route::in_set(set, 0, true)), &puzzle).sees("Solved!");
    }
}

#[test]
fn the_editor_judges_the_kind_that_is_chosen() {
    let mut learner = Learner::at(Route::Editor(Box::default(), Vec::new()));
    learner.enters(PINCER).sees("No mate");
    learner.does(&[NextLevel]).sees("Brinkmate in 1, sound");
    learner
        .does(&[NextLevel, NextLevel])
        .sees("Mate or not: there is no mate");
}

#[test]
fn in_a_game_the_coach_names_a_brinkmate_to_both_sides() {
    let mut learner = super::play::two_players("4k4/2+P1p4/9/9/9/9/9/9/8K b 2G 1");
    learner.sees("You have a brinkmate");
    learner.plays("G*3b").sees("You are in brinkmate");
    let mut learner = super::play::two_players("4k4/9/9/4P4/9/9/9/9/8K b Gg 1");
    learner
        .plays("5d5c+")
        .sees("threatened with mate in 1")
        .sees_no("brinkmate");
    learner.plays("G*5b").sees("the reply has met that threat");
}

#[test]
fn the_stored_endgames_open_whole() {
    let memory = crate::platform::memory::Memory::default();
    let pack = include_str!("../../../tests/samples/format-1-endgames/club.toml");
    let journal = include_str!("../../../tests/samples/format-1-endgames/progress.jsonl");
    memory.write("puzzles/club.toml", pack);
    memory.write("progress.jsonl", journal);
    let mut learner = Learner::on(memory, |_| vec![Route::Sets]);
    let library = learner.context().library();
    let kinds = ["pincer", "block", "near-miss"].map(|id| library.puzzle(id).unwrap().kind);
    assert_eq!(
        (Vec::from(kinds), library.faults.len()),
        (Vec::from_iter(PuzzleKind::endgames()), 0)
    );
    let summary = learner.context().summary();
    assert!(summary.solved("pincer") && summary.by_kind.contains_key("brinkmate"));
    learner.chooses("Endings").sees("Defend");
}
