//! `komadai quiz` for a script and in a terminal.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use shogi_core::{Color, Move, PartialPosition, Piece, PieceKind, Square, ToUsi};
use shogi_legality_lite::all_legal_moves_partial;
use shogi_usi_parser::FromUsi;

use crate::home::{Home, Ran};
use crate::terminal::Terminal;

#[derive(Debug, Deserialize)]
struct Question {
    sfen: String,
    piece: String,
    legal: BTreeSet<String>,
    illegal: BTreeMap<String, String>,
}

fn quiz(arguments: &str) -> Ran {
    let arguments: Vec<_> = ["quiz"].into_iter().chain(arguments.split(' ')).collect();
    Home::new().run(&arguments)
}

fn questions(arguments: &str) -> Vec<Question> {
    let ran = quiz(&format!("--json {arguments}"));
    assert_eq!(ran.status, Some(0), "{ran:?}");
    ran.out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// Legality comes from another program, and each reason from the rule as a book gives it.
fn assert_right(question: &Question) {
    let position = PartialPosition::from_usi(&format!("sfen {}", question.sfen)).unwrap();
    let us = position.side_to_move();
    let kind = Piece::from_usi(&question.piece).unwrap().piece_kind();
    let drops = |position: &PartialPosition, kind| {
        let moves = all_legal_moves_partial(position);
        move |to| {
            moves.contains(&Move::Drop {
                piece: Piece::new(kind, us),
                to,
            })
        }
    };
    // Only a check can forbid dropping a gold.
    let mut with_gold = position.clone();
    let hand = with_gold.hand_of_a_player_mut(us);
    *hand = hand.added(PieceKind::Gold).unwrap();
    let (is_legal, leaves_no_check) = (drops(&position, kind), drops(&with_gold, PieceKind::Gold));

    let (mut legal, mut illegal) = (BTreeSet::new(), BTreeMap::new());
    for to in Square::all().filter(|&to| position.piece_at(to).is_none()) {
        let ranks_ahead = if us == Color::Black {
            to.rank() - 1
        } else {
            9 - to.rank()
        };
        let has_pawn = Square::all().any(|other| {
            other.file() == to.file()
                && position.piece_at(other) == Some(Piece::new(PieceKind::Pawn, us))
        });
        let reason = match (kind, ranks_ahead) {
            _ if is_legal(to) => {
                legal.insert(to.to_usi_owned());
                continue;
            }
            (PieceKind::Pawn | PieceKind::Lance, 0) | (PieceKind::Knight, 0 | 1) => "dead-piece",
            (PieceKind::Pawn, _) if has_pawn => "two-pawns",
            _ if !leaves_no_check(to) => "king-in-check",
            _ => "pawn-drop-mate",
        };
        illegal.insert(to.to_usi_owned(), reason.to_owned());
    }
    assert!(
        question
            .piece
            .chars()
            .all(|letter| letter.is_ascii_uppercase())
    );
    assert_eq!(
        (&question.legal, &question.illegal),
        (&legal, &illegal),
        "{}",
        question.sfen
    );
}

#[test]
fn any_200_questions_are_right_and_varied() {
    for seed in [0, 1, u64::MAX] {
        let questions = questions(&format!("--seed {seed} --count 240"));
        assert_eq!(questions.len(), 240);
        questions.iter().for_each(assert_right);
        for window in questions.windows(200) {
            let positions: BTreeSet<_> = window.iter().map(|question| &question.sfen).collect();
            assert!(positions.len() >= 195);
            for rule in ["dead-piece", "two-pawns", "king-in-check", "pawn-drop-mate"] {
                let shows =
                    |question: &&Question| question.illegal.values().any(|reason| reason == rule);
                assert!(
                    window.iter().filter(shows).count() >= 15,
                    "{rule}, seed {seed}"
                );
            }
        }
    }
}

#[test]
fn a_seed_fixes_the_questions_whatever_the_count() {
    let sfens = |arguments| {
        questions(arguments)
            .into_iter()
            .map(|question| question.sfen)
            .collect::<Vec<_>>()
    };
    let ten = sfens("--seed 5");
    assert_eq!(ten.len(), 10);
    assert_eq!(ten[..3], sfens("--seed 5 --count 3"));
    assert_ne!(ten[..3], sfens("--seed 6 --count 3"));
}

#[test]
fn a_rule_can_be_chosen() {
    let questions = questions("--seed 2 --count 6 --rule pawn-drop-mate");
    let mates = |question: &&Question| {
        question
            .illegal
            .values()
            .any(|reason| reason == "pawn-drop-mate")
    };
    assert_eq!(questions.iter().filter(mates).count(), 3);
}

#[test]
fn a_printed_sheet_has_its_answers_at_the_end() {
    insta::assert_snapshot!(quiz("--seed 7 --count 3").out);
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    for (arguments, cause) in [
        ("--rule two-pawn", "two-pawns"),
        ("--drill kanji --json", "only questions on drops"),
        ("--count many", "--count"),
        ("--seed 1", "terminal"),
    ] {
        let ran = quiz(arguments);
        assert_eq!(ran.status, Some(2), "{arguments}");
        assert!(ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn a_missed_rule_is_remembered_at_the_next_sitting() {
    let home = Home::new();
    Terminal::open(home.path(), &["quiz", "--seed", "8"], &[])
        .wait_for("Mark every square")
        .send("id")
        .wait_for("Not quite.");
    Terminal::open(home.path(), &["quiz"], &[])
        .wait_for("0 of 1 right")
        .wait_for("missed lately");
}
