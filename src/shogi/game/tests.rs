use super::*;
use crate::notation::sfen::Line;
use Color::{Black, White};

/// Plays every move, none of which may come after the end.
fn played(text: &str) -> Game {
    let line: Line = text.parse().unwrap();
    let mut game = Game::new(line.start);
    for mv in line.moves {
        assert_eq!(game.end(), None, "before {mv}");
        game.play(mv).unwrap();
    }
    game
}

fn result(game: &Game) -> (Option<End>, Option<Color>) {
    (game.end(), game.winner())
}

#[test]
fn mate_and_having_no_move_both_lose() {
    let mate = played("4k4/9/4P4/9/9/9/9/9/4K4 b G 1 moves G*5b");
    assert_eq!(result(&mate), (Some(End::Mated), Some(Black)));
    let stuck = played("8k/9/9/7G1/9/9/9/9/K6R1 b - 1 moves 2d2c");
    assert_eq!(result(&stuck), (None, None));
    let stuck = played("8k/6G2/9/8G/9/9/9/9/K8 b - 1 moves 1d1c");
    assert_eq!(result(&stuck), (Some(End::NoMove), Some(Black)));
}

#[test]
fn the_fourth_occurrence_draws_and_a_take_back_undoes_it() {
    let mut game = played(&format!(
        "startpos moves {}",
        "2h3h 8b7b 3h2h 7b8b ".repeat(3)
    ));
    assert_eq!(result(&game), (Some(End::Repetition), None));
    game.rewind(11);
    assert_eq!((game.end(), game.occurrences(game.position())), (None, 3));
}

#[test]
fn the_same_board_with_other_hands_is_another_position() {
    let cycle = "P*5b 5a5b 5i5h 5b4a 5h5i 4a5a ".repeat(4);
    let game = played(&format!("4k4/9/9/9/9/9/9/9/4K4 b 4P 1 moves {cycle}"));
    assert_eq!(game.position().board_key(), game.start().board_key());
    assert_eq!(game.end(), None);
}

#[test]
fn perpetual_check_loses_for_either_side_whoever_completes_it() {
    for (start, cycle, checker) in [
        ("8k/9/9/9/9/9/9/9/K6R1 b -", "2i1i 1a2a 1i2i 2a1a ", Black),
        ("8k/9/9/9/9/9/9/9/K7R w -", "1a2a 1i2i 2a1a 2i1i ", Black),
        ("1r6k/9/9/9/9/9/9/9/K8 w -", "8a9a 9i8i 9a8a 8i9i ", White),
        ("r7k/9/9/9/9/9/9/9/K8 b -", "9i8i 9a8a 8i9i 8a9a ", White),
    ] {
        let game = played(&format!("{start} 1 moves {}", cycle.repeat(3)));
        let lost = (Some(End::PerpetualCheck(checker)), Some(!checker));
        assert_eq!(result(&game), lost, "{start}");
    }
}

#[test]
fn one_quiet_move_among_the_checks_makes_it_a_draw() {
    let (quiet, checks) = ("2i3i 1a1b 3i2i 1b1a ", "2i1i 1a2a 1i2i 2a1a ".repeat(2));
    let game = played(&format!(
        "8k/9/9/9/9/9/9/9/K6R1 b - 1 moves {quiet}{checks}"
    ));
    assert_eq!(result(&game), (Some(End::Repetition), None));
}

#[test]
fn resigning_and_running_out_of_time_lose_but_change_no_finished_game() {
    let mut game = played("startpos moves 7g7f");
    game.resign();
    game.lose_on_time();
    assert_eq!(result(&game), (Some(End::Resigned), Some(Black)));
    game.rewind(0);
    game.lose_on_time();
    assert_eq!(result(&game), (Some(End::OutOfTime), Some(White)));
}

#[test]
fn black_declares_with_28_points_and_white_with_27() {
    // Ten pieces worth 18, and the rest in hand.
    let black = |pawns| format!("+R+B2K4/GGSS5/+P+P+P+P5/9/9/9/9/9/8k b {pawns}P 1");
    let white = |pawns| format!("K8/9/9/9/9/9/5+p+p+p+p/5ssgg/4k2+b+r w {pawns}p 1");
    for (sfen, winner) in [
        (black(10), Some(Black)),
        (black(9), None),
        (white(9), Some(White)),
        (white(8), None),
    ] {
        let mut game = played(&sfen);
        assert_eq!(game.declare().is_ok(), winner.is_some(), "{sfen}");
        assert_eq!(result(&game), (winner.and(Some(End::Declared)), winner));
    }
}

#[test]
fn points_alone_do_not_make_a_declaration() {
    let claim = |board| played(&format!("{board} b RB10P 1")).declare().unwrap_err();
    let nine_pieces = claim("+R+B2K4/GGSS5/+P+P+P6/+P8/9/9/9/9/8k");
    assert_eq!((nine_pieces.pieces, nine_pieces.points), (9, 37));
    assert!(!claim("+R+B7/GGSS5/+P+P+P+P5/4K4/9/9/9/9/8k").king_entered);
    assert!(claim("+R+B2Kg3/GGSS5/+P+P+P+P5/9/9/9/9/9/8k").in_check);
}

#[test]
fn the_pieces_of_a_handicap_count_for_white_alone() {
    let points = |text: &str| played(text).declaration().points;
    let start = |white: &str, black: &str, rest: &str| {
        points(&format!("{white}/9/9/9/PPPPPPPPP/{black}/LNSGKGSNL {rest}"))
    };
    let (two, even) = ("lnsgkgsnl/9/ppppppppp", "lnsgkgsnl/1r5b1/ppppppppp");
    assert_eq!(start(two, "1B5R1", "w - 1"), 10);
    assert_eq!(start(two, "1B5R1", "w - 1 moves 5a5b"), 0);
    assert_eq!(start(two, "1B5R1", "w - 1 moves 5a5b 7g7f"), 10);
    assert_eq!(start("4k4/9/9", "1B5R1", "w 3p 1"), 27);
    // Pieces that changed hands are still in play, and Black's own are no gift of White's.
    assert_eq!(start(two, "1B5R1", "w RB 1"), 0);
    assert_eq!(start(even, "9", "w - 1"), 0);

    // Without a rook and a bishop: ten pieces worth 10, and pawns in hand.
    let late = |black, white| {
        format!("K8/9/9/9/9/9/3+p+p+p+p+p+p/5ssgg/4k4 w RB2G2S4N4L{black}P{white}p 1")
    };
    assert_eq!(played(&late(5, 7)).declare(), Ok(()));
    assert_eq!(played(&late(6, 6)).declare().unwrap_err().points, 26);
}
