use super::*;
use crate::app::Direction;
use crate::app::view::Sign;
use crate::shogi::{Color, Kind, Piece};

const SFEN: &str = "5g1nl/P3+R1p1k/5+N1p1/4S4/6+b1P/9/9/9/K8 b G2Prb2g3s2n3l12p";

fn board(flip: bool) -> Learner {
    let mut learner = super::play::two_players(SFEN);
    let settings = &mut learner.context().settings;
    (settings.flip, settings.play.coaching) = (flip, false);
    learner.settle();
    learner
}

fn at(name: &str) -> Spot {
    Spot::Square(square(name))
}

fn click(spot: Spot) -> [Action; 2] {
    [Action::Press(spot), Action::Release(Some(spot))]
}

/// The move that these actions make, which is then taken back.
fn move_of(learner: &mut Learner, actions: impl IntoIterator<Item = Action>) -> String {
    let moves = actions
        .into_iter()
        .fold(&mut *learner, Learner::act)
        .view()
        .moves
        .clone();
    learner.act(Undo.into());
    moves.unwrap().moves.join(" ")
}

#[test]
fn clicks_drags_the_cursor_and_typing_make_the_same_move() {
    for flip in [false, true] {
        let learner = &mut board(flip);
        assert_eq!(
            move_of(learner, [click(at("1e")), click(at("1d"))].concat()),
            "P-1d"
        );
        let drag = [
            Action::Press(at("1e")),
            Action::Drag(square("1d")),
            Action::Release(Some(at("1d"))),
        ];
        assert_eq!(move_of(learner, drag), "P-1d");
        let ways = if flip {
            [Direction::Up, Direction::Down]
        } else {
            [Direction::Down, Direction::Up]
        };
        for way in ways {
            let select = learner.act(Action::Point(way)).view().offers[0]
                .action
                .clone();
            learner.act(select);
        }
        assert_eq!(move_of(learner, []), "P-1d");
        for typed in ["P-1d", "p-1d", "1e1d", "i5i6", "１四歩"] {
            assert_eq!(
                move_of(learner, [Action::Enter(typed.into())]),
                "P-1d",
                "{typed}"
            );
        }
    }
}

#[test]
fn promotion_is_asked_only_when_there_is_a_choice() {
    let learner = &mut board(false);
    for (answer, played) in [(Yes, "S-5c+"), (No, "S-5c="), (Cancel, "")] {
        learner
            .selects(square("5d"))
            .selects(square("5c"))
            .sees("Promote the silver?");
        assert_eq!(move_of(learner, [answer.into()]), played);
    }
    assert_eq!(
        move_of(learner, [click(at("9b")), click(at("9a"))].concat()),
        "P-9a+"
    );
    assert_eq!(move_of(learner, [Action::Enter("S-5c".into())]), "S-5c=");
    learner
        .selects(square("5d"))
        .selects(square("5a"))
        .sees("cannot reach 5a");
}

#[test]
fn the_cursor_and_a_click_reach_the_hand_and_show_the_drops() {
    let (learner, in_hand) = (&mut board(false), |kind| {
        Spot::InHand(Piece::new(Color::Black, kind))
    });
    assert_eq!(
        learner
            .does(&[NextItem, NextItem])
            .view()
            .board
            .as_ref()
            .unwrap()
            .cursor,
        Some(in_hand(Kind::Pawn))
    );
    let signs = learner
        .act(Action::Select(in_hand(Kind::Pawn)))
        .view()
        .board
        .as_ref()
        .unwrap()
        .marks
        .signs;
    assert_eq!(
        ["5e", "1f", "5a"].map(|it| signs[square(it).index()]),
        [Some(Sign::Dot), None, None]
    );
    assert_eq!(
        move_of(
            learner,
            [click(in_hand(Kind::Gold)), click(at("8i"))].concat()
        ),
        "G*8i"
    );
}

#[test]
fn whatever_is_half_done_can_be_cancelled() {
    let learner = &mut board(false);
    for begin in [
        Action::Select(at("5d")),
        NextItem.into(),
        Action::Select(at("1b")),
    ] {
        assert!(
            learner
                .act(begin)
                .does(&[Cancel])
                .view()
                .offer_of(Cancel)
                .is_none()
        );
    }
    learner
        .selects(square("5d"))
        .selects(square("5c"))
        .does(&[Cancel, Cancel])
        .sees("0 moves");
}
