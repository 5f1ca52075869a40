//! The facts are confirmed by trying moves with `Position::play`, on altered boards.

mod proofs;

use super::*;
use crate::content::pack::{self, Pack, Puzzle};
use crate::shogi::testing::{random_skirmish, seeded};
use crate::shogi::{Illegal, Kind, Move, Piece};
use crate::solver::Limits;
use crate::tsume::{Judge, Verdict};

/// About `size` shipped mates, spread evenly over the packs.
fn sample(size: usize) -> Vec<Puzzle> {
    let all: Vec<_> = pack::built_in()
        .flat_map(|source| Pack::read(&source).0.puzzles)
        .filter(|puzzle| puzzle.kind.is_mate())
        .collect();
    let step = (all.len() / size).max(1);
    all.into_iter().step_by(step).collect()
}

fn tries(from: Square, to: Square) -> [Move; 2] {
    [false, true].map(|promote| Move::Board { from, to, promote })
}

/// Could the piece on `from` capture on `to`, with the enemy king off the board?
fn hits(position: &Position, from: Square, to: Square) -> bool {
    let Some(piece) = position.piece_at(from).filter(|_| from != to) else {
        return false;
    };
    if piece.kind == Kind::King {
        return from.distance(to) == 1;
    }
    let mut setup = position.setup();
    if let Some(king) = position.king(!piece.color) {
        setup.set(king, None);
    }
    setup.set(to, None);
    setup.set_turn(piece.color);
    let open = setup.validate().unwrap();
    tries(from, to)
        .into_iter()
        .any(|mv| matches!(open.play(mv), Ok(_) | Err(Illegal::KingInCheck { .. })))
}

fn hitters(position: &Position, side: Color, to: Square) -> Vec<Square> {
    let own = position.side(side);
    own.filter(|&from| hits(position, from, to)).collect()
}

/// Would taking this piece off the board expose its king to a new attacker?
fn is_pinned(position: &Position, piece: Square, defender: Color) -> bool {
    let king = position.king(defender).unwrap();
    let mut setup = position.setup();
    setup.set(piece, None);
    setup.set_turn(defender);
    let exposed = setup.validate().map(|open| hitters(&open, !defender, king));
    // Without the piece the attacker's own king may be exposed, which makes no position to ask.
    exposed.map_or(true, |now| {
        now.len() > hitters(position, !defender, king).len()
    })
}

fn confirm_freedom(before: &Position, check: Move, exit: Square, freedom: Freedom) {
    let attacker = before.turn();
    assert_eq!(hitters(&before.after(check), attacker, exit), []);
    match freedom {
        Freedom::Unguarded | Freedom::Sacrifice => {
            let mut moves = before.legal_moves().into_iter();
            let mates_at_once = moves.any(|mv| before.after(mv).is_checkmate());
            assert_eq!(
                (exit, mates_at_once),
                (check.to(), freedom == Freedom::Unguarded)
            );
        }
        Freedom::NeverCovered => assert_eq!(hitters(before, attacker, exit), []),
        Freedom::Abandoned { from } => {
            assert!(check.origin() == Some(from) && hits(before, from, exit));
        }
        Freedom::CutOff { slider } => {
            assert!(check.origin() != Some(slider) && hits(before, slider, exit));
        }
        Freedom::WrongFace => {
            let twin = tries(check.origin().unwrap(), check.to())[usize::from(!check.promotes())];
            assert!(hits(&before.play(twin).unwrap(), check.to(), exit));
        }
    }
}

fn confirm_sequel(check: Move, end: &Position, sequel: Option<Sequel>) {
    let attacker = end.turn();
    let mut moves = end.legal_moves().into_iter();
    let has_check = moves.any(|mv| end.after(mv).in_check());
    let mates_on = |kind, square| {
        let mut setup = end.setup();
        assert_eq!(setup.piece_at(square), None);
        setup.set(square, Some(Piece::new(attacker, kind)));
        setup.set_hand(attacker, crate::shogi::Hand::EMPTY);
        setup.set_hand(!attacker, end.hand(!attacker).minus(kind));
        setup.set_turn(!attacker);
        setup.validate().unwrap().is_checkmate()
    };
    match sequel {
        None => assert!(has_check),
        Some(Sequel::NoCheck) => assert!(!has_check),
        Some(Sequel::Spent { kind, mate }) => {
            assert_eq!(
                check,
                Move::Drop {
                    kind,
                    to: check.to()
                }
            );
            assert!(!end.hand(attacker).has(kind) && mates_on(kind, mate));
        }
        Some(Sequel::PawnDropMate { square }) => {
            assert!(end.hand(attacker).has(Kind::Pawn) && mates_on(Kind::Pawn, square));
        }
    }
}

fn confirm(before: &Position, check: Move, reply: Move) -> Failure {
    println!("{before} moves {check} {reply}");
    let failure = Failure::of(before, check, reply);
    let checked = before.play(check).unwrap();
    let (defender, end) = (checked.turn(), checked.play(reply).unwrap());
    let king = checked.king(defender).unwrap();
    let checkers = hitters(&checked, !defender, king);
    let after_each_capture = |answers: &dyn Fn(&Position) -> bool| {
        let captures = tries(checkers[0], reply.to()).map(|capture| end.play(capture));
        let taken: Vec<_> = captures.into_iter().flatten().collect();
        assert!(!taken.is_empty() && taken.iter().all(answers));
    };
    let can = |at: &Position, from, to| tries(from, to).iter().any(|&mv| at.play(mv).is_ok());
    assert_eq!(
        matches!(failure.cause, Cause::King(_)),
        reply.origin() == Some(king)
    );
    match failure.cause {
        Cause::King(freedom) => confirm_freedom(before, check, reply.to(), freedom),
        Cause::Capture { unpinned } => {
            assert_eq!(checkers, [reply.to()]);
            assert!(!unpinned || is_pinned(before, reply.origin().unwrap(), defender));
        }
        Cause::GuardedBlock { guard } => after_each_capture(&|at| can(at, guard, reply.to())),
        Cause::BlockWithExit { exit } => after_each_capture(&|at| can(at, king, exit)),
        Cause::Block => assert_eq!(checked.piece_at(reply.to()), None),
    }
    confirm_sequel(check, &end, failure.sequel);
    failure
}

fn confirm_net(position: &Position, defender: Color) -> KingCover {
    println!("{position}");
    let (king_cover, king) = (
        KingCover::around(position, defender),
        position.king(defender).unwrap(),
    );
    let around = Square::all().filter(|square| square.distance(king) == 1);
    assert!(around.eq(king_cover.squares.iter().map(|&(square, _)| square)));
    for &(square, cover) in &king_cover.squares {
        assert_eq!(cover == Cover::Own, position.side(defender).has(square));
        match cover {
            Cover::By(by) => assert!(hitters(position, !defender, square).contains(&by)),
            Cover::Free => assert_eq!(hitters(position, !defender, square), []),
            Cover::Own => {}
        }
    }
    let checkers = hitters(position, !defender, king);
    let legal = position.legal_moves();
    let mut others = legal.iter().filter(|mv| mv.origin() != Some(king));
    let blocks: Bitboard = others.clone().map(|mv| mv.to()).collect();
    let blocks = blocks.without(position.occupied());
    for &false_defences in &king_cover.false_defences {
        match false_defences {
            FalseDefence::DoubleCheck => assert!(checkers.len() > 1 && others.next().is_none()),
            FalseDefence::Pinned { piece, to, by } => {
                assert!(position.attacks_from(piece).has(to) && !checkers.contains(&by));
                assert!(is_pinned(position, piece, defender) && hits(position, by, piece));
            }
            FalseDefence::OutOfReach(mut near) => assert!(near.all(|piece| {
                let is_near =
                    position.side(defender).has(piece) && piece.distance(checkers[0]) == 1;
                is_near && !position.attacks_from(piece).has(checkers[0])
            })),
            FalseDefence::Blocks(squares) => assert_eq!(squares, blocks),
            FalseDefence::NoBlock => assert!(blocks.is_empty() && checkers[0].distance(king) > 1),
        }
    }
    king_cover
}

#[test]
fn every_wrong_first_check_of_shipped_puzzles_gets_a_true_and_specific_cause() {
    let (mut wrong, mut specific, puzzles) = (0, 0, sample(120));
    for puzzle in &puzzles {
        let (start, mut judge) = (puzzle.position(), Judge::new(puzzle.problem.rules()));
        for check in start.checks() {
            let verdict = judge.judge(start, check, &Limits::none().nodes(50_000));
            if let Verdict::Wrong { .. } | Verdict::NotShortest { .. } | Verdict::Unknown = verdict
            {
                let failure = verdict.reply().map(|reply| confirm(start, check, reply));
                wrong += 1;
                specific += usize::from(failure.is_some_and(|it| it.cause != Cause::Block));
            }
        }
        let mated = start.after_all(&puzzle.solution);
        assert!(
            confirm_net(&mated, mated.turn())
                .with(Cover::Free)
                .is_empty()
        );
    }
    println!(
        "{specific} of {wrong} wrong checks in {} puzzles",
        puzzles.len()
    );
    assert!(wrong > 500 && specific * 100 >= wrong * 95);
}

#[test]
fn the_facts_hold_for_any_defence_to_any_check() {
    let (mut rng, mut seen) = (seeded(6), String::new());
    let double_check = "4k4/9/4S4/9/4L4/9/9/9/9 b p".parse().unwrap();
    let skirmishes = (0..400).map(|round| random_skirmish(&mut rng, round % 4 == 0));
    for start in skirmishes.chain([double_check]) {
        confirm_net(&start, Color::White);
        for check in start.checks() {
            let checked = start.after(check);
            seen += &format!("{:?}", confirm_net(&checked, Color::White).false_defences);
            for reply in checked.legal_moves() {
                seen += &format!("{:?}", confirm(&start, check, reply));
            }
        }
    }
    let facts = "Unguarded Sacrifice OutOfReach WrongFace Abandoned CutOff NeverCovered true GuardedBlock \
        BlockWithExit Spent PawnDropMate NoCheck DoubleCheck Pinned Blocks NoBlock";
    let unseen: Vec<_> = facts
        .split(' ')
        .filter(|fact| !seen.contains(fact))
        .collect();
    assert_eq!(unseen, [""; 0]);
}
