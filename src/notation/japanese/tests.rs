use rand::RngExt;
use shogi_core::PartialPosition;
use shogi_usi_parser::FromUsi;

use super::*;
use crate::notation::western::MoveError;
use crate::shogi::Setup;
use crate::shogi::testing::{random_game, seeded};

/// Whole games, and crowds of like pieces from both sides, where every sign is needed.
fn sample() -> Vec<Position> {
    let mut rng = seeded(5);
    let mut positions = random_game(&mut rng, 80);
    let cornered: Setup = "9/9/3S1S3/9/3S1S3/9/9/4G4/9 b G".parse().unwrap();
    positions.extend([cornered.swapped(), cornered].map(|setup| setup.validate().unwrap()));
    for &kind in Kind::ALL.iter().cycle().take(140) {
        let mut setup = Setup::default();
        for _ in 0..kind.in_set().min(6) {
            let square = Square::new(rng.random_range(4..=6), rng.random_range(3..=5)).unwrap();
            setup.set(square, Some(Piece::new(Color::Black, kind)));
        }
        positions.extend(setup.validate());
        positions.extend(setup.swapped().validate());
    }
    positions
}

fn move_in(sfen: &str, text: &str) -> Result<String, MoveError> {
    read(&sfen.parse().unwrap(), text, Square::new(2, 2)).map(|mv| mv.to_string())
}

#[test]
fn moves_are_written_as_the_oracle_writes_them_and_read_back() {
    let mut seen = String::new();
    for position in sample() {
        let oracle = PartialPosition::from_usi(&format!("sfen {position}")).unwrap();
        for mv in position.legal_moves() {
            let theirs = match shogi_core::Move::from_usi(&mv.to_string()).unwrap() {
                shogi_core::Move::Drop { piece, to } => shogi_core::Move::Drop {
                    piece: shogi_core::Piece::new(piece.piece_kind(), oracle.side_to_move()),
                    to,
                },
                on_board => on_board,
            };
            let expected = shogi_official_kifu::display_single_move_kansuji(&oracle, theirs);
            let text = write(&position, mv, None);
            let expected = expected.map(|text| text.replace('竜', "龍"));
            assert_eq!(Some(&text), expected.as_ref(), "{mv} in {position}");
            assert_eq!(read(&position, &text, None), Ok(mv), "{text} in {position}");
            seen.push_str(&text);
        }
    }
    for signs in ["左上", "右引", "直", "寄", "打", "不成", "龍左", "馬右"] {
        assert!(seen.contains(signs), "the sample never needs {signs}");
    }
}

#[test]
fn a_recapture_is_written_with_dou() {
    let position: Position = "startpos moves 7g7f 3c3d 8h2b+".parse().unwrap();
    let recapture = "3a2b".parse().unwrap();
    assert_eq!(write(&position, recapture, Square::new(2, 2)), "△同銀");
    assert_eq!(read(&position, "同銀", None), Err(MoveError::Unreadable));
}

#[test]
fn other_spellings_are_read() {
    let exchange = "startpos moves 7g7f 3c3d 8h2b+";
    for (sfen, usi, spellings) in [
        ("startpos", "7g7f", "☗７六歩 76歩 7六歩(77) 歩-76 歩76"),
        ("startpos", "6i5h", "５八金左 ５８金左上 金(69)-58"),
        ("startpos", "5i5h", "５八王 ５八玉行"),
        (exchange, "3a2b", "同銀 ▽同\u{3000}銀(31) ２二同銀 銀x"),
        ("9/9/9/4S4/9/9/9/9/9 b S", "5d5c", "５三銀 ５三銀生"),
        ("9/9/9/4S4/9/9/9/9/9 b S", "S*5c", "５三銀打(00) 銀*53"),
        ("9/9/9/4+S4/9/9/9/9/9 b S", "5d5c", "５三成銀 ５三全"),
        // The gold on 5h is pinned.
        ("4r4/9/9/9/9/9/9/4G4/4K4 b G", "G*4h", "４八金 ４八金打"),
        ("4r4/9/9/9/9/9/9/4G1G2/4K4 b -", "3h4h", "４八金 ４八金右"),
    ] {
        for text in spellings.split(' ') {
            assert_eq!(move_in(sfen, text).as_deref(), Ok(usi), "{text}");
        }
    }
}

#[test]
fn a_move_that_fails_says_how() {
    assert_eq!(move_in("startpos", "１五香").as_deref(), Ok("1i1e"));
    assert!(matches!(
        move_in("startpos", "５八金"),
        Err(MoveError::Ambiguous { .. })
    ));
    assert!(matches!(
        move_in("startpos", "５八金引"),
        Err(MoveError::NoneReaches { .. })
    ));
    for text in [
        "",
        "歩",
        "７六",
        "０六歩",
        "７六歩(7",
        "５五と打",
        "５五歩打成",
    ] {
        assert_eq!(
            move_in("startpos", text),
            Err(MoveError::Unreadable),
            "{text}"
        );
    }
}
