use rand::RngExt;

use super::*;
use crate::content::pack;
use crate::content::pack::testing::{TWO_GOLDS, puzzle};
use crate::progress::{Attempt, Event, Journal, Outcome};
use crate::shogi::testing::seeded;
use crate::trainer::library::Library;

const THEMES: [&str; 5] = ["pin", "clearance", "deflection", "head-gold", "gold-last"];

/// One puzzle for each rating from 300 to 2299.
fn pool() -> Vec<Arc<Puzzle>> {
    let any = puzzle(TWO_GOLDS, "");
    let rated = |rating: u32| Puzzle {
        id: rating.to_string(),
        rating: Some(rating),
        themes: vec![THEMES[rating as usize % THEMES.len()].into()],
        ..any.clone()
    };
    (300..2300).map(rated).map(Arc::new).collect()
}

fn record(journal: &mut Journal, puzzle: &Puzzle, solved: bool) {
    let attempt = Attempt {
        puzzle: puzzle.id.clone(),
        kind: None,
        outcome: Outcome::Solved,
        misses: u32::from(!solved),
        wrong: Vec::new(),
        hints: 0,
        millis: 1000,
        rating: puzzle.rating,
        daily: None,
        began: None,
        plies: None,
        themes: puzzle.themes.as_slice().into(),
    };
    let at = "2027-03-10T09:30:00Z".parse().unwrap();
    journal.record(at, Event::Attempt(attempt)).unwrap();
}

/// Trains a learner whose chances follow the Elo curve, and gives each puzzle and whether it was solved.
fn train(
    (pool, start): (&[Arc<Puzzle>], u32),
    seed: u64,
    puzzles: usize,
    strength: impl Fn(&Puzzle) -> f64,
) -> (Journal, Vec<(Arc<Puzzle>, bool)>) {
    let (mut journal, mut rng) = (Journal::default(), seeded(seed));
    journal.assume_start(Some(start));
    let solve = |_| {
        let puzzle = choose(pool, journal.summary(), None, &mut rng).unwrap();
        assert!(!journal.summary().attempted(&puzzle.id));
        let gap = f64::from(puzzle.rating.unwrap()) - strength(puzzle);
        let solved = rng.random_bool(1.0 / (1.0 + 10_f64.powf(gap / 400.0)));
        record(&mut journal, puzzle, solved);
        (Arc::clone(puzzle), solved)
    };
    let results = (0..puzzles).map(solve).collect();
    (journal, results)
}

#[test]
fn a_learner_of_fixed_strength_settles_there_and_solves_three_in_four() {
    let pool = pool();
    for (start, strength) in [
        (400, 700),
        (400, 1200),
        (900, 700),
        (900, 1200),
        (900, 1900),
    ] {
        let (mut ratings, mut solved, mut arrivals) = (Vec::new(), 0, Vec::new());
        for seed in 0..5 {
            let (journal, results) = train((&pool, start), seed, 250, |_| strength.into());
            let history = journal.summary().rating.history().iter();
            let points = history.map(|rated| rated.points);
            let arrival = points.clone().position(|it| it.abs_diff(strength) <= 100);
            arrivals.push(arrival.unwrap() + 1);
            ratings.extend(points.skip(100).map(f64::from));
            solved += results[100..].iter().filter(|(_, solved)| *solved).count();
        }
        arrivals.sort_unstable();
        let count = ratings.len() as f64;
        let (mean, rate) = (ratings.iter().sum::<f64>() / count, solved as f64 / count);
        let arrival = arrivals[2];
        println!(
            "from {start}, strength {strength}: near after {arrival}, rated {mean:.0}, solves {rate:.3}"
        );
        assert!((mean - f64::from(strength)).abs() < 75.0 && (rate - TARGET).abs() < 0.05);
    }
}

fn built_in() -> Library {
    let memory = crate::platform::memory::Memory::default();
    Library::of(pack::read_all(pack::own_sources(&memory.root())))
}

#[test]
fn training_draws_on_every_kind_of_pack_and_least_on_the_early_ones() {
    let library = built_in();
    let (_, served) = train((&library.mates, 900), 1, 200, |_| 1300.0);
    assert!(served.iter().any(|(it, _)| it.source.is_some()));
    let early = served.iter().filter(|(it, _)| it.is_early).count() as f64;
    let early_share = |(puzzle, _): &(Arc<Puzzle>, bool)| {
        let peers = Vec::from_iter(library.mates.iter().filter(|it| it.rating == puzzle.rating));
        peers.iter().filter(|it| it.is_early).count() as f64 / peers.len() as f64
    };
    let by_chance: f64 = served.iter().map(early_share).sum();
    assert!(
        0.0 < early && early < 0.7 * by_chance,
        "{early} {by_chance}"
    );
}

#[test]
fn one_piece_never_gives_mate_twice_running_in_the_built_in_puzzles() {
    let library = built_in();
    for (start, strength) in [(400, 300.0), (400, 600.0), (900, 1200.0)] {
        let (_, served) = train((&library.mates, start), 1, 60, |_| strength);
        let finishes = Vec::from_iter(served.iter().map(|(puzzle, _)| last_mover(puzzle).unwrap()));
        assert!(
            finishes.windows(2).all(|pair| pair[0] != pair[1]),
            "{finishes:?}"
        );
    }
}

#[test]
fn a_weak_theme_is_named_and_comes_more_often() {
    let strength = |puzzle: &Puzzle| {
        if puzzle.themes == ["pin"] {
            900.0
        } else {
            1400.0
        }
    };
    let (journal, _) = train((&pool(), 1000), 1, 150, strength);
    let summary = journal.summary();
    assert_eq!(
        weakest(summary)[0].0,
        Subject::Puzzles(Topic::Theme("pin".into()))
    );
    assert!(
        summary.by_theme["pin"].tried > 150 / 5 * 4 / 3,
        "{:?}",
        summary.by_theme
    );
}

#[test]
fn only_a_first_attempt_is_rated_and_training_outlasts_the_unseen() {
    let (pool, mut journal) = (&pool()[700..702], Journal::default());
    for (index, solved) in [(0, false), (0, true), (1, true), (1, false)] {
        record(&mut journal, &pool[index], solved);
    }
    let history = journal.summary().rating.history();
    assert!(matches!(history, [lost, won] if lost.points < won.points.min(1000)));
    let next = choose(pool, journal.summary(), Some("1000"), &mut seeded(1));
    assert_eq!(next.unwrap().id, "1001");
}
