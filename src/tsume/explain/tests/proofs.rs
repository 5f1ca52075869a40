//! What the explainer proves is confirmed by the full-width search, which shares no code with the solver.

use super::super::follow_up::DeadEnd;
use super::*;
use crate::solver::tests::oracle::Oracle;
use crate::solver::{FutilityRule, Outcome, Problem, Rules, Solver};

/// The full-width search confirms mates of up to this many plies, and a fresh solver the rest.
const FULL_WIDTH: u16 = 5;

fn solver_mates(position: &Position) -> bool {
    let problem = Problem::literal(position.clone(), Rules::Game).unwrap();
    Solver::with_hash(16)
        .solve(&problem, &Limits::none())
        .outcome
        != Outcome::NoMate
}

fn assert_no_mate(position: &Position) {
    assert_eq!(
        Oracle::new(FutilityRule::Wide).length(position, 3),
        None,
        "{position}"
    );
    assert!(!solver_mates(position), "{position}");
}

/// The positions of a legal run of checks, the start included.
fn replay(start: &Position, line: &[Move]) -> Vec<Position> {
    let mut path = vec![start.clone()];
    for &mv in line {
        let next = path.last().unwrap().play(mv).unwrap();
        assert!(next.turn() == start.turn() || next.in_check());
        path.push(next);
    }
    path
}

fn confirm_follow_up(start: &Position, tried: &Refutation, dead_end: DeadEnd) {
    let path = replay(start, &tried.whole_line());
    let (end, attacker) = (path.last().unwrap(), start.turn());
    assert!(tried.line().len() <= 9 && end.turn() == attacker);
    path.iter().step_by(2).skip(1).for_each(assert_no_mate);
    let has_check = end
        .legal_moves()
        .into_iter()
        .any(|mv| end.after(mv).in_check());
    for exit in dead_end.exits() {
        assert!(exit.distance(end.king(!attacker).unwrap()) == 1 && !end.side(!attacker).has(exit));
        assert_eq!(hitters(end, attacker, exit), []);
    }
    let is_alike = |it: &Position| {
        Square::all().all(|square| it.piece_at(square) == end.piece_at(square))
            && it.hand(attacker).covers(end.hand(attacker))
    };
    assert!(match dead_end {
        DeadEnd::NoCheck => !has_check,
        DeadEnd::Checked => !has_check && end.in_check(),
        DeadEnd::Repeats => path[..path.len() - 1].iter().step_by(2).any(is_alike),
        DeadEnd::EmptyHand(exits) => end.hand(attacker).is_empty() && !exits.is_empty(),
        DeadEnd::Open(exits) => exits.len() >= 4,
    });
}

fn confirm_missing(start: &Position, check: Move, missing: &Missing) {
    let (changed, attacker) = (&missing.position, start.turn());
    let differs = |&square: &Square| start.piece_at(square) != changed.piece_at(square);
    let found = Vec::from_iter(
        Square::all()
            .filter(differs)
            .map(|it| (it, changed.piece_at(it))),
    );
    let hand = start.hand(attacker);
    let expected = match missing.change {
        Change::Guard(square) | Change::OwnPiece(square) => {
            assert_eq!(
                start.side(attacker).has(square),
                missing.change == Change::OwnPiece(square)
            );
            (vec![(square, None)], hand)
        }
        Change::Blocked(square, kind) => (vec![(square, Some(Piece::new(!attacker, kind)))], hand),
        Change::Covered { square, from, kind } => {
            assert!(changed.attacks_from(from).has(square));
            (vec![(from, Some(Piece::new(attacker, kind)))], hand)
        }
        Change::InHand(kind) => (vec![], hand.plus(kind)),
    };
    assert_eq!((found, changed.hand(attacker)), expected);
    let checked = changed.play(check).unwrap();
    match missing.plies.filter(|&plies| plies <= FULL_WIDTH) {
        Some(plies) => assert_eq!(
            Oracle::new(FutilityRule::Wide).lasts(&checked, plies - 1),
            Some(plies - 1)
        ),
        None => assert!(
            checked
                .legal_moves()
                .iter()
                .all(|&it| solver_mates(&checked.after(it)))
        ),
    }
}

fn confirm_purpose(start: &Position, line: &[Move], purpose: &Purpose) {
    let (path, attacker, later) = (replay(start, line), start.turn(), line[purpose.later]);
    let (prepared, answer) = (&path[purpose.later + 1], purpose.contrast.last());
    if answer.is_some() {
        let early = purpose.contrast[purpose.contrast.len() - 2];
        let is_the_same_piece = later.origin() == Some(line[0].to())
            && (early.origin(), early.to()) == (line[0].origin(), later.to());
        assert!(early == later || is_the_same_piece);
        assert_no_mate(replay(start, &purpose.contrast).last().unwrap());
    }
    let king = |position: &Position| position.king(!attacker).unwrap();
    let answerer = answer.and_then(|it| it.origin());
    assert!(
        match purpose.aim {
            Aim::BlockExit { exit } => {
                [answer.unwrap().to(), line[1].to()] == [exit; 2]
                    && prepared.side(!attacker).has(exit)
                    && exit.distance(king(prepared)) == 1
            }
            Aim::Deflect { guard } => [answerer, line[1].origin()] == [Some(guard); 2],
            Aim::RemoveGuard { guard } => answerer == Some(guard) && line[0].to() == guard,
            Aim::CutOff { guard } => {
                answerer == Some(guard) && !prepared.attacks_from(guard).has(answer.unwrap().to())
            }
            Aim::Support { square } | Aim::CoverExit { exit: square } => {
                hitters(prepared, attacker, square) == [line[0].to()]
                    && square.distance(king(prepared)) == 1
            }
            Aim::Gain { kind } => {
                let mut poorer = path[2].clone();
                poorer.hand_over(attacker, kind);
                assert_no_mate(&poorer);
                later
                    == Move::Drop {
                        kind,
                        to: later.to(),
                    }
                    && path[1].hand(attacker) == start.hand(attacker).plus(kind)
            }
            Aim::Clear { square } =>
                !start.play(later).is_ok_and(|it| it.in_check())
                    && start.occupied().has(square)
                    && !path[purpose.later].occupied().has(square),
            Aim::MoveDefender { guard } => answer.is_some() && line[1].origin() == Some(guard),
            Aim::Target => later.to() == line[1].to(),
            Aim::Approach => later.origin() == Some(line[0].to()),
            Aim::MoveKing => {
                king(start) != king(&path[2])
                    && (answer.is_some() || !start.play(later).is_ok_and(|it| it.in_check()))
            }
        },
        "{start} {line:?} {purpose:?}"
    );
}

#[test]
fn every_fact_about_shipped_puzzles_is_confirmed() {
    let (mut tries, mut dead_ends, mut missing, mut in_hand, mut moves, mut purposes) =
        (0, 0, 0, 0, 0, 0);
    for puzzle in sample(60) {
        let (start, line) = (puzzle.position(), puzzle.main_line());
        println!("{start}");
        let explained = Explainer::new(Rules::Tsume, &Limits::none()).explain(start, line, 4);
        for tried in &explained.tries {
            tries += 1;
            if let Some(follow_up) = &tried.follow_up {
                confirm_follow_up(start, tried, follow_up.end);
                dead_ends += 1;
            }
            if let Some(found) = &tried.missing {
                confirm_missing(start, tried.check, found);
                let plies = found.plies.map_or(13, usize::from);
                assert!(plies <= line.len() + 4, "a mate in {plies} is no lesson");
                missing += 1;
                in_hand += usize::from(matches!(found.change, Change::InHand(_)));
            }
        }
        for (ply, purpose) in (0..line.len() - 1).step_by(2).zip(&explained.purposes) {
            moves += 1;
            if let Some(purpose) = purpose {
                confirm_purpose(&start.after_all(&line[..ply]), &line[ply..], purpose);
                purposes += 1;
            }
        }
        for Variation { line: other, fork } in &explained.variations {
            assert!(other[..*fork] == line[..*fork] && other[*fork] != line[*fork]);
            let end = replay(start, other).pop().unwrap();
            assert_eq!(Oracle::new(FutilityRule::Wide).lasts(&end, 0), Some(0));
        }
    }
    assert!(
        tries > 150 && dead_ends * 100 >= tries * 98,
        "{dead_ends} of {tries}"
    );
    assert!(
        missing * 100 >= tries * 60 && in_hand * 2 <= missing,
        "{in_hand} of {missing} of {tries}"
    );
    assert!(
        moves > 50 && purposes * 100 >= moves * 85,
        "{purposes} of {moves}"
    );
}

#[test]
fn an_opened_line_a_shifted_defender_and_a_piece_that_moves_twice_are_told() {
    let cases = [
        (
            "9/6+P1l/8k/7pb/5+BR1s/9/9/9/9 b -",
            "4e2c 1d2c 3e1e 2c1d S*2b 1c2c 3b3c",
            0,
            "clear",
        ),
        (
            "6s1l/6s2/7kn/9/7Bp/6+R2/9/9/9 b R",
            "R*2d 2c1b 3f3b 3a3b S*2a 3b2a 2e3d",
            4,
            "move-defender",
        ),
        (
            "9/6+B1n/7g+B/9/8k/9/8g/9/7R1 b P",
            "1c1d 2c1d 3b1d 1e1d P*1e 1d1e G*2e 1e1f 2e2f",
            6,
            "move-king",
        ),
    ];
    for (sfen, line, ply, aim) in cases {
        let problem = Problem::new(sfen.parse().unwrap(), None).unwrap();
        let line = Vec::from_iter(line.split(' ').map(|mv| mv.parse().unwrap()));
        let (start, line) = (problem.position().after_all(&line[..ply]), &line[ply..]);
        let purposes = Explainer::new(Rules::Tsume, &Limits::none()).purposes(&start, line);
        let purpose = purposes[0].as_ref().expect(sfen);
        assert_eq!(purpose.aim.id(), aim);
        confirm_purpose(&start, line, purpose);
    }
}

#[test]
fn the_facts_hold_with_two_kings_and_where_there_is_no_mate() {
    let (mut rng, mut confirmed) = (seeded(15), 0);
    for round in 0..30 {
        let start = random_skirmish(&mut rng, round % 2 == 0);
        let limits = Limits::none().nodes(20_000);
        for tried in Explainer::new(Rules::Tsume, &limits)
            .explain(&start, &[], 2)
            .tries
        {
            tried
                .follow_up
                .iter()
                .for_each(|it| confirm_follow_up(&start, &tried, it.end));
            tried
                .missing
                .iter()
                .for_each(|it| confirm_missing(&start, tried.check, it));
            confirmed += 1;
        }
    }
    assert!(confirmed > 20, "{confirmed}");
}
