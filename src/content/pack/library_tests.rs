//! What is promised of the built-in mates.

mod endgames;
mod tactics;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::LazyLock;

use rand::seq::IndexedRandom;

use super::loading::FIRST_LATER_PACK;
use super::{Pack, Puzzle, built_in, graded_path};
use crate::shogi::testing::seeded;
use crate::shogi::{Color, Kind, Move, Position, Square};
use crate::solver::{Limits, Rules};
use crate::tsume::composition::{Examiner, Theme, annotate, looks_like_a_game};
use crate::tsume::{Judge, Verdict};

static LIBRARY: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| Vec::from_iter(EVERY_KIND.iter().filter(|it| it.kind.is_mate()).cloned()));

static EVERY_KIND: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let packs = built_in().flat_map(|source| {
        let (pack, faults) = Pack::read(&source);
        assert_eq!(faults, []);
        let is_early = source.name() < FIRST_LATER_PACK;
        (pack.puzzles.into_iter()).map(move |puzzle| Puzzle { is_early, ..puzzle })
    });
    packs.collect()
});

fn under(rules: Rules) -> impl Iterator<Item = &'static Puzzle> {
    LIBRARY.iter().filter(move |it| it.problem.rules() == rules)
}

fn composed() -> impl Iterator<Item = &'static Puzzle> {
    under(Rules::Tsume)
}

fn later() -> impl Iterator<Item = &'static Puzzle> {
    composed().filter(|puzzle| !puzzle.is_early)
}

fn longer_than_one() -> impl Iterator<Item = &'static Puzzle> {
    composed().filter(|puzzle| puzzle.solution.len() > 1)
}

fn shows(puzzle: &Puzzle, theme: Theme) -> bool {
    puzzle.themes.iter().any(|id| id == theme.id())
}

/// The piece that moves last, as it then is.
fn mating_piece(puzzle: &Puzzle) -> Option<Kind> {
    let end = puzzle.position().after_all(&puzzle.solution);
    end.kind_at(puzzle.solution.last()?.to())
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
    let king = puzzle.position().king(!puzzle.problem.attacker()).unwrap();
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
    for (plies, least) in (1..).step_by(2).zip([200, 800, 800, 550, 350, 180, 120]) {
        let count = later()
            .filter(|it| it.solution.len().min(13) == plies)
            .count();
        assert!(100 * count >= 95 * least, "{count} mates in {plies}");
    }
    for theme in Theme::ALL {
        assert!(
            composed().filter(|it| shows(it, theme)).count() >= 20,
            "{theme:?}"
        );
    }
    for theme in [
        Theme::Pin,
        Theme::DiscoveredCheck,
        Theme::DoubleCheck,
        Theme::Interposition,
        Theme::NonPromotion,
        Theme::Clearance,
    ] {
        assert!(
            later().filter(|it| shows(it, theme)).count() >= 100,
            "{theme:?}"
        );
    }
    let is_for_a_newcomer = |puzzle: &&Puzzle| puzzle.rating.unwrap() <= 430;
    assert!(LIBRARY.iter().filter(is_for_a_newcomer).count() >= 40);
}

#[test]
fn no_two_share_an_id_or_a_diagram_even_mirrored_or_shifted() {
    let (mut ids, mut diagrams) = (HashSet::new(), HashSet::new());
    for puzzle in EVERY_KIND.iter() {
        let setup = puzzle.position().setup();
        let board: BTreeSet<_> = from_the_king(puzzle, |place| {
            let pieces = setup.pieces();
            pieces
                .map(|(square, piece)| (place(square), piece))
                .collect()
        });
        assert!(
            diagrams.insert((
                board,
                setup.hand(puzzle.problem.attacker()),
                setup.turn() == puzzle.problem.attacker()
            )),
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
    assert!(percent(composed(), is_light) >= 80.0);
}

#[test]
fn every_solution_checks_throughout_and_traps_the_king() {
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
        let is_finished = match puzzle.problem.rules() {
            Rules::Tsume => position.hand(Color::Black).is_empty(),
            _ => position.is_checkmate(),
        };
        assert!(is_finished, "{}", puzzle.id);
    }
}

#[test]
fn a_sample_is_sound_on_a_tenth_of_the_budget_and_is_tagged_as_computed() {
    let mut examiner = Examiner::new(Examiner::NODES / 10);
    for puzzle in LIBRARY.sample(&mut seeded(1), 200) {
        let (problem, solution) = (&puzzle.problem, &puzzle.solution);
        let report = examiner.examine(problem, solution);
        assert_eq!(report.flaws, [], "{}", puzzle.id);
        let may_be_idle = if looks_like_a_game(puzzle.position()) {
            3
        } else {
            0
        };
        assert!(report.idle.len() <= may_be_idle, "{}", puzzle.id);
        let annotation = annotate(problem, solution, &Default::default()).unwrap();
        assert_eq!(annotation.theme_ids(), puzzle.themes, "{}", puzzle.id);
        assert_eq!(Some(annotation.rating), puzzle.rating, "{}", puzzle.id);
    }
}

#[test]
fn the_later_packs_are_as_varied_as_a_book() {
    let share = |test| percent(later().filter(|it| it.solution.len() > 1), test);
    let has_major = |it: &Puzzle| {
        let mut guards = it.position().setup().pieces().collect::<Vec<_>>();
        guards.retain(|(_, piece)| piece.color == Color::White);
        (guards.iter())
            .any(|(_, piece)| matches!(piece.kind.unpromoted(), Kind::Rook | Kind::Bishop))
    };
    let wrong_checks = |position: &Position| {
        let ideas = position
            .checks()
            .into_iter()
            .map(|it| (it.origin().ok_or(it), it.to()));
        ideas.collect::<HashSet<_>>().len() - 1
    };
    let many_checks = later().filter(|it| wrong_checks(it.position()) >= 7);
    assert!(2 * many_checks.count() > later().count());
    assert!(share(|it| it.position().king(Color::White).unwrap().rank() == 1) <= 28.0);
    assert!(share(|it| looks_like_a_game(it.position())) >= 25.0);
    assert!(share(has_major) >= 40.0);
    assert!(share(|it| it.position().hand(Color::Black).total() >= 3) >= 16.0);
    assert!(share(|it| it.solution[0].to() == it.solution[1].to()) <= 68.0);
    assert!(share(|it| it.solution.iter().skip(1).step_by(2).any(|mv| mv.is_drop())) >= 5.0);
    assert!(share(|it| it.solution.last().unwrap().is_drop()) <= 50.0);
    assert!(
        share(|it| matches!(
            it.solution.last(),
            Some(Move::Drop {
                kind: Kind::Gold,
                ..
            })
        )) <= 30.0
    );
}

#[test]
fn the_mates_from_games_have_whole_boards_and_a_game_each() {
    let mut games = HashSet::new();
    for puzzle in under(Rules::Game) {
        let setup = puzzle.position().setup();
        assert!(setup.unused().is_empty() && puzzle.position().king(Color::Black).is_some());
        let (game, _) = puzzle.source.as_ref().unwrap().split_once(',').unwrap();
        assert!(game.starts_with("From computer game") && games.insert(game));
    }
    assert!(games.len() >= 1000);
}

#[test]
fn the_path_rises_and_no_two_neighbours_are_alike() {
    let path = Vec::from_iter(graded_path().map(|id| Puzzle::built_in(id).unwrap()));
    assert_eq!(HashSet::<_>::from_iter(graded_path()).len(), 200);
    assert!(path.is_sorted_by_key(|puzzle| puzzle.rating));
    assert!(path[0].rating < Some(400) && path[199].solution.len() >= 11);
    let first_piece = |it: &Puzzle| it.position().moved_kind(it.solution[0]);
    let king = |it: &Puzzle| it.position().king(Color::White);
    for (one, next) in path.iter().zip(&path[1..]) {
        assert_ne!(mating_piece(one), mating_piece(next), "{}", next.id);
        assert_ne!(first_piece(one), first_piece(next), "{}", next.id);
        assert_ne!(king(one), king(next), "{}", next.id);
    }
}

/// Judges every check along the solutions; in a mate from a game, the first ones.
fn assert_every_check_is_decided(puzzles: impl Iterator<Item = &'static Puzzle>) {
    let (limits, mut checks) = (Limits::none().nodes(500_000), 0);
    for puzzle in puzzles {
        let (rules, mut judge) = (puzzle.problem.rules(), Judge::new(puzzle.problem.rules()));
        let plies = if rules == Rules::Game {
            1
        } else {
            puzzle.solution.len()
        };
        for ply in (0..plies).step_by(2) {
            let position = puzzle.position().after_all(&puzzle.solution[..ply]);
            for check in position.checks() {
                let verdict = judge.judge(&position, check, &limits);
                let is_open = matches!(verdict, Verdict::Unknown | Verdict::NotShortest { .. });
                assert!(!is_open, "{position} {check}");
                checks += 1;
            }
        }
    }
    println!("{checks} checks, all decided");
}

#[test]
fn every_check_in_a_sample_is_decided() {
    assert_every_check_is_decided(LIBRARY.sample(&mut seeded(2), 100));
}

#[test]
#[ignore = "takes minutes"]
fn every_check_in_the_library_is_decided() {
    assert_every_check_is_decided(LIBRARY.iter());
}
