use super::*;
use crate::shogi::Hand;
use crate::shogi::testing::{random_skirmish, seeded};
use crate::solver::Rules;
use crate::solver::tests::oracle::retrograde;

const BELLY_SILVER: &str = "5RSk1/6g1l/6s1p/9/9/9/9/9/9 b Sr2b3gs4n3l17p";

fn solver() -> EndgameSolver {
    EndgameSolver::new(1 << 20)
}

fn in_words(analysis: Analysis) -> String {
    let moves = analysis.moves.iter().map(|mv| format!(" {mv}"));
    analysis.finding.id().to_owned() + &moves.collect::<String>()
}

fn brinkmates(sfen: &str, plies: u16) -> String {
    in_words(solver().brinkmates(&sfen.parse().unwrap(), plies, &Limits::none()))
}

fn defences(sfen: &str) -> String {
    in_words(solver().defences(&sfen.parse().unwrap(), &Limits::none()))
}

#[test]
fn a_brinkmate_is_found_or_proved_absent() {
    assert_eq!(brinkmates(BELLY_SILVER, 1), "brinkmate S*2c");
    assert_eq!(
        brinkmates("4k4/9/9/9/9/9/9/9/9 b GS2r2b3g3s4n4l18p", 1),
        "none"
    );
    assert_eq!(brinkmates("4k4/9/4P4/9/9/9/9/9/9 b G", 1), "mate");
}

#[test]
fn a_check_by_the_defender_refutes_a_brinkmate() {
    assert_eq!(
        brinkmates("5RSk1/6g1l/6s1p/9/9/9/9/9/K8 b Sr2b3gs4n3l17p", 1),
        "none"
    );
}

#[test]
fn a_defender_is_safe_or_lost_or_has_defences() {
    assert_eq!(defences("4k4/9/9/9/9/9/9/9/9 w G"), "safe");
    assert_eq!(
        defences("5+B1nl/6Sk1/6pp1/8p/9/9/9/9/9 w 2rb4g3s3n3l15p"),
        "lost"
    );
    assert_eq!(defences("4k4/4G4/4P4/9/9/9/9/9/9 w -"), "lost");
    assert_eq!(defences("8k/8G/9/9/9/9/9/9/9 w G"), "defence 1a1b");
}

#[test]
fn a_move_whose_threat_is_hard_to_decide_is_answered_by_a_reply_that_holds() {
    let start: Position = "5p2S/5kPR1/4l1p2/4rb3/9/9/9/9/9 b B 1".parse().unwrap();
    let problem = Problem::new(start, None).unwrap();
    let after = problem.position().after("B*1d".parse().unwrap());
    let mut solver = EndgameSolver::on(&problem, &Limits::none().nodes(200_000));
    let verdict = solver.judge_attack(&after, 3, None);
    assert!(matches!(verdict, Ok(EndgameVerdict::Parried { threat, .. }) if threat.is_empty()));
}

#[test]
fn a_shape_that_both_moves_show_is_named_once() {
    let start: Position = "7k1/9/5G3/7G1/9/9/9/9/9 b - 1".parse().unwrap();
    let line: [Move; 3] = ["2d2c", "2a1a", "4c3b"].map(|mv| mv.parse().unwrap());
    let problem = Problem::literal(start.clone(), Rules::Game).unwrap();
    let survey = EndgameSolver::on(&problem, &Limits::none()).survey(&start, &line);
    assert_eq!(survey.unwrap().shapes, [Shape::TwoGolds, Shape::Surround]);
}

#[test]
fn a_search_that_is_stopped_claims_no_proof() {
    let position = BELLY_SILVER.parse().unwrap();
    for nodes in [0, 10, 100, 1_000] {
        let analysis = solver().brinkmates(&position, 1, &Limits::none().nodes(nodes));
        assert_eq!(analysis.finding, Finding::Unknown);
    }
}

/// The definitions, word for word, on a retrograde analysis. `None` where that is too small to tell.
mod plain {
    use super::*;

    pub(super) fn mates(position: &Position) -> Option<bool> {
        [8, 60, 400].into_iter().find_map(|limit| {
            let (first, mates) = retrograde(position, limit).into_iter().next()?;
            (first == *position).then_some(mates)
        })
    }

    fn any(position: &Position, test: impl Fn(&Position) -> Option<bool>) -> Option<bool> {
        for mv in position.legal_moves() {
            if test(&position.after(mv))? {
                return Some(true);
            }
        }
        Some(false)
    }

    pub(super) fn is_brinkmate(after: &Position, plies: u16) -> Option<bool> {
        let holds = |next: &Position| {
            Some(!(mates(next)? || plies > 1 && any(next, |it| is_brinkmate(it, plies - 2))?))
        };
        let is_forcing = after.passed().map_or(Some(plies > 1), |it| mates(&it))?;
        Some(is_forcing && !any(after, holds)?)
    }
}

/// Of the moves that the plain search can judge, how many fail and how many work.
fn compare(
    position: &Position,
    found: Analysis,
    works: impl Fn(&Position) -> Option<bool>,
    tally: &mut [u32; 2],
) {
    if matches!(found.finding, Finding::Mate | Finding::Unknown) {
        return;
    }
    for mv in position.legal_moves() {
        if let Some(works) = works(&position.after(mv)) {
            assert_eq!(found.moves.contains(&mv), works, "{position} {mv}");
            tally[usize::from(works)] += 1;
        }
    }
}

#[test]
fn brinkmates_agree_with_a_plain_search() {
    let (mut rng, limits, mut solver) = (seeded(1), Limits::none().nodes(20_000), solver());
    for (plies, positions, most_moves) in [(1, 800, 100), (3, 2_500, 25)] {
        let mut tally = [0; 2];
        for number in 0..positions {
            // The plain search seldom finishes against drops.
            let mut position = random_skirmish(&mut rng, number % 4 == 0);
            position.set_hand(Color::White, Hand::EMPTY);
            if position.legal_moves().len() > most_moves {
                continue;
            }
            // Few positions have a brinkmate, so only some of the others are compared.
            let found = solver.brinkmates(&position, plies, &limits);
            if found.finding == Finding::Brinkmate || number % 25 == 0 {
                let works = |after: &Position| plain::is_brinkmate(after, plies);
                compare(&position, found, works, &mut tally);
            }
        }
        assert!(tally.iter().all(|&count| count >= 5), "{plies}: {tally:?}");
    }
}

#[test]
fn defences_agree_with_a_plain_search() {
    let (mut rng, limits, mut tally) = (seeded(2), Limits::none().nodes(200_000), [0; 2]);
    for number in 0..80 {
        let attack = random_skirmish(&mut rng, number % 4 == 0);
        let check = attack.checks().first().map(|&check| attack.after(check));
        for position in check.into_iter().chain(attack.passed()) {
            let found = solver().defences(&position, &limits);
            match found.finding {
                Finding::Safe => assert_ne!(plain::mates(&attack), Some(true)),
                _ => compare(&position, found, |it| Some(!plain::mates(it)?), &mut tally),
            }
        }
    }
    assert!(tally.iter().all(|&count| count >= 100), "{tally:?}");
}
