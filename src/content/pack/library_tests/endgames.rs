//! What is promised of the built-in brinkmates, defences and mate-or-not.

use rand::seq::IteratorRandom;

use super::EVERY_KIND;
use crate::content::assessment::Surveyed;
use crate::content::pack::{Puzzle, PuzzleKind};
use crate::shogi::testing::seeded;
use crate::solver::{Limits, Rules};
use crate::tsume::endgame::{EndgameSolver, EndgameVerdict, Shape};

fn of(kind: PuzzleKind) -> impl Iterator<Item = &'static Puzzle> {
    EVERY_KIND.iter().filter(move |it| it.kind == kind)
}

#[test]
fn every_kind_and_shape_has_its_share() {
    let with_plies = |kind, plies| of(kind).filter(|it| it.solution.len() == plies).count();
    assert_eq!(with_plies(PuzzleKind::Brinkmate, 1), 400);
    assert_eq!(with_plies(PuzzleKind::Brinkmate, 3), 150);
    assert!(of(PuzzleKind::Brinkmate).all(|it| !it.position().has_both_kings()));
    assert_eq!(with_plies(PuzzleKind::Defend, 1), 500);
    let from_games = of(PuzzleKind::Defend).filter(|it| it.problem.rules() == Rules::Game);
    assert!(3 * from_games.count() >= 500);
    assert_eq!(of(PuzzleKind::MateOrNot).count(), 400);
    assert_eq!(with_plies(PuzzleKind::MateOrNot, 0), 200);
    for shape in Shape::all() {
        let shows = |it: &&Puzzle| it.themes.iter().any(|id| id == shape.id());
        assert!(EVERY_KIND.iter().filter(shows).count() >= 15, "{shape:?}");
    }
}

#[test]
fn a_sample_and_every_defence_is_sound_and_is_tagged_as_computed() {
    for (kind, count) in PuzzleKind::endgames().zip([20, 500, 20]) {
        for puzzle in of(kind).sample(&mut seeded(1), count) {
            let found = Surveyed::of(puzzle, &Limits::none().nodes(3_000_000));
            assert_eq!((found.flaws, &found.puzzle), (Vec::new(), puzzle));
        }
    }
}

/// Judges each legal first move after studying the puzzle, as the trainer does, and accepts the stored one.
fn assert_every_move_is_decided(puzzles: impl IntoIterator<Item = &'static Puzzle>) {
    let (mut solver, mut nodes) = (EndgameSolver::new(32 << 20), Vec::new());
    let mut undecided = Vec::new();
    for puzzle in puzzles {
        let (start, plies) = (puzzle.position(), puzzle.solution.len() as u16);
        solver.clear();
        Surveyed::by(&mut solver, puzzle, &Limits::none().nodes(3_000_000));
        for mv in start.legal_moves() {
            solver.turn_to(&puzzle.problem, &Limits::none().nodes(500_000));
            let verdict = match puzzle.kind {
                PuzzleKind::Defend => solver.judge_defence(start, mv, false),
                _ => solver.judge_attack(&start.after(mv), plies, None),
            };
            let Ok(verdict) = verdict else {
                undecided.push(format!("{} {mv}", puzzle.id));
                continue;
            };
            let works = match verdict {
                EndgameVerdict::Forcing { is_slower, .. } => !is_slower,
                EndgameVerdict::Brinkmate { .. } | EndgameVerdict::Holds { .. } => true,
                _ => false,
            };
            assert!(works || mv != puzzle.solution[0], "{}", puzzle.id);
            nodes.push(solver.nodes());
        }
    }
    assert_eq!(undecided, [""; 0]);
    let (count, most) = (nodes.len(), nodes.iter().max().unwrap());
    println!("{count} moves, all decided, in at most {most} nodes");
}

#[test]
fn every_move_in_a_sample_is_decided() {
    for kind in [PuzzleKind::Brinkmate, PuzzleKind::Defend] {
        assert_every_move_is_decided(of(kind).sample(&mut seeded(2), 10));
    }
}

#[test]
#[ignore = "takes minutes"]
fn every_move_in_the_library_is_decided() {
    assert_every_move_is_decided(of(PuzzleKind::Brinkmate).chain(of(PuzzleKind::Defend)));
}
