pub(crate) mod oracle;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use oracle::Oracle;

use super::*;
use crate::shogi::testing::{random_skirmish, seeded};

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
        let reading = [Reading::Strict, Reading::Narrow, Reading::Wide][round % 3];
        let expected = Oracle::new(reading).length(&position, 5);
        search.begin(&position, reading, &Limits::none());
        assert_eq!(
            search.shortest_within(&position, 5),
            Ok(expected),
            "{position} {reading:?}"
        );
        counts[usize::from(expected.unwrap_or(0))] += 1;
    }
    assert!(
        [0, 1, 3, 5].iter().all(|&plies| counts[plies] > 20),
        "{counts:?}"
    );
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
