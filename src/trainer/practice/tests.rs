use rand::RngExt;

use super::*;
use crate::content::pack::testing::{TWO_GOLDS, puzzle};
use crate::progress::{Attempt, Event, Journal, Outcome};
use crate::shogi::testing::seeded;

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
        outcome: Outcome::Solved,
        misses: u32::from(!solved),
        hints: 0,
        millis: 1000,
        rating: puzzle.rating,
        daily: None,
        began: None,
        plies: None,
        themes: puzzle.themes.clone(),
    };
    let at = "2027-03-10T09:30:00Z".parse().unwrap();
    journal.record(at, Event::Attempt(attempt)).unwrap();
}

/// Trains a learner whose chances follow the Elo curve, and gives whether each puzzle was solved.
fn train(seed: u64, puzzles: usize, strength: impl Fn(&Puzzle) -> f64) -> (Journal, Vec<bool>) {
    let (pool, mut journal, mut rng) = (pool(), Journal::default(), seeded(seed));
    let solve = |_| {
        let puzzle = choose(&pool, journal.summary(), None, &mut rng).unwrap();
        assert!(!journal.summary().attempted(&puzzle.id));
        let gap = f64::from(puzzle.rating.unwrap()) - strength(puzzle);
        let solved = rng.random_bool(1.0 / (1.0 + 10_f64.powf(gap / 400.0)));
        record(&mut journal, puzzle, solved);
        solved
    };
    let results = (0..puzzles).map(solve).collect();
    (journal, results)
}

#[test]
fn a_learner_of_fixed_strength_settles_there_and_solves_three_in_four() {
    for strength in [700.0, 1200.0, 1900.0] {
        let (mut ratings, mut solved) = (Vec::new(), 0);
        for seed in 0..5 {
            let (journal, results) = train(seed, 200, |_| strength);
            let history = &journal.summary().rating.history()[50..];
            ratings.extend(history.iter().map(|rated| f64::from(rated.points)));
            solved += results[50..].iter().filter(|&&solved| solved).count();
        }
        let count = ratings.len() as f64;
        let (mean, rate) = (ratings.iter().sum::<f64>() / count, solved as f64 / count);
        println!("strength {strength}: rated {mean:.0}, solves {rate:.3}");
        assert!((mean - strength).abs() < 75.0 && (rate - TARGET).abs() < 0.05);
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
    let (journal, _) = train(1, 150, strength);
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
