use std::collections::BTreeSet;

use shogi_core::{PartialPosition, ToUsi};
use shogi_usi_parser::FromUsi;

use crate::shogi::testing::{random_game, random_skirmish, seeded};
use crate::shogi::{Color, Kind, Move, Position, Square};

/// Whole games, and sparse positions with two kings, one or none, from both sides.
fn sample(games: usize, skirmishes: usize) -> Vec<Position> {
    let mut rng = seeded(2);
    let mut positions: Vec<_> = (0..games)
        .flat_map(|_| random_game(&mut rng, 200))
        .collect();
    for index in 0..skirmishes {
        let mut setup = random_skirmish(&mut rng, index % 2 == 0).setup();
        if index % 5 == 0 {
            let king = setup.validate().unwrap().king(Color::White).unwrap();
            setup.set(king, None);
        }
        let position = if index % 3 == 0 {
            setup.swapped()
        } else {
            setup
        }
        .validate()
        .unwrap();
        positions.extend(
            position
                .checks()
                .iter()
                .take(2)
                .map(|&check| position.after(check)),
        );
        positions.push(position);
    }
    positions
}

fn sorted(mut moves: Vec<Move>) -> Vec<Move> {
    moves.sort();
    moves
}

#[test]
fn legal_moves_equal_the_oracles() {
    for position in sample(6, 1200) {
        let oracle = PartialPosition::from_usi(&format!("sfen {position}")).unwrap();
        let expected = shogi_legality_lite::all_legal_moves_partial(&oracle);
        let expected: BTreeSet<_> = expected.iter().map(ToUsi::to_usi_owned).collect();
        let ours: BTreeSet<_> = position.legal_moves().iter().map(Move::to_string).collect();
        assert_eq!(ours, expected, "{position}");
    }
}

#[test]
fn exactly_the_generated_moves_have_no_reason_against_them() {
    let pairs = Square::all().flat_map(|from| Square::all().map(move |to| (from, to)));
    let every_move: Vec<_> = pairs
        .flat_map(|(from, to)| [false, true].map(|promote| Move::Board { from, to, promote }))
        .chain(Square::all().flat_map(|to| Kind::ALL.map(|kind| Move::Drop { kind, to })))
        .collect();
    for position in sample(3, 1500) {
        let accepted = every_move
            .iter()
            .copied()
            .filter(|&mv| position.play(mv).is_ok());
        assert_eq!(
            sorted(position.legal_moves()),
            sorted(accepted.collect()),
            "{position}"
        );
    }
}

#[test]
fn checks_are_the_legal_moves_that_check() {
    for position in sample(40, 15_000) {
        let mut expected = position.legal_moves();
        expected.retain(|&mv| position.after(mv).in_check());
        assert_eq!(sorted(position.checks()), sorted(expected), "{position}");
    }
}

#[test]
fn a_move_leaves_the_same_position_as_setting_it_up_afresh() {
    for position in sample(1, 100) {
        for mv in position.legal_moves() {
            let next = position.after(mv);
            assert_eq!(next.setup().validate().as_ref(), Ok(&next));
            assert_eq!(position.board_key_after(mv), next.board_key());
        }
    }
}

#[test]
fn perft_matches_the_published_counts() {
    let perft = |sfen: &str, depth| sfen.parse::<Position>().unwrap().perft(depth);
    assert_eq!(Position::start().perft(5), 19_861_490);
    let middle_game = "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1";
    assert_eq!(perft(middle_game, 3), 4_809_015);
    assert_eq!(
        perft("R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1", 3),
        53_393_368
    );
}
