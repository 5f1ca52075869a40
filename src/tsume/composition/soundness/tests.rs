use super::*;
use crate::shogi::testing::{random_skirmish, seeded};
use crate::shogi::{Color, Kind};
use crate::solver::tests::oracle::Oracle;
use crate::solver::{Limits, Problem, Rules};

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn flaws_within(nodes: u64, sfen: &str, solution: &str) -> Vec<Flaw> {
    let problem = Problem::new(sfen.parse().unwrap(), None).unwrap();
    let solution: Vec<_> = solution.split_whitespace().map(mv).collect();
    Examiner::new(nodes).examine(&problem, &solution).flaws
}

fn flaws(sfen: &str, solution: &str) -> Vec<Flaw> {
    flaws_within(Examiner::NODES, sfen, solution)
}

const TWO_GOLDS: &str = "9/4k4/9/4P4/9/9/9/9/9 b 2G";
const DEFLECTION: &str = "8k/7g1/8S/9/9/9/9/9/9 b GN";
const DISTANT: &str = "7lk/9/7G1/9/9/9/9/9/6R2 b -";

#[test]
fn a_sound_puzzle_has_no_flaw_with_its_solution_or_without() {
    assert_eq!(flaws(DEFLECTION, "N*2c 2b2c G*1b"), []);
    assert_eq!(flaws(DEFLECTION, ""), []);
    assert_eq!(flaws(TWO_GOLDS, "G*5c 5b4a G*4b"), []);
    assert_eq!(flaws(DISTANT, "3i1i"), []);
}

#[test]
fn a_position_from_a_game_needs_only_its_one_first_move() {
    let spare_pawn = "4k4/9/4P4/9/9/9/9/9/4K4 b GP";
    let under = |rules, sfen: &str| {
        let problem = Problem::literal(sfen.parse().unwrap(), rules).unwrap();
        Examiner::new(Examiner::NODES).examine(&problem, &[]).flaws
    };
    assert_eq!(under(Rules::Game, spare_pawn), []);
    assert!(matches!(
        under(Rules::Tsume, spare_pawn)[..],
        [Flaw::LeftInHand(_)]
    ));
    let two_mates = under(Rules::Game, "8k/9/7S1/9/9/9/9/9/4K4 b G");
    assert!(matches!(
        two_mates[..],
        [Flaw::SecondSolution { ply: 0, .. }]
    ));
}

#[test]
fn a_solution_that_is_no_run_of_checks_is_named() {
    assert_eq!(flaws(TWO_GOLDS, "G*5c 5b4a"), [Flaw::Unfinished]);
    assert_eq!(
        flaws(TWO_GOLDS, "G*5c 5b4a G*9i"),
        [Flaw::NotCheck { ply: 2 }]
    );
    assert!(matches!(
        flaws(TWO_GOLDS, "G*5c 5b4b G*4a")[..],
        [Flaw::Illegal { ply: 1, .. }]
    ));
    assert_eq!(flaws("4k4/9/9/9/9/9/9/9/9 b G", ""), [Flaw::NoMate]);
}

#[test]
fn a_wrong_length_is_named_with_the_better_move() {
    let (ply, defence) = (2, mv("2b3a"));
    assert_eq!(
        flaws("8k/9/8P/9/9/9/9/9/9 b GS", "S*1b 1a2b G*2c"),
        [Flaw::Escape { ply, defence }]
    );
    assert!(matches!(
        flaws(TWO_GOLDS, "G*5c")[..],
        [Flaw::LongerDefence { ply: 0, .. }]
    ));
    assert!(matches!(
        flaws("8k/9/7+P1/9/9/9/9/9/9 b GP", "P*1b 1a2a G*2b")[..],
        [Flaw::ShorterMate {
            ply: 0,
            length: 1,
            ..
        }]
    ));
    assert_eq!(
        flaws(DISTANT, "3i1i P*1h 1i1h"),
        [Flaw::FutileDefence { ply: 1 }]
    );
}

#[test]
fn a_length_that_rests_on_the_reading_of_futility_is_disputed() {
    let (mut rng, mut search) = (seeded(4), Search::new(1 << 20));
    let mut is_disputed = |start: &Position| {
        search.clear();
        search.begin(start, FutilityRule::Wide, &Limits::none());
        let mut mates_under =
            |futility| search.with_futility(futility, |search| search.mating_check(start, 1));
        mates_under(FutilityRule::Wide) != Ok(None) && mates_under(FutilityRule::Narrow) == Ok(None)
    };
    let mut positions = std::iter::repeat_with(|| random_skirmish(&mut rng, false));
    let start = positions.find(&mut is_disputed).unwrap();
    assert_eq!(Oracle::new(FutilityRule::Wide).length(&start, 1), Some(1));
    assert_eq!(Oracle::new(FutilityRule::Narrow).length(&start, 1), None);
    let problem = Problem::literal(start, Rules::Tsume).unwrap();
    let report = Examiner::new(Examiner::NODES).examine(&problem, &[]);
    assert!(matches!(
        report.flaws[0],
        Flaw::DisputedLength(Some(Dispute::Block { ply: 0, .. }))
    ));
}

#[test]
fn the_block_in_dispute_is_named() {
    let (block, capture) = ("P*3b".parse().unwrap(), "4a3b".parse().unwrap());
    assert_eq!(
        flaws("5+B3/7ks/9/9/4+RN3/9/9/9/9 b G", "5e5b 2b1a G*2b"),
        [Flaw::DisputedLength(Some(Dispute::Block {
            ply: 0,
            block,
            capture
        }))]
    );
    assert!(matches!(
        flaws("4p2s1/8k/9/7B1/6+RN1/9/9/9/9 b G", "")[0],
        Flaw::DisputedLength(Some(Dispute::Shorter { length: 5, .. }))
    ));
}

#[test]
fn spare_pieces_are_named() {
    let silver = Hand::EMPTY.plus(Kind::Silver);
    assert_eq!(
        flaws("4k4/9/4P4/9/9/9/9/9/9 b GS", "G*5b"),
        [Flaw::LeftInHand(silver)]
    );
    let corner = Square::new(9, 9).unwrap();
    let problem = Problem::new("4k4/9/4P4/9/9/9/9/9/P8 b G".parse().unwrap(), None).unwrap();
    let report = Examiner::new(Examiner::NODES).examine(&problem, &[]);
    assert_eq!((report.flaws, report.idle), (vec![], vec![corner]));
}

#[test]
fn a_second_mate_counts_but_not_a_second_distance_or_promotion() {
    let (ply, check) = (0, mv("G*1b"));
    assert_eq!(
        flaws("8k/9/7S1/9/9/9/9/9/9 b G", "G*2b"),
        [Flaw::SecondSolution { ply, check }]
    );
    assert_eq!(flaws("7lk/9/7G1/9/9/9/9/9/9 b L", "L*1e"), []);
    let either_face = flaws("7nk/7p1/8P/8L/9/9/9/9/9 b -", "1c1b");
    assert_eq!(either_face, []);
}

#[test]
fn a_check_that_mates_only_by_coming_back_is_no_rival() {
    let (mut rng, mut search, mut excused) = (seeded(8), Search::new(1 << 20), 0);
    let mut oracle = Oracle::new(FutilityRule::Wide);
    while excused < 2 {
        let start = random_skirmish(&mut rng, false);
        search.clear();
        search.begin(&start, FutilityRule::Wide, &Limits::none().nodes(2_000));
        if search.shortest_within(&start, 3) != Ok(Some(3)) {
            continue;
        }
        let Ok(moves) = search.principal_variation(&start, 3) else {
            continue;
        };
        let line = Line::new(&start, &moves).unwrap();
        for check in line.first_turn().other_checks() {
            if search.has_mate(&start.after(check)) == Ok(true)
                && is_second_solution(&mut search, &line, line.first_turn(), check) == Ok(false)
            {
                // Coming back takes four plies at the least.
                assert_eq!(
                    oracle.lasts(&start.after(check), 4),
                    None,
                    "{start} {check}"
                );
                excused += 1;
            }
        }
    }
}

#[test]
fn too_small_a_budget_is_unknown_and_never_sound() {
    let solution = "N*2c 2b2c G*1b";
    assert!(!flaws_within(1, DEFLECTION, solution).is_empty());
    for nodes in 0..60 {
        let found = flaws_within(nodes, DEFLECTION, solution);
        assert!(found.iter().all(|flaw| matches!(flaw, Flaw::Unknown(_))));
    }
}

#[test]
fn every_short_rival_that_a_plain_search_finds_is_reported() {
    let (mut rng, mut examiner) = (seeded(3), Examiner::new(5_000));
    let (mut puzzles, mut rivals) = (0, 0);
    while puzzles < 25 {
        let start = random_skirmish(&mut rng, false);
        let mut oracle = Oracle::new(FutilityRule::Wide);
        if oracle.length(&start, 3) != Some(3) {
            continue;
        }
        let problem = Problem::literal(start.clone(), Rules::Tsume).unwrap();
        let Report {
            solution, flaws, ..
        } = examiner.examine(&problem, &[]);
        let line = Line::new(&start, &solution).unwrap();
        let turn = line.first_turn();
        assert_eq!(line.plies(), 3, "{start}");
        assert_eq!(
            flaws.iter().any(|flaw| matches!(flaw, Flaw::LeftInHand(_))),
            !line.end().hand(Color::Black).is_empty()
        );
        for other in turn.other_checks() {
            let is_named = flaws.iter().any(|&flaw| match flaw {
                Flaw::SecondSolution { check, .. }
                | Flaw::Unknown(Query::SecondSolution { check, .. }) => {
                    turn.same_idea(check, other)
                }
                _ => flaw == Flaw::Unknown(Query::Rest),
            });
            if oracle.lasts(&start.after(other), 2).is_some() {
                assert!(is_named, "{start} {other}");
                rivals += 1;
            }
        }
        puzzles += 1;
    }
    assert!(rivals > 5);
}
