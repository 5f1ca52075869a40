pub(crate) mod oracle;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use oracle::Oracle;

use super::horizon::Horizon;
use super::transposition::Lookup;
use super::*;
use crate::shogi::testing::{random_attack, random_skirmish, seeded};
use crate::shogi::{Color, Hand, Illegal, Kind, Position, Setup, Square};

fn problem(sfen: &str, rules: Rules) -> Problem {
    Problem::new(sfen.parse().unwrap(), Some(rules)).unwrap()
}

/// The proved length, zero for no mate, or nothing if the nodes ran out.
fn length(solver: &mut Solver, problem: &Problem, nodes: u64) -> Option<usize> {
    match solver
        .shortest(problem, &Limits::none().nodes(nodes))
        .outcome
    {
        Outcome::Mate { line, shortest } => shortest.then_some(line.len()),
        Outcome::NoMate => Some(0),
        Outcome::Unknown => None,
    }
}

#[test]
fn positions_that_other_solvers_got_wrong() {
    use Rules::{Game, Tsume};
    for (sfen, rules, expected, point) in [
        (
            "3+R3nk/8p/7P1/9/9/9/9/9/8B b rb4g4s3n4l16p 1",
            Tsume,
            1,
            "every block is futile because the guard is pinned",
        ),
        (
            "8k/R7b/g4+pN2/1R5+p1/9/4+b3L/9/9/9 b 3g4s3n3l16p 1",
            Tsume,
            1,
            "a long chain of futile blocks",
        ),
        (
            "7l1/7pk/9/9/8+P/9/9/9/8L b 2r2b4g4s4n2l16p 1",
            Tsume,
            1,
            "seven squares to block on, all futile",
        ),
        (
            "6p2/8k/9/6P2/8+P/9/9/9/8L b G2r2b3g4s4n3l15p 1",
            Tsume,
            11,
            "futile blocks early in a longer mate",
        ),
        (
            "9/9/9/8k/8B/8+R/9/9/9 b rb4g4s4n4l18p 1",
            Tsume,
            1,
            "taking the block mates at once",
        ),
        (
            "5pk2/7P1/4+R1+P1+b/8b/6R2/9/9/9/9 b 4g4s4n4l15p 1",
            Tsume,
            3,
            "futile blocks in the middle of the line",
        ),
        (
            "4k4/3P5/3+B5/3B5/9/9/9/9/9 b L2r4g4s4n3l17p 1",
            Tsume,
            0,
            "an unguarded block is a real defence; no mate",
        ),
        (
            "7lk/7p1/9/+P+PL3r2/+P+P+PN1b3/+P+P+P+P+P+P2p/1L+pNNN3/+R+bgss+P+P2/gggss+P+P1L b - 1",
            Tsume,
            0,
            "a moved blocker is a real defence; no mate",
        ),
        (
            "5B1n1/8k/6Rpp/9/9/9/1+p7/9/K8 b rb4g4s3n4l15p 1",
            Game,
            5,
            "needs a declined promotion",
        ),
        (
            "7nk/9/7Gp/6+RP1/9/9/1+p7/9/K8 b Pr2b3g4s3n4l14p 1",
            Game,
            9,
            "needs a declined promotion and a pawn drop",
        ),
        (
            "l5p1k/3+R1p3/3p1g+N2/p1S1p2S1/1p5Kp/5PP2/PP2P1sPP/2P2GG2/L5+r1L b L2P2bgs3np 1",
            Game,
            7,
            "the line must run to the mate",
        ),
        (
            "2+P5+N/5P1B1/p2sg2p+P/2p2s1P1/8R/5KP1s/P3+BNN1g/1S4+p1g/+p1R1Lk2+l b NL4Pgl3p 1",
            Game,
            0,
            "once reported as a mate; no mate",
        ),
    ] {
        assert_eq!(
            length(&mut Solver::new(), &problem(sfen, rules), u64::MAX),
            Some(expected),
            "{point}"
        );
    }
}

#[test]
fn lengths_agree_with_a_full_width_search_under_every_reading() {
    let mut rng = seeded(21);
    let (mut search, mut counts) = (Search::new(1 << 20), [0; 6]);
    for round in 0..1500 {
        let position = random_skirmish(&mut rng, round % 2 == 0);
        let futility = READINGS[2 - round % 3];
        let expected = Oracle::new(futility).length(&position, 5);
        search.begin(&position, futility, &Limits::none());
        assert_eq!(
            search.shortest_within(&position, 5),
            Ok(expected),
            "{position} {futility:?}"
        );
        counts[usize::from(expected.unwrap_or(0))] += 1;
    }
    assert!(
        [0, 1, 3, 5].iter().all(|&plies| counts[plies] > 20),
        "{counts:?}"
    );
}

const READINGS: [FutilityRule; 3] = [
    FutilityRule::Wide,
    FutilityRule::Narrow,
    FutilityRule::Strict,
];

/// Positions with a mate of at most `limit` plies in whose line a check could be blocked.
fn mates_with_blocks(seed: u64, limit: u16) -> impl Iterator<Item = (Position, Vec<Move>)> {
    let (mut rng, mut search) = (seeded(seed), Search::new(1 << 20));
    std::iter::repeat_with(move || {
        let position = random_skirmish(&mut rng, false);
        search.begin(&position, FutilityRule::Wide, &Limits::none().nodes(300));
        let plies = search.shortest_within(&position, limit).ok()??;
        let line = search.principal_variation(&position, plies).ok()?;
        let can_block = |ply| !position.after_all(&line[..ply]).check_gap().is_empty();
        (1..line.len()).any(can_block).then_some((position, line))
    })
    .flatten()
}

#[test]
fn a_horizon_brackets_the_length_that_a_full_width_search_finds() {
    let (mut search, mut apart) = (Search::new(1 << 20), 0);
    for (round, (position, _)) in mates_with_blocks(26, 7).take(150).enumerate() {
        let futility = READINGS[round % 3];
        let Some(length) = Oracle::new(futility).length(&position, 7) else {
            continue;
        };
        search.clear();
        search.begin(&position, futility, &Limits::none());
        // Each horizon meets what the wider ones stored.
        let horizons = (1..=length + 2).rev().step_by(2);
        let mut mating =
            horizons.filter(|&plies| search.has_mate_within(&position, Horizon(plies)) == Ok(true));
        let relaxed = mating.by_ref().last().expect("a mate within its length");
        let Lookup::Mate { mate, .. } = search.look_up(&position) else {
            panic!("{position}");
        };
        assert!(
            relaxed <= length && length <= mate.plies,
            "{position} {futility:?}"
        );
        assert!(
            futility != FutilityRule::Strict || relaxed == length,
            "{position}"
        );
        assert_eq!(
            search.shortest_within(&position, 9),
            Ok(Some(length)),
            "{position}"
        );
        apart += u32::from(relaxed < mate.plies);
    }
    assert!(apart > 5, "{apart}");
}

#[test]
fn the_longest_defences_are_those_that_a_full_width_search_finds() {
    let (mut search, mut blocks) = (Search::new(1 << 20), 0);
    for (round, (position, line)) in mates_with_blocks(27, 7).take(150).enumerate() {
        let (futility, checked) = (READINGS[round % 3], position.after(line[0]));
        let expected = Oracle::new(futility).longest(&checked, 6);
        search.begin(&position, futility, &Limits::none());
        let found = search.defence_length(&checked, 6).unwrap().map(|plies| {
            let longest = search.filter_moves(checked.legal_moves(), |search, defence| {
                search.is_longest_defence(&checked, defence, plies)
            });
            (plies, longest.unwrap())
        });
        assert_eq!(found, expected, "{checked} {futility:?}");
        let is_block = |defence: &Move| checked.check_gap().has(defence.to());
        blocks += u32::from(found.is_some_and(|(_, longest)| longest.iter().any(is_block)));
    }
    assert!(blocks > 10, "{blocks}");
}

#[test]
fn a_line_that_is_not_proved_shortest_mates_and_in_a_game_is_never_too_short() {
    let (mut rng, mut solver, mut compared) = (seeded(28), Solver::with_hash(4), 0);
    while compared < 25 {
        let problem = Problem::literal(random_attack(&mut rng), Rules::Game).unwrap();
        let limits = Limits::none().nodes(3_000);
        if let Outcome::Mate {
            line,
            shortest: false,
        } = solver.solve_quickly(&problem, &limits).outcome
            && let Some(exact) = length(&mut solver, &problem, 30_000)
        {
            assert!(problem.position().after_all(&line).is_checkmate());
            assert!(exact <= line.len(), "{}", problem.position());
            compared += 1;
        }
    }
}

#[test]
fn an_empty_handed_defender_gets_the_rest_under_tsume_rules_only() {
    let sfen = "4k4/9/4P4/9/9/9/9/9/9 b G 1";
    let tsume = problem(sfen, Rules::Tsume);
    assert!(tsume.defender_got_the_rest());
    assert_eq!(
        tsume.position().to_string(),
        "4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1"
    );
    assert_eq!(problem(sfen, Rules::Game).position().to_string(), sfen);
    assert!(Problem::new("9/9/4P4/9/9/9/9/9/9 b G 1".parse().unwrap(), None).is_err());
}

#[test]
fn a_cancelled_search_gives_unknown() {
    let limits = Limits::none().cancelled_by(Arc::new(AtomicBool::new(true)));
    let problem = problem("4k4/9/9/9/9/9/9/9/9 b 2R2B4G4S 1", Rules::Tsume);
    assert_eq!(
        Solver::new().solve(&problem, &limits).outcome,
        Outcome::Unknown
    );
}

#[test]
fn the_answer_is_the_same_mirrored_with_colours_swapped_in_a_tiny_table_and_on_two_threads() {
    let mut rng = seeded(22);
    let (mut plain, mut tiny, mut pair) = (
        Solver::with_hash(16),
        Solver::with_hash(0),
        Solver::with_hash(1).threads(2),
    );
    let (mut mates, mut no_mates, mut long_searches) = (0, 0, 0);
    for round in 0..400 {
        let position = if round % 2 == 0 {
            random_attack(&mut rng)
        } else {
            random_skirmish(&mut rng, round % 4 == 1)
        };
        let rules = [Rules::Tsume, Rules::Game][round / 4 % 2];
        let variant = |setup: Setup| Problem::literal(setup.validate().unwrap(), rules).unwrap();
        let (same, setup) = (variant(position.setup()), position.setup());
        let Some(expected) = length(&mut plain, &same, 12_000) else {
            continue;
        };
        let (nodes, budget) = (plain.search.nodes(), 60_000);
        let others = [
            length(&mut plain, &variant(setup.mirrored()), budget),
            length(&mut plain, &variant(setup.swapped()), budget),
            length(&mut tiny, &same, budget),
            length(&mut pair, &same, budget),
        ];
        assert!(
            others.iter().flatten().all(|&other| other == expected),
            "{position} {rules}: {expected} {others:?}"
        );
        if others.iter().all(Option::is_some) {
            *(if expected > 0 {
                &mut mates
            } else {
                &mut no_mates
            }) += 1;
            long_searches += u32::from(nodes > 2000);
        }
    }
    assert!(
        mates > 25 && no_mates > 200 && long_searches > 8,
        "{mates} {no_mates} {long_searches}"
    );
}

#[test]
fn proofs_and_disproofs_agree_with_a_retrograde_analysis_cycles_and_all() {
    let mut rng = seeded(23);
    let (mut search, mut tiny, mut counts) = (Search::new(1 << 22), Search::new(0), [0; 2]);
    for round in 0..150 {
        // With empty hands, the same positions come round again and again.
        let mut setup = random_skirmish(&mut rng, round % 3 == 0).setup();
        for color in Color::ALL.into_iter().filter(|_| round % 4 > 0) {
            setup.set_hand(color, Hand::EMPTY);
        }
        let position = setup.validate().unwrap();
        let fates = oracle::retrograde(&position, 3000);
        for search in [&mut search, &mut tiny] {
            search.clear();
            search.begin(&position, FutilityRule::Strict, &Limits::none());
            // Later questions meet what the earlier ones stored, which was found on other paths.
            search
                .within(2000, |search| search.has_mate(&position))
                .unwrap();
            for (position, mate) in &fates {
                let answer = search
                    .within(1000, |search| search.has_mate(position))
                    .unwrap();
                assert!(answer.is_none_or(|answer| answer == *mate), "{position}");
                counts[usize::from(*mate)] += u32::from(answer.is_some());
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 1000), "{counts:?}");
}

#[test]
fn attackers_in_check_counter_checks_and_pawn_drop_mates_agree_with_a_full_width_search() {
    let in_check = |position: &Position| position.in_check() && !position.checks().is_empty();
    let counter_check = |position: &Position| {
        let answered_by_check = |next: Position| !next.checks().is_empty();
        position
            .checks()
            .into_iter()
            .any(|check| answered_by_check(position.after(check)))
    };
    let pawn_drop_mate = |position: &Position| {
        let mut drops = Square::all().map(|to| {
            position.play(Move::Drop {
                kind: Kind::Pawn,
                to,
            })
        });
        drops.any(|played| matches!(played, Err(Illegal::PawnDropMate { .. })))
    };
    let mut rng = seeded(25);
    for wanted in [in_check, counter_check, pawn_drop_mate] as [fn(&Position) -> bool; 3] {
        let positions = std::iter::repeat_with(|| random_skirmish(&mut rng, true)).filter(wanted);
        let (mut search, mut mates) = (Search::new(1 << 20), 0);
        for (round, position) in positions.take(60).enumerate() {
            let futility = [FutilityRule::Strict, FutilityRule::Wide][round % 2];
            let expected = Oracle::new(futility).length(&position, 3);
            search.begin(&position, futility, &Limits::none());
            assert_eq!(
                search.shortest_within(&position, 3),
                Ok(expected),
                "{position}"
            );
            assert!(
                expected.is_none() || search.has_mate(&position) == Ok(true),
                "{position}"
            );
            mates += u32::from(expected.is_some());
        }
        assert!(mates > 0);
    }
}

#[test]
fn a_dragon_alone_checks_for_ever_and_is_proved_not_to_mate() {
    let chase = problem("9/9/9/4k4/9/9/9/9/+R8 b - 1", Rules::Game);
    assert_eq!(length(&mut Solver::new(), &chase, 500_000), Some(0));
}

#[test]
fn one_thread_repeats_its_answer_and_its_node_count() {
    let (mut rng, mut used) = (seeded(24), Solver::with_hash(4));
    for _ in 0..30 {
        let (problem, limits) = (
            Problem::new(random_attack(&mut rng), None).unwrap(),
            Limits::none().nodes(10_000),
        );
        assert_eq!(
            used.solve(&problem, &limits),
            Solver::with_hash(4).solve(&problem, &limits)
        );
    }
}
