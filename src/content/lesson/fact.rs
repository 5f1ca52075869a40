//! Claims about a position, which tie a lesson's sentences and answers to the rules core.

use std::ops::Range;

use super::Selection;
use super::goal::is_threatened;
use super::phrase;
use super::verify::shortest_mate;
use crate::content::error::Mistake;
use crate::content::moves;
use crate::notation::{japanese, normalised, western};
use crate::shogi::{Move, Position};

const FORMS: [&str; 13] = [
    "check",
    "mate",
    "mate in 3",
    "no mate",
    "threatened",
    "legal 7g7f",
    "illegal P*5e two-pawns",
    "piece G5e",
    "hand G",
    "count 6 moves 5e",
    "written 7g7f P-7f",
    "not check",
    "after 7g7f: check",
];

/// The ids of the reasons why a move is illegal.
const REASONS: [&str; 12] = [
    "not-in-hand",
    "occupied",
    "dead-piece",
    "two-pawns",
    "king-in-check",
    "pawn-drop-mate",
    "no-piece",
    "cannot-reach",
    "blocked",
    "own-piece",
    "cannot-promote",
    "must-promote",
];

/// A claim as the teacher wrote it. Only `verify` weighs it, since some need the solver.
#[derive(Clone, Debug)]
pub(super) struct Fact {
    pub(super) text: String,
    pub(super) span: Range<usize>,
}

impl Fact {
    pub(super) fn holds(&self, position: &Position, last: Option<Move>) -> Result<bool, Mistake> {
        let text = normalised(&self.text);
        let after = text.trim().strip_prefix("after ");
        let (line, claim) = (after.and_then(|rest| rest.split_once(':'))).unwrap_or(("", &text));
        let (position, last) = phrase::play(position.clone(), last, line)?;
        phrase::with_words(claim, |words| match words {
            ["not", words @ ..] => weigh(words, &position, last).map(|holds| !holds),
            words => weigh(words, &position, last),
        })
    }
}

fn weigh(words: &[&str], position: &Position, last: Option<Move>) -> Result<bool, Mistake> {
    let unknown = || phrase::unknown("a fact", words, &FORMS);
    let number = |word: &str| word.parse::<u16>().map_err(|_| unknown());
    let any_move = |word| moves::read(word, position, last);
    Ok(match *words {
        ["check"] => position.in_check(),
        ["mate"] => position.is_checkmate(),
        ["mate", "in", length] => shortest_mate(position)? == Some(number(length)?),
        ["no", "mate"] => shortest_mate(position)?.is_none(),
        ["threatened"] => is_threatened(position),
        ["legal", mv] => position.play(any_move(mv)?).is_ok(),
        ["illegal", mv] => position.play(any_move(mv)?).is_err(),
        ["illegal", _, rule] if !REASONS.contains(&rule) => {
            return Err(phrase::unknown_name("reason", rule, &REASONS));
        }
        ["illegal", mv, rule] => (position.play(any_move(mv)?)).is_err_and(|why| why.id() == rule),
        ["piece", placed] => {
            let (piece, square) = phrase::placed(placed)?;
            position.piece_at(square.ok_or_else(unknown)?) == Some(phrase::piece(piece)?)
        }
        ["hand", piece] => {
            let piece = phrase::piece(piece)?;
            (position.hand(piece.color).iter()).any(|(kind, _)| kind == piece.kind)
        }
        ["count", count, ref squares @ ..] => {
            Selection::read(squares, position)?.squares.len() == u32::from(number(count)?)
        }
        ["written", mv, text] => {
            let mv = any_move(mv)?;
            text == western::write(position, mv, western::Coordinates::Standard)
                || text == normalised(&japanese::write(position, mv, last.map(Move::to)))
        }
        _ => return Err(unknown()),
    })
}
