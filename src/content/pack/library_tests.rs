//! What is promised of the built-in puzzles.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::LazyLock;

use rand::seq::IndexedRandom;

use super::{Pack, Puzzle, built_in};
use crate::shogi::testing::seeded;
use crate::shogi::{Color, Move, Square};
use crate::tsume::composition::{Examiner, Theme, annotate};

static LIBRARY: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let packs = built_in().map(|source| {
        let (pack, faults) = Pack::read(&source);
        assert_eq!(faults, []);
        pack.puzzles
    });
    packs.flatten().collect()
});

fn longer_than_one() -> impl Iterator<Item = &'static Puzzle> {
    LIBRARY.iter().filter(|puzzle| puzzle.solution.len() > 1)
}

fn percent(puzzles: impl Iterator<Item = &'static Puzzle>, test: fn(&Puzzle) -> bool) -> f64 {
    let results: Vec<bool> = puzzles.map(test).collect();
    100.0 * results.iter().filter(|&&passed| passed).count() as f64 / results.len() as f64
}

/// The lesser of two descriptions, with squares counted from the king to its left and to its right.
fn from_the_king<T: Ord>(
    puzzle: &Puzzle,
    describe: impl Fn(&dyn Fn(Square) -> (i8, i8)) -> T,
) -> T {
    let king = puzzle.position().king(Color::White).unwrap();
    let facing = |way: i8| {
        describe(&|square| {
            let files = square.file() as i8 - king.file() as i8;
            (way * files, square.rank() as i8 - king.rank() as i8)
        })
    };
    facing(1).min(facing(-1))
}

#[test]
fn every_length_and_theme_has_its_share() {
    for (plies, least) in [(1, 500), (3, 1000), (5, 800), (7, 400), (9, 200), (11, 100)] {
        let is_that_long = |puzzle: &&Puzzle| puzzle.solution.len().min(11) == plies;
        assert!(
            LIBRARY.iter().filter(is_that_long).count() >= least,
            "mate in {plies}"
        );
    }
    for theme in Theme::ALL {
        let shows_it = |puzzle: &&Puzzle| puzzle.themes.iter().any(|id| id == theme.id());
        assert!(LIBRARY.iter().filter(shows_it).count() >= 20, "{theme:?}");
    }
    let is_for_a_newcomer = |puzzle: &&Puzzle| puzzle.rating.unwrap() <= 430;
    assert!(LIBRARY.iter().filter(is_for_a_newcomer).count() >= 40);
}

#[test]
fn no_two_share_an_id_or_a_diagram_even_mirrored_or_shifted() {
    let (mut ids, mut diagrams) = (HashSet::new(), HashSet::new());
    for puzzle in LIBRARY.iter() {
        let setup = puzzle.position().setup();
        let board: BTreeSet<_> = from_the_king(puzzle, |place| {
            let pieces = setup.pieces();
            pieces
                .map(|(square, piece)| (place(square), piece))
                .collect()
        });
        assert!(
            diagrams.insert((board, setup.hand(Color::Black))),
            "{}",
            puzzle.id
        );
        assert!(ids.insert(&puzzle.id), "{}", puzzle.id);
    }
}

#[test]
fn at_most_three_share_a_solution() {
    let mut uses = HashMap::new();
    for puzzle in longer_than_one() {
        let path: Vec<_> = from_the_king(puzzle, |place| {
            let step = |&mv: &Move| match mv {
                Move::Drop { kind, to } => (Err(kind), place(to)),
                Move::Board { from, to, .. } => (Ok(place(from)), place(to)),
            };
            puzzle.solution.iter().map(step).collect()
        });
        *uses.entry(path).or_insert(0) += 1;
    }
    assert!(uses.values().all(|&count| count <= 3));
}

#[test]
fn most_are_light_hold_a_sacrifice_and_start_without_a_capture() {
    let holds_a_sacrifice = |puzzle: &Puzzle| {
        let mut position = puzzle.position().clone();
        puzzle.solution.chunks_exact(2).any(|pair| {
            let takes_nothing = position.piece_at(pair[0].to()).is_none();
            position = position.after(pair[0]).after(pair[1]);
            takes_nothing && pair[0].to() == pair[1].to()
        })
    };
    let starts_with_a_capture =
        |puzzle: &Puzzle| (puzzle.position().piece_at(puzzle.solution[0].to())).is_some();
    let is_light = |puzzle: &Puzzle| puzzle.position().occupied().len() <= 10;
    assert!(percent(longer_than_one(), holds_a_sacrifice) >= 60.0);
    assert!(percent(longer_than_one(), starts_with_a_capture) <= 15.0);
    assert!(percent(longer_than_one(), is_light) >= 80.0);
    assert!(percent(LIBRARY.iter(), is_light) >= 80.0);
}

#[test]
fn every_solution_checks_throughout_and_traps_the_king_with_an_empty_hand() {
    for puzzle in LIBRARY.iter() {
        let mut position = puzzle.position().clone();
        for &mv in &puzzle.solution {
            position = position.play(mv).unwrap();
            assert!(
                position.turn() == Color::Black || position.in_check(),
                "{}",
                puzzle.id
            );
        }
        assert!(
            position.in_check() && !position.can_flee_or_capture(),
            "{}",
            puzzle.id
        );
        assert!(position.hand(Color::Black).is_empty(), "{}", puzzle.id);
    }
}

#[test]
fn a_sample_is_sound_on_a_tenth_of_the_budget_and_is_tagged_as_computed() {
    let mut examiner = Examiner::new(Examiner::NODES / 10);
    for puzzle in LIBRARY.sample(&mut seeded(1), 200) {
        let (problem, solution) = (&puzzle.problem, &puzzle.solution);
        let report = examiner.examine(problem, solution);
        assert_eq!(
            (report.flaws, report.idle),
            (vec![], vec![]),
            "{}",
            puzzle.id
        );
        let annotation = annotate(problem, solution, &Default::default()).unwrap();
        assert_eq!(annotation.theme_ids(), puzzle.themes, "{}", puzzle.id);
        assert_eq!(Some(annotation.rating), puzzle.rating, "{}", puzzle.id);
    }
}
